"""E3 to E9 as pure functions: a mission and one roll give a new mission and what happened."""

from collections.abc import Sequence

from gm.core.errors import Illegal, SetupError
from gm.core.luck import Luck
from gm.core.request import Need, Request, Tally
from gm.core.text import count
from gm.games.expedition import household_dice, rules
from gm.games.expedition.dice import Pool, joined, spell_pool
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
from gm.games.expedition.mission.state import Contest, Finds, Mission, Party, PoolRoll, Stage
from gm.games.expedition.people import Bonds, pair, rungs_of
from gm.games.expedition.setup import Setup

Step = tuple[Mission, list[MissionEvent]]


def start(setup: Setup) -> Step:
    """A single mission is a foraging trip that may turn up any of the world's plants."""
    if not 1 <= len(setup.people) <= rules.MAX_TEAM:
        raise SetupError(f"A team has 1 to {rules.MAX_TEAM} members, not {len(setup.people)} (E13).")
    people = {person.name: person for person in setup.people}
    return set_out(Party(people, "foraging", setup.difficulty, setup.plants), rungs_of(setup.bonds))


def set_out(party: Party, bonds: Bonds) -> Step:
    return _after([SetOut(party)], _take_turn(Mission(party, bonds), next(iter(party.people))))


def request(mission: Mission, turn: int = 1, need: Need = Need.ROLL) -> Request | None:
    """A roll's place is its member, stage, roller and side, so neither undo nor a change of team rolls it afresh."""
    if contest := mission.contest:
        acting, who = mission.faces is None, (contest.who,)
        step = f"{contest.member}/{contest.stage}/{'for' if acting else 'against'}/{contest.who}"
        return Request(
            "pool", need, turn, who, who if acting else (), mission.dice, step, Tally.FACES, mission.party.people
        )
    return Request("finds", Need.DRAW, turn, (next(iter(mission.party.people)),), ()) if mission.finds_due else None


def apply(mission: Mission, move: object) -> Step:
    if isinstance(move, PoolRoll) and mission.contest:
        return _roll(mission, mission.contest, move)
    if isinstance(move, Finds) and mission.finds_due:
        return _gather(mission, move)
    raise Illegal("The mission is over." if mission.over else "That is not what comes next (E3).")


def roll(mission: Mission, who: str, luck: Luck) -> PoolRoll | Finds:
    if mission.contest:
        return PoolRoll(who, luck.roll(mission.dice))
    draws = range(mission.successes * rules.FINDS_PER_SUCCESS)
    return Finds(who, tuple((luck.pick(mission.party.plants).name, luck.below(rules.MAX_QUANTITY) + 1) for _ in draws))


def _roll(mission: Mission, contest: Contest, move: PoolRoll) -> Step:
    """E2: the acting side rolls first, and then its opposition."""
    if move.who != contest.who:
        raise Illegal(f"I am not waiting for {move.who} just now.")
    _check_faces(move.faces, mission.dice)
    if mission.faces is not None:
        return _resolve(mission, Rolled(contest, mission.faces, move.faces))
    return _await_opposition(mission, contest, move.faces)


def _begin(mission: Mission, contest: Contest) -> Step:
    """E1: an empty pool needs no roll."""
    if contest.pool:
        return mission.awaiting(contest), []
    return _await_opposition(mission, contest, ())


def _await_opposition(mission: Mission, contest: Contest, faces: tuple[int, ...]) -> Step:
    if contest.against:
        return mission.awaiting(contest, faces), []
    return _resolve(mission, Rolled(contest, faces, ()))


def _resolve(mission: Mission, rolled: Rolled) -> Step:
    if rolled.contest.stage is Stage.TEAMWORK:
        return _work_together(mission, rolled)
    if rolled.contest.stage is Stage.BOND:
        return _deepen_bond(mission, rolled)
    return _count_successes(mission, rolled)


def _take_turn(mission: Mission, member: str) -> Step:
    """E3: each member in turn contests their skill against the difficulty."""
    return _begin(mission, _skill_contest(mission.party, Stage.OWN, member, member))


def _count_successes(mission: Mission, rolled: Rolled) -> Step:
    """E3, E5, E6: an assist scores like any attempt. Only a member's own failure brings help."""
    contest, added = rolled.contest, rules.SUCCESSES[rolled.outcome]
    if added:
        mission = mission._replace(successes=mission.successes + added)
    if contest.stage is Stage.OWN and not added:
        following = _step_in(mission, contest.member)
    elif contest.stage is Stage.ASSIST and added:
        following = _test_bond(mission, contest.who, contest.member)
    else:
        following = _next_member(mission, contest.member)
    return _after([Tried(rolled, added, mission.successes)], following)


def _step_in(mission: Mission, member: str) -> Step:
    """E4: the first ally who is not exhausted tries, and is exhausted by trying."""
    people = mission.party.people
    ally = next((name for name in people if name != member and name not in mission.exhausted), None)
    if ally is None:
        return _after([NobodyLeft(member)], _next_member(mission, member))
    pool = joined(people[ally].friendliness, people[member].friendliness, mission.bond(ally, member))
    tired = mission._replace(exhausted=(*mission.exhausted, ally))
    teamwork = Contest(Stage.TEAMWORK, ally, member, pool, rules.TEAMWORK_AGAINST)
    return _after([SteppedIn(ally, member)], _begin(tired, teamwork))


def _work_together(mission: Mission, rolled: Rolled) -> Step:
    """E4, E5: a tie passes, and the first ally to pass contests their own skill."""
    ally, member = rolled.contest.who, rolled.contest.member
    if rolled.margin < 0:
        return _after([TeamworkRolled(rolled, passed=False)], _step_in(mission, member))
    assist = _skill_contest(mission.party, Stage.ASSIST, ally, member)
    return _after([TeamworkRolled(rolled, passed=True)], _begin(mission, assist))


def _test_bond(mission: Mission, ally: str, member: str) -> Step:
    """E7, E8: the bond opposes its own test twice over, and the top rung has no test."""
    bond = mission.bond(ally, member)
    if bond == rules.RUNGS[-1]:
        return _next_member(mission, member)
    against = joined(bond, bond, rules.BOND_TEST_AGAINST)
    return _begin(mission, Contest(Stage.BOND, ally, member, rules.BOND_TEST, against))


def _deepen_bond(mission: Mission, rolled: Rolled) -> Step:
    """E7, E8: only an outright win climbs a rung, which counts at once."""
    friends = pair(rolled.contest.who, rolled.contest.member)
    rung = mission.bonds.get(friends, 0)
    if deepened := rolled.margin > 0:
        rung += 1
        mission = mission._replace(bonds={**mission.bonds, friends: rung})
    return _after([BondTested(rolled, deepened, rung)], _next_member(mission, rolled.contest.member))


def _next_member(mission: Mission, member: str) -> Step:
    members = list(mission.party.people)
    if member != members[-1]:
        return _take_turn(mission, members[members.index(member) + 1])
    return mission._replace(contest=None, faces=None), [Returned(mission.successes)]


def _gather(mission: Mission, move: Finds) -> Step:
    """E9: two finds for each success."""
    plants = {plant.name: plant for plant in mission.party.plants}
    if len(move.finds) != mission.successes * rules.FINDS_PER_SUCCESS:
        raise Illegal(f"A team draws {rules.FINDS_PER_SUCCESS} finds for each success (E9).")
    quantities: dict[str, list[int]] = {}
    for name, quantity in move.finds:
        if name not in plants or not 1 <= quantity <= rules.MAX_QUANTITY:
            raise Illegal(f"A find is a plant that grows here, in a quantity of 1 to {rules.MAX_QUANTITY} (E9).")
        quantities.setdefault(name, []).append(quantity)
    return mission._replace(finds=move.finds), [Found(plants[name], tuple(each)) for name, each in quantities.items()]


def _skill_contest(party: Party, stage: Stage, who: str, member: str) -> Contest:
    return Contest(stage, who, member, party.people[who].skill(party.skill), party.difficulty)


def _after(events: Sequence[MissionEvent], step: Step) -> Step:
    """`step`, with the events that led to it put first."""
    mission, later = step
    return mission, [*events, *later]


def _check_faces(faces: tuple[int, ...], dice: Pool) -> None:
    if len(faces) != len(dice):
        raise Illegal(f"The pool is {spell_pool(dice)}, so I need {count(len(dice), 'face')}, not {len(faces)}.")
    for face, sides in zip(faces, dice, strict=True):
        if not 1 <= face <= sides:
            order = f" Give the faces in the order {spell_pool(dice)}." if len(set(dice)) > 1 else ""
            is_ordinary = len(dice) == 1 and sides < face <= household_dice.ORDINARY
            recipe = f" Is yours an ordinary die? {household_dice.recipe(sides)}" if is_ordinary else ""
            raise Illegal(f"A d{sides} shows 1 to {sides}, not {face}.{order}{recipe}")
