"""Writing a result, in the transaction that ends its game or pays its prizes."""

from collections.abc import Sequence
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from bot.store.community import notices
from bot.store.people import people
from engine.game.player import PlayerId
from engine.game.standings import places
from engine.game.state import Game
from engine.hand.record import HandRecord
from engine.tournament.events import Paid
from engine.tournament.state import Conclusion, Tournament


class Kind(StrEnum):
    """What was played."""

    CASH = "cash"
    TOURNAMENT = "tournament"  # in which everyone keeps their stack
    PRIZES = "prizes"  # at one table
    NIGHT = "night"

    @property
    def has_prizes(self) -> bool:
        return self in (Kind.PRIZES, Kind.NIGHT)


class Heading(NamedTuple):
    """What a result is of."""

    id: str
    kind: Kind
    name: str
    channel_id: int | None  # None for a game from before results were kept
    ended_at: int | None
    entries: int
    is_private: bool
    is_practice: bool
    was_stopped: bool


class Figures(NamedTuple):
    """How it ended for one player. A figure is None if it does not apply, or was never stored."""

    place: int | None
    paid: int | None
    won: int | None  # a prize, or the chips that they took from the table
    bounties: int | None
    points: int | None  # hundredths
    net: int | None


def record_game(
    db: Connection, guild_id: int, channel_id: int, game_id: str, game: Game, now: float
) -> None:
    """For a game that no prize tournament ran. One without a finished hand has no result."""
    if not game.hands_played:
        return
    lines = []
    for place, player in places(game):
        paid = player.bought + player.cash.taken_earlier
        figures = Figures(place, paid, paid + player.net, None, None, player.net)
        lines.append((player.id, None if player.is_human else player.name, figures))
    heading = Heading(
        id=game_id,
        kind=Kind.CASH if game.rules.is_cash else Kind.TOURNAMENT,
        name="",
        channel_id=channel_id,
        ended_at=int(now),
        entries=len(lines),
        is_private=game.rules.private,
        is_practice=game.practice,
        was_stopped=not (game.rules.is_cash or game.is_won),
    )
    _record(db, guild_id, heading, lines)


def record_prizes(
    db: Connection, guild_id: int, channel_id: int, tournament: Tournament, paid: Paid, now: float
) -> None:
    heading = Heading(
        id=tournament.id,
        kind=Kind.NIGHT if tournament.night else Kind.PRIZES,
        name=tournament.night.name if tournament.night else "",
        channel_id=channel_id,
        ended_at=int(now),
        entries=paid.entries,
        is_private=tournament.rules.private,
        is_practice=False,
        was_stopped=tournament.conclusion is Conclusion.STOPPED,
    )
    lines = [
        (it.who.id, None, Figures(it.place, it.paid, it.prize, it.bounties, it.points, it.net))
        for it in paid.placings
    ]
    _record(db, guild_id, heading, lines)


def note_pot(db: Connection, guild_id: int, game_id: str, record: HandRecord) -> None:
    result_id = record.for_prizes.id if record.for_prizes else game_id
    chips = sum(award.chips for award in record.result.awards)
    db.execute(
        """INSERT INTO biggest_pots VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, id) DO UPDATE
           SET game_id = excluded.game_id, number = excluded.number, chips = excluded.chips
           WHERE excluded.chips > chips""",
        (guild_id, result_id, game_id, record.number, chips),
    )


def forget(db: Connection, guild_id: int, person: int) -> None:
    """Their lines stay, since the others' places rest on them, but are no longer linked."""
    query = "UPDATE result_lines SET person = 0 WHERE guild_id = ? AND person = ?"
    db.execute(query, (guild_id, person))


def unbalanced(db: Connection) -> list[tuple[int, str]]:
    """Each server and result in which the chips won are not the chips lost."""
    query = """SELECT guild_id, id FROM results JOIN result_lines USING (guild_id, number)
               WHERE channel_id IS NOT NULL AND NOT is_practice
               GROUP BY guild_id, number HAVING sum(net)"""
    return db.execute(query).fetchall()


def _record(
    db: Connection,
    guild_id: int,
    heading: Heading,
    lines: Sequence[tuple[PlayerId, str | None, Figures]],
) -> None:
    """Each line has a player, with its name if it is a computer. A second call changes nothing."""
    query = "SELECT coalesce(max(number), 0) + 1 FROM results WHERE guild_id = ?"
    [number] = db.execute(query, (guild_id,)).fetchone()
    query = "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    if not db.execute(query, (guild_id, number, *heading)).rowcount:
        return
    rows = [
        (guild_id, number, line, people.number(db, guild_id, player) or 0, computer, *figures)
        for line, (player, computer, figures) in enumerate(lines, 1)
    ]
    db.executemany("INSERT INTO result_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    if not (heading.is_private or heading.is_practice):
        at = heading.ended_at or 0
        notices.add_news(db, guild_id, notices.Kind.RESULT, number, at, heading.channel_id)
