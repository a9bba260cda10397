"""An offer's terms, its answer and its coming back, in plain words."""

from collections.abc import Iterator

from gm.core.scene import Fact
from gm.core.text import count, listing
from gm.games.expedition.campaign import offers
from gm.games.expedition.campaign.events import CameBack
from gm.games.expedition.campaign.rules import Effects
from gm.games.expedition.campaign.state import Base, Offer


def filled(words: str, offer: Offer, base: Base) -> str:
    text = words.format(leader=base.leader, **offer._asdict())
    return text if words.startswith("{") else text[0].upper() + text[1:]


def asked(offer: Offer, base: Base) -> str:
    return f"{filled(offer.terms.asks, offer, base)}."


def price(offer: Offer, base: Base) -> str:
    return f"Now: {_listed(offer.terms.now, offer, base)}."


def outcome(offer: Offer, base: Base) -> str:
    terms, when = offer.terms, "After the turn" if offer.terms.after == 1 else f"After {offer.terms.after} turns"
    hope = f"{when}: {_listed(terms.then, offer, base)}."
    if not terms.unless:
        return hope
    risks: dict[str | int, str] = {"parted": "they are parted", "poor_plant": f"{offer.plant} is no good to eat"}
    risk = risks.get(terms.unless, f"the {offer.team} make fewer than {terms.unless} successes")
    return f"{hope} But if {risk}: {_listed(terms.otherwise, offer, base)}."


def in_full(offer: Offer, base: Base) -> str:
    return f"{asked(offer, base)} {price(offer, base)} {outcome(offer, base)}"


def answered(base: Base) -> Fact:
    offer, accepted, _ = base.promises[-1]
    if not accepted:
        return Fact(f"You decline {offer.asker}'s offer, which costs nothing.", "E28")
    return Fact(f"You accept {offer.asker}'s offer. {price(offer, base)} {outcome(offer, base)}", "E28", look="good")


def came_back(came: CameBack, base: Base) -> Fact:
    offer, effects = came.offer, offers.effects_of(came)
    if came.outcome == "declined":
        return Fact(f"{offer.asker} remembers the offer that you declined.", "E28", look="quiet")
    verdict = "goes wrong" if came.outcome == "otherwise" else "comes back"
    is_bad = came.outcome == "otherwise" or effects.morale < 0
    text = f"{offer.asker}'s offer of turn {offer.turn} {verdict}: {_listed(effects, offer, base)}."
    return Fact(text, "E28", asked(offer, base), look="bad" if is_bad else "good")


def standing(base: Base) -> str:
    """For a leader who asks."""
    lines = [f'{in_full(base.offer, base)} Type "accept" or "decline".' if base.offer else "No offer is open just now."]
    for offer, _, due in (promise for promise in base.promises if promise.accepted):
        lines.append(f"Accepted, and due at the end of turn {due}: {asked(offer, base)}")
    return "\n".join(lines)


def _listed(effects: Effects, offer: Offer, base: Base) -> str:
    return listing(_each(effects, offer, base.scale))


def _each(effects: Effects, offer: Offer, scale: int) -> Iterator[str]:
    people = listing(offer.named(effects.whose)) or f"all the {offer.team}"
    amounts = {"food": effects.food * scale, "morale": effects.morale, "work": effects.work * scale}
    yield from (f"{name} {amount:+,}" for name, amount in amounts.items() if amount)
    phrases = {
        f"{offer.tower}'s beacon needs {effects.climb * scale} more successes": effects.climb > 0,
        f"{offer.tower}'s beacon needs {-effects.climb * scale} fewer successes": effects.climb < 0,
        f"wear +{effects.wear * scale} in {offer.zone}": effects.wear,
        f"{people} away for {count(effects.away, 'turn')}": effects.away,
        f"{people} ill for {count(effects.ill, 'turn')}": effects.ill,
        f"{people} well again": effects.cure,
        f"{offer.skill} practice +{effects.practice} for {people}": effects.practice,
        f"their bond up {count(effects.bond, 'rung')}": effects.bond,
        f"a larger friendliness die for {people}": effects.friendliness,
    }
    yield from (phrase for phrase, applies in phrases.items() if applies)
