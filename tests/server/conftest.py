from contextlib import ExitStack

import pytest

from gm.narration.choice import choose_narrator
from gm.server.config import ServerConfig
from gm.server.service import Service
from tests.databases import settings  # noqa: F401 - a fixture
from tests.server.harness import running


@pytest.fixture
def serve(settings):  # noqa: F811
    """Starts a real worker on a free port. Each call starts another, on the same database."""
    with ExitStack() as stack:

        def start(narrators=choose_narrator, changed=None, **config):
            service = Service(settings.model_copy(update=changed), ServerConfig(**config), narrators)
            return stack.enter_context(running(service))

        yield start


@pytest.fixture
def api(serve):
    return serve()
