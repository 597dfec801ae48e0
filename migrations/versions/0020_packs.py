"""Packs of levels and their stars, and events that have a chosen deck or rank resignations."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("opens_at", sa.BigInteger, nullable=False),
        sa.Column("is_offered", sa.Boolean, nullable=False),
        sa.Column("key", sa.Text),
        sa.Column("fingerprint", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_packs"),
    )
    op.create_table(
        "levels",
        sa.Column("pack_id", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("seed", sa.Text),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("allow_undo", sa.Boolean, nullable=False),
        sa.Column("allow_hints", sa.Text, nullable=False),
        sa.Column("definition", sa.Text),
        sa.Column("goal", sa.Text),
        sa.Column("setup", sa.Text),
        sa.PrimaryKeyConstraint("pack_id", "number", name="pk_levels"),
        _refers("levels", "pack_id", "packs"),
    )
    op.create_table(
        "stars",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("pack_id", sa.Text, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("stars", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "pack_id", "level", name="pk_stars"),
        _refers("stars", "player_id", "players"),
        _refers("stars", "pack_id", "packs"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_stars_level", "stars", ["pack_id", "level", "stars"])
    op.add_column("games", sa.Column("pack_id", sa.Text))
    op.add_column("games", sa.Column("level", sa.Integer))
    op.add_column("games", sa.Column("par", sa.Integer))
    for table, name in (("challenges", "ranks_resigned"), ("entries", "is_resigned")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    _replace_seed(sa.Column("seed", sa.Text), "old_seed")


def downgrade() -> None:
    seed = sa.Column("seed", sa.Text, nullable=False, server_default="")
    _replace_seed(seed, "coalesce(old_seed, '')")
    op.drop_column("entries", "is_resigned")
    op.drop_column("challenges", "ranks_resigned")
    for name in ("par", "level", "pack_id"):
        op.drop_column("games", name)
    for table in ("stars", "levels", "packs"):
        op.drop_table(table)


def _refers(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete="CASCADE")


def _replace_seed(column: sa.Column[str], value: str) -> None:
    """SQLite cannot change a column, and rebuilding the table would cascade to the boards."""
    op.execute("ALTER TABLE challenges RENAME COLUMN seed TO old_seed")
    op.add_column("challenges", column)
    op.execute(f"UPDATE challenges SET seed = {value}")
    op.drop_column("challenges", "old_seed")
