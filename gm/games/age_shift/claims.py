"""What may truly be said of a scene of Age-Shift, under the names that its vocabulary uses."""

from itertools import permutations

from gm.core.claims import Truth, Vocabulary, load_vocabulary
from gm.core.scene import Scene
from gm.games.age_shift import rules
from gm.games.age_shift.events import (
    AllDeclared,
    Event,
    ExchangeRolled,
    GameEnded,
    Passed,
    Retrieval,
    RollUnused,
    SpellCast,
    Swapped,
)
from gm.games.age_shift.state import Choosing, Declaring, Exchanging, Retrieving, Roll, State

NAMES = """
awaited awaiting_roll must_declare must_choose must_swap choosing decided declared asked_more rolled rolled_higher
gained ungained missed exact emptied_bank won_exchange lost_exchange tied tie_break exchanging retrying same_age swapped
took_age bystander kept_age ages_unchanged older younger level oldest oldest_now youngest older_than younger_than
closest shared_win passed doubled got_home
house_rule may_pass doubles_pay win_oldest win_closest win_first
round bank earlier_bank last_years age earlier_age earlier_original_age age_change age_gap age_on_offer age_swapped
years_declared years_asked years_asked_in_all years_taken years_moved years_swapped number_needed roll roll_tied
face margin"""
"""The deeds, and from `round` on the kinds of number."""

_DUTIES: dict[type, str] = {Declaring: "must_declare", Choosing: "must_choose"}


def vocabulary() -> Vocabulary:
    return load_vocabulary(rules.RULEBOOK.name, names=NAMES)


def truth(scene: Scene[State, Event]) -> Truth:
    known = Truth()
    known.did("exchanging" * any(isinstance(each.phase, Exchanging | Choosing) for each in (scene.before, scene.after)))
    _house_rules(known, scene.after.house)
    _position(known, scene.before, scene.after)
    _round_in_progress(known, scene.after)
    for event in scene.events:
        _event(known, event, scene.after)
    known.count("years_moved", {scene.before.bank - scene.after.bank} - {0})
    for name, age in scene.after.ages.items():
        known.count("age_change", abs(age - scene.before.ages[name]), name)
        others = (*scene.after.ages.values(), scene.before.ages[name], scene.after.company.seats[name].original_age)
        known.count("age_gap", (abs(age - other) for other in others), name)
        if age == scene.before.ages[name] and ("swapped", name, None) not in known.deeds:
            known.did("kept_age", name)
        if ("gained", name, None) not in known.deeds:
            known.did("ungained", name)
    rolls = {who: max(values) for (kind, who), values in known.numbers.items() if who and kind == "roll"}
    for name, other in permutations(rolls, 2):
        known.did("rolled_higher" * (rolls[name] > rolls[other]), name, other)
    if not scene.after.bank:
        known.count("last_years", scene.before.bank)
    if scene.before.ages == scene.after.ages:
        known.did("ages_unchanged")
    return known


def _house_rules(known: Truth, house: rules.House) -> None:
    known.did({"oldest": "win_oldest", "closest": "win_closest", "first": "win_first"}[house.win])
    known.did("house_rule " * bool(house.chosen) + "may_pass " * house.may_pass + "doubles_pay" * house.doubles)


def _position(known: Truth, before: State, after: State) -> None:
    known.count("bank", after.bank)
    known.count("earlier_bank", before.bank)
    known.count("round", (before.round, after.round))
    for name, seat in after.company.seats.items():
        known.count("age", after.ages[name], name)
        known.count("earlier_age", before.ages[name], name)
        known.count("earlier_original_age", seat.original_age, name)
        if isinstance(after.phase, Choosing):
            known.count("age_on_offer", after.ages[name], name)
        if after.ages[name] == min(after.ages.values()):
            known.did("youngest", name)
    for name in after.oldest:
        known.did("oldest oldest_now", name)
    for name, other in permutations(after.ages, 2):
        if after.ages[name] > after.ages[other]:
            known.did("older_than", name, other)
            known.did("younger_than", other, name)
        known.did("same_age" * (after.ages[name] == after.ages[other]), name, other)
    for name in after.closest:
        known.did("closest", name)
    for name in after.home:
        known.did("got_home", name)


def _round_in_progress(known: Truth, after: State) -> None:
    for name in after.phase.waiting:
        known.did(f"awaited {_DUTIES.get(type(after.phase), '')}", name)
    for name in after.ages if isinstance(after.phase, Choosing) else ():
        known.did("choosing" + " must_swap" * (name in after.phase.waiting and not after.house.may_pass), name)
    for name, other in permutations(after.declared, 2):
        known.did("asked_more" * (after.declared[name] > after.declared[other]), name, other)
    if isinstance(after.phase, Retrieving):
        for name in after.ages:
            known.did("awaiting_roll", name)
        known.count("years_asked_in_all", sum(after.declared.values()))
    for name, years in after.declared.items():
        _declared(known, name, years, after)
        if isinstance(after.phase, Declaring | Retrieving):
            known.did("decided", name)
            known.count("years_asked", years, name)
    if isinstance(after.phase, Retrieving | Exchanging):
        for roll in after.phase.rolls.values():
            _rolled(known, roll)


def _event(known: Truth, event: Event, after: State) -> None:
    match event:
        case SpellCast():
            for name in after.ages:
                known.did("younger level", name)
                known.count("age", after.house.start, name)
                known.count("earlier_age", after.company.seats[name].original_age, name)
            known.count("bank", event.bank)
        case AllDeclared(declared):
            for name, years in declared.items():
                _declared(known, name, years, after)
        case Retrieval():
            _retrieval(known, event)
        case RollUnused(roll):
            _rolled(known, roll)
        case ExchangeRolled():
            _exchange(known, event)
        case Swapped():
            _swap(known, event)
            known.did("must_swap" * (not after.house.may_pass), event.who)
        case Passed(who):
            known.did("exchanging won_exchange decided passed kept_age", who)
        case GameEnded(winners):
            for name in winners:
                known.did("won shared_win" if len(winners) > 1 else "won", name)


def _declared(known: Truth, name: str, years: int, state: State) -> None:
    known.did("declared", name)
    known.count("years_declared", years, name)
    known.count("number_needed", state.house.needed[years], name)


def _rolled(known: Truth, roll: Roll) -> None:
    known.did("rolled", roll.who)
    known.count("roll", roll.total, roll.who)
    known.count("face", roll.faces, roll.who)


def _retrieval(known: Truth, event: Retrieval) -> None:
    who = event.roll.who
    _rolled(known, event.roll)
    known.did("gained older" if event.taken else "missed", who)
    known.at_stake("gained older age years_taken missed ungained kept_age won emptied_bank", who)
    known.count("age", event.age + event.taken, who)
    known.count("earlier_age", event.age, who)
    if event.roll.total == event.needed:
        known.did("exact", who)
    known.count("age_change", event.taken, who)
    known.count("margin", abs(event.roll.total - event.needed), who)
    if event.taken:
        known.count("years_taken", event.taken, who)
    if event.is_doubled:
        known.did("doubled", who)
        known.count("years_taken", (event.years, event.taken - event.years), who)
    if event.taken == event.bank:
        known.did("emptied_bank", who)
        known.count("last_years", event.taken)


def _exchange(known: Truth, event: ExchangeRolled) -> None:
    for roll in event.rolls:
        _rolled(known, roll)
        known.count("margin", (abs(roll.total - other.total) for other in event.rolls), roll.who)
        if roll.who not in event.highest:
            known.did("lost_exchange", roll.who)
        elif len(event.highest) > 1:
            known.did("tied", roll.who)
            known.count("roll_tied", roll.total, roll.who)
        else:
            known.did("won_exchange", roll.who)
        if event.tie_breaks:
            known.did("tie_break retrying", roll.who)


def _swap(known: Truth, event: Swapped) -> None:
    who, target, ages, _ = event
    known.did("won_exchange must_choose decided", who)
    known.did("took_age", who, target)
    for name, other in ((who, target), (target, who)):
        known.did("swapped", name, other)
        known.did("older" if ages[other] > ages[name] else "younger" if ages[other] < ages[name] else "level", name)
        known.did("ages_unchanged" * (ages[other] == ages[name]))
        known.count("age", ages[other], name)
        known.count("earlier_age", ages[name], name)
        known.count("age_swapped", (ages[name], ages[other]), name)
        known.count("years_swapped", (ages[name], ages[other], abs(ages[name] - ages[other])), name)
    for name in ages:
        if name not in (who, target):
            known.did("bystander", name)
        if ages[name] == max(ages.values()):
            known.did("oldest", name)
