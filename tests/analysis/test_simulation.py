from collections import Counter
from dataclasses import replace

import pytest

from gm.analysis import hints, workers
from gm.analysis.simulation import Results, play_games
from gm.core.game import Analysis
from gm.games import load_game
from tests.analysis.positions import opening, setup_of, walk

AGE_SHIFT = load_game("age-shift")


def test_a_seed_gives_the_same_result_whatever_the_number_of_workers():
    setup = setup_of("age-shift", "9", "10:cunning", "11:bold")
    alone = workers.simulate(AGE_SHIFT, setup, 60, seed=5, workers=1)
    assert workers.simulate(AGE_SHIFT, setup, 60, seed=5, workers=3) == alone
    assert workers.simulate(AGE_SHIFT, setup, 60, seed=5) == alone
    assert workers.simulate(AGE_SHIFT, setup, 60, seed=6, workers=1) != alone


def test_a_system_without_processes_plays_every_game_itself(monkeypatch):
    def refuse(*_):
        raise OSError

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    reported = []
    results = workers.simulate(AGE_SHIFT, setup_of("age-shift", "8", "8"), 30, 1, workers=2, progress=reported.append)
    assert results.games == reported[-1] == 30


def test_three_steady_seats_of_eighteen_win_41_33_and_26_in_a_hundred():
    results = play_games(AGE_SHIFT, setup_of("age-shift", *["18:steady"] * 3), 1, range(3000))
    rates = [results.win_rate(name) for name in ("Ann", "Ben", "Cal")]
    assert [rate.value for rate in rates] == pytest.approx([0.411, 0.334, 0.255], abs=0.025)
    assert sum(rate.value for rate in rates) == pytest.approx(1)


def test_a_step_is_one_seats_decision_or_roll():
    setup = setup_of("age-shift", "12:bold", "12:steady")
    moves = list(walk("age-shift", AGE_SHIFT.engine.start(setup)[0], "7/0"))
    assert play_games(AGE_SHIFT, setup, 7, range(1)).steps == len(moves)


def test_the_intervals_are_the_textbook_ones():
    results = Results(100, 0, Counter({("Ann", 1): 40, ("Ann", 2): 20}), Counter(x=200), Counter(x=499))
    assert results.win_rate("Ann") == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert results.win_rate("Ben") == pytest.approx((0, 0, 0.0370), abs=1e-4)
    assert results.means["x"] == pytest.approx((2, 1.804, 2.196), abs=1e-3)


def test_a_game_that_supplies_no_analysis_still_simulates_and_answers():
    bare, state = replace(AGE_SHIFT, analysis=Analysis()), opening("age-shift", "8", "8")
    assert sum(play_games(bare, setup_of("age-shift", "8", "8"), 1, range(5)).wins.values()) >= 5
    assert hints.hint(bare, state, "Ann") == "I have no hints for Age-Shift."
    assert "no odds" in hints.odds(bare, state)
