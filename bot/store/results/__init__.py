"""What outlasts a game: its result."""
