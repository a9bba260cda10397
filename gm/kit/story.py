"""What the storyteller tells of an installed game, and what the validators hold it to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any

from gm.core.claims import Phrase, Truth, Vocabulary, load_vocabulary
from gm.core.data import load_data
from gm.core.game import Story
from gm.core.numerals import with_digits
from gm.core.rulebook import Rulebook
from gm.core.scene import Beat, Character, Scene
from gm.core.text import fold
from gm.kit.engine import Referee
from gm.kit.phrasebook import Phrasebook, slots_of
from gm.kit.state import Event, State

_MOVES = ("chose", "chose_secretly", "rolled")
UNWORDED = "unworded"


def story_for(referee: Referee, book: Phrasebook, rulebook: Rulebook) -> Story[State, Event]:
    """No pattern knows this game's outcomes, so a model is never trusted to tell them."""
    return Story(
        cast=lambda state: [Character(seat.name, seat.temperament) for seat in state.setup.seats],
        beats=lambda scene, _: (list(_beats(scene, book)), None),
        truth=partial(_truth, referee, rulebook),
        vocabulary=cache(partial(_vocabulary, book, rulebook)),
        phrasebook=partial(_for_the_storyteller, book, rulebook),
        allows_tales=False,
    )


def _beats(scene: Scene[State, Event], book: Phrasebook) -> Iterator[Beat]:
    """A bare move is told only if nothing came of it, and it is a person's or the last to be made."""
    events = scene.events
    for event, following in zip(events, [*events[1:], None], strict=False):
        is_a_move = event.is_the_kits and event.key in _MOVES
        came_to_something = following and not following.is_the_kits
        if is_a_move and (came_to_something or (following and event.who not in scene.after.humans)):
            continue
        if book.wording(event).tale == []:
            continue
        key = event.key if book.wording(event).tale else UNWORDED
        weight = 3 if is_a_move else 9 if event.is_the_kits else 6
        yield Beat(key, event.who, slots_of(event) | {"in_plain_words": book.fact(event)}, event.key, weight=weight)


def _for_the_storyteller(book: Phrasebook, rulebook: Rulebook) -> Mapping[str, Any]:
    beats = {key: {"lines": each.tale, "mood": each.mood} for key, each in book.events.items()}
    beats[UNWORDED] = {"lines": ["{in_plain_words}"], "mood": "caught up in the game"}
    return {
        "setting": rulebook.premise,
        "scenery": book.scene,
        "beats": {key: beat | {"brief": "{in_plain_words}"} for key, beat in beats.items()},
        "recalls": {key: each.remembered for key, each in book.events.items() if each.remembered and each.tale},
        "voices": load_data("prompts/phrasebooks/kit.toml")["voices"],
    }


def _truth(referee: Referee, rulebook: Rulebook, scene: Scene[State, Event]) -> Truth:
    known, names = Truth(), scene.after.names
    _count(
        known, "number_of_the_rules", [*rulebook.numbers.values(), *map(int, scene.after.setup.house_rules.values())]
    )
    for state in (scene.before, scene.after):
        for name, value in referee.view(state).items():
            by_seat = isinstance(value, dict) and value.keys() <= set(names)
            for who, own in value.items() if by_seat else [(None, value)]:
                _count(known, name, own, who)
    for event in scene.events:
        known.did(event.key, event.who or None)
        others = [value for value in event.fields.values() if value in names]
        for who in (event.who or None, *others):
            for name, value in event.fields.items():
                _count(known, "roll" if event.key == "rolled" else name, value, who)
    return known


def _count(known: Truth, kind: str, value: object, who: str | None = None) -> None:
    """Every number in it, however deep."""
    known.count(kind, map(int, re.findall(r"\d{1,18}", str(value))), who)


def _vocabulary(book: Phrasebook, rulebook: Rulebook) -> Vocabulary:
    usual = load_vocabulary("kit")
    meant = {key: "|".join(map(_plain, each.means)) for key, each in book.events.items() if each.means}
    own = [Phrase(pattern, key) for key, pattern in meant.items()]
    written = " ".join(
        [rulebook.title, book.scene, *(line for each in book.events.values() for line in each.tale or ())]
    )
    return replace(
        usual,
        phrases=[*own, *usual.phrases],
        mechanics="|".join([usual.mechanics, *meant.values()]),
        terms=" ".join(re.findall(r"\b[A-Z]\w+", written)),
    )


def _plain(words: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", with_digits(fold(words))))
