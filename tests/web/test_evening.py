"""Game night: a big screen and two phones on a keyed server, from the first join to the last game."""

import re

from playwright.sync_api import expect

from tests.server.harness import KEY
from tests.web.visitor import DUEL, RECEIPT, TOUCH, place_of

SPEECH = """
window.spoken = [];
speechSynthesis.speak = (utterance) => { spoken.push(utterance); };
undefined;
"""


def play_out(screens, choice):
    """Whoever is asked presses `choice`, or has the dice rolled."""
    host = screens[0]
    while not host.button("Play another").count():
        turn = int(host.tray.locator("[data-turn]").get_attribute("data-turn"))
        for screen in screens:
            screen.sees_turn(turn)
        buttons = [each.tray.get_by_role("button", name=choice, disabled=False) for each in screens]
        next(each for each in buttons if each.count()).first.click()
        host.sees_turn(turn + 1)


def test_an_evening_of_all_three_games_needs_one_join(serve, visit, tmp_path):
    api = serve(key=KEY)
    big = visit(api, f"#key={KEY}").go("#/new/age-shift")
    big.press("Let phones join")
    code = big.page.locator(".code").inner_text()
    ada, bo = (visit(api, f"#join={code}", **TOUCH) for _ in range(2))
    ada.fill(**{"Your name": "Ada", "Age": "8"})
    ada.press("Send to the table")
    expect(ada.page.get_by_role("status")).to_contain_text("You are in, Ada")
    bo.fill(**{"Your name": "ada", "Age": "7"})
    bo.press("Send to the table")
    expect(bo.page.get_by_role("alert")).to_contain_text("Each needs a name of its own")
    bo.fill(**{"Your name": "Bo"})
    bo.press("Send to the table")
    expect(big.page.get_by_role("region", name="Phones")).to_contain_text(re.compile("Ada and Bo|Bo and Ada"))
    big.button("Remove this rival").last.click()
    big.page.get_by_label("Age", exact=True).last.fill("7")
    big.page.get_by_label("Roll for us").check()
    big.begin()
    for phone, name in ((ada, "Ada"), (bo, "Bo")):
        expect(phone.tray).to_contain_text(f"{name}, how many years")
    play_out([big, ada, bo], re.compile(r"years?, needs|\(\d+\)"))

    big.press("Play another")
    expect(big.page.locator(".code")).to_have_text(code)
    assert sorted(each.input_value() for each in big.page.get_by_label("Age", exact=True).all()) == ["7", "7", "8"]
    expect(big.page.get_by_label("Roll for us")).to_be_checked()
    big.page.get_by_role("link", name="Receipt Wars").click()
    (mail := tmp_path / "receipt.eml").write_text(f"Date: 1 Jan 2026 23:59\nContent-Type: text/plain\n\n{RECEIPT}")
    bo.page.get_by_label("Choose a file").set_input_files(mail)
    expect(bo.page.get_by_label("Total")).to_have_value("23.96")
    bo.press("Send to the table")
    expect(big.page.get_by_label("Time")).to_have_value("21:36:45")
    big.begin()
    expect(ada.board.locator("h3")).to_have_count(3)
    expect(ada.board.locator('[data-name="Bo"] .stats li')).to_contain_text(["Speed 3", "Might 3", "Brain 2"])
    play_out([big, ada, bo], "at ")

    big.press("Play another")
    expect(big.page.get_by_label("Time")).to_have_count(2)
    big.page.get_by_role("link", name="Expedition").click()
    big.press("Bo leads")
    big.page.get_by_label("We roll our own").check()
    big.begin()
    bo.choose("Run 5 turns")
    expect(big.tray).to_contain_text("Waiting for Bo…")
    bo.roll(1)
    bo.choose("Stop the run")
    bo.choose("Roll the rest of the turn")
    expect(bo.tray).to_contain_text("Your orders for turn 2, Bo?")
    bo.press("Real dice")
    bo.choose(re.compile("^Off$"))
    bo.press("Close")
    play_out([big, ada, bo], "Run 5 turns")

    big.press("Play another")
    expect(ada.page.get_by_label("Your name")).to_have_value("Ada")


def test_the_tale_is_read_aloud_only_when_asked_in_each_speakers_pitch_and_can_be_skipped(api, visit):
    table = visit(api)
    table.page.evaluate(SPEECH)
    table.go(place_of(game := api.create(**DUEL | {"npcs": ["Cy:4,4,4:bold", "Di:5,5,5:steady"]})))

    def hear_it_out():
        return table.page.evaluate("""() => {
            for (let at = 0; at < spoken.length; at++) spoken[at].onend();
            return spoken.splice(0).map(({ text, pitch }) => [text, pitch]);
        }""")

    assert hear_it_out() == []
    tale = 'Rain falls. "Mine!" cries Cy. Di glares at Cy, and says, "Never." Ada waits.'
    table.page.route("**/turns?*", lambda route: route.fulfill(json=with_tale(route.fetch().json(), tale)))
    table.page.route("**/events?*", lambda route: route.abort())
    table.go("#/").go(place_of(game)).press("Read aloud")
    pitches = dict(hear_it_out())
    assert list(pitches)[-2:] == ["Ada waits.", "Ada, how will you attack?"]
    assert len({pitches["Rain falls."], pitches["Mine!"], pitches["Never."]}) == 3

    table.choose("Might 5")  # Nothing has finished speaking, and play goes on.
    table.press("Skip")
    assert [text for text, _ in hear_it_out()][1:] == ["Toss the coins for Ada, and tap each head."]


def with_tale(page, tale):
    return page | {"turns": [turn | {"narration": tale} for turn in page["turns"]]}
