"""What the model is told: a few beats and their people. It does not grow with the game."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from langchain_core.messages import convert_to_openai_messages
from langchain_core.prompts import ChatPromptTemplate

from gm.core.data import load_data
from gm.core.scene import Beat, Character
from gm.core.settings import Settings
from gm.core.text import listing
from gm.narration.model.habits import Message
from gm.narration.narrator import Cue, Rejected
from gm.narration.phrasebook import fill, load_phrasebook
from gm.narration.validators.sentences import sentences_of

_PEOPLE_DESCRIBED = 8
_BEATS_BRIEFED = 12
_REASONS_GIVEN = 3
_LONGEST_QUOTED = 200
_LONGEST_PASSAGE = 700
_NARRATIONS_NOT_TO_REPEAT = 40


def prompts() -> dict[str, Any]:
    return load_data("prompts/narrator.toml")


def messages(name: str, **values: object) -> list[Message]:
    """`format_messages` runs no callbacks, so nothing is traced to anybody's service."""
    return convert_to_openai_messages(_template(name).format_messages(**values))


def briefed_beats(cue: Cue) -> list[Beat]:
    """Of a whole game among NPCs, only the end."""
    book = load_phrasebook(cue.game.name)
    return [beat for beat in cue.chronicle.beats if not beat.spoken and "brief" in book.beats[beat.key]][
        -_BEATS_BRIEFED:
    ]


def words_wanted(cue: Cue, settings: Settings) -> int:
    length = prompts()["lengths"][settings.length]
    words: int = length["base"] + length["a_beat"] * len(briefed_beats(cue))
    return words


def tale_brief(cue: Cue, settings: Settings) -> list[Message]:
    book, tale, beats = load_phrasebook(cue.game.name), prompts()["tale"], briefed_beats(cue)
    cast = cue.game.story.cast(cue.scene.after)
    concerned = [each for each in cast if any(beat.concerns(each.name) for beat in beats)]
    gone = cue.game.story.truth(cue.scene).absent
    present = [each for each in cast if each.name not in gone]
    people = present if len(cast) <= _PEOPLE_DESCRIBED else concerned[:_PEOPLE_DESCRIBED] or cast[:1]
    passage = json.dumps(cue.recent[0][-_LONGEST_PASSAGE:], ensure_ascii=False) if cue.recent else ""
    return messages(
        "tale",
        setting=book.setting,
        tone=prompts()["tones"][settings.tone],
        before=tale["before"].format(passage=passage) if passage else "",
        people="\n".join(f"- {each.name}: {_described(cue, each)}" for each in people),
        beats="\n".join(f"{place}. {fill(book.beats[beat.key]['brief'], beat)}" for place, beat in enumerate(beats, 1)),
        next=_what_comes_next(cue),
        words=words_wanted(cue, settings),
    )


def colour_brief(cue: Cue, settings: Settings, person: Character, mood: str, variety: int) -> list[Message]:
    """An NPC is asked for a remark. Nobody speaks for a player, who gets a gesture."""
    colour, manner = prompts()["colour"], _manner(cue, person)
    focus = colour["focuses"][variety % len(colour["focuses"])].format(who=person.name)
    return messages(
        "colour",
        tone=prompts()["tones"][settings.tone],
        scenery=load_phrasebook(cue.game.name).scenery,
        about=f"{person.name}: {manner}. " if manner else "",
        who=person.name,
        mood=mood,
        heard=colour["heard"].format(words=json.dumps(cue.heard[:_LONGEST_QUOTED])) if cue.heard else "",
        question=colour["gesture" if person.human else "speech"].format(who=person.name, focus=focus),
    )


def second_brief(brief: Sequence[Message], shown: Sequence[str], refused: Rejected) -> list[Message]:
    """Asks the model to go on from what was shown or, if nothing was, to begin again."""
    reasons = " ".join(refused.reasons[:_REASONS_GIVEN])
    request = messages("mend" if shown else "redo", sentence=json.dumps(refused.text), reasons=reasons)
    return [*brief, {"role": "assistant", "content": " ".join(shown) or refused.text}, *request]


def not_to_repeat(cue: Cue, brief: Sequence[Message]) -> Iterator[str]:
    """Earlier turns, and whatever the model may be sent besides the events themselves."""
    yield from cue.recent[:_NARRATIONS_NOT_TO_REPEAT]
    texts = [*(message["content"] for message in brief), prompts()["mend"]["user"], prompts()["redo"]["user"]]
    lines = (line for text in texts for line in text.splitlines())
    yield from sentences_of("\n".join(line for line in lines if not line[:1].isdigit() and "next:" not in line))


def _what_comes_next(cue: Cue) -> str:
    if (request := cue.game.engine.request(cue.scene.after)) is None:
        return str(prompts()["tale"]["over"])
    line = load_phrasebook(cue.game.name).next.get(request.kind, prompts()["tale"]["unknown"])
    choosers = [name for name in request.who if name in request.humans]
    asked, *_ = sentences_of(cue.game.talk.prompt(cue.scene.after, request.who))
    return line.format(who=listing(request.who), players=listing(choosers or request.who), asked=asked)


def _described(cue: Cue, character: Character) -> str:
    return "; ".join(filter(None, ("a player" * character.human, _manner(cue, character))))


def _manner(cue: Cue, character: Character) -> str:
    voice = load_phrasebook(cue.game.name).voices[character.voice] if character.voice else {}
    return "; ".join(filter(None, (character.about, voice.get("manner"))))


@cache
def _template(name: str) -> ChatPromptTemplate:
    parts = prompts()[name]
    return ChatPromptTemplate.from_messages([(role, parts[role]) for role in ("system", "user") if role in parts])
