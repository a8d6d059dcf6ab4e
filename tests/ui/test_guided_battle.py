"""The guided battle: its script on every path, and its scenes by mouse and keyboard."""

from dataclasses import replace

import pytest

from pokewar.cards import Element
from pokewar.coach.team.reckoning import Sureness, reckon
from pokewar.engine import Bonus, Clash, Game, Rules, judge, talent_of
from pokewar.ui.destinations import Route
from pokewar.ui.screens.learn.guided.battle_script import (
    BADGER,
    BATTLE,
    LION,
    MISSED,
    MOTH,
    NARWHAL,
    RAM,
    RECAP,
    SECOND_LOOK,
    SECOND_TRY,
    STEPS,
    WON,
)
from pokewar.ui.screens.learn.guided.battle_table import BUBBLE
from pokewar.ui.screens.learn.guided.lesson import OPPONENT, PUPIL, Spot, Subject, Task, cards
from tests.ui.lessons import check_claims, check_fit, check_nothing_is_hidden, last, moments

FREE_CHOICE = STEPS[-2]


@pytest.fixture(scope="module")
def every_moment():
    found = [*moments(BATTLE), *moments(SECOND_TRY)]
    return [(MISSED if step is WON and not game.result else step, game) for step, game in found]


def seen(game):
    return game.view(PUPIL)


def marks(game, card):
    return [meeting.outcome for meeting in reckon(seen(game), card).meetings]


def sure_winners(game):
    return [card for card in seen(game).hand if set(marks(game, card)) == {"win"}]


def allowed(step, game):
    return [card for card in seen(game).hand if not BATTLE.objection(step, card, seen(game))]


def is_lit(game, card):
    return reckon(seen(game), card).talent_acts is Sureness.ALWAYS


def sure_points(game, card):
    """By talent."""
    terms = reckon(seen(game), card).terms
    return {t.talent.id: t.amount for t, sure in terms if t.talent and sure is Sureness.ALWAYS}


def last_sums(game):
    return [(score.rank, score.total) for score in last(Clash, game).scores]


def cheapest_sure_winner(step, game):
    return allowed(step, game) == [min(sure_winners(game), key=lambda card: card.rank)]


def marks_before_the_miss(game):
    return marks(Game.from_record(replace(game.record, moves=game.record.moves[:-3])), NARWHAL)


CLAIMS = {
    "both teams are open": lambda step, game: (
        list(map(set, seen(game).teams)) == list(map(set, BATTLE.deal))
    ),
    "Kofi leads. You see only his card’s type: Water": lambda step, game: (
        (seen(game).leader, seen(game).led) == (OPPONENT, Element.WATER)
    ),
    "The list shows what it can be": lambda step, game: (
        {meeting.against for meeting in reckon(seen(game), step.card).meetings}
        == {card for card in seen(game).teams[OPPONENT] if card.element is Element.WATER}
    ),
    "your 7? A tick is a win, = is a tie, and a cross is a loss": lambda step, game: (
        step.card.rank == 7 and set(marks(game, step.card)) == {"win", "tie", "lose"}
    ),
    "keep your big cards": lambda step, game: sure_winners(game) == [LION, MOTH, NARWHAL],
    "lowest card with four ticks": lambda step, game: (
        cheapest_sure_winner(step, game) and marks(game, LION) == ["win"] * 4
    ),
    "Grass beats Water, and the winning type gets +2": lambda step, game: (
        [card.element for card in last(Clash, game).cards] == [Element.GRASS, Element.WATER]
        and [t.amount for t in last(Clash, game).scores[PUPIL].terms if t.bonus is Bonus.TYPE]
        == [2]
    ),
    "So your 8 beat his 10": lambda step, game: last_sums(game) == [(8, 11), (10, 10)],
    "You won, so you lead": lambda step, game: (
        last(Clash, game).winner == seen(game).leader == PUPIL
    ),
    "will see only your type": lambda step, game: not seen(game).context.face_up,
    "answer with one of these": lambda step, game: (
        len(marks(game, step.card)) == seen(game).counts[OPPONENT]
    ),
    "One lit up gold will act": lambda step, game: (
        [card for card in seen(game).hand if is_lit(game, card)] == [BADGER]
    ),
    "Forge acts even if it loses": lambda step, game: (
        talent_of(step.card).id == "forge" and "lose" in marks(game, step.card)
    ),
    "Lead your Fire 6": lambda step, game: [c.label for c in allowed(step, game)] == ["Fire 6"],
    "Kofi won that one": lambda step, game: last(Clash, game).winner == OPPONENT,
    "this round, your cards get +2": lambda step, game: (
        {sure_points(game, card)["forge"] for card in seen(game).hand} == {2}
    ),
    "You lost the last round, so Hothead is lit": lambda step, game: (
        last(Clash, game).winner == OPPONENT and is_lit(game, step.card)
    ),
    "+3 more for your 7": lambda step, game: (
        (step.card.rank, sure_points(game, step.card)["hothead"]) == (7, 3)
    ),
    "Win as cheaply as you can": cheapest_sure_winner,
    "more than half of all the cards to win. Here that’s 6, and you have 4": lambda step, game: (
        (sum(map(len, seen(game).teams)), seen(game).prizes_to_win, seen(game).prizes[PUPIL])
        == (10, 6, 4)
    ),
    "Now you choose": lambda step, game: allowed(step, game) == [MOTH, NARWHAL],
    "Only one is sure to win": lambda step, game: sure_winners(game) == [MOTH],
    "his Long Neck wins ties": lambda step, game: (
        last_sums(game) == [(13, 13), (13, 13)]
        and [talent.id for talent in last(Clash, game).acted[OPPONENT]] == ["long_neck"]
        and last(Clash, game).winner == OPPONENT
    ),
    "the cross in the list": lambda step, game: marks_before_the_miss(game) == ["win", "lose"],
    "The highest card isn’t always best": lambda step, game: (
        max(seen(game).hand, key=lambda card: card.rank) not in sure_winners(game)
    ),
    "the card with two ticks": lambda step, game: (
        [marks(game, card) for card in allowed(step, game)] == [["win", "win"]]
    ),
    "Lure gave your Queen +3, so it beat a King": lambda step, game: (
        last_sums(game) == [(12, 15), (13, 13)]
        and [talent.id for talent in last(Clash, game).acted[PUPIL]] == ["lure"]
    ),
    "You win the battle": lambda step, game: game.result.winner == PUPIL,
}


def test_all_that_isha_says_is_true_on_every_path(every_moment):
    check_claims(CLAIMS, every_moment)


def test_the_recap_has_the_real_game_s_numbers():
    view = Game(Rules(mode="team"), seed=1).view(0)
    assert f"take {view.prizes_to_win} prizes" in RECAP[Subject.WINNING]
    assert f"+{view.rules.variant.type_bonus} if" in RECAP[Subject.TYPES]


def test_the_second_try_starts_where_the_free_choice_did(every_moment):
    first, second = (game for step, game in every_moment if step in (FREE_CHOICE, SECOND_LOOK))
    assert first.record == second.record


def test_every_reason_for_refusing_a_card_is_true(every_moment):
    kinds = set()
    for step, game in every_moment:
        view = seen(game)
        for card in view.hand:
            if not (reason := BATTLE.objection(step, card, view)):
                continue
            named = [c for c in view.unseen[OPPONENT] if f"his {c.label}." in reason]
            winners = [
                judge(view.rules, (card, other), view.trainers, view.context).winner
                for other in named
                if view.led in (None, other.element)
            ]
            lower = [other for other in sure_winners(game) if other.rank < card.rank]
            truths = {
                "would lose to": winners == [OPPONENT],
                "so would a lower card": card in sure_winners(game) and bool(lower),
                "isn’t lit": reckon(view, card).talent_acts is Sureness.NEVER,
                "is a big card": card.rank > 10,
            }
            (kind,) = (phrase for phrase in truths if phrase in reason)
            assert truths[kind] and card.label in reason, reason
            kinds.add(kind)
    assert len(kinds) == 4


@pytest.mark.parametrize("other_lead", ["2C", "5C", "9C"])
def test_she_never_peeks_at_the_lead(other_lead):
    """She allows and refuses alike, whichever of his Water cards Kofi has laid."""

    def first_verdicts(lesson):
        step, game = next(found for found in moments(lesson) if found[0].task is not Task.READ)
        return [lesson.objection(step, card, seen(game)) for card in seen(game).hand]

    pile = tuple(dict.fromkeys(cards(other_lead) + BATTLE.deal[OPPONENT]))
    other = replace(BATTLE, deal=(BATTLE.deal[PUPIL], pile))
    assert first_verdicts(other) == first_verdicts(BATTLE)


@pytest.mark.parametrize("size", [(960, 540), (1600, 900)])
def test_all_her_words_and_nudges_fit_the_bubble(open_window, every_moment, size):
    check_fit(open_window(size).app.canvas, BUBBLE, BATTLE, every_moment, with_request=False)


# ---- In the window


@pytest.fixture
def battle(ui):
    ui.app.go(Route.GUIDED_BATTLE)
    ui.frame()
    return ui


def press_on(ui, until):
    while ui.scene.step is not until:
        ui.key("enter")
        ui.frame()


def test_enter_alone_gets_through_with_a_second_try_and_she_hides_nothing(battle):
    heard, ringed = [], {}
    while battle.screen == "GuidedBattle":
        scene, focus = battle.scene, battle.scene.focus
        heard.append(scene.step)
        for spot in scene.step.spots:
            ringed[spot] = battle.words_in(scene.ring_for(battle.app.canvas, spot).place)
        for looked_at in {focus, *(slot for slot in scene.hand.slots if slot.usable)}:
            scene.focus = looked_at
            scene.update(0)
            check_nothing_is_hidden(battle)
        scene.focus = focus
        battle.key("enter")
        battle.frame()
    assert heard == [*STEPS[:-1], MISSED, SECOND_LOOK, WON]
    assert ringed[Spot.EFFECT] == ["Forge +2"]
    assert ringed[Spot.TALENT] == ["Hothead"]
    assert "Water" in ringed[Spot.LEAD]
    assert {"They can answer with", "6 : 8", "Wins ties"} <= set(ringed[Spot.LIST])
    battle.scene.update(1)
    battle.key("enter")
    assert (battle.screen, battle.app.settings.mode) == ("PokeWarSetup", "team")
    battle.key("escape")
    assert battle.screen == "TitleScene"


def test_by_mouse_the_queen_wins_at_once_and_nothing_is_saved(battle):
    plays = iter((LION, BADGER, RAM, MOTH))
    for step in STEPS:
        assert battle.scene.step is step
        assert step.words in " ".join(battle.words())
        assert not step.request or step.request in battle.words()
        battle.click("Next" if step.task is Task.READ else next(plays).label)
        battle.frame()
    assert "You beat Kofi by 6 prizes to 2" in battle.words()
    assert battle.has("Play a Team Battle")
    battle.app.store.flush()
    assert not battle.app.store.unfinished() and not battle.app.store.count_games()


@pytest.mark.parametrize("how", ["click", "number", "arrow and enter"])
def test_a_card_that_will_not_do_gets_a_reason_beside_its_marks(battle, how):
    press_on(battle, STEPS[3])
    moves = battle.game.record.moves
    if how == "click":
        battle.click(RAM.label)
    else:
        for key in ["2"] if how == "number" else ["left", "enter"]:
            battle.key(key)
    assert "Your Fire 7 would lose to his Water 9." in " ".join(battle.words())
    assert {"7 : 11", STEPS[3].request} <= set(battle.words())
    assert battle.game.record.moves == moves


def test_no_card_is_played_while_she_explains_the_list_even_after_the_menu(battle):
    press_on(battle, STEPS[2])
    battle.key("escape")
    battle.click("Keep going")
    battle.key("3")
    battle.click(battle.scene.hand.slots[2])
    assert (battle.scene.step, battle.scene.focus) == (STEPS[2], battle.scene.next)
    assert {"7 : 4", "7 : 7", "7 : 12"} <= set(battle.words())


def start_a_battle(open_window, way="Play vs CPU"):
    ui = open_window(guided_battle_offered=False, speed="instant")
    for label in (way, "Team Battle", "+2"):
        ui.click(label)
    if way == "Play vs CPU":
        ui.click("Champion")
    ui.scene.fields[0].text = "Zuri"
    ui.click("Start")
    return ui


@pytest.mark.parametrize("answers", [("No thanks",), ("Show me", "Skip", "Start")])
def test_it_is_offered_once_and_the_set_up_is_kept(open_window, answers):
    ui = start_a_battle(open_window)
    for label in answers:
        ui.click(label)
    match = ui.scene.match
    assert ui.screen == "TeamTrainerScene"
    assert (match.names, match.rules.handicap) == (("Zuri", "Champion"), (2, 0))
    assert ui.app.settings.guided_battle_offered


def test_two_players_are_not_offered_it(open_window):
    ui = start_a_battle(open_window, "Two Players")
    assert ui.screen == "TeamTrainerScene"
    assert not ui.app.settings.guided_battle_offered
