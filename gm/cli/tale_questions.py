"""The set-up's questions about the scene and the characters. One Enter passes them all by."""

import re
from dataclasses import replace
from functools import partial

from gm.core.errors import SetupError
from gm.core.game import AnyGame
from gm.core.staging import Staging
from gm.core.text import fold, listing
from gm.core.wishes import Interviewer, Wishes, ask_until_valid, name_of
from gm.table.casting import ready_scenes, suggested_temperaments, with_ready_scene

_USUAL = "usual"
_NOTHING = (_USUAL, "the usual", "no", "none", "skip", "-")
_PRONOUN_LAST = re.compile(r"(?P<about>.*?)[ ,(]*\b(?P<pronoun>s?he|they)(?:/\w+)*\)?", re.IGNORECASE)


def ask_for_the_tale(interviewer: Interviewer, game: AnyGame, wishes: Wishes, last_time: Staging) -> Wishes:
    """Whatever a flag or a sentence has given is not asked for."""
    if not wishes.staging:
        question = f"Where is the tale set? Describe a place, or choose {listing(ready_scenes(), 'or')}."
        if scene := ask_until_valid(interviewer, question, last_time.scene or _USUAL, _read_scene):
            wishes = _with_scene(game, replace(wishes, staging=Staging(scene)))
            wishes = replace(wishes, staging=_ask_for_characters(interviewer, wishes, last_time))
    npcs, temperaments = list(wishes.npcs), game.seating.talk.temperaments
    for npc, suggested in suggested_temperaments(game, wishes).items():
        question = f"{name_of(npc)} sounds {suggested}. Keep that, or choose {listing(temperaments, 'or')}."
        chosen = ask_until_valid(interviewer, question, suggested, partial(_read_temperament, game, suggested))
        npcs[npcs.index(npc)] = f"{npc}:{chosen}"
    return replace(wishes, npcs=npcs)


def _with_scene(game: AnyGame, wishes: Wishes) -> Wishes:
    """A ready-made scene's cast stands in for the game's stock rivals, as far as it goes."""
    stock = [npc for npc in wishes.npcs if npc in game.seating.talk.company]
    own = replace(wishes, npcs=[npc for npc in wishes.npcs if npc not in stock])
    cast = with_ready_scene(game, own, len(stock))
    return replace(cast, npcs=[*cast.npcs, *stock[len(cast.npcs) - len(own.npcs) :]])


def _ask_for_characters(interviewer: Interviewer, wishes: Wishes, last_time: Staging) -> Staging:
    staging = wishes.staging
    for name in map(name_of, (*wishes.players, *wishes.npcs)):
        if name not in staging.about:
            known = ", ".join(filter(None, (last_time.about.get(name), last_time.pronouns.get(name))))
            question = f'Who is {name}? Such as "a gruff ranger, he".'
            staging |= ask_until_valid(interviewer, question, known or "skip", partial(_read_character, name))
    return staging


def _read_scene(answer: str) -> str:
    return "" if fold(answer) in _NOTHING else Staging(answer).checked(()).scene


def _read_character(name: str, answer: str) -> Staging:
    match = _PRONOUN_LAST.fullmatch(answer[:1000])
    about, pronoun = (match["about"], match["pronoun"]) if match else ("" if fold(answer) in _NOTHING else answer, "")
    return Staging("", {name: about}, {name: pronoun}).checked([name])


def _read_temperament(game: AnyGame, suggested: str, answer: str) -> str:
    word = suggested if fold(answer) in ("yes", "y", "keep", "keep that", "ok") else fold(answer)
    if word not in game.seating.talk.temperaments:
        raise SetupError(f"Please choose {listing(game.seating.talk.temperaments, 'or')}.")
    return word
