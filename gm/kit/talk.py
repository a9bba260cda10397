"""An installed game's prompts, buttons and words, all from what it is asking."""

from collections import Counter
from collections.abc import Collection, Sequence

from gm.core.talk import Option, Talk
from gm.core.text import listing
from gm.kit.engine import parts_of, spelled
from gm.kit.rules import Choose, Roll
from gm.kit.state import Faces, Move, Pick, State

_CHOICES_LISTED = 8

HELP = """\
Answer what I ask, plainly or in character.
  Choose    say one of the choices, by itself or in a sentence
  Roll      4, or: I got a four. For several dice, give each face: 4 2"""


def options(state: State, who: str) -> list[Option]:
    choices = state.asked.choices if isinstance(state.asked, Choose) else ()
    labels = [spelled(choice) for choice in choices]
    moves = [Pick(who, parts_of(choice, state)) for choice in choices]
    return [
        Option(label[0].upper() + label[1:], line(move), (move,)) for label, move in zip(labels, moves, strict=True)
    ]


def line(move: Move) -> str:
    return " ".join(map(str, move.choice if isinstance(move, Pick) else move.faces))


def prompt(state: State, who: Sequence[str]) -> str:
    match asked := state.asked:
        case Choose(_, choices):
            more = [f"one of {len(choices) - _CHOICES_LISTED} others"] * (len(choices) > _CHOICES_LISTED)
            offered = listing([*map(spelled, choices[:_CHOICES_LISTED]), *more], "or")
            return f"{asked.who}, {asked.question} Choose {offered}." if asked.question else f"{asked.who}, {offered}?"
        case Roll(_, dice):
            kinds = [f"{many if many > 1 else 'a '}d{sides}" for sides, many in Counter(dice).items()]
            example = " ".join(str(max(sides * 2 // 3 - place % 2, 1)) for place, sides in enumerate(dice))
            faces = "each face" if dice[1:] else "the face"
            return f'Roll {listing(kinds)} for {asked.who}. Type {faces}, like "{example}", or "roll".'
    return ""


def things(state: State) -> dict[str, Collection[str]]:
    """While a choice is open, its words outrank any other meaning that they have."""
    parts = (part for option in options(state, "") for part in option.moves[0].choice)
    return {"CHOICE": {part for part in parts if isinstance(part, str) and part not in state.names}}


TALK: Talk[State, Move] = Talk(
    wording=lambda _: ["kit"],
    options=options,
    thrown=lambda _, who, throw: Faces(who, throw.faces or (throw.total,)),
    line=line,
    prompt=prompt,
    help=lambda _: HELP,
    things=things,
)
