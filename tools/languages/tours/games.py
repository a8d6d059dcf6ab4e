"""Whole games of each kind, with their hints, results, replays and reviews."""

from __future__ import annotations

from random import Random
from unittest import mock

from pokewar.cpu import CAST
from pokewar.engine import Game, Rules
from pokewar.engine.perks import ARENAS, BADGES
from pokewar.engine.rules import Pair
from pokewar.play.match import Awaiting
from pokewar.play.spec import Bot, MatchSpec, Person
from pokewar.storage.saved import DEFAULT_NAMES, Player, SavedGame
from pokewar.text.opponents import stored_name
from pokewar.ui.destinations import Play, Replay, Review
from pokewar.ui.screens.match.table_scene import TableScene
from pokewar.ui.screens.replay.review_points import MARKS, TurningPoint
from tools.languages.reader import Reader

ME, FRIEND = map(Person, DEFAULT_NAMES)
PLAYERS = Player(DEFAULT_NAMES[0]), Player(stored_name("rookie"), "rookie")
HINTED_BATTLES = 3  # their hints are slow to work out
MOST_CHOICES = 40  # and then the game is given up


def played(rules: Rules, seed: int, players: Pair[Player] = PLAYERS, moves: int = 300) -> SavedGame:
    """At random, and left unfinished if it outlasts `moves`."""
    game, rng = Game(rules, seed), Random(seed)
    for _ in range(moves):
        if game.waiting:
            seat = game.waiting[0]
            game.step(seat, rng.choice(game.view(seat).choices or (None,)))
    return SavedGame(players, game.record)


def _bot(level: str) -> Bot:
    return Bot(stored_name(level), level)


def _ask_for_a_hint(ui: Reader) -> None:
    if ui.has("Hint"):
        ui.key("h")
        ui.look()


def _play(
    ui: Reader, rules: Rules, other: Person | Bot, choices: int = MOST_CHOICES, hints: bool = True
) -> None:
    """By the hint and at random in turn, which keeps games close."""
    rng = Random(str(rules.to_dict()))
    ui.app.change_settings(hints=hints, win_chance=False)  # which is slow, and has one message
    ui.app.go(Play(MatchSpec(rules, (ME, other))))
    while not isinstance(table := ui.scene, TableScene):
        _ask_for_a_hint(ui)
        ui.look()
        ui.key("enter")
    for turn in range(choices):
        ui.look()
        if table.match.result:
            break
        if ui.scene is not table:
            ui.key("escape")
        elif view := getattr(table, "view", None):
            card = rng.choice(view.choices)
            ui.hover(table.hand.slot_of(card))
            ui.glance(passing=True)
            _ask_for_a_hint(ui)
            table.choose(table.coach.hint.card if turn % 2 and table.coach.hint else card)
        else:
            ui.key("enter")
    _finish(ui, table)


def _finish(ui: Reader, table: TableScene) -> None:
    ui.look()
    if not table.match.result:
        if ui.scene is not table:  # it is offering to call the game
            ui.key("escape")
        if table.match.awaiting is Awaiting.EVERYONE:  # when nobody may resign
            ui.pass_curtain()
        ui.peek("Skip to end", "New Game", "All rounds")
        if ui.has("Card tracker"):
            ui.click("Card tracker")
            ui.glance(passing=True)
        ui.key("escape")
        ui.look()
        ui.peek("Resign", "Call the game")
        table.table.show(table.match.resign(table.match.people[0]))
    table.show_result()
    ui.look()


def _quick_battles(ui: Reader) -> None:
    for house in ({}, {"joker": "steal"}, {"underdog": True}, {"joker": "steal", "underdog": True}):
        _play(ui, Rules("quick", **house), _bot("rookie"))


def _long_games(ui: Reader) -> None:
    _play(ui, Rules("full", joker="steal", underdog=True), _bot("rival"))
    _play(ui, Rules("classic", face_down=3, reshuffle=False), _bot("rookie"))
    _play(ui, Rules("classic"), FRIEND)


def _calling_it(ui: Reader) -> None:
    with mock.patch("pokewar.play.match.CALL_FROM_ROUND", 1):
        for choices in (4, 5):
            _play(ui, Rules("full"), FRIEND, choices)


def _hot_seat_games(ui: Reader) -> None:
    _play(ui, Rules("quick"), FRIEND, choices=70)
    _play(ui, Rules("team", handicap=(2, 0)), FRIEND, choices=31)


def _arenas_and_badges(ui: Reader) -> None:
    """Each arena rule, with each badge on either side in turn."""
    badges = [badge.id for badge in BADGES] * 4
    for i, arena in enumerate(ARENAS):
        worn = tuple(badges[2 * i : 2 * i + 2]), tuple(badges[2 * i + 5 : 2 * i + 7])
        rules = Rules("team", arena=arena.id, badges=worn)
        _play(ui, rules, _bot(CAST[i] if i % 2 else "rookie"), hints=i < HINTED_BATTLES)


def _replays(ui: Reader) -> None:
    for mode in ("quick", "team", "classic"):
        for moves in (300, 21):
            ui.app.go(Replay(played(Rules(mode), 2, moves=moves)))
            ui.look_closely()
            for key in ("right", "right", "right", "1", "enter", "end", "l"):
                ui.key(key)
                ui.look()


def _reviews(ui: Reader) -> None:
    """Any round could be a turning point, so each is shown as one."""
    games = [Rules("quick"), Rules("quick", joker="steal", underdog=True), Rules("team")]
    for seed, rules in enumerate([*games, *games, Rules("classic")]):
        people = tuple(map(Player, DEFAULT_NAMES)) if seed == 1 else PLAYERS
        ui.app.go(Review(played(rules, seed, people, moves=120)))
        ui.look()
        review = ui.scene
        for point in review.points[:1]:
            for one in (one for one in review.graph.rounds if one.kind in MARKS):
                stand_in = TurningPoint(point.rect, 1, one, review.watch)
                ui.look_at(lambda canvas, shown=stand_in: shown.draw(canvas, False, False))
        for one in review.graph.rounds:
            ui.hover(review.graph.point(one.round, 0.5))
            ui.glance(passing=True)


TOURS = {
    "quick battles": _quick_battles,
    "long games": _long_games,
    "calling it": _calling_it,
    "hot-seat games": _hot_seat_games,
    "arenas and badges": _arenas_and_badges,
    "replays": _replays,
    "reviews": _reviews,
}
