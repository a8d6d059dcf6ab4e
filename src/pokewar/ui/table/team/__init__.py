"""What Team Battle adds to the table.

bar        both teams, and the score between them
status     the lead, last cards, carried effects and Lowest wins
beats      gives each talent its moment in a round; `callouts` draws that
speech     what one of the League's cast says, and the note of their habit
perks      the arena rule and the badges
notes      what the card in focus would do against each card it can meet
"""
