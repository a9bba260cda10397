"""What good prose may say, and the plain lies that it may not: one test for each kind."""

import json

import pytest

from gm.cli.cases import table_after, verdicts_at
from tests.support import fairtale, json_lines

AGE_SHIFT = ["age-shift", "--player", "Ada:30", "--npc", "Mira:25:steady", "--npc", "Bram:41:steady"]
DUEL = ["receipt-wars", "--player", "Ada:6,4,5", "--npc", "Crumple:4,7,5:steady"]
DECLARED = (AGE_SHIFT, ["3"])
ROLLED = (AGE_SHIFT, ["3", "Ada 9, Mira 5, Bram 7"])
SWAPPED = (AGE_SHIFT, [*ROLLED[1], "Ada 3, Mira 9, Bram 4"])
NEXT_ROUND = (AGE_SHIFT, [*SWAPPED[1], "2"])
ADA_HIT = (DUEL, ["speed", "Ada 5, Crumple 2"])


def refused(scene, text):
    return [sentence for sentence, verdict in verdicts_at(table_after(*scene), text) if verdict.reasons]


TRUE = {
    "a look ahead": (DECLARED, "Ada will need a nine, and the dice will decide."),
    "a look far ahead": (DECLARED, "When the bank runs dry, the oldest will win."),
    "a callback": (NEXT_ROUND, "Mira, who took Ada's nine years last round, asks for two."),
    "so": (ROLLED, "Mira's five is too low, so she stays six."),
    "must": (ROLLED, "Now everybody must roll for the exchange."),
    "a character's kind": (ROLLED, "Bram grows to eight, and the goblin cackles."),
    "a finger": (DECLARED, "Mira lays one cold finger on the table."),
    "an ordinal": (DECLARED, "The clock makes its twenty-second turn."),
    "mild peril": (ROLLED, "Something with claws scrapes at the door, and Bram is frightened half to death."),
    "scenery": (DECLARED, "The shadows shoot upward."),
    "an inverted clause": (SWAPPED, "Up stretches Mira, from six to nine; down slides Ada, from nine to six."),
    "a stat as the subject": (ADA_HIT, "Speed wins by a mile, and Crumple loses two Might."),
}
FALSE = {
    "a leading simile": (ROLLED, "Like a true champion Ada wins the game."),
    "a comparison": (ADA_HIT, "Crumple's total is higher than Ada's."),
    "a lead": (ROLLED, "Mira takes the lead."),
    "all tails": (ADA_HIT, "Crumple's coins come down all tails."),
    "healing": (ADA_HIT, "Crumple heals a little."),
    "a counter-attack": (ADA_HIT, "Crumple lands a counter-attack."),
    "a declined swap": (SWAPPED, "Mira declines the swap."),
    "a roll called too low": (ROLLED, "Ada's nine is not enough."),
    "mixed rolls": (ROLLED, "Ada's nine hands her the exchange."),
    "a move made for a player": ((DUEL, []), "Ada resolves to strike at Crumple with Speed."),
}


@pytest.mark.parametrize("kind", TRUE)
def test_true_prose_passes(kind):
    assert refused(*TRUE[kind]) == []


@pytest.mark.parametrize("kind", FALSE)
def test_a_plain_lie_is_refused(kind):
    assert refused(*FALSE[kind])


def test_poison_may_not_be_called_safe():
    for seed in range(20):
        table = table_after(["expedition", "--mission", "sample", "--seed", str(seed)], ["4", "1", "1", "1", "1"])
        mission = table.history.head.scene.after
        for plant in (each for each in mission.party.plants if each.poisonous and each.name in dict(mission.finds)):
            assert [bool(verdict.reasons) for _, verdict in verdicts_at(table, f"The {plant.name} is safe.")] == [True]
            return
    pytest.fail("No seed found any poison.")


def test_check_names_the_refused_sentences_as_they_were_written(tmp_path):
    case = {"id": "1", "play": ROLLED[0], "lines": ROLLED[1], "text": "Ada grows to nine. Mira *grows* to eight."}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    (verdict,) = json_lines(fairtale("check", str(tmp_path / "cases.jsonl"), "--json").stdout)
    assert verdict["refused"] == ["Mira *grows* to eight."]
