"""Finished hands. People's names are not kept in them, but looked up when a hand is read."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store import people, scores, servers
from bot.store.scores import Leaderboard
from bot.store.snapshots import GAME, HAND, RULES
from bot.store.snapshots.versions import Unreadable
from engine.cards.card import Cards
from engine.game.hands import with_shown
from engine.game.names import FORGOTTEN
from engine.hand.moves import Position
from engine.hand.record import HandRecord, PastHand, TournamentLevel
from engine.refusal import Refusal
from engine.rules.blinds import level_of
from engine.rules.house import Rules

NEWEST = 2**62  # beyond any hand's id


@dataclass(frozen=True, slots=True)
class History:
    """One person's hands, still as they are stored, since reading a thousand takes a while."""

    person: int
    rows: list[tuple[int, int, list[int | None], str, str]]
    names: dict[int, str]
    ended_rules: dict[str, bytes]  # by game
    open_games: dict[str, bytes]

    def hands(self) -> list[PastHand]:
        """Oldest first."""
        rules = {game_id: self._rules(game_id) for game_id in {row[-1] for row in self.rows}}
        return [self._hand(*row, rules[row[-1]]) for row in reversed(self.rows)]

    def _rules(self, game_id: str) -> Rules | None:
        with suppress(Unreadable):
            if game_id in self.ended_rules:
                return RULES.load(self.ended_rules[game_id])
            if game_id in self.open_games:
                return GAME.load(self.open_games[game_id]).rules
        return None

    def _hand(
        self,
        hand_id: int,
        ended_at: int,
        dealt: list[int | None],
        saved: str,
        game_id: str,
        rules: Rules | None,
    ) -> PastHand:
        record = HAND.load(saved)
        names = tuple(
            self.names.get(person, FORGOTTEN) if person else name
            for person, name in zip(dealt, record.names, strict=True)
        )
        tournament = None
        if rules and not rules.is_cash:
            level = level_of(rules, record.hand.betting.stakes.big_blind)
            tournament = TournamentLevel(game_id, level)
        viewer = dealt.index(self.person)
        return PastHand(hand_id, ended_at, viewer, replace(record, names=names), tournament)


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
        """SELECT hands.id, ended_at, hands.people, record, game_id FROM hand_players AS mine
           CROSS JOIN hands ON hands.guild_id = mine.guild_id AND hands.id = mine.hand_id
           WHERE mine.guild_id = ? AND person = ? AND hand_id <= ?
               AND coalesce((wealth IS NULL) = ?, true)
           ORDER BY hand_id DESC LIMIT ?""",
        (guild_id, person, up_to, practice, most),
    )
    rows = [
        (hand_id, ended_at, json.loads(dealt), saved, game_id)
        for hand_id, ended_at, dealt, saved, game_id in found
    ]
    known = people.identify(db, guild_id, (other for row in rows for other in row[2] if other))
    names = {other: who.name for other, who in known.items()}
    games = (guild_id, json.dumps(list({row[-1] for row in rows})))
    among = "guild_id = ? AND id IN (SELECT value FROM json_each(?))"
    # A game that was voided has lost its people, and its rules with them.
    ended = f"SELECT id, CAST(rules AS BLOB) FROM past_games WHERE {among} AND people != '[]'"
    playing = f"SELECT id, CAST(snapshot AS BLOB) FROM games WHERE {among} AND is_open"
    return History(
        person, rows, names, dict(db.execute(ended, games)), dict(db.execute(playing, games))
    )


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
