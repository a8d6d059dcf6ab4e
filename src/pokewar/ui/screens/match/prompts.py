"""What the PokeWar table asks of the player who is choosing."""

from __future__ import annotations

from pokewar.engine import Phase, View
from pokewar.engine.rules import Pair
from pokewar.text import _, ngettext, words
from pokewar.ui.kit import theme
from pokewar.ui.table.banners import Prompt


def choice_prompt(view: View, names: Pair[str], match_point: tuple[int, ...]) -> Prompt:
    seat, name = view.seat, words.short(names[view.seat])
    if view.phase is Phase.STAKE:
        sentence = ngettext(
            "{name}: stake {count} card face down. Stakes don’t fight.",
            "{name}: stake {count} cards face down. Stakes don’t fight.",
            view.stakes_owed[seat],
            name=name,
        )
        return Prompt(sentence, theme.RED, "swords")
    if view.played[seat]:
        pot = sum(view.stake_counts) + len(view.played[0]) + len(view.played[1]) + len(names)
        sentence = ngettext(
            "{name}: now play the card that fights for {count} card!",
            "{name}: now play the card that fights for all {count} cards!",
            pot,
            name=name,
        )
        return Prompt(sentence, theme.RED, "swords")
    if seat in match_point:
        sentence = _("Match point! {name}, win this round and the game is yours.", name=name)
        return Prompt(sentence, theme.GOLDEN, "crown")
    if match_point:
        sentence = _("Match point against you, {name}. Don’t lose this round!", name=name)
        return Prompt(sentence, theme.RED, "flag")
    return Prompt(_("{name}: choose a card to play", name=name))
