"""What may truly be said of a scene of a mission."""

from collections.abc import Collection, Iterable, Sequence

from gm.core.claims import Truth
from gm.core.scene import Scene
from gm.games.expedition import rules
from gm.games.expedition.dice import Outcome, Pool, score
from gm.games.expedition.mission.events import (
    BondTested,
    Found,
    MissionEvent,
    NobodyLeft,
    Returned,
    Rolled,
    TeamworkRolled,
    Tried,
)
from gm.games.expedition.mission.state import Contest, Mission, Stage
from gm.games.expedition.people import Bonds
from gm.games.expedition.plants import Plant

_JOINT = (Stage.TEAMWORK, Stage.BOND)
_OUTCOMES = {
    Stage.OWN: "succeeded failed critical_success critical_failure",
    Stage.TEAMWORK: "teamwork muddle",
    Stage.ASSIST: "succeeded assisted failed critical_success critical_failure",
    Stage.BOND: "bonded not_bonded bond_test_lost",
}


def truth(scene: Scene[Mission, MissionEvent]) -> Truth:
    mission = scene.after
    known = Truth(things=[plant.name for plant in mission.party.plants])
    note_mission(known, mission, scene.events)
    note_bonds(known, mission.bonds, mission.party.people)
    known.count("earlier_successes", scene.before.successes)
    note_plants(known, mission.party.plants, dict(mission.finds))
    if contests := [e.roll.contest for e in scene.events if isinstance(e, Tried | TeamworkRolled | BondTested)]:
        _parts_played(known, mission, contests)
    known.did("anything")
    return known


def _parts_played(known: Truth, mission: Mission, contests: Sequence[Contest]) -> None:
    """Credit usually goes astray to somebody who stood by, or who is only about to roll."""
    for stage, who, member, _, _ in contests:
        known.did("rolled_now", who)
        for name in (who, member) if stage in _JOINT else (who,):
            known.at_stake(_OUTCOMES[stage], name)
    for name in mission.party.people:
        if not any(name in (contest.who, contest.member) for contest in contests):
            known.did("idle", name)
            known.did("onlooker" * (not mission.contest or name not in mission.contest[1:3]), name)
    if mission.contest and mission.contest.stage is Stage.TEAMWORK:
        known.at_stake("stepped_in", mission.contest.who)


def note_mission(known: Truth, mission: Mission, events: Iterable[MissionEvent]) -> None:
    """Adds what just happened on a mission, and how it now stands."""
    added = [_event(known, event) for event in events]
    known.did("scored" if any(added) else "unscored")
    known.count("successes_added", {*added, sum(added)} - {0} or {0})
    known.count("successes", mission.successes)
    known.count("die", mission.party.difficulty)
    for name, person in mission.party.people.items():
        known.did("exhausted" if name in mission.exhausted else "fresh", name)
        known.count("die", person.skill(mission.party.skill) + person.friendliness)
    if len(mission.exhausted) >= len(mission.party.people) - 1:
        known.did("nobody_left")
    if contest := mission.contest:
        _under_way(known, contest)
        known.did("awaited", contest.who)
        if mission.faces is not None:
            _faces(known, contest, mission.faces)


def note_bonds(known: Truth, bonds: Bonds, people: Iterable[str]) -> None:
    for (one, other), rung in bonds.items():
        mutual(known, "has_bond", one, other)
        known.count("bond_die", rules.RUNGS[rung] if ("bonded", None, None) not in known.deeds else ())
    for name in people:
        if ("bonded", name, None) not in known.deeds:
            known.deeds.add(("not_bonded", name, None))
    if ("bonded", None, None) not in known.deeds:
        known.did("not_bonded")


def note_plants(known: Truth, plants: Iterable[Plant], seen: Collection[str]) -> None:
    for plant in plants:
        known.did(f"plant tastes_{plant.taste} {'poisonous' if plant.poisonous else 'wholesome'}", plant.name)
        known.count("worth", (abs(plant.nutrition), abs(plant.cooked)), plant.name)
        if plant.name not in seen:
            known.did("unknown", plant.name)


def mutual(known: Truth, deeds: str, one: str, other: str) -> None:
    known.did(deeds, one, other)
    known.did(deeds, other, one)


def _event(known: Truth, event: MissionEvent) -> int:
    """Returns the successes that it added."""
    match event:
        case Tried():
            _tried(known, event)
            return event.added
        case TeamworkRolled(roll, passed):
            _rolled(known, roll)
            mutual(known, "teamwork teamwork_now" if passed else "muddle", roll.contest.who, roll.contest.member)
        case BondTested(roll, deepened, rung):
            _rolled(known, roll)
            mutual(known, "bonded" if deepened else "not_bonded bond_test_lost", roll.contest.who, roll.contest.member)
            known.count("bond_die", rules.RUNGS[rung])
            known.count("earlier_bond_die", rules.RUNGS[rung - deepened])
            known.count("rungs_climbed", int(deepened))
        case NobodyLeft():
            known.did("nobody_left")
        case Returned(successes):
            known.did("back_home")
            known.count("finds", successes * rules.FINDS_PER_SUCCESS)
        case Found(plant, quantities):
            known.did("succeeded found_poison" if plant.poisonous else "succeeded found_wholesome")
            known.count("quantity", (*quantities, sum(quantities)), plant.name)
    return 0


def _tried(known: Truth, event: Tried) -> None:
    roll, added, _ = event
    stage, who, member, _, _ = roll.contest
    _rolled(known, roll)
    known.did("succeeded" if added else "failed", who)
    if roll.outcome in (Outcome.CRITICAL_SUCCESS, Outcome.CRITICAL_FAILURE):
        known.did(roll.outcome, who)
    if stage is Stage.ASSIST and added:
        _assisted(known, who, member)
    elif stage is Stage.ASSIST:
        known.did("nobody_left")
        known.did("failed", member)


def _rolled(known: Truth, roll: Rolled) -> None:
    _under_way(known, roll.contest)
    _faces(known, roll.contest, roll.faces)
    known.count("opposing_roll", (score(roll.against), *roll.against))
    _by_die(known, roll.contest.against, roll.against)
    known.did("acted tied" if roll.outcome is Outcome.TIE else "acted", roll.contest.who)


def _faces(known: Truth, contest: Contest, faces: tuple[int, ...]) -> None:
    known.count("acting_roll", (score(faces), *faces))
    _by_die(known, contest.pool, faces)
    for name in (contest.who, contest.member) if contest.stage in _JOINT else (contest.who,):
        known.count("roll", (score(faces), *faces), name)


def _by_die(known: Truth, pool: Pool, faces: tuple[int, ...]) -> None:
    for sides, face in zip(pool, faces, strict=True):
        known.count(f"face_of_the_d{sides}", face)


def _under_way(known: Truth, contest: Contest) -> None:
    """Each stage vouches for those that led to it, which a narrator may well recall."""
    stage, ally, member, pool, against = contest
    known.count("die", pool + against)
    if stage is not Stage.OWN:
        known.did("had_failed", member)
        known.did("stepped_in", ally, member)
    if stage is Stage.TEAMWORK:
        known.did("failed", member)
    if stage in (Stage.ASSIST, Stage.BOND):
        mutual(known, "teamwork", ally, member)
    if stage is Stage.BOND:
        _assisted(known, ally, member)
        mutual(known, "bond_tested", ally, member)


def _assisted(known: Truth, ally: str, member: str) -> None:
    known.did("succeeded assisted", ally, member)
    known.did("covered", member)
