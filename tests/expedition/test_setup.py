"""Mission files, flags and stored set-ups."""

from dataclasses import replace

import pytest

from gm.core.errors import SetupError
from gm.core.luck import QuickLuck
from gm.core.wishes import Wishes
from gm.games.expedition import seating
from tests.expedition.support import campaign, mission

TWO = '[[people]]\nname = "Hiro"\nforaging = "d4"\n\n[[people]]\nname = "Zoë"\n'
BOND = '[[bonds]]\nbetween = ["Hiro", "{}"]\npool = "{}"\n'


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (TWO + 'forraging = "d4"', ["[[people]] 2", "Zoë", "forraging", "Did you mean foraging"]),
        (TWO + 'friendliness = "d30"', ["[[people]] 2", "friendliness", "d30"]),
        (TWO + "foraging = 4", ["[[people]] 2", "quotes"]),
        (TWO + '[[people]]\nname = ""', ["[[people]] 3", "person needs a name"]),
        (TWO + "age = true", ["[[people]] 2", "age"]),
        (TWO + '[[people]]\nname = "HIRO"', ["[[people]] 3", "Two seats"]),
        (TWO + '[[people]]\nname = "roll"', ["[[people]] 3", "roll"]),
        (TWO + BOND.format("Nemo", "d4"), ["[[bonds]] 1", "Nemo"]),
        (TWO + BOND.format("Zoë", "d6"), ["[[bonds]] 1", "d6 is no rung"]),
        (TWO + BOND.format("Hiro", "d4"), ["[[bonds]] 1", "different"]),
        (TWO + BOND.format("Zoë", "d4") * 2, ["[[bonds]] 2", "already"]),
        ('weather = "wet"\n' + TWO, ["weather"]),
        ('difficulty = "hard"\n' + TWO, ["difficulty", "hard"]),
        ('[people]\nname = "Hiro"', ["double brackets"]),
        ("", ["1 to 8 members"]),
        ("".join(f'[[people]]\nname = "{name * 3}"\n' for name in "bcdfghjkl"), ["not 9"]),
        ("[[people]]\nname = Hiro", ["not TOML", "line 2"]),
        ("a = " + "[" * 5000, ["nested"]),
        ("#" * 70_000, ["64 kB"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_mistake_in_a_mission_file_is_named_with_its_place(tmp_path, text, named):
    (file := tmp_path / "trip.toml").write_text(text, encoding="utf-8")
    with pytest.raises(SetupError) as refusal:
        mission(file=file)
    assert [part for part in ["trip.toml", *named] if part not in str(refusal.value)] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    clean = TWO + BOND.format("Zoë", "d12+d4")
    messy = clean.replace("name", "Name").replace("\n", "\r\n").replace('"d12+d4"', "“D4 + D12”")
    (tmp_path / "clean.toml").write_text(clean, encoding="utf-8")
    (tmp_path / "messy.toml").write_bytes(messy.replace('["Hiro"', '["hiro"').encode(encoding))
    assert mission(file=tmp_path / "messy.toml").history.setup == mission(file=tmp_path / "clean.toml").history.setup


@pytest.mark.parametrize(
    "typed",
    [f"```toml\n{TWO}age = 24\n```\n", TWO + 'age = "24"', TWO.replace('"d4"', "‘d4’") + "age = 24"],
    ids=["copied with its fence", "an age in quotes", "curly single quotes"],
)
def test_a_file_reads_the_same_however_it_was_typed(tmp_path, typed):
    (tmp_path / "clean.toml").write_text(TWO + "age = 24", encoding="utf-8")
    (tmp_path / "typed.toml").write_text(typed, encoding="utf-8")
    assert mission(file=tmp_path / "typed.toml").history.setup == mission(file=tmp_path / "clean.toml").history.setup


def test_no_file_is_opened_for_somebody_who_is_not_at_the_keyboard(tmp_path):
    (file := tmp_path / "trip.toml").write_text(TWO, encoding="utf-8")
    with pytest.raises(SetupError, match="cannot be opened"):
        seating.arrange(Wishes(options={"mission": str(file)}), QuickLuck(1))


@pytest.mark.parametrize(
    "how",
    [{"setting": "western"}, {"people": "99"}, {"people": "2001"}, {"npcs": ["Bo"]}, {"players": ["Otters"]}],
    ids=str,
)
def test_a_campaign_that_cannot_be_played_is_refused(how):
    with pytest.raises(SetupError):
        campaign(**how)


def test_a_stored_world_that_was_edited_is_refused():
    setup = campaign().history.setup
    for world in (replace(setup.world, zones=setup.world.zones[1:]), replace(setup.world, teams=())):
        with pytest.raises(SetupError, match="damaged"):
            seating.check(replace(setup, world=world))
