"""Each game, from its set-up form to its review."""

import re

import pytest
from playwright.sync_api import expect

from gm.games.age_shift import npcs as age_shift_npcs
from gm.games.receipt_wars import npcs as receipt_npcs
from tests.web.visitor import CAMPAIGN, DUEL, PHONE, RECEIPT, SHORT_AGE_SHIFT, place_of


def test_age_shift_is_set_up_played_with_tapped_dice_undone_and_resumed(api, visit):
    ada = visit(api)
    ada.page.get_by_role("link", name="Age-Shift").click()
    ada.fill(Name="Ada", Age="30")
    ada.button("Remove this rival").last.click()
    ada.page.get_by_label("Temperament").select_option("steady")
    ada.begin()
    ada.sees_bank(37)
    expect(ada.board).to_contain_text("was 30")

    ada.choose("3 years")
    ada.roll(4, 5)
    ada.roll(1, 3)
    ada.sees_ages(Ada=9, Mira=6)
    expect(ada.board.locator(".bubble")).to_have_text(["4+5 = 9 ✓", "1+3 = 4 ✗"])
    expect(ada.story).to_contain_text("Ada rolls 4+5 = 9 for 3 years, needing 9: success.")
    ada.move(ada.type, "me boxcars, mira 3")
    ada.choose("Mira")
    ada.sees_ages(Ada=6, Mira=9)
    ada.choose("Undo")
    expect(ada.story.locator("[data-undone]")).to_contain_text("Ada swaps ages with Mira")

    ada.go("#/").page.get_by_role("link", name="Round 1 · bank 34").click()
    ada.sees_ages(Ada=9, Mira=6)
    expect(ada.tray).to_contain_text("whose age will you take?")
    expect(ada.tray.get_by_role("button")).to_have_text(["Mira Age 6"])


def test_the_next_set_up_remembers_who_played_and_their_ages_even_without_storage(api, visit):
    table = visit(api)
    table.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('off'); }})")
    table.page.reload()
    table.press("Candlelight")
    table.go("#/new/age-shift").fill(Name="Ada", Age="30")
    table.begin()
    table.go("#/new/receipt-wars").begin()
    expect(table.board).to_contain_text("Ada")
    table.go("#/new/age-shift").begin()
    expect(table.board.locator('[data-name="Ada"]')).to_contain_text("was 30")


def test_a_second_enter_does_not_toss_for_the_next_seat(api, visit):
    game = api.create(**DUEL)
    game.play("might")
    table = visit(api, place_of(game))
    table.toss(3)
    expect(table.button("Tap each head")).to_be_disabled()
    table.tray.get_by_role("checkbox").first.press("Enter")
    table.toss(2)
    expect(table.story).to_contain_text("Cy attacks Ada with Speed 4 and 2 heads")


def test_each_batch_of_rolls_and_each_undo_starts_from_the_first_seat(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    table = visit(api, place_of(game))
    table.press("Bo")
    table.choose("2 years")
    table.choose("1 year")
    expect(table.tray).to_contain_text("Roll two dice for Ada.")
    expect(table.button("Tap each die")).to_be_disabled()
    table.roll(3, 4)
    expect(table.story.locator(".entry").last).to_have_text("Ada rolls 3+4 = 7.")
    table.choose("Undo")
    expect(table.tray).to_contain_text("Roll two dice for Ada.")


@pytest.mark.parametrize(("game", "npcs"), [("age-shift", age_shift_npcs), ("receipt-wars", receipt_npcs)])
def test_the_form_offers_every_temperament_and_a_difficulty_picks_the_rest(api, visit, game, npcs):
    table = visit(api, f"#/new/{game}")
    offered = table.page.get_by_label("Temperament").first.locator("option").all_inner_texts()
    assert {each.lower() for each in offered} == {"any", *npcs.TEMPERAMENTS}
    table.press("Remove this player")
    table.press("Add a rival")
    table.page.get_by_label("Difficulty").select_option("easy")
    with table.page.expect_response("**/api/games") as created:
        table.begin()
    assert created.value.request.post_data_json["options"] == {"difficulty": "easy"}


def test_only_legal_moves_are_offered_and_the_chat_box_answers_and_refuses(api, visit):
    ada = visit(api, place_of(api.create(game="age-shift", players=["Ada:8"], npcs=["Mira:6"])))
    expect(ada.tray.get_by_role("button")).to_have_text(["1 year Needs 3", "2 years Needs 6"])
    ada.type("calculate age bank")
    expect(ada.story.get_by_role("article").last).to_contain_text("The bank holds 14 - 12 = 2.")
    ada.type("4")
    expect(ada.tray.get_by_role("alert")).to_contain_text("Nothing has changed.")
    expect(ada.page.get_by_label("Say a move")).to_have_value("4")


def test_a_pasted_receipt_is_checked_corrected_and_fights_to_the_end(api, visit):
    ada = visit(api, "#/new/receipt-wars", PHONE)
    ada.fill(Name="Ada")
    ada.press("Paste its text")
    ada.page.get_by_label("The receipt's text").fill(RECEIPT)
    ada.press("Read it")
    expect(ada.page.get_by_label("Total")).to_have_value("23.96")
    ada.fill(Items="9")
    ada.begin()
    stats = ada.board.locator('[data-name="Ada"] .stats li')
    expect(stats).to_contain_text(["Speed 3", "Might 9", "Brain 2"])
    expect(stats.first).to_contain_text("21:36:45")

    while ada.button("Might 9").count():
        ada.choose("Might 9")
        ada.toss(6)
        ada.toss(0)
    expect(ada.tray).to_contain_text("Ada wins!")
    expect(ada.board.locator(".stamp")).to_have_text(["Winner", "Void"])


@pytest.mark.parametrize("text", [RECEIPT, "\0"], ids=["read", "unreadable"])
def test_a_slow_reading_does_not_replace_numbers_typed_in_the_meantime(api, visit, text):
    ada, held = visit(api, "#/new/receipt-wars"), []
    ada.page.route("**/readings", lambda route: held.append(route))
    ada.press("Paste its text")
    ada.page.get_by_label("The receipt's text").fill(text)
    ada.press("Read it")
    ada.press("Type its numbers")
    ada.fill(Name="Ada", Time="1:00", Items="2", Total="4.00")
    with ada.page.expect_event("requestfinished"):
        held[0].continue_()
    ada.begin()
    expect(ada.board.locator('[data-name="Ada"] .stats li')).to_contain_text(["Speed 1", "Might 2", "Brain 4"])


def test_a_photo_from_the_camera_becomes_a_fighter(api, visit, tmp_path):
    from tests.receipt_wars.test_pictures import paper  # Importing it skips this test where OCR is not installed.

    paper().save(tmp_path / "receipt.jpg")
    ada = visit(api, "#/new/receipt-wars", PHONE, has_touch=True, is_mobile=True)
    camera = ada.page.get_by_label("Take a photo")
    expect(ada.page.get_by_text("Take a photo")).to_be_visible()
    expect(camera).to_have_attribute("capture", "environment")
    camera.set_input_files(tmp_path / "receipt.jpg")
    expect(ada.page.get_by_label("Total")).to_have_value("23.96", timeout=120_000)
    ada.fill(Name="Ada")
    ada.begin()
    expect(ada.board.locator('[data-name="Ada"] .stats li')).to_contain_text(["Speed 3", "Might 3", "Brain 2"])


def test_in_a_brawl_the_foe_is_chosen_and_then_the_stat(api, visit):
    ada = visit(api, place_of(api.create(**DUEL | {"npcs": ["Cy", "Di", "Ed O'Hara"]})))
    ada.tray.get_by_role("button", name="Ed O'Hara").click()
    ada.choose("Brain 2")
    expect(ada.story).to_contain_text("Ada attacks Ed O'Hara's Speed with Brain 2.")


def test_a_mission_takes_each_pool_by_its_faces_and_shows_a_new_bond(api, visit):
    table = visit(api, "#/new/expedition")
    table.page.get_by_label("One mission").check()
    table.page.get_by_label("We roll everything").check()
    table.begin()
    # Hiro fails; Amicus passes the teamwork roll, ties the assist, and the bond test is won.
    for face in (1, 4, 6, 1, 1, 8, 1):
        table.roll(face)
    expect(table.board).to_contain_text("1 success")
    expect(table.board.locator(".bond")).to_have_text("Hiro and Amicus: d2")
    while table.button("Roll for me").count():
        table.choose("Roll for me")
    expect(table.tray).to_contain_text(re.compile(r"Home with \d success"))


def test_the_campaign_takes_orders_on_the_map_and_plays_to_its_end(api, visit):
    game = api.create(**CAMPAIGN)
    leader = visit(api, place_of(game))
    team = game.game["position"]["state"]["teams"][0]["name"]
    leader.press("C4, unexplored")
    leader.choose(f"{team}: explore C4")
    leader.choose("Invest in healing")
    leader.choose("Play the turn")
    state = game.get()["position"]["state"]
    assert (state["teams"][0]["zone"], state["project"]["stat"], state["turn"]) == ("C4", "healing", 2)

    while leader.button("Run 5 turns").count():
        prompt = game.get()["position"]["awaiting"]["prompt"]
        for worry in ("Food is short", "Food is falling", "Nobody is exploring"):
            assert worry in leader.board.inner_text() or worry not in prompt
        leader.choose("Run 5 turns")
    expect(leader.tray).to_contain_text("Hope is gone.")
    state = game.get()["position"]["state"]
    expect(leader.board.locator("[data-explored]")).to_have_count(sum(zone["explored"] for zone in state["zones"]))
    expect(leader.board.locator(".teams .threads path")).to_have_count(len(state["bonds"]))
    leader.press("Review the game")
    expect(leader.dialog).to_contain_text(f"Morale: {game.game['position']['state']['morale']} to {state['morale']}")
    expect(leader.dialog.get_by_role("img", name="Beacons lit")).to_have_accessible_name(
        re.compile(f"over {state['turn']} turns")
    )


def test_a_finished_game_is_replayed_with_the_slider_and_reviewed(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    game.play("Ada 4", "undo", "Ada 3", "Bo 2", "Ada 9, Bo 2, Mira 6")
    end = game.finish()
    table = visit(api, place_of(game))
    table.press("Watch it again")
    table.sees_bank(7)
    slider = table.page.get_by_role("slider")
    slider.fill("3")
    table.sees_ages(Ada=9, Bo=6, Mira=8)
    expect(table.story.locator(".said")).to_have_text(["Ada 3", "Bo 2", "Ada 9, Bo 2, Mira 6"])
    slider.press("End")
    table.sees_ages(**end["state"]["ages"])

    table.press("Back to the table")
    table.press("Review the game")
    expect(table.dialog.get_by_role("rowheader")).to_have_text(["Ada", "Bo", "Mira"])
    expect(table.dialog).to_contain_text(f"in round {game.get('/review')['turning_point']['round']},")
    assert game.get()["position"]["turn"] == end["turn"]


def test_an_installed_game_is_set_up_and_played_on_its_own_board_or_else_the_usual_one(installed, api, visit):
    installed.pig()
    ada = visit(api)
    ada.page.get_by_role("link", name="Pig").click()
    ada.fill(Name="Ada")
    ada.page.get_by_text("House rules", exact=True).click()
    ada.page.get_by_label("The score that wins").fill("10")
    ada.begin()
    ada.roll(6)
    ada.choose("Push")
    expect(ada.board).to_contain_text("Ada: 0, with 6 in the pot")
    (installed.folder / "fairtale_pig" / "board.js").write_text("export function draw() { throw new Error('oops'); }")
    ada.page.reload()
    ada.roll(5)
    ada.choose("Hold")
    expect(ada.board.locator("dl").first).to_contain_text(re.compile("Ada11Mira0"))
    expect(ada.tray).to_contain_text("Ada wins!")


def test_the_general_review_charts_each_seats_figures(api, visit):
    measured = visit(api).page.evaluate("""async () => {
        const [{ measure }, { parse }] = [await import("/web/games/general/index.js"), await import("/web/lib/api.js")];
        return measure(parse('{"pot": 4, "scores": {"Ada": 7}, "leader": null, "phase": "late"}'));
    }""")
    assert measured == {"Pot": 4, "Scores, Ada": 7}
