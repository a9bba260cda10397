import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("fuzz", settings.get_profile("quick"), max_examples=5000, derandomize=False)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "FAIRTALE_")) and not name.startswith("FAIRTALE_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("FAIRTALE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


pytest_plugins = ["tests.kit.installing"]
