"""An installed game's words for its events: its own `phrasebook.toml`, over the kit's."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from gm.core.data import load_data
from gm.core.errors import AuthorsMistake, BrokenGame
from gm.core.rulebook import Rulebook
from gm.core.scene import Look
from gm.core.text import count, listing, one_line
from gm.kit.state import Event


class Wording(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    fact: str = ""
    rule: str = ""
    look: Look = "plain"
    tale: list[str] | None = None
    mood: str = "caught up in the game"
    means: list[str] = []
    remembered: str = ""


class Phrasebook(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    scene: str
    events: dict[str, Wording]
    words: dict[str, list[str]] = {}

    @classmethod
    def of(cls, own: Mapping[str, Any], rulebook: Rulebook) -> "Phrasebook":
        usual = load_data("prompts/phrasebooks/kit.toml")
        events = usual["events"] | {
            key: usual["events"].get(key, {}) | each for key, each in own.get("events", {}).items()
        }
        try:
            book = cls.model_validate({"scene": usual["scene"], **own, "events": events})
        except ValidationError as error:
            first = error.errors()[0]
            raise AuthorsMistake(f"phrasebook.toml, {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None
        for key, wording in book.events.items():
            if wording.rule not in ("", *rulebook.rules):
                raise AuthorsMistake(f"phrasebook.toml, events.{key}: rules.toml has no rule {wording.rule}.")
        return book

    def wording(self, event: Event) -> Wording:
        return self.events.get(event.key) or Wording()

    def fact(self, event: Event) -> str:
        """Without wording, `Banked(who="Ada", points=7)` is "Ada: banked (points 7)."."""
        if template := self.wording(event).fact:
            text = _filled(template, event)
        else:
            details = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in slots_of(event).items())
            text = f"{event.who}{': ' * bool(event.who)}{event.key.replace('_', ' ')}{f' ({details})' * bool(details)}."
        return one_line(text if event.who and text.startswith(event.who) else text[0].upper() + text[1:])


class _Figure(int):
    """`{n:pearl}` is "2 pearls", and `{n:die/dice}` "2 dice"."""

    def __format__(self, noun: str) -> str:
        return count(int(self), *noun.split("/", 1)) if noun else str(int(self))


def _filled(template: str, event: Event) -> str:
    try:
        slots = {name: _Figure(each) if isinstance(each, int) else each for name, each in slots_of(event).items()}
        return template.format(who=event.who, **slots)
    except (LookupError, ValueError, AttributeError) as error:
        fields = listing(["who", *event.fields])
        raise BrokenGame(f"phrasebook.toml, events.{event.key}.fact: {error!r}. The event has {fields}.") from error


def slots_of(event: Event) -> dict[str, str | int]:
    return {name: value if type(value) is int else in_words(value) for name, value in event.fields.items()}


def in_words(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case dict() if value:
            return ", ".join(f"{name.replace('_', ' ')} {in_words(each)}" for name, each in value.items())
        case list() | tuple() if value:
            return listing(map(in_words, value))
    return one_line(str(value)) if value or value == 0 else "none"
