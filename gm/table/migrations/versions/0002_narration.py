"""What keeps a model's narration whole across a restart."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("demoted", sa.Text))
    op.add_column("records", sa.Column("understudy", sa.Text))
