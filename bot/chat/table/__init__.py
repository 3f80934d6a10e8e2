"""A table in a channel: its screen, its public message, its pings and its seat calls."""
