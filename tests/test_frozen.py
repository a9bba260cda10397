"""Stored games keep opening. Once its format is released, a folder in tests/frozen/ is never regenerated."""

import json
import shutil
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, make_url

from gm.cli.playback import verdict
from gm.narration.storyteller import Storyteller
from gm.table.database import Database
from gm.table.opening import resume_game
from gm.table.schema import REVISION
from gm.table.store import Store
from gm.table.transcript import replay
from tests.databases import settings  # noqa: F401 - a fixture
from tests.support import ROOT

FROZEN = ROOT / "tests" / "frozen"
each_sample = pytest.mark.parametrize(
    "sample", sorted(FROZEN.glob("*/*.jsonl")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def restored(folder, settings):  # noqa: F811
    """The folder's database, as its release would have left it. PostgreSQL gets the same version and rows."""
    settings.home.mkdir()
    shutil.copyfile(folder / "games.db", path := settings.home / "games.db")
    if settings.database_url:
        address = make_url(settings.database_url.get_secret_value()).set(drivername="postgresql+psycopg")
        source, target = (create_engine(each, poolclass=NullPool) for each in (f"sqlite:///{path}", address))
        with source.connect() as reading, target.begin() as writing:
            config = Config(attributes={"connection": writing})
            config.set_main_option("script_location", str(ROOT / "gm" / "table" / "migrations"))
            command.upgrade(config, reading.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
            (tables := MetaData()).reflect(reading, only=["games", "records"])
            for table in tables.sorted_tables:
                writing.execute(table.insert(), reading.execute(table.select()).mappings().all())
    return closing(Database.open(settings))


def test_the_present_version_of_the_database_has_a_frozen_sample():
    assert (FROZEN / f"v{int(REVISION)}" / "games.db").exists()


@each_sample
def test_a_frozen_transcript_replays_to_the_same_end(sample):
    expected = json.loads((sample.parent / "expected.json").read_text(encoding="utf-8"))[sample.name]
    found = verdict(replay(sample.read_text(encoding="utf-8")))
    found["state"] = {field: found["state"][field] for field in expected["state"]}
    assert {field: found[field] for field in expected} == expected


@each_sample
def test_the_frozen_database_holds_the_same_game_whole_and_plays_on(sample, settings):  # noqa: F811
    recorded = replay(sample.read_text(encoding="utf-8")).history
    with restored(sample.parent, settings) as database:
        table = resume_game(recorded.header.id, Store(database), Storyteller())
        assert table.history.records == recorded.records
        assert table.history.head.state == recorded.head.state
        assert table.say("undo").accepted == (len(recorded.records) > 1)


@pytest.mark.parametrize(("version", "demoted"), [("v1", {None}), ("v2", {None, "tiny"})])
def test_a_frozen_database_remembers_a_demotion_from_version_2_on(version, demoted, settings):  # noqa: F811
    with restored(FROZEN / version, settings) as database:
        store = Store(database)
        assert {store.model_use(saved.id)[1] for saved in store.games()} == demoted
