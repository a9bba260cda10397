"""Flags that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from gm.core.errors import SetupError
from gm.core.request import DiceMode
from gm.games import GAME_NAMES

if TYPE_CHECKING:
    from gm.core.settings import Settings
    from gm.core.staging import Staging
    from gm.core.wishes import Wishes

GameName = Annotated[str, Argument(metavar="GAME", help=", ".join(GAME_NAMES), autocompletion=lambda: list(GAME_NAMES))]
Players = Annotated[list[str] | None, Option(metavar="SEAT", help="A human: Ada:30, Ada:3,5,2 or Ada:receipt.jpg.")]
Npcs = Annotated[list[str] | None, Option(metavar="SEAT", help="An NPC: Mira:25, Mira:25:bold or Cy:4,4,4:steady.")]
Difficulty = Annotated[str | None, Option(metavar="LEVEL", help="easy, normal or hard: picks the NPCs.")]
Mission = Annotated[str | None, Option(metavar="FILE", help="Expedition: one mission, from a TOML file or 'sample'.")]
GameOptions = Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="Any other option that a game has.")]
Setting = Annotated[str | None, Option(metavar="WORLD", help="Expedition: the world's setting.")]
Scene = Annotated[str | None, Option(metavar="TEXT", help="Where the tale is set, or one of `fairtale scenes`.")]
About = Annotated[list[str] | None, Option(metavar="NAME=TEXT", help='A seat\'s character: "Kael=a gruff ranger".')]
Pronouns = Annotated[list[str] | None, Option(metavar="NAME=WORD", help="A seat's pronoun: he, she or they.")]
Dice = Annotated[DiceMode | None, Option(case_sensitive=False, help="Roll everything, only your own, or nothing.")]
ChosenSeed = Annotated[int | None, Option(help="Fix everything that the game master draws.")]

Json = Annotated[bool, Option("--json", help="Print JSON for a script.")]
Plain = Annotated[bool, Option("--plain", help="Plain, linear output, as for a screen reader.")]
Transcript = Annotated[Path | None, Option(metavar="FILE", help="Keep a transcript there as well.")]
ShowRejected = Annotated[bool, Option("--show-rejected", help="Show the prose that the validators stopped, and why.")]

NarratorName = Annotated[str | None, Option(metavar="KIND", help="off, storyteller or llm.")]
Model = Annotated[str | None, Option(metavar="NAME", help="The model that narrates (FAIRTALE_MODEL).")]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="The model's server (OPENAI_BASE_URL).")]
JudgeModel = Annotated[str | None, Option(metavar="NAME", help="A strong model, as a second reader of the prose.")]
Style = Annotated[str | None, Option(metavar="STYLE", help="tale: the model tells it all. colour: only reactions.")]
Length = Annotated[str | None, Option(metavar="LENGTH", help="How much a model writes: short, normal or long.")]
Reasoning = Annotated[str | None, Option(metavar="EFFORT", help="For a model that reasons. By default, the least.")]
Tone = Annotated[str | None, Option(metavar="TONE", help="storybook, epic, comic, cosy or spooky.")]
Deadline = Annotated[float | None, Option(metavar="SECONDS", help="How long a turn waits for the model (60).")]
TokenCap = Annotated[int | None, Option(metavar="TOKENS", help="The most that one game may spend on the model.")]


def wishes_from(flags: dict[str, Any]) -> "Wishes":
    """From a command's parsed flags, by their parameter names."""
    from gm.core.wishes import Wishes

    options = {
        name.strip().lower(): value for name, _, value in (each.partition("=") for each in flags.get("option") or ())
    }
    options |= {name: flags[name] for name in ("difficulty", "mission", "setting") if flags.get(name) is not None}
    return Wishes(
        flags.get("player") or (), flags.get("npc") or (), options, may_read_files=True, staging=staging_from(flags)
    )


def staging_from(flags: dict[str, Any]) -> "Staging":
    from gm.core.staging import Staging

    def by_name(flag: str, example: str) -> dict[str, str]:
        if not all("=" in each for each in flags.get(flag) or ()):
            raise SetupError(f'--{flag} takes a name and an equals sign first, such as "{example}".')
        return dict(each.partition("=")[::2] for each in flags.get(flag) or ())

    return Staging(flags.get("scene") or "", by_name("about", "Kael=a gruff ranger"), by_name("pronoun", "Kael=he"))


def settings_from(flags: dict[str, Any]) -> "Settings":
    from gm.core.settings import Settings, load_settings

    return load_settings(**{name: value for name, value in flags.items() if name in Settings.model_fields})
