"""What the campaign shows a newcomer: a map that fits, warnings, and refusals that point the right way."""

import re

import pytest

from gm.games.expedition.campaign.events import Happened, TurnPlayed
from tests.expedition.support import campaign, mission
from tests.support import new_table


@pytest.fixture(scope="module")
def under_way():
    return campaign("run 5 turns")


@pytest.mark.parametrize("columns", [36, 50, 70, 71, 100])
def test_the_map_is_drawn_within_the_screen(under_way, columns):
    under_way.columns = columns
    drawing = under_way.say("map").message.partition("┘")[0]
    assert max(map(len, drawing.splitlines())) <= columns
    assert len(set(re.findall("[A-E][1-5]", drawing))) == 25


@pytest.mark.parametrize("columns", [0, 35])
@pytest.mark.parametrize("question", ["map", "stores"])
def test_where_no_drawing_fits_the_answer_is_sentences(under_way, question, columns):
    under_way.columns = columns
    lines = under_way.say(question).message.splitlines()
    assert len(lines) > 2
    assert all(line.isascii() and line.endswith(".") for line in lines)


def test_the_legend_explains_only_what_is_on_the_map():
    drawing, _, legend = campaign().say("map").message.partition("┘\n")
    assert [entry.split()[0] for entry in re.split(r"\n|   ", legend)] == ["░", "▲", "d4", "?"]
    assert not set("!*~★") & set(drawing)


@pytest.mark.parametrize("page", ["help", "more help", "map"])
def test_a_page_fits_a_screen_of_80_by_24_with_the_prompt_beneath(page):
    table = campaign(seed=3)
    table.columns = 77
    while not table.look().over:
        lines = table.say(page).message.splitlines()
        assert len(lines) <= 20
        assert max(map(len, lines)) <= table.columns
        table.say("follow advice, go")


def test_the_prompt_points_to_fresh_ground_before_the_food_is_gone():
    table = campaign("run 2 turns", seed=11)
    reply = table.look()
    assert reply.state["food"] > 2 * reply.state["supper"]
    assert "Food is falling" in reply.awaiting.prompt
    assert table.say(reply.awaiting.prompt.split('"')[1]).changed


def test_a_lost_campaign_says_so_and_says_what_to_try_next_time():
    table = campaign("everyone rest")
    assert "runs out in about 3 turns" in table.say("will we starve?").message
    while not (reply := table.say("run 24 turns")).over:
        assert reply.accepted
    assert any(fact.text.startswith("Next time: send") for fact in reply.facts)
    assert "was lost" in table.say("did we win?").message


def test_the_prompt_warns_until_somebody_explores():
    table = campaign()
    prompt = table.say("everyone forage").awaiting.prompt
    assert "Nobody is exploring" in prompt
    assert "Nobody" not in table.say(prompt.split('"')[1]).awaiting.prompt


@pytest.mark.parametrize(
    ("line", "pointer"),
    [
        ("hire a doctor", "invest in healing"),
        ("build a castle", "cooking, healing or scouting"),
        ("otters explore north", 'C2"?'),
        ("otters explore the cave", "from A1"),
        ("otters explore 3", "from A1"),
        ("otters dance", "forage, explore or rest"),
        ("wombats forage", "There are the Otters"),
        ("1", "A number is not an order"),
        ("otters forage for 3 turns", "and run 3 turns"),
    ],
)
def test_a_refusal_points_to_the_part_that_is_wrong(under_way, line, pointer):
    reply = under_way.say(line)
    assert not reply.accepted
    assert pointer in reply.message


@pytest.mark.parametrize("seed", range(3))
def test_a_campaign_tells_no_anecdote_twice(seed):
    table = new_table("expedition", dice="auto", seed=seed)
    while table.history.head.request:
        table.say("follow advice")
        table.say("go")
    path = list(table.history.path(table.history.head))
    turns = [event for each in path for event in each.scene.events if isinstance(event, TurnPlayed)]
    happened = [news.incident.key for turn in turns for news in turn.news if isinstance(news, Happened)]
    told = [beat.key for each in path for beat in each.chronicle.beats if beat.key.startswith("event_")]
    assert len(happened) > len(set(happened))
    assert 0 < len(told) == len(set(told))


def test_help_offers_a_hint_only_in_the_campaign_and_never_a_review(under_way):
    in_campaign, in_mission = under_way.say("help").message, mission().say("help").message
    assert "\n  hint " in in_campaign
    assert "\n  hint " not in in_mission
    assert "\n  review " not in in_campaign + in_mission


def test_help_in_a_single_mission_offers_no_command_of_the_campaign(under_way):
    commands = {"forage", "explore", "rest", "invest", "go", "run", "swap", "bench", "rename", "map", "advice", "log"}
    pages = (under_way.say("help").message + under_way.say("more help").message, mission().say("help").message)
    in_campaign, in_mission = (set(re.findall("[a-z]+", page)) for page in pages)
    assert commands <= in_campaign
    assert not commands & in_mission
