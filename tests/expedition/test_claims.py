"""The validators know successes, who helped whom, bonds, finds and zones."""

from dataclasses import replace
from functools import cache

import pytest

from gm.core.luck import QuickLuck
from gm.games.expedition.campaign.events import Explored
from gm.games.expedition.game import MISSION
from gm.narration.phrasebook import fill, load_phrasebook, wordings
from gm.narration.validators import reasons_to_refuse
from tests.expedition.support import base_of, campaign, mission
from tests.support import play_to_the_end

ASSISTED = ("1", "3", "5", "2", "1")
BONDED = (*ASSISTED, "7", "2")
OPPOSITES = [
    ("triumph", "disaster"),
    ("success", "failure"),
    ("teamwork", "muddle"),
    ("assist", "failed_assist"),
    ("new_bond", "bond_unchanged"),
]
SWAPPED = dict(OPPOSITES) | {bad: good for good, bad in OPPOSITES} | {"scrape": "failure"}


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
        (("3", "2"), "Hiro finds what he came for.", "Amicus spots a glint under the ferns."),
        (("3", "2"), "Hiro's three beats the bracken's two.", "Hiro beats the bracken's three."),
        (("3", "2"), "Three tops two.", "Two meets two."),
        (ASSISTED[:4], "The d8 shows a two.", "The d8 shows a five."),
        (ASSISTED, "Amicus succeeds where Hiro failed.", "Amicus darts in for Hiro, but he returns empty-handed."),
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


def corruptions(scene, beat):
    """The beat with one fact changed, and the slot that a sentence needs in order to state that fact."""
    deeds = MISSION.story.truth(scene).deeds
    for other in [name for name in scene.after.party.people if ("onlooker", name, None) in deeds][:1]:
        if beat.who and beat.key != "bond_unchanged":  # That is true of any pair.
            yield "{who}", replace(beat, who=other)
    if "successes" in beat.slots:
        yield "{successes", replace(beat, slots={"successes": beat.slots["successes"] + 1})
    if beat.key in SWAPPED:
        yield "{who}", replace(beat, key=SWAPPED[beat.key])


def test_a_storytellers_sentence_with_one_fact_corrupted_is_always_caught():
    book, passed, tried = load_phrasebook(MISSION), [], set()
    for seed in range(12):
        table = mission(seed=seed)
        list(play_to_the_end(table, QuickLuck(seed)))
        for position in table.history.positions:
            for beat in (beat for beat in position.chronicle.beats if beat.deed):
                for slot, corrupt in corruptions(position.scene, beat):
                    if (kind := (beat.key, corrupt.key, slot, position.request is None)) not in tried:
                        tried.add(kind)
                        lines = (each for line in book.lines(corrupt, None) for each in wordings(line) if slot in each)
                        texts = (fill(line, corrupt) for line in lines)
                        passed += [text for text in texts if not reasons_to_refuse(table.game, position.scene, text)]
    assert len(tried) > 20
    assert passed == []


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
