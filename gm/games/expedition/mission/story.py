"""Notices what is worth telling in a scene of a mission."""

from collections.abc import Iterator, Sequence

from gm.core.scene import Beat, Character, Scene
from gm.core.text import listing
from gm.games.expedition.dice import Outcome, score
from gm.games.expedition.mission.events import (
    BondTested,
    Found,
    MissionEvent,
    Returned,
    SetOut,
    SteppedIn,
    TeamworkRolled,
    Tried,
)
from gm.games.expedition.mission.state import Mission, Stage
from gm.games.expedition.plants import Plant

_ATTEMPTS = {
    Outcome.CRITICAL_SUCCESS: "triumph",
    Outcome.WIN: "success",
    Outcome.TIE: "scrape",
    Outcome.LOSS: "failure",
    Outcome.CRITICAL_FAILURE: "disaster",
}


def cast(mission: Mission) -> list[Character]:
    return [person.character for person in mission.party.people.values()]


def beats(scene: Scene[Mission, MissionEvent], memory: None) -> tuple[list[Beat], None]:
    told = mission_beats(scene.events)
    if found := [event for event in scene.events if isinstance(event, Found)]:
        best = max(found, key=lambda event: event.plant.nutrition).plant
        key = "find" if best.nutrition > 0 else "poor_find"
        told.append(Beat(key, slots=plant_slots(best), weight=6))
    return told, None


def mission_beats(events: Sequence[MissionEvent]) -> list[Beat]:
    """Stepping in is told only while it is news: once the teamwork is rolled, that is the better story."""
    return [
        beat for event in events if not isinstance(event, SteppedIn) or event is events[-1] for beat in _beats(event)
    ]


def plant_slots(plant: Plant) -> dict[str, str | int]:
    verdict = "poisonous" if plant.poisonous else "nourishing" if plant.nutrition else "hardly worth eating"
    return {"plant": plant.name, "taste": plant.taste, "verdict": verdict}


def bond_beat(event: BondTested) -> Beat:
    who, friend = event.roll.contest.who, {"friend": event.roll.contest.member}
    if not event.deepened:
        return Beat("bond_unchanged", who, friend, "not_bonded", weight=3)
    return Beat("new_bond" if event.rung == 1 else "deeper_bond", who, friend, "bonded", weight=8)


def _beats(event: MissionEvent) -> Iterator[Beat]:
    match event:
        case SetOut(party):
            yield Beat("set_out", slots={"everyone": listing(party.people)}, weight=7)
        case Tried(roll, added) if roll.contest.stage is Stage.OWN:
            deed = "succeeded" if added else "failed"
            scores = {"score": score(roll.faces), "against": score(roll.against)}
            yield Beat(_ATTEMPTS[roll.outcome], roll.contest.who, scores, deed, weight=4 + added)
        case Tried(roll, added):
            who, member = roll.contest.who, roll.contest.member
            key, deed = ("assist", "succeeded") if added else ("failed_assist", "failed")
            yield Beat(key, who, {"friend": member}, deed, weight=7 if added else 3)
            if added:
                yield Beat("thanks", member, {"rival": who}, spoken=True, weight=5)
        case SteppedIn(who, member):
            yield Beat("step_in", who, {"friend": member}, "stepped_in", weight=4)
        case TeamworkRolled(roll, passed):
            key = "teamwork" if passed else "muddle"
            yield Beat(key, roll.contest.who, {"friend": roll.contest.member}, key, weight=2)
        case BondTested():
            yield bond_beat(event)
        case Returned(successes):
            yield Beat("home" if successes else "home_empty", slots={"successes": successes}, deed="over", weight=9)
