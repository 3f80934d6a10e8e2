"""Which open seat Play now gives someone."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.chat.table.screen import ChannelTable
from engine.game import commands
from engine.game.apply import apply
from engine.game.buy_ins import joining_range
from engine.game.player import User
from engine.game.price import is_steep
from engine.game.state import Phase
from engine.refusal import Refusal
from engine.rules.house import Rules

_QUIET_SECONDS = 600


class Seat(NamedTuple):
    """A seat that someone could take now."""

    table: ChannelTable
    stack: int
    cost: int  # to their bankroll
    is_dear: bool  # so that they are asked first


def best_seat(
    tables: Iterable[ChannelTable], user: User, bankroll: int, usual: Rules, now: float
) -> Seat | None:
    """A real game before practice, then one that people are at, an ordinary price, and company.

    `usual` is the server's default game.
    """

    def merit(seat: Seat) -> tuple[bool, bool, bool, int]:
        game = seat.table.game
        is_lively = now - game.active_at < _QUIET_SECONDS
        company = sum(not player.away for player in game.humans)
        return not game.practice, is_lively, not seat.is_dear, company

    seats = (_seat_at(table, user, bankroll, usual, now) for table in tables)
    worthwhile = (seat for seat in seats if seat and any(merit(seat)[:2]))
    return max(worthwhile, key=merit, default=None)


def _seat_at(
    table: ChannelTable, user: User, bankroll: int, usual: Rules, now: float
) -> Seat | None:
    """The game itself says whether it would seat them, and for how much."""
    game = table.game_by_now
    is_deserted = game.phase is not Phase.LOBBY and all(player.away for player in game.humans)
    if game.pause or is_deserted or table.screen.is_shut_out:
        return None
    unasked = max(usual.price, bankroll // 2)
    stack = joining_range(game, user.id, bankroll).within(unasked).most
    try:
        after, _ = apply(game, commands.Join(user, chips=stack, bankroll=bankroll), now=now)
    except Refusal:
        return None
    cost = after.staked.get(user.id, 0)
    if cost > bankroll or after.phase is Phase.OVER or after.find(user.id) not in after.seated:
        return None
    if game.rules.has_prizes:  # a buy-in cannot be taken away again, as a stack can
        unasked = usual.price if usual.has_prizes else 0
    return Seat(table, stack, cost, cost > unasked or (cost > 0 and is_steep(game.rules)))
