"""Whatever a player or a model wrote stays text."""

import re
from pathlib import Path
from threading import Event

from playwright.sync_api import expect

import gm.server
from gm.narration.narrator import Notice, Prose
from tests.web.visitor import SHORT_AGE_SHIFT, place_of

HOSTILE = "<img src=x onerror=alert(1)>"
FILES = Path(gm.server.__file__).parent / "web"


class HostileModel:
    """Stands behind the validators, as if they had let everything through."""

    is_slow = True

    def __init__(self):
        self.may_speak = Event()

    def tell(self, cue):
        self.may_speak.wait(60)
        yield Prose(HOSTILE)
        yield Prose("<script>alert(2)</script>")
        yield Notice(f"Notice {HOSTILE}")


def test_a_hostile_name_is_refused_in_words(api, visit):
    table = visit(api, "#/new/age-shift")
    table.fill(Name=HOSTILE, Age="30")
    table.press("Begin the tale")
    expect(table.page.get_by_role("alert")).to_contain_text(HOSTILE)
    expect(table.page.locator("main img")).to_have_count(0)


def test_a_slow_model_holds_up_nobody_and_its_markup_stays_text(serve, visit):
    model = HostileModel()
    api = serve(lambda _: model)
    table = visit(api, place_of(api.create(**SHORT_AGE_SHIFT)))
    table.choose("2 years")
    table.choose("1 year")
    expect(table.story.locator(".prose").last).to_be_empty()
    expect(table.story.get_by_text("The narrator is writing")).to_be_visible()

    model.may_speak.set()
    table.type(HOSTILE)
    expect(table.story.locator(".said").last).to_have_text(HOSTILE)
    expect(table.story.get_by_text(f"Notice {HOSTILE}").last).to_be_visible()
    expect(table.story.get_by_text("The narrator is writing")).to_be_hidden()
    for _ in ("as it arrives", "and as it is stored"):
        expect(table.story.locator(".prose").last).to_have_text(f"{HOSTILE} <script>alert(2)</script>")
        expect(table.page.locator("main img, main script, #herald img")).to_have_count(0)
        table.page.reload()


def test_a_name_that_means_something_to_javascript_is_only_a_name(api, visit):
    game = api.create(game="age-shift", players=["constructor:20", "__proto__:20"], npcs=["toString:20:steady"])
    table = visit(api, place_of(game))
    expect(table.board.locator(".bubble")).to_have_text(["", "", ""])
    table.choose("1 year")
    table.choose("2 years")
    expect(table.board.locator(".bubble")).to_have_text(["1 year!", "2 years!", "2 years!"])


def test_no_script_can_turn_text_into_markup():
    scripts = list(FILES.rglob("*.js"))
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|\beval\(|new Function")
    assert scripts
    assert [script.name for script in scripts if sinks.search(script.read_text(encoding="utf-8"))] == []
