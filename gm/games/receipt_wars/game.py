"""Receipt Wars, assembled."""

from gm.core.game import Analysis, Engine, Game, Report, Seating, Story
from gm.core.request import DiceMode
from gm.core.rivals import DIFFICULTY
from gm.games.receipt_wars import advice, claims, engine, npcs, odds, report, rules, seating, story, talk
from gm.games.receipt_wars.events import Event
from gm.games.receipt_wars.receipts.upload import read_upload
from gm.games.receipt_wars.seating import SETUP_TALK
from gm.games.receipt_wars.state import Attack, Move, Setup, State, Toss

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
        carrying_on=seating.carrying_on,
        ask_anew=seating.ask_anew,
        check_player=seating.check_player,
        read_upload=read_upload,
    ),
    engine=Engine(
        moves={"attack": Attack, "toss": Toss},
        start=engine.start,
        request=engine.request,
        apply=engine.apply,
        winners=engine.winners,
        roll=npcs.toss,
        choose=npcs.choose,
        house_rules=lambda state: state.company.house_rules,
    ),
    talk=talk.TALK,
    report=Report(
        view=report.view,
        glance=report.glance,
        status=report.status,
        facts=report.facts,
        is_out=lambda state, name: name not in state.ring.standing,
    ),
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
