"""The double-entry ledger. The mint makes chips, bankrolls hold them and seats play them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection, IntegrityError

from bot.store.ledger import scores

MINT = "mint"


@dataclass(frozen=True, slots=True)
class Transfer:
    source: str
    target: str
    chips: int


class Overdrawn(Exception):
    """An account would have gone below zero."""


def bankroll(person: int) -> str:
    return f"bankroll/{person}"


def seat(game_id: str, person: int) -> str:
    return f"seat/{game_id}/{person}"


def owner(account: str) -> int | None:
    number = account.rpartition("/")[2]
    return int(number) if number.isdecimal() else None


def balance(db: Connection, guild_id: int, account: str) -> int | None:
    query = "SELECT balance FROM accounts WHERE guild_id = ? AND name = ?"
    row = db.execute(query, (guild_id, account)).fetchone()
    return row[0] if row else None


def seats(db: Connection, guild_id: int, game_id: str) -> dict[int, int]:
    """Each person's chips at this game, as they stood when the hand began."""
    query = "SELECT name, balance FROM accounts WHERE guild_id = ? AND name > ? AND name < ?"
    rows = db.execute(query, (guild_id, f"seat/{game_id}/", f"seat/{game_id}/~"))
    return {owner(name) or 0: chips for name, chips in rows}


def was_posted(db: Connection, guild_id: int, key: str) -> bool:
    query = "SELECT 1 FROM transfers WHERE guild_id = ? AND key = ?"
    return db.execute(query, (guild_id, f"{key}/0")).fetchone() is not None


def post(
    db: Connection,
    guild_id: int,
    key: str,
    reason: str,
    transfers: Sequence[Transfer],
    by_person: int | None = None,
) -> None:
    """Journal the transfers and move the chips. A key that was used before is an error."""
    db.executemany(
        """INSERT INTO transfers (guild_id, key, reason, source, target, chips, by_person)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        [
            (guild_id, f"{key}/{n}", reason, moved.source, moved.target, moved.chips, by_person)
            for n, moved in enumerate(transfers)
        ],
    )
    changes: Counter[str] = Counter()
    for moved in transfers:
        changes[moved.source] -= moved.chips
        changes[moved.target] += moved.chips
    wealth: Counter[int] = Counter()
    for account, chips in changes.items():
        _change_balance(db, guild_id, account, chips)
        if person := owner(account):
            wealth[person] += chips
    for person, chips in wealth.items():
        scores.add(db, guild_id, scores.Leaderboard.BANKROLL, person, chips)


def _change_balance(db: Connection, guild_id: int, account: str, chips: int) -> None:
    key = (guild_id, account)
    after = (balance(db, guild_id, account) or 0) + chips
    try:
        db.execute("REPLACE INTO accounts VALUES (?, ?, ?)", (*key, after))
    except IntegrityError:
        raise Overdrawn(account) from None
    if not after and account.startswith(("seat/", "pot/")):
        db.execute("DELETE FROM accounts WHERE guild_id = ? AND name = ?", key)
