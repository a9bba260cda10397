"""Installs games for one test, where this process and those that it starts will find them."""

import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from gm import games
from tests.support import ROOT

PIG = ROOT / "docs" / "pig"
RULES = 'title = "Toy"\npremise = "A toy."\nseats = [1, 3]\n[rules]\nT1 = "Play."\n'


class Site:
    def __init__(self, folder, wheel):
        self.folder, self._wheel = folder, wheel

    def pig(self):
        with zipfile.ZipFile(self._wheel) as wheel:
            wheel.extractall(self.folder)
        self.forget()

    def game(self, name, code, rules=RULES, **files):
        package = f"toy_{len(list(self.folder.iterdir()))}"
        (about := self.folder / f"{package}-1.dist-info").mkdir()
        (about / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (about / "entry_points.txt").write_text(f"[fairtale.games]\n{name} = {package}:GAME\n")
        (self.folder / package).mkdir()
        for file, text in {"__init__.py": code, "rules.toml": rules, **files}.items():
            (self.folder / package / file).write_text(text, encoding="utf-8")
        self.forget()

    def forget(self):
        games._installed.cache_clear()
        games._load_installed.cache_clear()
        sys.path_importer_cache.pop(str(self.folder), None)
        for name in [name for name in sys.modules if name.startswith(("toy_", "fairtale_pig"))]:
            del sys.modules[name]


@pytest.fixture(scope="session")
def pig_wheel(tmp_path_factory):
    (wheel,) = WheelBuilder(str(PIG)).build(directory=str(tmp_path_factory.mktemp("wheel")), versions=["standard"])
    return wheel


@pytest.fixture
def installed(tmp_path, monkeypatch, pig_wheel):
    (folder := tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    yield (site := Site(folder, pig_wheel))
    site.forget()
