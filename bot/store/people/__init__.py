"""What is stored about people: names, preferences, stats, bars, and forgetting them."""
