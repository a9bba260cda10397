"""Stops narration that is false or invents a rule. Live play and `fairtale check` both run this."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from gm.core.claims import Phrase, Truth
from gm.core.game import AnyGame
from gm.core.scene import Beat, Scene
from gm.core.text import printable, unaccented
from gm.narration.validators import guards, inventions
from gm.narration.validators.binding import Binder
from gm.narration.validators.people import Audience, mentions_in
from gm.narration.validators.plain import names_of, plain_form, without_similes
from gm.narration.validators.reading import Reading
from gm.narration.validators.sentences import sentences_of

MAX_SENTENCE_LENGTH = 600
MAX_NARRATION_LENGTH = 20_000


class Validator:
    """Judges one scene's narration a sentence at a time, remembering only the sentences that passed."""

    def __init__(self, game: AnyGame, scene: Scene[Any, Any], already_read: Iterable[str] = ()) -> None:
        self.truth = _truth_of(game, scene)
        self._title = re.compile(rf"(?:\b[Tt]he )?\b{re.escape(unaccented(game.rulebook.title))}(?!\w)")
        self._vocabulary = game.story.vocabulary()
        cast = game.story.cast(scene.after)
        people = [character.name for character in cast]
        self._names = names_of(tuple(dict.fromkeys([*people, *self.truth.things])))
        self._audience = Audience(
            self._names,
            mentions_in(self._vocabulary),
            [name for name in people if name not in self.truth.absent],
            [character.name for character in cast if character.human],
            self.truth.groups,
        )
        self._echoes = guards.Echoes(already_read)
        self._told: set[tuple[str, str | None]] = set()
        self._last_deed: Phrase | None = None

    def judge(self, sentence: str, second_reader: Callable[[str], list[str]] = lambda _: []) -> list[str]:
        """The reasons to refuse the sentence. With none, it counts as shown."""
        if len(sentence) > MAX_SENTENCE_LENGTH:
            return ["The sentence is too long to check."]
        if printable(sentence) != sentence:
            return ["It holds control characters."]
        marked = self._title.sub("the game", self._names.marked(sentence))
        vocabulary, audience = self._vocabulary, self._audience.copy()
        plain = plain_form(marked, vocabulary.rewrites)
        reading = Reading(without_similes(plain), audience)
        found = Binder(self.truth, vocabulary, reading, self._told, self._last_deed).findings()
        untold = set(self.truth.outcomes) - self.truth.settled(self._told | found.told)
        reasons = [
            *guards.leaks(marked, plain, vocabulary),
            *inventions.invented(reading, vocabulary, found),
            *guards.strangers(marked, self._names.all, reading, vocabulary),
            *found.faults,
        ] or list(guards.unverified(reading, vocabulary, found, untold, bool(self._told)))
        if self._echoes.repeats(sentence):
            reasons.append("It repeats what has been said before.")
        if not (reasons := reasons or second_reader(sentence)):
            self._audience = audience
            self._told |= found.told
            self._last_deed = found.deeds[-1][1] if found.deeds else None
            self._echoes.hear(sentence)
        return [self._names.unmarked(reason) for reason in dict.fromkeys(reasons)]

    def has_told(self, beat: Beat) -> bool:
        return any(deed in beat.deed.split() and (not beat.who or who == beat.who) for deed, who in self._told)


def _truth_of(game: AnyGame, scene: Scene[Any, Any]) -> Truth:
    truth = game.story.truth(scene)
    if game.engine.request(scene.after):
        truth.did("goes_on")
    else:
        truth.did("over")
        for name in game.engine.winners(scene.after):
            truth.did("won", name)
    return truth


def reasons_to_refuse(game: AnyGame, scene: Scene[Any, Any], text: str) -> list[str]:
    if len(text) > MAX_NARRATION_LENGTH:
        return ["The narration is too long to check."]
    validator = Validator(game, scene)
    return [reason for sentence in sentences_of(text) for reason in validator.judge(sentence)]
