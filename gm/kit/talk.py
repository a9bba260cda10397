"""An installed game's prompts, buttons and words, all from what it is asking."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from gm.core.rulebook import Rulebook
from gm.core.talk import Option, Talk
from gm.core.text import fold, listing
from gm.kit.engine import parts_of, spelled
from gm.kit.phrasebook import Phrasebook
from gm.kit.rules import Choose, Roll
from gm.kit.state import Faces, Move, Pick, State
from gm.reader.grammar import forms_of, grammar_of
from gm.reader.phrases import telling_parts

_CHOICES_LISTED = 8

_HELP = """\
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
            offered = _some_of([spelled(choice) for choice in choices])
            return f"{asked.who}, {asked.question} Choose {offered}." if asked.question else f"{asked.who}, {offered}?"
        case Roll(_, dice):
            kinds = [f"{many if many > 1 else 'a '}d{sides}" for sides, many in Counter(dice).items()]
            example = " ".join(str(max(sides * 2 // 3 - place % 2, 1)) for place, sides in enumerate(dice))
            faces = "each face" if dice[1:] else "the face"
            return f'Roll {listing(kinds)} for {asked.who}. Type {faces}, like "{example}", or "roll".'
    return ""


def _some_of(choices: Sequence[str]) -> str:
    """Of too many to list, one for each first word."""
    if len(choices) <= _CHOICES_LISTED:
        return listing(choices, "or")
    kinds = list({each.split()[0]: each for each in reversed(choices)}.values())[::-1][:_CHOICES_LISTED]
    return f'{", ".join(kinds)}, or one of the {len(choices) - len(kinds)} others that "help" lists'


def _help(state: State) -> str:
    choices = listing(map(spelled, state.asked.choices), "or") if isinstance(state.asked, Choose) else ""
    return f"{_HELP}\n  Just now  {choices}" if choices else _HELP


def talk_for(rulebook: Rulebook, book: Phrasebook) -> Talk[State, Move]:
    grammar = grammar_of("kit")
    written = fold(" ".join([rulebook.premise, *(rule.text for rule in rulebook.rules.values())]))
    nouns = {word.removesuffix("s") for word in re.findall(r"[^\W\d_]{3,}", written)}
    props = {form for noun in nouns for form in (noun, f"{noun}s") if not grammar.knows(form)}

    def things(state: State) -> dict[str, Collection[str]]:
        """While a choice is open, its words outrank any other meaning that they have."""
        parts = {part for option in options(state, "") for part in telling_parts(option, grammar)}
        words = sorted(part for part in parts if not part.isdecimal() and part not in state.names)
        spoken = {
            form: word
            for word in words
            for other in (*book.words.get(word, ()), word)
            for form in forms_of(fold(other))
        }
        return {"PROP": props if parts else (), "CHOICE": spoken | {word: word for word in words}}

    return Talk(
        wording=("kit",),
        options=options,
        thrown=lambda _, who, throw: Faces(who, throw.faces or (throw.total,)),
        line=line,
        prompt=prompt,
        help=_help,
        things=things,
        chooses_by_phrase=True,
    )
