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
from gm.games.expedition.mission.state import Contest, Mission, Party, Stage
from gm.games.expedition.people import Pair, Person, Skill, pair

NO_BONDS = "Nobody has a bond yet. One may form when an ally's assist succeeds (E7)."


def view(mission: Mission) -> dict[str, Any]:
    people, contest = mission.party.people, mission.contest
    return {
        "successes": mission.successes,
        "exhausted": [name for name in people if name in mission.exhausted],
        "bonds": [{"between": list(friends), "pool": list(pool)} for friends, pool in _bonds(mission)],
        "team": [_view_person(person) for person in people.values()],
        "difficulty": list(mission.party.difficulty),
        "contest": contest and {"stage": contest.stage.value, "who": contest.who, "member": contest.member},
        "finds": [{"plant": plant, "quantity": quantity} for plant, quantity in mission.finds],
        "plants": [asdict(plant) for plant in mission.party.plants if plant.name in dict(mission.finds)],
    }


def _view_person(person: Person) -> dict[str, Any]:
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


def _bonds(mission: Mission) -> list[tuple[Pair, Pool]]:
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
        tired = ", exhausted" if name in mission.exhausted else ""
        lines.append(f"  {name}: {dice_of(person, party.skill)}{tired}")
    return "\n".join(lines + [f"  {line}" for line in friendships(mission)])


def friendships(mission: Mission) -> list[str]:
    return [f"{listing(friends)} share a {spell_pool(pool)} bond." for friends, pool in _bonds(mission)]


def introduction(person: Person, skill: Skill) -> str:
    return f"{person.name}, {person.age} ({person.about}): {dice_of(person, skill)}."


def name_of(contest: Contest, skill: Skill) -> str:
    names = {
        Stage.OWN: "{who}'s {skill}",
        Stage.TEAMWORK: "{who}'s teamwork with {member}",
        Stage.ASSIST: "{who}'s {skill} for {member}",
        Stage.BOND: "{who} and {member}'s bond test",
    }
    return names[contest.stage].format(who=contest.who, member=contest.member, skill=skill)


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
        yield Fact(introduction(person, party.skill), "E12", cells=(name, dice_of(person, party.skill), person.about))


def _facts(event: MissionEvent, skill: Skill) -> Iterator[Fact]:
    match event:
        case SetOut(party):
            yield Fact(f"The team sets out {skill}, against {spell_pool(party.difficulty, 'no dice')}.", "E3")
        case Tried():
            yield _attempt(event, skill)
        case SteppedIn(who, member):
            yield Fact(f"  {who} tries to step in for {member}, and is now exhausted.", "E4", look="quiet")
        case TeamworkRolled(roll, passed):
            yield Fact(f"  {_contest(roll, skill)}, {'passes' if passed else 'fails'}.", "E4")
        case BondTested(roll, deepened, rung):
            result = f"climbs to {spell_pool(rules.RUNGS[rung])}" if deepened else "does not change"
            yield Fact(f"  {_contest(roll, skill)}. The bond {result}.", "E7", look="good" if deepened else "plain")
        case NobodyLeft(member):
            yield Fact(f"  Nobody is left to step in for {member}.", "E4", look="quiet")
        case Returned(total):
            yield Fact(f"The mission is over, with {successes(total)}.", "E3", look="heading")
        case Found(plant, quantities):
            amount = f"{'+'.join(map(str, quantities))} {plant.name}"
            yield Fact(f"Found {amount}: {plant.in_plain_words}.", "E9", cells=(amount, plant.in_plain_words))


def _attempt(event: Tried, skill: Skill) -> Fact:
    roll, added, total = event
    indent, rule = ("  ", "E5") if roll.contest.stage is Stage.ASSIST else ("", "E3")
    tally = f" +{added}, making {total}." if added else ""
    text = f"{indent}{_contest(roll, skill)}, a {roll.outcome.replace('_', ' ')}.{tally}"
    return Fact(text, rule, look="good" if added else "bad")


def _contest(roll: Rolled, skill: Skill) -> str:
    own, theirs = _side(roll.contest.pool, roll.faces), _side(roll.contest.against, roll.against)
    return f"{name_of(roll.contest, skill)}: {own} against {theirs}"


def _side(pool: Pool, faces: tuple[int, ...]) -> str:
    each = ", ".join(f"d{sides}: {face}" for sides, face in zip(pool, faces, strict=True))
    return f"{score(faces)} ({each if len(pool) > 1 else spell_pool(pool, 'no dice')})"
