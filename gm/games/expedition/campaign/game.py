"""The campaign, assembled."""

from gm.core.game import Analysis, Engine, Game, Report, Seating, Story
from gm.games.expedition.campaign import advice, claims, engine, odds, report, standings, state, story, talk, view
from gm.games.expedition.campaign.events import Campaign, Event
from gm.games.expedition.mission.state import Finds, PoolRoll
from gm.games.expedition.rules import RULEBOOK
from gm.games.expedition.setup import Setup
from gm.games.expedition.vocabulary import vocabulary


def assembled(seating: Seating[Setup]) -> Game[Setup, Campaign, state.Move, Event]:
    return Game(
        rulebook=RULEBOOK,
        seating=seating,
        engine=Engine(
            moves={
                "pool": PoolRoll,
                "finds": Finds,
                "event": state.EventDraw,
                "order": state.Order,
                "invest": state.Invest,
                "transfer": state.Transfer,
                "swap": state.Swap,
                "rename": state.Rename,
                "take_dice": state.TakeDice,
                "answer": state.Answer,
                "proceed": state.Proceed,
                "halt": state.Halt,
            },
            start=engine.start,
            request=engine.request,
            apply=engine.apply,
            winners=engine.winners,
            roll=engine.roll,
            choose=advice.choose,
        ),
        talk=talk.TALK,
        report=Report(view=view.view, glance=standings.glance, status=standings.status, facts=report.facts),
        story=Story(
            cast=story.cast, beats=story.beats, truth=claims.truth, vocabulary=vocabulary, progress=story.progress
        ),
        analysis=Analysis(
            odds=odds.describe,
            contenders=lambda campaign: {campaign.base.leader: "following the advice"},
            tallies=lambda campaign: {"turns": campaign.base.turn},
        ),
    )
