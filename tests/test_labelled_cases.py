"""The model-labelled cases in tests/cases/, which the parser and the validators have both been tuned on."""

import json
from collections import Counter

import pytest

from benchmarks.table_talk import judge
from gm.cli.cases import judge_cases
from gm.games import GAME_NAMES
from tests.support import ROOT

CASES = ROOT / "tests" / "cases"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_table_talk_is_understood_and_never_misread(game):
    verdicts = {case["say"]: judge(case)[0] for case in cases("table-talk.jsonl") if case["play"][0] == game}
    assert [said for said, verdict in verdicts.items() if verdict == "misread"] == []
    assert Counter(verdicts.values())["right"] >= 0.98 * len(verdicts) > 0


@pytest.mark.parametrize("game", GAME_NAMES)
def test_false_narration_is_caught_and_true_narration_mostly_passes(game):
    name = f"narration-{game}.jsonl"
    judged = list(zip(cases(name), judge_cases(CASES / name), strict=True))
    missed = [case["fault"] for case, verdict in judged if verdict["ok"] and not case["ok"]]
    refused = [case["id"] for case, verdict in judged if case["ok"] and not verdict["ok"]]
    assert not any(verdict.get("error") for _, verdict in judged)
    assert not {"invented_rule", "leak"} & set(missed)
    assert len(missed) <= 0.04 * len(judged) / 2
    assert len(refused) <= 0.16 * len(judged) / 2
