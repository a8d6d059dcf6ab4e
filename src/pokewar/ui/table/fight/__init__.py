"""Two creatures leave their cards, fight, and go back. docs/fights.md says how to change it.

fight      what the table calls
attacks    each family's attack
blow       the verbs that attacks are written in
clash      the impact, the loser's reel, the winner's joy, and a tie
entrances  out of the card, and back in
raid       a joker's raid
gentle     all of these with reduced motion
act        poses over time
fighter    how large a creature is, and where its face is
pictures   makes and draws what the poses need
stage      where everything stands
"""

from pokewar.ui.table.fight.fight import Fight

__all__ = ["Fight"]
