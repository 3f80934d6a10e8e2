"""`holdem play`: the same tables, shown in a terminal."""
