"""Unfinished private games. A person has at most one of each kind in a server."""

from dataclasses import dataclass, replace
from enum import StrEnum
from sqlite3 import Connection

from bot.store.games import hands
from bot.store.people import bars, people, stats, styles
from bot.store.snapshots import GAME
from bot.store.snapshots.versions import Unreadable
from engine.game.events import HandEnded
from engine.game.player import User
from engine.game.state import Game
from engine.hand.record import TableFacts
from engine.refusal import Reason, Refusal
from engine.solo.table import YOU

KEPT_DAYS = 30  # after the last move
_OWN = "guild_id = :guild AND person = :person AND kind = :kind AND id = :id"


class Kind(StrEnum):
    """The start of a private game's id, before a hyphen."""

    PRACTICE = "practice"
    CHALLENGE = "challenge"


@dataclass(frozen=True, slots=True)
class SoloKey:
    """Names one private game and its player."""

    guild_id: int
    person: int
    id: str

    @property
    def fields(self) -> dict[str, object]:
        own = {"guild": self.guild_id, "person": self.person}
        return {**own, "kind": kind_of(self.id), "id": self.id}


def kind_of(game_id: str) -> Kind | None:
    """None for the id of a game in a channel."""
    return next((kind for kind in Kind if game_id.startswith(f"{kind}-")), None)


def unfinished(db: Connection, guild_id: int, user_id: int) -> list[SoloKey]:
    """The person's games, with the one that they played last first."""
    person = people.number(db, guild_id, user_id) or 0
    query = "SELECT id FROM solo_games WHERE guild_id = ? AND person = ? ORDER BY changed_at DESC"
    return [SoloKey(guild_id, person, row[0]) for row in db.execute(query, (guild_id, person))]


def load(db: Connection, key: SoloKey) -> Game | None:
    """None if it has ended, or cannot be read."""
    query = f"SELECT CAST(snapshot AS BLOB) FROM solo_games WHERE {_OWN}"
    row = db.execute(query, key.fields).fetchone()
    try:
        return GAME.load(row[0]) if row else None
    except Unreadable:
        return None


def create(
    db: Connection, guild_id: int, who: User, game_id: str, game: Game, now: float
) -> SoloKey:
    """It takes the place of any other of its kind."""
    bars.check(db, guild_id, who.id)
    key = SoloKey(guild_id, people.register(db, guild_id, who), game_id)
    db.execute(
        "REPLACE INTO solo_games VALUES (:guild, :person, :kind, :id, :now, :game)",
        {**key.fields, "now": now, "game": GAME.dump(game)},
    )
    return key


def save(db: Connection, key: SoloKey, game: Game, now: float) -> None:
    """Refuses a game that has gone meanwhile, as when its player was forgotten."""
    query = f"UPDATE solo_games SET snapshot = :game, changed_at = :now WHERE {_OWN}"
    if not db.execute(query, {**key.fields, "now": now, "game": GAME.dump(game)}).rowcount:
        raise Refusal(Reason.GAME_OVER)


def save_practice_hand(
    db: Connection, key: SoloKey, game: Game, ended: HandEnded, now: float
) -> None:
    """Save the game, and count its hand in the history, the stats and the practice style."""
    save(db, key, game, now)
    record = replace(ended.record, table=TableFacts(int(now), game.rules.seats, None, 0))
    position = ended.players.index(YOU.id)
    stats.count_hand(db, key.guild_id, key.person, game.rules.difficulty, record, position)
    styles.count_hand(db, key.guild_id, key.person, record.hand.betting, position)
    dealt = [key.person if player == YOU.id else None for player in ended.players]
    hands.keep(db, key.guild_id, key.id, record, dealt, now)


def delete(db: Connection, key: SoloKey) -> None:
    db.execute(f"DELETE FROM solo_games WHERE {_OWN}", key.fields)
