"""E17: the teams report, the base works, and all eat."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from gm.games.expedition.campaign import grid, offers, rules
from gm.games.expedition.campaign.events import (
    BeaconLit,
    Befriended,
    Built,
    CameBack,
    Discovered,
    Explored,
    Frost,
    HalfwayUp,
    Happened,
    Improved,
    News,
    Poisoned,
    Supper,
    TurnPlayed,
    WornOut,
)
from gm.games.expedition.campaign.state import Base, Ending, Trip
from gm.games.expedition.people import pair


def end_turn(before: Base, trips: tuple[Trip, ...]) -> TurnPlayed:
    base = before.copy()
    base.ill = {name: turns - 1 for name, turns in base.ill.items() if turns > 1}
    base.away = {name: turns - 1 for name, turns in base.away.items() if turns > 1}
    news: list[News] = []
    for trip in trips:
        base.bonds.update(trip.mission.bonds)
    news += offers.come_back(base, trips)
    for trip in trips:
        news += _friendships(base, trip)
        news += _unpack(base, trip) if trip.outing.task == "forage" else _press_on(base, trip, before)
        news += _apply_event(base, trip)
        news += _practise(base, trip)
    news += _wear(base, trips)
    news += _work(base)
    supper = _serve_supper(base)
    morale = _morale_changes(base, news, supper)
    base.morale = min(max(base.morale + sum(morale.values()), 0), rules.MAX_MORALE)
    base.ending = _ending(base)
    if not base.ending:
        base.turn += 1
        if base.turn == rules.FROST_TURN:
            news.append(Frost(base.turn))
        _move_on(base)
    base.offer = None if base.ending else offers.open_offer(base, before, trips, news)
    base.offered += (base.offer,) if base.offer and base.offer.turn == before.turn else ()
    return TurnPlayed(before, trips, (*news, supper), supper, morale, base)


def _friendships(base: Base, trip: Trip) -> list[News]:
    base.assists.update(pair(*two) for two in trip.assists)
    return [
        Befriended(trip.outing.team, test.roll.contest.who, test.roll.contest.member, test.rung)
        for test in trip.deepened
    ]


def _unpack(base: Base, trip: Trip) -> list[News]:
    """E18, E25, E11: finds add to the stores and teach their values, and the strongest poison lays somebody low."""
    for name, quantity in trip.mission.finds:
        base.stores[name] += quantity
    found = [base.plants[name] for name in dict(trip.mission.finds)]
    news: list[News] = [Discovered(trip.outing.team, plant) for plant in found if plant.name not in base.known_plants]
    base.known_plants.update(plant.name for plant in found)
    if found and (turns := base.illness_from(worst := max(found, key=base.illness_from))):
        patient = min(trip.own_tries, key=lambda roll: roll.margin).contest.who
        base.ill[patient] = turns
        news.append(Poisoned(patient, worst, turns))
    return news


def _press_on(base: Base, trip: Trip, before: Base) -> list[News]:
    """E20, E21: successes add up from turn to turn, and those to spare are lost."""
    team, task, zone, _, _ = trip.outing
    finished = base.lit if task == "climb" else base.explored
    if zone in finished:
        return []
    earlier, needed = base.progress[zone], base.needed(zone)
    base.progress[zone] += before.headway(trip.mission.successes)
    if base.progress[zone] < needed:
        return [HalfwayUp(team, zone)] if task == "climb" and earlier < needed / 2 <= base.progress[zone] else []
    del base.progress[zone]
    finished.add(zone)
    return [BeaconLit(team, zone) if task == "climb" else Explored(team, base.zones[zone])]


def _apply_event(base: Base, trip: Trip) -> list[News]:
    """E27."""
    if not (trip.event and (occasion := trip.occasion)):
        return []
    table, who, friend = occasion
    incident = rules.TABLES[table][trip.event]
    base.rations = max(base.rations + incident.food, 0)
    base.work += incident.work
    base.practice[friend, trip.outing.skill] += incident.practice
    if ill := max(incident.ill - base.stats["healing"], 0):
        base.ill[who] = max(ill, base.ill.get(who, 0))
    if incident.friendliness:
        person = base.people[friend]
        base.people[friend] = replace(person, friendliness=rules.one_size_up(person.friendliness))
    again = incident.key in base.incidents
    base.incidents.add(incident.key)
    return [Happened(incident, who, friend, ill, base.people[friend].friendliness, again)]


def _practise(base: Base, trip: Trip) -> list[News]:
    """E22: everyone learns a little, and friends teach each other."""
    news: list[News] = []
    skill = trip.outing.skill
    friends: dict[str, dict[str, int]] = {name: {} for name in trip.outing.members}
    for (one, other), rung in trip.mission.bonds.items():
        friends[one][other] = friends[other][one] = rung
    for name, rungs in friends.items():
        base.practice[name, skill] += 1 + rules.PRACTICE_PER_RUNG * sum(rungs.values())
        person = base.people[name]
        if (needed := rules.practice_needed(person.skill(skill))) and base.practice[name, skill] >= needed:
            base.practice[name, skill] -= needed
            pool = rules.one_size_up(person.skill(skill))
            base.people[name] = person.with_skill(skill, pool)
            news.append(Improved(name, skill, pool, max(rungs, key=rungs.__getitem__, default="")))
    return news


def _wear(base: Base, trips: Sequence[Trip]) -> list[News]:
    """E19."""
    foraged = Counter(trip.outing.zone for trip in trips if trip.outing.task == "forage")
    dice = {zone: base.forage_die(zone) for zone in foraged}
    recovered = Counter({zone: base.scale for zone in base.wear if zone not in foraged})
    base.wear = base.wear + foraged - recovered
    return [WornOut(zone, base.forage_die(zone)) for zone in foraged if base.forage_die(zone) > dice[zone]]


def _work(base: Base) -> list[News]:
    """E26: when a stat can go no higher, the work turns to the lowest."""
    news: list[News] = []
    base.work += base.work_rate
    while base.work >= base.work_per_level and base.stats[base.project] < rules.MAX_STAT:
        base.work -= base.work_per_level
        base.stats[base.project] += 1
        news.append(Built(base.project, base.stats[base.project]))
        if base.stats[base.project] == rules.MAX_STAT:
            base.project = min(base.stats, key=base.stats.__getitem__)
    return news


def _serve_supper(base: Base) -> Supper:
    """E23: a portion of each plant in rotation, and the rations last."""
    hungry = base.supper
    menu = {name: food for name in base.stores if (food := base.food_in(base.plants[name]))}
    served: Counter[str] = Counter()
    while hungry > 0 and (rotation := [name for name in menu if base.stores[name]]):
        for name in rotation:
            if hungry > 0:
                base.stores[name] -= 1
                served[name] += menu[name]
                hungry -= menu[name]
    base.stores = +base.stores  # Drops whatever has been eaten up.
    opened = min(max(hungry, 0), base.rations)
    base.rations -= opened
    tastes = tuple(dict.fromkeys(base.plants[name].taste for name in served))
    dish = max(served, key=served.__getitem__, default="")
    return Supper(tastes, dish, unfed=ceil(max(hungry - opened, 0) / rules.APPETITE))


def _morale_changes(base: Base, news: Sequence[News], supper: Supper) -> dict[str, int]:
    """E21, E24, E25, E27, E28."""
    events = sum(each.incident.morale for each in news if isinstance(each, Happened))
    changes = {
        "beacon": rules.BEACON_MORALE * sum(isinstance(each, BeaconLit) for each in news),
        "hunger": -ceil(100 * supper.unfed / len(base.people) / rules.HUNGER_PER_MORALE),
        "varied supper": 1 if not supper.unfed and len(supper.tastes) >= rules.VARIED_TASTES else 0,
        "dull supper": -1 if not supper.unfed and len(supper.tastes) <= rules.DULL_TASTES else 0,
        "poison": -1 if any(isinstance(each, Poisoned) for each in news) else 0,
        "events": min(max(events, -1), 1),
        "offers": sum(offers.effects_of(each).morale for each in news if isinstance(each, CameBack)),
    }
    return {cause: change for cause, change in changes.items() if change}


def _ending(base: Base) -> Ending | None:
    """E15."""
    if not base.unlit:
        return Ending.RESCUED
    if not base.morale:
        return Ending.DESPAIR
    return Ending.WINTER if base.turn == rules.TURNS else None


def _move_on(base: Base) -> None:
    """E20: a team that has reached its goal makes for the nearest unlit beacon."""
    for team in base.teams.values():
        if team.task == "explore" and not base.can_explore(team.zone):
            base.teams[team.name] = replace(team, zone=grid.nearest(base.unlit, to=team.zone))
