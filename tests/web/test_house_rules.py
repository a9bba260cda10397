from playwright.sync_api import expect

from tests.web.visitor import TOUCH, place_of


def test_a_game_is_carried_on_under_house_rules_from_the_form_and_a_pass_is_a_button(api, visit):
    table = visit(api, "#/new/age-shift")
    table.fill(Name="Ada", Age="30")
    table.page.get_by_text("House rules", exact=True).click()
    for label in ("winner may pass", "first back", "nearest to"):
        table.page.get_by_label(label).check()
    table.page.get_by_text("Carry on a game from somewhere else").click()
    table.fill(**{"Ages now": "Ada 12, Mira 7, Bram 8", "Round": "4", "Bank, if known": "40"})
    table.press("Begin the tale")
    expect(table.page.get_by_role("alert").last).to_contain_text("6 years went missing")
    table.fill(**{"Bank, if known": "46"})
    table.begin()
    table.sees_ages(Ada=12, Mira=7, Bram=8)
    for line in ("1", "Ada 2, Mira 2, Bram 2", "Ada 12, Mira 2, Bram 2"):
        table.move(table.type, line)
    table.choose("Pass")
    expect(table.story).to_contain_text("Ada passes, and nobody swaps.")
    table.press("Rules")
    expect(table.dialog.locator('[data-kind="house rule"] b')).to_have_text(["H4", "H5"])


def test_a_lopsided_duel_is_evened_up_by_a_tap_and_the_phones_follow(api, visit):
    game = api.create(game="receipt-wars", players=["Ada:4,6,4", "Bo:5,8,6"])
    table, phone = visit(api, place_of(game)), visit(api, f"#join={game.game['code']}", **TOUCH)
    phone.board.wait_for()
    table.press("Even it up: 5 extra coins for Ada")
    for screen in (table, phone):
        expect(screen.board).to_contain_text("+ 5 coins")
    table.move(table.type, "Ada might, Bo might")
    expect(table.tray.get_by_role("checkbox")).to_have_count(11)
    table.toss(9)
    expect(table.tray.get_by_role("checkbox")).to_have_count(6)


def test_a_campaigns_offer_is_accepted_by_a_tap(api, visit):
    game = api.create(game="expedition", seed=5)
    game.play("go", "go")
    phone = visit(api, place_of(game), **TOUCH)
    expect(phone.board).to_contain_text("an old mason's road")
    phone.press("Offer")
    expect(phone.dialog).to_contain_text("food -110")
    phone.choose("Accept")
    expect(phone.button("Offer")).to_be_disabled()
