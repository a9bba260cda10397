"""Age-Shift, assembled."""

from gm.core.difficulty import DIFFICULTY
from gm.core.game import Analysis, Engine, Game, Report, Seating, Solver, Story
from gm.core.request import DiceMode
from gm.games.age_shift import advice, claims, engine, npcs, odds, reasons, report, rules, seating, story, talk
from gm.games.age_shift.events import Event
from gm.games.age_shift.setup_talk import SETUP_TALK
from gm.games.age_shift.state import Declare, ExchangeRoll, Move, RetrievalRoll, Setup, State, Swap

GAME: Game[Setup, State, Move, Event] = Game(
    rulebook=rules.RULEBOOK,
    seating=Seating(
        setup_type=Setup,
        default_dice=DiceMode.MANUAL,
        arrange=seating.arrange,
        check=seating.check,
        interview=seating.interview,
        options=DIFFICULTY,
        advice=seating.advice,
        talk=SETUP_TALK,
        asked_for=seating.asked_for,
        check_player=seating.check_player,
    ),
    engine=Engine(
        moves={"declaration": Declare, "retrieval_roll": RetrievalRoll, "exchange_roll": ExchangeRoll, "swap": Swap},
        start=engine.start,
        request=engine.request,
        apply=engine.apply,
        winners=engine.winners,
        roll=npcs.roll,
        choose=npcs.choose,
    ),
    talk=talk.TALK,
    report=Report(view=report.view, glance=report.glance, status=report.status, facts=report.facts),
    story=Story(
        cast=story.cast,
        beats=story.beats,
        truth=claims.truth,
        vocabulary=claims.vocabulary,
        reasons=reasons.reasons,
        progress=story.progress,
    ),
    analysis=Analysis(
        odds=odds.describe,
        contenders=npcs.contenders,
        tallies=lambda state: {"rounds": state.round},
        solver=Solver(chances=advice.chances, advise=advice.advise, reason=advice.reason, assumes=advice.ASSUMES),
    ),
)
