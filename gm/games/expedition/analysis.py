"""Expedition's odds in play, and what its simulations count."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from gm.core.game import Analysis
from gm.core.percent import percent
from gm.games.expedition import rules
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.contest_odds import contest_odds, listed, odds_after
from gm.games.expedition.dice import Outcome, Pool, score, spell_pool
from gm.games.expedition.mission.state import Mission, Stage

_SUCCEEDING = (Outcome.CRITICAL_SUCCESS, Outcome.WIN, Outcome.TIE)
_AIMS = {
    Stage.OWN: ("{who} succeeds", _SUCCEEDING),
    Stage.TEAMWORK: ("{who} gets to step in for {member}", _SUCCEEDING),
    Stage.ASSIST: ("{who}'s assist succeeds", _SUCCEEDING),
    Stage.BOND: ("The bond of {who} and {member} deepens", (Outcome.CRITICAL_SUCCESS, Outcome.WIN)),
}
_TEAMS_LISTED = 30


def _odds(state: Campaign | Mission) -> str | None:
    if isinstance(state, Mission):
        return _contest(state)
    if state.day:
        return _contest(state.day.trip.mission)
    lines = list(_outings(state.base))[:_TEAMS_LISTED]
    return "\n".join(["As the orders stand, and before any assists:", *lines]) if lines else None


def _contest(mission: Mission) -> str | None:
    if (contest := mission.contest) is None:
        return None
    if mission.faces is None:
        own, odds = spell_pool(contest.pool), contest_odds(contest.pool, contest.against)
    else:
        own, odds = f"a score of {score(mission.faces)}", odds_after(mission.faces, contest.against)
    aim, outcomes = _AIMS[contest.stage]
    chance = sum(odds[each] for each in outcomes)
    summary = f"{aim.format(who=contest.who, member=contest.member)} {percent(chance)} of the time ({chance})"
    return "\n".join([f"{summary}, with {own} against {spell_pool(contest.against)}:", *listed(odds)])


def _outings(base: Base) -> Iterator[str]:
    for outing in filter(None, map(base.outing, base.teams.values())):
        pools = [base.people[name].skill(outing.skill) for name in outing.members]
        chances = _own_successes(pools, (outing.die,))
        mean = sum(successes * chance for successes, chance in chances.items())
        yield (
            f"  {outing.team} ({outing.task} {outing.zone}, d{outing.die}): {float(mean):.2f} successes on average, "
            f"and none {percent(chances[0])} of the time"
        )


def _own_successes(pools: list[Pool], against: Pool) -> dict[int, Fraction]:
    """E3: the chance of each number of successes from the members' own rolls."""
    chances = {0: Fraction(1)}
    for pool in pools:
        earlier, chances = chances, defaultdict(Fraction)
        for outcome, chance in contest_odds(pool, against).items():
            for successes, so_far in earlier.items():
                chances[successes + rules.SUCCESSES[outcome]] += so_far * chance
    return chances


def _contenders(state: Campaign | Mission) -> dict[str, str]:
    return {} if isinstance(state, Mission) else {state.base.leader: "following the advice"}


def _tallies(state: Campaign | Mission) -> dict[str, int]:
    return {"successes": state.successes} if isinstance(state, Mission) else {"turns": state.base.turn}


ANALYSIS: Analysis[Campaign | Mission] = Analysis(odds=_odds, contenders=_contenders, tallies=_tallies)
