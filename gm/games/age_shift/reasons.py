"""Why an NPC chose as it did, in its own words."""

from collections.abc import Iterator

from gm.core.scene import Reason, Scene
from gm.games.age_shift.events import AllDeclared, Event, Passed, Swapped
from gm.games.age_shift.state import State
from gm.games.age_shift.targeting import Motive

_HABITS = {
    "steady": "I always ask for two years, come what may",
    "cautious": "I ask for a single year, and risk two only when I am falling behind",
    "bold": "I ask for a lot, more when I am far behind, and less only with a lead to guard",
    "spiteful": "I like to outbid the oldest, and I hate to end the game for somebody else",
    "cunning": "I worked out my chances, and that wish had the best of them",
}


def reasons(scene: Scene[State, Event], npc: str, asker: str) -> list[Reason]:
    return list(_reasons(scene, npc, asker))


def _reasons(scene: Scene[State, Event], npc: str, asker: str) -> Iterator[Reason]:
    for event in scene.events:
        if isinstance(event, AllDeclared) and (temperament := scene.after.company.seats[npc].temperament):
            yield Reason(_HABITS[temperament])
        elif isinstance(event, Swapped) and event.who == npc:
            yield Reason(_for_swapping(event, asker, scene.after.house.win == "oldest"), event.target)
        elif isinstance(event, Passed) and event.who == npc:
            yield Reason("nobody was older than I was, and I was free to keep what I had")


def _for_swapping(swap: Swapped, asker: str, oldest_wins: bool) -> str:
    target, was = ("you", "you were") if swap.target == asker else (swap.target, f"{swap.target} was")
    match swap.motive:
        case Motive.LEVEL:
            return f"I had to swap, nobody was older, and {was} my own age"
        case Motive.LEAST_LOSS:
            return f"I had to swap, nobody was older, and trading with {target} cost me least"
    if swap.ages[swap.target] == max(swap.ages.values()):
        return f"{was} the oldest, and {'the oldest wins' if oldest_wins else 'that is whom I go for'}"
    return f"{was} older than I was, and the closest of anyone to getting home"
