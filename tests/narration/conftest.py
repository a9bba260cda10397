import pytest

from tests.narration.model_server import ModelServer


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running
