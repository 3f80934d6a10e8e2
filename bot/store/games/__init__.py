"""Saved games, prize tournaments and finished hands."""
