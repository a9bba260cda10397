"""House rules and stated positions in words, and the way from one game to the next."""

import shlex

import pytest

import gm
from gm.cli.interview import interviewed
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.table.orders import order_in_words
from tests.support import Person, age_shift, fairtale, json_lines

AGE_SHIFT = load_game("age-shift")
LOST_THREAD = "Continue our age-shift game: Kael is 9 (was 24), Morwenna is 7 (was 31), Pip is 8 (was 19), round 4"
STATED = {"round": 4, "bank": 50, "ages": {"Kael": 9, "Morwenna": 7, "Pip": 8}, "declared": {}}


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("House rule: the winner may skip the swap", {"swap": "optional"}),
        ("house rule: you don't have to swap", {"swap": "optional"}),
        ("Swapping is optional", {"swap": "optional"}),
        (
            "House rules: everyone starts at ten years old, and doubles give an extra year",
            {"start": "10", "doubles": "1"},
        ),
        ("Our own rule is that the closest to their real age wins", {"win": "closest"}),
        ("house rule: first to reach their original age wins. You roll the dice", {"win": "first"}),
        ("House rule: the rolls needed are 2, 5, 8 and 11", {"needs": "2,5,8,11"}),
        ("House rule: 1 year needs 2, 2 years need 5, 3 years need 8 and 4 years need 11", {"needs": "2,5,8,11"}),
        ("needs=2,5,8,11 swap=optional", {"needs": "2,5,8,11", "swap": "optional"}),
        ("both starting at 10 instead of 6", {"start": "10"}),
        ("the winner may swap or pass", {"swap": "optional"}),
        ("House rule: no one has to swap", {"swap": "optional"}),
        ("House rule: doubles give +1 year", {"doubles": "1"}),
        ("House rule: 4 years need 11, 3 years need 8, 2 years need 5, 1 year needs 2", {"needs": "2,5,8,11"}),
    ],
)
def test_a_house_rule_is_chosen_in_words_before_or_after_the_seats(words, options):
    for sentence in (f"Ada 30 and Bo 20. {words}", f"{words}. Ada 30 and Bo 20", f"Ada 30, Bo 20, {words}"):
        wishes = order_in_words(AGE_SHIFT, sentence).wishes
        assert (wishes.players, wishes.options) == (["Ada:30", "Bo:20"], options)


@pytest.mark.parametrize(
    "wish",
    [
        "doubles roll again",
        "doubles give two extra years",
        "the winner may not skip the swap",
        "the loser may skip the swap",
        "the winner may skip the swap and gets a cookie",
        "the youngest wins",
        "we have no swaps",
        "we skip all swaps",
    ],
)
def test_a_wish_outside_the_table_is_told_what_can_be_chosen(wish):
    with pytest.raises(gm.SetupError, match="swap=optional"):
        order_in_words(AGE_SHIFT, f"Ada 30 and Bo 20. House rule: {wish}")
    reply = age_shift("2").say(f"house rule: {wish}")
    assert not reply.accepted
    assert all(part in reply.message for part in ("win=closest", "carry on from this position"))


@pytest.mark.parametrize("options", [{"reroll": "1"}, {"doubles": "2"}, {"swap": "never"}])
def test_an_option_outside_the_table_is_told_too(options):
    with pytest.raises(gm.SetupError, match=r"doubles=1|swap=optional"):
        age_shift(**options)


def test_a_wish_in_mid_game_changes_nothing_and_the_way_that_it_is_told_works():
    with gm.start("age-shift", "Ada 30 with Mira 25 as an NPC", save=False) as table:
        for line in ("3", "Ada 9, Mira 2", "Ada 9, Mira 2", "Mira", "2", "Ada 12, Mira 2"):
            table.say(line)
        refusal = table.say("House rule: the winner may skip the swap")
        assert (refusal.accepted, table.sequel()) == (False, None)
        assert '"carry on with swap=optional"' in refusal.message
        command = table.say("carry on with swap=optional").message.splitlines()[1].removesuffix(" Nothing has changed.")
        with table.sequel() as carried_on:
            (by_command,) = json_lines(fairtale(*shlex.split(command)[1:], "--json").stdout)
            opening = {"round": 2, "bank": 40, "ages": {"Ada": 6, "Mira": 9}, "declared": {}}
            assert carried_on.opening.state == by_command["state"] == opening
            assert "House rule: The exchange's winner may pass." in str(carried_on.opening)


@pytest.mark.parametrize(
    "sentence",
    [
        LOST_THREAD,
        f"{LOST_THREAD}, 50 years in the bank",
        "Kael was 24 and is now 9. Morwenna was 31, now 7. Pip 8 (originally 19). We were in round four, bank 50",
        "Kael (24) is now 9, Morwenna is 7 (real age 31), Pip: original age 19, current age 8, in the fourth round",
        "Kael 24, Morwenna 31, Pip 19, ages=kael:9,Morwenna:7,Pip:8 round=4",
    ],
)
def test_a_game_carries_on_from_a_stated_position(sentence):
    with gm.start("age-shift", sentence, save=False) as table:
        assert table.opening.state == STATED
        assert "stated position" in table.opening.facts[1]


def test_the_transcript_records_where_it_began_and_a_rematch_starts_afresh(tmp_path):
    flags = ["--player", "Ada:30", "--npc", "Mira:25", "--option", "ages=Ada:9,Mira:7", "--option", "round=4"]
    fairtale(
        "play", "age-shift", *flags, "--json", "--transcript", (path := tmp_path / "game.jsonl"), stdin="2\nroll\n"
    )
    assert json_lines(path.read_text())[0]["setup"]["began"] == {"round": 4, "ages": [9, 7]}
    assert json_lines(fairtale("replay", path, "--json").stdout)[0]["valid"]
    with gm.start("age-shift", LOST_THREAD, save=False) as table, table.rematch() as again:
        assert again.opening.state["bank"] == 56


@pytest.mark.parametrize(("bank", "verdict"), [(44, "6 years went missing"), (51, "1 year came from nowhere")])
def test_a_wrong_bank_gets_the_working_and_the_offer_of_the_right_one(bank, verdict):
    with pytest.raises(gm.SetupError, match=rf"(?s)74 - 24 = 50.*{verdict}.*bank=50"):
        gm.start("age-shift", f"{LOST_THREAD}, the bank has {bank}", save=False)
    person = Person(f"{LOST_THREAD.partition(': ')[2]}, bank {bank}", "yes", *[""] * 9)
    assert interviewed(person, AGE_SHIFT, Wishes(), None, None).wishes.options["bank"] == "50"
    assert verdict in person.heard


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"ages": "Ada:9,Mira:7"}, "for Bram"),
        ({"ages": "Ada:9,Mira:7,Bram:8,Cy:6"}, "no seat"),
        ({"ages": "Ada:9,Ada:7,Bram:8"}, "twice"),
        ({"ages": "Ada:5,Mira:7,Bram:8"}, "cannot be 5"),
        ({"ages": "Ada:40,Mira:40,Bram:17"}, "1 year too many"),
        ({"ages": "Ada:40,Mira:40,Bram:16"}, "start empty"),
        ({"ages": "Ada:31,Mira:7,Bram:8", "win": "first"}, "below its original age"),
        ({"round": "0"}, "from 1"),
        ({"round": "soon"}, "whole number"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(options, cause):
    with pytest.raises(gm.SetupError, match=cause):
        age_shift(**options)


def test_a_rematch_takes_a_new_receipt_or_the_handicap_and_keeps_the_score():
    def lost(table):
        while not (reply := table.say("might" if table.look().awaiting.kind == "attack" else "Ada 0, Cy 6")).over:
            pass
        return str(reply)

    first = gm.start("receipt-wars", "Ada 1,1,1 with Cy 5,8,6 as an NPC", save=False)
    assert "evening" not in lost(first)
    first.say("play again, Ada 4,6,4")
    second = first.sequel()
    assert "The evening's score: Cy 1, Ada 0." in second.opening.facts
    second.say("use the handicap")
    third = second.sequel()
    assert third.opening.state["extra_coins"] == {"Ada": 5}
    assert "The evening's score: Cy 2, Ada 0." in lost(third)
    for table in (first, second, third):
        table.close()


@pytest.mark.parametrize("words", ["closest wins and first home wins", "everybody secretly starts at 10"])
def test_a_contradiction_or_a_near_miss_seats_nobody(words):
    with pytest.raises(gm.SetupError, match=r"choose one|invent no rules"):
        order_in_words(AGE_SHIFT, f"Ada 30 and Bo 20, {words}")


@pytest.mark.parametrize("line", ["do we have a handicap?", "who gets the handicap", "what is the handicap?"])
def test_a_question_about_a_house_rule_begins_no_game(line):
    with gm.start("receipt-wars", "Ada 4,6,4 and Bo 5,8,6", save=False) as table:
        assert ("extra coins" in table.say(line).message, table.sequel()) == (True, None)


@pytest.mark.parametrize(
    "words", ["with no house rules", "with no handicap", "without the handicap", "with handicap=off"]
)
def test_a_rematch_can_drop_a_house_rule(words):
    with gm.start(
        "receipt-wars", "Ada 4,6,4 and Bo 5,8,6, all NPCs, with the handicap", dice="auto", save=False
    ) as table:
        table.say(f"play again {words}")
        with table.sequel() as again:
            assert (table.opening.state["extra_coins"], again.opening.state["extra_coins"]) == ({"Ada": 5}, {})
