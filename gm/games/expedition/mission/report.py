"""A mission's fact lines and standings."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from itertools import combinations
from typing import Any

from gm.core.scene import Fact, Scene
from gm.core.text import count, listing
from gm.games.expedition import rules
from gm.games.expedition.dice import Pool, score, spell_pool
from gm.games.expedition.mission.events import (
    BondTested,
    Found,
    MissionEvent,
    NobodyLeft,
    Returned,
    Rolled,
    SetOut,
    SteppedIn,
    TeamworkRolled,
    Tried,
)
from gm.games.expedition.mission.state import Mission, Party, Stage
from gm.games.expedition.people import Pair, Person, Skill, pair


def view(mission: Mission) -> dict[str, Any]:
    people, contest = mission.party.people, mission.contest
    return {
        "successes": mission.successes,
        "exhausted": [name for name in people if name in mission.exhausted],
        "bonds": [{"between": list(friends), "pool": list(pool)} for friends, pool in bonds(mission)],
        "team": [view_person(person) for person in people.values()],
        "difficulty": list(mission.party.difficulty),
        "contest": contest and {"stage": contest.stage.value, "who": contest.who, "member": contest.member},
        "finds": [{"plant": plant, "quantity": quantity} for plant, quantity in mission.finds],
        "plants": [asdict(plant) for plant in mission.party.plants if plant.name in dict(mission.finds)],
    }


def view_person(person: Person) -> dict[str, Any]:
    return {
        "name": person.name,
        "title": person.title,
        "sex": person.sex,
        "age": person.age,
        "kind": person.kind,
        "traits": list(person.traits),
        "foraging": list(person.foraging),
        "exploring": list(person.exploring),
        "friendliness": list(person.friendliness),
    }


def bonds(mission: Mission) -> list[tuple[Pair, Pool]]:
    """In team order."""
    rungs = ((friends, mission.bonds.get(pair(*friends))) for friends in combinations(mission.party.people, 2))
    return [(friends, rules.RUNGS[rung]) for friends, rung in rungs if rung]


def glance(mission: Mission) -> str:
    stage = f"{mission.contest.member}'s turn" if mission.contest else "Mission over"
    tired = [f"exhausted: {', '.join(mission.exhausted)}"] if mission.exhausted and mission.contest else []
    return " · ".join([stage, successes(mission.successes), *tired])


def status(mission: Mission) -> str:
    party = mission.party
    lines = [f"The team has {successes(mission.successes)}, {party.skill} against {spell_pool(party.difficulty)}."]
    for name, person in party.people.items():
        lines.append(f"  {name}: {dice_of(person, party.skill)}{', exhausted' * (name in mission.exhausted)}")
    lines += [f"  {listing(friends)} share a {spell_pool(pool)} bond." for friends, pool in bonds(mission)]
    return "\n".join(lines)


def successes(number: int) -> str:
    return count(number, "success", "successes")


def dice_of(person: Person, *skills: Skill) -> str:
    pools = [*((skill, person.skill(skill)) for skill in skills), ("friendliness", person.friendliness)]
    return ", ".join(f"{name} {spell_pool(pool)}" for name, pool in pools if pool) or "no dice"


def facts(scene: Scene[Mission, MissionEvent]) -> list[Fact]:
    mission = scene.after
    told = log(scene.events, mission.party.skill)
    if any(isinstance(event, SetOut) for event in scene.events):
        told[:0] = _introductions(mission.party)
    return told + held_roll(mission)


def held_roll(mission: Mission) -> list[Fact]:
    if not (mission.contest and mission.faces):
        return []
    shown = _side(mission.contest.pool, mission.faces)
    return [Fact(f"{mission.contest.who} rolls {shown}.", "E1", "It waits for its opposition.", look="quiet")]


def log(events: Iterable[MissionEvent], skill: Skill) -> list[Fact]:
    return [fact for event in events for fact in _facts(event, skill)]


def _introductions(party: Party) -> Iterator[Fact]:
    for name, person in party.people.items():
        dice = dice_of(person, party.skill)
        yield Fact(f"{name}, {person.age} ({person.about}): {dice}.", "E12", cells=(name, dice, person.about))


def _facts(event: MissionEvent, skill: Skill) -> Iterator[Fact]:
    match event:
        case SetOut(party):
            yield Fact(f"The team sets out {skill}, against {spell_pool(party.difficulty, 'no dice')}.", "E3")
        case Tried():
            yield _attempt(event, skill)
        case SteppedIn(who, member):
            yield Fact(f"  {who} tries to step in for {member}, and is now exhausted.", "E4", look="quiet")
        case TeamworkRolled(roll, passed):
            what = f"{roll.contest.who}'s teamwork with {roll.contest.member}"
            yield Fact(f"  {what}: {_sides(roll)}, {'passes' if passed else 'fails'}.", "E4")
        case BondTested(roll, deepened, rung):
            result = f"climbs to {spell_pool(rules.RUNGS[rung])}" if deepened else "does not change"
            text = f"  {roll.contest.who} and {roll.contest.member}'s bond test: {_sides(roll)}. The bond {result}."
            yield Fact(text, "E7", look="good" if deepened else "plain")
        case NobodyLeft(member):
            yield Fact(f"  Nobody is left to step in for {member}.", "E4", look="quiet")
        case Returned(total):
            yield Fact(f"The mission is over, with {successes(total)}.", "E3", look="heading")
        case Found(plant, quantities):
            amount = f"{'+'.join(map(str, quantities))} {plant.name}"
            yield Fact(f"Found {amount}: {plant.about}.", "E9", cells=(amount, plant.about))


def _attempt(event: Tried, skill: Skill) -> Fact:
    roll, added, total = event
    stage, who, member, _, _ = roll.contest
    what = f"  {who}'s {skill} for {member}" if stage is Stage.ASSIST else f"{who}'s {skill}"
    tally = f" +{added}, making {total}." if added else ""
    text = f"{what}: {_sides(roll)}, a {roll.outcome.replace('_', ' ')}.{tally}"
    return Fact(text, "E5" if stage is Stage.ASSIST else "E3", look="good" if added else "bad")


def _sides(roll: Rolled) -> str:
    return f"{_side(roll.contest.pool, roll.faces)} against {_side(roll.contest.against, roll.against)}"


def _side(pool: Pool, faces: tuple[int, ...]) -> str:
    each = ", ".join(f"d{sides}: {face}" for sides, face in zip(pool, faces, strict=True))
    return f"{score(faces)} ({each if len(pool) > 1 else spell_pool(pool, 'no dice')})"
