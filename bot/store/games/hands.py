"""Finished hands. People's names are not kept in them, but looked up when a hand is read."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.refusal import BotReason
from bot.store import servers
from bot.store.ledger import scores
from bot.store.ledger.scores import Leaderboard
from bot.store.people import people
from bot.store.people.namesakes import told_apart
from bot.store.snapshots import GAME, HAND, RULES
from bot.store.snapshots.versions import TooNew, Unreadable
from engine.cards.card import Cards
from engine.game.hands import with_shown
from engine.game.names import FORGOTTEN
from engine.game.player import User
from engine.hand.afterwards import with_rabbit
from engine.hand.moves import Position
from engine.hand.record import HandRecord, PastHand, TournamentLevel
from engine.hand.showdown import Result
from engine.hand.state import Hand
from engine.refusal import Refusal
from engine.rules.blinds import level_of
from engine.rules.house import Rules

_ONE_HAND = "WHERE guild_id = ? AND game_id = ? AND number = ?"
NEWEST = 2**62  # beyond any hand's id
_DEALT = TypeAdapter(list[int | None])

HandKey = tuple[int, str, int]  # a server, a game, and a hand's number in it


class Row(NamedTuple):
    id: int
    ended_at: int
    dealt: list[int | None]  # each position's person; None for a computer player
    saved: bytes
    game_id: str


@dataclass(frozen=True, slots=True)
class History:
    """One person's hands, still as they are stored, since reading a thousand takes a while."""

    person: int
    rows: list[Row]  # newest first
    known: dict[int, User]
    ended_rules: dict[str, bytes]  # by game
    open_games: dict[str, bytes]

    def hands(self, former: str = FORGOTTEN) -> list[PastHand]:
        """Those that can be read, oldest first. A name stands for one person in all of them."""
        read = [
            (row, record)
            for row in reversed(self.rows)
            if self.person in row.dealt and (record := _record(row.saved, row.dealt))
        ]
        dealt = {
            person: self.known.get(person) for row, _ in read for person in row.dealt if person
        }
        computers = {name for _, record in read for name in record.names if name}
        names = told_apart(dealt, former, taken=computers)
        rules = {game_id: self._rules(game_id) for game_id in {row.game_id for row in self.rows}}
        return [self._hand(row, record, names, rules[row.game_id]) for row, record in read]

    def _rules(self, game_id: str) -> Rules | None:
        """Read a game's rules, which stand in for what a hand before format 3 does not hold."""
        with suppress(Unreadable, TooNew):
            if game_id in self.ended_rules:
                return RULES.load(self.ended_rules[game_id])
            if game_id in self.open_games:
                return GAME.load(self.open_games[game_id]).rules
        return None

    def _hand(
        self, row: Row, record: HandRecord, names: dict[int, str], rules: Rules | None
    ) -> PastHand:
        record = _named(record, row.dealt, names)
        tournament = record.for_prizes
        if table := record.table:
            if not tournament and table.level is not None:
                tournament = TournamentLevel(row.game_id, table.level)
        elif not tournament and rules and not rules.is_cash:
            level = level_of(rules, record.hand.betting.stakes.big_blind)
            tournament = TournamentLevel(row.game_id, level)
        seat_count = table.seat_count if table else rules.seats if rules else None
        viewer = row.dealt.index(self.person)
        return PastHand(row.id, row.ended_at, viewer, record, tournament, seat_count)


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
            wealth = None if record.practice else _wealth(db, guild_id, person)
            net = 0 if record.for_prizes else record.net(position)
            row = (guild_id, person, hand_id, net, wealth)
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
        """SELECT hands.id, ended_at, CAST(hands.people AS BLOB), CAST(record AS BLOB), game_id
           FROM hand_players AS mine
           CROSS JOIN hands ON hands.guild_id = mine.guild_id AND hands.id = mine.hand_id
           WHERE mine.guild_id = ? AND person = ? AND hand_id <= ?
               AND coalesce((wealth IS NULL) = ?, true)
           ORDER BY hand_id DESC LIMIT ?""",
        (guild_id, person, up_to, practice, most),
    )
    rows = [
        Row(hand_id, ended_at, _dealt(dealt), saved, game_id)
        for hand_id, ended_at, dealt, saved, game_id in found
    ]
    known = people.identify(db, guild_id, (other for row in rows for other in row.dealt if other))
    games = (guild_id, json.dumps(list({row.game_id for row in rows})))
    among = "guild_id = ? AND id IN (SELECT value FROM json_each(?))"
    # A game that was voided has lost its people, and its rules with them.
    ended = f"SELECT id, CAST(rules AS BLOB) FROM past_games WHERE {among} AND people != '[]'"
    playing = f"SELECT id, CAST(snapshot AS BLOB) FROM games WHERE {among} AND is_open"
    return History(
        person, rows, known, dict(db.execute(ended, games)), dict(db.execute(playing, games))
    )


def practice_in(
    db: Connection, guild_id: int, game_id: str, user_id: int, up_to: int, most: int
) -> History:
    """The person's practice hands in one game, going back from a number. It has no names."""
    person = people.number(db, guild_id, user_id) or 0
    found = db.execute(
        """SELECT hands.id, ended_at, CAST(hands.people AS BLOB), CAST(record AS BLOB)
           FROM hands CROSS JOIN hand_players AS mine
               ON mine.guild_id = hands.guild_id AND mine.person = ? AND mine.hand_id = hands.id
           WHERE +hands.guild_id = ? AND game_id = ? AND number <= ? AND wealth IS NULL
           ORDER BY number DESC LIMIT ?""",
        (person, guild_id, game_id, up_to, most),
    )
    rows = [Row(hand_id, at, _dealt(dealt), saved, game_id) for hand_id, at, dealt, saved in found]
    return History(person, rows, {}, {}, {})


def find(db: Connection, guild_id: int, game_id: str, number: int, former: str) -> HandRecord:
    """One hand of a game, with its players' names."""
    if (found := stored(db, (guild_id, game_id, number))) is None:
        raise Refusal(BotReason.HAND_NOT_KEPT)
    dealt, record = found
    known = people.identify(db, guild_id, filter(None, dealt))
    users = {person: known.get(person) for person in dealt if person}
    return _named(record, dealt, told_apart(users, former, taken=set(filter(None, record.names))))


def position_of(db: Connection, key: HandKey, user_id: int) -> Position | None:
    dealt, _ = stored(db, key) or ([], None)
    person = people.number(db, key[0], user_id) or 0
    return dealt.index(person) if person in dealt else None


def show(db: Connection, guild_id: int, game_id: str, number: int, user_id: int) -> Cards:
    """Turn a person's cards face up in a hand that has ended."""
    record = _amend(db, (guild_id, game_id, number), user_id, lambda _, *now: with_shown(*now))
    return record.hand.holes[record.result.shown[-1]]


def hunt_rabbit(db: Connection, guild_id: int, game_id: str, number: int, user_id: int) -> Cards:
    """Turn the cards that would have come in a hand that has ended."""
    return _amend(db, (guild_id, game_id, number), user_id, with_rabbit).result.rabbit


def _amend(
    db: Connection,
    key: HandKey,
    user_id: int,
    change: Callable[[Hand, Result, Position | None], Result],
) -> HandRecord:
    if (found := stored(db, key)) is None:
        raise Refusal(BotReason.HAND_NOT_OVER)
    dealt, record = found
    person = people.number(db, key[0], user_id) or 0
    position = dealt.index(person) if person in dealt else None
    record = replace(record, result=change(record.hand, record.result, position))
    rewrite(db, key, record)
    return record


def rewrite(db: Connection, key: HandKey, record: HandRecord) -> None:
    """Replace a hand with an amended copy of what `stored` gave."""
    db.execute(f"UPDATE hands SET record = ? {_ONE_HAND}", (HAND.dump(record), *key))


def _wealth(db: Connection, guild_id: int, person: int) -> int:
    """Someone who has played only free tournaments has no bankroll yet."""
    ranked = scores.score(db, guild_id, Leaderboard.BANKROLL, person)
    return servers.settings(db, guild_id).starting_bankroll if ranked is None else ranked


def stored(db: Connection, key: HandKey) -> tuple[list[int | None], HandRecord] | None:
    """Read who was dealt in, and the hand without their names. Refuse one that is damaged."""
    query = f"SELECT CAST(people AS BLOB), CAST(record AS BLOB) FROM hands {_ONE_HAND}"
    if (row := db.execute(query, key).fetchone()) is None:
        return None
    dealt = _dealt(row[0])
    if (record := _record(row[1], dealt)) is None:
        raise Refusal(BotReason.HAND_UNREADABLE)
    return dealt, record


def _named(record: HandRecord, dealt: list[int | None], names: dict[int, str]) -> HandRecord:
    seated = zip(dealt, record.names, strict=True)
    return replace(record, names=tuple(names[who] if who else name for who, name in seated))


def _dealt(saved: bytes) -> list[int | None]:
    """Empty if it cannot be read."""
    try:
        return _DEALT.validate_json(saved)
    except ValidationError:
        return []


def _record(saved: bytes, dealt: list[int | None]) -> HandRecord | None:
    """None if it cannot be read, or does not have a place for each of those dealt."""
    try:
        record = HAND.load(saved)
    except (Unreadable, TooNew):
        return None
    hand, result = record.hand, record.result
    parts = (record.names, record.seats, hand.holes, hand.betting.starting, result.stacks)
    return record if {len(part) for part in parts} == {len(dealt)} else None
