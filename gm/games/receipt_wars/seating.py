"""Lays a fight from flags, a sentence or a few questions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from gm.core.errors import SetupError
from gm.core.house_rules import chosen_from
from gm.core.luck import Luck
from gm.core.names import check_names
from gm.core.rivals import USUAL_TEMPERAMENTS, Level, check_temperament, dealt, level_of, rivals_for
from gm.core.talk import SetupTalk
from gm.core.text import excerpt, fold, listing, one_line, word_set
from gm.core.wishes import Interviewer, Wishes, ask_until_valid
from gm.games.receipt_wars import rules
from gm.games.receipt_wars.engine import check_size
from gm.games.receipt_wars.npcs import TEMPERAMENTS
from gm.games.receipt_wars.receipts import printed
from gm.games.receipt_wars.receipts.fighters import FIELDS, generated_receipt, stats_of
from gm.games.receipt_wars.receipts.intake import MADE_UP, take_in
from gm.games.receipt_wars.state import Attacking, Receipt, Seat, Setup, State, Stats
from gm.reader.interview import ask_for_seats
from gm.reader.seats import Seat as SaidSeat

RESERVED = word_set("speed might brain brains attack target hit toss flip coin coins head heads tail tails h t none")
_CASTS = {
    Level.EASY: ("bold",),
    Level.NORMAL: USUAL_TEMPERAMENTS,
    Level.HARD: ("cunning",),
}


SETUP_TALK = SetupTalk(
    question=(
        "Who is fighting, and with what? After each name give a receipt's time, number of items and total, "
        f"or Speed, Might and Brain, or the word {MADE_UP}."
    ),
    examples=(
        f"Ada {printed.EXAMPLE}, with Cy as an NPC",
        "Ada 3,5,2 against Bo 4,4,4",
        f"Ada {MADE_UP}, with two NPCs",
    ),
    rewrites=(
        (r"speed:? (\d+),? might:? (\d+),? (?:and )?brain:? (\d+)", r"\1,\2,\3"),
        (r"(\d[\d:.]*) ([ap])\.?m\.?", r"\1\2m"),
        (
            r"(\w+)(?::|,|'s receipt(?: is|:)?) ((?-i:[A-Z])[\w'& ]{0,30}), (\d\d?:[\d:apm]+, \d+ items?, \S*\d)",
            r"\1 \3 @ \2",
        ),
        (r"([.,]\d\d) (?:euros?|dollars?|pounds?)", r"\1"),
        (r"([.,]\d\d),? (?:from|at)(?= (?-i:[A-Z]))", r"\1 @"),
        (r"(?:with )?(?:an? )?(?:made[- ]up|random)(?: receipt)?", MADE_UP),
        (r"(?:with )?(?:(?:this|that|my|his|her|their|the) )?(?:attached )?(?:receipt|photo|picture)s?:?", " "),
        (r"fighters?:?|stats:?|time:?|total:?|fights?|fighting", " "),
    ),
    detail_words=word_set(f"{MADE_UP} item items"),
    brought="receipts",
    sizes=range(rules.MIN_FIGHTERS, rules.MAX_FIGHTERS + 1),
    temperaments=tuple(TEMPERAMENTS),
    company=rules.RULEBOOK.tables["company"],
)


def arrange(wishes: Wishes, luck: Luck) -> Setup:
    if not wishes.players and not wishes.npcs:
        raise SetupError("Say who is fighting, such as --player Ada:3,5,2 --player Bo:receipt.jpg --npc Cy.")
    # What is quick to check comes before any photo is read.
    house_rules = chosen_from(wishes.options, rules.RULEBOOK.house_rules)
    npcs = dealt(rivals_for(wishes, SETUP_TALK), _CASTS[level_of(wishes.options)], luck)
    check_size(len(wishes.players) + len(npcs))
    asked = [*(_parts(text, None) for text in wishes.players), *(_parts(*each) for each in npcs)]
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


def check(setup: Setup) -> None:
    check_fighter_names([seat.name for seat in setup.seats])
    for seat in setup.seats:
        if seat.temperament is not None:
            check_temperament(seat.temperament, TEMPERAMENTS)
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
        return one_line(name), start.strip(), check_temperament(word, TEMPERAMENTS)
    return one_line(name), given.strip(), drawn_temperament


def _gives(receipt: Receipt, stats: Stats) -> bool:
    well_formed = re.fullmatch(r"[\d:]{4,8} \d{1,4} [\d.]{1,16}", f"{receipt.time} {receipt.items} {receipt.total}")
    harmless = receipt.shop == printed.shop_name(receipt.shop) and set(receipt.unsure) <= set(FIELDS)
    return bool(well_formed) and harmless and stats_of(receipt) == stats


_WAYS_TO_GIVE_A_RECEIPT = f"""\
Empty your pockets! For each receipt, do any of these:
  drag a photo or a PDF of it here, or paste its text
  type its time, its number of items and its total: {printed.EXAMPLE}
  press Enter, and I will make one up"""


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    def ask_receipt(seat: SaidSeat) -> str:
        if seat.npc:
            return ""
        explain_once()
        return _receipt_of(seat.name, interviewer)

    explain_once = cache(partial(interviewer.tell, _WAYS_TO_GIVE_A_RECEIPT))
    return ask_for_seats(interviewer, options, SETUP_TALK, rules.RULEBOOK, check_fighter_names, ask_receipt)


def ask_anew(interviewer: Interviewer, name: str) -> str:
    if interviewer.ask(f"A new receipt for {name}?", "yes").lower().startswith("n"):
        return ""
    return _receipt_of(name, interviewer)


def _receipt_of(name: str, interviewer: Interviewer) -> str:
    """As `--player` takes it, and already confirmed, so that no photo is read twice."""
    read = partial(take_in, name, wishes=Wishes().asking(interviewer))
    taken = ask_until_valid(interviewer, f"{name}'s receipt?", MADE_UP, read)
    if isinstance(taken, Receipt):
        return printed.write_printed(taken)
    return printed.write_stats(taken) if taken else MADE_UP
