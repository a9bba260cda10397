"""The mission's numbers, read from the rulebook."""

from gm.core.rulebook import load_rulebook
from gm.games.expedition.dice import Outcome, read_pool

RULEBOOK = load_rulebook("expedition")

DIFFICULTY = read_pool(RULEBOOK.numbers["difficulty"])
TEAMWORK_AGAINST = read_pool(RULEBOOK.numbers["teamwork_against"])
BOND_TEST = read_pool(RULEBOOK.numbers["bond_test"])
BOND_TEST_AGAINST = read_pool(RULEBOOK.numbers["bond_test_against"])
RUNGS = tuple(map(read_pool, RULEBOOK.numbers["rungs"]))
FINDS_PER_SUCCESS: int = RULEBOOK.numbers["finds_per_success"]
MAX_QUANTITY: int = RULEBOOK.numbers["max_quantity"]
MAX_TEAM: int = RULEBOOK.numbers["max_team"]

SUCCESSES: dict[Outcome, int] = dict.fromkeys(Outcome, 0) | {
    Outcome.CRITICAL_SUCCESS: RULEBOOK.numbers["critical_successes"],
    Outcome.WIN: 1,
    Outcome.TIE: 1,
}
