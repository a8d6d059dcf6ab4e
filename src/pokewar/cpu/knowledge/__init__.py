"""What one seat can work out: where the cards are, and what the other player will do."""
