"""`doctor`, `settings` and `check`."""

from pathlib import Path
from typing import Annotated

import typer

from gm.cli import options as flag
from gm.cli.streams import print_json
from gm.core.text import one_line

commands = typer.Typer()


@commands.command()
def doctor(
    context: typer.Context,
    model: flag.Model = None,
    base_url: flag.BaseUrl = None,
    judge_model: flag.JudgeModel = None,
    reasoning: flag.Reasoning = None,
    deadline: flag.Deadline = None,
    save: Annotated[bool, typer.Option("--save", help="If the model works, use it from now on.")] = False,
) -> None:
    """Try the model and its server, say what to fix, and pick the style that suits it."""
    from gm.core.settings import save_settings, saved_settings
    from gm.narration.model.checkup import check_up
    from gm.table.rehearsal import audition_cues

    settings = flag.settings_from(context.params)
    for finding in check_up(settings, audition_cues()):
        print(one_line(finding), flush=True)
    if save:
        tried = {"model", "base_url", "judge_model", "reasoning", "deadline"}
        chosen = settings.model_dump(include=tried, exclude_defaults=True)
        print(f"Saved in {save_settings(settings.home, saved_settings(settings.home) | chosen)}.")


@commands.command()
def settings(
    context: typer.Context,
    narrator: flag.NarratorName = None,
    model: flag.Model = None,
    base_url: flag.BaseUrl = None,
    judge_model: flag.JudgeModel = None,
    style: flag.Style = None,
    length: flag.Length = None,
    reasoning: flag.Reasoning = None,
    tone: flag.Tone = None,
    deadline: flag.Deadline = None,
    token_cap: flag.TokenCap = None,
    reset: Annotated[bool, typer.Option("--reset", help="Forget the saved settings first.")] = False,
) -> None:
    """Save the flags given as defaults, and show what is saved. The key is never saved."""
    from gm.core.settings import home_folder, save_settings, saved_settings, without_password

    home = home_folder()
    changes = {name: value for name, value in context.params.items() if value is not None and name != "reset"}
    if changes or reset:
        save_settings(home, changes if reset else saved_settings(home) | changes)
    print(f"Games and settings are kept in {home}.")
    for name, value in saved_settings(home).items():
        print(one_line(f"{name} = {without_password(str(value))}"))


@commands.command()
def check(cases: Annotated[Path, typer.Argument(metavar="CASES.jsonl")], as_json: flag.Json = False) -> None:
    """Judge narration by the validators that guard live play."""
    from gm.cli.cases import judge_cases

    unplayable = False
    for verdict in judge_cases(cases):
        unplayable |= verdict.get("error", False)
        if as_json:
            print_json(verdict)
        else:
            print(one_line(f"{verdict['id']}: {'ok' if verdict['ok'] else 'refused.'} {' '.join(verdict['reasons'])}"))
            for sentence in verdict["refused"]:
                print(f"    {one_line(sentence)}")
    if unplayable:
        raise typer.Exit(1)
