"""What only one player sees: their panel and their DMs."""
