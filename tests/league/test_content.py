"""The League's data, and what is drawn from it."""

from collections import Counter
from statistics import fmean

import pytest

from pokewar.cards import JACK, TRAINERS, Element
from pokewar.cpu.opponents import CAST
from pokewar.engine.perks import ARENAS, BADGES
from pokewar.engine.rules import TEAM_SIZE
from pokewar.league import TIERS, RunRecord, StopKind
from pokewar.league.content import CONTENTS, NEWEST
from pokewar.league.route import draw_route
from pokewar.league.team import FAMILY

every_version = pytest.mark.parametrize("content", CONTENTS.values(), ids=CONTENTS)
RECORDS = [RunRecord(seed, TRAINERS[seed % 4], TIERS[seed % 5]) for seed in range(20)]


@pytest.fixture(scope="module")
def routes():
    return {record: draw_route(record) for record in RECORDS}


@every_version
def test_each_start_is_six_young_creatures_of_six_families(content):
    assert set(content.starts) == set(Element)
    for element, cards in content.starts.items():
        assert len(set(cards)) == len(cards) == 6
        assert all(card is FAMILY[card][0] for card in cards)
        assert Counter(card.element for card in cards).most_common(1)[0][0] is element


@every_version
def test_everyone_and_everything_named_exists(content):
    people = [
        *(region.leader for region in content.regions),
        *(*content.challengers, *content.thieves, content.understudy, content.champion),
    ]
    assert len(set(people)) == len(people) == 16
    assert set(people) <= set(CAST)
    arenas = {arena for region in content.regions for arena in region.arenas}
    assert len(arenas) >= 8
    assert arenas <= {perk.id for perk in ARENAS}
    assert len(set(content.badges)) == len(content.badges) >= 12
    assert set(content.badges) <= {perk.id for perk in BADGES}
    assert {region.element for region in content.regions} == set(Element)
    assert len(content.line_up) == TEAM_SIZE


@every_version
def test_no_tier_or_stop_is_easier_than_the_one_before(content):
    assert len(content.tiers) == len(TIERS)
    by_tier = [[content.mean_rank(tier, stop) for stop in range(11)] for tier in TIERS]
    assert all(ranks == sorted(set(ranks)) for ranks in by_tier)
    assert all(list(ranks) == sorted(ranks) for ranks in zip(*by_tier, strict=True))
    for worn in ("challenger_badges", "leader_badges", "champion_badges"):
        counts = [getattr(tier, worn) for tier in content.tiers]
        assert counts == sorted(counts)


def test_a_route_is_four_regions_two_ambushes_and_the_champion(routes):
    for route in routes.values():
        kinds = "".join(stop.kind.name[0] for stop in route[:-1])
        assert (kinds.replace("A", ""), kinds.count("A")) == ("CL" * 4, 2)
        assert route[-1].kind is StopKind.CHAMPION
        leaders = [stop for stop in route if stop.kind is StopKind.LEADER]
        assert {stop.region for stop in leaders} == set(Element)
        assert all(stop.opponents[0].arena for stop in leaders)
        met = [opponent.id for stop in route for opponent in stop.opponents]
        assert len(set(met)) == len(met) == 15


def test_the_understudy_leads_the_players_own_region_and_no_other(routes):
    for record, route in routes.items():
        for stop in route:
            home = stop.kind is StopKind.LEADER and stop.region is record.trainer.element
            assert (stop.opponents[0].id == "remy") == home
            if stop.kind is StopKind.LEADER and not home:
                assert stop.opponents[0].trainer.element is stop.region


def test_opponents_have_one_of_a_family_and_the_strength_that_is_due(routes):
    content, gaps = CONTENTS[NEWEST], []
    for record, route in routes.items():
        for stop in route:
            for opponent in stop.opponents:
                assert len({FAMILY[card] for card in opponent.line_up}) == TEAM_SIZE
                assert opponent.trainer is not record.trainer
                due = content.mean_rank(record.tier, stop.number) + opponent.role.extra_rank
                if due < JACK:  # above that, the deck runs out of high cards
                    gaps.append(abs(fmean(card.rank for card in opponent.line_up[:6]) - due))
    assert fmean(gaps) < 0.2


def test_the_map_and_the_teams_vary_with_the_seed(routes):
    assert len({tuple(stop.region for stop in route) for route in routes.values()}) > 12
    assert len({route[5].opponents[0].line_up for route in routes.values()}) == len(routes)


def test_the_top_tiers_opponents_wear_a_badge_more_in_each_region():
    route = draw_route(RunRecord(1, TRAINERS[0], tier=5, version=1))
    leaders = [stop.opponents[0] for stop in route if stop.kind is StopKind.LEADER]
    assert [len(leader.badges) for leader in leaders] == [1, 2, 3, 4]
