"""What is said before there is a table: which game, and who sits at it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gm.core.errors import SetupError
from gm.core.game import AnyGame
from gm.core.request import DiceMode
from gm.core.talk import SetupTalk
from gm.core.text import count, excerpt, fold, listing
from gm.core.wishes import Upload, Wishes
from gm.games import game_to_start
from gm.reader.seats import MAX_SETUP_LENGTH, Sentence, read_sentence
from gm.table.documents import seats_and_notes, split_pasted, within_the_limit

_MOST_WORDS_IN_A_START = 8


@dataclass(frozen=True, slots=True)
class Order:
    """Everything that laying a table takes."""

    wishes: Wishes
    dice: DiceMode | None
    seed: int | None
    notes: Sequence[str] = ()
    """What was assumed, for the players to check."""

    def with_flags(self, flags: Wishes, dice: DiceMode | None, seed: int | None) -> "Order":
        """Their seats follow the sentence's, and their options win over it."""
        said = self.wishes
        players, npcs = [*said.players, *flags.players], [*said.npcs, *flags.npcs]
        options, staging = {**said.options, **flags.options}, said.staging | flags.staging
        wishes = replace(flags, players=players, npcs=npcs, options=options, staging=staging)
        return Order(wishes, dice or self.dice, self.seed if seed is None else seed, self.notes)


def split_start(typed: str) -> tuple[str | None, str]:
    """The game that a phrase such as "start the age-shift game" names, and whatever else was said."""
    asking = (
        r"\b(?:(?:can|could|shall) we |let['’]?s )?(?:play|start|begin|new|continue|resume|carry on(?: with)?|finish)\b"
    )
    for verb in re.finditer(asking, typed[:MAX_SETUP_LENGTH], re.IGNORECASE):
        ends = [verb.end() + word.end() for word in re.finditer(r"\w+", typed[verb.end() : verb.end() + 80])]
        for end in reversed(ends[:_MOST_WORDS_IN_A_START]):
            if game := game_to_start(f"play{typed[verb.end() : end]}"):
                before, after = typed[: verb.start()].strip(), typed[end:].lstrip(" .,:;!?").strip()
                return game, f"{before}. {after}" if before else after
    return None, typed


def wants_to_carry_on(typed: str) -> bool:
    """With a saved game. Numbers would state a position, which makes it a new one."""
    return bool(re.fullmatch(r"\D*\b(?:resume|carry on|continue|where we left off)\b\D*", fold(typed[:100])))


def order_in_words(game: AnyGame, typed: str) -> Order:
    """From a sentence, with any documents that are pasted into it."""
    named, typed = split_start(typed)
    if named not in (None, game.name):
        raise SetupError(f"That asks for {named}, and this table is for {game.name}.")
    uploads: list[Upload] = []
    if read := game.seating.read_upload:
        typed, pasted = split_pasted(typed)
        uploads = [read(text.encode(errors="replace")) for text in within_the_limit(pasted)]
    return order_from(read_sentence(typed, game.seating.talk, game.rulebook), game.seating.talk, uploads)


def order_from(sentence: Sentence, talk: SetupTalk, uploads: Sequence[Upload] = ()) -> Order:
    """The uploads go to the seats that have nothing yet, the players first."""
    brought, doubts = seats_and_notes(uploads)
    if brought and not sentence.seats:
        raise SetupError(f"I read {'; '.join(brought)}. Whose is it? Please type a name before those numbers.")
    bare = [seat for seat in sorted(sentence.seats, key=lambda seat: bool(seat.npc)) if not seat.details]
    if len(brought) > len(bare):
        raise SetupError(f"I have {count(len(brought), 'attachment')}. Please give a name, without numbers, for each.")
    for seat, details in zip(bare, brought, strict=False):
        seat.details = details
    if talk.needs and (lacking := [seat.name for seat in bare[len(brought) :]]):
        raise SetupError(f"I need {talk.needs} for {listing(excerpt(name) for name in lacking)}.")
    players = [str(seat) for seat in sentence.seats if not seat.npc]
    npcs = [str(seat) for seat in sentence.seats if seat.npc]
    return order_of(Wishes(players, npcs, sentence.options, staging=sentence.staging), [*sentence.notes, *doubts])


def order_of(wishes: Wishes, notes: Sequence[str] = ()) -> Order:
    """A sentence gives the dice and the seed among its options, though they are the table's and not the game's."""
    options = dict(wishes.options)
    dice, seed = options.pop("dice", None), options.pop("seed", None)
    if seed is not None and not re.fullmatch(r"-?[0-9]{1,30}", seed):
        raise SetupError(f"A seed is a whole number, and {excerpt(seed)} is not.")
    return Order(replace(wishes, options=options), dice_mode(dice), None if seed is None else int(seed), notes)


def dice_mode(word: str | None) -> DiceMode | None:
    try:
        return None if word is None else DiceMode(fold(word).strip())
    except ValueError:
        raise SetupError(f"The dice are {listing(DiceMode, 'or')}, not {excerpt(str(word))}.") from None
