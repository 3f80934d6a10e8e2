"""The chips that someone leaves in the pot, by leaving in mid-hand.

They are no longer theirs, in any balance or ranking. But a void hand gives them back, so until the
hand ends they wait in an account beside the seat, `pot/GAME/PERSON/left`, which has no owner.
"""

from sqlite3 import Connection

from bot.store.ledger import ledger
from bot.store.ledger.ledger import Transfer


def held(db: Connection, guild_id: int, game_id: str) -> dict[int, int]:
    """By person."""
    query = "SELECT name, balance FROM accounts WHERE guild_id = ? AND name > ? AND name < ?"
    rows = db.execute(query, (guild_id, f"pot/{game_id}/", f"pot/{game_id}/~"))
    return {int(name.split("/")[2]): chips for name, chips in rows}


def hold(db: Connection, guild_id: int, game_id: str, wanted: dict[int, int], key: str) -> None:
    """Move chips from or to the game's seats, until just `wanted` wait in its pot."""
    there = held(db, guild_id, game_id)
    moves = []
    for person in there.keys() | wanted.keys():
        seat = ledger.seat(game_id, person)
        pot = f"pot/{game_id}/{person}/left"
        if chips := wanted.get(person, 0) - there.get(person, 0):
            moves.append(Transfer(seat, pot, chips) if chips > 0 else Transfer(pot, seat, -chips))
    if moves:
        ledger.post(db, guild_id, key, "hand", moves)
