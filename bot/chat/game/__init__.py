"""What the public and the private parts of one game's screen share."""
