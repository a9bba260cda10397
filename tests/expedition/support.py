"""Ways into a game of Expedition."""

from dataclasses import replace

from gm.core.luck import QuickLuck
from gm.games.expedition.campaign import engine
from gm.games.expedition.campaign.state import Trip
from gm.games.expedition.campaign.world import draw_campaign
from gm.games.expedition.mission import engine as mission_engine
from gm.games.expedition.mission.state import Party, PoolRoll
from tests.support import new_table

# Hiro fails; Amicus passes teamwork, assists, and their bond climbs to d2. Amicus then fails, and Hiro steps in.
TO_A_POOL_OF_D6_AND_D2 = ("1", "3", "5", "2", "1", "7", "2", "3")


def mission(*lines, file="sample", **how):
    return new_table("expedition", lines=lines, mission=str(file), **how)


def campaign(*lines, dice="auto", **how):
    return new_table("expedition", lines=lines, dice=dice, **how)


def base_of(table):
    return table.history.head.state.base


def new_base(**changes):
    return replace(engine.start(draw_campaign("Skipper", 100, "mixed", QuickLuck(1)))[0].base, **changes)


def trip_of(base, team="Otters", successes=0, finds=()):
    """A team's outing in which every try was lost, and then the result that a test asks for."""
    outing = base.outing(base.teams[team])
    party = Party({name: base.people[name] for name in outing.members}, outing.skill, (20,), ())
    going, log = mission_engine.set_out(party, base.bonds_among(outing.members))
    while going.contest:
        faces = (1,) * len(going.dice) if going.faces is None else going.dice
        going, events = mission_engine.apply(going, PoolRoll(going.contest.who, faces))
        log += events
    return Trip(outing, going._replace(successes=successes, finds=tuple(finds)), tuple(log))
