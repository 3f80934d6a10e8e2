"""Handlers for a table: its lobby, its seats, its moves and its host."""
