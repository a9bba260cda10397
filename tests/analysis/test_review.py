from dataclasses import replace
from xml.etree import ElementTree

import pytest

from gm.analysis import review as reviewing
from gm.analysis.review_text import review_text
from gm.analysis.svg import review_svg
from gm.core.errors import Illegal
from gm.core.luck import QuickLuck
from gm.games import load_game
from gm.table.review import review_of
from tests.analysis.positions import setup_of, walk
from tests.support import age_shift, new_table, play_to_the_end

TABLES = [
    ("age-shift", ("12", "10:bold", "11:cunning")),
    ("age-shift", ("9", *["8:spiteful"] * 5)),
    ("age-shift", ("7:steady", "6:steady")),
    ("receipt-wars", ("6,5,6", "1,7,6")),
    ("receipt-wars", ("3,5,2", "4,4,4:cunning", "5,3,3:bold")),
]


def reviewed(name, seats):
    game, setup = load_game(name), setup_of(name, *seats)
    return reviewing.review(game, setup, (move for _, _, move in walk(name, game.engine.start(setup)[0], 1)))


def thrown_away():
    """Ada asks for 4 years where 2 would most likely have won, and loses."""
    return age_shift(
        "4",
        "Ada 7, Mira 6",
        "Ada 2, Mira 3",
        "2",
        "Ada 2, Mira 3",
        "Ada 2, Mira 3",
        "2",
        "Ada 2, Mira 9",
        players=["Ada:8"],
        npcs=["Mira:8:steady"],
    )


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_luck_and_choices_account_for_the_whole_result(name, seats):
    review = reviewed(name, seats)
    for seat, fortune in review.fortunes.items():
        assert fortune.start + fortune.luck + fortune.own_choices + fortune.other_choices == pytest.approx(
            fortune.result
        )
        assert fortune.result == review.moments[-1].chances[seat] == (seat in review.winners) / len(review.winners)
    assert all(sum(moment.chances.values()) == pytest.approx(1) for moment in review.moments)
    assert review.turning_point.after > review.turning_point.before
    assert review.turning_point.facts
    assert 0 < review.luck_share <= 1
    assert max(map(len, review_text(review, width=50).split("\n\n")[1].splitlines())) <= 50
    assert "At first" in review_text(review, width=0)


def test_the_costliest_choice_is_named_with_the_better_one():
    review = review_of(thrown_away().history)
    worst = review.costliest[0]
    assert (worst.round, worst.who, worst.played, worst.exact) == (1, "Ada", "declare 4 years", True)
    assert review.fortunes["Ada"].own_choices == pytest.approx(-sum(each.cost for each in review.costliest), abs=1e-5)


def test_following_every_hint_costs_nothing():
    table = new_table("receipt-wars", ["Ada:6,5,6"], ["Cy:1,7,6:steady"], dice="auto")
    while not table.look().over:
        table.say(table.say("hint").message.partition("attack with ")[2].partition(",")[0])
    assert review_of(table.history).costliest == ()


def test_what_was_undone_is_left_out():
    table = thrown_away()
    straight = review_of(table.history)
    for line in ("undo", "undo", "1", "undo", "2", "Ada 2, Mira 9"):
        assert table.say(line).accepted
    assert review_of(table.history) == straight


def test_there_is_no_review_before_the_end_nor_of_a_mission():
    with pytest.raises(Illegal, match="once the game is over"):
        review_of(age_shift("2").history)
    with pytest.raises(Illegal, match="no review"):
        review_of(new_table("expedition", dice="auto", mission="sample").history)


def test_only_the_end_of_a_very_long_game_is_weighed(monkeypatch):
    monkeypatch.setattr(reviewing, "MAX_STEPS_REVIEWED", 40)
    review = reviewed("age-shift", ("300", "300:steady"))
    assert len(review.moments) <= 41
    assert "the review starts in round" in review_text(review)


def test_the_chart_is_svg_with_a_line_for_each_seat_and_names_stay_text():
    table = age_shift(players=["D'Arcy:8"], npcs=["Zoë:9:steady"], dice="auto")
    list(play_to_the_end(table, QuickLuck(1)))
    review = review_of(table.history)
    name = "<script>&"
    moments = tuple(replace(each, chances={name: each.chances["Zoë"], **each.chances}) for each in review.moments)
    chart = ElementTree.fromstring(review_svg(replace(review, seats=("D'Arcy", name), moments=moments)))
    lines = chart.findall("{*}polyline")
    assert [line.find("{*}title").text for line in lines] == ["D'Arcy", name]
    assert {len(line.get("points").split()) for line in lines} == {len(review.moments)}


def test_the_chart_fits_the_table_s_width_or_gives_way_to_figures():
    table = thrown_away()
    for table.columns in range(70):
        chart = table.say("review").message.split("\n\n")[1]
        assert ("At first" in chart) == (table.columns < 32)
        assert "At first" in chart or max(map(len, chart.splitlines())) <= table.columns


def test_a_costly_habit_that_makes_no_swing_is_explained():
    text = review_text(reviewed("age-shift", ("9:steady", "9:steady")))
    assert "The chances expected such play of" in text
    assert "Luck made all of the swings." in text
    assert "expected such play" not in review_text(review_of(thrown_away().history))
