"""The little that outlasts being forgotten, so that forgetting gains nobody anything.

A token is an HMAC of a user id. Its key is in the server's own row, so it goes wherever the tokens
go: into a backup, to another shard, and away when the server is deleted.
"""

import hmac
import secrets
from sqlite3 import Connection

from engine.game.events import StandInBinds

KEPT_DAYS = 30
SEASON = "season"  # a scope; the others are games' ids
_NEVER = 2**62


def keep_bankroll(db: Connection, guild_id: int, user_id: int, chips: int, until: int) -> None:
    _keep(db, guild_id, f"bankroll/{user_id}", chips, until)


def bankroll(db: Connection, guild_id: int, user_id: int) -> int | None:
    return next(iter(_find(db, guild_id, f"bankroll/{user_id}")), None)


def drop_bankroll(db: Connection, guild_id: int, user_id: int) -> None:
    _drop(db, guild_id, f"bankroll/{user_id}")


def keep_bar(db: Connection, guild_id: int, user_id: int) -> None:
    _keep(db, guild_id, f"bar/{user_id}", None, _NEVER)


def has_bar(db: Connection, guild_id: int, user_id: int) -> bool:
    return bool(_find(db, guild_id, f"bar/{user_id}"))


def drop_bar(db: Connection, guild_id: int, user_id: int) -> None:
    _drop(db, guild_id, f"bar/{user_id}")


def count_bars(db: Connection, guild_id: int) -> int:
    query = "SELECT count(*) FROM tokens WHERE guild_id = ? AND expires_at = ? AND scope IS NULL"
    return int(db.execute(query, (guild_id, _NEVER)).fetchone()[0])


def keep_season_loss(db: Connection, guild_id: int, user_id: int, chips: int) -> None:
    _keep(db, guild_id, f"season/{user_id}", chips, _NEVER, SEASON)


def take_season_loss(db: Connection, guild_id: int, user_id: int) -> int | None:
    found = _find(db, guild_id, f"season/{user_id}")
    _drop(db, guild_id, f"season/{user_id}")
    return next(iter(found), None)


def keep_stand_in(db: Connection, guild_id: int, game_id: str, binds: StandInBinds) -> None:
    subject = f"game/{game_id}/{binds.player}"
    _keep(db, guild_id, subject, binds.stand_in, binds.until or _NEVER, game_id)


def stand_in(db: Connection, guild_id: int, game_id: str, user_id: int) -> int | None:
    return next(iter(_find(db, guild_id, f"game/{game_id}/{user_id}")), None)


def drop_stand_in(db: Connection, guild_id: int, game_id: str, user_id: int) -> None:
    _drop(db, guild_id, f"game/{game_id}/{user_id}")


def end_scope(db: Connection, guild_id: int, scope: str) -> None:
    """Its tokens are found no more, and go with the next that have expired."""
    query = "UPDATE tokens SET expires_at = 0 WHERE guild_id = ? AND scope = ?"
    db.execute(query, (guild_id, scope))


def keep_daily(db: Connection, guild_id: int, user_id: int, day: int, until: int) -> None:
    _keep(db, guild_id, f"daily/{user_id}/{day}", None, until)


def had_daily(db: Connection, guild_id: int, user_id: int, day: int) -> bool:
    return bool(_find(db, guild_id, f"daily/{user_id}/{day}"))


def keep_challenge(db: Connection, guild_id: int, user_id: int, day: int, until: int) -> None:
    _keep(db, guild_id, f"challenge/{user_id}/{day}", None, until)


def had_challenge(db: Connection, guild_id: int, user_id: int, day: int) -> bool:
    return bool(_find(db, guild_id, f"challenge/{user_id}/{day}"))


def any_expired(db: Connection, now: float) -> bool:
    return db.execute("SELECT 1 FROM tokens WHERE expires_at <= ?", (now,)).fetchone() is not None


def drop_expired(db: Connection, now: float) -> None:
    db.execute("DELETE FROM tokens WHERE expires_at <= ?", (now,))


def _keep(
    db: Connection,
    guild_id: int,
    subject: str,
    chips: int | None,
    until: int,
    scope: str | None = None,
) -> None:
    query = "UPDATE servers SET token_key = ? WHERE guild_id = ? AND token_key IS NULL"
    db.execute(query, (secrets.token_bytes(32), guild_id))
    row = (guild_id, _token(db, guild_id, subject), chips, until, scope)
    db.execute("REPLACE INTO tokens VALUES (?, ?, ?, ?, ?)", row)


def _drop(db: Connection, guild_id: int, subject: str) -> None:
    token = _token(db, guild_id, subject)
    db.execute("DELETE FROM tokens WHERE guild_id = ? AND token = ?", (guild_id, token))


def _find(db: Connection, guild_id: int, subject: str) -> list[int | None]:
    query = "SELECT chips FROM tokens WHERE guild_id = ? AND token = ? AND expires_at"
    return [chips for (chips,) in db.execute(query, (guild_id, _token(db, guild_id, subject)))]


def _token(db: Connection, guild_id: int, subject: str) -> bytes | None:
    row = db.execute("SELECT token_key FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return hmac.digest(row[0], subject.encode(), "sha256") if row and row[0] else None
