"""What the kit makes of rules that are bare, unusual or wrong."""

import pytest

import gm
from gm import kit
from gm.core.errors import AuthorsMistake
from gm.games import playable_names, troubles
from tests.kit.installing import RULES
from tests.support import fairtale

PIRACY = [*(("steal", n, "from", "Old Tom") for n in (1, 2)), ("give", "Old Tom"), "surface"]


def toy(ask, apply="(state + 1, [])", more=""):
    """Its state is the number of moves made."""
    return f"""
from typing import NamedTuple
from gm import kit
{more}
class LostTurn(NamedTuple):
    who: str
    cards_left: int
ask = lambda state: kit.Over(["Ada"]) if state > 2 else {ask}
GAME = kit.Game(__name__, lambda _: 0, ask, lambda state, move: {apply})
"""


def start(installed, *code, **files):
    installed.game("toy", toy(*code), **files)
    return gm.start("toy", players=["Ada", "Old Tom"], save=False)


def test_only_the_rules_are_compulsory(installed):
    table = start(installed, 'kit.Choose("Ada", ["left", "right"])', "(state + 1, [LostTurn(move.who, 7)])")
    assert (table.opening.awaiting.prompt, table.opening.awaiting.choices) == (
        "Ada, left or right?",
        {"Ada": ("left", "right")},
    )
    reply = table.say("left")
    assert reply.facts == ("Ada chooses left.", "Ada: lost turn (cards left 7).")
    assert reply.narration


@pytest.mark.parametrize(
    ("choices", "line", "chosen"),
    [
        ([1, 2, 3], "I'll take two, please", "2"),
        ([1, 2, "stop"], "I take 2", "2"),
        ([1, 2, "stop"], "Stop!", "stop"),
        (["roll", "hold"], "I roll", "roll"),
        (["yes", "no"], "No, thanks", "no"),
        (["Old Tom", "pass"], "I pick old tom", "Old Tom"),
        (["the left door", "the right door"], "I choose the right door", "the right door"),
        ([("take", 1), ("take", 2), ("give", 2)], "*grins* I will give 2", "give 2"),
        ([("rob", "Old Tom"), ("help", "Old Tom"), "wait"], "Ada robs Old Tom", "rob Old Tom"),
        (["bid", ("bid", 5)], "bid", "bid"),
        (["push", "hold"], "should I hold?", None),
        (["push", "hold"], "I will not hold", None),
        (["push", "hold"], "push or hold", None),
        ([("take", 1), ("take", 2)], "take", None),
        ([1, 2, 3], "4", None),
        (PIRACY, "I'm stealing two pearls from Old Tom", "steal 2 from Old Tom"),
        (PIRACY, "I rob Old Tom of 1", "steal 1 from Old Tom"),
        (PIRACY, "Old Tom steals 2 from me", None),
        (PIRACY, "Old Tom steals 2", None),
        (PIRACY, "I give up, Old Tom", None),
        (PIRACY, "I'll give Old Tom a black eye", None),
        (PIRACY, "I give Old Tom three pearls", None),
        (PIRACY, "The surface can wait", None),
    ],
)
def test_a_choice_of_any_shape_is_read_in_a_sentence(installed, choices, line, chosen):
    files = {"rules": RULES.replace("Play.", "Dive for a pearl."), "phrasebook.toml": '[words]\nsteal = ["rob"]'}
    reply = start(installed, f'kit.Choose("Ada", {choices})', **files).say(line)
    assert reply.facts == ((f"Ada chooses {chosen}.",) if chosen else ())


@pytest.mark.parametrize(("line", "facts"), [("4 2", 1), ("4+2", 1), ("a four and a two", 1), ("6", 0), ("4 9", 0)])
def test_several_dice_are_given_by_their_faces(installed, line, facts):
    assert start(installed, 'kit.Roll("Ada", [6, 8])').say(line).facts == ("Ada rolls 4 and 2.",) * facts


def test_secrets_show_nowhere(installed):
    table = start(
        installed, 'kit.Roll("Ada", [977], secret=True) if state else kit.Choose("Ada", ["rock"], secret=True)'
    )
    reply = table.say("rock")
    assert (reply.facts[:2], "rock" in str(reply), reply.over) == (("Ada has chosen.", "Ada wins."), False, True)
    assert "rock" not in table.say("undo").facts[0]


def test_a_broken_game_is_named_and_spoils_no_other(installed):
    installed.pig()
    installed.game("crash", "raise SystemExit('no')")
    installed.game("typo", "def (")
    installed.game("plain", "GAME = 3")
    installed.game("bookless", toy("None"), rules='title = "Bookless"')
    installed.game("wordy", toy("None"), **{"phrasebook.toml": "[events.won]\nfcat = 1"})
    installed.game("ageshift", toy("None"))
    assert playable_names() == ("age-shift", "receipt-wars", "expedition", "pig")
    told = "\n".join(troubles())
    causes = ["SystemExit", "SyntaxError", "must name a gm.kit.Game", "'rules' is missing", "won.fcat", "has that name"]
    assert [cause for cause in causes if cause not in told] == []
    refused = fairtale("play", "typo", "--player", "Ada")
    assert (refused.returncode, '"typo"' in refused.stderr) == (2, True)
    assert '"crash"' in fairtale().stdout
    assert fairtale("play", "pig", "--npc", "Mira", "--npc", "Bram", "--dice", "auto").returncode == 0


@pytest.mark.parametrize(
    ("ask", "apply", "fault"),
    [
        ('kit.Roll("Ada")', "1 / 0", r"apply, at __init__.py line \d+. ZeroDivisionError"),
        ('kit.Roll("Ada")', '(1, ["bust"])', "An event is an instance"),
        ('kit.Roll("Zed" if state else "Ada")', "(1, [])", "'Zed', who has no seat"),
        ('kit.Roll("Ada")', "(1, [NamedTuple('Won', [])()])", "Please rename Won"),
        ('kit.Choose("Ada", {1, 2}) if state else kit.Roll("Ada")', "(1, [])", "must be a list"),
        ('kit.Choose("Ada", []) if state else kit.Roll("Ada")', "(1, [])", "1 to 200 choices"),
        ('None if state else kit.Roll("Ada")', "(1, [])", "must give a Choose"),
        ('kit.Roll("Ada", secret=bool(state))', "(1, [])", "not ended after 20,000 moves"),
    ],
)
def test_a_fault_in_play_is_named_and_loses_nothing(installed, ask, apply, fault):
    table = start(installed, ask, apply)
    with pytest.raises(gm.SetupError, match=fault):
        table.say("4")
    assert table.look().state == table.opening.state


@pytest.mark.parametrize(
    ("code", "phrasebook", "fault"),
    [
        (
            toy('kit.Roll("Ada")', "(state + 1, [LostTurn('Ada', random.randrange(10**9))])", "import random"),
            "",
            "goes otherwise",
        ),
        (toy('kit.Roll("Ada")'), '[events.rolled]\ntale = ["{who} rolls a ninety."]', "refuse a line for rolled"),
        (toy('kit.Roll("Ada")'), '[events.rolled]\ntale = ["{pot}"]', "'pot'"),
    ],
)
def test_the_conformance_suite_finds_a_fault(installed, code, phrasebook, fault):
    installed.game("toy", code, RULES, **{"phrasebook.toml": phrasebook})
    with pytest.raises(AuthorsMistake, match=fault):
        kit.check("toy")


def test_the_conformance_suite_warns_of_wording_for_an_event_that_never_happens(installed):
    words = '[events.lostturn]\nfact = "Oops."\n[events.lost_turn]\nfact = "{cards_left:card}."'
    table = start(installed, 'kit.Roll("Ada")', "(state + 1, [LostTurn('Ada', 1)])", **{"phrasebook.toml": words})
    assert table.say("4").facts[1] == "1 card."
    with pytest.warns(UserWarning, match="called lostturn") as warned:
        kit.check("toy")
    assert len(warned) == 1
