import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.core.errors import DamagedError, SetupError
from gm.games.receipt_wars.receipts.reader import document
from gm.games.receipt_wars.receipts.reader.document import read_document
from gm.games.receipt_wars.receipts.reader.text import read_text
from tests.receipt_wars.samples import CARD_NUMBER, PLAIN, RECEIPTS, numbers

RESAVED = {
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252", errors="replace"),
    "old mac": lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
    "lower case": lambda text: text.lower().encode(),
    "upper case": lambda text: text.upper().encode(),
    "spaced out": lambda text: text.replace(" ", " \t ").replace("\n", " \n\n  ").encode(),
}


@pytest.mark.parametrize("name", RECEIPTS)
def test_a_receipt_gives_its_numbers_however_it_was_saved(name):
    text, reads = RECEIPTS[name]["text"], RECEIPTS[name]["reads"]
    assert numbers(read_text(text)) == reads
    assert {how: numbers(read_document(save(text))) for how, save in RESAVED.items()} == dict.fromkeys(RESAVED, reads)


def test_a_reading_shows_its_lines_and_its_working_but_no_card_number():
    reading = read_text(PLAIN.replace("TOTAL  ", "").replace("VISA", "TOTAL"))
    assert CARD_NUMBER not in f"{reading} {reading.to_json()}"
    reading = read_text(PLAIN)
    assert (reading.unsure, reading.shop) == ([], "CORNER SHOP")
    assert "2+3+9+6 = 20 → 2" in str(reading)
    assert "from: TOTAL $23.96" in str(reading)


@pytest.mark.parametrize(
    ("text", "unsure"),
    [
        ("1/2/23 12:41\nTea 5.00\nTOTAL 8.00\nCASH 10.00\nCHANGE 5.00\nITEMS 1", "total"),
        ("1/2/23 12:41\nTea 5.00\nTOTAL 9.00\nCARD 9.00", "items"),
        ("1/2/23 12:41\nTea 2 x 2.50 5.00\nItem(s): 1 Qty(s): 2\nTOTAL 5.00", "items"),
        ("1/2/23 12:41\nEggs x6 2.40\nTOTAL 2.40", "items"),
        ("1/2/23 12:41\nFries 3.00\nExtra chilli 3.50\nTOTAL 6.50", "items"),
        ("Tea 5.00\nTOTAL 5.00\nSee you at 18:00", "time"),
        ("1/2/23 00:00\nTea 5.00\nTOTAL 5.00", "time"),
    ],
)
def test_what_does_not_add_up_or_has_no_root_is_flagged(text, unsure):
    assert unsure in read_text(text).unsure


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"Dear Aunt May,\nthank you for the socks.", "not look like a receipt"),
        (b"PK\x03\x04" + bytes(range(32)) * 9, "kind of file"),
        (b"\0\0\0\x18ftypisom", "kind of file"),
        (b"Tea 1.00\n" * 601, "too long"),
        (b"x" * (25 * 2**20 + 1), "25 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_receipt_is_refused_with_its_cause(content, reason):
    with pytest.raises(DamagedError, match=reason):
        read_document(content)


def test_without_the_extra_a_photo_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr(document, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r'pip install "\.\[ocr\]"'):
        read_document(b"\xff\xd8\xff\xe0")


_LINES = [line for receipt in RECEIPTS.values() for line in receipt["text"].splitlines()]
_WORDS = st.sampled_from([*sorted({word for line in _LINES for word in line.split()}), "0", "0.00", "٣", "²", "@"])


@given(st.lists(st.sampled_from(_LINES) | st.lists(_WORDS, max_size=6).map(" ".join) | st.text(), max_size=15))
def test_any_text_is_read_or_refused(lines):
    try:
        reading = read_text("\n".join(lines))
    except DamagedError:
        return
    assert all(reading.root(field) or field in reading.unsure for field in reading.findings)


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ("Milk 3.00\nBread 2.00", None),
        ("Bread 2.00\nMilk 3.00", None),
        ("Bread 2.00\nJam 1.50\nMilk 3.00", None),
        ("Milk 3.00\nBread 2.00\nXqz 5.00", "5.00"),
        ("Parking 3.00", "3.00"),
    ],
)
def test_the_dearest_item_is_not_taken_for_the_total(lines, total):
    assert read_text(f"SHOP\n12:30\n{lines}").findings["total"].value == total
