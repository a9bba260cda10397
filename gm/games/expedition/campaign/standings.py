"""How the base, its teams, its people and its stores stand, in words."""

from collections.abc import Iterator
from math import ceil

from gm.core.text import count, listing
from gm.games.expedition.campaign import chart, offer_facts, rules
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.campaign.state import Base
from gm.games.expedition.dice import spell_pool
from gm.games.expedition.mission import report as mission_report
from gm.games.expedition.people import Pair, Skill
from gm.games.expedition.rules import RUNGS
from gm.games.expedition.setup import Team

_SKILLS: tuple[Skill, ...] = ("foraging", "exploring")
_MOST_LISTED = 15


def glance(campaign: Campaign) -> str:
    base = campaign.base
    if campaign.day:
        return (
            f"Turn {base.turn} · {campaign.day.trip.outing.team} · {mission_report.glance(campaign.day.trip.mission)}"
        )
    stage = f"Over in turn {base.turn}" if base.ending else f"Turn {base.turn} of {rules.TURNS}"
    food = f"food {base.food:,} ({base.food / base.supper:.1f} suppers)"
    return f"{stage} · {food} · morale {base.morale} · beacons {len(base.lit)} of {len(base.beacons)}"


def status(campaign: Campaign) -> str:
    base = campaign.base
    mission = [mission_report.status(campaign.day.trip.mission)] if campaign.day else []
    offers = [offer_facts.standing(base)] if base.offer or any(each.accepted for each in base.promises) else []
    return "\n".join([glance(campaign), teams(base), project(base), *mission, *offers])


def teams(base: Base) -> str:
    return "\n".join(
        f"  The {team.name} {order(base, team)} ({strengths(base, team)})." for team in base.teams.values()
    )


def order(base: Base, team: Team) -> str:
    """Follows "The Otters"."""
    if team.task == "rest":
        return "rest, and help at the base"
    if all(name in base.away for name in team.members):
        return f"stay away for {count(min(base.away[name] for name in team.members), 'turn')}, as you agreed"
    if team.task == "forage":
        return f"forage in {team.zone}, against d{base.forage_die(team.zone)}"
    if team.zone in base.explored:
        return f"climb to the beacon in {team.zone}"
    goal = f"the beacon in {team.zone}" if base.zones[team.zone].beacon else team.zone
    return f"explore towards {goal}"


def strengths(base: Base, team: Team) -> str:
    """For the work in hand. `team` shows everybody's dice."""
    skill: Skill = "exploring" if team.task == "explore" else "foraging"
    skilled = sum(bool(base.people[name].skill(skill)) for name in team.members)
    told = f"{skilled} good at {skill}" if skilled else f"all new to {skill}"
    bonds = len(base.bonds_among(team.members))
    return f"{told}, {count(bonds, 'bond')}" if bonds else told


def project(base: Base) -> str:
    stats = ", ".join(f"{stat} {level}" for stat, level in base.stats.items())
    if base.stats[base.project] == rules.MAX_STAT:
        return f"The base has {stats}."
    turns = ceil((base.work_per_level - base.work) / base.work_rate)
    return f"The base has {stats}; {base.project} goes up in {count(max(turns, 1), 'turn')}."


def team(base: Base, name: str) -> str:
    crew = base.teams[name]
    lines = [f"The {name} {order(base, crew)}.", *_progress(base, crew), "In team order:"]
    lines += [f"  {member}: {_dice(base, member)}" for member in crew.members]
    return "\n".join(lines + [f"  {friendship(base, two)}" for two in closest(base.bonds_among(crew.members))])


def person(base: Base, name: str) -> str:
    if name == base.leader:
        return f"{name} leads the base. That is you."
    someone = base.people[name]
    lines = [f"{name}, {someone.age} ({someone.about}), is {_place(base, name)}."]
    lines.append(f"  Dice: {_dice(base, name)}.")
    for skill in _SKILLS:
        if base.practice[name, skill] and (needed := rules.practice_needed(someone.skill(skill))):
            lines.append(f"  Practice in {skill}: {base.practice[name, skill]} of {needed} for a larger die.")
    friends = closest({two: rung for two, rung in base.bonds.items() if name in two})
    return "\n".join(lines + [f"  {friendship(base, two)}" for two in friends])


def reserves(base: Base) -> str:
    out = {name for crew in base.teams.values() for name in crew.members}
    home = [each for name, each in base.people.items() if name not in out]
    home.sort(key=lambda each: -sum(each.foraging + each.exploring + each.friendliness))
    lines = [f"  {each.name}: {_dice(base, each.name)}" for each in home[:_MOST_LISTED]]
    return "\n".join([f"{len(home):,} people are on no team, among them:", *lines])


def ablest(base: Base, skill: Skill) -> str:
    skilled = sorted(
        (each for each in base.people.values() if each.skill(skill)), key=lambda each: -each.skill(skill)[0]
    )
    lines = [
        f"  {each.name}, {_place(base, each.name)}: {spell_pool(each.skill(skill))}" for each in skilled[:_MOST_LISTED]
    ]
    return "\n".join([f"The best at {skill}:", *lines])


def bonds(base: Base) -> str:
    if not base.bonds:
        return f"{mission_report.NO_BONDS} Friends teach each other."
    lines = [f"  {friendship(base, two)}" for two in closest(base.bonds)[:_MOST_LISTED]]
    return "\n".join([f"{count(len(base.bonds), 'bond')}, the closest first:", *lines])


def closest(rungs: dict[Pair, int]) -> list[Pair]:
    return sorted(rungs, key=lambda two: -rungs[two])


def friendship(base: Base, two: Pair) -> str:
    return f"{listing(two)}: a {spell_pool(RUNGS[base.bonds[two]])} bond, after {count(base.assists[two], 'assist')}."


def stores(base: Base, columns: int) -> str:
    """A table if it fits in `columns`, and otherwise sentences."""
    total = f"The stores hold {base.food:,} food, and a supper takes {base.supper:,}. Rations: {base.rations:,}."
    plants = sorted((base.plants[name] for name in sorted(base.known_plants)), key=base.food_in, reverse=True)
    table, sentences = [f"{'':15} held  food  {'taste':7} grows in"], []
    for plant in plants:
        held, food, cooked = base.stores[plant.name], base.food_in(plant), plant.cooked
        notes = chart.where_it_grows(base, plant.name)
        if cooked > food:
            notes += f"; {cooked} food at cooking {plant.cooking_difficulty}"
        if plant.poisonous:
            notes += f"; poison {-plant.nutrition}"
        table.append(f"{plant.name:15} {held:4} {food:5}  {plant.taste:7} {notes}")
        sentences.append(f"{plant.name}: {held} held, {food} food each, {plant.taste}. It grows in {notes}.")
    return "\n".join([total, *(table if plants and max(map(len, table)) <= columns else sentences)])


def _progress(base: Base, crew: Team) -> Iterator[str]:
    if (outing := base.outing(crew)) and outing.task == "explore":
        yield f"They are exploring {outing.zone}, with {chart.progress_in(base, outing.zone)}."
    if crew.task == "explore" and crew.zone in base.unlit:
        yield chart.describe_beacon(base, crew.zone)


def _place(base: Base, name: str) -> str:
    return f"with the {crew.name}" if (crew := base.team_of(name)) else "at the base"


def _dice(base: Base, name: str) -> str:
    absences = (("ill", base.ill), ("away", base.away))
    notes = [f"{why} for {count(turns[name], 'turn')}" for why, turns in absences if name in turns]
    return ", ".join([mission_report.dice_of(base.people[name], *_SKILLS), *notes])
