"""What people type at a mission, and between the campaign's turns."""

import pytest

from tests.expedition.support import TO_A_POOL_OF_D6_AND_D2, base_of, campaign, mission


def moves(table):
    return [{k: v for k, v in move.items() if k not in ("by", "who")} for move in table.history.records[-1].moves]


@pytest.mark.parametrize(
    "line",
    ["5 1", "5, 1", "d6 5, d2 1", "d2=1 d6=5", "1 on the d2 and 5 on the d6", "Hiro got a five and a one", "⚄ ⚀"],
)
def test_faces_are_read_as_people_type_them(line):
    assert moves(mission(*TO_A_POOL_OF_D6_AND_D2, line))[0]["faces"] == [5, 1]


@pytest.mark.parametrize(
    "line",
    ["5", "1 5", "5 1 1", "0 1", "d8 5, d2 1", "Pip 5 1", "5 or 1", "5 against 1", "maybe 5? or 1", "let me re-roll"],
)
def test_faces_that_do_not_fit_are_refused(line):
    assert not mission(*TO_A_POOL_OF_D6_AND_D2).say(line).accepted


@pytest.mark.parametrize(
    ("pool", "line", "faces"),
    [("d10", "0", [10]), ("d4+2d2", "all ones", [1, 1, 1]), ("d4+2d2", "3 on the d4 and both d2s are 1", [3, 1, 1])],
)
def test_a_zero_is_ten_and_one_face_may_stand_for_several(tmp_path, pool, line, faces):
    (file := tmp_path / "one.toml").write_text(f'[[people]]\nname = "Ann"\nforaging = "{pool}"')
    assert moves(mission(line, file=file))[0]["faces"] == faces


def test_going_back_one_step_is_an_undo():
    assert mission("3", "2", "go back one step").look().state["successes"] == 0


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("send the Herons to forage in C3", "Herons forage C3"),
        ("Could you send the heron team to c 3?", "Herons forage C3"),
        ("Herons, gather food", "Herons forage C3"),
        ("otetrs to b3 please", "Otters explore B3"),
        ("have the Otters scout D4", "Otters explore D4"),
        ("Otters and Foxes explore B2", "Otters explore B2, Foxes explore B2"),
        ("let the Foxes rest and improve medicine", "Foxes rest, invest in healing"),
        ("call the Foxes home", "Foxes rest"),
        ("same again", "go"),
        *((line, "go") for line in ("let's go!", "start", "play the turn", "that's all", "next day")),
        ("Herons go fishing", "Herons forage"),
        ("Herons come back", "Herons rest"),
        ("ok, next turn!", "go"),
        ("that's all, let's go!", "go"),
        ("wait two days", "run 2 turns"),
        ("play until something happens", "run 24 turns"),
        ("wait, the Otters should rest", "Otters rest"),
        ("build a hospital", "invest in healing"),
        ("otters b2 foxes rest", "Otters explore B2, Foxes rest"),
        ("since the Otters are tired let them rest, go", "Otters rest, go"),
        ("because the Otters are hungry send them to B3, go", "Otters explore B3, go"),
        ("Otters rest because the Herons and Foxes are exploring", "Otters rest"),
        ("Otters rest because they're tired Foxes explore B2, go", "Otters rest, Foxes explore B2, go"),
        ("Foxes rest improve healing", "Foxes rest, invest in healing"),
        ("Foxes rest, then run two turns", "Foxes rest, run 2 turns"),
    ],
)
def test_orders_are_read_as_people_type_them(line, plain):
    assert moves(campaign(line)) == moves(campaign(plain)) != []


@pytest.fixture(scope="module")
def turn_five():
    """The Otters and Foxes forage in C3. The Herons make for E1. B3 is the only marsh, and C1 and D3 are hills."""
    return campaign("run 4 turns")


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("Otters help the Herons", "Otters explore E1"),
        ("Otters and Foxes do the same as the Herons", "Otters and Foxes explore E1"),
        ("Herons forage with the Foxes", "Herons forage C3"),
        ("Foxes forage D3, Otters join the Foxes", "Foxes forage D3, Otters forage D3"),
        ("keep the Herons where they are", "Herons explore E1"),
        ("move the Otters from C3 to C1", "Otters forage C1"),
        ("Otters forage in D3 instead of C3", "Otters forage D3"),
        ("Otters gather food from C1", "Otters forage C1"),
        ("Herons stop exploring and forage in C1", "Herons forage C1"),
        ("bring the Herons home from D1", "Herons rest"),
        ("switch from cooking to scouting", "invest in scouting"),
        ("move the Foxes to the marsh", "Foxes forage B3"),
        ("both foraging teams go to D3", "Otters and Foxes forage D3"),
        ("everyone rest except the Otters and Foxes", "Herons, Badgers and Magpies rest"),
        ("explorers rest, and the rest forage C1", "Herons, Badgers and Magpies rest, Otters and Foxes forage C1"),
        ("put Tamsin in the Otters instead of Kenji", "swap Tamsin and Kenji"),
        ("take Kenji off the team", "bench Kenji"),
        ("Thea should stay home", "bench Thea"),
    ],
)
def test_an_order_may_point_to_another_team_an_old_order_a_terrain_or_a_group(turn_five, line, plain):
    assert turn_five.say(line, at=1).changed
    meant = moves(turn_five)
    assert turn_five.say(plain, at=1).changed
    assert meant == moves(turn_five)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Otters help the Foxes", "only teammates step in"),
        ("Foxes forage with the Herons", "The Herons explore"),
        ("Otters forage in the hills", "C1 or D3"),
        ("move the Otters out of C3", "forage, explore or rest"),
        ("Herons stop exploring, Foxes rest", "cannot be sure"),
        ("stop cooking", "another in its place"),
        ("I love cooking", "no move"),
        ("the Otters got food", "Say it like"),
        ("Otters rest in D3", "more than one order"),
        ("take Kenji off the Foxes", "not with the Foxes"),
        ("wait", "Take your time"),
        ("well done Otters!", "pass that on"),
        ("where should the Otters forage?", "best in C1"),
        ("where are the Herons?", "exploring D1"),
        ("are we going to starve?", "foragers will bring"),
        ("which plants are poisonous?", "No plant found so far"),
    ],
)
def test_a_line_that_gives_no_clear_order_changes_nothing_and_is_answered(turn_five, line, reason):
    reply = turn_five.say(line, at=1)
    assert not reply.changed
    assert reason in reply.message


@pytest.mark.parametrize("line", ["Otters rest, follow advice", "follow advice, Otters rest"])
def test_the_leaders_own_order_outranks_the_advice(turn_five, line):
    turn_five.say(line, at=1)
    teams = base_of(turn_five).teams
    assert teams["Otters"].task == "rest"
    assert teams["Foxes"].zone != "C3"


def test_a_question_during_the_dice_may_name_somebody_on_another_team():
    table = campaign("roll for the Foxes", "go", dice="manual")
    assert "is with the Otters" in table.say("what dice has Otto got?").message


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Otters forage in B3", "must be explored"),
        ("Otters explore C3", "explored already"),
        ("Otters explore F9", "no zone"),
        ("Otters explore B2 or B3", "cannot be sure"),
        ("don't send the Otters to B3", "cannot be sure"),
        ("Wolves explore B3", "There are the Otters"),
        ("explore B3", "Which team"),
        ("send someone to find food", '"Herons forage C3"'),
        ("Otters go north", 'Do you mean "Otters explore C2"'),
        ("build a raft", "no need"),
        ("I don't know", "advice"),
        ("Otters rest, Otters explore B3", "two orders"),
        ("Otters rest for 3 turns", "turns"),
        ("go, and Otters rest", "last"),
        ("run 0 turns", "1 to 24"),
        ("rename the Otters to Foxes", "taken"),
        ("rename the Otters to Map", "means something"),
    ],
)
def test_an_order_that_is_illegal_or_unclear_is_refused_with_its_reason(line, reason):
    reply = campaign().say(line)
    assert not reply.accepted
    assert reason in reply.message


def test_people_move_between_teams_and_the_base():
    table = campaign()
    otter, fox = (base_of(table).teams[name].members[0] for name in ("Otters", "Foxes"))
    assert "full" in table.say(f"move {otter} to the Foxes").message
    assert table.say(f"swap {otter} and {fox}").changed
    assert table.say(f"bench {otter}, then move {fox} to the Foxes").changed
    base = base_of(table)
    assert (base.team_of(otter), base.team_of(fox).name, len(base.teams["Otters"].members)) == (None, "Foxes", 7)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("map", "BEACON"),
        ("show me the map", "BEACON"),
        ("stores", "Rations"),
        ("how much food do we have?", "Rations"),
        ("bonds", "bond"),
        ("team Otters", "In team order"),
        ("who is in the Foxes?", "In team order"),
        ("zone C3", "a portion"),
        ("log Otters", "The mission is over"),
        ("who {name}", "is with the Otters"),
        ("who Zzyzx", "Nobody"),
        ("what should I do?", "I would"),
        ("how do I win?", "E15"),
        ("how are we doing", "Turn 2 of 24"),
        ("how do I get morale up", "lit beacon raises"),
        ("what is a beacon?", "to win"),
        ("where are the beacons?", "unlit"),
        ("who is the best forager?", "The best at foraging"),
        ("rule E3", "E3 (rule)"),
    ],
)
def test_questions_are_answered_and_change_nothing(question, answer):
    table = campaign("go")
    reply = table.say(question.format(name=base_of(table).teams["Otters"].members[0]))
    assert (reply.accepted, reply.changed) == (True, False)
    assert answer in reply.message


def test_every_option_on_offer_is_accepted():
    table = campaign("go", "go", "go")
    for option in table.look().awaiting.options["Skipper"]:
        assert table.say(option.line, at=3).changed, option
