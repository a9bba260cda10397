"""What a mission's engine asks for and what it reports, with no table in between."""

import pytest

from gm.core.errors import Illegal, SetupError
from gm.core.luck import QuickLuck
from gm.core.request import Need, Request, Tally
from gm.games.expedition.mission import engine, events
from gm.games.expedition.mission.events import Rolled
from gm.games.expedition.mission.state import Contest, Finds, Party, PoolRoll, Stage
from gm.games.expedition.people import Person
from gm.games.expedition.plants import Plant
from gm.games.expedition.setup import Setup

ANN, BO = Person("Ann", foraging=(6,), friendliness=(4,)), Person("Bo", foraging=(8,), friendliness=(6,))
YAM, FIG = Plant("yam", "root", 2, 1, 1, "sweet"), Plant("fig", "fruit", 1, 0, 0, "sweet")
PAIR = Setup((ANN, BO), (YAM, FIG), difficulty=(4,))

ANN_FAILS = Rolled(Contest(Stage.OWN, "Ann", "Ann", (6,), (4,)), (1,), (3,))
BO_JOINS_IN = Rolled(Contest(Stage.TEAMWORK, "Bo", "Ann", (6, 4), (8,)), (5, 1), (2,))
BO_ASSISTS = Rolled(Contest(Stage.ASSIST, "Bo", "Ann", (8,), (4,)), (3,), (1,))
THEY_BOND = Rolled(Contest(Stage.BOND, "Bo", "Ann", (8,), (4,)), (7,), (2,))
BO_FAILS = Rolled(Contest(Stage.OWN, "Bo", "Bo", (8,), (4,)), (1,), (4,))
ANN_FUMBLES = Rolled(Contest(Stage.TEAMWORK, "Ann", "Bo", (6, 4, 2), (8,)), (1, 1, 1), (8,))
TRIP = [
    *(
        PoolRoll(rolled.contest.who, faces)
        for rolled in (ANN_FAILS, BO_JOINS_IN, BO_ASSISTS, THEY_BOND, BO_FAILS, ANN_FUMBLES)
        for faces in (rolled.faces, rolled.against)
    ),
    Finds("Ann", (("yam", 1), ("yam", 5))),
]


def steps(*moves, setup=PAIR):
    taken = [engine.start(setup)]
    for move in moves:
        taken.append(engine.apply(taken[-1][0], move))
    return taken


def after(*moves):
    return steps(*moves)[-1][0]


def test_each_roll_has_a_place_of_its_own_and_only_the_acting_side_is_a_persons():
    asked = [engine.request(mission) for mission, _ in steps(*TRIP)]
    assert [each._replace(party=()) for each in asked[2:4]] == [
        Request("pool", Need.ROLL, 1, ("Bo",), ("Bo",), (6, 4), "Ann/teamwork/for/Bo", Tally.FACES),
        Request("pool", Need.ROLL, 1, ("Bo",), (), (8,), "Ann/teamwork/against/Bo", Tally.FACES),
    ]
    assert asked[-2:] == [Request("finds", Need.DRAW, 1, ("Ann",), ()), None]


def test_a_mission_reports_everything_that_happened_on_it():
    assert [(type(event), *event) for _, told in steps(*TRIP) for event in told] == [
        (events.SetOut, Party({"Ann": ANN, "Bo": BO}, "foraging", (4,), (YAM, FIG))),
        (events.Tried, ANN_FAILS, 0, 0),
        (events.SteppedIn, "Bo", "Ann"),
        (events.TeamworkRolled, BO_JOINS_IN, True),
        (events.Tried, BO_ASSISTS, 1, 1),
        (events.BondTested, THEY_BOND, True, 1),
        (events.Tried, BO_FAILS, 0, 1),
        (events.SteppedIn, "Ann", "Bo"),
        (events.TeamworkRolled, ANN_FUMBLES, False),
        (events.NobodyLeft, "Bo"),
        (events.Returned, 1),
        (events.Found, YAM, (1, 5)),
    ]


def test_a_team_comes_home_with_its_bonds_and_no_roll_in_hand():
    home = after(*TRIP)
    assert (home.bonds, home.exhausted, home.faces) == ({("Ann", "Bo"): 1}, ("Bo", "Ann"), None)


def test_empty_pools_tie_without_a_roll():
    mission, told = engine.start(Setup((Person("Ann"),), (YAM,)))
    assert told[1] == events.Tried(Rolled(Contest(Stage.OWN, "Ann", "Ann", (), ()), (), ()), 1, 1)
    assert mission.finds_due


def test_the_game_master_can_draw_every_plant_in_every_quantity():
    due, luck = after(*TRIP[:-1]), QuickLuck(1)
    draws = [engine.roll(due, "Ann", luck) for _ in range(50)]
    assert {(draw.who, len(draw.finds)) for draw in draws} == {("Ann", 2)}
    assert {find for draw in draws for find in draw.finds} == {(p, n) for p in ("yam", "fig") for n in range(1, 6)}


def test_a_team_has_one_to_eight_members():
    def team(size):
        return Setup(tuple(Person(f"P{number}", foraging=(4,)) for number in range(size)), (YAM,))

    assert [len(engine.start(team(size))[0].party.people) for size in (1, 8)] == [1, 8]
    for size in (0, 9):
        with pytest.raises(SetupError, match=f"1 to 8 members, not {size}"):
            engine.start(team(size))


@pytest.mark.parametrize(
    ("played", "move", "reason"),
    [
        (0, PoolRoll("Bo", (1,)), "not waiting for Bo"),
        (0, PoolRoll("Ann", (0,)), r"1 to 6, not 0\.$"),
        (0, PoolRoll("Ann", (7,)), r"1 to 6, not 7\.$"),
        (0, Finds("Ann", ()), "not what comes next"),
        (2, PoolRoll("Bo", (1,)), r"d6\+d4, so I need 2 faces, not 1"),
        (2, PoolRoll("Bo", (1, 5)), r"not 5\. Give the faces in the order d6\+d4"),
        (12, PoolRoll("Ann", (1,)), "not what comes next"),
        (12, Finds("Ann", (("yam", 1),)), "2 finds for each success"),
        (12, Finds("Ann", (("yam", 1), ("kelp", 1))), "a plant that grows here"),
        (13, TRIP[-1], "mission is over"),
    ],
)
def test_a_move_that_the_rules_forbid_is_refused_with_its_reason(played, move, reason):
    with pytest.raises(Illegal, match=reason):
        engine.apply(after(*TRIP[:played]), move)
