"""A match with no window: its seats, its secrets and its saving."""

from dataclasses import replace

import pytest

from pokewar.cards import Card
from pokewar.engine import Clash, Laid, Move, Reason, Record, Rules
from pokewar.play.cpu_seats import UnknownOpponent
from pokewar.play.match import Awaiting, Match
from pokewar.play.seeds import Seeds
from pokewar.play.spec import Bot, MatchSpec, Origin, Person, Scripted
from pokewar.storage.saved import Player, SavedGame
from pokewar.storage.store import Store

ANN, BO, RIVAL = Person("Ann"), Person("Bo"), Bot("Rival", "rival")
SEEDS = Seeds(1, 2)


def cards(codes):
    return tuple(map(Card.parse, codes.split()))


def dealt(first, second, seats=(ANN, BO), mode="full", **more):
    trainers = tuple(map(Move, (0, 1), cards("AH AD")))
    return MatchSpec(Rules(mode), seats, (cards(first), cards(second)), trainers, **more)


class Lowest:
    def choose(self, view):
        return view.choices[0]


def test_against_a_cpu_no_update_holds_its_hand_or_its_card():
    match = Match.begin(MatchSpec(Rules("quick"), (ANN, RIVAL)), SEEDS)
    while not match.result:
        own = match.choice.choices[0] if match.choice else None
        update = match.choose(own) if own else match.cpu_move()
        view = update.sight.view
        assert update.card is own
        assert update.sight.hands[1] is None
        assert (view.hand, view.choices, view.stakes, view.chosen) == ((), (), (), None)


def test_the_seed_cannot_be_had_until_the_match_is_over():
    match = Match.begin(dealt("KH", "2C", (ANN, RIVAL)), SEEDS)
    with pytest.raises(ValueError, match="not over"):
        match.finished_game()
    match.resign(0)
    assert match.finished_game().record.seed == SEEDS.deal


def test_a_hot_seat_clash_takes_one_hand_over_and_waits_for_everyone():
    match, steps = Match.begin(dealt("KH 3H", "2C 4C"), SEEDS), []
    for code in ("2C", "KH"):
        assert (match.awaiting, match.choice) == (Awaiting.HAND_OVER, None)
        assert match.open_curtain().hands[1 - match.actor] is None
        steps.append(match.choose(Card.parse(code)))
    assert [(u.card, u.sight.shows_a_hand, *map(type, u.events)) for u in steps] == [
        (None, False, Laid)
    ] * 2
    assert match.awaiting is Awaiting.EVERYONE
    assert not any(isinstance(event, Clash) for event in match.sight.view.history)
    assert match.show_clash().events[0].winner == 0
    assert match.awaiting is Awaiting.READING
    match.read_on()
    assert (match.awaiting, match.actor) == (Awaiting.HAND_OVER, 0)


def test_a_rematch_keeps_a_fixed_deal_and_changes_seats():
    match = Match.begin(dealt("KH 3H", "2C 4C", (ANN, RIVAL)), SEEDS)
    match.resign(1)
    again = match.rematch(Seeds(5, 6))
    assert (again.names, again.series, again.left_seat) == (("Rival", "Ann"), (0, 1), 1)
    again.resign(0)
    assert again.finished_game().record.deal == (cards("KH 3H"), cards("2C 4C"))


@pytest.mark.parametrize(
    ("origin", "reason"), [(Origin.MENU, Reason.CALLED), (Origin.LESSON, None)]
)
def test_a_safe_lead_ends_a_game_but_not_a_lesson(origin, reason):
    seats = ANN, Scripted("Low", Lowest())
    match = Match.begin(dealt("KH QH 2S", "3C 4C 5C", seats, "quick", origin=origin), SEEDS)
    for code in ("KH", "QH"):
        assert match.call_if_settled() is None
        match.choose(Card.parse(code))
        match.cpu_move()
    match.call_if_settled()
    assert (match.result and match.result.reason) is reason


@pytest.mark.parametrize(
    ("change", "kept"),
    [({}, 1), ({"origin": Origin.LESSON}, 0), ({"seats": (ANN, Scripted("Low", Lowest()))}, 0)],
)
def test_a_match_is_saved_from_a_persons_first_move_if_it_can_be_resumed(change, kept):
    with Store() as store:
        match = Match.begin(replace(dealt("KH 3H", "2C 4C", (ANN, RIVAL)), **change), SEEDS, store)
        assert not store.unfinished()
        match.choose(Card.parse("KH"))
        assert len(store.unfinished()) == kept


def test_an_unknown_opponent_is_not_replaced_by_another():
    saved = SavedGame((Player("Ann"), Player("Ysolde", "ysolde")), Record(Rules(), 1))
    with pytest.raises(UnknownOpponent, match="ysolde"):
        Match.resume(saved, None)


@pytest.mark.parametrize(("own", "theirs", "the_coachs"), [("KH", "2C", False), ("2C", "KH", True)])
def test_only_a_game_that_is_all_but_won_stays_ones_own(own, theirs, the_coachs):
    match = Match.begin(dealt(own, theirs, (ANN, RIVAL)), SEEDS)
    match.hand_to_coach(0)
    match.resign(1)
    assert match.finished_game().players[0].coach_decided is the_coachs
