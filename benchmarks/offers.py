"""A leader's rough judgement of an offer, from what is on the screen. Everything is priced in food."""

from gm.games.expedition.campaign import offers, rules
from gm.games.expedition.campaign.state import Base, Offer
from gm.games.expedition.contest_odds import mean_successes

LAST_USEFUL_TURN = 22
PLANT_IS_GOOD = 0.65


def worth(base: Base, offer: Offer) -> float:
    terms = offer.terms
    if base.turn + terms.after > rules.TURNS:
        return _worth(base, offer, terms.now, 0)
    chance = PLANT_IS_GOOD if terms.unless == "poor_plant" else _chance_of_enough(base, offer)
    then, otherwise = (_worth(base, offer, each, terms.after) for each in (terms.then, terms.otherwise))
    return _worth(base, offer, terms.now, 0) + chance * then + (1 - chance) * otherwise


def _chance_of_enough(base: Base, offer: Offer) -> float:
    outing, needed = base.outing(base.teams[offer.team]), offer.terms.unless
    if not isinstance(needed, int):
        return 1
    if not outing:
        return 0
    die = rules.LADDER[1] if outing.task == "explore" else outing.die
    mean = 1.4 * sum(mean_successes(base.people[name].skill(outing.skill), (die,)) for name in outing.members)
    return min(max(0.5 + (mean - needed + 0.5) / 4, 0), 1)


def _worth(base: Base, offer: Offer, effects: rules.Effects, delay: int) -> float:
    left = max(LAST_USEFUL_TURN - base.turn - delay, 0)
    people = len(offers.people_in(base, offer, effects.whose))
    # The last of the food and of the spirits is worth far more than the first.
    suppers, spirits = (base.food + effects.food / 2) / base.supper, base.morale + effects.morale / 2
    food = 2.5 if suppers < 2 else 1.5 if suppers < 3 else 0.4 if suppers > left / 3 + 2 else 1
    morale = 10 if spirits >= 9 else 35 if spirits >= 7 else 80 if spirits >= 5 else 160
    for_each = (
        -16 * (effects.away + effects.ill)
        + 14 * effects.cure * base.ill.get(offer.who, 0)
        + left * (0.15 * effects.practice + 2 * effects.friendliness)
    )
    lasting = left * (3 * effects.work + 2 * effects.bond - 0.6 * effects.wear)
    return food * effects.food + morale * effects.morale - 14 * effects.climb + lasting + people * for_each
