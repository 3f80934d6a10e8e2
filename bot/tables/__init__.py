"""Running games: lock, save, clocks, computer turns and recovery."""
