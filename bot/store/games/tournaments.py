"""Saving a prize tournament, together with what its events do to the ledger and the league.

Its buy-ins wait in seat accounts under its own id, as a game's stacks do, until it is paid.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store import servers
from bot.store.games import finishes, games
from bot.store.games.games import GameKey
from bot.store.ledger import league, ledger
from bot.store.ledger.ledger import Transfer
from bot.store.people import bars, people
from bot.store.results import recording
from bot.store.snapshots import TOURNAMENT
from bot.store.snapshots.versions import Unreadable
from engine.game.events import Event as GameEvent
from engine.game.player import User
from engine.game.state import Game
from engine.refusal import Refusal
from engine.rules.house import Rules
from engine.tournament.events import Event, Paid
from engine.tournament.night import Night
from engine.tournament.state import Conclusion, Stage, Tournament

MOST_NIGHTS = 10  # planned or running, in one server


@dataclass(frozen=True, slots=True)
class SavedTournament:
    key: GameKey
    tournament: Tournament | None  # None if the snapshot cannot be read
    is_night: bool
    screen: str  # whatever a night's channel keeps


@dataclass(frozen=True, slots=True)
class TableChange:
    key: GameKey
    game: Game
    events: Sequence[GameEvent]
    now: float
    is_new: bool


@dataclass(frozen=True, slots=True)
class Change:
    """All that one transaction saves."""

    tournament: Tournament
    events: Sequence[Event] = ()
    entrant: User | None = None
    table: TableChange | None = None
    following: tuple[GameKey, Tournament] | None = None  # a repeating night's next
    now: float = 0


def create_night(db: Connection, key: GameKey, tournament: Tournament) -> None:
    assert tournament.night is not None
    bars.check(db, key.guild_id, tournament.night.organiser)
    query = "SELECT count(*) FROM tournaments WHERE guild_id = ? AND is_night AND is_open"
    if db.execute(query, (key.guild_id,)).fetchone()[0] >= MOST_NIGHTS:
        raise Refusal(BotReason.TOO_MANY_NIGHTS, nights=MOST_NIGHTS)
    servers.register(db, key.guild_id)
    save(db, key, Change(tournament))


def save(db: Connection, key: GameKey, change: Change) -> None:
    tournament, events, entrant = change.tournament, change.events, change.entrant
    if change.table:
        save_table(db, change.table)
    if change.following:
        save(db, change.following[0], Change(change.following[1]))
    if not tournament.adds_up:
        raise RuntimeError(f"the stacks of tournament {key.id} would not add up")
    if entrant:
        bars.check(db, key.guild_id, entrant.id)
        people.register(db, key.guild_id, entrant)
    is_open, snapshot = tournament.stage is not Stage.OVER, TOURNAMENT.dump(tournament)
    query = "UPDATE tournaments SET is_open = ?, snapshot = ? WHERE id = ?"
    if not db.execute(query, (is_open, snapshot, key.id)).rowcount and is_open:
        row = (key.id, key.guild_id, key.channel_id, tournament.night is not None, snapshot)
        db.execute("INSERT INTO tournaments VALUES (?, ?, ?, ?, 1, '', ?)", row)
    for index, event in enumerate(events):
        name = f"{key.id}/{tournament.version}/{index}"
        if isinstance(event, Paid):
            _pay(db, key, event, name)
            finishes.note_prizes(db, key.guild_id, tournament, event.placings)
            is_capped = servers.settings(db, key.guild_id).is_over_cap(tournament.rules)
            placings, is_win = event.placings, event.counts_as_win
            league.record(
                db,
                key.guild_id,
                key.id,
                event.entries,
                placings,
                is_win,
                is_capped,
                tournament.rules.game,
            )
            recording.record_prizes(db, key.guild_id, key.channel_id, tournament, event, change.now)
        else:
            person = people.numbers(db, key.guild_id, [event.player])[event.player]
            games.move_chips(db, key, person, event, name)
    if (events or not is_open) and not games.seats_match(db, key, tournament.staked):
        raise RuntimeError(f"the buy-ins of tournament {key.id} would differ from the ledger")


def save_table(db: Connection, table: TableChange) -> None:
    if table.is_new:
        games.insert(db, table.key, table.game.host, table.now)
    games.save(db, table.key, table.game, table.events, None, table.now)


def void(db: Connection, saved: SavedTournament) -> Tournament:
    """End a tournament from the ledger alone, with refunds."""
    key, night = saved.key, Night("", 0) if saved.is_night else None
    ended = Tournament(key.id, Rules(), night, Stage.OVER, Conclusion.FAILED)
    games.refund_seats(db, key)
    save(db, key, Change(ended))
    return ended


def load_all(db: Connection) -> list[SavedTournament]:
    query = """SELECT id, guild_id, channel_id, CAST(snapshot AS BLOB), is_night, screen
               FROM tournaments"""
    return [
        SavedTournament(GameKey(*row[:3]), _readable(row[3]), bool(row[4]), row[5])
        for row in db.execute(query)
    ]


def mentioning(db: Connection, guild_id: int, user_id: int) -> list[tuple[int, Tournament]]:
    """The server's readable tournaments in which this id's digits occur, with their channels."""
    query = """SELECT channel_id, CAST(snapshot AS BLOB) FROM tournaments
               WHERE guild_id = ? AND instr(snapshot, ?)"""
    rows = db.execute(query, (guild_id, str(user_id)))
    return [(channel_id, found) for channel_id, saved in rows if (found := _readable(saved))]


def save_screen(db: Connection, key: GameKey, screen: str) -> None:
    db.execute("UPDATE tournaments SET screen = ? WHERE id = ?", (screen, key.id))


def retire(db: Connection, key: GameKey) -> None:
    db.execute("DELETE FROM tournaments WHERE id = ? AND NOT is_open", (key.id,))


def _readable(snapshot: bytes) -> Tournament | None:
    try:
        return TOURNAMENT.load(snapshot)
    except Unreadable:
        return None


def _pay(db: Connection, key: GameKey, paid: Paid, name: str) -> None:
    numbers = people.numbers(db, key.guild_id, [placing.who.id for placing in paid.placings])
    nets = {numbers[placing.who.id]: placing.net for placing in paid.placings}
    ledger.post(db, key.guild_id, name, "prizes", games.losers_pay_winners(key.id, nets))
    won = [
        Transfer(ledger.seat(key.id, person), ledger.bankroll(person), chips)
        for person, chips in ledger.seats(db, key.guild_id, key.id).items()
    ]
    ledger.post(db, key.guild_id, f"{name}/paid", "cash out", won)
