"""Where guests gather before a game, and how their tokens follow them from one game to the next."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("visitors", sa.Column("person", sa.String(64)))
    op.create_table(
        "lobbies",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("code", sa.String(16), unique=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("follows", sa.String(16), sa.ForeignKey("games.id", ondelete="SET NULL"), unique=True),
        sa.Column("became", sa.String(16), sa.ForeignKey("games.id", ondelete="CASCADE"), unique=True),
        sa.Column("opened", sa.Double, nullable=False),
    )
    op.create_table(
        "arrivals",
        sa.Column("lobby_id", sa.String(16), sa.ForeignKey("lobbies.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("person", sa.String(64), primary_key=True),
        sa.Column("host", sa.Boolean, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("brings", sa.JSON, nullable=False),
        sa.Column("seats", sa.JSON, nullable=False),
    )
