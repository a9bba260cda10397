from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm.core.luck import QuickLuck
from gm.core.text import printable
from gm.games import load_game
from gm.narration.phrasebook import fill, load_phrasebook, wordings
from gm.narration.validators import Validator, reasons_to_refuse
from gm.narration.validators.sentences import sentences_of
from tests.support import age_shift, play_to_the_end

BOOK = load_phrasebook(load_game("age-shift"))
SWAPPED_OUTCOMES = {"gain": "miss", "exact": "near_miss", "miss": "gain", "near_miss": "exact", "overreach": "at_last"}


def refusal(text, *lines):
    table = age_shift(*lines or ("3", "Ada 9, Mira 5, Bram 7"))
    return reasons_to_refuse(table.game, table.history.head.scene, text)


@cache
def outcomes():
    """Every beat that tells an outcome in a few games, with its scene."""
    tables = [age_shift(players=["Ada:16"], npcs=["Mira:19", "Bram:17"], seed=seed) for seed in range(12)]
    for seed, table in enumerate(tables):
        list(play_to_the_end(table, QuickLuck(seed)))
    positions = [(table.game, position) for table in tables for position in table.history.positions]
    return [(game, each.scene, beat) for game, each in positions for beat in each.chronicle.beats if beat.deed]


def corruptions(game, scene, beat):
    """The beat with one fact changed, to something that the scene makes true of nobody concerned."""
    truth = game.story.truth(scene)
    true_numbers = {
        number
        for (_, who), values in truth.numbers.items()
        if who in (beat.who, None) or not beat.who
        for number in values
    }
    for slot, value in beat.slots.items():
        if isinstance(value, int):
            wrong = next(number for number in range(value + 1, 500) if number not in true_numbers)
            yield f"{{{slot}", replace(beat, slots={**beat.slots, slot: wrong})
    for other, age in scene.after.ages.items():
        if beat.who and age not in beat.slots.values() and (beat.deed.split()[0], other, None) not in truth.deeds:
            yield "{who}", replace(beat, who=other)
            if "target" in beat.slots:
                yield "{target}", replace(beat, slots={**beat.slots, "target": other})
    if beat.key in SWAPPED_OUTCOMES:
        yield "{who}", replace(beat, key=SWAPPED_OUTCOMES[beat.key])


@given(st.data())
def test_a_storytellers_sentence_with_one_fact_corrupted_is_always_caught(data):
    game, scene, beat = outcomes()[data.draw(st.integers(0, len(outcomes()) - 1))]
    for slot, corrupt in corruptions(game, scene, beat):
        for line in BOOK.lines(corrupt, None):
            wording = data.draw(st.sampled_from(list(wordings(line))))
            if slot in wording:
                assert reasons_to_refuse(game, scene, fill(wording, corrupt)), fill(wording, corrupt)


@pytest.mark.parametrize(
    "text",
    [
        '"Next time I\'ll take four!" Mira vows.',
        "The bank glitters like a thousand stars.",
        "Bram holds up two sticky fingers.",
        "If only Mira had asked for one year, her five would have been enough.",
        "Mira does not grow, and the spell gives no second chances.",
        "You shoot up to nine.",
    ],
)
def test_boasts_wishes_similes_and_harmless_numbers_pass(text):
    assert refusal(text) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Bram rolls a nine.", "9 is not the roll for Bram."),
        ("Mira sighs. She turns eight.", "8 is not the age for Mira."),
        ("Ada needed a six.", "6 is not the number needed for Ada."),
        ("Bram couldn't resist asking for three years.", "3 is not the years declared for Bram."),
        ("Ada's nine also wins the exchange.", "is not what happened for Ada."),
        ("Mira may re-roll.", "is no rule of this game."),
        ("Then Percival rolls too.", "Percival is not in this game."),
        ("Zed succeeded at last.", "Zed is not in this game."),
        ("Bram doesn't grow after all.", "is denied, but it happened for Bram."),
        ("Ada takes three years off her age.", "is not what happened for Ada."),
        ("What has just happened:", "belongs to the prompt"),
        ("Ada grins <b>widely</b>.", "markup"),
        ('"Oh dear." (concerned)', "stage direction"),
        ('"Bram adds, "Well, well.', "not closed"),
        ("Mira: I shall have my revenge.", "markup"),
        ("Bram stabs the table.", "all ages"),
        ("Мира выигрывает игру.", "not in English"),
    ],
)
def test_each_refusal_has_its_reason(text, reason):
    assert reason in " ".join(refusal(text))


def test_prose_that_repeats_an_earlier_turn_is_refused():
    table = age_shift("3")
    validator = Validator(table.game, table.history.head.scene, (), ["The candles lean in to listen, and it snows."])
    assert validator.read("The candles lean in to listen.").reasons == ("It repeats what has been said before.",)


def test_an_exclamation_is_not_given_to_the_subject_of_the_next_sentence():
    assert sentences_of('"Three years!" Bram, meanwhile, asks for one.') == [
        '"Three years!"',
        "Bram, meanwhile, asks for one.",
    ]


def test_a_quotation_stays_with_its_speaker():
    text = '"Mine! All mine!" cries Mira. Dr. Bram nods. "So it goes." The end'
    assert sentences_of(text) == ['"Mine! All mine!" cries Mira.', "Dr. Bram nods.", '"So it goes."', "The end"]


WORDS = "Ada Mira 's she they nobody and but not , . ! ? \" rolls a 9 nine years to with swaps like if will".split()


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=40).map(" ".join))
def test_any_text_gets_a_verdict_with_printable_reasons(text):
    assert all(reason == printable(reason) for reason in refusal(text))
