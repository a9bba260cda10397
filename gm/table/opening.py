"""The ways to a table: a new game, a saved one, or a new one from the start or the middle of an old one."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import reduce
from operator import or_

from gm.core.decency import unfit_for_a_name
from gm.core.errors import DamagedError, FairtaleError, SetupError
from gm.core.game import AnyGame
from gm.core.luck import Seed
from gm.core.names import MAX_NAME_LENGTH, check_names, check_visible
from gm.core.request import DiceMode
from gm.core.staging import Staging
from gm.core.text import excerpt, one_line
from gm.core.wishes import Wishes, name_of
from gm.narration.narrator import Narrator
from gm.table.casting import cast_for
from gm.table.history import History
from gm.table.log import Header, Record, Source, write_move, write_setup
from gm.table.orders import Order
from gm.table.store import IdTaken, Store, Stored
from gm.table.table import Table
from gm.table.telling import cue_for, told_at_once
from gm.table.transcript import moves_before
from gm.table.turn import Turn

_GAMES_REMEMBERED = 3
ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz"  # No vowels, so no words; nothing that looks like something else.


def drawn_id(length: int) -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(length))


def start_game(
    game: AnyGame,
    wishes: Wishes,
    store: Store,
    narrator: Narrator,
    dice: DiceMode | None = None,
    chosen_seed: int | None = None,
) -> Table:
    return start_as_ordered(game, Order(wishes, dice, chosen_seed), store, narrator)


def start_as_ordered(
    game: AnyGame, order: Order, store: Store, narrator: Narrator, wins: Mapping[str, int] | None = None
) -> Table:
    seed = Seed.new(order.seed)
    setup, staging = arranged(game, order.wishes, seed)
    table = lay_table(game, setup, seed, store, narrator, order.dice or game.seating.default_dice, staging, wins=wins)
    table.notes = order.notes
    return table


def arranged(game: AnyGame, wishes: Wishes, seed: Seed) -> tuple[object, Staging]:
    """Raises SetupError for whatever the game or the all-ages rule refuses."""
    wishes = cast_for(game, wishes)
    for seat in (*wishes.players, *wishes.npcs):
        _check_new_name(name_of(seat))
    game.seating.check(setup := game.arrange(wishes, seed))
    return setup, wishes.staging.checked(_names_at(game, setup))


def _names_at(game: AnyGame, setup: object) -> list[str]:
    game = game.form_for(setup)
    return [character.name for character in game.story.cast(game.engine.start(setup)[0])]


def check_player(game: AnyGame, typed_name: str, brings: str) -> str:
    """One seat by itself. Gives the name as the table will spell it, or raises SetupError."""
    check_names([name := one_line(typed_name)])
    _check_new_name(name)
    game.seating.check_player(f"{name}:{brings}" if brings else name)
    return name


def _check_new_name(name: str) -> None:
    check_visible(name)
    if cause := unfit_for_a_name(name[:MAX_NAME_LENGTH]):
        raise SetupError(f"Every tale here is for all ages, so a name can have no {cause}.")


def rematch(
    earlier: History, store: Store, narrator: Narrator, order: Order | None = None, dice: DiceMode | None = None
) -> Table:
    """The same seats and characters unless there is an order, with new dice and a new draw of what nobody chose."""
    game, seed, setup, staging = earlier.game, Seed.new(), earlier.setup, earlier.staging
    if wishes := order.wishes if order else game.seating.asked_for(setup):
        setup, given = arranged(game, wishes, seed)
        staging |= given
    dice = dice or (order and order.dice) or earlier.head.dice
    table = lay_table(
        game, setup, seed, store, narrator, dice, staging.for_only(_names_at(game, setup)), wins=earlier.wins()
    )
    table.notes = order.notes if order else ()
    return table


def continue_game(
    earlier: History, round_number: int, store: Store, narrator: Narrator, dice: DiceMode | None = None
) -> Table:
    """The old seed may be known, so the new game gets its own."""
    moves, dice = moves_before(earlier, round_number), dice or earlier.head.dice
    return lay_table(earlier.game, earlier.setup, Seed.new(), store, narrator, dice, earlier.staging, moves)


def resume_game(game_id: str, store: Store, narrator: Narrator) -> Table:
    try:
        header, seed = store.load(game_id)
        table = Table(History(header), seed, store, narrator)
        if seed.hash != header.seed_hash or not table.catch_up():
            raise DamagedError("Its seed or its opening is missing.")
    except DamagedError as error:
        raise DamagedError(f"The game {excerpt(game_id)} cannot be opened, and is left untouched. {error}") from error
    return table


def latest_staging(store: Store) -> Staging:
    """The scene and the characters of the latest games, to be offered again."""
    staging = Staging()
    for saved in reversed(store.games(limit=_GAMES_REMEMBERED)):
        with suppress(FairtaleError):
            header, _ = store.load(saved.id)
            own = (header.staging, *(stored.record.staging for stored in store.records(saved.id)))
            staging = reduce(or_, filter(None, own), replace(staging, scene=""))
    return staging


def lay_table(
    game: AnyGame,
    setup: object,
    seed: Seed,
    store: Store,
    narrator: Narrator,
    dice: DiceMode,
    staging: Staging | None = None,
    earlier_moves: Sequence[object] = (),
    wins: Mapping[str, int] | None = None,
) -> Table:
    game = game.form_for(setup)
    game.seating.check(setup)
    turn = Turn(game, dice, *game.engine.start(setup))
    for move in earlier_moves:
        turn.make(Source.EARLIER_GAME, move)
    turn.play_on(seed)
    opening = Record(turn=0, moves=[write_move(game, played) for played in turn.played])
    while True:
        header = Header(
            id=drawn_id(6),
            game=game.name,
            rules_version=game.rulebook.version,
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            dice=dice,
            seed_hash=seed.hash,
            setup=write_setup(setup),
            staging=staging or None,
            wins=dict(wins or {}),
        )
        history = History(header)
        history.add(opening, turn)
        understudy = told_at_once(cue_for(history, history.head, seed), narrator)[1] if narrator.is_slow else ""
        try:
            glance = game.report.glance(turn.state)
            store.create(header, seed, Stored(opening, None, understudy), glance, over=turn.request is None)
        except IdTaken:
            continue
        return Table(history, seed, store, narrator)
