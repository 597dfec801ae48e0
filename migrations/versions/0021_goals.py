"""A deal's goal, and the moves that set it up."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

_COLUMNS = [
    ("games", "goal"),
    ("games", "setup"),
    ("challenges", "goal"),
    ("challenges", "setup"),
    ("daily_rules", "goal"),
]
_TALLIED = ["variant", "status", "chosen_by", "move_count", "score", "is_offline"]


def upgrade() -> None:
    for table, name in _COLUMNS:
        op.add_column(table, sa.Column(name, sa.Text))
    _index_tallies([*_TALLIED, "goal"])


def downgrade() -> None:
    _index_tallies(_TALLIED)
    for table, name in _COLUMNS:
        op.drop_column(table, name)


def _index_tallies(columns: list[str]) -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.drop_index("ix_games_tally", "games")
        op.create_index("ix_games_tally", "games", columns)
