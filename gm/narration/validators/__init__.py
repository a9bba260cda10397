"""Stops narration that is false or invents a rule. Live play and `fairtale check` both run this."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gm.core.claims import Phrase
from gm.core.game import AnyGame
from gm.core.scene import Scene
from gm.core.staging import Staging, noun_of
from gm.core.text import fold, printable, unaccented
from gm.narration.validators import guards, inventions
from gm.narration.validators.binding import Binder
from gm.narration.validators.knowledge import Knowledge
from gm.narration.validators.patterns import guard, is_a_role, mechanics
from gm.narration.validators.people import Audience
from gm.narration.validators.plain import names_of, plain_form, unadorned
from gm.narration.validators.reading import Reading
from gm.narration.validators.sentences import sentences_of, tidied

MAX_SENTENCE_LENGTH = 600
MAX_NARRATION_LENGTH = 20_000
_UNSTAGED = Staging()


@dataclass(frozen=True, slots=True)
class Verdict:
    text: str
    """The sentence as it would be shown."""
    reasons: tuple[str, ...] = ()
    """Why it is refused, if it is."""
    is_false: bool = False
    """It contradicts the game or invents a rule, and is not merely out of place."""
    names: frozenset[str] = frozenset()
    """The people and things that it speaks of."""
    told: frozenset[tuple[str, str | None]] = frozenset()
    """The deeds and kinds of number that it tells rightly, each with its owner."""
    audience: Audience | None = field(default=None, repr=False)
    last_deed: Phrase | None = field(default=None, repr=False)

    def about_nobody(self) -> "Verdict":
        return replace(self, names=frozenset(), is_false=False)


class Validator:
    """Judges one scene's narration a sentence at a time, in the light of the sentences that were accepted."""

    def __init__(
        self,
        game: AnyGame,
        scene: Scene[Any, Any],
        earlier: Sequence[Scene[Any, Any]] = (),
        already_read: Iterable[str] = (),
        staging: Staging = _UNSTAGED,
    ) -> None:
        self._knowledge = Knowledge(game, scene, earlier)
        self.truth = self._knowledge.now
        self._title = re.compile(rf"(?:\b[Tt]he )?\b{re.escape(unaccented(game.rulebook.title))}(?!\w)")
        self._vocabulary = game.story.vocabulary()
        cast = [staging.dressed(character) for character in game.story.cast(scene.after)]
        self._staged = set(re.findall(r"[\w-]+", fold(" ".join([staging.scene, *staging.about.values()]))))
        people = [character.name for character in cast]
        self._names = names_of(
            tuple(dict.fromkeys([*people, *self.truth.things])),
            tuple((each.epithet, self._own_epithet(each.described)) for each in cast),
        )
        self._audience = Audience(
            self._names,
            self._vocabulary,
            [name for name in people if name not in self.truth.absent],
            [character.name for character in cast if character.human],
            self.truth.groups,
            {character.name: character.pronoun for character in cast if character.pronoun},
        )
        self._echoes = guards.Echoes(already_read)
        self._told: set[tuple[str, str | None]] = set()
        self._last_deed: Phrase | None = None

    def read(self, sentence: str, speaker: str | None = None) -> Verdict:
        """With a `speaker`, the sentence is that person's own statement, and is held to the facts like narration."""
        if len(sentence) > MAX_SENTENCE_LENGTH:
            return Verdict(sentence, ("The sentence is too long to check.",))
        if printable(text := tidied(sentence)) != text:
            return Verdict(printable(text), ("It holds control characters.",))
        marked = self._title.sub("the game", self._names.marked(text))
        vocabulary, audience = self._vocabulary, self._audience.copy()
        plain = plain_form(marked, vocabulary.rewrites)
        reading = Reading(unadorned(plain), audience, speaker)
        found = Binder(self._knowledge, vocabulary, reading, self._told, self._last_deed).findings()
        falsehoods = [
            *inventions.invented(reading, vocabulary, self.truth, found),
            *guards.strangers(marked, self._names.names, reading, vocabulary, self._staged),
            *found.faults,
        ]
        reasons = [*guards.leaks(marked, plain, vocabulary), *falsehoods]
        if self._echoes.repeats(text):
            reasons.append("It repeats what has been said before.")
        return Verdict(
            text,
            tuple(self._names.unmarked(reason) for reason in dict.fromkeys(reasons)),
            bool(falsehoods),
            reading.spoken_of,
            frozenset(found.told),
            audience,
            found.deeds[-1][1] if found.deeds else None,
        )

    def accept(self, verdict: Verdict) -> None:
        """The sentence has been read, so later ones may lean on it."""
        self._audience = verdict.audience or self._audience
        self._told |= verdict.told
        self._last_deed = verdict.last_deed
        self._echoes.hear(verdict.text)

    def talk_of_the_game(self, words: str) -> str | None:
        """The first number, or word of the rules, in words that should hold none."""
        return guards.talk_of_the_game(plain_form(self._names.marked(words), ()), self._vocabulary)

    def touches_the_game(self, words: str) -> bool:
        """Whether they claim anything of it, true or not, speak of its mechanics, or address the narrator."""
        vocabulary = self._vocabulary
        plain = plain_form(self._names.marked(words), vocabulary.rewrites)
        reading = Reading(unadorned(plain), self._audience.copy(), None)
        found = Binder(self._knowledge, vocabulary, reading, set(), None).findings()
        patterns = (mechanics(vocabulary), guard("orders", vocabulary), guard("inventions", vocabulary))
        invents = any(inventions.invented(reading, vocabulary, self.truth, found))
        return bool(found.faults or found.told or invents) or any(each.search(plain) for each in patterns)

    def promise_in(self, words: str) -> str | None:
        promise = guard("promises", self._vocabulary).search(plain_form(self._names.marked(words), ()))
        return promise[0] if promise else None

    def _own_epithet(self, description: str) -> str:
        return "" if (noun := noun_of(description)) and is_a_role(noun, self._vocabulary) else noun


def verdicts(
    game: AnyGame, scene: Scene[Any, Any], text: str, earlier: Sequence[Scene[Any, Any]] = ()
) -> list[tuple[str, Verdict]]:
    """Each sentence as it was written, with its verdict. A refused one still says whom the next one's "she" means."""
    if len(text) > MAX_NARRATION_LENGTH:
        return [(text, Verdict(text, ("The narration is too long to check.",)))]
    validator, judged = Validator(game, scene, earlier), []
    for sentence in sentences_of(text):
        validator.accept(verdict := validator.read(sentence))
        judged.append((sentence, verdict))
    return judged


def reasons_to_refuse(
    game: AnyGame, scene: Scene[Any, Any], text: str, earlier: Sequence[Scene[Any, Any]] = ()
) -> list[str]:
    return [reason for _, verdict in verdicts(game, scene, text, earlier) for reason in verdict.reasons]
