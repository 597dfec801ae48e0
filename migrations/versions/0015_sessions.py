"""Which tokens and ID tokens are one device's, so that a sign-out ends them all."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("session_id", sa.Text))
    op.add_column("identities", sa.Column("sign_ins", sa.Text))
    op.add_column("identities", sa.Column("revoked_through", sa.BigInteger))


def downgrade() -> None:
    op.drop_column("identities", "revoked_through")
    op.drop_column("identities", "sign_ins")
    op.drop_column("tokens", "session_id")
