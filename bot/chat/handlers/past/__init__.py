"""Handlers that look back: standings, hands and results."""
