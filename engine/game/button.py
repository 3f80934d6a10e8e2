"""Where the button and the blinds go next, by the dead button rule.

The big blind moves on to the next player, so it passes nobody over and never stands still. The
small blind takes the seat that the big blind had, and the button the seat that the small blind had,
whether or not anyone plays there now. Whoever has come in between those two seats waits.

Heads-up, the player who is not the big blind has both the small blind and the button.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.game.state import BlindSeats


class Seating(NamedTuple):
    """Of one hand. The small blind and the button are dead if their seats are not in `dealt`."""

    dealt: list[int]  # seats, in position order
    button: int
    blinds: BlindSeats


def first_seating(ready: Collection[int], drawn: int) -> Seating:
    """`ready` are two or more seats that can play, and `drawn` is the one that won the draw."""
    from_button = _from_left_of(drawn - 1, ready)
    return _closed_up(ready, big=from_button[1 if len(ready) == 2 else 2])


def next_seating(ready: Collection[int], last: BlindSeats) -> Seating:
    in_turn = _from_left_of(last.big, ready)
    waiting = [seat for seat in ready if is_between(last.small, seat, last.big)]
    playing = [seat for seat in in_turn if seat not in waiting]
    if len(playing) > 2:
        dealt = _from_left_of(last.small, playing)
        return Seating(dealt, last.small, BlindSeats(last.big, in_turn[0]))
    # Nobody waits for a hand that could not be dealt without them.
    return _closed_up(playing if len(playing) == 2 else ready, big=in_turn[0])


def held_seating(seating: Seating, button: int, last: BlindSeats) -> Seating:
    """The same players for a hand without blinds, in which nothing moves on."""
    return Seating(_from_left_of(button, seating.dealt), button, last)


def _closed_up(seats: Collection[int], big: int) -> Seating:
    """The small blind and the button go to the players before the big blind."""
    *earlier, small, _ = _from_left_of(big, seats)
    button = earlier[-1] if earlier else small
    return Seating(_from_left_of(button, seats), button, BlindSeats(small, big))


def _from_left_of(start: int, seats: Iterable[int]) -> list[int]:
    return sorted(seats, key=lambda seat: (seat <= start, seat))


def is_between(start: int, seat: int, end: int) -> bool:
    return start < seat < end if start < end else seat > start or seat < end
