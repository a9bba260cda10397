"""E28: how an offer arises, is answered, and comes back.

Which one arises follows from what the players have seen. It takes no draw, so a game that answers none has the very
dice that it would have had without them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

from gm.core.errors import Illegal
from gm.games.expedition.campaign import grid, rules
from gm.games.expedition.campaign.events import CameBack, Explored, News
from gm.games.expedition.campaign.state import Answer, Base, Offer, Promise, Trip
from gm.games.expedition.people import Pair, pair
from gm.games.expedition.rules import RUNGS

_TURNS_TO_MULL_A_REFUSAL = 2


def open_offer(base: Base, before: Base, trips: Sequence[Trip], news: Sequence[News]) -> Offer | None:
    """As a turn ends: a new one if it is time, or else the one that still stands."""
    latest = base.offered[-1].turn if base.offered else 2 - rules.OFFER_EVERY
    if before.turn - latest >= rules.OFFER_EVERY and len(base.offered) < rules.MOST_OFFERS:
        made = {offer.terms.key for offer in base.offered}
        day = str([(trip.outing.members, trip.mission.successes) for trip in trips])
        if fresh := [
            each for trip in trips for each in _arising(base, before, trip, news) if each.terms.key not in made
        ]:
            return min(fresh, key=lambda offer: sha256(f"{offer.terms.key} {day}".encode()).digest())
    return base.offer if base.offer and _stands(base, base.offer) else None


def _stands(base: Base, offer: Offer) -> bool:
    is_fresh = base.turn <= offer.turn + rules.OFFER_STANDS
    return is_fresh and offer.tower in base.unlit and (offer.terms.among != "patient" or offer.who in base.ill)


def _arising(base: Base, before: Base, trip: Trip, news: Sequence[News]) -> Iterator[Offer]:
    team, task, zone, _, members = trip.outing
    if len(members) < 2:
        return
    closest = max(trip.mission.bonds, key=trip.mission.bonds.__getitem__, default=(members[0], members[1]))
    untried = [name for name in base.zones[zone].plants if task == "forage" and name not in base.known_plants]
    causes: dict[str, Sequence[Pair]] = {
        task: [closest],
        "friends": [(test.roll.contest.who, test.roll.contest.member) for test in trip.deepened],
        "assist": trip.assists,
        "patient": [(name, members[members.index(name) - 1]) for name in members if name in base.ill],
        "new_land": [closest for each in news if isinstance(each, Explored) and each.team == team],
        "plant": [closest for _ in untried],
    }
    tower = grid.nearest(base.unlit, to=before.teams[team].zone)
    for terms in rules.OFFERS.values():
        if terms.turns[0] <= before.turn <= terms.turns[1] and terms.task in ("", task):
            for who, friend in causes.get(terms.among, ())[:1]:
                is_free = terms.among == "patient" or (base.can_go(who) and base.can_go(friend))
                if is_free and (task != "climb" or zone == tower):
                    plant = untried[0] if terms.among == "plant" else ""
                    yield Offer(terms, before.turn, who, friend, team, trip.outing.skill, zone, tower, plant)


def answer(before: Base, move: Answer) -> Base:
    if not (offer := before.offer) or offer.terms.key != move.offer:
        raise Illegal("There is no offer to answer just now (E28).")
    base, terms = before.copy(), offer.terms
    if move.accepted:
        if lacking := what_is_lacking(base, offer):
            raise Illegal(f"The base has not enough {lacking} to pay for that (E28).")
        _apply(base, offer, terms.now)
        base.morale = min(base.morale + terms.now.morale, rules.MAX_MORALE)
    due = base.turn + (terms.after if move.accepted else _TURNS_TO_MULL_A_REFUSAL) - 1
    base.offer, base.promises = None, (*base.promises, Promise(offer, move.accepted, due))
    return base


def what_is_lacking(base: Base, offer: Offer) -> str | None:
    price = offer.terms.now
    return "food" if base.food + price.food * base.scale < 0 else "morale" if base.morale + price.morale < 1 else None


def come_back(base: Base, trips: Sequence[Trip]) -> list[News]:
    """Their morale is counted with the evening's."""
    due = [promise for promise in base.promises if promise.due == base.turn]
    base.promises = tuple(promise for promise in base.promises if promise not in due)
    news: list[News] = []
    for offer, accepted, _ in due:
        offer = offer._replace(tower=grid.nearest(base.unlit, to=offer.tower))
        came = CameBack(
            offer, "declined" if not accepted else "otherwise" if _is_spoiled(base, offer, trips) else "then"
        )
        _apply(base, offer, effects_of(came))
        news.append(came)
    return news


def effects_of(came: CameBack) -> rules.Effects:
    terms = came.offer.terms
    return {"then": terms.then, "otherwise": terms.otherwise, "declined": rules.Effects()}[came.outcome]


def people_in(base: Base, offer: Offer, whose: str) -> Sequence[str]:
    return offer.named(whose) or base.teams[offer.team].members


def with_team_renamed(base: Base, old: str, new: str) -> Base:
    def renamed(offer: Offer) -> Offer:
        return offer._replace(team=new) if offer.team == old else offer

    promises = tuple(promise._replace(offer=renamed(promise.offer)) for promise in base.promises)
    return replace(base, offer=base.offer and renamed(base.offer), promises=promises)


def _is_spoiled(base: Base, offer: Offer, trips: Sequence[Trip]) -> bool:
    match offer.terms.unless:
        case "parted":
            return not base.team_of(offer.who) or base.team_of(offer.who) != base.team_of(offer.friend)
        case "poor_plant":
            base.known_plants.add(offer.plant)
            return base.plants[offer.plant].nutrition < 1
        case int(needed):
            return sum(trip.mission.successes for trip in trips if trip.outing.team == offer.team) < needed
    return False


def _apply(base: Base, offer: Offer, effects: rules.Effects) -> None:
    _add_food(base, effects.food * base.scale)
    base.work += effects.work * base.scale
    base.wear += Counter({offer.zone: effects.wear * base.scale})
    if effects.climb:
        made = base.progress[offer.tower] if offer.tower in base.explored else 0
        last_step = made + 1 - rules.TO_LIGHT * base.scale
        base.climb[offer.tower] = max(base.climb[offer.tower] + effects.climb * base.scale, last_step)
    if effects.bond:
        friends = pair(offer.who, offer.friend)
        base.bonds[friends] = min(base.bonds.get(friends, 0) + effects.bond, len(RUNGS) - 1)
    for name in people_in(base, offer, effects.whose):
        _apply_to(base, name, offer, effects)


def _apply_to(base: Base, name: str, offer: Offer, effects: rules.Effects) -> None:
    base.practice[name, offer.skill] += effects.practice
    if effects.cure:
        base.ill.pop(name, None)
    for turns, missing in ((effects.ill, base.ill), (effects.away, base.away)):
        if turns:
            missing[name] = max(turns, missing.get(name, 0))
    if effects.friendliness:
        base.people[name] = replace(base.people[name], friendliness=rules.one_size_up(base.people[name].friendliness))


def _add_food(base: Base, food: int) -> None:
    """A price comes out of the rations, and then out of the plants."""
    base.rations += food
    for name in list(base.stores):
        while base.rations < 0 and base.stores[name] and (portion := base.food_in(base.plants[name])):
            base.stores[name] -= 1
            base.rations += portion
    base.rations = max(base.rations, 0)
