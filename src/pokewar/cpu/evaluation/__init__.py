"""What a position, a card and a choice are worth to one seat."""
