"""Everything that one worker's routes share."""

from collections.abc import Callable

from gm.core.effort import Purpose
from gm.core.settings import Settings
from gm.narration.choice import choose_narrator
from gm.narration.narrator import Narrator
from gm.server import limits
from gm.server.config import ServerConfig
from gm.server.house import House
from gm.server.jobs import Lane
from gm.server.limits import Quota, RateLimit
from gm.server.lobbies import Lobbies
from gm.server.rooms import Rooms
from gm.server.threads import Threads
from gm.server.visitors import Seals, Visitors
from gm.table.database import Database
from gm.table.store import Store


class Service:
    def __init__(
        self, settings: Settings, config: ServerConfig, narrators: Callable[[Settings], Narrator] = choose_narrator
    ) -> None:
        if config.exposed and settings.token_cap is None:
            settings = settings.model_copy(update={"token_cap": limits.TOKENS_PER_GAME})
        self.settings = settings
        self.config = config
        self.store = Store(Database.open(settings))
        self.visitors = Visitors(self.store)
        self.seals = Seals(self.store)
        self.lobbies = Lobbies(self.store)
        self.uploads = Lane("Other uploads are being read. Please try again in a moment.")
        self.solvers: dict[Purpose, Lane] = {
            "advice": Lane("Other tables are being advised. Please ask again in a moment."),
            "move": Lane("Other tables' rivals are thinking. Please try again in a moment.", limits.MAX_NPCS_THINKING),
            "review": Lane("Other games are being reviewed. Please try again in a moment."),
        }
        # Only the waits for a database server are long enough for another thread to use.
        self.threads = Threads(1 if self.store.database.is_sqlite else 3, self.solvers)
        house = House(self.store, self.threads, lambda: narrators(settings), shares_notices=not config.hosted)
        self.rooms = Rooms(house, self.lobbies)

        rate, guesses = config.requests_per_second, limits.WRONG_CODES_PER_MINUTE
        self.requests = RateLimit(rate, rate * limits.SECONDS_OF_BURST, "Too many requests. Please slow down.")
        self.guesses = RateLimit(guesses / 60, guesses, "Too many wrong codes. Please wait a moment.")
        self.streams = Quota(limits.MAX_STREAMS, "This server has no room for another open screen.")
        self.streams_by_game = Quota(limits.MAX_STREAMS_PER_GAME, "Too many screens are watching this game.")
        self.streams_by_visitor = Quota(limits.MAX_STREAMS_PER_VISITOR, "You have this game open too many times.")

    def close(self) -> None:
        for lane in (self.uploads, *self.solvers.values()):
            lane.close()
        self.threads.close()
        self.store.database.close()
