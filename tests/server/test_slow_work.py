import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from threading import Event

import pytest

from gm.narration.narrator import Notice, Prose, Spent
from gm.server import limits
from gm.server.errors import Refused
from gm.server.jobs import Lane
from gm.table import questions
from tests.databases import on_sqlite
from tests.narration.model_server import ModelServer, error
from tests.server.harness import HOSTED, LAN, eventually

RECEIPT = "CORNER SHOP\n2024-05-01 21:36:45\nItems: 12\nTOTAL $23.96\n"


class Model:
    """Says one sentence, and then waits to be let go."""

    is_slow = True

    def __init__(self):
        self.go_on = Event()
        self.cues = []

    def tell(self, cue):
        self.cues.append(cue)
        yield Spent(100)
        yield Prose("First.")
        self.go_on.wait(30)
        yield Prose("Second.")


@pytest.fixture
def model():
    yield (model := Model())
    model.go_on.set()


def narrations(screen):
    return [turn["narration"] for turn in screen.get("/turns")["turns"]]


def test_a_slow_model_holds_up_no_move_and_its_story_follows_to_every_worker(serve, model):
    host = serve(lambda _: model).create()
    eventually(lambda: narrations(host)[0])
    with host.through(serve()).watching("?after=0") as events:
        assert events.next("narration") == {"turn": 0, "narration": "First."}
        assert host.play("Ada 2, Bo 2")["narration"] == ""
        assert events.next("turn")["turn"] == 1
        model.go_on.set()
        told = {}
        while told != {0: "First. Second.", 1: "First. Second."}:
            told.update([events.next("narration").values()])


@on_sqlite
@pytest.mark.parametrize(("config", "notices"), [({}, ["The model is away."]), (HOSTED, [])])
def test_a_watcher_is_told_that_the_model_writes_and_its_owner_what_ails_it(serve, model, config, notices):
    tell = model.tell
    model.tell = lambda cue: chain(tell(cue), [Notice("The model is away.")])
    with serve(lambda _: model, **config).create().watching() as events:
        assert events.next("narrator") == {"writing": True, "notices": []}
        model.go_on.set()
        news = [events.next("narrator")]
        while news[-1]["writing"]:
            news.append(events.next("narrator"))
    assert [notice for each in news for notice in each["notices"]] == notices


@on_sqlite
def test_the_storyteller_steps_in_when_play_outruns_the_model(serve, model, monkeypatch):
    monkeypatch.setattr(limits, "MAX_NARRATIONS_QUEUED_PER_GAME", 1)
    host = serve(lambda _: model).create()
    host.play("Ada 2, Bo 2")
    assert "First" not in eventually(lambda: narrations(host)[1])
    assert len(model.cues) == 1


@on_sqlite
def test_a_slow_model_is_given_the_knock_out_and_every_other_turn_has_a_story(serve, model):
    host = serve(lambda _: model).create(game="receipt-wars", players=["Ada:5,5,5", "Bo:1,1,1", "Cy:9,9,9"], seed=1)
    host.play("Ada might Bo", "Bo might Ada", "Cy might Ada", "Ada 6, Bo 0, Cy 0")
    host.play("Ada speed", "Cy speed", "undo", "Cy brain")
    model.go_on.set()
    eventually(lambda: all(turn["narration"] or turn["undo"] for turn in host.get("/turns")["turns"]))
    assert [beat.who for beat in model.cues[1].chronicle.beats if beat.deed == "out"] == ["Bo"]
    assert ["First" in each for each in narrations(host)[:5]] == [True, False, False, False, True]


def test_a_turn_that_a_stopped_worker_was_telling_is_whole_on_the_next(serve, model):
    model.tell = lambda cue: chain([Prose("First.", rest="The rest.")], iter(model.go_on.wait, True))
    host = serve(lambda _: model).create()
    eventually(lambda: narrations(host)[0])
    host.play("Ada 2, Bo 2")
    opening, queued = narrations(host.through(serve()))
    assert (opening, "Ada" in queued) == ("First. The rest.", True)


@on_sqlite
@pytest.mark.parametrize(("status", "advice"), [(401, "OPENAI_API_KEY"), (404, "--model")])
def test_a_refused_key_or_model_reaches_a_watcher_who_comes_after_the_opening_failed(serve, status, advice):
    with ModelServer() as server:
        server.script[:] = [error(status)]
        api = serve(changed={"model": "tiny", "base_url": server.url})
        host = api.create()
        eventually(lambda: not api.service.rooms[host.id].tellings)
    with host.watching() as events:
        assert advice in events.next("narrator")["notices"][0]


@on_sqlite
def test_the_storyteller_steps_in_when_the_model_is_fully_booked(serve, model, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MODEL_CALLS", 1)
    api = serve(lambda _: model)
    _, second = api.create(), api.create()
    assert "First" not in eventually(lambda: narrations(second)[0])


def test_every_worker_spends_from_one_cap_for_each_game(serve, model):
    model.go_on.set()
    caps = []
    first, second = (serve(lambda settings: caps.append(settings.token_cap) or model, **LAN) for _ in range(2))
    host = first.create()
    eventually(lambda: narrations(host)[0])
    for api in (second, first, second):
        assert host.through(api).play("retell")["narration"] == "First. Second."
    assert [cue.tokens_spent for cue in model.cues] == [0, 100, 200, 300]
    assert set(caps) == {limits.TOKENS_PER_GAME}


@on_sqlite
def test_a_narrator_that_breaks_fails_no_move(serve):
    class Broken:
        is_slow = False

        def tell(self, cue):
            raise RuntimeError

    assert serve(lambda _: Broken()).create().play("Ada 2")["changed"]


@on_sqlite
def test_lines_that_take_long_hold_up_their_own_tables_alone(api, monkeypatch):
    thinking, go_on, answer = [], Event(), questions.Answers.to

    def slowly(answers, question):
        if question.topics[0].topic == "odds":
            thinking.append(question)
            assert go_on.wait(30)
        return answer(answers, question)

    monkeypatch.setattr(questions.Answers, "to", slowly)
    other, *slow = [api.create() for _ in range(7)]
    with ThreadPoolExecutor(len(slow)) as pool:
        asked = [pool.submit(each.play, "odds") for each in slow]
        eventually(lambda: len(thinking) == len(slow))
        assert other.play("Ada 2")["changed"]
        go_on.set()
        assert all(each.result()["message"] for each in asked)


@on_sqlite
def test_a_pasted_receipt_is_read_into_a_seat(api):
    readings = "/api/catalogue/receipt-wars/readings"
    reading = api.post(readings, content=RECEIPT.encode("utf-16")).json()
    assert reading["details"].items() >= {"total": "23.96", "time": "21:36:45", "items": 12}.items()
    host = api.create(game="receipt-wars", players=[f"Ada:{reading['seat']}", "Bo:1,1,1"])
    fighter = host.game["position"]["state"]["fighters"]["Ada"]
    assert fighter == {stat: reading["details"][stat] for stat in ("speed", "might", "brain")}
    assert api.post(readings, content=b"TOTAL 4.50\nThank you\n").json()["seat"] is None
    for content, reason in [(b"", "empty"), (bytes(range(32)) * 5000, "not one that I can read")]:
        refused = api.post(readings, content=content)
        assert (refused.status_code, reason in refused.json()["message"]) == (422, True)
    assert api.post("/api/catalogue/age-shift/readings", content=RECEIPT).status_code == 404


@on_sqlite
def test_a_finished_game_has_a_review_and_a_chart(api):
    host = api.create(game="age-shift", players=["Ada:9"], npcs=["Mira:8:steady"], seed=1)
    assert host.ask("GET", "/review").status_code == 409
    winners = host.finish()["winners"]
    review = host.get("/review")
    assert review["winners"] == winners
    assert sum(review["moments"][-1]["chances"][name] for name in winners) == 1
    assert host.ask("GET", "/review.svg").text.startswith("<svg")
    host.play("undo")
    assert host.ask("GET", "/review").status_code == 409


def test_a_job_runs_in_another_process_and_one_that_overruns_does_not_block_the_next(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_FOR_A_JOB", 0.5)

    async def jobs(lane):
        with pytest.raises(Refused, match="more time or memory"):
            await lane.run(time.sleep, 60)
        return await lane.run(os.getpid)

    lane = Lane("Busy.")
    assert asyncio.run(jobs(lane)) != os.getpid()
    lane.close()
