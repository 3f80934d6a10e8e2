"""The poker room: which games there are, the public card of them, and calls to subscribers."""
