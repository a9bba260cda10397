"""Brings the players' scene and characters to a new table, and says what came of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from gm.core.data import load_data
from gm.core.game import AnyGame
from gm.core.rivals import GOOD_TABLE
from gm.core.staging import Staging
from gm.core.text import fold, listing
from gm.core.wishes import Wishes, name_of
from gm.narration.narrator import Narrator
from gm.narration.storyteller import Storyteller
from gm.table.history import History

# A last part such as "a vain witch", but not "a photo.jpg".
_DESCRIBED_SEAT = re.compile(
    r"(?P<seat>[^:\n]+(?::[^\n]*)?):\s*(?P<about>(?:an?|the) [^\W\d](?!.*\.\w+$)[^:/\\\n]*)", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Part:
    """A character who comes with a ready-made scene."""

    name: str
    about: str
    pronoun: str
    details: dict[str, str]
    """By game, what follows the name in `--npc`."""


@dataclass(frozen=True, slots=True)
class ReadyScene:
    name: str
    scene: str
    cast: list[Part]


@cache
def ready_scenes() -> dict[str, ReadyScene]:
    written = load_data("prompts/scenes.toml")["scenes"]
    return {name: ReadyScene(name, each["scene"], [Part(**p) for p in each["cast"]]) for name, each in written.items()}


def cast_for(game: AnyGame, wishes: Wishes) -> Wishes:
    """With descriptions taken out of the seats, a ready-made scene laid, and temperaments suggested."""
    described = {seat: match for seat in (*wishes.players, *wishes.npcs) if (match := _DESCRIBED_SEAT.fullmatch(seat))}
    staging = Staging(about={name_of(seat): match["about"] for seat, match in described.items()}) | wishes.staging
    players, npcs = (
        [described[s]["seat"] if s in described else s for s in each] for each in (wishes.players, wishes.npcs)
    )
    wishes = with_ready_scene(game, replace(wishes, players=players, npcs=npcs, staging=staging))
    suggested = suggested_temperaments(game, wishes)
    return replace(wishes, npcs=[f"{npc}:{suggested[npc]}" if npc in suggested else npc for npc in wishes.npcs])


def with_ready_scene(game: AnyGame, wishes: Wishes, rivals: int | None = None) -> Wishes:
    """Its cast takes that many more seats: by default, those that fill a table with no NPCs."""
    if not (ready := ready_scenes().get(fold(wishes.staging.scene).strip().removeprefix("the "))):
        return wishes
    taken = {fold(name_of(seat)) for seat in (*wishes.players, *wishes.npcs)}
    if rivals is None:
        rivals = 0 if wishes.npcs or not wishes.players else max(GOOD_TABLE - len(wishes.players), 0)
    joining = [part for part in ready.cast if fold(part.name) not in taken and game.name in part.details][:rivals]
    npcs = [*wishes.npcs, *(f"{part.name}:{part.details[game.name]}" for part in joining)]
    parts = [part for part in ready.cast if part.name in map(name_of, npcs)]
    own = Staging(ready.scene, {part.name: part.about for part in parts}, {part.name: part.pronoun for part in parts})
    return replace(wishes, npcs=npcs, staging=own | replace(wishes.staging, scene=""))


def fitted_to(history: History, given: Staging) -> Staging:
    """For a game whose seats are already taken. Raises SetupError."""
    names = [character.name for character in history.cast()]
    return with_ready_scene(history.game, Wishes(staging=given)).staging.checked(names)


def suggested_temperaments(game: AnyGame, wishes: Wishes) -> dict[str, str]:
    """By seat as it is written, for the NPCs that have a description and no temperament. A difficulty outranks it."""
    if wishes.options.get("difficulty", "normal") != "normal":
        return {}
    temperaments, about = game.seating.talk.temperaments, {fold(k): v for k, v in wishes.staging.about.items()}
    open_seats = [npc for npc in wishes.npcs if fold(npc.rpartition(":")[2]).strip() not in temperaments]
    suggested = {npc: _temperament_in(about.get(fold(name_of(npc)), "")) for npc in open_seats}
    return {npc: temperament for npc, temperament in suggested.items() if temperament in temperaments}


def notes_on(given: Staging, history: History, narrator: Narrator, is_the_first: bool) -> Iterator[str]:
    """What the players should know about a staging that has just been taken in."""
    colour = history.colour
    trimmed = [f"{name}'s description" for name, text in given.about.items() if colour.about.get(name) != text]
    if trimmed := trimmed + ["the scene"] * (bool(given.scene) and colour.scene != given.scene):
        yield (
            f"I like it, but a character or a scene is only colour, and changes no rule. So where {listing(trimmed)} "
            "would bear on the game or its telling, I leave that part out of the tale."
        )
    if is_the_first and isinstance(narrator, Storyteller):
        wanted = {"a scene": given.scene, "descriptions": given.about, "a tone": narrator.asked_for_a_tone}
        if needing := [what for what, is_wanted in wanted.items() if is_wanted]:
            yield f"The storyteller has only its own sentences. To make the most of {listing(needing)} takes a model."


def temperaments_shown(history: History) -> Iterator[str]:
    described = [each for each in history.cast() if each.name in history.staging.about]
    if plays := [f"{e.name} is {e.voice}" for e in described if e.voice in history.game.seating.talk.temperaments]:
        yield f"By temperament, {listing(plays)}. To choose another, name it with the seat when you set up."


def _temperament_in(description: str) -> str:
    """The one with the most of its words, and of equals the first to be mentioned."""
    traits = load_data("prompts/scenes.toml")["temperaments"]
    words = re.findall(r"[a-z]+", fold(description))
    found = [name for word in words for name, known in traits.items() if word == name or word in known.split()]
    return max(found, key=found.count, default="")
