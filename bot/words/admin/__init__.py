"""What a server's managers read."""
