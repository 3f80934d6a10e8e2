"""Forgetting a person."""

from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store import ledger, people, scores
from bot.store.ledger import MINT, Transfer
from engine.refusal import Refusal


def forget(db: Connection, guild_id: int, user_id: int) -> None:
    """Their bankroll goes back to the mint. The journal and other people's histories keep only a
    number that no longer stands for anyone. Open games must have forgotten them first."""
    if person := people.number(db, guild_id, user_id):
        account = ledger.bankroll(person)
        chips = ledger.balance(db, guild_id, account) or 0
        if chips != (scores.score(db, guild_id, scores.Leaderboard.BANKROLL, person) or 0):
            raise Refusal(BotReason.CHIPS_ON_A_SEAT)
        if chips:
            ledger.post(
                db, guild_id, f"forget/{person}", "forgotten", [Transfer(account, MINT, chips)]
            )
        scores.remove(db, guild_id, person)
        for table in ("people", "stats", "hand_players"):
            db.execute(f"DELETE FROM {table} WHERE guild_id = ? AND person = ?", (guild_id, person))
    rewrite_personal_tables(db)


def rewrite_personal_tables(db: Connection) -> None:
    """SQLite zeroes a deleted row, but not the copies that it left behind when it moved the row
    between pages. Emptying a table zeroes every page, and costs far less than VACUUM."""
    for table in ("people", "games"):
        db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        db.execute(f"DELETE FROM {table}")
        db.execute(f"INSERT INTO {table} SELECT * FROM kept")
        db.execute("DROP TABLE kept")
