"""The campaign as pure functions. Each outing is played by the mission's own engine."""

from gm.core.errors import Illegal, SetupError
from gm.core.luck import Luck
from gm.core.request import Need, Request
from gm.games.expedition.campaign import evening, orders, rules
from gm.games.expedition.campaign.events import (
    BeaconLit,
    Campaign,
    Commanded,
    Departed,
    Event,
    Landed,
    Poisoned,
    RunStopped,
    TurnPlayed,
)
from gm.games.expedition.campaign.state import Base, Command, Day, Ending, EventDraw, Halt, Outing, Proceed, Trip
from gm.games.expedition.mission import engine as mission
from gm.games.expedition.mission.state import Finds, Party, PoolRoll
from gm.games.expedition.people import rungs_of
from gm.games.expedition.setup import Setup

Step = tuple[Campaign, list[Event]]


def start(setup: Setup) -> Step:
    """E14."""
    assert setup.world
    base = Base(
        leader=setup.world.leader,
        zones={zone.name: zone for zone in setup.world.zones},
        plants={plant.name: plant for plant in setup.plants},
        people={person.name: person for person in setup.people},
        teams={team.name: team for team in setup.world.teams},
        bonds=dict(rungs_of(setup.bonds)),
        rations=rules.RATIONS_EACH * len(setup.people),
        dice_team=setup.world.teams[0].name,
    )
    try:
        for team in base.teams.values():
            orders.check_order(base, team.task, team.zone)
    except Illegal as error:
        raise SetupError(str(error)) from error
    return Campaign(base), [Landed(base)]


def request(campaign: Campaign) -> Request | None:
    """E17: people may roll for one team. The others' pools are the game master's to draw."""
    base, day = campaign.base, campaign.day
    if day is None:
        return None if base.ending else Request("orders", Need.CHOICE, base.turn, (base.leader,), (base.leader,))
    need = Need.ROLL if day.trip.outing.team == base.dice_team else Need.DRAW
    asked = mission.request(day.trip.mission, base.turn, need)
    return asked or Request("event", Need.DRAW, base.turn, day.trip.outing.members[:1], ())


def apply(campaign: Campaign, move: object) -> Step:
    base, day = campaign.base, campaign.day
    if day and day.trip.mission.over and isinstance(move, EventDraw):
        return _draw_event(campaign, day, move)
    if day and isinstance(move, Halt):
        return _halt(campaign, day)
    if day:
        return _play_mission(campaign, day, move)
    if base.ending:
        raise Illegal("The campaign is over (E15).")
    if isinstance(move, Proceed):
        if not 1 <= move.turns <= rules.TURNS:
            raise Illegal(f"A run is 1 to {rules.TURNS} turns.")
        return _open_turn(campaign, move.turns, [])
    if isinstance(move, Command):
        base = orders.obey(base, move)
        return campaign._replace(base=base), [Commanded(move, base)]
    raise Illegal("Orders come before any dice (E17).")


def winners(campaign: Campaign) -> tuple[str, ...]:
    return (campaign.base.leader,) if campaign.base.ending is Ending.RESCUED else ()


def roll(campaign: Campaign, who: str, luck: Luck) -> PoolRoll | Finds | EventDraw:
    assert campaign.day
    trip = campaign.day.trip
    if trip.mission.over and (occasion := trip.occasion):
        blanks = [""] * rules.BLANKS[occasion.table]
        return EventDraw(who, luck.pick([*rules.TABLES[occasion.table], *blanks]))
    return mission.roll(trip.mission, who, luck)


def _halt(campaign: Campaign, day: Day) -> Step:
    """E16."""
    if day.turns_to_run == 1:
        raise Illegal("Play stops for your orders at the end of this turn anyway.")
    return campaign._replace(day=day._replace(turns_to_run=1)), [RunStopped("leader")]


def _open_turn(campaign: Campaign, turns_to_run: int, events: list[Event]) -> Step:
    return _send_next(campaign, campaign.base.outings, (), turns_to_run, events)


def _send_next(
    campaign: Campaign, waiting: tuple[Outing, ...], done: tuple[Trip, ...], turns_to_run: int, events: list[Event]
) -> Step:
    """E17, E18: one mission for each team, and then the evening."""
    base = campaign.base
    if not waiting:
        return _close_turn(evening.end_turn(base, done), turns_to_run - 1, events)
    outing = waiting[0]
    plants = tuple(base.plants[name] for name in base.zones[outing.zone].plants) if outing.task == "forage" else ()
    party = Party({name: base.people[name] for name in outing.members}, outing.skill, (outing.die,), plants)
    going, log = mission.set_out(party, base.bonds_among(outing.members))
    if outing.team == base.dice_team:
        events = [*events, Departed(outing)]
    return _carry_on(campaign, Day(Trip(outing, going, tuple(log)), waiting[1:], done, turns_to_run), events)


def _play_mission(campaign: Campaign, day: Day, move: object) -> Step:
    """Every roll goes into the trip's log. Only those of the team that people may roll for are events too."""
    going, events = mission.apply(day.trip.mission, move)
    trip = Trip(day.trip.outing, going, (*day.trip.log, *events))
    shown: list[Event] = [*events] if trip.outing.team == campaign.base.dice_team else []
    return _carry_on(campaign, Day(trip, day.waiting, day.done, day.turns_to_run), shown)


def _carry_on(campaign: Campaign, day: Day, events: list[Event]) -> Step:
    if day.trip.mission.over and not day.trip.occasion:
        return _send_next(campaign, day.waiting, (*day.done, day.trip), day.turns_to_run, events)
    return Campaign(campaign.base, day, campaign.last_turn), events


def _draw_event(campaign: Campaign, day: Day, move: EventDraw) -> Step:
    """E27."""
    occasion = day.trip.occasion
    if move.event and not (occasion and move.event in rules.TABLES[occasion.table]):
        raise Illegal("That event is not in the table that this team draws from (E27).")
    return _send_next(campaign, day.waiting, (*day.done, day.trip._replace(event=move.event)), day.turns_to_run, [])


def _close_turn(played: TurnPlayed, turns_to_run: int, events: list[Event]) -> Step:
    campaign, events = Campaign(played.after, None, played), [*events, played]
    if played.after.ending or not turns_to_run:
        return campaign, events
    if cause := _cause_to_stop(played):
        return campaign, [*events, RunStopped(cause)]
    return _open_turn(campaign, turns_to_run, events)


def _cause_to_stop(played: TurnPlayed) -> str | None:
    """E16: a run stops when the leader would want a say."""
    if played.supper.unfed:
        return "hunger"
    if played.after.morale < played.before.morale and played.after.morale <= rules.LOW_MORALE:
        return "morale"
    if played.after.food < played.after.supper <= played.before.food:
        return "food"
    causes: dict[type, str] = {BeaconLit: "beacon", Poisoned: "poison"}
    return next((causes[type(each)] for each in played.news if type(each) in causes), None)
