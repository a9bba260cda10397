"""How to roll any die fairly with one ordinary die of six sides."""

from gm.games.expedition.dice import Pool

ORDINARY = 6

_SECOND_ROLLS = {
    2: "Add {0} if one more roll shows 4, 5 or 6.",
    3: "Add {0} if one more roll shows 3 or 4, or {1} if it shows 5 or 6.",
    4: "Add {0} if one more roll shows 2, {1} if it shows 3, or {2} if it shows 4. On 5 or 6, start again.",
}
"""By the number of equal parts that the large die is cut into. The second roll picks the part."""
_AT_A_GLANCE = {
    1: "It always shows 1.",
    2: "Roll: odd is 1, and even is 2.",
    3: "Roll, and take 3 off a 4, 5 or 6.",
    ORDINARY: "Roll it as it is.",
}


def recipe(sides: int) -> str:
    if sides in _AT_A_GLANCE:
        return _AT_A_GLANCE[sides]
    parts = -(-sides // ORDINARY)
    size = -(-sides // parts)
    steps = ["Roll it." if size == ORDINARY else f"Roll until it shows 1 to {size}."]
    if parts > 1:
        steps.append(_SECOND_ROLLS[parts].format(size, 2 * size, 3 * size))
    if parts * size > sides:
        steps.append(f"If that makes more than {sides}, start again.")
    return " ".join(steps)


def guide(dice: Pool) -> str:
    sizes = sorted(set(dice))
    lines = [f"  d{sides:<3} {recipe(sides)}" for sides in sizes]
    opening = f"A d{sizes[-1]} is a die of {sizes[-1]} sides."
    return "\n".join([f"{opening} One ordinary die will do for {'them all' if lines[1:] else 'it'}:", *lines])
