"""Private games for one person: practice, and the daily challenge."""
