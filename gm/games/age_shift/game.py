"""Age-Shift, assembled."""

from gm.core.game import Analysis, Engine, Game, Report, Seating, Story
from gm.core.request import DiceMode
from gm.core.rivals import DIFFICULTY
from gm.games.age_shift import advice, claims, engine, npcs, odds, opening, report, rules, seating, stated, story, talk
from gm.games.age_shift.events import Event
from gm.games.age_shift.seating import SETUP_TALK
from gm.games.age_shift.state import Declare, ExchangeRoll, Move, Pass, RetrievalRoll, Setup, State, Swap

GAME: Game[Setup, State, Move, Event] = Game(
    rulebook=rules.RULEBOOK,
    seating=Seating(
        setup_type=Setup,
        default_dice=DiceMode.MANUAL,
        arrange=seating.arrange,
        check=seating.check,
        interview=seating.interview,
        options=DIFFICULTY | stated.OPTIONS,
        advice=seating.advice,
        talk=SETUP_TALK,
        asked_for=seating.asked_for,
        carrying_on=seating.carrying_on,
        check_player=seating.check_player,
    ),
    engine=Engine(
        moves={
            "declaration": Declare,
            "retrieval_roll": RetrievalRoll,
            "exchange_roll": ExchangeRoll,
            "swap": Swap,
            "pass": Pass,
        },
        start=opening.start,
        request=engine.request,
        apply=engine.apply,
        winners=engine.winners,
        roll=npcs.roll,
        choose=npcs.choose,
        house_rules=lambda state: state.house.chosen,
    ),
    talk=talk.TALK,
    report=Report(view=report.view, glance=report.glance, status=report.status, facts=report.facts),
    story=Story(
        cast=story.cast,
        beats=story.beats,
        truth=claims.truth,
        vocabulary=claims.vocabulary,
        reasons=story.reasons,
        progress=story.progress,
    ),
    analysis=Analysis(
        odds=odds.describe,
        contenders=npcs.contenders,
        tallies=lambda state: {"rounds": state.round},
        solver=advice.SOLVER,
        solver_under_house_rules=advice.solver_under,
    ),
)
