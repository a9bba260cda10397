"""What any game gets from the validators, and what its author is told of a mistake."""

import tomllib
from dataclasses import replace

import pytest

from gm.core import claims
from gm.core.claims import Truth, load_vocabulary
from gm.core.data import load_data
from gm.core.errors import AuthorsMistake
from gm.core.luck import QuickLuck
from gm.narration.validators import reasons_to_refuse
from gm.narration.validators.patterns import guards
from tests.support import age_shift, play_to_the_end

ONLY_IN_TALK = ("orders", "promises")
GUARDS = [group for name, group in guards().items() if isinstance(group, list) and name not in ONLY_IN_TALK]
GUARD_EXAMPLES = [entry["example"] for group in GUARDS for entry in group]


@pytest.fixture
def written(monkeypatch):
    """Loads TOML as the vocabulary of Pig."""

    def load(text):
        monkeypatch.setattr(claims, "load_data", lambda path: tomllib.loads(text) if "pig" in path else load_data(path))
        return load_vocabulary.__wrapped__("pig", names="busted pot")

    return load


def refusal(table, vocabulary, text):
    """As judged by a game that tells the validators nothing."""
    story = replace(table.game.story, vocabulary=lambda: vocabulary, truth=lambda scene: Truth())
    game = replace(table.game, story=story, rulebook=replace(table.game.rulebook, title="Goblin Market"))
    return reasons_to_refuse(game, table.history.head.scene, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stake = 'pot'", "'stake' is no key"),
        ("mechanics = 'pot('", "mechanics: missing \\)"),
        ("mechanics = ['pot']", "mechanics: "),
        ("[words]\nseat = '%seat|farmer'", "words.seat: %seat is not among the .words., or is part of itself"),
        ("[[inventions]]\npattern = 'bets?)'", "inventions entry 1: unbalanced"),
        ("[[rewrites]]\npattern = '[pig'\nplain = 'a 1'", "rewrites entry 1: unterminated"),
        ("[[phrases]]\npattern = 'busts'\ndeeds = 'won bustd'", "phrases entry 1: the game tells of no 'bustd'"),
        ("[[phrases]]\npattern = 'busts'\ncontrary = 'bankd'", "phrases entry 1: the game tells of no 'bankd'"),
        ("[[measures]]\npattern = '# points'\nkinds = 'pots'", "measures entry 1: the game tells of no 'pots'"),
        ("[[phrases]]\ndeeds = 'busted'", "phrases entry 1: 'pattern' is missing"),
        ("[[phrases]]\npattern = 'a'\n[[phrases]]\npattern = '%busts'", "phrases entry 2: %busts is not among"),
        ("[[phrases]]\npattern = 'busts'\ndeed = 'busted'", "phrases entry 1: .*'deed'"),
        ("[[phrases]]\npattern = 'busts'\ndeeds = ['busted']", "phrases entry 1: 'deeds' and"),
        ("[[phrases]]\npattern = 'busts'\nforce = 'hard'", "phrases entry 1: 'hard'"),
        ("[[measures]]\npattern = 'points'", "measures entry 1: .*exactly one #"),
        ("[[measures]]\npattern = '# points'\nkinds = ['pot']", "measures entry 1: 'kinds'"),
    ],
)
def test_a_mistake_is_named_by_its_file_and_key(written, text, message):
    with pytest.raises(AuthorsMistake, match=rf"^prompts/vocabularies/pig\.toml[,:] {message}"):
        written(text)


def test_a_mistake_that_shows_only_when_written_out_quotes_its_pattern(written):
    with pytest.raises(AuthorsMistake, match=r"busts.*look-behind"):
        refusal(age_shift("3"), written("[[phrases]]\npattern = 'busts(?<!@ busts)'"), "Ada grins.")


@pytest.mark.parametrize(
    "text",
    ["The game is over.", "{} wins!", "{} has won the game.", "Victory goes to {}.", "{} wins Goblin Market."],
)
def test_any_game_has_its_end_and_its_winner_checked(written, text):
    table, vocabulary = age_shift(players=["Ada:9"], npcs=["Mira:8"], seed=1), written("")
    assert refusal(table, vocabulary, text.format("Ada"))
    list(play_to_the_end(table, QuickLuck(1)))
    (winner,) = table.look().winners
    assert not refusal(table, vocabulary, text.format(winner))
    assert "{}" not in text or refusal(table, vocabulary, text.format("Ada" if winner == "Mira" else "Mira"))


@pytest.mark.parametrize("text", ["Ada hopes to win.", "Nobody has won the game.", "Ada wins a smile from Mira."])
def test_talk_of_winning_is_not_always_a_claim_to_the_game(written, text):
    assert refusal(age_shift("3"), written(""), text) == []


def test_a_games_title_is_no_stranger(written):
    table, vocabulary = age_shift("3"), written("")
    assert refusal(table, vocabulary, "Ada loves Goblin Market, and the Goblin Market dice love her.") == []
    assert refusal(table, vocabulary, "Ada loves Percival.") == ["Percival is not in this game."]


@pytest.mark.parametrize("example", GUARD_EXAMPLES)
def test_each_guards_example_is_refused_in_any_game(written, example):
    assert refusal(age_shift(players=["Ada:30"], npcs=["Bo:30"]), written(""), example)
