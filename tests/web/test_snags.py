"""What would stop a family: stray taps, lost receipts, boards that do not fit, and a page that is out of date."""

import re
from itertools import combinations

from playwright.sync_api import expect

from tests.server.harness import KEY, eventually
from tests.web.visitor import CAMPAIGN, DUEL, MISSION, PHONE, RECEIPT, SHORT_AGE_SHIFT, TOUCH, place_of

BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def boxes(locator):
    return locator.evaluate_all(BOXES)


def test_no_button_moves_while_its_kind_of_request_lasts(api, visit):
    table = visit(api, place_of(api.create(**CAMPAIGN)))
    for size in (table.page.viewport_size, PHONE):
        table.page.set_viewport_size(size)
        table.page.mouse.move(0, 0)
        places = set()
        for press in ("Play the turn", "Follow the advice", "Play the turn", "Play the turn"):
            places.add(tuple((box["x"], round(box["bottom"])) for box in boxes(table.tray.locator(".option"))))
            if table.button(press).is_enabled():
                table.move(table.button(press).dispatch_event, "click")
        assert len(places) == 1

    game = api.create(**SHORT_AGE_SHIFT)
    before = boxes(table.go(place_of(game)).tray.locator(".option"))
    table.sees_turn(game.play("Ada 2, Bo 2", "Ada 9, Bo 9, Mira 2", "Ada 9, Bo 2, Mira 2", "Bo", "Ada 1")["turn"])
    assert boxes(table.tray.locator(".option")) == before
    expect(table.button("4 years")).to_be_disabled()


def test_a_double_click_removes_one_row_and_begins_one_game(api, visit):
    table = visit(api, "#/new/age-shift")
    table.fill(Name="Ada", Age="9")
    table.button("Remove this rival").first.dblclick()
    expect(table.button("Remove this rival")).to_have_count(1)
    table.button("Begin the tale").dblclick(delay=150)
    table.board.wait_for()
    assert len(api.get("/api/games").json()["games"]) == 1


def test_a_receipt_is_kept_and_a_fault_in_it_names_the_player_and_the_field(api, visit):
    table = visit(api, "#/new/receipt-wars")
    table.fill(Name="Ada")
    table.press("Paste its text")
    table.page.get_by_label("The receipt's text").fill(RECEIPT)
    table.press("Read it")
    total = table.page.get_by_label("Total")
    total.press("Enter")
    for step in (lambda: table.press("Type its numbers"), table.page.reload):
        step()
        expect(total).to_have_value("23.96")
    table.fill(Time="2029")
    table.press("Begin the tale")
    expect(table.page.get_by_text("Ada's receipt: A time looks like 21:36")).to_be_visible()
    assert api.get("/api/games").json()["games"] == []


def test_a_fallen_fighters_phone_says_so_and_a_crowd_fits_the_big_screen(api, visit):
    game = api.create(game="receipt-wars", players=["Ada:9,9,9", "Bo:1,1,1"], npcs=["Cy:2,2,2"])
    bo = visit(api, f"#join={game.code}", PHONE)
    bo.press("Play as Bo")
    bo.choose(re.compile("^Speed 1"))
    game.play("might Bo", "Ada 6, Cy 0")
    bo.sees_turn(3)
    bo.toss(0)
    expect(bo.tray).to_contain_text("You are out, Bo.")
    bo.press("Hint")
    expect(bo.story).to_contain_text("You are out, Bo, so")

    big = visit(api)
    for fighters, narrowest in ((5, 120), (16, 70)):
        crowd = api.create(
            **DUEL | {"npcs": [f"Rival {letter}:random:bold" for letter in "ABCDEFGIJKLMNOP"[1:fighters]]}
        )
        crowd.play("might Rival B")
        stage, *cards = boxes(big.go(place_of(crowd)).page.locator(".stage, .slip"))
        assert all(stage["top"] < card["top"] < card["bottom"] < stage["bottom"] for card in cards)
        assert min(card["width"] for card in cards) > narrowest


def test_a_campaign_is_run_by_thumb_with_its_news_in_view(api, visit):
    game = api.create(**CAMPAIGN)
    phone = visit(api, place_of(game), **TOUCH)
    team, other = game.game["position"]["state"]["teams"][:2]
    first, second = team["members"][:2]
    phone.press(f"Meet the {team['name']}")
    phone.dialog.get_by_role("button", name=first).click()
    phone.page.get_by_label(f"Swap {first} with").select_option(other["members"][0])
    phone.choose("Swap")
    phone.dialog.get_by_role("button", name=second).click()
    phone.choose(f"Bench {second}")
    phone.dialog.get_by_role("button", name=other["name"]).click()
    phone.dialog.get_by_role("button", name=first).click()
    phone.choose(f"Move {first} to the {team['name']}")
    phone.press("Close")
    assert game.get()["position"]["state"]["teams"][0]["members"] == [other["members"][0], *team["members"][2:], first]

    phone.sees_turn(game.play("everyone forage in C3")["turn"])
    phone.choose("Play the turn")
    news = phone.page.get_by_role("region", name="How things stand")
    expect(news).to_be_in_viewport(ratio=0.99)
    expect(news).to_contain_text(re.compile(r"Light the beacons.*Picked over: C3\. Nobody is exploring!.*Food \d+ to"))
    for one, two in combinations(boxes(phone.board.locator(".token")), 2):
        assert max(abs(one["x"] - two["x"]), abs(one["y"] - two["y"])) >= one["width"] - 0.5
    assert min(box["height"] for box in boxes(phone.board.locator("button:visible"))) >= 44
    phone.press("Full report")
    expect(phone.dialog).to_contain_text("Turn 1, in full")
    phone.press("Close")
    phone.press("Hint")
    phone.move(phone.story.get_by_role("button", name="Follow advice").click)
    phone.press("Help")
    expect(phone.dialog).to_contain_text("Tap a zone on the map")


def test_a_mission_that_needs_nobody_is_acted_out_and_its_review_gives_each_bond(api, visit):
    table = visit(api, "#/new/expedition")
    table.page.get_by_label("We roll our own").check()
    table.page.get_by_label("One mission").check()
    expect(table.page.get_by_label("We roll our own")).to_be_checked()
    table.page.get_by_label("Roll for us").check()
    table.begin()
    expect(table.button("Pause")).to_be_visible()
    expect(table.board).to_contain_text("My turn!")

    game = api.create(**MISSION)
    game.play("1", "4", "6", "1", "1", "8", "1", "real dice off")
    table.go(place_of(game)).press("Review the game")
    expect(table.dialog).to_contain_text("The bond of Hiro and Amicus, in sides: 0 to")


def test_a_tie_break_and_whatever_happens_during_a_replay_are_said(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    game.play("Ada 1, Bo 1", "Ada 2, Bo 2, Mira 2", "Ada 9, Bo 9, Mira 2")
    table = visit(api, place_of(game))
    expect(table.tray).to_contain_text("A tie! Tie-break 1: roll again for Ada.")
    table.press("Replay")
    game.play("Ada 5")
    expect(table.tray).to_contain_text("The game has moved on")
    game.play("undo")
    expect(table.tray).to_contain_text("Undone")


def test_the_front_page_of_a_guest_tells_the_truth(serve, visit):
    api = serve(key=KEY)
    finished, deleted, guest = api.create(**SHORT_AGE_SHIFT), api.create(**DUEL), visit(api)
    for game in (finished, deleted):
        guest.go(f"#join={game.code}")
    guest.go("#/new/age-shift")
    finished.finish()
    deleted.ask("DELETE")
    expect(guest.go("#/").page.locator(".bookmarks li")).to_have_text([re.compile("Age-ShiftFinished")])


def test_many_tabs_share_the_connections_and_a_hidden_one_lets_go(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    first = visit(api, place_of(game))
    tabs = [first.page.context.new_page() for _ in range(6)]
    for tab in tabs:
        tab.goto(f"/{place_of(game)}")
        tab.get_by_role("region", name="The board").wait_for()
    game.play("Ada 1")
    first.sees_turn(1)
    for tab in tabs:
        tab.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
        tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: not api.service.rooms[game.id].watchers)
