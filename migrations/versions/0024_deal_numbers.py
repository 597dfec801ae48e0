"""The number by which a game was dealt."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("games", sa.Column("deal_number", sa.Text))


def downgrade() -> None:
    op.drop_column("games", "deal_number")
