"""A game: seats, the button, levels and who wins, over many hands.

`apply.apply` is the only way to change one. It takes a `state.Game` and a command, and returns
the next game with its `events`, or raises `Refusal`. `engine.views` says who sees what of it.

    LOBBY -> DRAW -> PLAYING <-> BETWEEN -> OVER
                        ^           |
                        +- WAITING <+

A phase that people need time to read (DRAW, BETWEEN, each street of a run-out) is left only by a
command, so whoever runs the game decides the pace and nothing is skipped.
"""
