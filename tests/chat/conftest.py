import pytest

from tests.chat.apps import Chat
from tests.server.conftest import api, serve  # noqa: F401 - fixtures


@pytest.fixture
def settings(home):
    """SQLite alone. A test that cares about the database takes `tests.databases.settings`."""
    from gm.core.settings import load_settings

    return load_settings()


@pytest.fixture
def chat(api):  # noqa: F811
    return Chat(api)
