"""What the page shows of a model that fails or falls behind."""

from threading import Event

from playwright.sync_api import expect

from gm.narration.narrator import Prose
from tests.narration.model_server import ModelServer, error
from tests.narration.support import narrator_for
from tests.server.harness import eventually
from tests.web.visitor import SHORT_AGE_SHIFT, place_of


def test_a_refused_key_shows_on_a_page_that_connects_after_the_opening_failed(serve, visit):
    with ModelServer() as server:
        api = serve(lambda _: narrator_for(server, error(401)))
        game = api.create(**SHORT_AGE_SHIFT)
        eventually(lambda: not api.service.rooms[game.id].tellings)
    table = visit(api, place_of(game))
    expect(table.story.get_by_text("The server refused the key")).to_have_count(1)
    expect(table.story.locator(".prose").first).not_to_be_empty()


def test_the_storytellers_stand_in_gives_way_to_a_model_that_was_still_writing(serve, visit):
    may_speak = Event()

    class Model:
        is_slow = True

        def tell(self, cue):
            may_speak.wait(60)
            yield Prose("At last.")

    game = serve(lambda _: Model()).create(**SHORT_AGE_SHIFT)
    opening = visit(serve(), place_of(game)).story.locator(".prose").first
    expect(opening).to_contain_text("six")
    may_speak.set()
    expect(opening).to_have_text("At last.")
