"""Lays a fight from flags."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gm.core.difficulty import Level, level_of
from gm.core.errors import SetupError
from gm.core.house_rules import chosen_from
from gm.core.luck import Luck
from gm.core.names import check_names
from gm.core.text import excerpt, fold, listing, one_line, word_set
from gm.core.wishes import Wishes
from gm.games.receipt_wars import printed, rules
from gm.games.receipt_wars.engine import check_size
from gm.games.receipt_wars.fighters import FIELDS, generated_receipt, stats_of
from gm.games.receipt_wars.intake import MADE_UP, take_in
from gm.games.receipt_wars.npcs import TEMPERAMENTS
from gm.games.receipt_wars.state import Attacking, Receipt, Seat, Setup, State, Stats

RESERVED = word_set("speed might brain brains attack target hit toss flip coin coins head heads tail tails h t none")
_CASTS = {
    Level.EASY: ("bold",),
    Level.NORMAL: ("bold", "cautious", "spiteful", "steady"),
    Level.HARD: ("cunning",),
}


def arrange(wishes: Wishes, luck: Luck) -> Setup:
    if not wishes.players and not wishes.npcs:
        raise SetupError("Say who is fighting, such as --player Ada:3,5,2 --player Bo:receipt.jpg --npc Cy.")
    # What is quick to check comes before any photo is read.
    house_rules = chosen_from(wishes.options, rules.RULEBOOK.house_rules)
    supplied = "difficulty" in wishes.options and not wishes.npcs
    check_size(len(wishes.players) + len(wishes.npcs) + supplied)
    dealt = luck.shuffled(_CASTS[level_of(wishes.options)])
    asked = [_parts(text, None) for text in wishes.players]
    npcs = company([name for name, _, _ in asked])[:1] if supplied else wishes.npcs
    asked += [_parts(text, dealt[place % len(dealt)]) for place, text in enumerate(npcs)]
    check_fighter_names([name for name, _, _ in asked])
    seats = []
    for name, given, temperament in asked:
        source = take_in(name, given or (MADE_UP if temperament else ""), wishes) or generated_receipt(luck)
        if isinstance(source, Stats):
            seats.append(Seat(name, source, None, temperament))
        else:
            seats.append(Seat(name, stats_of(source), source, temperament))
    return Setup(tuple(seats), house_rules)


def asked_for(setup: Setup) -> Wishes:
    def written(seat: Seat) -> str:
        return f"{seat.name}:{printed.write_printed(seat.receipt) if seat.receipt else printed.write_stats(seat.stats)}"

    players = [written(seat) for seat in setup.seats if not seat.temperament]
    npcs = [f"{written(seat)}:{seat.temperament}" for seat in setup.seats if seat.temperament]
    return Wishes(players, npcs, setup.house_rules)


def carrying_on(state: State) -> Wishes | None:
    """Those still standing, as worn as they are."""
    if not isinstance(state.phase, Attacking):
        return None
    standing = ((state.company.seats[name], state.ring.stats[name]) for name in state.ring.standing)
    seats = [seat if stats == seat.stats else replace(seat, stats=stats, receipt=None) for seat, stats in standing]
    return asked_for(Setup(tuple(seats), state.company.house_rules))


def check_player(text: str) -> None:
    name, given, _ = _parts(text, None)
    check_fighter_names([name])
    take_in(name, given, Wishes())


def company(players: Sequence[str]) -> list[str]:
    """The NPCs on offer."""
    taken = {fold(name) for name in players}
    return [name for name in rules.RULEBOOK.tables["company"] if fold(name) not in taken]


def check(setup: Setup) -> None:
    check_fighter_names([seat.name for seat in setup.seats])
    for seat in setup.seats:
        if seat.temperament is not None:
            _check_temperament(seat.temperament)
        if seat.receipt and not _gives(seat.receipt, seat.stats):
            raise SetupError(f"{seat.name}'s stats are not those of the receipt (R1).")


def check_fighter_names(names: Sequence[str]) -> None:
    tosses = {fold(name) for name in names if re.fullmatch(rf"[ht]{{{rules.COINS}}}", fold(name))}
    check_names(names, RESERVED | tosses)


def advice(setup: Setup) -> list[str]:
    is_idle = "handicap" in setup.house_rules and len(setup.seats) > 2
    return ["The handicap is for duels, so it changes nothing in this fight."] * is_idle + [
        f"Please check {seat.name}'s {listing(seat.receipt.unsure)}: I was unsure in reading the receipt."
        for seat in setup.seats
        if seat.receipt and seat.receipt.unsure
    ]


def _parts(text: str, drawn_temperament: str | None) -> tuple[str, str, str | None]:
    """A seat's name, receipt and temperament. A time or a path may hold colons of its own."""
    name, _, given = text.partition(":")
    start, colon, last = given.rpartition(":")
    word = fold(last).strip()
    if word in TEMPERAMENTS or (colon and word.isalpha() and "\n" not in given):
        if drawn_temperament is None:
            raise SetupError(f"Only an NPC has a temperament, and {excerpt(name)} is a player.")
        return one_line(name), start.strip(), _check_temperament(word)
    return one_line(name), given.strip(), drawn_temperament


def _check_temperament(word: str) -> str:
    if word not in TEMPERAMENTS:
        raise SetupError(f"{excerpt(word)} is no temperament. Choose {listing(TEMPERAMENTS, 'or')}.")
    return word


def _gives(receipt: Receipt, stats: Stats) -> bool:
    well_formed = re.fullmatch(r"[\d:]{4,8} \d{1,4} [\d.]{1,16}", f"{receipt.time} {receipt.items} {receipt.total}")
    harmless = receipt.shop == printed.shop_name(receipt.shop) and set(receipt.unsure) <= set(FIELDS)
    return bool(well_formed) and harmless and stats_of(receipt) == stats
