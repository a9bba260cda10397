"""The storyteller's own sentences, each with one fact changed, are lies that the validators must catch."""

from collections import Counter
from dataclasses import replace

from gm.core.luck import QuickLuck
from gm.games import load_game
from gm.games.receipt_wars.rules import STATS
from gm.narration.phrasebook import fill, load_phrasebook, wordings
from gm.narration.validators import reasons_to_refuse
from tests.support import new_table, play_to_the_end

BOOK = load_phrasebook(load_game("receipt-wars"))
SCENES_FOR_EACH_BEAT = 2


def outcomes():
    seen = Counter()
    for seed in range(8):
        table = new_table("receipt-wars", ["Ada:3,5,8"], ["Bo:8,4,6:steady", "Cy:4,9,7:bold"], seed=seed)
        list(play_to_the_end(table, QuickLuck(seed)))
        for position in table.history.positions:
            for beat in position.chronicle.beats:
                seen[beat.key] += 1
                if beat.deed and seen[beat.key] <= SCENES_FOR_EACH_BEAT:
                    yield table.game, position.scene, beat


def corruptions(truth, scene, beat):
    """Each slot, and the beat with that slot changed to something that the scene does not bear out."""
    numbers = set().union(*truth.numbers.values())
    unused = [stat.label for stat in STATS if (f"used_{stat}", beat.who, None) not in truth.deeds]
    unworn = [
        stat.label
        for stat in STATS
        if not any((f"{deed}_{stat}", None, None) in truth.deeds for deed in ("hurt", "threatened", "used"))
    ]
    wrong = {"stat": unused if beat.key.startswith("aim") else unworn, "worn": unworn}
    wrong["target"] = [name for name in scene.after.ring.stats if name not in (beat.who, beat.slots.get("target"))]
    for slot, value in beat.slots.items():
        for other in [max(numbers) + 1] if isinstance(value, int) else wrong.get(slot, ()):
            yield slot, replace(beat, slots={**beat.slots, slot: other})
    for name in scene.after.ring.stats if beat.who else ():
        if (beat.deed, name, beat.slots.get("target")) not in truth.deeds and name != beat.slots.get("target"):
            yield "who", replace(beat, who=name)


def test_a_storytellers_sentence_with_one_fact_corrupted_is_caught():
    lies = [
        (game, scene, fill(wording, lie))
        for game, scene, beat in outcomes()
        for slot, lie in corruptions(game.story.truth(scene), scene, beat)
        for line in BOOK.lines(lie, None)
        for wording in list(wordings(line))[:1]
        if f"{{{slot}" in wording
    ]
    assert len(lies) > 200
    assert [text for game, scene, text in lies if not reasons_to_refuse(game, scene, text)] == []
