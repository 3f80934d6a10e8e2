"""Handlers for poker nights."""
