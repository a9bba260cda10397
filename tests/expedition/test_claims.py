"""The validators know successes, who helped whom, bonds, finds and zones."""

from functools import cache

import pytest

from gm.games.expedition.campaign.events import Explored
from gm.narration.validators import reasons_to_refuse
from tests.expedition.support import base_of, campaign, mission

ASSISTED = ("1", "3", "5", "2", "1")
BONDED = (*ASSISTED, "7", "2")


def refused(table, text):
    return bool(reasons_to_refuse(table.game, table.history.head.scene, text))


@pytest.mark.parametrize(
    ("lines", "true", "false"),
    [
        (("3", "2"), "Hiro finds something good.", "Hiro comes back empty-handed."),
        (("3", "2"), "The team has its first success.", "The team has two successes."),
        (("3", "2"), "Hiro rolls a three against a two.", "Hiro rolls a two."),
        (("3", "2"), "It is Amicus's turn.", "The mission is over."),
        (("3", "2"), "Wren watches from a log.", "Wren digs in the right place."),
        (("3", "2"), "Hiro succeeds.", "Hiro succeeds, and may roll an extra d4."),
        (("1", "3"), "Amicus steps in for Hiro.", "Pip steps in for Hiro."),
        (ASSISTED[:4], "Amicus and Hiro fall into step.", "Amicus and Hiro cannot work together."),
        (ASSISTED, "Amicus covers for Hiro.", "Hiro covers for Amicus."),
        (BONDED, "Hiro and Amicus become friends.", "Hiro and Pip become friends."),
        (BONDED, "Their new bond is a d2.", "Their new bond is a d8."),
        ((*ASSISTED, "2", "2"), "Hiro and Amicus are no closer.", "The bond between Hiro and Amicus deepens."),
    ],
)
def test_a_mission_is_told_as_it_happened(lines, true, false):
    table = mission(*lines)
    assert (refused(table, true), refused(table, false)) == (False, True)


def test_only_a_plant_that_was_found_may_be_named():
    table = mission("4", "1", "1", "1", "1")
    state = table.history.head.state
    lost = next(plant.name for plant in state.party.plants if plant.name not in dict(state.finds))
    assert not refused(table, f"The team finds {state.finds[0][0]}.")
    assert refused(table, f"The team finds {lost}.")


@cache
def after_exploring():
    table, found = campaign(), []
    while not found:
        table.say("go")
        found = [news for news in table.history.head.state.last_turn.news if isinstance(news, Explored)]
    return table, found[0]


@pytest.mark.parametrize(
    ("text", "true"),
    [
        ("The {team} have explored {zone}.", True),
        ("The Otters forage in C3.", True),
        ("Morale stands at {morale}.", True),
        ("The Otters have explored {zone}.", False),
        ("The {team} have explored {beacon}.", False),
        ("The {team} light the beacon in {beacon}.", False),
        ("The Otters forage in {zone}.", False),
        ("Morale stands at eleven.", False),
        ("The base goes hungry.", False),
        ("Skipper is poisoned.", False),
        ("A ship appears, and the expedition is over.", False),
    ],
)
def test_a_turn_is_told_as_it_happened(text, true):
    table, (team, zone) = after_exploring()
    base = base_of(table)
    assert refused(table, text.format(team=team, zone=zone.name, beacon=base.unlit[0], morale=base.morale)) != true
