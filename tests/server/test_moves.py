from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from gm.core.errors import StorageError
from tests.databases import cut_connections, on_postgres, on_sqlite


def all_at_once(calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def test_twenty_simultaneous_copies_of_a_move_apply_once_across_two_workers(serve):
    host = serve().create()
    screens = [host, host.through(serve())]
    host.play("Ada 2", "Bo 2")
    # Without its key, each copy of `roll` or `undo` would be a legal move again.
    for turn, line in enumerate(["roll", "undo"], start=3):
        answers = [got.json() for got in all_at_once([partial(each.send, line, key=line) for each in screens * 10])]
        assert {(answer["accepted"], answer["turn"], str(answer["facts"])) for answer in answers} == {
            (True, turn, str(answers[0]["facts"]))
        }
        assert sum(not answer["repeated"] for answer in answers) == 1
        assert host.get("/turns")["latest"] == turn


def test_twenty_copies_without_a_key_apply_once_if_they_name_their_request(serve):
    host = serve().create()
    request = host.play("Ada 2", "Bo 2")["awaiting"]["id"]
    answers = all_at_once(
        [partial(each.send, "roll", answering=request) for each in [host, host.through(serve())] * 10]
    )
    assert sorted(got.status_code for got in answers) == [200] + [409] * 19


def test_two_phones_answer_one_request_at_once_on_different_workers(serve):
    first, second = serve(), serve()
    for _ in range(4):
        host = first.create()
        phones = first.join(host.code, "Ada"), second.join(host.code, "Bo")
        answers = all_at_once([partial(phone.send, "2", answering=0) for phone in phones])
        assert [got.json()["changed"] for got in answers] == [True, True]
        assert host.get()["position"]["awaiting"]["kind"] == "retrieval_rolls"


def test_a_stale_move_is_refused_with_the_current_position(api):
    host = api.create()
    now = host.play("Ada 2", "Bo 2")
    refused = host.send("4", answering=0)
    assert (refused.status_code, refused.json()["refused_as"]) == (409, "stale")
    assert (refused.json()["awaiting"], refused.json()["state"]) == (now["awaiting"], now["state"])
    assert host.send("status", answering=0).json()["accepted"]


def test_a_retry_finds_its_answer_on_a_restarted_server_after_play_has_gone_on(serve):
    host = serve().create()
    first = host.send("Ada 2", key="k", answering=0).json()
    host.play("Bo 2", "roll")
    assert host.through(serve()).send("Ada 2", key="k", answering=0).json() == first | {"repeated": True}


@on_sqlite
def test_a_key_belongs_to_one_sender_and_one_line(api):
    host = api.create()
    bo = api.join(host.code, "Bo")
    assert host.send("9", key="1").json()["refused_as"] == "illegal"
    assert host.send("2", key="1").json()["changed"]
    assert "another line" in host.send("undo", key="1").json()["message"]
    assert bo.send("2", key="1").json()["turn"] == 2


@on_sqlite
def test_a_commit_whose_answer_was_lost_is_not_made_twice(api, monkeypatch):
    host, store = api.create(), api.service.store
    append = store.append

    def append_and_lose_the_answer(*arguments):
        append(*arguments)
        raise StorageError("Cannot use the saved games at /somewhere/private.")

    with monkeypatch.context() as patch:
        patch.setattr(store, "append", append_and_lose_the_answer)
        failed = host.send("Ada 2", key="k")
    assert (failed.status_code, failed.headers["retry-after"]) == (503, "1")
    assert "private" not in failed.text
    retried = host.send("Ada 2", key="k").json()
    assert (retried["accepted"], retried["turn"], host.get("/turns")["latest"]) == (True, 1, 1)


@on_postgres
def test_play_and_events_go_on_after_the_database_drops_every_connection(serve, settings):
    host = serve().create()
    with host.through(serve()).watching("?after=0") as events:
        events.next("seats")
        cut_connections(settings)
        host.play("Ada 2")
        assert events.next("turn")["said"] == "Ada 2"
