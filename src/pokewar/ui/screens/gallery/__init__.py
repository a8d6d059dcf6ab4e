"""Every card, to look at."""
