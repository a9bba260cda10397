"""A scene and characters of the players' own: how they are given, kept and told, and that they sway nothing."""

import json
import re
import time

import pytest

import gm
from gm.cli.interview import interviewed
from gm.core.data import load_data
from gm.core.decency import unfit_for_a_tale, unfit_to_say
from gm.core.staging import Staging, noun_of
from gm.core.wishes import Wishes
from gm.games import load_game
from gm.narration.phrasebook import load_phrasebook
from gm.table.casting import cast_for, ready_scenes
from gm.table.tale import day_played
from gm.table.transcript import replay, transcript_lines
from tests.support import Person, age_shift, fairtale, json_lines

SENTENCE = "I'm Kael, 24, a gruff ranger, with Morwenna, 31, a vain witch, in a lich's crypt"
SEATS = {"players": ["Kael:12"], "npcs": ["Morwenna:13:steady", "Pip:11:steady"], "dice": "auto", "seed": 5}
FLAGS = ["age-shift", "--player", "Kael:9", "--npc", "Morwenna:9", "--dice", "auto", "--seed", "2", "--json"]


def finished(table):
    replies = [table.opening]
    while not replies[-1].over:
        replies.append(table.say(next(iter(replies[-1].awaiting.choices.values()))[0]))
    return replies


def test_a_sentence_gives_the_seats_their_characters_and_the_scene():
    opening = gm.start("age-shift", SENTENCE).opening
    assert "Morwenna (spiteful NPC) was 31 and is now 6." in opening.facts
    assert opening.narration.startswith("Our tale is set in a lich's crypt. Kael is a gruff ranger.")
    assert "Morwenna is spiteful" in opening.message


@pytest.mark.parametrize(
    ("npc", "options", "temperament"),
    [
        ("Mo:31:a vain sarcastic witch", {}, "spiteful"),
        ("Mo:31:bold:a vain sarcastic witch", {}, "bold"),
        ("Mo:31:a vain sarcastic witch", {"difficulty": "hard"}, "cunning"),
        ("Mo:31:a shy, nervous knight", {}, "cautious"),
    ],
)
def test_a_description_suggests_a_temperament_and_a_choice_outranks_it(npc, options, temperament):
    opening = gm.start("age-shift", players=["Kael:24"], npcs=[npc], options=options).opening
    assert f"Mo ({temperament} NPC) was 31 and is now 6." in opening.facts


@pytest.mark.parametrize(
    ("description", "noun"),
    [("a vain, sarcastic witch with a toad", "witch"), ("a ranger, gruff and scarred", "ranger"), ("has a hat", "")],
)
def test_a_description_gives_an_epithet(description, noun):
    assert noun_of(description) == noun


def test_a_seat_may_be_picked_by_its_epithet():
    table = age_shift("describe Mira as a vain witch", "2", "Ada 3, Mira 7, Bram 7", "Ada 12, Mira 3, Bram 3")
    assert "Ada swaps ages with Mira" in table.say("I swap with the witch").facts[0].text


@pytest.mark.parametrize("name", ready_scenes())
@pytest.mark.parametrize(("game", "player"), [("age-shift", "Kael:24"), ("receipt-wars", "Kael:3,5,2")])
def test_a_ready_made_scene_brings_its_cast_and_loses_no_word(name, game, player):
    opening, ready = gm.start(game, players=[player], scene=name).opening, ready_scenes()[name]
    assert all(words in opening.narration for words in (ready.scene, *(part.about for part in ready.cast[:2])))
    assert "only colour" not in opening.message


def test_a_staged_game_has_the_same_facts_and_none_of_the_tea_party():
    about = {"Kael": "a ranger with a ring that lets him roll again"}
    staged = finished(gm.start("age-shift", scene="a crypt", about=about, **SEATS))
    assert [reply.facts for reply in staged] == [reply.facts for reply in finished(gm.start("age-shift", **SEATS))]
    tale = " ".join(reply.narration for reply in staged)
    assert "Kael is a ranger with a ring." in tale
    assert not load_phrasebook(load_game("age-shift")).has_props(tale)
    assert "changes no rule" in staged[0].message
    assert ["takes a model" in reply.message for reply in staged] == [True] + [False] * len(staged[1:])


def test_the_storyteller_uses_a_pronoun_only_once_it_knows_one():
    def tale(**staging):
        seats = SEATS | {"players": ["Kael:40"]}
        return " ".join(reply.narration for reply in finished(gm.start("age-shift", **seats, **staging)))

    assert re.search(r"Kael[^.]* his ", tale(pronouns={"kael": "He/him"}))
    assert not re.search(r"\b(?:his|her)\b", tale())


@pytest.mark.parametrize(
    ("staging", "cause"),
    [
        ({"about": {"Kail": "a ranger"}}, 'Nobody in this game is called "Kail"'),
        ({"pronouns": {"Kael": "ranger"}}, "he, she or they"),
        ({"scene": "x" * 401}, "400 characters"),
        ({"scene": "a romantic dinner"}, "all ages"),
    ],
)
def test_a_bad_staging_is_refused_with_its_cause(staging, cause):
    with pytest.raises(gm.SetupError, match=cause):
        gm.start("age-shift", **SEATS, **staging)


def test_what_is_given_in_play_is_saved_and_kept_by_a_rematch():
    with gm.start("age-shift", **SEATS) as table:
        for line in ("scene: a windy lighthouse", "I'm a retired sea captain", "Pip's pronoun is she", "2", "undo"):
            assert table.say(line).accepted
    with gm.resume(table.id) as again:
        assert "a windy lighthouse. Kael is a retired sea captain." in again.rematch().opening.narration


def test_the_interview_asks_for_the_tale_and_offers_the_last_one():
    last = Staging("crypt", {"Kael": "a gruff ranger"}, {"Kael": "he"})
    person = Person("Kael 24", "", "", "", "bold", "yes", "none")
    wishes = interviewed(person, load_game("age-shift"), Wishes(), None, None, last).wishes
    assert (person.answers, wishes.npcs) == ([], ["Morwenna:21:bold", "Pip:16:cautious"])
    assert (wishes.staging.about["Kael"], wishes.staging.pronouns["Kael"]) == ("a gruff ranger", "he")


def test_a_recap_tells_the_turning_points_and_a_resumed_game_opens_with_one():
    table = gm.start("age-shift", players=["Kael:30"], npcs=["Mo:30:steady", "Pip:30:steady"], narrator="off")
    for line in ("3", "Kael 12, Mo 3, Pip 3", "Kael 2, Mo 9, Pip 3", "1", "Kael 3, Mo 3, Pip 3"):
        table.say(line)
    for told in (table.say("Give me a recap"), gm.resume(table.id).opening):
        assert told.accepted
        assert "Early on, Kael rolled a perfect twelve. Then Mo took Kael's age." in told.message


def test_an_ending_has_a_word_for_everyone_and_looks_back():
    replies = finished(gm.start("age-shift", **SEATS | {"players": ["Kael:30"]}))
    assert all(name in replies[-1].narration for name in ("Kael", "Morwenna", "Pip"))
    assert " ago" in replies[-1].narration


@pytest.mark.parametrize("years", [1, 2, 3, 4])
@pytest.mark.parametrize("scene", ["", "a crypt"])
def test_a_player_who_always_declares_the_same_hears_no_sentence_twice_in_twenty_rounds(years, scene):
    table = gm.start("age-shift", scene=scene, **SEATS | {"players": ["Kael:300"], "dice": "manual"})
    replies = [table.opening]
    while (last := replies[-1]).state["round"] <= 20:
        choices = last.awaiting.choices.get("Kael", ["roll"])
        replies.append(table.say(str(years) if last.awaiting.kind == "declaration" else choices[0]))
    sentences = re.split(r"(?<=[.!?])\s+", " ".join(reply.narration for reply in replies))
    assert [sentence for sentence in set(sentences) if sentences.count(sentence) > 1] == []


def test_a_retelling_has_a_new_scene_and_leaves_the_original(tmp_path):
    path, lines = tmp_path / "game.jsonl", "Morwenna, hello\n" + "1\nMorwenna\n" * 12
    played = json_lines(
        fairtale("play", *FLAGS, "--about", "Morwenna=a sly witch", "--transcript", path, stdin=lines).stdout
    )
    before = path.read_bytes()
    tale = fairtale("replay", path, "--retell", "--scene", "a windy lighthouse", "--format", "md").stdout
    assert "The scene is a windy lighthouse. Morwenna is a sly witch." in tale
    assert "> Morwenna, hello" in tale
    assert tale.endswith("the seed was chosen with --seed.*\n")
    retold = replay(fairtale("replay", path, "--retell", "--format", "jsonl").stdout).history
    assert retold.game.report.view(retold.head.state) == played[-1]["state"]
    assert path.read_bytes() == before


def test_a_game_of_version_1_becomes_version_2_once_it_has_talk():
    table = age_shift()
    table.history.header = table.history.header.model_copy(update={"version": 1})
    versions = []
    for line in ("2", "Mira, hello"):
        table.say(line)
        versions.append(json.loads(next(transcript_lines(table.history, table.seed)))["version"])
    assert versions == [1, 2]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone cannot be changed here.")
def test_a_tale_is_dated_in_the_players_time_zone(monkeypatch):
    history = age_shift().history
    history.header = history.header.model_copy(update={"started": "2026-03-01T02:00:00+00:00"})
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "PST8")
        time.tzset()
        day = day_played(history)
    time.tzset()
    assert day == "28 February 2026"


@pytest.mark.parametrize(("kind", "rule"), load_data("prompts/decency.toml").items())
def test_each_kind_of_unfit_words_is_known_by_its_example(kind, rule):
    assert unfit_for_a_tale(rule["example"], ["Ada", "Bo"]) == kind
    assert unfit_to_say(rule["example"], ["Ada", "Bo"]) == (None if rule.get("mild") else kind)


@pytest.mark.parametrize("text", ["sh1t", "f u c k", "fuuuuck", "S\u200bEXY", "ròmantic", "I kiss her."])
def test_a_disguise_hides_nothing(text):
    assert unfit_to_say(text, ["Ada"])


@pytest.mark.parametrize(
    "text",
    ["*kisses her lucky dice*", "a batch of shiitake", "a skeleton with a sextant", "Dick 7, Fanny 4+5", "I love it"],
)
def test_the_harmless_is_let_be(text):
    assert unfit_to_say(text, ["Dick", "Fanny"]) is None


def test_a_name_is_refused_only_if_it_is_obscene():
    assert gm.start("age-shift", players=["Valentine:9", "Yamashita:9", "Dick:9"]).opening.accepted
    with pytest.raises(gm.SetupError, match="all ages"):
        gm.start("age-shift", players=["Sh1thead:9", "Bo:9"])


def test_a_files_name_is_no_description():
    seats = ["Ada:a photo.jpg", "Bo:3,5,2:a paper tiger"]
    wishes = cast_for(load_game("receipt-wars"), Wishes(seats))
    assert (wishes.players, wishes.staging.about) == (["Ada:a photo.jpg", "Bo:3,5,2"], {"Bo": "a paper tiger"})
