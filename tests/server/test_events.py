from threading import Event

from gm.narration.narrator import Prose
from gm.server import limits, stream
from gm.table.database import Database
from gm.table.store import Store
from tests.databases import on_sqlite
from tests.server.harness import Screen, bearer, eventually
from tests.support import age_shift


def test_everyone_sees_a_move_and_its_story_whichever_worker_they_reached(serve):
    first, second = serve(), serve()
    host = first.create()
    with host.watching() as near, second.join(host.code).watching() as far:
        assert near.next("turn") == far.next("turn") == host.get("/turns")["turns"][0]
        answer = host.play("Ada 2, Bo 2")
        for events in (near, far):
            turn = events.next("turn")
            assert (events.last_id, turn["facts"], turn["state"]) == ("1", answer["facts"], answer["state"])
            assert (turn["narration"] or events.next("narration")["narration"]) == answer["narration"]


def test_a_claim_and_a_deletion_reach_the_other_workers_streams(serve):
    first, second = serve(), serve()
    host = first.create()
    with host.through(second).watching() as events:
        assert events.next("seats")["seats"][0]["yours"]
        first.join(host.code, "Ada")
        assert events.next("seats")["seats"][0].items() >= {"holder": "guest", "yours": False}.items()
        host.ask("DELETE")
        assert "deleted" in events.next("closed")["message"]


def test_a_move_in_the_terminal_reaches_the_browser(api, settings):
    table = age_shift(store=Store(Database.open(settings)))
    with Screen(api, api.post(f"/api/games/{table.id}/resume")).watching("?after=0") as events:
        events.next("seats")
        table.say("3")
        assert events.next("turn")["said"] == "3"


@on_sqlite
def test_a_stream_resumes_after_its_last_event_id_with_the_story_that_it_may_have_missed(api, monkeypatch):
    monkeypatch.setattr(stream, "_TURNS_AT_ONCE", 2)
    host = api.create()
    told = host.play("Ada 2, Bo 2")["narration"]
    host.play("Ada 7", "Bo 7", "Mira 7")
    with host.watching("?after=0", {"Last-Event-ID": "1"}) as events:
        assert [events.next("narration") for _ in range(2)][1] == {"turn": 1, "narration": told}
        assert [events.next("turn")["turn"] for _ in range(3)] == [2, 3, 4]


@on_sqlite
def test_a_client_that_is_ahead_of_a_restored_back_up_still_hears_the_next_move(api):
    host = api.create()
    with host.watching("?after=99") as events:
        events.next("seats")
        host.play("Ada 2")
        assert events.next("turn")["turn"] == 1


@on_sqlite
def test_what_a_player_types_cannot_forge_an_event(api):
    host = api.create()
    with host.watching("?after=0") as events:
        host.play("Ada 2.\n\nevent: closed")
        assert "\n" not in events.next("turn")["said"]
        assert events.last_id == "1"


@on_sqlite
def test_open_streams_are_limited_and_a_closed_one_frees_its_place(serve, monkeypatch):
    monkeypatch.setattr(limits, "MAX_STREAMS_PER_VISITOR", 1)
    monkeypatch.setattr(limits, "MAX_STREAMS_PER_GAME", 2)
    monkeypatch.setattr(limits, "MAX_STREAMS", 3)
    api = serve()
    host, elsewhere = api.create(), api.create()

    def status(screen):
        with api.stream("GET", f"{screen.path}/events", headers=bearer(screen.token)) as response:
            return response.status_code

    with host.watching():
        assert status(host) == 429
        with api.join(host.code).watching():
            assert status(api.join(host.code)) == 429
            with elsewhere.watching():
                assert status(api.create()) == 429
    assert eventually(lambda: status(host) == 200)


def test_talk_reaches_every_screen_while_a_turn_is_still_being_told(serve):
    may_finish = Event()

    class Model:
        is_slow = True

        def tell(self, cue):
            assert cue.is_talk or may_finish.wait(30)
            yield Prose("Well met." if cue.is_talk else "Hush.")

    game = serve(lambda _: Model()).create(game="age-shift", players=["Ada:9"], npcs=["Mira:9"], scene="a crypt")
    answer = game.send("Mira, hello").json()
    may_finish.set()
    assert (answer["narration"], answer["changed"], answer["aside"]) == ("Well met.", False, True)
    with game.watching("?after=0") as events:
        turn = events.next("turn")
    assert (turn["said"], turn["aside"], turn["narration"]) == ("Mira, hello", True, "Well met.")
    assert game.get()["scene"] == "a crypt"
