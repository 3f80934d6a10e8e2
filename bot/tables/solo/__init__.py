"""Running private games: practice, and the daily challenge."""
