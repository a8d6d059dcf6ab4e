"""Looking back at one game: watching it, and the coach's review."""
