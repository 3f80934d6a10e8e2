"""The coach of practice games: hints and reviews, from how Hard weighs each move."""
