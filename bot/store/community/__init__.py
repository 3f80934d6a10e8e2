"""A server's life between games: its seasons' ends, its champion's role, its news and its log."""
