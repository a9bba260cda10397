import re

import pytest
from markdown_it import MarkdownIt

from gm.core.scene import Fact
from gm.games import BUILT_IN, load_game
from gm.server.chat import markdown
from tests.chat.apps import SET_UP, Chat, facts_in, user
from tests.databases import (
    on_sqlite,
    settings,  # noqa: F401 - a fixture, for both databases
)
from tests.server.harness import HOSTED, KEY, Screen

WHOLE_GAMES = {
    "age-shift": ("Ada 9, with Mira 8 and Bram 10 as NPCs, seed 3", ["1", "roll", "roll", "Mira"]),
    "receipt-wars": ("Ada 3,5,2, with Cy 4,4,4 as an NPC, seed 3", ["might", "roll"]),
    "expedition": ("Ada, in a fantasy world, seed 3", ["run five turns"]),
}


@pytest.mark.parametrize(("game", "stream"), [("age-shift", False), ("receipt-wars", True), ("expedition", True)])
def test_a_whole_game_is_played_through_the_openai_client(api, game, stream):
    chat, (set_up, lines) = Chat(api, game, stream), WHOLE_GAMES[game]
    chat.say(f"start the {game} game", set_up)
    assert "The seed behind my dice" in chat.finish(*lines)
    assert chat.table.look().over
    for reply in chat.messages[1::2]:
        assert not re.search(r"(?m)^\w[^:\n]{0,40}:", reply["content"])


@on_sqlite
def test_a_rematch_keeps_the_seats_and_is_laid_once_however_often_it_is_regenerated(chat):
    set_up, lines = WHOLE_GAMES["age-shift"]
    chat.say(set_up)
    chat.finish(*lines)
    opening = chat.say("play again")
    del chat.messages[-2:]
    assert (chat.say("play again"), chat.games) == (opening, 2)
    assert chat.state["ages"] == {"Ada": 6, "Mira": 6, "Bram": 6}


@on_sqlite
def test_a_chat_that_has_quit_carries_on_when_asked_in_its_own_words(chat):
    assert "Ada, how many years:" in chat.say(SET_UP, "goodnight", "good morning, lets carry on")


@on_sqlite
class TestSettingUp:
    @pytest.mark.parametrize(
        "messages",
        [
            ["start the age-shift game", SET_UP],
            ["play age-shift game", "age-shift rules", "hello?", SET_UP],
            [f"start the age-shift game with {SET_UP}"],
            [f"Let's play Age-Shift!\n{SET_UP}."],
            [SET_UP],
        ],
    )
    def test_the_set_up_may_come_in_the_first_message_or_a_later_one(self, chat, messages):
        assert "78 years" in chat.say(*messages)
        assert (chat.state["ages"], chat.games) == ({"Ada": 6, "Mira": 6, "Bram": 6}, 1)
        assert chat.table.look().awaiting.who == ("Ada",)

    @pytest.mark.parametrize("game", BUILT_IN)
    def test_every_example_on_offer_starts_its_game_with_the_dice_of_play(self, api, game):
        for example in load_game(game).seating.talk.examples:
            chat = Chat(api, game)
            assert f"`{example}`" in chat.say(f"play {game} game")
            chat.say(example)
            expected = "auto" if "You roll" in example else load_game(game).seating.default_dice
            assert chat.table.history.header.dice == expected

    @pytest.mark.parametrize("line", ["the campaign", "Campaign!", "go"])
    def test_a_game_that_needs_no_names_starts_as_it_comes(self, chat, line):
        chat.say("start the expedition game", line)
        assert chat.table.game.name == "expedition"

    def test_the_game_that_is_named_beats_the_model(self, chat):
        chat.say("start the receipt-wars game", "Ada 3,5,2 against Bo 4,4,4")
        assert chat.table.game.name == "receipt-wars"

    @pytest.mark.parametrize("game", BUILT_IN)
    @pytest.mark.parametrize("line", ["Hi", "calculate age bank", "roll for age exchange", "status"])
    def test_small_talk_starts_no_game(self, api, game, line):
        chat = Chat(api, game)
        assert "No game is running yet" in chat.say(line)
        assert "No game is running yet" in chat.say(line)
        assert chat.games == 0

    @pytest.mark.parametrize(
        ("line", "why"),
        [("Ada 3, Bo 12", "6"), ("Ada and Bo", "I need an age"), ("Ada 30", "2 to 12"), ("go", "Say who is playing.")],
    )
    def test_a_bad_set_up_is_explained_and_may_be_mended(self, chat, line, why):
        refusal = chat.say("start the age-shift game", line)
        assert why in refusal and "--" not in refusal and chat.games == 0
        assert "78 years" in chat.say(SET_UP)

    def test_a_set_up_opens_no_file_of_the_server(self, api, tmp_path):
        (tmp_path / "party").write_text('[[people]]\nname = "Hiro"\n')
        assert "cannot be opened from here" in Chat(api, "expedition").say("mission=party")


@on_sqlite
class TestAtTheTable:
    def test_the_five_phrases_work(self, chat):
        assert "A12" in chat.say("age-shift rules")
        chat.say("play age-shift game", f"{SET_UP}, seed 1")
        game = chat.token.game_id
        for phrase in ("start the age-shift game", "play age-shift game", "start the age-shift game with Al 9, Bo 9"):
            assert "already running" in chat.say(phrase)
        assert "A12" in chat.say("age-shift rules")
        assert "30 + 25 + 41 = 96" in chat.say("calculate age bank")
        assert "Nothing has changed" in chat.say("roll for age exchange")
        chat.say("2", "Ada 7, Mira 2, Bram 2")
        assert facts_in(chat.say("roll for age exchange"))[0].startswith("Exchange rolls")
        assert (chat.token.game_id, chat.games) == (game, 1)

    def test_a_reply_is_the_facts_then_the_story_then_what_to_type(self, chat):
        heading, facts, story, standings, prompt = chat.say(SET_UP, "2").split("\n\n")
        assert heading == f"**Age-Shift** · `{chat.token}`"
        assert facts.startswith("- Ada declares 2 years")
        assert story.startswith("> ") and "78" in standings and "`roll`" in prompt

    def test_an_illegal_move_is_an_ordinary_reply_that_explains(self, chat):
        before = chat.say(SET_UP)
        assert "Nothing has changed" in chat.say("7")
        assert str(chat.token) in before

    def test_what_a_player_wrote_stays_text(self, chat):
        chat.say("_Ada_ 30, Bo 12")
        replies = [chat.last, chat.say("2 <img src=x> [a](http://b.c) **d**"), Chat(chat.api).say("<b>Al</b> 9, Bo 9")]
        html = MarkdownIt().render("\n\n".join(replies))
        assert "_Ada_" in html and not re.search(r"<img|<b>|<em>Ada|b\.c\"|<strong>d", html)

    def test_the_line_that_ends_a_campaign_is_never_taken_for_a_rematch(self, api):
        chat = Chat(api, "expedition")
        chat.say("the campaign")
        assert any("The game is over" in chat.say("same again") for _ in range(24))
        assert len(api.service.store.games()) == 1

    def test_a_map_is_a_table(self, api):
        reply = Chat(api, "expedition").say("start the expedition game", "go", "map")
        html = MarkdownIt().enable("table").render(reply)
        assert html.count("<td>") == 25 and "<td>C3 BASE" in html

    def test_after_quit_another_game_may_begin_and_resume_returns(self, chat):
        chat.say(SET_UP, "2")
        first = chat.token
        assert "saved" in chat.say("quit")
        chat.say("resume")
        assert chat.token == first
        chat.say("quit", "start the receipt-wars game", "Ada 3,5,2, Bo 4,4,4")
        assert chat.table.game.name == "receipt-wars"
        chat.say(f"resume {first.game_id}")
        assert chat.token == first

    def test_a_finished_game_makes_way_for_the_next(self, api):
        chat = Chat(api, "expedition")
        assert "The game is over" in chat.say("the sample mission")
        assert "78 years" in chat.say("start the age-shift game", SET_UP)

    def test_a_game_moves_on_to_the_browser_and_back(self, api, chat):
        game = chat.say(SET_UP) and chat.token.game_id
        assert f"/#/game/{game}" in chat.last and f"fairtale resume {game}" in chat.last
        Screen(api, api.post(f"/api/games/{game}/resume")).play("3")
        assert "gone on somewhere else" in chat.say("2")
        assert (chat.state["declared"]["Ada"], chat.turns) == (3, 2)
        assert "Ada rolls 9 for 3 years" in chat.say("Ada 9, Mira 2, Bram 2")

    def test_a_game_begun_elsewhere_comes_to_the_chat_with_its_guests_seats_kept(self, api, chat):
        host = api.create()
        api.join(host.code, "Bo")
        assert "Ada declares" in chat.say(f"resume {host.id}", "Ada 2")
        assert "Somebody else plays for Bo" in chat.say("Bo 2")

    def test_on_a_hosted_server_only_a_token_opens_a_game(self, serve):
        api = serve(**HOSTED)
        owner, stranger = Chat(api, key=KEY), Chat(api, key=KEY)
        assert "https://games.example/#join=" in owner.say(SET_UP)
        assert "only by the token" in stranger.say(f"resume {owner.token.game_id}")
        assert "78" in stranger.say(f"resume {owner.token}")

    def test_content_may_come_as_parts(self, chat):
        parts = [{"type": "text", "text": "start the age-shift game"}, {"type": "text", "text": SET_UP}]
        assert "78 years" in chat.complete([user(parts)])


def test_a_terminals_columns_become_a_table_or_a_list():
    table, items = markdown.message("        held  food  taste\nhazel     13     3  sa|ty\n  undo    take it back")
    assert table.splitlines()[::2] == ["| &nbsp; | held | food | taste |", r"| hazel | 13 | 3 | sa\|ty |"]
    assert items == "- **undo** take it back"


def test_no_line_begins_with_a_name_and_a_colon():
    text = "Ada: 2 years\nOld Tom: 3\n  Ada: 4\nAda:  12   needs 6"
    blocks = [*markdown.message(text), *markdown.facts([Fact("Ada: 2")]), markdown.prompt("Ada: type 2")]
    assert len(blocks) == 6
    assert not re.search(r"(?m)^(Ada|Old Tom):", "\n\n".join(blocks))
