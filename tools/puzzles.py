"""Find Team Battle endings that would make good puzzles, or read through the game's own.

python -m tools.puzzles find --cards 3 --seeds 0 5000 > found.jsonl
python -m tools.puzzles best found.jsonl hothead     # or `pairs`, or `triples`
python -m tools.puzzles show [ID ...]
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from pokewar.cards import Card
from pokewar.engine import TALENTS, Clash, Game, RoundEnded, Score, Talent, Verdict, talent_of
from pokewar.play.puzzles.catalogue import PUZZLES
from pokewar.play.puzzles.puzzle import DEFENDER, PLAYER, RULES, Puzzle, puzzle
from pokewar.play.puzzles.solver import (
    after,
    can_win,
    main_line,
    mover,
    stubborn_defence,
    winning_cards,
)

Fields = dict[str, Any]  # the arguments of `puzzle`, but for its id and its talents
MOST_AHEAD = 0  # prizes: a win from in front is no puzzle


# ---- Judging a puzzle


@contextmanager
def switched_off(talents: Iterable[Talent], ending: Puzzle) -> Iterator[Game]:
    """The ending in a world without these talents, on either side. Its leader stays."""
    off, context = set(talents), ending.position.context
    effects = tuple(effect for effect in context.effects if effect.talent not in off)
    position = replace(ending.position, context=context._replace(effects=effects))
    only_others = {card: each for each in TALENTS if each not in off for card in each.cards}
    with patch("pokewar.engine.team.scoring.talent_of", only_others.get):
        yield replace(ending, position=position).game()


def needs(ending: Puzzle, solution: Card, talent: Talent) -> bool:
    with switched_off([talent], ending) as game:
        return not can_win(after(game, solution))


def talents_in_play(ending: Puzzle) -> list[Talent]:
    position = ending.position
    held = {talent_of(card) for card in position.left[0] + position.left[1]}
    carried = {effect.talent for effect in position.context.effects}
    return [talent for talent in TALENTS if talent in held | carried]


def walk(game: Game) -> tuple[set[Talent], int, int]:
    """Along the main line: the talents that act, the wars, and the choices with two answers."""
    acted: set[Talent] = {effect.talent for effect in game.view(0).context.effects}
    wars = loose = 0
    game = game.copy()
    for move in main_line(game):
        loose += move.seat == PLAYER and len(winning_cards(game)) > 1
        for event in game.apply(move):
            if isinstance(event, Clash):
                acted.update(*event.acted)
                wars += event.verdict is Verdict.TIE
            elif isinstance(event, RoundEnded):
                late = event.talents.acted[0] + event.talents.acted[1]
                acted.update(each for each in late if not (game.result and each.carries_to))
    return acted, wars, loose


def appraise(fields: Fields) -> Fields | None:
    """None unless exactly one first move wins, it is not the highest, and it needs a talent."""
    ending = puzzle("", "", **fields)
    game = ending.game()
    *lower, highest = game.view(PLAYER).hand
    if can_win(after(game, highest)):
        return None
    winners = (card for card in lower if can_win(after(game, card)))
    if (solution := next(winners, None)) is None or next(winners, None):
        return None
    in_play = talents_in_play(ending)
    needed = {talent for talent in in_play if needs(ending, solution, talent)}
    if not needed:
        return None
    with switched_off(set(in_play) - needed, ending) as bare:
        enough = winning_cards(bare) == (solution,)
    acted, wars, loose = walk(game)
    if not (enough and needed <= acted):
        return None
    theirs = needed - {talent_of(card) for card in ending.position.left[PLAYER]}
    noise = 2 * len(acted - needed) + 2 * len(theirs) + wars + 3 * loose + (solution == lower[0])
    return {"talents": " ".join(sorted(each.id for each in needed)), "noise": noise} | fields


# ---- Finding endings


def endings(seed: int, cards: int) -> Iterator[Fields]:
    """A battle played at random until each side has so many cards, seen from either seat."""
    rng, game = Random(seed), Game(RULES, seed)
    played: tuple[list[str], list[str]] = [], []
    while not (game.between_rounds and game.view(0).counts[0] == cards):
        for event in game.step(game.waiting[0], rng.choice(game.view(game.waiting[0]).choices)):
            if isinstance(event, Clash):
                if event.winner is None:
                    return  # without wars, the cards in order are the whole story
                for seat in (0, 1):
                    played[seat].append(str(event.cards[seat]))
        if game.result:
            return
    for seat in (0, 1):
        own, other = game.view(seat), game.view(1 - seat)
        if own.prizes[seat] - own.prizes[1 - seat] > MOST_AHEAD:
            continue
        types = [card.element for card in other.hand]
        known = [c for c in other.hand if own.context.face_up or types.count(c.element) == 1]
        for lead in (None,) if own.leader == seat else map(str, known):
            yield {
                "hands": (" ".join(map(str, own.hand)), " ".join(map(str, other.hand))),
                "played": (" ".join(played[seat]), " ".join(played[1 - seat])),
                "trainers": f"{own.trainers[seat]} {own.trainers[1 - seat]}",
                "prizes": (own.prizes[seat], own.prizes[1 - seat]),
                "last_winner": PLAYER if own.context.last_winner == seat else DEFENDER,
                "lead": lead,
            }


# ---- Reading


def describe(ending: Puzzle) -> None:
    """The position, the win against each reply, and how each other first move is refuted."""
    position, game = ending.position, ending.game()
    hands = [" ".join(f"{card}:{talent_of(card).id}" for card in hand) for hand in position.left]
    context = position.context
    print(f"  you {hands[0]} | they {hands[1]}")
    print(
        f"  {position.prizes}, trainers {' '.join(map(str, position.trainers))}, last "
        f"{' '.join(map(str, context.last_cards))} won by {context.last_winner}, led {ending.lead}",
        *(f"{effect.talent.id}>{effect.on}" for effect in context.effects),
    )
    (solution,) = winning_cards(game)
    print("   WIN", _line(game, solution))
    if (chosen := after(game, solution)).waiting == (DEFENDER,):
        for reply in sorted(set(chosen.view(DEFENDER).choices) - {stubborn_defence(chosen)}):
            print("    or", _line(chosen, reply))
    for card in game.view(PLAYER).hand:
        if card != solution:
            print("   not", _line(game, card))


def _line(game: Game, card: Card) -> str:
    game, clashes = game.copy(), []
    while True:
        leader = game.view(0).leader
        for event in game.step(mover(game), card):
            if isinstance(event, Clash):
                own, theirs = map(_sum, event.cards, event.scores)
                sign = {PLAYER: ">", DEFENDER: "<", None: "="}[event.winner]
                clashes.append(f"{'*' * (leader == PLAYER)}{own} {sign} {theirs}")
        if game.result:
            return f"{', '.join(clashes)} {game.view(0).prizes}"
        if mover(game) == DEFENDER:
            card = stubborn_defence(game)
        else:
            card = (winning_cards(game) or game.view(PLAYER).hand[::-1])[0]


def _sum(card: Card, score: Score) -> str:
    terms = (f"{t.amount:+}{t.talent.id if t.talent else t.bonus[:2]}" for t in score.terms)
    return f"{card}{''.join(terms)}{'(blocked)' * bool(score.blocked)}"


def best(found: list[Fields], kind: str, count: int) -> None:
    size = {"pairs": 2, "triples": 3}.get(kind)
    fitting = [f for f in found if kind == f["talents"] or size == len(f["talents"].split())]
    for fields in sorted(fitting, key=lambda fields: fields["noise"])[:count]:
        print(f"{fields['seed']}: {fields['talents']}, noise {fields['noise']}")
        arguments = {name: fields[name] for name in fields.keys() - {"seed", "noise"}}
        describe(puzzle("", **arguments | {"prizes": tuple(fields["prizes"])}))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    find = commands.add_parser("find", help="print a line of JSON for each sound puzzle")
    find.add_argument("--cards", type=int, choices=range(2, 6), default=3, help="a side")
    find.add_argument("--seeds", type=int, nargs=2, default=(0, 1000), metavar=("FROM", "TO"))
    pick = commands.add_parser("best", help="read the least noisy of those found")
    pick.add_argument("file", type=Path)
    pick.add_argument("kind", choices=[*(talent.id for talent in TALENTS), "pairs", "triples"])
    pick.add_argument("--count", type=int, default=3)
    show = commands.add_parser("show", help="read the game's own")
    show.add_argument("ids", nargs="*", help="all of them, if none is given")
    options = parser.parse_args()
    if options.command == "find":
        for seed in range(*options.seeds):
            for fields in filter(None, map(appraise, endings(seed, options.cards))):
                print(json.dumps({"seed": seed} | fields), flush=True)
    elif options.command == "best":
        found = [json.loads(line) for line in options.file.read_text().splitlines()]
        best(found, options.kind, options.count)
    else:
        known = {each.id: each for each in PUZZLES}
        if strangers := set(options.ids) - set(known):
            parser.error(f"{min(strangers)} is not one of {', '.join(known)}")
        for name in options.ids or known:
            print(name)
            describe(known[name])


if __name__ == "__main__":
    main()
