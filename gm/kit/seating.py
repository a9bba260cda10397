"""Lays the table of an installed game: names, NPCs and the options of its rulebook."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from gm.core.data import load_data, reading
from gm.core.errors import SetupError
from gm.core.game import Seating
from gm.core.house_rules import HouseRule, chosen_from
from gm.core.luck import Luck
from gm.core.names import check_names
from gm.core.request import DiceMode
from gm.core.rivals import USUAL_TEMPERAMENTS, check_temperament, dealt
from gm.core.rulebook import Rulebook, rulebook_from
from gm.core.talk import SetupTalk
from gm.core.text import count, excerpt, fold, one_line
from gm.core.wishes import Wishes
from gm.kit.state import Seat, Setup
from gm.reader.interview import ask_for_seats

MAX_SEATS = 12

_KEYS = {"title", "premise", "version", "seats", "numbers", "options", "rules"}
_TEMPERAMENTS = (*USUAL_TEMPERAMENTS, "cunning")


def rulebook_of(name: str, book: Mapping[str, Any]) -> Rulebook:
    """Each option is a house rule that changes one of the numbers. Its `tables` hold each one's range."""
    rulebook, house_rules = rulebook_from(name, "rules.toml", book), []
    with reading("rules.toml"):
        if unknown := book.keys() - _KEYS:
            raise ValueError(f"{min(unknown)!r} is not one of its keys, which are {', '.join(sorted(_KEYS))}.")
        if type(rulebook.version) is not int or rulebook.version < 1:
            raise ValueError("version is a whole number, from 1.")
    for place, (option, terms) in enumerate(book.get("options", {}).items(), start=1):
        with reading(f"rules.toml, option {option}"):
            if not re.fullmatch("[a-z]+", option) or option in ("dice", "seed"):
                raise ValueError("its name is one word of small letters, and neither dice nor seed.")
            quoting = [rule for rule, text in book["rules"].items() if f"{{{option}}}" in str(text)]
            house_rules.append(
                HouseRule(
                    id=f"H{place}",
                    option=option,
                    value="N",
                    usual=str(rulebook.numbers[option]),
                    label=f"{terms['label']}, from {terms['least']} to {terms['most']}",
                    text=f"{terms['label']}: {{0}}.",
                    limits=f"N is from {terms['least']} to {terms['most']}.",
                    amends=quoting,
                    said=[option],
                    also=" ".join(re.findall(r"\w+", fold(terms["label"]))),
                )
            )
    limits = {option: range(terms["least"], terms["most"] + 1) for option, terms in book.get("options", {}).items()}
    return replace(rulebook, house_rules=house_rules, tables=limits)


def numbers_at(setup: Setup, rulebook: Rulebook) -> dict[str, Any]:
    chosen = {option: int(value) for option, value in chosen_from(setup.house_rules, rulebook.house_rules).items()}
    for option, value in chosen.items():
        if value not in (allowed := rulebook.tables[option]):
            raise SetupError(f"The option {option} is from {allowed[0]} to {allowed[-1]}, not {value}.")
    return {**rulebook.numbers, **chosen}


def seating_for(rulebook: Rulebook, book: Mapping[str, Any]) -> Seating[Setup]:
    with reading("rules.toml, seats"):
        fewest, most = book.get("seats", (2, 6))
        if not 1 <= fewest <= most <= MAX_SEATS:
            raise ValueError(f"it is the fewest and the most, each from 1 to {MAX_SEATS}.")
        sizes = range(fewest, most + 1)
    company = load_data("prompts/phrasebooks/kit.toml")["company"]
    example = "Ada" if sizes[-1] == 1 else f"Ada, with {count(max(sizes[0] - 1, 1), 'NPC')}"
    talk = SetupTalk(
        examples=[example], temperaments=_TEMPERAMENTS, company=company, sizes=sizes, good_size=min(2, sizes[-1])
    )
    return Seating(
        setup_type=Setup,
        default_dice=DiceMode.MANUAL,
        arrange=partial(_arrange, rulebook),
        check=partial(_check, rulebook.title, sizes),
        interview=lambda person, options: ask_for_seats(person, options, talk, rulebook, check_names, lambda _: ""),
        talk=talk,
        asked_for=_asked_for,
        check_player=lambda text: _seat(text, None),
    )


def _arrange(rulebook: Rulebook, wishes: Wishes, luck: Luck) -> Setup:
    if not wishes.players and not wishes.npcs:
        raise SetupError("Say who is playing, such as --player Ada --npc Mira.")
    seats = [*((text, None) for text in wishes.players), *dealt(wishes.npcs, USUAL_TEMPERAMENTS, luck)]
    return Setup(tuple(_seat(*each) for each in seats), chosen_from(wishes.options, rulebook.house_rules))


def _seat(text: str, dealt_temperament: str | None) -> Seat:
    name, _, more = map(one_line, text.partition(":"))
    if more and not dealt_temperament:
        raise SetupError(f"A player in this game is only a name, and {excerpt(text)} is more.")
    return Seat(name, fold(more) or dealt_temperament)


def _check(title: str, sizes: range, setup: Setup) -> None:
    if len(setup.seats) not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]} seats" if sizes[1:] else count(sizes[0], "seat")
        raise SetupError(f"{title} needs {wanted}, not {len(setup.seats)}.")
    check_names(seat.name for seat in setup.seats)
    for temperament in filter(None, (seat.temperament for seat in setup.seats)):
        check_temperament(temperament, _TEMPERAMENTS)


def _asked_for(setup: Setup) -> Wishes:
    players = [seat.name for seat in setup.seats if not seat.temperament]
    return Wishes(players, [f"{s.name}:{s.temperament}" for s in setup.seats if s.temperament], setup.house_rules)
