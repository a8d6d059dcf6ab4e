"""The guided game: its script on every path, and its scenes by mouse and keyboard."""

from random import Random

import pygame
import pytest

from pokewar.cards import Card, Element
from pokewar.engine import Bonus, Clash, Phase, Reason, RoundEnded, Verdict, judge
from pokewar.ui.destinations import Route
from pokewar.ui.kit import theme
from pokewar.ui.screens.learn.guided import game_script
from pokewar.ui.screens.learn.guided.game_script import GAME, STEPS, peeks
from pokewar.ui.screens.learn.guided.game_table import BUBBLE
from pokewar.ui.screens.learn.guided.lesson import OPPONENT, PUPIL, Spot, Step, Task
from tests.ui.lessons import check_claims, check_fit, check_nothing_is_hidden, last, moments


def kofis_card(game):
    return game_script.kofis_next_card(game.view(OPPONENT))


@pytest.fixture(scope="module")
def every_moment():
    return list(moments(GAME))


def allowed(step, game):
    view = game.view(PUPIL)
    return [c for c in view.choices if not GAME.objection(step, c, view)]


def clashes(step, game):
    """What each allowed card would come to."""
    trainers = game.view(PUPIL).trainers
    return [judge(game.rules, (card, kofis_card(game)), trainers) for card in allowed(step, game)]


def only(label):
    return lambda step, game: [card.label for card in allowed(step, game)] == [label]


def owes(stakes):
    return lambda step, game: game.view(PUPIL).stakes_owed == (stakes, 3)


def bonuses(clash):
    return [score.bonuses for score in clash.scores]


# A phrase of Isha's, and what must hold whenever she says it.
CLAIMS = {
    "Welcome": lambda step, game: game.view(PUPIL).round == 1,
    "will play an 8": lambda step, game: kofis_card(game).rank == 8,
    "Pick a higher card": lambda step, game: (
        allowed(step, game) == [card for card in game.view(PUPIL).hand if card.rank > 8]
    ),
    "The higher card wins": lambda step, game: (
        last(Clash, game).winner == PUPIL and bonuses(last(Clash, game)) == [(), ()]
    ),
    "Both cards become your prizes": lambda step, game: game.view(PUPIL).prizes == (2, 0),
    "Grass cards get +1": lambda step, game: game.view(PUPIL).trainers[PUPIL].code == "AD",
    "Play your Grass 10": only("Grass 10"),
    "Two 10s, but my bonus makes yours 11": lambda step, game: (
        [(s.rank, s.bonuses) for s in last(Clash, game).scores]
        == [(10, (Bonus.TRAINER,)), (10, ())]
    ),
    "Fire beats Grass": lambda step, game: kofis_card(game).element is Element.GRASS,
    "Play your Fire 9": only("Fire 9"),
    "There’s your +1": lambda step, game: bonuses(last(Clash, game)) == [(Bonus.TYPE,), ()],
    "What if you tie": lambda step, game: (
        [(c.verdict, c.scores[PUPIL].total) for c in clashes(step, game)] == [(Verdict.TIE, 11)]
    ),
    "Play your Jack": only("Electric Jack"),
    "stake three cards": owes(3),
    "Stake two more": owes(2),
    "Stake one more": owes(1),
    "His Queen is 12, and +1 for his trainer": lambda step, game: (
        [(c.scores[OPPONENT].rank, c.scores[OPPONENT].bonuses) for c in clashes(step, game)]
        == [(12, (Bonus.TRAINER,))]
    ),
    "Play your King": only("Water King"),
    "10 prizes": lambda step, game: (
        last(RoundEnded, game).winner == PUPIL and len(last(RoundEnded, game).taken) == 10
    ),
    "a King, and you can’t outscore it": lambda step, game: (
        kofis_card(game).rank == 13 and not allowed(Step(step.topic, Task.WIN, ""), game)
    ),
    "Play your joker": only("Red Joker"),
    "Both cards are gone, and nobody scores": lambda step, game: (
        len(last(RoundEnded, game).gone) == 2 and not last(RoundEnded, game).taken
    ),
    "Throw your low card": lambda step, game: (
        allowed(step, game) == [min(game.view(PUPIL).hand, key=lambda card: card.rank)]
        and not peeks(step)
    ),
    "He spent a King": lambda step, game: last(Clash, game).cards[OPPONENT].rank == 13,
    "Play a strong card": lambda step, game: [c.winner for c in clashes(step, game)] == [PUPIL] * 2,
    "Hint suggests a card, and the eye button": lambda step, game: Spot.AIDS in step.spots,
    "your last card": lambda step, game: game.view(PUPIL).counts[PUPIL] == 1,
    "You win": lambda step, game: game.result.winner == PUPIL,
}


def test_all_that_isha_says_is_true_on_every_path(every_moment):
    check_claims(CLAIMS, every_moment)


def test_every_path_leads_to_a_win_with_no_dead_end(every_moment):
    results = [game.result for _, game in every_moment if game.result]
    assert len(results) == 2 * (4 * 3 * 2) * 2  # first card, stakes, free finish
    assert {(r.winner, r.rounds, r.reason) for r in results} == {(PUPIL, 8, Reason.PRIZES)}
    for step, game in every_moment:
        assert game.result or allowed(step, game)
        assert (step.task is Task.STAKE) == (game.view(PUPIL).phase is Phase.STAKE)


@pytest.mark.parametrize("size", [(960, 540), (1600, 900)])
def test_all_her_words_and_nudges_fit_the_bubble(open_window, every_moment, size):
    check_fit(open_window(size).app.canvas, BUBBLE, GAME, every_moment, with_request=True)


# ---- In the window


@pytest.fixture
def guided(ui):
    ui.app.go(Route.GUIDED_GAME)
    ui.frame()
    return ui


def test_she_hides_nothing_and_calls_no_match_point_in_a_settled_game(guided):
    while guided.screen == "GuidedTable":
        check_nothing_is_hidden(guided)
        assert "Match point" not in " ".join(guided.words())
        guided.key("enter")
        guided.frame()


def test_enter_alone_goes_from_the_offer_to_a_real_game(open_window):
    ui = open_window(tutorial_offered=False, reduced_motion=True)
    screens = []
    for _ in range(80):
        ui.key("enter")
        if ui.screen not in screens:
            screens.append(ui.screen)
        if ui.screen == "GuidedTable":
            assert ui.has("Skip")
        elif ui.screen == "FinaleScene":
            ui.scene.update(0.3)
        elif ui.screen == "PokeWarSetup":
            break
    assert screens == ["Dialog", "GuidedTable", "FinaleScene", "PokeWarSetup"]
    ui.key("escape")
    assert ui.screen == "TitleScene"


def test_clicking_through_shows_the_script_and_the_true_peeks_and_saves_nothing(guided):
    rng, heard, scene = Random(1), [], guided.scene
    while not scene.match.result:
        heard.append(scene.step)
        peek = scene.peek
        assert (peek is not None) == ("Kofi’s next card" in guided.words())
        assert (Spot.AIDS in scene.step.spots) == ({"Hint", "Tracker"} <= set(guided.words()))
        slots = [slot for slot in scene.hand.slots if slot.usable]
        guided.click(rng.choice(slots) if slots else "Next")
        guided.frame()
        assert peek in (None, last(Clash, guided.game).cards[OPPONENT]) if slots else not peek
    assert (*heard, scene.step) == STEPS
    guided.wait(10, step=5)  # her last words wait to be read
    guided.click("Next")
    won, lost = scene.match.sight.view.prizes
    assert f"You beat Kofi by {won} prizes to {lost}" in guided.words()
    guided.app.store.flush()
    assert not guided.app.store.unfinished() and not guided.app.store.count_games()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_card_that_will_not_do_gets_a_reason(guided, by_key):
    guided.click("Next")
    moves = guided.game.record.moves
    guided.key("2") if by_key else guided.click(guided.scene.hand.slots[1])
    assert "Your Fire 4 would lose, 4 to 8. Pick a higher card!" in " ".join(guided.words())
    assert guided.game.record.moves == moves
    guided.click(Card.parse("9C").label)
    assert "would lose" not in " ".join(guided.words())


def test_a_card_clicked_while_she_talks_points_at_next(open_window):
    ui = open_window(speed="instant", reduced_motion=True)
    ui.app.go(Route.GUIDED_GAME)
    ui.settle()
    before = ui.picture()
    ui.click((theme.MIDDLE + 70, 760))
    assert ui.picture() != before
    assert ui.scene.step is STEPS[0]


def test_a_double_click_or_a_held_key_takes_one_step(guided):
    guided.click("Next")
    guided.click("Water 10")
    guided.frame()
    guided.click("Next")
    guided.click(guided.scene.next, after=0)
    assert guided.scene.step is STEPS[3]
    for _ in range(10):
        guided.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    assert guided.scene.step is STEPS[4]


def test_skip_works_while_the_cards_are_dealt(open_window):
    ui = open_window(tutorial_offered=False)
    ui.app.go(Route.GUIDED_GAME)
    ui.wait(0.1)
    assert ui.scene.in_motion
    ui.click("Skip")
    assert ui.screen == "PokeWarSetup"
    assert ui.app.settings.tutorial_offered


def test_once_under_way_skip_asks_first(guided):
    guided.click("Next")
    guided.click("Water 9")
    guided.click("Skip")
    guided.click("Keep going")
    assert guided.scene.focus is guided.scene.next
    guided.click("Skip")
    guided.click("Play for real")
    assert guided.screen == "PokeWarSetup"


def test_escape_asks_and_the_lesson_goes_on_where_it_was(guided):
    for _ in range(2):
        step, focus = guided.scene.step, guided.scene.focus
        guided.key("escape")
        guided.click("Keep going")
        assert (guided.scene.step, guided.scene.focus) == (step, focus)
        guided.key("enter")
    guided.key("escape")
    guided.click("Main menu")
    assert guided.screen == "TitleScene"


def test_the_coach_and_the_log_stay_out_of_it_and_the_table_comes_to_rest(guided):
    guided.click("Next")
    guided.settle()
    before = guided.picture()
    for key in "htl":
        guided.key(key)
    assert guided.screen == "GuidedTable"
    assert guided.picture() == before
