"""The odds of the contest in hand."""

from collections.abc import Iterable
from fractions import Fraction

from gm.core.percent import percent
from gm.games.expedition.contest_odds import Odds, contest_odds, listed, odds_after
from gm.games.expedition.dice import Outcome, score, spell_pool
from gm.games.expedition.mission.state import Mission, Stage

SUCCEEDING = (Outcome.CRITICAL_SUCCESS, Outcome.WIN, Outcome.TIE)
_AIMS = {
    Stage.OWN: ("{who} succeeds", SUCCEEDING),
    Stage.TEAMWORK: ("{who} gets to step in for {member}", SUCCEEDING),
    Stage.ASSIST: ("{who}'s assist succeeds", SUCCEEDING),
    Stage.BOND: ("The bond of {who} and {member} deepens", (Outcome.CRITICAL_SUCCESS, Outcome.WIN)),
}


def describe(mission: Mission) -> str | None:
    if (contest := mission.contest) is None:
        return None
    if mission.faces is None:
        own, odds = spell_pool(contest.pool), contest_odds(contest.pool, contest.against)
    else:
        own, odds = f"a score of {score(mission.faces)}", odds_after(mission.faces, contest.against)
    aim, outcomes = _AIMS[contest.stage]
    chance = chance_of(outcomes, odds)
    summary = f"{aim.format(who=contest.who, member=contest.member)} {percent(chance)} of the time ({chance})"
    return "\n".join([f"{summary}, with {own} against {spell_pool(contest.against)}:", *listed(odds)])


def chance_of(outcomes: Iterable[Outcome], odds: Odds) -> Fraction:
    return sum((odds[each] for each in outcomes), Fraction(0))
