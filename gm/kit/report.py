"""An installed game's fact lines and standings."""

from collections.abc import Iterator

from gm.core.game import Report
from gm.core.scene import Fact, Scene
from gm.kit.engine import Referee
from gm.kit.phrasebook import Phrasebook, in_words
from gm.kit.rules import Over
from gm.kit.state import Event, State

_LONGEST_GLANCE = 150


def report_for(referee: Referee, book: Phrasebook) -> Report[State, Event]:
    def standings(state: State) -> Iterator[str]:
        yield from ["Game over"] * isinstance(state.asked, Over)
        for name, value in referee.view(state).items():
            yield f"{name.replace('_', ' ').capitalize()}{':' * isinstance(value, dict)} {in_words(value)}"

    def glance(state: State) -> str:
        text = " · ".join(standings(state))
        return text if len(text) <= _LONGEST_GLANCE else f"{text[:_LONGEST_GLANCE]}…"

    def facts(scene: Scene[State, Event]) -> list[Fact]:
        return [Fact(book.fact(each), book.wording(each).rule, look=book.wording(each).look) for each in scene.events]

    return Report(view=referee.view, glance=glance, status=lambda state: "\n".join(standings(state)), facts=facts)
