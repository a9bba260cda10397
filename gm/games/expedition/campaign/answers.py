"""Answers the questions that are the campaign's own."""

import re
from collections.abc import Callable
from dataclasses import replace

from gm.core.talk.commands import bare
from gm.core.talk.line import ME, Line
from gm.core.talk.names import MARK
from gm.core.text import fold
from gm.games.expedition.campaign import chart, newcomers, outlook, prompts, proposals, report, standings, words
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.mission import answers as mission_answers
from gm.games.expedition.mission import glossary
from gm.games.expedition.mission.state import Mission
from gm.games.expedition.people import Skill
from gm.games.expedition.rules import RULEBOOK

_SHOW = (
    rf"(?:(?:show|see|view|check|list|open|draw|give|tell|describe|look at)(?: {ME}| us)?(?: about)? )?(?:our |{ME} )?"
)
_ABOUT_THE_RULES = (
    rf"why|if|rules?|happens|mean|means|how (?:do|does|can|to)|what does|(?:can|may) (?:{ME}|we) (?!see)\w+"
)
_ASKS_WITHOUT_A_MARK = r"(?:have|will) we |(?:is|are|has|did|does) (?:we|any\w+|every\w+|some(?:one|body)|people) "
_WHETHER_WON = (
    rf"(?:did|have|are|am|will) (?:we|{ME}) (?:\w+ )?(?:win|won|winning|lose|lost|losing|rescued|there)"
    r"|who (?:has )?won|is (?:it|the game) (?:over|finished)"
)
_HOW_TO_WIN = (
    rf"(?:to|{ME}|we|you) (?:win|lose)|the (?:goal|aim|point|objective)|(?:trying|meant|supposed) to do|ship|rescued"
)
_MORE_HELP = r"more help|help (?:more|orders)|what (?:else )?can \S+ (?:type|say|order)|what else can \S+ do"
_WANTS_ADVICE = (
    rf"advice|advise|hint|suggest|suggestions?|recommend|ideas?|should (?:{ME}|we)(?! type)"
    rf"|what (?:do|shall) (?:{ME}|we) do|what would you do|^what(?:'?s)?(?: next)?$"
)
_FEARS_HUNGER = (
    r"starve|starving|hungry|enough (?:food|to eat)|(?:run|running) (?:out of|low on) food|food (?:last|run out)"
)
_ASKS_FOR_THE_STORES = "stores?|food|larder|supplies|rations|plants|inventory|dinner|supper|tea|lunch|eat|eating"
_ASKS_AFTER_THE_ILL = (
    r"ill|sick|hurt|injured|poisoned|poorly|unwell|dead|died|(?:is|are) (?:everyone|we|they)(?: all)? (?:alright|well)"
)
_ASKS_THE_TIME = (
    r"winter|frost|how (?:much )?long(?:er)?|(?:turns|days|goes|rounds|time) (?:\w+ ){0,3}left|(?:what|which) day"
)
_ABOUT_THE_MISSION = "exhausted|tired|success|successes|dice|die|roll|pool|need|beat|whose"
_NO_SUCH_PERSON = 'Nobody here has that name. Try "people", "teams", or "who is ill?".'
_HOW_IT_STANDS = rf"how (?:are we|am {ME}) (?:doing|getting on)|how(?:'?s| is) it going|where (?:are we|do we stand)"
_NO_NAME = "exhausted|next|ahead|leading"
_STATS = """\
  cooking   lets harder plants be cooked, for more food from the same finds
  healing   shortens each illness by a turn a level, so poison matters less
  scouting  adds a success a level to each exploring team"""


def answer(campaign: Campaign, line: Line) -> str | None:
    base = campaign.base
    # Children leave off the question mark.
    if re.match(_ASKS_WITHOUT_A_MARK, line.text):
        line = replace(line, tokens=(*line.tokens, "?"))
    if line.is_question and (straight := _about_winning(base, line)):
        return straight
    if plain_answer := _for_a_newcomer(campaign, line):
        return plain_answer
    if re.fullmatch(_HOW_IT_STANDS, bare(line)):
        return standings.status(campaign)
    if proposal := proposals.answer(campaign, line):
        return proposal
    if line.has(_ABOUT_THE_RULES):
        return outlook.food(base) if line.has(rf"why(?: \S+)* (?:{_FEARS_HUNGER})") else None
    if campaign.day and line.is_question and (about_the_roll := _about_the_roll(campaign.day.trip.mission, line)):
        return about_the_roll
    line = words.in_campaign_words(base, line)
    asked = re.sub(f"^{_SHOW}", "", bare(line))
    if about_one := _about_one_thing(campaign, line, asked):
        return about_one
    for pattern, tell in _topics(campaign, line).items():
        if re.fullmatch(pattern, asked) or (line.is_question and re.search(rf"(?<!\S)(?:{pattern})(?!\S)", asked)):
            return tell()
    return _stranger(base, line, asked)


def _about_winning(base: Base, line: Line) -> str | None:
    if line.has(_WHETHER_WON):
        return outlook.verdict(base)
    return outlook.goal(base) if line.has(_HOW_TO_WIN) else None


def _for_a_newcomer(campaign: Campaign, line: Line) -> str | None:
    if re.fullmatch(_MORE_HELP, bare(line)):
        return prompts.MORE_HELP
    might_be_a_zone = not campaign.day and line.has(r"(?:is|get|use) d[1-5]")
    about_dice = None if might_be_a_zone else mission_answers.about_dice(line)
    return about_dice or glossary.meaning(line) or newcomers.meaning(campaign.base, line) or newcomers.small_talk(line)


def _about_the_roll(mission: Mission, line: Line) -> str | None:
    if line.has(r"you (?:do|roll) the rest|skip"):
        return 'Type "keep rolling", and I will roll the rest of this turn.'
    about_the_team = line.has(_ABOUT_THE_MISSION) and all(name in mission.party.people for name in line.names)
    return mission_answers.answer(mission, line) if about_the_team else None


def _topics(campaign: Campaign, line: Line) -> dict[str, Callable[[], str]]:
    """The first that a question touches is the one that it is about."""
    base = campaign.base
    return {
        _WANTS_ADVICE: lambda: outlook.counsel(campaign),
        r"foragers?|best (?:\w+ ){0,3}foraging": lambda: _ablest(base, line, "foraging"),
        r"explorers?|best (?:\w+ ){0,3}exploring": lambda: _ablest(base, line, "exploring"),
        r"(?:best|most|good) (?:food|place|zone|plants)|where (?:\w+ )*(?:find|get) food": lambda: _grounds(base),
        "leader|captain|boss|in charge": lambda: standings.person(base, base.leader),
        "map|world|island": lambda: chart.show_map(base, line.columns),
        "zones": lambda: "\n".join(chart.describe_zone(base, zone) for zone in sorted(base.explored)),
        "beacons?|towers?": lambda: outlook.beacons(base),
        "bonds?|friends?|friendships?": lambda: standings.bonds(base),
        _FEARS_HUNGER: lambda: outlook.food(base),
        "poison|poisonous|poisons|dangerous|safe": lambda: outlook.poisons(base),
        _ASKS_FOR_THE_STORES: lambda: standings.stores(base, line.columns),
        _ASKS_AFTER_THE_ILL: lambda: outlook.patients(base),
        "morale|happy|unhappy|sad|cheerful|grumpy|mood|spirits": lambda: outlook.spirits(base),
        _ASKS_THE_TIME: lambda: outlook.time_left(base),
        "report|details|more|news|log|last turn|happened": lambda: _report(campaign),
        "teams?|orders|everyone doing|(?:is|are) everyone$|(?:who|who's)(?: is)? (?:resting|foraging|exploring)": (
            lambda: standings.teams(base)
        ),
        "people|reserves|bench|at (?:home|base)|^who$": lambda: standings.reserves(base),
        "base|stats|invest|investing|build|cooking|healing|scouting": lambda: f"{standings.project(base)}\n{_STATS}",
    }


def _about_one_thing(campaign: Campaign, line: Line, asked: str) -> str | None:
    base = campaign.base
    teams = [] if line.has("everyone") else words.teams_in(base, line)
    zones = [zone for zone in words.zones_in(line) if zone in base.zones]
    if teams and re.fullmatch(r"(?:log|report|rolls)(?: of| for)? \w+|\w+ (?:log|report|rolls)", asked):
        trips = {trip.outing.team: trip for trip in campaign.last_turn.trips} if campaign.last_turn else {}
        return report.mission_log(trips[teams[0]]) if teams[0] in trips else f"The {teams[0]} have no log to show."
    if teams and line.is_question and line.has("should"):
        about_food = words.tasks_in(line) == ["forage"]
        return "\n".join(outlook.best_ground(base, name) for name in teams) if about_food else outlook.counsel(campaign)
    if not (line.is_question or re.fullmatch(rf"(?:team |zone |plant |map |bonds )?(?:\w+|{MARK})", asked)):
        return None
    found = [
        *(standings.person(base, name) for name in line.names),
        *(standings.team(base, name) for name in teams),
        *(chart.describe_zone(base, name) for name in zones),
        *(chart.plant_and_place(base, name) for name in sorted(base.seen_plants) if fold(name) in line.tokens),
    ]
    if asked.upper() in RULEBOOK.rules and found:
        found.append(f"For the rule of that number, type: rule {asked.upper()}")
    if zones == ["D4"] and line.has("what|what's"):
        found.append("Beside a person or a zone, d4 is a die of 4 sides.")
    return "\n".join(found) or None


def _report(campaign: Campaign) -> str:
    return report.whole_turn(campaign.last_turn) if campaign.last_turn else "No turn has been played yet."


def _grounds(base: Base) -> str:
    foragers = [team.name for team in base.teams.values() if team.task == "forage"] or [next(iter(base.teams))]
    return "\n".join(outlook.best_ground(base, name) for name in foragers)


def _ablest(base: Base, line: Line, skill: Skill) -> str:
    return outlook.best_team(base, skill) if line.has("teams?") else standings.ablest(base, skill)


def _stranger(base: Base, line: Line, asked: str) -> str | None:
    """For "who is Zzyzx?", once the word has turned out to mean nothing else."""
    if not (stranger := re.fullmatch(r"who (?:is )?([a-z]{3,})", asked)) or line.has(_NO_NAME):
        return None
    meant = line.roster.resembling(stranger[1])
    return "\n".join(standings.person(base, name) for name in meant[:3]) or _NO_SUCH_PERSON
