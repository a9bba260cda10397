import json
from dataclasses import replace

import pytest

from gm.core.errors import SetupError
from gm.core.luck import QuickLuck
from gm.core.wishes import Wishes
from gm.games.receipt_wars import seating
from gm.games.receipt_wars.seating import interview
from gm.games.receipt_wars.state import Receipt, Setup, Stats
from tests.receipt_wars.samples import CARD_NUMBER, PLAIN, RECEIPTS
from tests.support import Person, fairtale, json_lines, new_table

NO_TIME = RECEIPTS["no_time"]["text"]


def seat(given, **wishes):
    return seating.arrange(Wishes([f"Ada:{given}"], ["Bo"], **wishes), QuickLuck(1)).seats[0]


@pytest.mark.parametrize(
    ("given", "receipt"),
    [
        ("21:36:45, 12, $23.96", Receipt("21:36:45", 12, "23.96")),
        ("21:36:45,12,23,96 €", Receipt("21:36:45", 12, "23.96")),
        ("9:36 PM 12 items RM 1,023.90", Receipt("9:36", 12, "1023.90")),
        ("14h29; 3; 1.023,90 EUR @ Chez Zoé", Receipt("14:29", 3, "1023.90", "Chez Zoé")),
        ("9:15, 1, -.99 @ Kiosk 4111111111111111", Receipt("9:15", 1, "0.99", "Kiosk")),
        (PLAIN, Receipt("21:36:45", 12, "23.96", "CORNER SHOP")),
    ],
)
def test_a_receipt_may_be_typed_as_printed_or_pasted(given, receipt):
    assert seat(given).receipt == receipt


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("0,5,2", "from 1 to 9"),
        ("3,5", "three stats"),
        ("", "needs a receipt"),
        ("21:36, 12, 0.00", "all zeros"),
        ("3,5,2:steady", "Only an NPC"),
        (NO_TIME, "cannot read the time.*three stats instead"),
    ],
)
def test_a_seat_that_makes_no_fighter_is_refused_with_its_cause(given, reason):
    with pytest.raises(SetupError, match=reason):
        seat(given)


@pytest.mark.parametrize("name", ["Might", "heads", "HHTHTT", "roll"])
def test_a_name_is_never_one_of_the_games_words(name):
    with pytest.raises(SetupError, match="already means something"):
        new_table("receipt-wars", [f"{name}:1,2,3"], ["Bo"])


def test_a_file_is_opened_only_for_somebody_at_this_machine(tmp_path):
    (path := tmp_path / "my receipt.txt").write_text(PLAIN)
    assert seat(f"'{path}'", may_read_files=True).stats == (3, 3, 2)
    with pytest.raises(SetupError, match="cannot make a fighter"):
        seat(path)


def test_a_person_confirms_or_corrects_what_was_read():
    assert seat(PLAIN, interviewer=Person("")).stats == (3, 3, 2)
    person = Person("no", "", "lots", "eleven", "0.00", "23,97 €")
    assert seat(PLAIN, interviewer=person).receipt == Receipt("21:36:45", 11, "23.97", "CORNER SHOP")
    assert "has no root" in person.heard
    assert seat(NO_TIME, interviewer=Person("9:15")).receipt == Receipt("9:15", 2, "2.00", "FARM STALL")


def test_with_nobody_to_ask_a_doubtful_number_stands_with_a_warning():
    table = new_table("receipt-wars", ["Ada:1/2/23 12:41\nTea 5.00\nTOTAL 9.00\nCARD 9.00"], ["Bo"])
    assert "check Ada's items" in table.opening().message


def test_the_interview_hands_on_only_the_numbers():
    wishes = interview(Person("Ada, Bo and Cy", PLAIN, "", "9:15", "7", "4.50", "", "1"), {})
    assert wishes.players == ["Ada:21:36:45, 12, 23.96 @ CORNER SHOP", "Bo:9:15, 7, 4.50", "Cy:random"]
    assert len(wishes.npcs) == 1


def test_stored_stats_must_be_those_of_the_receipt():
    with pytest.raises(SetupError, match="not those of the receipt"):
        seating.check(Setup((replace(seat(PLAIN), stats=Stats(9, 9, 9)),)))


def test_the_commands_keep_the_interface_and_save_nothing_else_of_a_receipt(tmp_path, home):
    (path := tmp_path / "receipt.txt").write_text(PLAIN)
    read = json.loads(fairtale("receipt", path, "--json").stdout)
    expected = {"total": "23.96", "time": "21:36:45", "items": 12, "speed": 3, "might": 3, "brain": 2, "unsure": []}
    assert {key: read[key] for key in expected} == expected
    seats = ["--player", f"Ada:{path}", "--npc", "Cy:4,4,4:steady", "--transcript", tmp_path / "kept.jsonl"]
    replies = json_lines(fairtale("play", "receipt-wars", *seats, "--json", stdin="might\n").stdout)
    assert replies[1]["awaiting"]["kind"] == "tosses"
    assert replies[1]["state"]["fighters"]["Ada"] == {"speed": 3, "might": 3, "brain": 2}
    kept = b"".join(file.read_bytes() for file in [tmp_path / "kept.jsonl", *home.rglob("*")] if file.is_file())
    assert b"CORNER SHOP" in kept
    assert not [secret for secret in (CARD_NUMBER, "Yoghurt", "Lantern", "receipt.txt") if secret.encode() in kept]
