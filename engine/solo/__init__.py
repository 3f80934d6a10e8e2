"""Games for one person against computers: practice, and the daily challenge."""
