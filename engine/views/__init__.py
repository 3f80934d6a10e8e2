"""What the public sees of a game, and what one seat sees. Views hold facts, not words."""
