"""By keyboard and screen reader, at 360 pixels, in light and dark, and without motion."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.visitor import CAMPAIGN, DESKTOP, DUEL, MISSION, PHONE, SHORT_AGE_SHIFT, place_of

RUNNING_ANIMATIONS = "document.getAnimations().length"


def every_screen(api, table):
    """Brings up each screen in turn, and yields its name."""
    age_shift, duel, mission, campaign = (api.create(**each) for each in (SHORT_AGE_SHIFT, DUEL, MISSION, CAMPAIGN))
    for game in ("age-shift", "expedition", "receipt-wars"):
        table.go(f"#/new/{game}")
        if game == "receipt-wars":
            table.press("Type its numbers")
        yield f"set-up of {game}"
    table.press("Let phones join")
    code = table.page.locator(".code").inner_text()
    yield "gathering"
    table.page.evaluate("localStorage.clear()")
    table.go(f"#join={code}")
    yield "a guest's phone"
    table.go("#/")
    yield "front page"
    table.go("#join=wrong")
    yield "wrong code"
    table.go(f"#join={age_shift.code}")
    yield "watching"

    duel.play("might")
    campaign.play("run 3 turns")
    for name, game in {"coins": duel, "mission": mission, "campaign": campaign}.items():
        table.go(place_of(game))
        yield name
    for tool in ("Invite", "Rules", "Keep", "Help", "Real dice", "Meet the Otters"):
        table.press(tool)
        yield tool
        table.press("Close")

    game = api.create(**SHORT_AGE_SHIFT)
    table.go(place_of(game))
    yield "declaring"
    table.sees_turn(game.play("Ada 2, Bo 1", "Ada 7, Bo 2, Mira 2")["turn"])
    yield "dice"
    table.sees_turn(game.finish()["turn"])
    table.press("Review the game")
    table.dialog.get_by_role("table").wait_for()
    yield "review"
    table.press("Close")
    table.press("Watch it again")
    yield "replay"


@pytest.mark.parametrize(("size", "theme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone light", "desktop dark"])
def test_axe_finds_nothing_on_any_screen_and_none_scrolls_sideways(api, visit, size, theme):
    table = visit(api, "#/new/none", size, color_scheme=theme)
    expect(table.page.locator("html")).to_have_attribute("data-theme", theme)
    table.page.evaluate(Axe().axe_script)
    found = []
    for screen in every_screen(api, table):
        # Without `preload`, axe would fetch the style sheets again in a way that the page's policy refuses.
        violations = table.page.evaluate(
            "axe.run({resultTypes: ['violations'], preload: false}).then((all) => all.violations)"
        )
        found += [(screen, each["id"], each["impact"], each["nodes"][0]["html"]) for each in violations]
        if table.page.evaluate("document.documentElement.scrollWidth") > size["width"]:
            found.append((screen, "too wide"))
    assert found == []


def test_a_round_is_played_by_keyboard_alone_and_read_aloud(api, visit):
    table = visit(api, place_of(api.create(game="age-shift", players=["Ada:30"], npcs=["Mira:25"], dice="mine")))
    keyboard = table.page.keyboard

    def tab_to(control):
        for _ in range(12):
            keyboard.press("Tab")
            if control.evaluate("(element) => element === document.activeElement"):
                return
        pytest.fail("Tab never reached it.")

    tab_to(table.button("1 year"))
    table.move(keyboard.press, "Enter")
    for key in ("Tab", "Space", "Tab", "ArrowRight", "ArrowRight"):
        keyboard.press(key)
    table.move(keyboard.press, "Enter")
    expect(table.page.get_by_role("log")).to_contain_text("Ada rolls 1+3 = 4 for 1 year, needing 3: success.")
    expect(table.tray.locator(":focus")).to_have_count(1)


def test_arrow_keys_walk_the_map(api, visit):
    table = visit(api, place_of(api.create(**CAMPAIGN)))
    table.button("C3, ").press("ArrowUp")
    expect(table.button("C2, ")).to_be_focused()
    expect(table.page.get_by_role("region", name="The chosen zone")).to_contain_text("C2")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_boards_move_unless_motion_is_reduced_and_end_in_the_same_place(api, visit, motion):
    age_shift, duel = api.create(**SHORT_AGE_SHIFT), api.create(**DUEL)
    age_shift.play("Ada 2, Bo 1")
    duel.play("might")
    table = visit(api, reduced_motion=motion)
    # Slowed to a crawl, so that no animation can end before it is counted.
    clock = table.page.context.new_cdp_session(table.page)
    for game, line in ((duel, "Ada 3, Cy 2"), (age_shift, "Ada 7, Bo 2, Mira 2")):
        table.go(place_of(game))
        clock.send("Animation.setPlaybackRate", {"playbackRate": 0.001})
        table.move(table.type, line)
        moving = table.board.locator(".burst, .spark").count(), table.page.evaluate(RUNNING_ANIMATIONS)
        assert all(moving) if motion == "no-preference" else not any(moving)
    table.move(table.type, "Ada 2, Bo 3, Mira 12")
    table.sees_ages(Ada=6, Bo=6, Mira=8)
    table.sees_bank(5)


def test_the_chosen_theme_outlasts_a_reload(api, visit):
    table = visit(api, color_scheme="light")
    table.press("Candlelight")
    table.page.reload()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.button("Candlelight")).to_have_attribute("aria-pressed", "true")
