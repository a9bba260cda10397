from dataclasses import replace
from functools import cache

import pytest

from gm.core.errors import Illegal
from gm.core.luck import QuickLuck
from gm.core.scene import Scene
from gm.games import load_game
from gm.games.expedition.campaign import advice, engine, offers, rules, world
from gm.games.expedition.campaign.events import CameBack, Campaign
from gm.games.expedition.campaign.state import Answer, Offer, Proceed, Rename, Swap
from gm.narration.chronicle import Chronicle
from gm.narration.phrasebook import fill, load_phrasebook, wordings
from gm.narration.validators import reasons_to_refuse
from tests.support import new_table

GAME = load_game("expedition")


def a_turn(campaign, luck):
    before, events = campaign, []
    for move in (*advice.changes(campaign.base), Proceed(campaign.base.leader)):
        campaign, events = engine.apply(campaign, move)
    while campaign.day:
        campaign, events = engine.apply(campaign, engine.roll(campaign, engine.request(campaign).who[0], luck))
    return Scene(before, events, campaign)


@cache
def played(seed, answer=None):
    luck = QuickLuck(seed)
    campaign = engine.start(world.draw_campaign("Skipper", 100, "mixed", luck))[0]
    while not (base := campaign.base).ending:
        if base.offer and answer is not None:
            campaign, _ = engine.apply(campaign, Answer(base.leader, base.offer.terms.key, answer))
        campaign = a_turn(campaign, luck).after
    return campaign.base


def offered(key, seed=1):
    """A well-stocked base after some turns, at which that kind of offer is open."""
    luck, terms = QuickLuck(seed), rules.OFFERS[key]
    campaign = a_turn(engine.start(world.draw_campaign("Skipper", 100, "mixed", luck))[0], luck).after
    base = campaign.base
    who, friend, *_ = (name for name in base.teams["Herons"].members if base.can_go(name))
    plants = sorted(base.plants, key=lambda name: base.plants[name].nutrition)
    offer = Offer(terms, 1, who, friend, "Herons", "exploring", "C3", base.unlit[0], plants[-(seed % 2)])
    return Campaign(replace(base, offer=offer, offered=(offer,) * rules.MOST_OFFERS, rations=3000, morale=7)), luck


def comeback(campaign, luck):
    while True:
        scene = a_turn(campaign, luck)
        campaign = scene.after
        if came := [news for news in campaign.last_turn.news if isinstance(news, CameBack)]:
            return came[0], scene


def accepted(campaign):
    return engine.apply(campaign, Answer("Skipper", campaign.base.offer.terms.key, True))[0]


def test_a_campaign_brings_five_to_eight_offers_and_no_two_campaigns_the_same():
    campaigns = [base for base in map(played, range(12)) if base.turn > 14]
    kinds = [[offer.terms.key for offer in base.offered] for base in campaigns]
    assert all(5 <= len(each) == len(set(each)) <= 8 for each in kinds)
    assert len(set(map(tuple, kinds))) == len(kinds) > 8
    assert len(set().union(*kinds)) >= 20


@pytest.mark.parametrize("seed", range(3))
def test_declining_every_offer_leaves_the_course_of_ignoring_them(seed):
    assert replace(played(seed, False), promises=()) == played(seed)


def test_accepting_pays_at_once_and_comes_back_when_it_said():
    campaign, luck = offered("old_road")
    tower = campaign.base.offer.tower
    after = accepted(campaign)
    assert (campaign.base.food - after.base.food, after.base.offer, after.base.climb[tower]) == (110, None, 0)
    _, scene = comeback(after, luck)
    assert (scene.after.base.turn - campaign.base.turn, scene.after.base.climb[tower]) == (3, -26)


def test_those_who_are_away_miss_just_that_many_turns():
    campaign, luck = offered("debt")
    who, campaign, went = campaign.base.offer.who, accepted(campaign), []
    for _ in range(4):
        campaign = a_turn(campaign, luck).after
        went.append(any(who in trip.outing.members for trip in campaign.last_turn.trips))
    assert went == [False, False, False, True]


def test_a_price_comes_out_of_the_plants_too_and_cannot_be_more_than_the_base_has():
    campaign, _ = offered("garden")
    plant = max(campaign.base.plants.values(), key=campaign.base.food_in)
    stores = type(campaign.base.stores)({plant.name: 100})
    poor = campaign._replace(base=replace(campaign.base, rations=30, stores=stores))
    assert poor.base.food - accepted(poor).base.food == 180
    with pytest.raises(Illegal, match="not enough food"):
        accepted(campaign._replace(base=replace(campaign.base, rations=30, stores=type(stores)())))
    with pytest.raises(Illegal, match="not enough morale"):
        accepted(Campaign(replace(offered("by_moonlight")[0].base, morale=3)))


def test_friends_who_were_promised_each_other_mind_being_parted_and_not_a_new_name():
    campaign, luck = offered("inseparable")
    renamed, _ = engine.apply(accepted(campaign), Rename("Skipper", "Herons", "Wolves"))
    assert comeback(renamed, luck)[0].outcome == "then"
    parted, _ = engine.apply(
        renamed, Swap("Skipper", campaign.base.offer.who, campaign.base.teams["Otters"].members[0])
    )
    assert comeback(parted, luck)[0].outcome == "otherwise"


@pytest.mark.parametrize(("seed", "outcome"), [(1, "then"), (2, "otherwise")])
def test_a_strange_plant_is_as_good_as_it_really_is_and_is_then_known(seed, outcome):
    campaign, luck = offered("strange_plant", seed)
    came, scene = comeback(accepted(campaign), luck)
    assert (came.outcome, came.offer.plant in scene.after.base.known_plants) == (outcome, True)


@pytest.mark.parametrize("key", rules.OFFERS)
def test_every_offer_has_a_price_and_its_tale_passes_the_validators(key, monkeypatch):
    terms, book = rules.OFFERS[key], load_phrasebook(load_game("expedition"))
    assert any(min(e.food, e.morale, -e.climb, -e.away, -e.ill, -e.wear) < 0 for e in (terms.now, terms.then))
    for is_spoiled in (False, True)[: 1 + bool(terms.unless)]:
        monkeypatch.setattr(offers, "_is_spoiled", lambda *_, spoiled=is_spoiled: spoiled)
        campaign, luck = offered(key)
        _, scene = comeback(accepted(campaign), luck)
        reopened = scene.after._replace(
            base=replace(scene.after.base, offer=campaign.base.offer._replace(turn=scene.before.base.turn))
        )
        asking = replace(
            scene, before=scene.before._replace(base=replace(scene.before.base, offered=())), after=reopened
        )
        beats = [beat for beat in Chronicle().after(GAME, asking).beats if beat.key in ("offer", "came_back")]
        assert len(beats) == 2
        for beat in beats:
            for line in (*wordings(book.beats[beat.key]["lines"][0]), book.beats[beat.key]["brief"]):
                assert reasons_to_refuse(GAME, asking, fill(line, beat)) == []


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("accept", True),
        ("yes", True),
        ("We accept the offer, and go", True),
        ("Otters rest, accept", True),
        ("let them try", True),
        ("decline", False),
        ("no thanks", False),
        ("turn it down", False),
        ("go", None),
        ("yes, go", True),
        ("yes, follow advice", None),
        ("follow advice, go", None),
        ("should I accept?", None),
        ("I do not accept", None),
        ("accept, decline", None),
    ],
)
def test_an_offer_is_answered_among_the_orders_by_a_word(line, answer):
    table = new_table("expedition", lines=["go", "go"], dice="auto", seed=5)
    assert table.look().state["offer"]["kind"] == "old_road"
    table.say(line)
    assert next((promise.accepted for promise in table.history.head.state.base.promises), None) is answer


def test_an_offer_stops_no_run_and_lapses():
    table = new_table("expedition", lines=["go", "go"], dice="auto", seed=5)
    assert table.say("go").state["offer"]
    assert not table.say("go").state["offer"]
    assert "no offer" in table.say("accept").message


def test_a_turns_story_keeps_to_one_team():
    for seed in range(3):
        table = new_table("expedition", dice="auto", seed=seed)
        for _ in range(8):
            table.say("follow advice, go")
            base, beats = table.history.head.state.base, table.history.head.chronicle.beats
            own = [beat for beat in beats if beat.who and beat.key not in ("offer", "hungry", "cheering")]
            assert len({base.team_of(beat.who).name for beat in own}) == 1
