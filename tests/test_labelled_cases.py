"""The model-labelled cases in tests/cases/, which the parser and the validators have both been tuned on."""

import json
from collections import Counter
from functools import cache

import pytest

from benchmarks.narration import tally_of
from benchmarks.table_talk import judge
from gm.cli.cases import table_after, verdicts_at
from gm.games import BUILT_IN
from tests.support import ROOT

CASES = ROOT / "tests" / "cases"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    "case", [*cases("table-talk.jsonl"), *cases("roleplay-talk.jsonl")], ids=lambda case: case["id"]
)
def test_a_line_of_table_talk_means_what_its_label_says(case):
    verdict, said = judge(case)
    assert verdict == "right", f"{case['say']} | {said}"


@cache
def table_at(play, lines):
    return table_after(play, lines)


def is_refused(case):
    verdicts = verdicts_at(table_at(tuple(case["play"]), tuple(case["lines"])), case["text"])
    return any(verdict.reasons for _, verdict in verdicts)


@pytest.mark.parametrize("game", [*BUILT_IN, "expedition-campaign"])
def test_false_narration_is_caught_and_true_narration_mostly_passes(game):
    true, false = ([case for case in cases(f"narration-{game}.jsonl") if case["ok"] is ok] for ok in (True, False))
    missed = [case for case in false if not is_refused(case)]
    refused = [case["id"] for case in true if is_refused(case)]
    assert [case["id"] for case in missed if case["fault"] == "leak"] == []
    assert len(missed) < 0.06 * len(false)
    assert len(refused) < 0.08 * len(true)


def test_vivid_paragraphs_are_stopped_at_the_faulty_sentence_and_nowhere_else():
    tally = Counter()
    for case in cases("vivid-narration.jsonl"):
        verdicts = verdicts_at(table_after(case["play"], case["lines"]), case["text"])
        tally += tally_of(case, {sentence: bool(verdict.reasons) for sentence, verdict in verdicts})
    assert tally["false stopped"] >= 0.9 * tally["false"] > 0
    assert tally["refused"] <= 0.03 * tally["true"]
