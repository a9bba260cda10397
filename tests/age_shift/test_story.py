import re
from collections import Counter
from itertools import takewhile

import pytest

from gm.core.luck import QuickLuck
from tests.support import age_shift, play_to_the_end


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    "npcs", [["Mira:99"], ["Mira:99:steady", "Bram:99:steady"], ["Mira:99", "Bram:99", "Cy:99", "Di:99", "Ed:99"]]
)
def test_no_sentence_repeats_in_a_full_twenty_rounds(npcs, seed):
    table = age_shift(players=["Ada:99"], npcs=npcs, seed=seed, dice=("manual", "auto")[seed % 2])
    replies = takewhile(lambda reply: reply.state["round"] <= 20, play_to_the_end(table, QuickLuck(seed)))
    sentences = Counter(re.split(r"(?<=[.!?])\s+", " ".join(reply.narration for reply in replies)))
    assert [sentence for sentence, times in sentences.items() if times > 1] == []


def beats_of(*lines):
    return {(beat.key, beat.who) for beat in age_shift(*lines).history.head.chronicle.beats}


def test_the_storyteller_notices_a_near_miss_a_twelve_and_snake_eyes():
    assert {("near_miss", "Ada"), ("twelve", "Mira"), ("snake_eyes", "Bram")} <= beats_of("3", "8 12 2")


def test_the_storyteller_notices_a_third_failure_running():
    failing = ["4", "Ada 7, Mira 7, Bram 7", "Ada 2, Mira 9, Bram 2"]
    assert ("third_miss", "Ada") in beats_of(*failing, *failing, *failing[:2])


def test_the_storyteller_notices_revenge():
    robbed = ["3", "9 2 2", "Ada 2, Mira 9, Bram 2"]
    assert ("revenge", "Ada") in beats_of(*robbed, "1", "2 2 2", "Ada 9, Mira 2, Bram 2", "Mira")
