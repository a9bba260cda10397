"""What the engine asks for and what it reports, with no table in between."""

import pytest

from gm.core.errors import Illegal, SetupError
from gm.core.request import Need, Request, Tally
from gm.games.receipt_wars import engine, events
from gm.games.receipt_wars.events import Strike
from gm.games.receipt_wars.rules import Stat
from gm.games.receipt_wars.state import Attack, Seat, Setup, Stats, Toss

ADA, BO = Seat("Ada", Stats(3, 5, 2)), Seat("Bo", Stats(4, 4, 4), None, "steady")
BOTH = ("Ada", "Bo")
ATTACKS = (Attack("Ada", Stat.MIGHT, "Bo"), Attack("Bo", Stat.SPEED, "Ada"))
TIE = (*ATTACKS, Toss("Ada", 2), Toss("Bo", 3))
KNOCKOUT = (*ATTACKS, Toss("Ada", 6), Toss("Bo", 0))


def steps(*moves):
    taken = [engine.start(Setup((ADA, BO)))]
    for move in moves:
        taken.append(engine.apply(taken[-1][0], move))
    return taken


def strikes(ada, bo):
    return Strike("Ada", Stat.MIGHT, "Bo", 5, ada), Strike("Bo", Stat.SPEED, "Ada", 4, bo)


def test_each_request_says_whose_it_is_and_in_which_round():
    assert [engine.request(state) for state, _ in steps(*TIE, *KNOCKOUT)[::2]] == [
        Request("attack", Need.CHOICE, 1, BOTH, ("Ada",)),
        Request("tosses", Need.ROLL, 1, BOTH, ("Ada",), (2,) * 6, tally=Tally.HEADS),
        Request("attack", Need.CHOICE, 2, BOTH, ("Ada",)),
        Request("tosses", Need.ROLL, 2, BOTH, ("Ada",), (2,) * 6, tally=Tally.HEADS),
        None,
    ]


def test_a_fight_reports_everything_that_happened_in_it():
    aimed = [(events.Aimed, "Ada", Stat.MIGHT, "Bo", 5), (events.Aimed, "Bo", Stat.SPEED, "Ada", 4)]
    assert [(type(event), *event) for _, told in steps(*TIE, *KNOCKOUT) for event in told] == [
        (events.FightOpened, BOTH),
        (events.RoundOpened, 1),
        *aimed,
        (events.TossHeld, Toss("Ada", 2)),
        (events.Clashed, strikes(2, 3)),
        (events.Tied, BOTH, 7),
        (events.RoundOpened, 2),
        *aimed,
        (events.TossHeld, Toss("Ada", 6)),
        (events.Clashed, strikes(6, 0)),
        (events.Hit, *strikes(6, 0), Stat.BRAIN, 4, 0),
        (events.KnockedOut, "Bo", Stat.BRAIN, ("Ada",)),
        (events.FightWon, "Ada"),
    ]


def test_sixteen_may_fight_and_none_has_won_while_others_stand():
    state, _ = engine.start(Setup(tuple(Seat(f"P{number}", ADA.stats) for number in range(16))))
    assert (len(state.ring.standing), engine.winners(state)) == (16, ())


def test_a_finished_fight_remembers_its_round_and_who_hurt_whom():
    state, _ = steps(*TIE, *KNOCKOUT)[-1]
    assert (state.round, state.ring.last_hurt_by, state.company.humans) == (2, {"Bo": "Ada"}, ("Ada",))


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        ((BO, ADA), "humans sit before"),
        ((Seat("Ada", Stats(3, 0, 2)), BO), "Ada's Might must be from 1 to 9, not 0"),
        ((Seat("Ada", Stats(3, 5, 10)), BO), "Ada's Brain must be from 1 to 9, not 10"),
    ],
)
def test_a_fight_that_the_rules_forbid_never_starts(seats, reason):
    with pytest.raises(SetupError, match=reason):
        engine.start(Setup(seats))


@pytest.mark.parametrize(
    ("played", "move", "reason"),
    [
        (0, Attack("Ada", Stat.SPEED, "Ada"), "somebody else"),
        (0, Attack("Ada", Stat.SPEED, "Zed"), "not in this fight"),
        (0, Toss("Ada", 3), "Attacks come first"),
        (1, ATTACKS[0], "not waiting for Ada"),
        (2, ATTACKS[0], "Attacks come first"),
        (2, Toss("Ada", -1), "0 to 6 heads"),
        (2, Toss("Ada", 7), "0 to 6 heads"),
        (4, ATTACKS[0], "fight is over"),
    ],
)
def test_a_move_that_the_rules_forbid_is_refused_with_its_reason(played, move, reason):
    with pytest.raises(Illegal, match=reason):
        engine.apply(steps(*KNOCKOUT[:played])[-1][0], move)
