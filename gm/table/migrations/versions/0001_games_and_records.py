"""Games, their records, and who sits at them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("header", sa.Text, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("glance", sa.Text, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("tokens", sa.Integer, nullable=False),
        sa.Column("changed", sa.Double, nullable=False, index=True),
        sa.Column("writer", sa.String(16), nullable=False),
    )
    op.create_table(
        "records",
        sa.Column("game_id", sa.String(16), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("turn", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("idempotency_key", sa.String(64)),
    )
    op.create_table(
        "deletions",
        sa.Column("id", sa.String(16), nullable=False),
        sa.Column("changed", sa.Double, nullable=False),
        sa.Column("writer", sa.String(16), nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("game_id", sa.String(16), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
    )
    op.create_table(
        "visitors",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("game_id", sa.String(16), sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("host", sa.Boolean, nullable=False),
    )
    op.create_table(
        "claims",
        sa.Column("game_id", sa.String(16), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column(
            "token_hash",
            sa.String(64),
            sa.ForeignKey("visitors.token_hash", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
    )
