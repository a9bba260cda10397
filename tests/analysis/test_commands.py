import json

import pytest

from tests.support import ROOT, fairtale


def printed(*arguments):
    done = fairtale(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_a_contests_odds_are_fractions():
    assert printed("odds", "contest", "d12+d4", "2d8") == {
        "critical_success": "35/192",
        "win": "527/1536",
        "tie": "23/256",
        "loss": "41/128",
        "critical_failure": "33/512",
    }
    assert list(printed("odds", "contest", "none", "none").values()) == ["0/1", "0/1", "1/1", "0/1", "0/1"]


def test_a_duels_odds_are_the_same_from_the_cache(home):
    assert printed("odds", "duel", "3,5,2", "4,4,4") == {"steady": 0.641762, "perfect": 0.653285}
    assert (home / "cache" / "duels.bin").is_file()
    assert "0.653285  if both play perfectly" in fairtale("odds", "duel", "3,5,2", "4,4,4").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("odds contest d21 d4", "no d21"),
        ("odds duel 3,5 4,4,4", "such as 3,5,2"),
        ("odds duel 3,5,2 4,0,4", "Might must be from 1 to 9"),
        ("simulate age-shift --npc Ada:30", "2 to 12 seats"),
        ("simulate age-shift --npc Ada:9 --npc Bo:9:sly", "no temperament"),
        ("simulate age-shift --npc Ada:9 --npc Bo:9 --games 0", "--games"),
        ("review", "no finished game"),
    ],
)
def test_bad_usage_is_explained(arguments, cause):
    done = fairtale(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_simulation_lists_every_seat_even_one_that_never_wins():
    report = printed(
        "simulate", "receipt-wars", "--player", "Ada:9,9,9", "--npc", "Cy:1,1,1", "--games", 50, "--seed", 1
    )
    assert (report["games"], report["win_rate"]) == (50, {"Ada": 1, "Cy": 0})
    assert report["steps"] == 200
    assert report["seconds"] > 0


def test_the_sample_party_makes_its_known_mean():
    report = printed("simulate", "expedition", "--mission", "sample", "--games", 3000, "--seed", 1)
    assert report["mean_successes"] == pytest.approx(1.792094, abs=0.06)


def test_the_campaign_simulates_by_its_own_advice():
    assert "following the advice" in fairtale("simulate", "expedition", "--games", 2, "--seed", 1).stdout


def test_review_finds_the_last_finished_game_and_draws_it(tmp_path):
    fairtale("play", "age-shift", "--npc", "Ada:9", "--npc", "Bo:9", "--dice", "auto", "--narrator", "off")
    assert printed("review", "--svg", tmp_path / "chart.svg")["seats"] == ["Ada", "Bo"]
    assert (tmp_path / "chart.svg").read_text(encoding="utf-8").startswith("<svg")


def test_review_never_writes_its_chart_over_a_transcript(tmp_path):
    transcript = tmp_path / "game.jsonl"
    transcript.write_bytes(kept := (ROOT / "transcripts" / "age-shift-family.jsonl").read_bytes())
    assert fairtale("review", transcript, "--svg", transcript).returncode == 2
    assert transcript.read_bytes() == kept
