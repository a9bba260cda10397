"""Expedition, assembled from its two forms: a single mission, and the campaign."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from gm.core.game import Engine, Game, Report, Seating, Story
from gm.core.request import DiceMode
from gm.core.scene import Scene
from gm.core.talk import Talk
from gm.games.expedition import analysis, claims, rules, seating
from gm.games.expedition.campaign import advice, answers, engine, moves, prompts, report, standings, story, talk, view
from gm.games.expedition.campaign.events import Campaign
from gm.games.expedition.mission import answers as mission_answers
from gm.games.expedition.mission import engine as mission_engine
from gm.games.expedition.mission import report as mission_report
from gm.games.expedition.mission import story as mission_story
from gm.games.expedition.mission import talk as mission_talk
from gm.games.expedition.mission.state import Finds, PoolRoll
from gm.games.expedition.setup import Setup
from gm.games.expedition.setup_talk import SETUP_TALK

P = ParamSpec("P")
T = TypeVar("T")


def _either(
    campaign: Callable[Concatenate[Any, P], T], mission: Callable[Concatenate[Any, P], T]
) -> Callable[Concatenate[Any, P], T]:
    """Picks by the first argument, which is a position or a scene."""

    def call(subject: Any, /, *args: P.args, **kwargs: P.kwargs) -> T:
        state = subject.after if isinstance(subject, Scene) else subject
        return (campaign if isinstance(state, Campaign) else mission)(subject, *args, **kwargs)

    return call


GAME: Game[Setup, Any, Any, Any] = Game(
    rulebook=rules.RULEBOOK,
    seating=Seating(
        setup_type=Setup,
        default_dice=DiceMode.AUTO,
        arrange=seating.arrange,
        check=seating.check,
        interview=seating.interview,
        options=seating.OPTIONS,
        talk=SETUP_TALK,
        asked_for=seating.asked_for,
        leader=lambda setup: setup.world.leader if setup.world else None,
    ),
    engine=Engine(
        moves={
            "pool": PoolRoll,
            "finds": Finds,
            "event": moves.EventDraw,
            "order": moves.Order,
            "invest": moves.Invest,
            "transfer": moves.Transfer,
            "swap": moves.Swap,
            "rename": moves.Rename,
            "take_dice": moves.TakeDice,
            "answer": moves.Answer,
            "proceed": moves.Proceed,
            "halt": moves.Halt,
        },
        start=lambda setup: engine.start(setup) if setup.world else mission_engine.start(setup),
        request=_either(engine.request, lambda mission: mission_engine.request(mission)),
        apply=_either(engine.apply, mission_engine.apply),
        winners=_either(engine.winners, lambda _: ()),
        roll=_either(engine.roll, mission_engine.roll),
        choose=advice.choose,
    ),
    talk=Talk(
        wording=_either(lambda _: ("expedition-campaign", "expedition"), lambda _: ("expedition",)),
        thrown=lambda _, who, throw: PoolRoll(who, throw.faces),
        line=prompts.line,
        things=_either(talk.things, lambda _: {}),
        orders=talk.orders,
        answer=_either(answers.answer, mission_answers.answer),
        prompt=_either(prompts.prompt, mission_talk.prompt),
        options=prompts.options,
        help=_either(lambda _: f"{prompts.HELP}\n{mission_talk.HELP}", lambda _: mission_talk.HELP),
    ),
    report=Report(
        view=_either(view.view, mission_report.view),
        glance=_either(standings.glance, mission_report.glance),
        status=_either(standings.status, mission_report.status),
        facts=_either(report.facts, mission_report.facts),
    ),
    story=Story(
        cast=_either(story.cast, mission_story.cast),
        beats=_either(story.beats, mission_story.beats),
        truth=claims.truth,
        vocabulary=claims.vocabulary,
        progress=_either(story.progress, lambda _: 0),
    ),
    analysis=analysis.ANALYSIS,
)
