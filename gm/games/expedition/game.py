"""Expedition, assembled."""

from typing import Any

from gm.core.game import Engine, Game, Report, Seating, Story, Talk
from gm.core.request import DiceMode
from gm.core.talk.line import Dialect
from gm.games.expedition import claims, rules, seating
from gm.games.expedition.mission import answers, engine, report, story, talk
from gm.games.expedition.mission.state import Finds, PoolRoll
from gm.games.expedition.setup import Setup

GAME: Game[Setup, Any, Any, Any] = Game(
    rulebook=rules.RULEBOOK,
    seating=Seating(
        setup_type=Setup,
        default_dice=DiceMode.AUTO,
        arrange=seating.arrange,
        check=seating.check,
        interview=seating.interview,
    ),
    engine=Engine(
        moves={"pool": PoolRoll, "finds": Finds},
        start=engine.start,
        request=engine.request,
        apply=engine.apply,
        winners=lambda _: (),
        roll=engine.roll,
        choose=engine.roll,
    ),
    talk=Talk(
        dialect=Dialect(talk.WORDS),
        read=talk.read,
        answer=answers.answer,
        prompt=talk.prompt,
        options=lambda *_: (),
        help=talk.HELP,
    ),
    report=Report(view=report.view, glance=report.glance, status=report.status, facts=report.facts),
    story=Story(cast=story.cast, beats=story.beats, truth=claims.truth, vocabulary=claims.vocabulary),
)
