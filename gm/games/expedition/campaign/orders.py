"""E16: what the leader may do between turns."""

from dataclasses import replace

from gm.core.errors import Illegal
from gm.core.text import excerpt, fold, listing
from gm.games.expedition.campaign import offers, rules
from gm.games.expedition.campaign.state import Answer, Base, Command, Invest, Order, Rename, Swap, TakeDice, Transfer
from gm.games.expedition.rules import MAX_TEAM
from gm.games.expedition.setup import Team

MAX_TEAM_NAME_LENGTH = 16


def obey(base: Base, command: Command) -> Base:
    match command:
        case Order(_, team, task, zone):
            check_order(base, task, zone)
            return _with_team(base, replace(_team(base, team), task=task, zone=zone))
        case Invest(_, stat):
            return _invest(base, stat)
        case Transfer(_, person, team):
            return _transfer(base, person, team)
        case Swap(_, person, other):
            return _swap(base, person, other)
        case Rename(_, team, name):
            return _rename(base, _team(base, team), name)
        case TakeDice(_, team):
            return replace(base, dice_team=_team(base, team).name)
        case Answer():
            return offers.answer(base, command)


def check_order(base: Base, task: str, zone: str) -> None:
    if task not in ("forage", "explore", "rest") or (task == "rest" and zone):
        raise Illegal("A team may forage in a zone, explore towards one, or rest at the base (E16).")
    if task != "rest" and zone not in base.zones:
        raise Illegal(f"There is no zone {excerpt(zone)}. The map runs from A1 to E5.")
    if task == "forage" and zone not in base.explored:
        raise Illegal(f"{zone} must be explored before anyone can forage there (E16).")
    if task == "explore" and not base.can_explore(zone):
        raise Illegal(f"{zone} is explored already. The unlit beacons are in {listing(base.unlit)}.")


def _invest(base: Base, stat: str) -> Base:
    if stat not in base.stats:
        raise Illegal(f"The base can invest in {listing(base.stats, 'or')} (E26).")
    if base.stats[stat] == rules.MAX_STAT:
        raise Illegal(f"The base's {stat} is at {rules.MAX_STAT} already, and goes no higher (E26).")
    return replace(base, project=stat)


def _transfer(base: Base, person: str, to: str) -> Base:
    old, new = _place_of(base, person), _team(base, to) if to else None
    if old == new:
        raise Illegal(f"{person} is {f'with the {to}' if to else 'at the base'} already.")
    if new and len(new.members) == MAX_TEAM:
        raise Illegal(f"The {to} are full, at {MAX_TEAM} (E13). Try: swap {person} and {new.members[-1]}.")
    if old and len(old.members) == 1:
        raise Illegal(f"{person} is the last of the {old.name}, and a team needs a member (E13).")
    if old:
        base = _with_team(base, replace(old, members=tuple(name for name in old.members if name != person)))
    return _with_team(base, replace(new, members=(*new.members, person))) if new else base


def _swap(base: Base, person: str, other: str) -> Base:
    """Within one team this changes the team order, and so who steps in first (E4)."""
    teams = [team for name in (person, other) if (team := _place_of(base, name))]
    if not teams or person == other:
        raise Illegal("A swap takes two people, at least one of them on a team.")
    places = {person: other, other: person}
    for team in teams:
        base = _with_team(base, replace(team, members=tuple(places.get(name, name) for name in team.members)))
    return base


def _rename(base: Base, team: Team, name: str) -> Base:
    if not (name.isalpha() and fold(name).isalpha() and 3 <= len(name) <= MAX_TEAM_NAME_LENGTH):
        raise Illegal(f"A team's name is one word, of 3 to {MAX_TEAM_NAME_LENGTH} letters.")
    if fold(name) in map(fold, [*base.teams, *base.people, *base.plants, base.leader]):
        raise Illegal(f"The name {name} is taken.")
    teams = [replace(team, name=name) if each is team else each for each in base.teams.values()]
    dice_team = name if base.dice_team == team.name else base.dice_team
    base = offers.with_team_renamed(base, team.name, name)
    return replace(base, teams={each.name: each for each in teams}, dice_team=dice_team)


def _team(base: Base, name: str) -> Team:
    if name not in base.teams:
        raise Illegal(f"There is no team called {excerpt(name)}.")
    return base.teams[name]


def _place_of(base: Base, person: str) -> Team | None:
    if person not in base.people:
        raise Illegal(f"{excerpt(person)} is not one of the castaways.")
    return base.team_of(person)


def _with_team(base: Base, team: Team) -> Base:
    return replace(base, teams=base.teams | {team.name: team})
