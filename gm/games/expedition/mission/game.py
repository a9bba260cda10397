"""A single mission, assembled."""

from gm.core.game import Analysis, Engine, Game, Report, Seating, Story
from gm.games.expedition.mission import claims, engine, odds, report, story, talk
from gm.games.expedition.mission.events import MissionEvent
from gm.games.expedition.mission.state import Finds, Mission, PoolRoll
from gm.games.expedition.rules import RULEBOOK
from gm.games.expedition.setup import Setup
from gm.games.expedition.vocabulary import vocabulary


def assembled(seating: Seating[Setup]) -> Game[Setup, Mission, PoolRoll | Finds, MissionEvent]:
    return Game(
        rulebook=RULEBOOK,
        seating=seating,
        engine=Engine(
            moves={"pool": PoolRoll, "finds": Finds},
            start=engine.start,
            request=engine.request,
            apply=engine.apply,
            winners=lambda _: (),
            roll=engine.roll,
        ),
        talk=talk.TALK,
        report=Report(view=report.view, glance=report.glance, status=report.status, facts=report.facts),
        story=Story(cast=story.cast, beats=story.beats, truth=claims.truth, vocabulary=vocabulary),
        analysis=Analysis(odds=odds.describe, tallies=lambda mission: {"successes": mission.successes}),
    )
