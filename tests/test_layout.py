"""Whoever knows one game knows where to look in all."""

import pytest

from tests.support import ROOT

ROOMS = {"game", "state", "events", "engine", "talk", "answers", "report", "story", "claims", "odds"}


@pytest.mark.parametrize("folder", ["age_shift", "receipt_wars", "expedition/mission", "expedition/campaign"])
def test_every_game_has_the_same_rooms(folder):
    own, game = (ROOT / "gm" / "games" / each for each in (folder, folder.partition("/")[0]))
    assert {path.stem for path in own.glob("*.py")} >= ROOMS
    assert {path.stem for path in game.glob("*.py")} >= {"rules", "seating"}
