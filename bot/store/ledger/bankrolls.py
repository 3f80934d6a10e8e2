"""A person's chips away from the table: the first bankroll, the daily top-up and grants."""

from dataclasses import dataclass
from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store import servers
from bot.store.ledger import ledger, scores
from bot.store.ledger.ledger import MINT, Transfer
from bot.store.people import people, tokens
from engine.game.player import User
from engine.refusal import Refusal

DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class Holdings:
    bankroll: int
    on_seats: int

    @property
    def total(self) -> int:
        return self.bankroll + self.on_seats


def holdings(db: Connection, guild_id: int, user_id: int) -> Holdings:
    """Looking stores nothing: someone with no account has what it would open with."""
    person = people.number(db, guild_id, user_id) or 0
    chips = ledger.balance(db, guild_id, ledger.bankroll(person))
    if chips is None:
        return Holdings(_first_bankroll(db, guild_id, user_id), 0)
    staked = (scores.score(db, guild_id, scores.Leaderboard.BANKROLL, person) or 0) - chips
    return Holdings(chips, staked)


def opened(db: Connection, guild_id: int, person: int) -> str:
    """The person's bankroll account, filled by the mint on its first use."""
    account = ledger.bankroll(person)
    if ledger.balance(db, guild_id, account) is None:
        user_id = people.identify(db, guild_id, [person])[person].id
        starting = servers.settings(db, guild_id).starting_bankroll
        moves = [Transfer(MINT, account, starting)]
        # A move of its own, since the journal has no transfer of 0 to open an empty account with.
        if lost := starting - _first_bankroll(db, guild_id, user_id):
            moves.append(Transfer(account, MINT, lost))
        ledger.post(db, guild_id, f"open/{person}", "starting bankroll", moves)
        tokens.drop_bankroll(db, guild_id, user_id)
        if loss := tokens.take_season_loss(db, guild_id, user_id):
            scores.add(db, guild_id, scores.Leaderboard.SEASON, person, -loss)
    return account


def close(db: Connection, guild_id: int, user_id: int, person: int, now: float) -> None:
    """Return a bankroll to the mint, and see that opening another gains them nothing."""
    account = ledger.bankroll(person)
    chips, day = ledger.balance(db, guild_id, account), int(now // DAY_SECONDS)
    if chips is None:
        return
    if chips != (scores.score(db, guild_id, scores.Leaderboard.BANKROLL, person) or 0):
        raise Refusal(BotReason.CHIPS_ON_A_SEAT)
    if chips:
        ledger.post(db, guild_id, f"forget/{person}", "forgotten", [Transfer(account, MINT, chips)])
    if chips < servers.settings(db, guild_id).starting_bankroll:
        until = int(now) + tokens.KEPT_DAYS * DAY_SECONDS
        tokens.keep_bankroll(db, guild_id, user_id, chips, until)
    if (net := scores.score(db, guild_id, scores.Leaderboard.SEASON, person) or 0) < 0:
        tokens.keep_season_loss(db, guild_id, user_id, -net)
    if ledger.was_posted(db, guild_id, _daily_key(person, day)):
        tokens.keep_daily(db, guild_id, user_id, day, (day + 1) * DAY_SECONDS)


def may_top_up(db: Connection, guild_id: int, user_id: int, now: float) -> bool:
    is_short = holdings(db, guild_id, user_id).total < servers.settings(db, guild_id).daily
    return is_short and not _has_had_daily(db, guild_id, user_id, int(now // DAY_SECONDS))


def _has_had_daily(db: Connection, guild_id: int, user_id: int, day: int) -> bool:
    key = _daily_key(people.number(db, guild_id, user_id) or 0, day)
    return ledger.was_posted(db, guild_id, key) or tokens.had_daily(db, guild_id, user_id, day)


def daily(db: Connection, guild_id: int, who: User, now: float) -> tuple[int, Holdings]:
    """Top up to the server's daily amount, once in each UTC day. Returns what was added."""
    goal, held = servers.settings(db, guild_id).daily, holdings(db, guild_id, who.id)
    if not goal:
        raise Refusal(BotReason.NO_DAILY)
    person, day = people.register(db, guild_id, who), int(now // DAY_SECONDS)
    key = _daily_key(person, day)
    if _has_had_daily(db, guild_id, who.id, day):
        raise Refusal(BotReason.DAILY_TAKEN, again_at=str((day + 1) * DAY_SECONDS))
    if held.total >= goal:
        reason = (
            BotReason.DAILY_NOT_NEEDED_WITH_SEATS if held.on_seats else BotReason.DAILY_NOT_NEEDED
        )
        raise Refusal(reason, goal=goal, chips=held.total)
    top_up = Transfer(MINT, opened(db, guild_id, person), goal - held.total)
    ledger.post(db, guild_id, key, "daily top-up", [top_up])
    return top_up.chips, holdings(db, guild_id, who.id)


def adjust(db: Connection, guild_id: int, who: User, chips: int, by: User, key: str) -> Holdings:
    """A manager grants chips or, with a negative number, takes them."""
    if ledger.was_posted(db, guild_id, key := f"manager/{key}"):
        raise Refusal(BotReason.ALREADY_DONE)
    account = opened(db, guild_id, people.register(db, guild_id, who))
    moved = Transfer(MINT, account, chips) if chips > 0 else Transfer(account, MINT, -chips)
    check_can_take(holdings(db, guild_id, who.id), -chips)
    reason = "grant" if chips > 0 else "taken"
    ledger.post(db, guild_id, key, reason, [moved], people.register(db, guild_id, by))
    return holdings(db, guild_id, who.id)


def take(
    db: Connection, guild_id: int, whom: int | User, chips: int, by: User, key: str
) -> tuple[User, Holdings]:
    """From a person's number, or from someone who was a stranger when the manager asked."""
    if isinstance(whom, User):
        stored = people.profile(db, guild_id, whom.id)
        who = stored[0] if stored else whom
    elif known := people.identify(db, guild_id, [whom]):
        who = known[whom]
    else:
        raise Refusal(BotReason.PERSON_FORGOTTEN)
    return who, adjust(db, guild_id, who, -chips, by, key)


def check_can_take(held: Holdings, chips: int) -> None:
    if chips > held.bankroll:
        raise Refusal(BotReason.BANKROLL_TOO_SMALL, bankroll=held.bankroll)


def _first_bankroll(db: Connection, guild_id: int, user_id: int) -> int:
    starting = servers.settings(db, guild_id).starting_bankroll
    left_with = tokens.bankroll(db, guild_id, user_id)
    return starting if left_with is None else min(left_with, starting)


def _daily_key(person: int, day: int) -> str:
    return f"daily/{person}/{day}"
