"""An installed game, assembled from its author's rules and files."""

import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

from gm.core.data import load_data, reading
from gm.core.errors import AuthorsMistake
from gm.core.game import Analysis, Engine, Game
from gm.core.luck import QuickLuck
from gm.kit import engine, rules
from gm.kit.phrasebook import Phrasebook
from gm.kit.report import report_for
from gm.kit.seating import rulebook_of, seating_for
from gm.kit.state import Event, Faces, Move, Pick, Setup, State
from gm.kit.story import UNWORDED, story_for
from gm.kit.talk import talk_for

_GAMES_SEARCHED = 200


def assembled(name: str, own: object) -> Game[Setup, State, Move, Event]:
    if not isinstance(own, rules.Game):
        raise AuthorsMistake(f"Its entry point must name a gm.kit.Game, and names a {type(own).__name__}.")
    folder = Path(str(files(own.package)))
    rulebook = rulebook_of(name, written := _toml(folder / "rules.toml"))
    book = Phrasebook.of(_toml(words) if (words := folder / "phrasebook.toml").exists() else {}, rulebook)
    referee, plays = engine.Referee(own, rulebook), "played by the game's own NPC" if own.npc else "played at random"
    return Game(
        rulebook=rulebook,
        seating=seating_for(rulebook, written),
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
        talk=talk_for(rulebook, book),
        report=report_for(referee, book),
        story=story_for(referee, book, rulebook),
        analysis=Analysis(
            odds=_odds,
            contenders=lambda state: dict.fromkeys(state.names, plays),
            tallies=lambda state: {"moves": state.moves},
        ),
        board=folder if (folder / "board.js").exists() else None,
    )


def _odds(state: State) -> str:
    if not isinstance(state.asked, rules.Roll):
        return "I have not worked out the odds of this game's choices."
    dice = state.asked.dice
    return f"This roll makes {len(dice)} to {sum(dice)}, and {(len(dice) + sum(dice)) / 2:g} on average."


def wordings_never_used(game: Game[Setup, State, Move, Event], setup: Setup) -> set[str]:
    """The events of its own phrasebook that many games do not bring."""
    assert game.story.phrasebook
    unused = (
        game.story.phrasebook()["beats"].keys()
        - load_data("prompts/phrasebooks/kit.toml")["events"].keys()
        - {UNWORDED}
    )
    luck = QuickLuck(0)
    for _ in range(_GAMES_SEARCHED):
        state = game.engine.start(setup)[0]
        while unused and isinstance(asked := state.asked, rules.Choose | rules.Roll):
            if isinstance(asked, rules.Choose):
                move: Move = Pick(asked.who, engine.parts_of(luck.pick(asked.choices), state))
            else:
                move = engine.roll(state, asked.who, luck)
            state, events = game.engine.apply(state, move)
            unused -= {event.key for event in events}
    return set(unused)


def _toml(path: Path) -> dict[str, Any]:
    with reading(path.name):
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
