"""Running totals of how each person plays in practice."""

from sqlite3 import Connection

from bot.store.people import people
from engine.habits.style import Rate, Trait, style_in
from engine.hand.betting import Betting
from engine.hand.moves import Position


def count_hand(
    db: Connection, guild_id: int, person: int, betting: Betting, position: Position
) -> None:
    db.executemany(
        """INSERT INTO styles VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, person, trait)
           DO UPDATE SET chances = chances + excluded.chances, times = times + excluded.times,
               sound = sound + excluded.sound""",
        [(guild_id, person, str(trait), *rate) for trait, rate in style_in(betting, position)],
    )


def style(db: Connection, guild_id: int, user_id: int) -> dict[Trait, Rate]:
    found = db.execute(
        "SELECT trait, chances, times, sound FROM styles WHERE guild_id = ? AND person = ?",
        (guild_id, people.number(db, guild_id, user_id)),
    )
    return {Trait(trait): Rate(*rate) for trait, *rate in found}
