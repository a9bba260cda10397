"""The odds of a turn as the orders stand, or of the roll in hand."""

from collections.abc import Iterator
from math import prod

from gm.core.percent import percent
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.contest_odds import contest_odds, mean_successes
from gm.games.expedition.mission import odds as mission_odds
from gm.games.expedition.mission.odds import SUCCEEDING, chance_of

_TEAMS_LISTED = 30


def describe(campaign: Campaign) -> str | None:
    if campaign.day:
        return mission_odds.describe(campaign.day.trip.mission)
    lines = list(_outings(campaign.base))[:_TEAMS_LISTED]
    return "\n".join(["As the orders stand, and before any assists:", *lines]) if lines else None


def _outings(base: Base) -> Iterator[str]:
    for outing in base.outings:
        if outing.task == "explore":
            yield f"  {outing.team} (explore {outing.zone}): its die is hidden until it is explored (E18)"
            continue
        pools, against = [base.people[name].skill(outing.skill) for name in outing.members], (outing.die,)
        mean = sum(mean_successes(pool, against) for pool in pools)
        all_fail = prod(1 - chance_of(SUCCEEDING, contest_odds(pool, against)) for pool in pools)
        yield (
            f"  {outing.team} ({outing.task} {outing.zone}, d{outing.die}): {mean:.2f} successes on average, "
            f"and none {percent(all_fail)} of the time"
        )
