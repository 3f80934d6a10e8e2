"""One hand: its moves, betting, pots, showdown and record."""
