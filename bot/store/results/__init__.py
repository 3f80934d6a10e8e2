"""What outlasts a game: its result, and the news of it."""
