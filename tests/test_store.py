from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from gm.core.errors import DamagedError, SetupError, StorageError
from gm.core.settings import load_settings
from gm.narration.storyteller import Storyteller
from gm.table import schema
from gm.table.changes import Change
from gm.table.database import Database
from gm.table.opening import resume_game
from gm.table.store import NoSuchGame, Overtaken, Store, Stored
from tests.databases import settings  # noqa: F401 - a fixture
from tests.support import age_shift

TWO = {"players": ("Ada:30", "Bo:12")}


@pytest.fixture
def open_store(settings):  # noqa: F811
    """Each call opens the same database, as another process would."""
    opened = []
    yield lambda: opened.append(Database.open(settings)) or Store(opened[-1])
    for database in opened:
        database.close()


@pytest.fixture
def store(open_store):
    return open_store()


def run(store, statement):
    with store.database.transaction() as connection:
        connection.exec_driver_sql(statement)


def test_a_game_reopens_as_it_was_left(store, open_store):
    table = age_shift("2", "roll", "undo", "Ada 7", store=store)
    again = resume_game(f" {table.id.upper()} ", open_store(), Storyteller())
    assert again.history.records == table.history.records
    assert again.look() == table.look()


def test_the_game_that_changed_last_is_listed_first(store):
    first, second = age_shift(store=store), age_shift(store=store)
    first.say("2")
    assert [saved.id for saved in store.games()] == [first.id, second.id]
    assert [saved.glance for saved in store.games(limit=1)] == [first.look().glance]


def test_of_two_writers_of_one_turn_the_second_changes_nothing(store, open_store):
    table = age_shift("2", store=store)
    with pytest.raises(Overtaken):
        open_store().append(table.id, [Stored(table.history.records[1])], "another glance", over=True)
    assert not store.games()[0].over and len(store.records(table.id)) == 2


@pytest.mark.parametrize(("answering", "refusal"), [(0, None), (None, "stale")])
def test_an_overtaken_line_is_played_again_if_its_request_still_stands(
    store, open_store, monkeypatch, answering, refusal
):
    table = age_shift(store=store, **TWO)
    rival, append = resume_game(table.id, open_store(), Storyteller()), store.append

    def overtaken(*arguments):
        rival.play("Bo 4")
        append(*arguments)

    monkeypatch.setattr(store, "append", overtaken)
    reply = table.say("Ada 2", answering=answering)
    assert (reply.refused_as, reply.state["declared"]["Bo"]) == (refusal, 4)


def test_an_idempotency_key_is_kept_with_its_move(store, open_store):
    table = age_shift("2", store=store)
    first = table.say("roll", key="k")
    again = resume_game(table.id, open_store(), Storyteller()).say("roll", key="k")
    assert again.repeated and again.to_json() == first.to_json()
    assert [stored.key for stored in store.records(table.id)] == [None, None, "k"]


def test_deleting_a_game_leaves_nothing_of_it(store, open_store):
    table = age_shift("2", store=store)
    open_store().delete(table.id)
    with store.database.reading() as connection:
        assert not any(connection.execute(kept.select()).all() for kept in (schema.games, schema.records))
    for act in (lambda: table.play("roll"), lambda: store.load(table.id), lambda: store.delete(table.id)):
        with pytest.raises(NoSuchGame):
            act()


def test_a_process_hears_of_the_others_changes_and_not_of_its_own(store, open_store):
    changes = store.changes.follow(Event())
    assert next(changes) == Change(None)
    age_shift("2", store=store)
    theirs = age_shift("2", store=open_store())
    assert next(changes).game_id == theirs.id
    changes.close()


def test_several_processes_may_open_a_new_database_at_once(open_store):
    with ThreadPoolExecutor(4) as pool:
        stores = list(pool.map(lambda _: age_shift(store=open_store()), range(4)))
    assert {saved.id for saved in open_store().games()} == {table.id for table in stores}


def test_the_migrations_build_the_same_schema_as_a_new_database_gets(store):
    with store.database.transaction() as connection:
        schema.metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        schema.migrate(connection)
        assert schema.is_current(connection)
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert age_shift("2", store=store).look().awaiting


@pytest.mark.parametrize(
    ("change", "reason"),
    [("UPDATE alembic_version SET version_num = '9999'", "newer"), ("DELETE FROM alembic_version", "lost")],
)
def test_a_database_of_another_version_is_refused_and_left_untouched(store, open_store, change, reason):
    table = age_shift("2", store=store)
    run(store, change)
    with pytest.raises(DamagedError, match=reason):
        open_store()
    assert [stored.record for stored in store.records(table.id)] == table.history.records


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ("UPDATE records SET record = '[' WHERE turn = 1", "not a whole JSON object"),
        ("DELETE FROM records WHERE turn = 1", "Turn 1 should come here"),
        ("DELETE FROM records", "opening is missing"),
        ("UPDATE games SET seed = 'another'", "seed"),
        ("""UPDATE records SET record = replace(record, '"years":2', '"years":9')""", "breaks a rule"),
        ("""UPDATE games SET header = replace(header, '"version":2', '"version":3')""", "newer"),
        ("DROP TABLE records", "damaged"),
        ("ALTER TABLE games DROP COLUMN seed", "damaged"),
    ],
)
def test_a_damaged_game_names_its_fault(store, damage, reason):
    table = age_shift("2", "roll", store=store)
    run(store, damage)
    with pytest.raises(DamagedError, match=reason):
        resume_game(table.id, store, Storyteller())


def test_a_file_that_is_no_database_is_left_untouched(home):
    home.mkdir()
    (home / "games.db").write_bytes(content := b"These are my notes. " * 100)
    with pytest.raises(DamagedError, match="damaged"):
        Database.open(load_settings())
    assert (home / "games.db").read_bytes() == content


def test_a_locked_database_refuses_the_move_and_takes_it_later(home, monkeypatch):
    monkeypatch.setattr("gm.table.database._SECONDS_TO_WAIT_FOR_A_LOCK", 0.05)
    table = age_shift(store=Store(Database.open(load_settings())))
    with create_engine(f"sqlite:///{home / 'games.db'}").connect() as other:
        other.exec_driver_sql("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="locked"):
            table.play("2")
    assert table.play("2").turn == 1


def test_a_bad_database_address_is_explained_without_its_password(tmp_path):
    pytest.importorskip("psycopg")
    for address, error in [
        ("mysql://ada:hunter2@/games", SetupError),
        ("hunter2", SetupError),
        (f"postgresql://ada:hunter2@/games?host={tmp_path}", StorageError),
    ]:
        with pytest.raises(error) as raised:
            Database.open(load_settings(database_url=address))
        assert "hunter2" not in str(raised.value)
