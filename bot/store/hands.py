"""Finished hands. People's names are not kept in them, but looked up when a hand is read."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store import people, scores, servers
from bot.store.scores import Leaderboard
from bot.store.snapshots import HAND
from engine.cards.card import Cards
from engine.game.hands import with_shown
from engine.game.seating import FORGOTTEN
from engine.hand.moves import Position
from engine.hand.record import HandRecord, PastHand
from engine.refusal import Refusal

NEWEST = 2**62  # beyond any hand's id


@dataclass(frozen=True, slots=True)
class History:
    """One person's hands, still as they are stored, since reading a thousand takes a while."""

    person: int
    rows: list[tuple[int, int, list[int | None], str]]
    names: dict[int, str]

    def hands(self) -> list[PastHand]:
        """Oldest first."""
        return [self._hand(*row) for row in reversed(self.rows)]

    def _hand(self, hand_id: int, ended_at: int, dealt: list[int | None], saved: str) -> PastHand:
        record = HAND.load(saved)
        names = tuple(
            self.names.get(person, FORGOTTEN) if person else name
            for person, name in zip(dealt, record.names, strict=True)
        )
        return PastHand(hand_id, ended_at, dealt.index(self.person), replace(record, names=names))


def keep(
    db: Connection,
    guild_id: int,
    game_id: str,
    record: HandRecord,
    dealt: Sequence[int | None],
    now: float,
) -> None:
    """`dealt` has each position's person, or None for a computer player."""
    hand_id = servers.next_number(db, guild_id, "last_hand")
    names = tuple("" if person else name for person, name in zip(dealt, record.names, strict=True))
    saved = HAND.dump(replace(record, names=names))
    db.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?)",
        (guild_id, hand_id, game_id, record.number, int(now), json.dumps(dealt), saved),
    )
    for position, person in enumerate(dealt):
        if person:
            wealth = (
                None
                if record.practice
                else scores.score(db, guild_id, Leaderboard.BANKROLL, person)
            )
            row = (guild_id, person, hand_id, record.net(position), wealth)
            db.execute("INSERT INTO hand_players VALUES (?, ?, ?, ?, ?)", row)


def history(
    db: Connection,
    guild_id: int,
    user_id: int,
    most: int,
    up_to: int = NEWEST,
    practice: bool | None = None,
) -> History:
    """The person's latest hands, going back from the id `up_to`. None takes both kinds."""
    person = people.number(db, guild_id, user_id) or 0
    found = db.execute(
        """SELECT hands.id, ended_at, hands.people, record FROM hand_players AS mine
           CROSS JOIN hands ON hands.guild_id = mine.guild_id AND hands.id = mine.hand_id
           WHERE mine.guild_id = ? AND person = ? AND hand_id <= ?
               AND coalesce((wealth IS NULL) = ?, true)
           ORDER BY hand_id DESC LIMIT ?""",
        (guild_id, person, up_to, practice, most),
    )
    rows = [
        (hand_id, ended_at, json.loads(dealt), saved) for hand_id, ended_at, dealt, saved in found
    ]
    known = people.identify(db, guild_id, (other for row in rows for other in row[2] if other))
    return History(person, rows, {other: who.name for other, who in known.items()})


def show(db: Connection, guild_id: int, game_id: str, number: int, user_id: int) -> Cards:
    """Turn a person's cards face up in a hand that has ended."""
    key = (guild_id, game_id, number)
    where = "WHERE guild_id = ? AND game_id = ? AND number = ?"
    row = db.execute(f"SELECT people, record FROM hands {where}", key).fetchone()
    if row is None:
        raise Refusal(BotReason.HAND_NOT_OVER)
    dealt, record = json.loads(row[0]), HAND.load(row[1])
    person = people.number(db, guild_id, user_id) or 0
    position: Position | None = dealt.index(person) if person in dealt else None
    record = replace(record, result=with_shown(record.result, position))
    db.execute(f"UPDATE hands SET record = ? {where}", (HAND.dump(record), *key))
    return record.hand.holes[record.result.shown[-1]]
