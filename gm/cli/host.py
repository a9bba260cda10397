"""Opens a table from the command line and hands it to the chat."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from gm.cli.interview import interviewed
from gm.cli.keyboard import Keyboard
from gm.cli.loop import Chat, play_by_script
from gm.cli.screen import Screen
from gm.cli.transcript_file import check_transcript_path
from gm.core.errors import SetupError
from gm.core.game import AnyGame
from gm.core.request import DiceMode
from gm.core.settings import Settings
from gm.core.staging import Staging
from gm.core.wishes import Wishes, agreed_to
from gm.games import load_game
from gm.narration.choice import choose_narrator
from gm.table.database import Database
from gm.table.history import History
from gm.table.opening import continue_game, latest_staging, rematch, resume_game, start_as_ordered
from gm.table.orders import Order
from gm.table.reply import Reply
from gm.table.sequel import Sequel, order_for
from gm.table.store import Store
from gm.table.table import Table


@dataclass
class Host:
    settings: Settings
    as_json: bool = False
    plain: bool = False
    transcript: Path | None = None
    show_rejected: bool = False
    _wins: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def store(self) -> Store:
        return Store(Database.open(self.settings))

    @cached_property
    def screen(self) -> Screen:
        return Screen(self.plain)

    @cached_property
    def keyboard(self) -> Keyboard:
        return Keyboard(self.screen, line_editing=not self.plain)

    def start(self, name: str, wishes: Wishes, dice: DiceMode | None, seed: int | None) -> None:
        game = load_game(name)
        check_transcript_path(self.transcript)
        at_keyboard = not self.as_json and self.keyboard.is_terminal
        if at_keyboard and not (wishes.players or wishes.npcs):
            return self.interview(game, wishes, dice, seed)
        with suppress(EOFError, KeyboardInterrupt):
            self.begin(game, Order(wishes.asking(self.keyboard) if at_keyboard else wishes, dice, seed))
        return None

    def begin(self, game: AnyGame, order: Order) -> None:
        """Raises SetupError."""
        narrator = choose_narrator(self.settings)
        table = agreed_to(
            order.wishes, lambda wishes: start_as_ordered(game, replace(order, wishes=wishes), self.store, narrator)
        )
        self._play(table, table.opening())

    def interview(self, game: AnyGame, given: Wishes, dice: DiceMode | None = None, seed: int | None = None) -> None:
        with suppress(EOFError, KeyboardInterrupt):
            narrator = choose_narrator(self.settings)
            order = interviewed(self.keyboard, game, given, dice, seed, latest_staging(self.store))
            table = start_as_ordered(game, order, self.store, narrator, self._wins)
            opening = table.opening()
            opening.message = "\n".join(table.staging_notes())  # The interview has given the rest.
            self._play(table, opening)

    def resume(self, game_id: str | None, given: Staging | None = None) -> None:
        if game_id is None and not (game_id := next((saved.id for saved in self.store.games(limit=1)), None)):
            raise SetupError("There is no saved game yet. `fairtale` starts one.")
        table = resume_game(game_id, self.store, choose_narrator(self.settings))
        check_transcript_path(self.transcript, table.id)
        notes = table.restage(given) if given else []
        first = table.welcome_back()
        first.message = "\n".join([*notes, first.message])
        self._play(table, first)

    def continue_from(self, earlier: History, round_number: int, dice: DiceMode | None) -> None:
        check_transcript_path(self.transcript)
        table = continue_game(earlier, round_number, self.store, choose_narrator(self.settings), dice)
        self._play(table, table.opening())

    def _play(self, table: Table, first: Reply) -> None:
        if self.as_json:
            play_by_script(table, first, self.transcript, self.show_rejected)
        elif following := Chat(table, self.screen, self.keyboard, self.show_rejected).play(first, self.transcript):
            self._wins = table.history.wins()
            if isinstance(following, Sequel):
                self._follow(table, following)
            else:
                self.transcript = None
                self.interview(load_game(following), Wishes())

    def _follow(self, table: Table, sequel: Sequel) -> None:
        history, ask_anew = table.history, table.game.seating.ask_anew
        with suppress(EOFError, KeyboardInterrupt):
            if sequel.brings_something_new and ask_anew:
                brought = {each.name: ask_anew(self.keyboard, each.name) for each in history.cast() if each.human}
                sequel = Sequel(flags=Wishes([f"{name}:{new}" for name, new in brought.items() if new]))
            try:
                order = order_for(sequel, history, history.head)
                order = order and replace(order, wishes=order.wishes.asking(self.keyboard))
                table = rematch(history, self.store, choose_narrator(self.settings), order)
                first, self.transcript = table.opening(), None
            except SetupError as error:
                first = replace(table.look(), message=f"{error} No new game has started.")
            self._play(table, first)
