"""Tells the leader what to type, and lists the orders on offer."""

from collections.abc import Sequence
from functools import lru_cache

from gm.core.talk import Option, Talk
from gm.games.expedition.campaign import advice, answers, offers, order_reading, rules
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import (
    Answer,
    Base,
    Halt,
    Invest,
    Move,
    Order,
    Proceed,
    Rename,
    Swap,
    TakeDice,
    Transfer,
)
from gm.games.expedition.mission import talk as mission_talk
from gm.games.expedition.mission.state import PoolRoll
from gm.games.expedition.setup import Team

HELP = f"""\
Light {rules.BEACONS} beacons in {rules.TURNS} turns, and keep everyone fed. For more, type: more help
  Play      go, or: run five turns. Stuck? advice, and then: follow advice
  Teams     Otters forage in C3, Foxes explore A1, Herons rest
  Base      invest in cooking, healing or scouting
  Look      map, stores, teams, report"""

_SHORT_CUT = 'To leave the rest of the turn to me, type "keep rolling".'
_LONG_RUN = 5
_SUPPERS_TO_WORRY_AT = 3
_MUCH_BETTER = 1.5


def prompt(campaign: Campaign, who: Sequence[str]) -> str:
    if campaign.day:
        tip = f"{mission_talk.DICE_TIP} {_SHORT_CUT}" if campaign.base.turn == 1 else _SHORT_CUT
        return mission_talk.prompt(campaign.day.trip.mission, tip=tip)
    offer = campaign.base.offer
    answering = f""" Answer {offer.asker}'s offer with "accept" or "decline", or leave it.""" if offer else ""
    if warning := _warning(campaign.base):
        return f'Orders, {who[0]}? {warning} Or ask for "advice".{answering}'
    if offer:
        return f'Orders, {who[0]}?{answering} Type "go" when ready.'
    if campaign.base.turn > 1:
        return f'Orders, {who[0]}? Type "go" when ready, or: map, stores, report, advice.'
    return f'Orders, {who[0]}? The teams are ready, so type "go". Or try "map", or "help".'


def _warning(base: Base) -> str | None:
    """Only the most pressing, since its cure may be the cause of another."""
    falling = base.food < _SUPPERS_TO_WORRY_AT * base.supper and advice.food_brought(base) < base.supper
    trouble = "Food is short" if base.food < base.supper else "Food is falling"
    if falling and (better := _better_ground(base)):
        return f'{trouble}: try "{better}".'
    if falling and base.food < base.supper:
        return f"{trouble}: {'send more teams to forage' if base.has_explorers else 'try fresher zones'}."
    if not base.has_explorers:
        team = max(base.teams.values(), key=lambda team: advice.aptitude(base, team, "exploring"))
        return f'Nobody is exploring, and only the beacons can win: try "{team.name} explore {base.unlit[0]}".'
    return None


def _better_ground(base: Base) -> str | None:
    for team in base.teams.values():
        if team.task == "forage":
            zone = advice.best_zone(base, team)
            if advice.expected_food(base, team, zone) > _MUCH_BETTER * advice.expected_food(base, team, team.zone):
                return f"{team.name} forage {zone}"
    return None


def options(campaign: Campaign, who: str) -> list[Option]:
    base = campaign.base
    offered = [_option("Play the turn", Proceed(who)), _option(f"Run {_LONG_RUN} turns", Proceed(who, _LONG_RUN))]
    if advised := advice.changes(base):
        offered.append(Option("Follow the advice", "follow advice", tuple(advised)))
    if base.offer:
        answers = {"Accept the offer": True} if not offers.what_is_lacking(base, base.offer) else {}
        answers["Decline the offer"] = False
        offered += [_option(label, Answer(who, base.offer.terms.key, yes)) for label, yes in answers.items()]
    stats = [stat for stat, level in base.stats.items() if stat != base.project and level < rules.MAX_STAT]
    offered += [_option(f"Invest in {stat}", Invest(who, stat)) for stat in stats]
    return offered + [option for team in base.teams.values() for option in _team_options(base, team)]


def _team_options(base: Base, team: Team) -> list[Option]:
    """Every order that would change what the team does."""
    orders = [("forage", zone) for zone in base.zones if zone in base.explored]
    orders += [("explore", zone) for zone in base.zones if base.can_explore(zone)]
    return [
        _order_option(base.leader, team.name, task, zone)
        for task, zone in [*orders, ("rest", "")]
        if not team.has_order(task, zone)
    ]


@lru_cache(maxsize=8192)
def _order_option(leader: str, team: str, task: str, zone: str) -> Option:
    """Every reply lists some two hundred."""
    return _option(f"{team}: {task} {zone}".strip(), Order(leader, team, task, zone))


def _option(label: str, move: object) -> Option:
    return Option(label, line(move), (move,))


def line(move: object) -> str:
    match move:
        case PoolRoll():
            return mission_talk.line(move)
        case Order(_, team, task, zone):
            return f"{team} {task} {zone}".strip()
        case Invest(_, stat):
            return f"invest in {stat}"
        case Transfer(_, person, team):
            return f"move {person} to the {team}" if team else f"bench {person}"
        case Swap(_, person, other):
            return f"swap {person} and {other}"
        case Rename(_, team, name):
            return f"rename the {team} to {name}"
        case TakeDice(_, team):
            return f"roll for the {team}"
        case Answer(accepted=accepted):
            return "accept" if accepted else "decline"
        case Halt():
            return "stop the run"
        case Proceed(_, turns) if turns != 1:
            return f"run {turns} turns"
    return "go"


TALK: Talk[Campaign, Move] = Talk(
    wording=("expedition-campaign", "expedition"),
    options=options,
    thrown=lambda _, who, throw: PoolRoll(who, throw.faces),
    line=line,
    prompt=prompt,
    help=lambda _: f"{HELP}\n{mission_talk.HELP}",
    answer=answers.answer,
    things=order_reading.things,
    orders=order_reading.orders,
)
