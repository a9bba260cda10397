"""A11, A12 and H4: the one seat that an NPC may swap with."""

from enum import Enum, auto

from gm.games.age_shift.state import State


class Motive(Enum):
    LEADING_HUMAN = auto()
    OLDEST = auto()
    LEVEL = auto()
    LEAST_LOSS = auto()


def npc_passes(state: State, npc: str) -> bool:
    return state.house.may_pass and npc in state.oldest


def npc_target(state: State, npc: str) -> tuple[str, Motive]:
    """`max` keeps the first of equals, which gives every remaining tie to the earlier seat."""
    ages, humans = state.ages, state.company.humans
    if older := [name for name, age in ages.items() if age > ages[npc]]:
        leading = [name for name in older if name in humans and (name in state.oldest or name in state.closest)]
        return max(leading or older, key=ages.__getitem__), Motive.LEADING_HUMAN if leading else Motive.OLDEST
    others = [name for name in ages if name != npc]
    level = any(ages[name] == ages[npc] for name in others)
    target = max(others, key=lambda name: (ages[name], (name in humans) == level))
    return target, Motive.LEVEL if level else Motive.LEAST_LOSS
