"""Barring someone from a server's poker.

A bar is a token, so that being forgotten does not lift it. `people.is_barred` only lets managers
list those whom the server still knows.
"""

from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store.people import people, tokens
from engine.game.player import User
from engine.refusal import Refusal


def check(db: Connection, guild_id: int, user_id: int) -> None:
    """Call in the transaction that would open a game for them, seat them or sign them up."""
    if tokens.has_bar(db, guild_id, user_id):
        raise Refusal(BotReason.BARRED)


def bar(db: Connection, guild_id: int, who: User) -> None:
    people.register(db, guild_id, who)
    tokens.keep_bar(db, guild_id, who.id)
    _mark(db, guild_id, who.id, True)


def lift(db: Connection, guild_id: int, user_id: int) -> None:
    if not tokens.has_bar(db, guild_id, user_id):
        raise Refusal(BotReason.NOT_BARRED)
    tokens.drop_bar(db, guild_id, user_id)
    _mark(db, guild_id, user_id, False)


def barred(db: Connection, guild_id: int) -> tuple[list[User], int]:
    """Those who can be named, and how many more have been forgotten."""
    query = """SELECT user_id, name, username FROM people
               WHERE guild_id = ? AND is_barred ORDER BY name"""
    known = [User(*row) for row in db.execute(query, (guild_id,))]
    return known, tokens.count_bars(db, guild_id) - len(known)


def _mark(db: Connection, guild_id: int, user_id: int, is_barred: bool) -> None:
    query = "UPDATE people SET is_barred = ? WHERE guild_id = ? AND user_id = ?"
    db.execute(query, (is_barred, guild_id, user_id))
