import pytest

from pokewar.coach.tracking import track
from pokewar.cpu.knowledge.running_summary import RunningSummary
from pokewar.engine import Game, Rules, judge
from tests.cpu.games import HOUSE_RULES, cards, dealt, play, turns, varied_games


def really_held(game, seat):
    side = game._sides[seat]
    return {*side.hand, *side.pile, *([side.chosen] if side.chosen else [])}


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=repr)
def test_all_that_is_claimed_is_true(rules):
    for game in varied_games(rules):
        for _ in turns(game, seed=2):
            for seat in (0, 1):
                view, other = game.view(seat), game.view(1 - seat)
                known = track(view)
                assert set(known.in_hand) <= set(other.hand)
                assert set(known.held) <= really_held(game, 1 - seat) | set(other.stakes)
                assert set(view.hand) <= set(known.own) <= really_held(game, seat)
                assert not set(known.gone) & (really_held(game, 0) | really_held(game, 1))
                groups = known.in_hand, known.held, known.own, known.unseen, known.gone
                assert all(list(group) == sorted(group) for group in groups)
                assert sorted(sum((*groups, *view.played, view.stakes), ())) == list(rules.deck)
                trainers = view.trainers[seat], view.trainers[1 - seat]
                for card in known.unbeatable:
                    for threat in really_held(game, 1 - seat):
                        assert judge(rules, (card, threat), trainers).winner == 0


def test_after_one_pass_nothing_is_unseen_and_much_of_the_hand_is_known():
    game = Game(seed=8)
    known = [track(game.view(0)) for _ in turns(game, 8) if game.view(0).round > 20]
    assert not any(knowledge.unseen for knowledge in known)
    assert max(len(knowledge.in_hand) for knowledge in known) == 6


def test_a_won_card_is_in_hand_only_once_its_whole_batch_is_drawn():
    game = play(dealt("2H 3H 4H", "KD QD JD TD 9D 8D"), "2H", "KD")
    known = track(game.view(0))
    assert (known.in_hand, known.held) == (cards("8D 9D TD JD QD"), cards("2H KD"))
    assert track(play(game, "3H", "QD").view(0)).in_hand == cards("2H 8D 9D TD JD KD")


def test_cards_left_out_of_a_deal_are_gone_and_who_holds_the_rest_stays_secret():
    own, others = "2H 3H 4H 5H 6H 7H", ["8H", "9H", "TH", "JH", "QH", "KH", "KS", "KC"]
    views = [
        dealt(f"{own} {others[cut]}", " ".join(others[:cut] + others[cut + 1 :])).view(0)
        for cut in (0, 7)
    ]
    assert views[0] == views[1]
    known = track(views[0])
    assert (set(known.unseen), len(known.gone)) == (set(cards(" ".join(others))), 50 - 14)


@pytest.mark.parametrize(("underdog", "unbeatable"), [(False, "KS"), (True, "")])
def test_a_king_is_unbeatable_once_no_threat_can_be_left(underdog, unbeatable):
    game = dealt("KS 2D 3D", "QH RJ", underdog=underdog)
    assert not track(play(game, "2D", "QH").view(0)).unbeatable
    assert track(play(game, "3D", "RJ").view(0)).unbeatable == cards(unbeatable)


def test_classic_war_is_tracked_too():
    game = Game(Rules("classic"), seed=1)
    for _ in turns(game, 1, rounds=90):
        assert not track(game.view(0)).in_hand
    assert set(track(game.view(0)).own) == really_held(game, 0)


def test_each_event_is_read_once_however_long_the_game():
    read = []
    count = RunningSummary(
        lambda view: 0, lambda total, event, view: read.append(event) or total + 1
    )
    game = Game(Rules("classic"), seed=1)
    for _ in turns(game, 1, rounds=150):
        view = game.view(0)
        assert count(view) == len(view.history)
    assert len(read) == len(view.history) > 300
