"""Lays a table of Expedition from flags or from a few questions."""

import re
from collections.abc import Mapping
from pathlib import Path

from gm.core.errors import SetupError
from gm.core.luck import Luck, QuickLuck
from gm.core.names import check_names
from gm.core.talk import SetupTalk
from gm.core.text import excerpt, fold, listing, one_line
from gm.core.wishes import Interviewer, Wishes, ask_until_valid
from gm.games.expedition import rules
from gm.games.expedition.campaign.grid import ZONES
from gm.games.expedition.campaign.order_reading import RESERVED
from gm.games.expedition.campaign.rules import LADDER, LOOKS, PEOPLE
from gm.games.expedition.campaign.world import draw_campaign
from gm.games.expedition.dice import check_pool
from gm.games.expedition.mission.file import load_mission, read_mission
from gm.games.expedition.people import NAMES, SETTINGS, check_bonds
from gm.games.expedition.setup import Setup, World

MAX_PEOPLE = 2000

OPTIONS = {
    "mission": "sample, or a TOML file: one mission in place of the campaign",
    "setting": f"{listing(SETTINGS, 'or')}: who lives in the world",
    "people": "how many live at the campaign's base",
}

_LEADER = "Skipper"
_NICKNAMES = {
    "scifi": "science-fiction",
    "sf": "science-fiction",
    "space": "science-fiction",
    "magic": "fantasy",
    "animal": "animal-folk",
    "all": "mixed",
}


_WORLDS = "|".join(setting.replace("-", "[- ]?") for setting in SETTINGS)

SETUP_TALK = SetupTalk(
    question=f"What do the castaways call their leader, and is their world {listing(SETTINGS, 'or')}?",
    examples=("Ada, in a fantasy world", "the campaign", "the sample mission"),
    rewrites=(
        (r"(?:--)?mission:? sample|(?:(?:1|single|sample) )*(?:mission|sample(?: party)?)", " mission=sample "),
        (rf"(?:(?:--)?setting:? )?({_WORLDS}|sci-?fi|animals?)(?: world| setting)?", r" setting=\1 "),
        (r"(?:in )?(?:an? )?(space|magic)(?:al)? (?:world|setting)|in (space)", r" setting=\1\2 "),
        (r"setting=(science|animal) (\w+)", r"setting=\1-\2"),
        (r"(\d+) (?:people|castaways)", r" people=\1 "),
        (r"campaign|world|setting|leader:?|leads?|led by|leading", " "),
    ),
)


def arrange(wishes: Wishes, luck: Luck) -> Setup:
    if wishes.npcs:
        raise SetupError("Expedition has no rivals, so it takes no NPCs.")
    setting = _read_setting(wishes.options.get("setting", "mixed"))
    if "mission" in wishes.options:
        return _mission(wishes, setting, luck)
    if len(wishes.players) > 1:
        raise SetupError("The base has one leader, so name one player. Everyone at the table can advise.")
    leader = _read_leader(wishes.players[0]) if wishes.players else _LEADER
    return draw_campaign(leader, _read_size(wishes.options.get("people", str(PEOPLE))), setting, luck)


def asked_for(setup: Setup) -> Wishes | None:
    """Nothing for a mission from a file, which may be gone."""
    kinds = {person.kind for person in setup.people}
    setting = next((name for name, own in NAMES["kinds"].items() if kinds <= set(own)), "mixed")
    if setup.world:
        return Wishes([setup.world.leader], options={"setting": setting, "people": str(len(setup.people))})
    sample = read_mission(rules.RULEBOOK.tables["sample"], setting, QuickLuck(0))
    return Wishes(options={"setting": setting, "mission": "sample"}) if _terms(setup) == _terms(sample) else None


def _terms(mission: Setup) -> object:
    people = [(each.name, each.foraging, each.friendliness) for each in mission.people]
    return people, mission.bonds, mission.difficulty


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
    if setup.world:
        _check_world(setup, setup.world)


def interview(interviewer: Interviewer, options: Mapping[str, str]) -> Wishes:
    if "mission" in options or "setting" in options:
        return Wishes(options=options)
    length = "The whole campaign, or one short mission?"
    if not options and ask_until_valid(interviewer, length, "campaign", _wants_a_mission):
        return Wishes(options={"mission": "sample"})
    question = f"Who lives in this world: {listing(SETTINGS, 'or')}?"
    leader = ask_until_valid(interviewer, "You lead the castaways. What do they call you?", _LEADER, _read_leader)
    setting = ask_until_valid(interviewer, question, "mixed", _read_setting)
    return Wishes([leader], options={**options, "setting": setting})


def _check_world(setup: Setup, world: World) -> None:
    """Only an edited file can fail this."""
    people, plants = [person.name for person in setup.people], {plant.name for plant in setup.plants}
    check_names([_read_leader(world.leader), *people])
    check_names(team.name for team in world.teams)
    members = [name for team in world.teams for name in team.members]
    sound = (
        len(people) <= MAX_PEOPLE
        and tuple(zone.name for zone in world.zones) == ZONES
        and any(zone.beacon for zone in world.zones)
        and all(zone.difficulty in LADDER and zone.terrain in NAMES["terrains"] for zone in world.zones)
        and all(zone.looks in LOOKS and zone.plants and set(zone.plants) <= plants for zone in world.zones)
        and all(1 <= len(team.members) <= rules.MAX_TEAM for team in world.teams)
        and 0 < len(members) == len(set(members) & set(people))
    )
    if not sound:
        raise SetupError("The map or the teams of this world are damaged.")


def _wants_a_mission(answer: str) -> bool:
    short, long = (re.search(words, fold(answer)) for words in ("mission|short|quick", "campaign|whole|long"))
    if bool(short) == bool(long):
        raise SetupError("Type campaign to lead the whole base, or mission to try one team for a few minutes.")
    return bool(short)


def _read_leader(answer: str) -> str:
    leader = re.sub(r"(?i)^(?:i['’]?m|i am|(?:they |just )?call me|my name is) +|[.!]+$", "", one_line(answer))
    check_names([leader], RESERVED)
    if re.search(r"\b[a-e][1-5]\b", fold(leader)):
        raise SetupError(f"{excerpt(leader)} would read as a zone of the map. Please choose another name.")
    return leader


def _read_size(answer: str) -> int:
    digits = answer.strip().replace(",", "")
    if not (digits.isdecimal() and len(digits) < 10 and PEOPLE <= int(digits) <= MAX_PEOPLE):
        raise SetupError(f"A base has {PEOPLE} to {MAX_PEOPLE:,} people, not {excerpt(answer)}.")
    return int(digits)


def _mission(wishes: Wishes, setting: str, luck: Luck) -> Setup:
    for name in wishes.options.keys() - {"mission", "setting"}:
        raise SetupError(f"A single mission has no option {excerpt(name)}. It takes mission and setting.")
    if wishes.players:
        raise SetupError("A single mission takes its team from its file, so it takes no player.")
    if fold(wishes.options["mission"]).strip() == "sample":
        return read_mission(rules.RULEBOOK.tables["sample"], setting, luck)
    if not wishes.may_read_files:
        raise SetupError("Mission files cannot be opened from here. Choose the mission called sample.")
    return load_mission(Path(wishes.options["mission"]), setting, luck)


def _read_setting(answer: str) -> str:
    spellings = {setting.replace("-", ""): setting for setting in SETTINGS} | _NICKNAMES
    if not (
        setting := spellings.get(re.sub(r"\b(?:an?|the|world|please)\b|[\W_]", "", fold(answer)).removesuffix("s"))
    ):
        raise SetupError(f"{excerpt(answer)} is no setting. Choose {listing(SETTINGS, 'or')}.")
    return setting
