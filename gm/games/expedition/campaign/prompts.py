"""Tells the leader what to type, and lists the orders on offer."""

from collections.abc import Iterator, Sequence

from gm.core.game import Option
from gm.games.expedition.campaign import advice, rules
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.mission import talk as mission_talk
from gm.games.expedition.setup import Team

HELP = f"""\
The campaign: light {rules.BEACONS} beacons in {rules.TURNS} turns, and keep everyone fed.
  Teams     Otters forage in C3, Foxes explore A1, Herons rest
            An order stands until you change it.
  Base      invest in cooking, healing or scouting
  Time      go, or: run five turns
  People    swap NAME and NAME, bench NAME, move NAME to the Otters
  Also      rename the Otters to Wolves, or, with real dice: roll for the Foxes
  Ask       map, zone B3, stores, base, teams, team Otters, who NAME, bonds
  Details   report, for all of the last turn, or: log Otters, for each roll
  Stuck?    advice, and then: follow advice"""

_LONG_RUN = 5


def prompt(campaign: Campaign, who: Sequence[str]) -> str:
    if campaign.day:
        return mission_talk.prompt(campaign.day.trip.mission)
    if warnings := list(_warnings(campaign.base)):
        return f'Orders, {who[0]}? {" ".join(warnings)} Or ask for "advice".'
    if campaign.base.turn > 1:
        return f'Orders, {who[0]}? Type "go" when ready, or: map, stores, report, advice.'
    return f'Orders, {who[0]}? The teams know what to do, so "go" is a good start. Or try "map", or "help".'


def _warnings(base: Base) -> Iterator[str]:
    if base.food < base.supper:
        tasks = {team.task for team in base.teams.values()}
        yield f"Food is short: {'try fresher zones' if tasks == {'forage'} else 'send more teams to forage'}."
    if not base.has_explorers:
        team = max(base.teams.values(), key=lambda team: advice.aptitude(base, team, "exploring"))
        yield f'Nobody is exploring, and only the beacons can win: try "{team.name} explore {base.unlit[0]}".'


def options(campaign: Campaign, who: str) -> list[Option]:
    base = campaign.base
    offered = [Option("Play the turn", "go"), Option(f"Run {_LONG_RUN} turns", f"run {_LONG_RUN} turns")]
    offered += [Option("Follow the advice", "follow advice")] if advice.changes(base) else []
    stats = [stat for stat, level in base.stats.items() if stat != base.project and level < rules.MAX_STAT]
    offered += [Option(f"Invest in {stat}", f"invest in {stat}") for stat in stats]
    return offered + [option for team in base.teams.values() for option in _team_options(base, team)]


def _team_options(base: Base, team: Team) -> list[Option]:
    """Every order that would change what the team does."""
    orders = [("forage", zone) for zone in base.zones if zone in base.explored]
    orders += [("explore", zone) for zone in base.zones if base.can_explore(zone)]
    orders = [order for order in [*orders, ("rest", "")] if not team.has_order(*order)]
    spelled = (f"{task} {zone}".strip() for task, zone in orders)
    return [Option(f"{team.name}: {order}", f"{team.name} {order}") for order in spelled]
