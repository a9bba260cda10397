"""Puts a position to the solvers, for a hint or a review."""

from collections.abc import Mapping

from gm.core.game import Advice, Chances, Choice, Solver
from gm.games.receipt_wars import npcs
from gm.games.receipt_wars.rules import STATS, WEARS_DOWN
from gm.games.receipt_wars.solver import cunning, handicapped
from gm.games.receipt_wars.solver.last_toss import over_the_last_toss
from gm.games.receipt_wars.state import Attack, Over, State, Tossing


def chances(state: State) -> Chances:
    ring, phase, nobody = state.ring, state.phase, dict.fromkeys(state.ring.stats, 0.0)
    if isinstance(phase, Over):
        return Chances(nobody | dict.fromkeys(ring.standing, 1.0), exact=True)
    if len(ring.standing) > 2:
        return Chances(nobody | _melee(state), exact=False)
    first, second = ring.standing
    if isinstance(phase, Tossing) and phase.heads:
        return Chances(over_the_last_toss(state, chances), exact=True)
    chance = _duel(state, first, phase.attacks)
    return Chances(nobody | {first: chance, second: 1 - chance}, exact=True)


def advise(state: State, who: str) -> Advice:
    """A person has heard the attacks named so far. An NPC has not (R7)."""
    ring, heard = state.ring, state.attacks if who in state.company.humans else {}
    if len(ring.standing) > 2:
        weighed = cunning.weigh_melee(ring, who, npcs.habits_at(state), _aims(heard)).items()
        choices = [Choice(Attack(who, stat, foe), f"attack {foe} with {stat.label}", p) for (stat, foe), p in weighed]
        return Advice(choices, exact=False)
    from gm.games.receipt_wars.solver.duels import perfect_mix

    (foe,) = ring.foes(who)
    mix = dict(zip(STATS, perfect_mix(ring.stats[who], ring.stats[foe]), strict=True))
    attacks = [Attack(who, stat, foe) for stat in sorted(STATS, key=lambda stat: -mix[stat])]
    choices = [
        Choice(each, f"attack with {each.stat.label}", _duel(state, who, {**heard, who: each})) for each in attacks
    ]
    return Advice(sorted(choices, key=lambda choice: -round(choice.chance, 9)), exact=True)


def reason(state: State, advice: Advice) -> str:
    attack: Attack = advice.choices[0].move
    own, foe, worn = state.ring.stats[attack.who], state.ring.stats[attack.target], WEARS_DOWN[attack.stat]
    stat, aim = f"{attack.stat.label} {own.of(attack.stat)}", f"{attack.target}'s {worn.label} {foe.of(worn)}"
    if foe.of(worn) == min(foe) < max(foe):
        effect = f"strikes {aim}, the shortest way to a knockout"
    elif foe.of(worn) == max(foe) > min(foe):
        effect = f"blunts {aim}, the best weapon on that side"
    else:
        effect = f"wears down {aim}"
    if own.of(attack.stat) == max(own):
        return f"{attack.who} has nothing higher than {stat}, and it {effect}."
    return f"{stat} wins fewer rounds than {own.best.label} {max(own)} would, but it {effect}."


SOLVER = Solver(
    chances=chances,
    advise=advise,
    reason=reason,
    assumes="The chances suppose that, once two are left, both play perfectly.",
)
_HANDICAPPED = Solver(
    chances=handicapped.chances, advise=handicapped.advise, reason=reason, assumes=handicapped.ASSUMES
)


def solver_under(state: State) -> Solver[State]:
    return _HANDICAPPED if state.company.extra_coins else SOLVER


def _duel(state: State, who: str, attacks: Mapping[str, Attack]) -> float:
    """One fighter's chance, given the attacks named so far."""
    from gm.games.receipt_wars.solver.duels import perfect_mix, this_round

    (foe,), stats = state.ring.foes(who), state.ring.stats

    def mix(name: str, other: str) -> list[float]:
        if name in attacks:
            return [float(stat is attacks[name].stat) for stat in STATS]
        return list(perfect_mix(stats[name], stats[other]))

    payoffs, listening = this_round(stats[who], stats[foe]), set(state.company.humans) - set(attacks)
    if who in listening and foe in attacks:
        return float((payoffs @ mix(foe, who)).max())
    if foe in listening and who in attacks:
        return float((mix(who, foe) @ payoffs).min())
    return float(mix(who, foe) @ payoffs @ mix(foe, who))


def _melee(state: State) -> dict[str, float]:
    from gm.games.receipt_wars.solver import melee

    standing, heads = state.ring.standing, state.phase.heads if isinstance(state.phase, Tossing) else {}
    now = cunning.expected_round(state.ring, npcs.habits_at(state), _aims(state.attacks))
    estimates = melee.chances(now, {standing.index(name): count for name, count in heads.items()})
    return dict(zip(standing, estimates.clip(0, 1).tolist(), strict=True))


def _aims(attacks: Mapping[str, Attack]) -> dict[str, cunning.Aim]:
    return {name: (attack.stat, attack.target) for name, attack in attacks.items()}
