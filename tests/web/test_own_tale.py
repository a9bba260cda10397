"""A scene and characters from the form, and talk on every screen."""

from playwright.sync_api import expect

from tests.web.visitor import SHORT_AGE_SHIFT, place_of


def test_a_ready_made_scene_and_a_description_are_told_and_offered_next_time(api, visit):
    host = visit(api, "#/new/age-shift")
    host.page.get_by_label("Name").first.fill("Kael")
    host.page.get_by_label("Age").first.fill("12")
    host.page.get_by_text("Bring your own scene and characters").click()
    host.press("Crypt")
    host.page.get_by_label("Who is Kael?").fill("a gruff ranger")
    host.begin()
    expect(host.story).to_contain_text("Kael is a gruff ranger. Morwenna is a vain, sarcastic witch")
    expect(host.story).to_contain_text("Morwenna is spiteful")
    host.go("#/new/age-shift")
    expect(host.page.get_by_label("Who is Kael?")).to_have_value("a gruff ranger")


def test_talk_shows_once_on_each_screen(api, visit):
    game = api.create(**SHORT_AGE_SHIFT)
    one, other = visit(api, place_of(game)), visit(api, place_of(game))
    one.page.get_by_label("Say a move or ask a question").fill("I look around")
    one.page.keyboard.press("Enter")
    for screen in (other, one):
        expect(screen.story.get_by_text("I look around")).to_have_count(1)
        expect(screen.story.get_by_text("candlelit tea table")).to_have_count(1)
