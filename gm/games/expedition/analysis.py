"""Expedition's odds in play, and what its simulations count."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import prod

from gm.core.game import Analysis
from gm.core.percent import percent
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.contest_odds import Odds, contest_odds, listed, mean_successes, odds_after
from gm.games.expedition.dice import Outcome, score, spell_pool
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
    chance = _chance_of(outcomes, odds)
    summary = f"{aim.format(who=contest.who, member=contest.member)} {percent(chance)} of the time ({chance})"
    return "\n".join([f"{summary}, with {own} against {spell_pool(contest.against)}:", *listed(odds)])


def _outings(base: Base) -> Iterator[str]:
    for outing in base.outings:
        if outing.task == "explore":
            yield f"  {outing.team} (explore {outing.zone}): its die is hidden until it is explored (E18)"
            continue
        pools, against = [base.people[name].skill(outing.skill) for name in outing.members], (outing.die,)
        mean = sum(mean_successes(pool, against) for pool in pools)
        all_fail = prod(1 - _chance_of(_SUCCEEDING, contest_odds(pool, against)) for pool in pools)
        yield (
            f"  {outing.team} ({outing.task} {outing.zone}, d{outing.die}): {mean:.2f} successes on average, "
            f"and none {percent(all_fail)} of the time"
        )


def _chance_of(outcomes: Iterable[Outcome], odds: Odds) -> Fraction:
    return sum((odds[each] for each in outcomes), Fraction(0))


def _contenders(state: Campaign | Mission) -> dict[str, str]:
    return {} if isinstance(state, Mission) else {state.base.leader: "following the advice"}


def _tallies(state: Campaign | Mission) -> dict[str, int]:
    return {"successes": state.successes} if isinstance(state, Mission) else {"turns": state.base.turn}


ANALYSIS: Analysis[Campaign | Mission] = Analysis(odds=_odds, contenders=_contenders, tallies=_tallies)
