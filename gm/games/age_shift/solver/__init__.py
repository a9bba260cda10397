"""Works out who will win Age-Shift. It imports numpy, so nothing loads it before it is needed."""

from functools import lru_cache

from gm.games.age_shift.solver.model import Cast
from gm.games.age_shift.solver.playouts import Playouts
from gm.games.age_shift.solver.tabulation import HORIZONS, Tabulation


@lru_cache(maxsize=16)
def solver_for(cast: Cast) -> Tabulation | Playouts:
    return Tabulation(cast) if cast.seats in HORIZONS else Playouts(cast)
