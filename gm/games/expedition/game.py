"""Expedition, assembled: two games under one name, of which the set-up picks one."""

from gm.core.game import AnyGame, Seating
from gm.core.request import DiceMode
from gm.games.expedition import seating
from gm.games.expedition.campaign import game as campaign
from gm.games.expedition.mission import game as mission
from gm.games.expedition.setup import Setup


def _form(setup: Setup) -> AnyGame:
    return CAMPAIGN if setup.world else MISSION


_SEATING = Seating(
    setup_type=Setup,
    default_dice=DiceMode.AUTO,
    arrange=seating.arrange,
    check=seating.check,
    interview=seating.interview,
    options=seating.OPTIONS,
    talk=seating.SETUP_TALK,
    asked_for=seating.asked_for,
    leader=lambda setup: setup.world.leader if setup.world else None,
    form=_form,
)
GAME = CAMPAIGN = campaign.assembled(_SEATING)
MISSION = mission.assembled(_SEATING)
