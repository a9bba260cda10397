"""What must hold of every game, built in or installed. Each check plays it, and raises at the first fault."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from copy import deepcopy
from itertools import islice

from gm.core.errors import AuthorsMistake, Refusal
from gm.core.luck import QuickLuck
from gm.core.request import DiceMode
from gm.core.talk import Option
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.phrasebook import fill, load_phrasebook, wordings
from gm.narration.storyteller import Storyteller
from gm.narration.validators import reasons_to_refuse
from gm.reader import read
from gm.reader.meaning import Floor, Moves
from gm.table.database import Database
from gm.table.history import History
from gm.table.opening import resume_game, start_game
from gm.table.reply import Reply
from gm.table.store import Store
from gm.table.table import Table
from gm.table.transcript import replay, transcript_lines

Lay = Callable[[DiceMode, int | None], Table]
"""Lays the table under test anew, with those dice and that seed."""

__tracebackhide__ = True  # An author's pytest report should show the fault, and not the suite.

_LINES_PLAYED = 40
_LINES_TO_AN_END = 5000
_GAMES_TOLD = 4
_NONSENSE = ("", "99999", "???", "\x1b[", "x" * 3000, "Zzyzx 99999+99999")


def check_game(name: str, players: Sequence[str], npcs: Sequence[str], options: Mapping[str, str]) -> History:
    """Gives the opening of the table that it has checked."""
    game = load_game(name)
    if not (players or npcs):
        sizes = game.seating.talk.sizes
        players, npcs = ["Ada"], game.seating.talk.company[: max(sizes[0], min(2, sizes[-1])) - 1]
    with closing(Database.in_memory()) as database:
        store, wishes = Store(database), Wishes(players, npcs, options)
        for check in CHECKS:
            check(lambda dice, seed: start_game(game, wishes, store, Storyteller(), dice, seed), store)
        return start_game(game, wishes, store, Storyteller(), DiceMode.MANUAL, 0).history


def legal_play_reaches_an_end_that_replays(lay: Lay, _: Store) -> None:
    table = lay(DiceMode.AUTO, None)
    for _step in islice(_playing(table, 1), _LINES_TO_AN_END):
        pass
    _expect(table.look().over, f"It has not ended after {_LINES_TO_AN_END:,} lines of random play.")
    replayed = replay("\n".join(transcript_lines(table.history, table.seed))).history
    _expect(replayed.head.state == table.history.head.state, "Its transcript replays to another state.")
    _expect(not table.say("roll").accepted and table.say("status").accepted, "Once over, it takes the wrong lines.")


def a_twin_restored_at_every_step_replies_the_same(lay: Lay, store: Store) -> None:
    for dice in DiceMode:
        table, twin = lay(dice, 1), lay(dice, 1).id
        for line, reply in islice(_playing(table, 2), _LINES_PLAYED // 2):
            again = resume_game(twin, store, Storyteller()).say(line)
            is_the_same = again.to_json() == reply.to_json() | {"id": twin}
            _expect(is_the_same, "The same moves give another game: it has a clock, luck or memory of its own.")


def undo_restores_the_position_and_buys_no_fresh_dice(lay: Lay, _: Store) -> None:
    table = lay(DiceMode.MINE, 1)
    _expect(not table.say("undo").accepted, "There is something to undo before the first move.")
    before = deepcopy(table.look())
    for line, first in islice(_playing(table, 3), _LINES_PLAYED):
        undone = table.say("undo")
        is_restored = (undone.state, undone.awaiting) == (before.state, before.awaiting)
        _expect(is_restored, f"Undoing {line!r} leaves another position: a state was changed, and not replaced.")
        before = deepcopy(table.say(line))
        _expect(
            (before.state, before.narration) == (first.state, first.narration),
            f"{line!r} goes otherwise after undo: is `random` used?",
        )


def facts_cite_real_rules_and_questions_change_nothing(lay: Lay, _: Store) -> None:
    table = lay(DiceMode.MANUAL, 1)
    for _line, reply in islice(_playing(table, 4), _LINES_PLAYED):
        cited, rules = {fact.rule for fact in reply.facts}, table.game.rules_at(table.history.head.state).rules
        _expect(cited <= {"", *rules}, f"A fact cites a rule that is not in the rulebook: {cited - rules.keys()}")
        _expect(json.loads(json.dumps(reply.to_json())) == reply.to_json(), "Its state is not plain JSON.")
        for question in ("status", "why", "help", "rules"):
            answer = table.say(question)
            _expect(answer.accepted and answer.message and not answer.changed, f"{question!r} is not answered.")


def choices_are_read_in_a_sentence_and_nonsense_changes_nothing(lay: Lay, _: Store) -> None:
    table, luck = lay(DiceMode.MANUAL, 1), QuickLuck(5)
    for _line, reply in islice(_playing(table, 5), _LINES_PLAYED // 4):
        for who, options in list(reply.awaiting.options.items())[:1] if reply.awaiting else ():
            option = luck.pick(options)
            _expect(_is_read(option, table.floor(speaker=who)), f"The choice {option.line!r} is misread when typed.")
        for line in _NONSENSE:
            answer = table.say(line)
            _expect(not answer.changed and answer.state == reply.state, f"{line[:20]!r} changes the game.")


def whatever_the_storyteller_might_say_is_true(lay: Lay, _: Store) -> None:
    tried = set()
    for seed in range(_GAMES_TOLD):
        table = lay((DiceMode.MANUAL, DiceMode.AUTO)[seed % 2], seed)
        list(islice(_playing(table, seed), 3 * _LINES_PLAYED))
        book, history = load_phrasebook(table.game), table.history
        for position in history.positions:
            for beat in (each for each in position.chronicle.beats if not each.spoken and each.key not in tried):
                tried.add(beat.key)
                for text in (fill(wording, beat) for line in book.lines(beat, None) for wording in wordings(line)):
                    reasons = reasons_to_refuse(table.game, position.scene, text, history.scenes_before(position))
                    _expect(not reasons, f"The validators refuse a line for {beat.key}, {text!r}: {' '.join(reasons)}")


CHECKS = (
    legal_play_reaches_an_end_that_replays,
    undo_restores_the_position_and_buys_no_fresh_dice,
    a_twin_restored_at_every_step_replies_the_same,
    facts_cite_real_rules_and_questions_change_nothing,
    choices_are_read_in_a_sentence_and_nonsense_changes_nothing,
    whatever_the_storyteller_might_say_is_true,
)


def _is_read(option: Option, floor: Floor) -> bool:
    with suppress(Refusal):
        meaning = read(f"{option.line.capitalize()}, please.", floor)
        return isinstance(meaning, Moves) and tuple(meaning.moves) == option.moves
    return False


def _playing(table: Table, seed: int) -> Iterator[tuple[str, Reply]]:
    """Random legal play, to the end."""
    luck, reply = QuickLuck(seed), table.look()
    while reply.awaiting:
        options = reply.awaiting.options
        reply = table.say(line := luck.pick(options[reply.awaiting.who[0]]).line if options else "roll")
        _expect(reply.accepted, f"The legal line {line!r} is refused: {reply.message}")
        yield line, reply


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise AuthorsMistake(otherwise)
