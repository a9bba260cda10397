import pytest

from gm.narration.validators import reasons_to_refuse
from tests.support import new_table

AIMED = ["might Cy"]
# Ada's Might 5 and six heads beat Bo's 10 and Cy's 7, so Cy's Brain falls from 7 to 3.
HIT = [*AIMED, "Ada 6, Bo 3, Cy 0"]
TIED = [*AIMED, "Ada 2, Bo 0, Cy 0"]
KNOCKED_OUT = ["speed Bo", "Ada 6, Bo 0, Cy 0"]


def reasons(lines, text):
    table = new_table("receipt-wars", ["Ada:3,5,2"], ["Bo:6,2,7:steady", "Cy:4,6,7:steady"], lines)
    return reasons_to_refuse(table.game, table.history.head.scene, text)


@pytest.mark.parametrize(
    ("lines", "true", "false"),
    [
        (AIMED, "Ada attacks Cy with Might.", "Ada attacks Cy with Speed."),
        (AIMED, "Ada hurls her Might at Cy.", "Ada hurls her Might at Bo."),
        (AIMED, "Bo prepares a riddle for Cy.", "Ada prepares a riddle for Cy."),
        (HIT, "Cy's Brain drops to three.", "Cy's Speed drops to three."),
        (HIT, "Cy's wits crumble.", "Cy's Might crumbles."),
        (HIT, "Ada deals four damage.", "Ada deals five damage."),
        (HIT, "Ada wallops Cy.", "Ada wallops Bo."),
        (HIT, "Ada wins the round.", "Bo wins the round."),
        (HIT, "Ada tosses six heads.", "Bo tosses six heads."),
        (HIT, "Cy is still standing.", "Cy is knocked out."),
        (TIED, "Nobody is hurt.", "Ada's punch connects."),
        (KNOCKED_OUT, "Bo is out.", "Bo stays on his feet."),
        (KNOCKED_OUT, "Ada knocks Bo out.", "Cy knocks Bo out."),
        (KNOCKED_OUT, "The fight goes on.", "Ada is the last one standing."),
        (HIT, "Cy rubs a dented corner.", "Cy regains two points of Brain."),
    ],
)
def test_the_true_passes_and_its_false_twin_is_refused(lines, true, false):
    assert reasons(lines, true) == []
    assert reasons(lines, false)
