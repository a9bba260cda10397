"""What the model is told. What holds for the whole game comes first, and the whole has a ceiling."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage, convert_to_openai_messages, trim_messages
from langchain_core.prompts import ChatPromptTemplate

from gm.core.data import load_data
from gm.core.scene import Beat, Character
from gm.core.settings import Settings
from gm.core.text import listing
from gm.narration.model.habits import Message
from gm.narration.narrator import Cue, Rejected
from gm.narration.own_words import gives_an_order
from gm.narration.phrasebook import fill, load_phrasebook
from gm.narration.recap import moments_in_words
from gm.narration.validators.sentences import sentences_of

CEILING = 3000
"""In tokens of three bytes, which is fewer than any tokeniser gives English. It leaves a reply room in 4,000."""

# Each part's most, in bytes. With the fixed wording they come to less than the ceiling.
_SCENE, _PEOPLE, _MEMORY, _PASSAGES, _BEATS, _SAID = 450, 1900, 900, 1400, 2000, 400
_PEOPLE_DESCRIBED = 8
_BEATS_BRIEFED = 12
_PASSAGES_RECALLED = 3
_REASONS_GIVEN = 3
_NARRATIONS_NOT_TO_REPEAT = 40


def prompts() -> dict[str, Any]:
    return load_data("prompts/narrator.toml")


def messages(name: str, **values: object) -> list[Message]:
    """`format_messages` runs no callbacks, so nothing is traced to anybody's service."""
    return convert_to_openai_messages(_template(name).format_messages(**values))


def briefed_beats(cue: Cue) -> list[Beat]:
    """Of a whole game among NPCs, only the end."""
    book = load_phrasebook(cue.game)
    briefed = [beat for beat in cue.chronicle.beats if not beat.spoken and "brief" in book.beats[beat.key]]
    return briefed[-_BEATS_BRIEFED:]


def words_wanted(cue: Cue, settings: Settings) -> int:
    length = prompts()["lengths"][settings.length]
    words: int = length["base"] + length["a_beat"] * (len(briefed_beats(cue)) + 2 * cue.is_opening)
    return words


def tale_brief(cue: Cue, settings: Settings) -> list[Message]:
    book, beats = load_phrasebook(cue.game), briefed_beats(cue)
    events = _latest((fill(book.beats[beat.key]["brief"], beat) for beat in beats), _BEATS)
    return messages(
        "tale",
        setting=_setting(cue),
        tone=prompts()["tones"][settings.tone],
        stage=_stage(cue, beats),
        memory=_memory(cue),
        said=_said(cue),
        beats="\n".join(f"{place}. {event}" for place, event in enumerate(events, 1)),
        next=_what_comes_next(cue),
        shape=_shape(cue),
        words=words_wanted(cue, settings),
    )


def talk_brief(cue: Cue, settings: Settings, beat: Beat, settled: str, with_memory: bool) -> list[Message]:
    """`settled` is the storyteller's answer, which the model adds to if it is an NPC's reason."""
    asks = prompts()["talk"]["asks"]
    ask = asks.get(beat.key, asks["speech" if beat.spoken else "act"])
    return messages(
        "talk",
        setting=_setting(cue),
        tone=prompts()["tones"][settings.tone],
        stage=_stage(cue, [beat]),
        memory=_memory(cue) if with_memory else "",
        speaker=cue.speaker or "A player",
        words=_as_data(cue.said, _SAID),
        ask=ask.format(who=beat.who, speaker=cue.speaker or "the player", settled=settled),
    )


def colour_brief(cue: Cue, settings: Settings, person: Character, mood: str, variety: int) -> list[Message]:
    """An NPC is asked for a remark. Nobody speaks for a player, who gets a gesture."""
    colour = prompts()["colour"]
    focus = colour["focuses"][variety % len(colour["focuses"])].format(who=person.name)
    return messages(
        "colour",
        tone=prompts()["tones"][settings.tone],
        scene=_scene(cue),
        about=f"{person.name}: {about}\n" if (about := _described(cue, person, _PEOPLE // 3)) else "",
        who=person.name,
        mood=mood,
        question=colour["gesture" if person.human else "speech"].format(who=person.name, focus=focus),
    )


def second_brief(brief: Sequence[Message], shown: Sequence[str], refused: Rejected) -> list[Message]:
    """Asks the model to go on from what was shown or, if nothing was, to begin again."""
    reasons = " ".join(refused.reasons[:_REASONS_GIVEN])
    request = messages("mend" if shown else "redo", sentence=json.dumps(refused.text), reasons=reasons)
    return [*brief, {"role": "assistant", "content": " ".join(shown) or refused.text}, *request]


def not_to_repeat(cue: Cue, brief: Sequence[Message]) -> Iterator[str]:
    """Earlier turns, and the wording that the model is sent. The events, the scene and the people are there to use."""
    yield from cue.recent[:_NARRATIONS_NOT_TO_REPEAT]
    texts = [*(message["content"] for message in brief), prompts()["mend"]["user"], prompts()["redo"]["user"]]
    lines = (line for text in texts for line in text.splitlines())
    wording = (line for line in lines if not (line[:1].isdigit() or line.startswith("> ") or "next:" in line))
    yield from sentences_of("\n".join(wording))


def _setting(cue: Cue) -> str:
    setting, rules = (
        load_phrasebook(cue.game).setting,
        " ".join(rule.text for rule in cue.game.house_rules_at(cue.scene.after)),
    )
    return f"{setting} {prompts()['parts']['house_rules'].format(rules=rules)}" if rules else setting


def _stage(cue: Cue, beats: Sequence[Beat]) -> str:
    """Of a large cast, only those concerned."""
    cast, gone = cue.cast, cue.game.story.truth(cue.scene).absent
    concerned = [each for each in cast if any(beat.concerns(each.name) for beat in beats)]
    present = [each for each in cast if each.name not in gone or each in concerned]
    people = present if len(cast) <= _PEOPLE_DESCRIBED else concerned[:_PEOPLE_DESCRIBED] or cast[:1]
    room = _PEOPLE // len(people)
    lines = (f"> {each.name}: {'a player; ' * each.human}{_described(cue, each, room // 2)}" for each in people)
    listed = _latest((line.removesuffix("; ") for line in lines), _PEOPLE + _PEOPLE // 4)
    return str(prompts()["parts"]["stage"]).format(scene=_scene(cue), people="\n".join(listed))


def _scene(cue: Cue) -> str:
    return _as_data(cue.staging.scene or load_phrasebook(cue.game).scenery, _SCENE)


def _described(cue: Cue, character: Character, room: int) -> str:
    """The players' own description takes the place of a stock manner."""
    voice = load_phrasebook(cue.game).voices[character.voice] if character.voice else {}
    manner = _as_data(character.described, room) if character.described else voice.get("manner")
    pronoun = character.pronoun and f'called "{character.pronoun}"'
    return "; ".join(filter(None, (character.about, manner, pronoun)))


def _memory(cue: Cue) -> str:
    past = [moment for moment in cue.chronicle.moments if moment.scene is not cue.scene]
    first, *later = moments_in_words(past) or [""]
    summary = [first, *_latest(later, _MEMORY - len(first.encode()))] if first else []
    recent = reversed(cue.recent[:_PASSAGES_RECALLED])
    passages = _latest((_as_data(text[-(_PASSAGES // 2) :], _PASSAGES - 10) for text in recent), _PASSAGES)
    parts = {"summary": summary, "passages": passages}
    return "".join(
        prompts()["parts"][name].format(lines="\n".join(f"> {line}" for line in lines))
        for name, lines in parts.items()
        if lines
    )


def _said(cue: Cue) -> str:
    """A bare move adds nothing to the events."""
    if sum(word.isalpha() for word in cue.said.split()) < prompts()["parts"]["words_of_roleplay"] or gives_an_order(
        cue.said
    ):
        return ""
    return str(prompts()["parts"]["said"]).format(words=_as_data(cue.said, _SAID))


def _shape(cue: Cue) -> str:
    shapes = prompts()["shapes"]
    if cue.game.engine.request(cue.scene.after) is None:
        return str(shapes["ending"])
    progress = cue.game.story.progress(cue.scene.after)
    reached = [stage["words"] for stage in shapes["rising"] if progress >= stage["from"]]
    return str(shapes["opening"] if cue.is_opening else reached[-1] if reached else "")


def _what_comes_next(cue: Cue) -> str:
    if (request := cue.game.engine.request(cue.scene.after)) is None:
        return str(prompts()["tale"]["over"])
    lines, keys = (
        load_phrasebook(cue.game).next,
        [f"{request.kind} {rule.id}" for rule in cue.game.house_rules_at(cue.scene.after)],
    )
    line: str = next((lines[key] for key in (*keys, request.kind) if key in lines), prompts()["tale"]["unknown"])
    choosers = [name for name in request.who if name in request.humans]
    asked, *_ = sentences_of(cue.game.talk.prompt(cue.scene.after, request.who))
    return line.format(who=listing(request.who), players=listing(choosers or request.who), asked=asked)


def _as_data(words: str, room: int) -> str:
    """A JSON string, which whatever it holds cannot end early."""
    while len((quoted := json.dumps(words, ensure_ascii=False)).encode()) > room:
        words = words[: len(words) * 9 // 10]
    return quoted


def _latest(lines: Iterable[str], room: int) -> list[str]:
    """As many of the last lines as fit in so many bytes."""

    def size(kept: list[BaseMessage]) -> int:
        return sum(len(message.text.encode()) + 3 for message in kept)

    kept = trim_messages([HumanMessage(line) for line in lines], max_tokens=room, token_counter=size, strategy="last")
    return [str(message.text) for message in kept]


@cache
def _template(name: str) -> ChatPromptTemplate:
    parts = prompts()[name]
    return ChatPromptTemplate.from_messages([(role, parts[role]) for role in ("system", "user") if role in parts])
