"""Several screens at one table, and what happens when one is cut off."""

from playwright.sync_api import expect

from gm.core.settings import load_settings
from gm.server.config import ServerConfig
from gm.server.launch import listen
from gm.server.service import Service
from tests.server import harness
from tests.server.harness import KEY
from tests.web.visitor import PHONE, SHORT_AGE_SHIFT, place_of


def seated(visit, api, game, name):
    guest = visit(api, f"#join={game.code}", PHONE)
    guest.press(f"Play as {name}")
    expect(guest.button(f"Play as {name}")).to_have_count(0)
    return guest


def test_a_whole_game_of_age_shift_between_two_browsers(api, visit):
    ada = visit(api, place_of(api.create(**SHORT_AGE_SHIFT)))
    ada.press("Invite")
    expect(ada.dialog.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)
    bo = visit(api, size=PHONE)
    bo.page.get_by_label("The code").fill(ada.dialog.locator(".code").inner_text().lower())
    bo.press("Join")
    bo.press("Play as Bo")
    expect(ada.dialog).to_contain_text("on another screen")
    ada.press("Close")

    bo.choose("3 years")
    expect(bo.tray).to_contain_text("Waiting for Ada")
    ada.sees_turn(1)
    ada.choose("2 years")
    # Ada is halfway through her dice when Bo's arrive.
    ada.tap_dice(3)
    bo.sees_turn(2)
    bo.roll(4, 5)
    ada.sees_turn(3)
    ada.tray.get_by_role("group", name="Die 2").get_by_role("radio", name="4").check()
    ada.choose("Enter 3 + 4")
    ada.roll(1, 1)
    bo.sees_ages(Ada=8, Bo=9, Mira=6)

    ada.roll(6, 6)
    ada.roll(1, 2)
    bo.sees_turn(7)
    bo.roll(2, 2)
    ada.sees_turn(8)
    ada.choose("Bo")
    bo.sees_ages(Ada=9, Bo=8, Mira=6)

    bo.page.reload()
    bo.choose("2 years")
    ada.sees_turn(10)
    ada.choose("1 year")
    ada.roll(2, 1)
    ada.roll(1, 1)
    bo.sees_turn(13)
    bo.roll(6, 1)
    for each in (ada, bo):
        each.sees_ages(Ada=10, Bo=9, Mira=6)
        each.sees_bank(0)
        expect(each.tray).to_contain_text("Ada wins!")


def test_the_host_takes_over_from_a_phone_that_does_not_answer(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    game.play("Ada 1")
    host, bo = visit(api, place_of(game)), seated(visit, api, game, "Bo")
    host.press("Take over for Bo")
    host.choose("2 years")
    bo.press("Play as Bo")
    expect(bo.tray).to_contain_text("Roll two dice for Bo.")


def test_a_slow_answer_is_owned_up_to_until_it_comes(api, visit):
    table, held = visit(api, place_of(api.create(**SHORT_AGE_SHIFT))), []
    table.page.route("**/lines", lambda route: held.append(route))
    table.press("Odds")
    expect(table.page.get_by_role("status")).to_contain_text("thinking")
    held[0].continue_()
    expect(table.page.get_by_role("status")).to_be_empty()


def test_a_spectator_watches_cannot_move_and_is_told_when_the_game_is_deleted(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    watcher = visit(api, f"#join={game.code}")
    watcher.type("Ada 2")
    expect(watcher.tray.get_by_role("alert")).to_contain_text("You are watching.")
    game.play("Ada 1, Bo 1", "Ada 7, Bo 2, Mira 2")
    watcher.sees_ages(Ada=7, Bo=6, Mira=6)
    expect(watcher.tray.get_by_role("radio")).to_have_count(0)
    game.ask("DELETE")
    expect(watcher.tray).to_contain_text("There is no such game.")


def test_a_phone_keeps_its_seat_through_a_second_scan_and_a_restarted_server(visit, monkeypatch):
    def start():
        return harness.running(Service(load_settings(), ServerConfig()))

    with start() as api:
        game = api.create(**SHORT_AGE_SHIFT)
        bo = seated(visit, api, game, "Bo").go(f"#join={game.code}")
    expect(bo.page.get_by_role("status")).to_contain_text("out of reach")

    monkeypatch.setattr(harness, "listen", lambda host, _: listen(host, api.base_url.port))
    with start() as again:
        game.through(again).play("Ada 1")
        bo.sees_turn(1)
        expect(bo.page.get_by_role("status")).to_be_empty()
        bo.choose("2 years")
        expect(bo.tray).to_contain_text("Roll two dice for Bo.")


def test_a_phone_that_slept_on_a_dead_connection_catches_up_when_it_wakes(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    phone, streams = visit(api, size=PHONE), []

    def never_answer_the_first(route):
        streams.append(route)
        if len(streams) > 1:
            route.continue_()

    phone.page.route("**/events?after=0", never_answer_the_first)
    phone.go(place_of(game))
    game.play("Ada 1, Bo 1", "Ada 7, Bo 2, Mira 2")
    phone.sees_ages(Ada=6, Bo=6, Mira=6)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees_ages(Ada=7, Bo=6, Mira=6)


def test_a_stale_move_is_refused_and_brings_the_screen_up_to_date(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    table = visit(api)
    table.page.route("**/events?*", lambda route: route.abort())
    table.go(place_of(game))
    game.play("Ada 1, Bo 1")
    table.choose("2 years")
    expect(table.tray.get_by_role("alert")).to_contain_text("moved on")
    expect(table.tray).to_contain_text("Roll two dice for Ada.")


def test_the_host_sends_guests_away_and_takes_the_tale_home(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    host, bo = visit(api, place_of(game)), seated(visit, api, game, "Bo")
    host.press("Invite")
    host.press("Send all guests away")
    expect(host.dialog.locator(".code")).not_to_have_text(game.code)
    expect(bo.tray).to_contain_text("no place at that table")
    host.press("Close")
    host.press("Keep")
    with host.page.expect_download() as tale:
        host.page.get_by_role("link", name="Download the tale").click()
    assert "Mira" in tale.value.path().read_text(encoding="utf-8")


def test_a_move_whose_answer_is_lost_is_sent_again_and_applies_once(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    game.play("Ada 1", "Bo 1")
    table = visit(api, place_of(game))
    table.page.route("**/lines", lambda route: (route.fetch(), route.abort()), times=1)
    with table.page.expect_response("**/lines") as retried:
        table.press("Undo")
    assert retried.value.json()["repeated"]
    assert game.get()["position"]["awaiting"]["who"] == ["Bo"]


def test_a_server_with_a_key_asks_for_it_or_takes_it_from_its_link(serve, visit):
    api = serve(key=KEY)
    stranger = visit(api, "#/new/expedition")
    stranger.page.get_by_label("The server's key").fill("a guess, é")
    stranger.press("Begin the tale")
    expect(stranger.page.get_by_role("alert")).to_contain_text("takes the server's key")
    stranger.go(place_of(api.create()))
    expect(stranger.page.get_by_role("alert")).to_contain_text("type the code")

    owner = visit(api, f"#key={KEY}")
    assert KEY not in owner.page.url
    owner.go("#/new/expedition").begin()
    expect(owner.board).to_contain_text("Turn 1 of")
