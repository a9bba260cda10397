"""How much of a strong model's tale arrives as it was written, when that model can be reached only by hand.

python -m benchmarks.strong_model FIRST_SEED                prints the brief of each of 60 turns
python -m benchmarks.strong_model FIRST_SEED ANSWERS.txt    judges the answers to them, one to a line
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.tales import told_turns
from gm.core.settings import load_settings
from gm.narration.model.brief import briefed_beats, tale_brief
from gm.narration.model.client import ModelClient
from gm.narration.model.desk import Desk
from gm.narration.model.errand import Errand
from gm.narration.model.habits import Message
from gm.narration.model.tale import Tale
from gm.narration.narrator import Cue, Rejected
from gm.narration.storyteller import Storyteller
from gm.narration.validators.sentences import sentences_of
from gm.table.telling import cue_for

TURNS = 60
SETTINGS = load_settings()


@dataclass(frozen=True, slots=True)
class Answered(Desk):
    answer: str = ""

    def sentences(self, brief: Sequence[Message], room: int, temperature: float) -> Iterator[str]:
        return iter(sentences_of(self.answer))


def cues(first_seed: int) -> Iterator[Cue]:
    for table, reply in told_turns(TURNS, first_seed, Storyteller):
        table.narrated(reply)
        if briefed_beats(cue := cue_for(table.history, table.history.head, table.seed, 0)):
            yield replace(cue, recent=cue.recent[1:])  # The latest passage is the storyteller's telling of this turn.


def print_briefs(first_seed: int) -> None:
    for number, cue in enumerate(cues(first_seed), 1):
        system, user = tale_brief(cue, SETTINGS)
        print(f"### Turn {number}\n[system]\n{system['content']}\n[user]\n{user['content']}\n")


def judge(first_seed: int, answers: list[str]) -> None:
    whole = 0
    for number, (cue, answer) in enumerate(zip(cues(first_seed), answers, strict=True), 1):
        tale = Tale(Answered(cue, SETTINGS, Errand(SETTINGS, 0), ModelClient(SETTINGS, ""), answer=answer))
        refused = [piece for piece in tale.write(mend=False) if isinstance(piece, Rejected)]
        whole += not (refused or tale.rest())
        if refused:
            print(f"{number} refused: {refused[0].text} {list(refused[0].reasons)}")
        elif tale.rest():
            print(f"{number} {answer}\n    the storyteller added: {' '.join(tale.rest())}")
    print(f"{whole} of {len(answers)} arrived as written.")


if __name__ == "__main__":
    if sys.argv[2:]:
        judge(int(sys.argv[1]), Path(sys.argv[2]).read_text(encoding="utf-8").splitlines())
    else:
        print_briefs(int(sys.argv[1]))
