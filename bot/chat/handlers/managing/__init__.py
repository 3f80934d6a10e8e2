"""Handlers for a server's managers."""
