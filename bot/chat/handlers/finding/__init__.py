"""Handlers that find or open a game for someone."""
