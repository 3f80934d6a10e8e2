"""Running totals for each person, so that no question has to read all their hands."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.store.ledger import bankrolls
from bot.store.people import people
from engine.habits.counts import Habits, observe
from engine.hand.moves import Position
from engine.hand.record import HandRecord
from engine.rules.house import GameChoice

PEOPLE = "people"
COMPUTERS = "computers"  # of any difficulty, in Omaha
CHARTED_HANDS = 500


@dataclass(frozen=True, slots=True)
class Totals:
    hands: int = 0
    net: int = 0
    hands_won: int = 0
    tournaments: int = 0
    biggest_pot: int = 0
    best_hand: int = 0  # a strength, from hands that were shown down; 0 is none
    entered: int = 0
    raised: int = 0


@dataclass(frozen=True, slots=True)
class Nights:
    """Prize tournaments, at one table or many."""

    played: int
    cashes: int
    best_place: int
    best_of: int  # the most entries that it was reached among


@dataclass(frozen=True, slots=True)
class Profile:
    totals: dict[str, Totals]  # by `row_name`
    wealth: list[int]  # before the recent hands, after each of them, and now
    nights: Nights | None = None


def row_name(against: str, game: GameChoice) -> str:
    """`against` is `PEOPLE`, `COMPUTERS` or a difficulty. A hand counts for its own variant, so
    the row of mixed games holds only their tournaments' wins and prizes."""
    return against if game is GameChoice.HOLDEM else f"{against} at {game}"


def count_hand(
    db: Connection, guild_id: int, person: int, against: str, record: HandRecord, position: Position
) -> None:
    hand, won = record.hand, record.result.won(position)
    habits = observe(Habits(), hand.betting, position)
    shown = max(hand.strengths(position)) if position in record.result.shown else 0
    net, pot = (0, 0) if record.for_prizes else (record.net(position), won)
    key = _row(db, guild_id, person, row_name(against, GameChoice(hand.variant)))
    db.execute(
        """UPDATE stats SET hands = hands + 1, net = net + ?, hands_won = hands_won + ?,
               biggest_pot = max(biggest_pot, ?), best_hand = max(best_hand, ?),
               entered = entered + ?, raised = raised + ?
           WHERE guild_id = ? AND person = ? AND against = ?""",
        (net, won > 0, pot, shown, habits.entered, habits.raised, *key),
    )


def count_tournament(db: Connection, guild_id: int, person: int, game: GameChoice) -> None:
    db.execute(
        """UPDATE stats SET tournaments = tournaments + 1
           WHERE guild_id = ? AND person = ? AND against = ?""",
        _row(db, guild_id, person, row_name(PEOPLE, game)),
    )


def count_winnings(db: Connection, guild_id: int, person: int, net: int, game: GameChoice) -> None:
    db.execute(
        "UPDATE stats SET net = net + ? WHERE guild_id = ? AND person = ? AND against = ?",
        (net, *_row(db, guild_id, person, row_name(PEOPLE, game))),
    )


def profile(db: Connection, guild_id: int, user_id: int) -> Profile:
    key = (guild_id, people.number(db, guild_id, user_id))
    totals = db.execute(
        """SELECT against, hands, net, hands_won, tournaments, biggest_pot, best_hand,
               entered, raised
           FROM stats WHERE guild_id = ? AND person = ?""",
        key,
    ).fetchall()
    recent = db.execute(
        """SELECT net, wealth FROM hand_players WHERE guild_id = ? AND person = ?
           ORDER BY hand_id DESC LIMIT ?""",
        (*key, CHARTED_HANDS),
    ).fetchall()
    best = db.execute(
        """SELECT count(*) OVER (), sum(prize > 0) OVER (), place, entries FROM finishes
           WHERE guild_id = ? AND person = ? ORDER BY place, entries DESC LIMIT 1""",
        key,
    ).fetchone()
    nights = Nights(*best) if best else None
    real = [(net, after) for net, after in reversed(recent) if after is not None]
    wealth = [after - net for net, after in real[:1]] + [after for _, after in real]
    wealth.append(bankrolls.holdings(db, guild_id, user_id).total)
    return Profile({against: Totals(*rest) for against, *rest in totals}, wealth, nights)


def _row(db: Connection, guild_id: int, person: int, against: str) -> tuple[int, int, str]:
    key = (guild_id, person, against)
    db.execute("INSERT OR IGNORE INTO stats (guild_id, person, against) VALUES (?, ?, ?)", key)
    return key
