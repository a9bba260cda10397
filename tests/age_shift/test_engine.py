"""What the engine asks for and what it reports, with no table in between."""

import pytest

from gm.core.errors import Illegal, SetupError
from gm.core.request import Need, Request
from gm.games.age_shift import engine, events
from gm.games.age_shift.opening import start
from gm.games.age_shift.state import Declare, ExchangeRoll, RetrievalRoll, Seat, Setup, Swap
from gm.games.age_shift.targeting import Motive, npc_target
from tests.age_shift.test_rules import choosing

ADA, MIRA = Seat("Ada", 30, None), Seat("Mira", 25, "steady")
BOTH = ("Ada", "Mira")
DECLARATIONS = (Declare("Ada", 3), Declare("Mira", 2))
RETRIEVALS = (RetrievalRoll("Ada", 9, (4, 5)), RetrievalRoll("Mira", 5))
TIE = (ExchangeRoll("Ada", 7), ExchangeRoll("Mira", 7))
MIRA_WINS = (ExchangeRoll("Ada", 2), ExchangeRoll("Mira", 12))
ROUND = (*DECLARATIONS, *RETRIEVALS, *TIE, *TIE, *MIRA_WINS, Swap("Mira", "Ada"))


def steps(*moves, seats=(ADA, MIRA)):
    taken = [start(Setup(seats))]
    for move in moves:
        taken.append(engine.apply(taken[-1][0], move))
    return taken


def after(*moves):
    return steps(*moves)[-1][0]


def test_each_request_says_whose_it_is_and_each_tie_break_has_a_place_of_its_own():
    assert [engine.request(state) for state, _ in steps(*ROUND)[::2]] == [
        Request("declaration", Need.CHOICE, 1, BOTH, ("Ada",)),
        Request("retrieval_rolls", Need.ROLL, 1, BOTH, ("Ada",), (6, 6)),
        *(Request("exchange_rolls", Need.ROLL, 1, BOTH, ("Ada",), (6, 6), step) for step in range(3)),
        Request("exchange_target", Need.CHOICE, 1, ("Mira",), ("Ada",)),
    ]


def test_a_round_reports_everything_that_happened_in_it():
    assert [(type(event), *event) for _, told in steps(*ROUND) for event in told] == [
        (events.SpellCast, 43),
        (events.RoundOpened, 1, 43),
        (events.Declared, "Ada", 3),
        (events.AllDeclared, {"Ada": 3, "Mira": 2}),
        (events.RollHeld, RETRIEVALS[0]),
        (events.Retrieval, RETRIEVALS[0], 3, 9, 3, 6, 43),
        (events.Retrieval, RETRIEVALS[1], 2, 6, 0, 6, 40),
        (events.RollHeld, TIE[0]),
        (events.ExchangeRolled, TIE, BOTH, 0),
        (events.RollHeld, TIE[0]),
        (events.ExchangeRolled, TIE, BOTH, 1),
        (events.RollHeld, MIRA_WINS[0]),
        (events.ExchangeRolled, MIRA_WINS, ("Mira",), 2),
        (events.Swapped, "Mira", "Ada", {"Ada": 9, "Mira": 6}, Motive.LEADING_HUMAN),
        (events.RoundOpened, 2, 40),
    ]


def test_a_swap_opens_the_next_round_and_nobody_has_won_yet():
    state = after(*ROUND)
    assert engine.request(state) == Request("declaration", Need.CHOICE, 2, BOTH, ("Ada",))
    assert engine.winners(state) == ()


def test_a_humans_swap_has_no_motive():
    _, told = engine.apply(choosing("Ada", Ada=(6, 30), Mira=(8, 25)), Swap("Ada", "Mira"))
    assert told[0].motive is None


def test_every_roll_after_the_bank_empties_is_unused_and_then_nothing_is_taken():
    seats = (Seat("Ada", 7, None), Seat("Bo", 6, None), Seat("Cy", 6, None))
    rolls = [RetrievalRoll(seat.name, 12) for seat in seats]
    state, told = steps(*(Declare(seat.name, 1) for seat in seats), *rolls, seats=seats)[-1]
    assert told[1:] == [*map(events.RollUnused, rolls[1:]), events.GameEnded(("Ada",), ("Ada", "Bo", "Cy"))]
    assert (state.round, state.bank, state.declared) == (1, 0, {"Ada": 1, "Bo": 1, "Cy": 1})
    with pytest.raises(Illegal, match="over"):
        engine.apply(state, Declare("Ada", 1))


@pytest.mark.parametrize(
    ("seats", "reason"), [((MIRA, ADA), "humans sit before"), ((Seat("Bo", 5, None), MIRA), "Bo's age must be")]
)
def test_a_game_that_the_rules_forbid_never_starts(seats, reason):
    with pytest.raises(SetupError, match=reason):
        start(Setup(seats))


@pytest.mark.parametrize(
    ("played", "move", "reason"),
    [
        (0, Declare("Ada", 5), "1, 2, 3 or 4 years, not 5"),
        (0, Swap("Ada", "Mira"), "not what comes next"),
        (1, Declare("Ada", 1), "not waiting for Ada"),
        (2, Declare("Ada", 1), "not what comes next"),
        (2, RetrievalRoll("Ada", 1), "2 to 12"),
        (2, RetrievalRoll("Ada", 13), "2 to 12"),
        (2, RetrievalRoll("Ada", 8, (7, 1)), "1 to 6, and Ada's showed 7 and 1"),
        (2, RetrievalRoll("Ada", 8, (3, 4)), "3 and 4 make 7, not 8"),
        (4, ExchangeRoll("Ada", 13), "2 to 12"),
        (10, ExchangeRoll("Mira", 7), "not what comes next"),
        (10, Swap("Ada", "Mira"), "not waiting for Ada"),
        (10, Swap("Mira", "Mira"), "no pass"),
        (10, Swap("Mira", "Zed"), "no pass"),
    ],
)
def test_a_move_that_the_rules_forbid_is_refused_with_its_reason(played, move, reason):
    with pytest.raises(Illegal, match=reason):
        engine.apply(after(*ROUND[:played]), move)


@pytest.mark.parametrize(
    ("target", "motive", "seats"),
    [
        ("Ada", Motive.LEADING_HUMAN, {"Ada": (9, 60), "Mira": (6, 7), "Bram": (8, 41)}),
        ("Bram", Motive.OLDEST, {"Ada": (9, 60), "Mira": (6, 7), "Bram": (14, 41)}),
        ("Bram", Motive.LEVEL, {"Ada": (8, 50), "Bram": (9, 41), "Mira": (9, 25)}),
        ("Ada", Motive.LEAST_LOSS, {"Ada": (8, 50), "Bram": (7, 41), "Mira": (9, 25)}),
    ],
)
def test_an_npc_has_the_motive_that_a12_gives_it(target, motive, seats):
    assert npc_target(choosing("Mira", **seats), "Mira") == (target, motive)
