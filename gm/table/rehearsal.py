"""The turns on which a model is auditioned, played at tables that are saved nowhere."""

from contextlib import closing

from gm.core.data import load_data
from gm.core.request import DiceMode
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.narrator import Cue, Silence
from gm.table.database import Database
from gm.table.opening import start_game
from gm.table.store import Store


def audition_cues() -> list[Cue]:
    cues = []
    with closing(Database.in_memory()) as database:
        for turn in load_data("prompts/narrator.toml")["auditions"]:
            wishes = Wishes(turn.get("players", ()), turn.get("npcs", ()), turn.get("options", {}))
            table = start_game(load_game(turn["game"]), wishes, Store(database), Silence(), DiceMode.MANUAL, 0)
            *_, last = map(table.play, turn["lines"])
            assert last.cue
            cues.append(last.cue)
    return cues
