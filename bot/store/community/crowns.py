"""Who should have the champion's role, and who may have been given it.

A row is written before the role is given, and deleted after it is taken back. So a crash can never
leave someone with the role for good.
"""

from sqlite3 import Connection
from typing import NamedTuple

from bot.store.community import settings


class Crown(NamedTuple):
    """One person's holding of a role."""

    role_id: int
    user_id: int


def changes(db: Connection, guild_id: int) -> tuple[list[Crown], list[Crown]]:
    """Those to take back, and those to give."""
    role_id = settings.load(db, guild_id).champion_role
    wanted = [Crown(role_id, user_id) for user_id in _reigning(db, guild_id)] if role_id else []
    query = "SELECT role_id, user_id, is_given FROM crowns WHERE guild_id = ?"
    held = {Crown(*row[:2]): row[2] for row in db.execute(query, (guild_id,))}
    return [it for it in held if it not in wanted], [it for it in wanted if not held.get(it)]


def keep(db: Connection, guild_id: int, crown: Crown, is_given: bool) -> None:
    db.execute("REPLACE INTO crowns VALUES (?, ?, ?, ?)", (guild_id, *crown, is_given))


def drop(db: Connection, guild_id: int, crown: Crown) -> None:
    query = "DELETE FROM crowns WHERE guild_id = ? AND role_id = ? AND user_id = ?"
    db.execute(query, (guild_id, *crown))


def _reigning(db: Connection, guild_id: int) -> list[int]:
    """The champions of the last season that had any: by the league, or else by winnings."""
    last: dict[str, int] = {}
    for table in ("leagues", "seasons"):
        query = f"SELECT coalesce(max(season), 0) FROM {table} WHERE guild_id = ?"
        [last[table]] = db.execute(query, (guild_id,)).fetchone()
    table = max(last, key=last.__getitem__)
    query = f"""SELECT user_id FROM {table} CROSS JOIN people USING (guild_id, person)
                WHERE guild_id = ? AND season = ? AND place = 1"""
    return [user_id for (user_id,) in db.execute(query, (guild_id, last[table]))]
