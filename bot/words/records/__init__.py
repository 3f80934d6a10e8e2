"""What is said of the past: histories, leaderboards and stats."""
