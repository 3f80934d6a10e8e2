"""A prize tournament: entries, levels, places, prizes and league points, over one table or many."""
