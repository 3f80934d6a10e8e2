"""One bankroll's part of the journal, for a manager to read."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store.ledger import bankrolls, ledger
from bot.store.people import people, tokens
from engine.game.player import User
from engine.refusal import Refusal

PAGE_SIZE = 10

# No hand touches a bankroll. Saying so lets SQLite use the indexes that leave hands out.
_MOVEMENTS = """
    SELECT rowid AS n, made_at, reason, chips, by_person FROM transfers
    WHERE guild_id = :guild AND target = :account AND reason != 'hand'
    UNION ALL
    SELECT rowid, made_at, reason, -chips, by_person FROM transfers
    WHERE guild_id = :guild AND source = :account AND reason != 'hand'"""


@dataclass(frozen=True, slots=True)
class Movement:
    made_at: int
    reason: str  # as the journal has it
    chips: int  # below zero for what left the bankroll
    by: User | None  # a manager, unless they have been forgotten


@dataclass(frozen=True, slots=True)
class Statement:
    who: User
    person: int  # 0 for someone of whom nothing is stored
    held: bankrolls.Holdings
    is_barred: bool
    totals: dict[str, int]  # by reason
    movements: list[Movement]  # newest first
    page: int = 0
    only_managers: bool = False
    has_older: bool = False


def statement(
    db: Connection, guild_id: int, whom: int | User, page: int = 0, only_managers: bool = False
) -> Statement:
    """Of a user, or of a person's number."""
    who = whom if isinstance(whom, User) else people.identify(db, guild_id, [whom]).get(whom)
    if who is None:
        raise Refusal(BotReason.LEDGER_FORGOTTEN)
    person = people.number(db, guild_id, who.id) or 0
    key = {"guild": guild_id, "account": ledger.bankroll(person)}
    rows = db.execute(
        f"""SELECT made_at, reason, chips, by_person FROM ({_MOVEMENTS})
            WHERE by_person OR NOT :only ORDER BY n DESC LIMIT :size + 1 OFFSET :size * :page""",
        key | {"only": only_managers, "size": PAGE_SIZE, "page": page},
    ).fetchall()
    listed = rows[:PAGE_SIZE]
    managers = people.identify(db, guild_id, [by for *_, by in listed if by])
    return Statement(
        who=who,
        person=person,
        held=bankrolls.holdings(db, guild_id, who.id),
        is_barred=tokens.has_bar(db, guild_id, who.id),
        totals=dict(db.execute(f"SELECT reason, sum(chips) FROM ({_MOVEMENTS}) GROUP BY 1", key)),
        movements=[Movement(at, why, chips, managers.get(by)) for at, why, chips, by in listed],
        page=page,
        only_managers=only_managers,
        has_older=len(rows) > PAGE_SIZE,
    )
