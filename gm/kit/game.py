"""An installed game, assembled from its author's rules and files."""

import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

from gm.core.data import reading
from gm.core.errors import AuthorsMistake
from gm.core.game import Analysis, Engine, Game
from gm.kit import engine, rules
from gm.kit.phrasebook import Phrasebook
from gm.kit.report import report_for
from gm.kit.seating import rulebook_of, seating_for
from gm.kit.state import Event, Faces, Move, Pick, Setup, State
from gm.kit.story import story_for
from gm.kit.talk import TALK


def assembled(name: str, own: object) -> Game[Setup, State, Move, Event]:
    if not isinstance(own, rules.Game):
        raise AuthorsMistake(f"Its entry point must name a gm.kit.Game, and names a {type(own).__name__}.")
    folder = Path(str(files(own.package)))
    rulebook = rulebook_of(name, _toml(folder / "rules.toml"))
    book = Phrasebook.of(_toml(words) if (words := folder / "phrasebook.toml").exists() else {}, rulebook)
    referee, plays = engine.Referee(own, rulebook), "played by the game's own NPC" if own.npc else "played at random"
    return Game(
        rulebook=rulebook,
        seating=seating_for(rulebook),
        engine=Engine(
            moves={"choice": Pick, "roll": Faces},
            start=referee.start,
            request=engine.request,
            apply=referee.apply,
            winners=engine.winners,
            roll=engine.roll,
            choose=referee.choose,
            house_rules=lambda state: state.setup.house_rules,
        ),
        talk=TALK,
        report=report_for(referee, book),
        story=story_for(referee, book, rulebook),
        analysis=Analysis(
            contenders=lambda state: dict.fromkeys(state.names, plays), tallies=lambda state: {"moves": state.moves}
        ),
        board=folder if (folder / "board.js").exists() else None,
    )


def _toml(path: Path) -> dict[str, Any]:
    with reading(path.name):
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
