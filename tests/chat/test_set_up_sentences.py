from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.core.errors import SetupError
from gm.games import BUILT_IN, load_game
from gm.reader.seats import read_sentence
from gm.table.orders import order_from, split_start

USUAL = "--player Ada:30 --npc Mira:25 --npc Bram:41"
SENTENCES = {
    "age-shift": {
        "Ada 30, with Mira 25 and Bram 41 as NPCs": USUAL,
        "Ada 30, Mira 25 and Bram 41 as NPCs": USUAL,
        "Let's play Age-Shift! I'm Ada, thirty years old, and Mira (25) and Bram (41) are NPCs.": USUAL,
        "Ada 30, Mira (25, NPC), Bram (NPC, 41)": USUAL,
        "Ada 30, Mira 25 (NPC), Bram 41 (NPC)": USUAL,
        "Ada aged 30. You play Mira 25 and Bram 41.": USUAL,
        "Ada 30 with NPCs Mira 25 and Bram 41, start the age-shift game": USUAL,
        "Players:\n1. Ada = 30\nNPCs:\n- Mira: 25\n- Bram - 41": USUAL,
        USUAL: USUAL,
        "Ada, 30, against two NPCs: Mira 25 and Bram 41": USUAL,
        "Ada 30 with 2 NPCs, Mira (25) and Bram (41)": USUAL,
        "I am Ada, age 30. The NPCs are Mira, 25, and Bram, 41.": USUAL,
        "Ada 30; Mira 25 and Bram 41, both NPCs": USUAL,
        "Mira, an NPC, 25, Bram 41 NPC, Ada 30": USUAL,
        "2 players: A 30, B 12": "--player A:30 --player B:12",
        "Ada 30, Mira 25 (bold) Bo 9": "--player Ada:30 --player Bo:9 --npc Mira:25:bold",
        "Ada (30, human), Mira (25, steady NPC), Bo 9": "--player Ada:30 --player Bo:9 --npc Mira:25:steady",
        "Ada 30 and NPC Mira 25 and Bo 9": "--player Ada:30 --player Bo:9 --npc Mira:25",
        "Ada 30 vs Mira 25 and Bram 41 as bold NPCs": "--player Ada:30 --npc Mira:25:bold --npc Bram:41:bold",
        "Ada 30 against cunning Mira 25": "--player Ada:30 --npc Mira:25:cunning",
        "mira nine with two npcs, you roll the dice": "--player mira:9 --npc Bram:24 --npc Odile:17 --dice auto",
        "Ada 30, with 1 hard NPC": "--player Ada:30 --npc Mira:19 --difficulty hard",
        "my niece Mary Ann, 8, Dr. Zoë 1,000 & 李明 12": "--player Mary Ann:8 --player Dr Zoë:1,000 --player 李明:12",
        "Mum 41, Zoë 7 and a half. We have real dice.": "--player Mum:41 --player Zoë:7 --dice manual",
        "Mum 41 and Son 9, we have no dice": "--player Mum:41 --player Son:9 --dice auto",
        "I'm Sam, I'm 41, and the kids are Zoë (7) and Max (10)": "--player Sam:41 --player Zoë:7 --player Max:10",
        "I'm Kael, a 24 year old ranger": "--player Kael:24",
        "i'm kael, 24, a tall and gloomy ranger, and bo 9 is a knight": "--player kael:24 --player bo:9",
        "Kael the ranger (24) against Mira, 25, a witch with a cat, as an NPC": "--player Kael:24 --npc Mira:25",
        "Mira 25, Bram 41 and Cy 12, all NPCs": "--npc Mira:25 --npc Bram:41 --npc Cy:12",
    },
    "receipt-wars": {
        "Ada 3,5,2, with Cy 4,4,4 as an NPC": "--player Ada:3,5,2 --npc Cy:4,4,4",
        "Ada 21:36:45, 12 items and $23.96 vs Bo random": "--player Ada:21:36:45, 12 items, $23.96 --player Bo:random",
        "Ada random. Max's says 4:03pm, 2 items, £2.07": "--player Ada:random --player Max:4:03pm, 2 items, £2.07",
        "Ada 14:05, 3 items, 5.58 euros from WinCo": "--player Ada:14:05, 3 items, 5.58 @ WinCo",
        "Ada: Tesco, 6:42pm, 7 items, £23.41": "--player Ada:6:42pm, 7 items, £23.41 @ Tesco",
        "Ada (speed 3, might 5, brain 2) against Cy as a steady NPC": "--player Ada:3,5,2 --npc Cy:steady",
    },
    "expedition": {
        "I am Ada and the world is science fiction": "--player Ada --setting science-fiction",
        "one mission, and I'll roll the dice": "--mission sample --dice manual",
        "can we do one mission with our own dice?": "--mission sample --dice manual",
        "Captain Max, in a space world": "--player Captain Max --setting space",
        "animal folk, 200 people": "--setting animal-folk --people 200",
    },
}


def as_flags(game, typed):
    talk = load_game(game).seating.talk
    order = order_from(read_sentence(split_start(typed)[1], talk, load_game(game).rulebook), talk)
    wishes = order.wishes
    flags = [*(("player", seat) for seat in wishes.players), *(("npc", seat) for seat in wishes.npcs)]
    return " ".join(
        f"--{name} {value}" for name, value in [*flags, *wishes.options.items(), ("dice", order.dice)] if value
    )


@pytest.mark.parametrize(("game", "typed"), [(game, typed) for game in SENTENCES for typed in SENTENCES[game]])
def test_a_sentence_says_what_the_flags_would(game, typed):
    assert as_flags(game, typed) == SENTENCES[game][typed]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Ada 30, not Bo 12", "not Bo"),
        ("Ada 30, Mira 25 sneaky", "sneaky"),
        ("I am 30", "Whose"),
        ("Ada 30, with Mira as an NPC", "an age"),
        ("Ada 30 with 99 NPCs", "12 NPCs"),
        ("Ada 30, " * 300, "2,000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_doubtful_sentence_is_refused_and_not_guessed_at(typed, why):
    with pytest.raises(SetupError, match=why):
        as_flags("age-shift", typed)


WORDS = "Ada Bo 30 3,5,2 , . ( ) : with as NPC NPCs players steady two seed= company=² dice=x all @ = \n".split(" ")


@given(st.sampled_from(BUILT_IN), st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12))
def test_any_words_are_read_or_refused(game, words):
    with suppress(SetupError):
        assert isinstance(as_flags(game, " ".join(words)), str)
