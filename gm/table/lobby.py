"""What is said before there is a table: which game, and who sits at it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gm.core.errors import SetupError
from gm.core.request import DiceMode
from gm.core.talk.seats import MAX_SETUP_LENGTH, Sentence, SetupTalk
from gm.core.text import count, excerpt, fold, listing
from gm.core.wishes import Wishes
from gm.games import game_to_start

_MOST_WORDS_IN_A_START = 8


@dataclass(frozen=True, slots=True)
class Order:
    """Everything that laying a table takes."""

    wishes: Wishes
    dice: DiceMode | None
    seed: int | None


def split_start(typed: str) -> tuple[str | None, str]:
    """The game that a phrase such as "start the age-shift game" names, and whatever else was said."""
    asking = r"\b(?:(?:can|could|shall) we |let['’]?s )?(?:play|start|begin|new)\b"
    for verb in re.finditer(asking, typed[:MAX_SETUP_LENGTH], re.IGNORECASE):
        ends = [verb.end() + word.end() for word in re.finditer(r"\w+", typed[verb.end() : verb.end() + 80])]
        for end in reversed(ends[:_MOST_WORDS_IN_A_START]):
            if game := game_to_start(f"play{typed[verb.end() : end]}"):
                before, after = typed[: verb.start()].strip(), typed[end:].lstrip(" .,:;!?").strip()
                return game, f"{before}. {after}" if before else after
    return None, typed


def order_from(sentence: Sentence, talk: SetupTalk, brought: Sequence[str] = ()) -> Order:
    """`brought` is what was read from attachments. It goes to the seats that have nothing yet, the players first."""
    bare = [seat for seat in sorted(sentence.seats, key=lambda seat: bool(seat.npc)) if not seat.details]
    if len(brought) > len(bare):
        raise SetupError(f"I have {count(len(brought), 'attachment')}. Please give a name, without numbers, for each.")
    for seat, details in zip(bare, brought, strict=False):
        seat.details = details
    if talk.needs and (lacking := [seat.name for seat in bare[len(brought) :]]):
        raise SetupError(f"I need {talk.needs} for {listing(excerpt(name) for name in lacking)}.")
    options = dict(sentence.options)
    dice, seed = options.pop("dice", None), options.pop("seed", None)
    if seed is not None and not re.fullmatch(r"-?[0-9]{1,30}", seed):
        raise SetupError(f"A seed is a whole number, and {excerpt(seed)} is not.")
    players = [str(seat) for seat in sentence.seats if not seat.npc]
    npcs = [str(seat) for seat in sentence.seats if seat.npc]
    return Order(Wishes(players, npcs, options), dice_mode(dice), None if seed is None else int(seed))


def dice_mode(word: str | None) -> DiceMode | None:
    try:
        return None if word is None else DiceMode(fold(word).strip())
    except ValueError:
        raise SetupError(f"The dice are {listing(DiceMode, 'or')}, not {excerpt(str(word))}.") from None
