"""Keeping a message on Discord up to date, through its limits and failures."""
