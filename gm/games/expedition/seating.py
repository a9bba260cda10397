"""Lays a table of Expedition from flags or from a few questions."""

import re
from collections.abc import Mapping
from pathlib import Path

from gm.core.errors import SetupError
from gm.core.luck import Luck
from gm.core.talk.names import check_names
from gm.core.text import excerpt, fold, listing, one_line
from gm.core.wishes import Interviewer, Wishes, ask_until_valid
from gm.games.expedition import rules
from gm.games.expedition.dice import check_pool
from gm.games.expedition.mission.file import check_bonds, load_mission, read_mission
from gm.games.expedition.people import SETTINGS
from gm.games.expedition.setup import Setup

_SHORT_SETTINGS = {"scifi": "science-fiction", "sf": "science-fiction", "animal": "animal-folk", "all": "mixed"}


def arrange(wishes: Wishes, luck: Luck) -> Setup:
    if wishes.npcs:
        raise SetupError("Expedition has no rivals, so it takes no --npc.")
    setting = _read_setting(wishes.options.get("setting", "mixed"))
    if "mission" in wishes.options:
        return _mission(wishes, setting, luck)
    raise SetupError("Choose a mission, such as --mission sample.")


def check(setup: Setup) -> None:
    check_names(person.name for person in setup.people)
    check_bonds(setup.bonds, setup.people)
    check_pool(setup.difficulty)
    for person in setup.people:
        for pool in (person.foraging, person.exploring, person.friendliness):
            check_pool(pool)
    texts = [*(person.about for person in setup.people), *(plant.name + plant.about for plant in setup.plants)]
    if not setup.plants or any(text != one_line(text) for text in texts):
        raise SetupError("The people or the plants of this world are damaged.")


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    if "mission" in options or "setting" in options:
        return Wishes(options=options)
    question = f"Who lives in this world: {listing(SETTINGS, 'or')}?"
    return Wishes(options={**options, "setting": ask_until_valid(interviewer, question, "mixed", _read_setting)})


def _mission(wishes: Wishes, setting: str, luck: Luck) -> Setup:
    wishes.allow_only(("mission", "setting"), "A single mission")
    if wishes.players:
        raise SetupError("A single mission takes its team from its file, so it takes no --player.")
    if fold(wishes.options["mission"]).strip() == "sample":
        return read_mission(rules.RULEBOOK.tables["sample"], setting, luck)
    if not wishes.may_read_files:
        raise SetupError("Mission files cannot be opened from here. Choose the mission called sample.")
    return load_mission(Path(wishes.options["mission"]), setting, luck)


def _read_setting(answer: str) -> str:
    spellings = {setting.replace("-", ""): setting for setting in SETTINGS} | _SHORT_SETTINGS
    if not (setting := spellings.get(re.sub(r"[\W_]", "", fold(answer)).removesuffix("s"))):
        raise SetupError(f"{excerpt(answer)} is no setting. Choose {listing(SETTINGS, 'or')}.")
    return setting
