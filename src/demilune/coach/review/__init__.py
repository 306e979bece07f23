"""The review of a game: its winning chances move by move, and the mistakes that cost most."""
