"""What the model is told: a few beats and their people. It does not grow with the game."""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from langchain_core.messages import convert_to_openai_messages
from langchain_core.prompts import ChatPromptTemplate

from gm.core.data import load_data
from gm.core.scene import Beat, Character
from gm.narration.model.client import Message
from gm.narration.narrator import Cue
from gm.narration.phrasebook import fill, load_phrasebook
from gm.narration.validators.sentences import sentences_of

_ROLES = {"system": "system", "example": "user", "answer": "assistant", "user": "user"}
_PEOPLE_DESCRIBED = 5
_BEATS_BRIEFED = 8
_LONGEST_QUOTED = 200


def prompts() -> dict[str, Any]:
    return load_data("prompts/narrator.toml")


def messages(name: str, **values: str) -> list[Message]:
    """`format_messages` runs no callbacks, so nothing is traced to anybody's service."""
    return convert_to_openai_messages(_template(name).format_messages(**values))


def tale_brief(cue: Cue, tone: str) -> list[Message]:
    book = load_phrasebook(cue.game.name)
    beats = [beat for beat in cue.chronicle.beats if not beat.spoken and "brief" in book.beats[beat.key]]
    beats = beats[-_BEATS_BRIEFED:]
    involved = {name for beat in cue.chronicle.beats for name in (beat.who, *beat.slots.values())}
    people = [each for each in cue.game.story.cast(cue.scene.after) if each.name in involved][:_PEOPLE_DESCRIBED]
    described = [f"{each.name} is {manner}.\n" for each in people if (manner := _manner(cue, each))]
    told = [f"- {fill(book.beats[beat.key]['brief'], beat)} Mood: {book.beats[beat.key]['mood']}." for beat in beats]
    return messages(
        "tale",
        setting=book.setting,
        tone=prompts()["tones"][tone],
        people="".join(described),
        memory="".join(f"{memory}\n" for each in people if (memory := _memory(cue, each.name).strip())),
        beats="\n".join(told),
    )


def colour_brief(cue: Cue, tone: str, speaker: Character, beat: Beat) -> list[Message]:
    book = load_phrasebook(cue.game.name)
    if beat.spoken:
        occasion = book.occasions[beat.key].format_map({"who": beat.who, **beat.slots})
    else:
        part = prompts()["onlooker"]["involved" if beat.who in (speaker.name, "") else "watching"]
        occasion = part.format(who=beat.who, mood=book.beats[beat.key].get("mood", "thoughtful"))
    heard = prompts()["colour"]["heard"].format(words=json.dumps(cue.heard[:_LONGEST_QUOTED])) if cue.heard else ""
    return messages(
        "colour",
        tone=prompts()["tones"][tone],
        speaker=speaker.name,
        manner=_manner(cue, speaker) or "playing a game with friends",
        memory="" if "rival" in beat.slots else _memory(cue, speaker.name),
        occasion=occasion,
        heard=heard,
    )


def retry_brief(brief: Sequence[Message], refused: Sequence[str], reasons: Sequence[str]) -> list[Message]:
    attempt = {"role": "assistant", "content": " ".join(refused)[: 3 * _LONGEST_QUOTED]}
    return [*brief, attempt, *messages("retry", reasons=" ".join(reasons[:4]))]


def directions(brief: Sequence[Message]) -> list[str]:
    """Every sentence that the model may be sent and must not repeat: all but the list of what happened."""
    *fixed, last = (message["content"] for message in brief)
    unlisted = [line for line in last.splitlines() if not line.startswith("- ")]
    return sentences_of("\n".join([*fixed, *unlisted, prompts()["retry"]["user"]]))


def borrowed_names(cue: Cue, sentence: str) -> list[str]:
    """The people of the prompt's example, whom a small model puts in the players' places."""
    cast = " ".join(each.name for each in cue.game.story.cast(cue.scene.after))
    borrowed = set(re.findall(r"\w+", sentence.title())) - set(re.findall(r"\w+", cast.title()))
    return [name for name in prompts()["tale"]["example_people"] if name in borrowed]


def _manner(cue: Cue, character: Character) -> str:
    voice = load_phrasebook(cue.game.name).voices[character.voice] if character.voice else {}
    return ", and ".join(filter(None, (character.about, voice.get("manner"))))


def _memory(cue: Cue, name: str) -> str:
    rival = cue.chronicle.rivals.get(name)
    return f"{name} has an old quarrel with {rival}. " if rival else ""


@cache
def _template(name: str) -> ChatPromptTemplate:
    parts = prompts()[name]
    return ChatPromptTemplate.from_messages([(role, parts[part]) for part, role in _ROLES.items() if part in parts])
