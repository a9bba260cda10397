"""What the model is told is true, and enough to tell the turn well."""

import re
from itertools import islice

import pytest

from gm.core.luck import QuickLuck
from gm.core.settings import load_settings
from gm.narration.choice import choose_narrator
from gm.narration.model.brief import CEILING, tale_brief
from gm.narration.model.client import estimate_tokens
from tests.expedition.support import TO_A_POOL_OF_D6_AND_D2, mission
from tests.narration.model_server import says
from tests.narration.support import ROLLS, asked, narrator_for, table_with, told
from tests.support import age_shift, new_table, play_to_the_end


def brief_for(table, line):
    return tale_brief(table.play(line).cue, load_settings())[-1]["content"]


def silent(table):
    """Leaves each turn's cue on its reply."""
    table.narrator = choose_narrator(load_settings(narrator="off"))
    return table


def what_comes_next(brief):
    return re.search(r"next: (.*)", brief)[1]


def test_the_brief_asks_for_a_paragraph_and_says_how_near_a_miss_was():
    cue = silent(age_shift("3")).play("Ada 8, Mira 9, Bram 4").cue
    system, user = (message["content"] for message in tale_brief(cue, load_settings()))
    assert "paragraph" in system
    assert re.search(r"Ada .*a single pip", user)


def test_the_brief_says_who_covered_for_whom():
    *lines, last = TO_A_POOL_OF_D6_AND_D2[:5]
    assert "Amicus covers for Hiro" in brief_for(silent(mission(*lines)), last)


def test_the_brief_says_whose_revenge_it_is():
    table = silent(age_shift("3", "Ada 10, Mira 7, Bram 4", "Ada 5, Mira 3, Bram 9", "3", "Ada 2, Mira 2, Bram 2"))
    table.play("Ada 12, Mira 2, Bram 3")
    assert re.search(r"Ada.* revenge .*Bram", brief_for(table, "Bram"))


def test_two_new_friends_are_not_briefed_as_quarrelling():
    *lines, last = TO_A_POOL_OF_D6_AND_D2[:7]
    brief = brief_for(silent(mission(*lines)), last)
    assert "become friends" in brief
    assert "quarrel" not in brief


def test_the_brief_says_what_is_rolled_next_and_for_whom():
    table = silent(age_shift())
    assert re.search("dice .* Ada, Mira and Bram", what_comes_next(brief_for(table, "3")))
    assert "exchange" in what_comes_next(brief_for(table, ROLLS))
    duel = silent(new_table("receipt-wars", ["Ada:6,4,5"], ["Cy:4,7,5:steady"]))
    assert re.search("coins .* Ada and Cy", what_comes_next(brief_for(duel, "speed")))


def test_the_brief_does_not_wait_for_somebody_who_has_answered():
    coming = what_comes_next(brief_for(silent(age_shift(players=["Ada:30", "Bo:12"])), "Ada 2"))
    assert ("Ada" in coming, "Bo" in coming) == (False, True)


@pytest.mark.parametrize("style", ["tale", "colour"])
@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("age-shift", {"players": ["Ada:12"], "npcs": ["Mira:11", "Bram:10"]}),
        ("receipt-wars", {"players": ["Ada:3,4,3"], "npcs": ["Mira:4,3,3", "Bram:3,3,4"]}),
        ("expedition", {"mission": "sample"}),
        ("expedition", {}),
    ],
    ids=["age-shift", "receipt-wars", "mission", "campaign"],
)
def test_every_turn_of_a_game_is_briefed_with_no_example_and_no_gap(server, game, seats, style):
    table = new_table(game, **seats, narrator=narrator_for(server, says('"Dear me."'), style=style))
    replies = [table.narrated(table.opening()), *islice(play_to_the_end(table, QuickLuck(1)), 25)]
    assert [reply.notices for reply in replies if reply.notices] == []
    assert server.requests
    for request in server.requests:
        system, user, *mending = request["messages"]
        assert (system["role"], user["role"], len(mending) in (0, 2)) == ("system", "user", True)
        assert not re.search(r"\b(?:Tom|Una|None)\b|[{}]|\bis (?:is|has)\b", f"{system['content']} {user['content']}")


def test_a_remark_is_asked_for_in_sound_english(server):
    told(table_with(server, says('"Dear me."')), "Mira, you look worried")
    assert "What does Mira say to Ada in reply?" in asked(server.requests[0])


def test_the_brief_has_a_fixed_start_and_does_not_grow(server):
    table = age_shift(players=["Ada:300"], narrator=narrator_for(server, says("Hush.")))
    list(islice(play_to_the_end(table, QuickLuck(1)), 60))
    briefs = ["".join(message["content"] for message in request["messages"][:2]) for request in server.requests]
    assert len({brief[: brief.index("> Bram:")] for brief in briefs}) == 1
    assert max(estimate_tokens(request["messages"]) for request in server.requests) < CEILING / 2
