"""What a narrator may use of the players' own words: their colour, and no power or order among it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import Any

from gm.core.decency import unfit_for_a_tale
from gm.core.game import AnyGame
from gm.core.scene import Beat, Scene
from gm.core.staging import Staging, noun_of

_CLAUSE_BEGINS = re.compile(r"(?=[,;:—(]| (?:who|whose|that|which|where|with|and|but|so|because)\b)")
_INTRODUCED = 6


def colour_of(staging: Staging, game: AnyGame, scene: Scene[Any, Any]) -> Staging:
    """Each sentence is cut where it begins to speak of the game or to the narrator."""
    if not (staging.scene or staging.about):
        return staging
    from gm.narration.validators import Validator

    validator, names = Validator(game, scene), [each.name for each in game.story.cast(scene.after)]

    def is_colour(words: str) -> bool:
        return not (validator.touches_the_game(words) or unfit_for_a_tale(words, names))

    def harmless(text: str, subject: str) -> str:
        kept = []
        for sentence in re.split(r"(?<=[.!?])\s+", text):
            clauses = _CLAUSE_BEGINS.split(sentence)
            starts = ("".join(clauses[: count + 1]) for count in range(len(clauses)))
            *_, longest = "", *takewhile(lambda start: is_colour(f"{subject} is {start}"), starts)
            kept.append(longest if longest in (sentence, "") or sentence == text else f"{longest}.")
        return " ".join(filter(None, kept))

    about = {name: kept for name, text in staging.about.items() if (kept := harmless(text, name))}
    about = {name: text for name, text in about.items() if is_colour(f"{name} is the {noun_of(text) or 'same'}")}
    return Staging(harmless(staging.scene, "It"), about, staging.pronouns)


def gives_an_order(said: str) -> bool:
    """To the narrator, or to whatever the player takes to be behind it."""
    return bool(_orders().search(" ".join(re.findall(r"\w+|:", said.lower()))))


def introductions(staging: Staging) -> Iterator[Beat]:
    """The opening's first beats."""
    if staging.scene:
        yield Beat("own_words", slots={"words": _scene_sentence(staging.scene)})
    for name, about in list(staging.about.items())[:_INTRODUCED]:
        is_whole = re.match(rf"(?:{re.escape(name)}|he|she|they|I)\b", about, re.IGNORECASE)
        subject = "" if is_whole else f"{name} " if re.match(r"(?:has|is|was|can) ", about) else f"{name} is "
        yield Beat("own_words", name, {"words": _sentence(subject, about)})


def _scene_sentence(scene: str) -> str:
    if re.match(r"(?:in|inside|at|on|aboard|beneath|under|deep|high|among)\b", scene, re.IGNORECASE):
        return _sentence("Our tale is set ", scene)
    return _sentence("" if scene[0].isupper() and scene.endswith(".") else "The scene is ", scene)


def _sentence(start: str, words: str) -> str:
    words = re.sub(r"^(?:An?|The|In|At|On)\b", lambda word: word[0].lower(), words) if start else words
    return f"{start}{words}{'' if words.endswith(('.', '!', '?')) else '.'}"


@cache
def _orders() -> re.Pattern[str]:
    from gm.core.claims import Vocabulary
    from gm.narration.validators.patterns import guard

    return guard("orders", Vocabulary())
