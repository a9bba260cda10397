"""Flags that several commands share."""

import re
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

from gm.core.errors import SetupError
from gm.core.request import DiceMode
from gm.games import BUILT_IN, game_names, load_game, playable_names

if TYPE_CHECKING:
    from gm.core.settings import Settings
    from gm.core.staging import Staging
    from gm.core.wishes import Wishes

_GAMES = f"{', '.join(BUILT_IN)}, or one that is installed."
GameName = Annotated[str, Argument(metavar="GAME", help=_GAMES, autocompletion=lambda: list(game_names()))]
Players = Annotated[list[str] | None, Option(metavar="SEAT", help="A human: Ada:30, Ada:3,5,2 or Ada:receipt.jpg.")]
Npcs = Annotated[list[str] | None, Option(metavar="SEAT", help="An NPC: Mira:25, Mira:25:bold or Cy:4,4,4:steady.")]
GameOptions = Annotated[
    list[str] | None,
    Option(metavar="NAME=VALUE", help="A house rule, or another option of the game. --NAME VALUE does too."),
]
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


class TakesGameOptions(TyperCommand):
    """A flag that the command does not have is the game's own: `--mission sample` is `--option mission=sample`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        own = {flag: parameter for parameter in self.get_params(ctx) for flag in parameter.opts}
        words, known = iter(args), []
        for word in words:
            flag, has_value, value = word.partition("=")
            if flag in own or not re.fullmatch("--[a-z]+", flag):
                takes_the_next = (
                    flag in own and not has_value and flag[0] == "-" and not getattr(own[flag], "is_flag", 0)
                )
                known += [word, *islice(words, int(takes_the_next))]
            elif has_value or (value := next(words, "--"))[:2] != "--":
                known += ["--option", f"{flag[2:]}={value}"]
            else:
                raise SetupError(f"{flag} is no flag of this command. If it is the game's own, it needs a value.")
        return super().parse_args(ctx, known)

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        for game in map(load_game, playable_names()):
            options = [(f"--{name} VALUE", values) for name, values in game.seating.options.items()]
            options += [
                (f"--option {rule.option}={rule.value}", f"House rule: {rule.label}")
                for rule in game.rulebook.house_rules
            ]
            if options:
                with formatter.section(f"Options of {game.name}"):
                    formatter.write_dl(options)


def wishes_from(flags: dict[str, Any]) -> "Wishes":
    """From a command's parsed flags, by their parameter names."""
    from gm.core.wishes import Wishes

    options = {
        name.strip().lower(): value for name, _, value in (each.partition("=") for each in flags.get("option") or ())
    }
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
