"""Saving a game, together with everything that its events do to the ledger and the histories."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store import servers
from bot.store.games import finishes, hands, leavers
from bot.store.ledger import bankrolls, ledger, pots, scores
from bot.store.ledger.ledger import Transfer
from bot.store.people import bars, people, stats, styles, tokens
from bot.store.results import recording
from bot.store.snapshots import GAME, RULES
from bot.store.snapshots.versions import Unreadable
from engine.cards.variant import Variant
from engine.game.events import (
    BoughtIn,
    CardsShown,
    CashedOut,
    Event,
    HandEnded,
    LeaversChanged,
    RabbitHunted,
    StandInBinds,
    TournamentWon,
)
from engine.game.player import User
from engine.game.state import Game, Phase
from engine.hand.record import TableFacts
from engine.refusal import Refusal
from engine.rules.house import Rules

MOST_PER_SERVER = 100
MOST_PER_HOST = 5


@dataclass(frozen=True, slots=True)
class GameKey:
    id: str
    guild_id: int
    channel_id: int


@dataclass(frozen=True, slots=True)
class SavedGame:
    key: GameKey
    game: Game | None  # None if the snapshot cannot be read
    changed_at: float
    screen: str  # whatever the table's screen keeps


class CannotAfford(Refusal):
    def __init__(self, db: Connection, guild_id: int, wanted: BoughtIn) -> None:
        held = bankrolls.holdings(db, guild_id, wanted.player)
        super().__init__(
            BotReason.CANNOT_AFFORD,
            chips=wanted.chips,
            bankroll=held.bankroll,
            on_seats=held.on_seats,
            daily=servers.settings(db, guild_id).daily,
        )


def create(
    db: Connection, key: GameKey, game: Game, events: Sequence[Event], host: User, now: float
) -> Game:
    """The game as it was saved: its guests played an earlier one, and may be forgotten by now."""
    known = people.numbers(db, key.guild_id, game.access.invited)
    game = game.with_access(invited=tuple(guest for guest in game.access.invited if guest in known))
    _check_limits(db, key.guild_id, host.id)
    insert(db, key, host.id, now)
    save(db, key, game, events, host, now)
    return game


def check_may_open(db: Connection, guild_id: int, host_id: int, price: int) -> None:
    """Refuses as `create` would, for a caller that has something to do first."""
    bars.check(db, guild_id, host_id)
    _check_limits(db, guild_id, host_id)
    if bankrolls.holdings(db, guild_id, host_id).bankroll < price:
        raise CannotAfford(db, guild_id, BoughtIn(host_id, price))


def _check_limits(db: Connection, guild_id: int, host_id: int) -> None:
    # A night's tables have no host, and are limited by the number of nights.
    query = "SELECT host_id FROM games WHERE guild_id = ? AND is_open AND host_id"
    hosts = [host for (host,) in db.execute(query, (guild_id,))]
    if len(hosts) >= MOST_PER_SERVER:
        raise Refusal(BotReason.SERVER_FULL, games=MOST_PER_SERVER)
    if hosts.count(host_id) >= MOST_PER_HOST:
        raise Refusal(BotReason.HOSTS_TOO_MANY, games=MOST_PER_HOST)


def insert(db: Connection, key: GameKey, host_id: int, now: float) -> None:
    """A row for `save` to fill."""
    query = "SELECT 1 FROM games WHERE channel_id = ? AND is_open"
    if db.execute(query, (key.channel_id,)).fetchone():
        raise Refusal(BotReason.CHANNEL_TAKEN)
    db.execute(
        """INSERT INTO games (id, guild_id, channel_id, host_id, is_open, changed_at, snapshot)
           VALUES (?, ?, ?, ?, 1, ?, '')""",
        (key.id, key.guild_id, key.channel_id, host_id, int(now)),
    )


def save(
    db: Connection,
    key: GameKey,
    game: Game,
    events: Sequence[Event],
    joiner: User | None,
    now: float,
) -> None:
    if joiner:
        bars.check(db, key.guild_id, joiner.id)
        people.register(db, key.guild_id, joiner)
        tokens.drop_stand_in(db, key.guild_id, key.id, joiner.id)
    snapshot = GAME.dump(game.with_cash(leavers=()) if game.cash.leavers else game)
    db.execute(
        """UPDATE games SET snapshot = :game, host_id = :host, is_open = :open, changed_at = :now,
               dealt_at = CASE hand WHEN :hand THEN dealt_at ELSE :now END, hand = :hand
           WHERE id = :id""",
        {
            "id": key.id,
            "game": snapshot,
            "host": game.host,
            "open": game.phase is not Phase.OVER,
            "now": int(now),
            "hand": game.hand_number,
        },
    )
    if not events and game.phase is not Phase.OVER:
        return
    name = f"{key.id}/{game.version}"
    if game.phase is Phase.OVER or any(isinstance(event, HandEnded) for event in events):
        pots.hold(db, key.guild_id, key.id, {}, f"{name}/settled")
    for index, event in enumerate(events):
        _record(db, key, game, event, f"{name}/{index}", now)
    if left := {who: chips for who in game.staked if (chips := game.left_in_pot(who))}:
        pots.hold(db, key.guild_id, key.id, staked_by_person(db, key, left), f"{name}/left")
    if not seats_match(db, key, game.staked):
        raise RuntimeError(f"the seats of game {key.id} would differ from the ledger")
    if game.phase is Phase.OVER:
        tokens.end_scope(db, key.guild_id, key.id)
        welcome = {game.host, *(player.id for player in game.everyone)} - set(game.access.kicked)
        numbers = people.numbers(db, key.guild_id, welcome)
        lineup = tuple(player.difficulty for player in game.players if player.difficulty)
        rules = replace(game.rules, computers=len(lineup), lineup=lineup)
        past = (key.guild_id, key.id, RULES.dump(rules), json.dumps(list(numbers.values())))
        db.execute("REPLACE INTO past_games VALUES (?, ?, ?, ?)", past)
        if not (rules.is_cash or game.direction):
            finishes.note_game(db, key.guild_id, key.id, game)
        if not game.direction:
            recording.record_game(db, key.guild_id, key.channel_id, key.id, game, now)


def seats_match(db: Connection, key: GameKey, staked: dict[int, int]) -> bool:
    held = Counter(ledger.seats(db, key.guild_id, key.id))
    held.update(pots.held(db, key.guild_id, key.id))
    return staked_by_person(db, key, staked) == dict(held)


def staked_by_person(db: Connection, key: GameKey, staked: dict[int, int]) -> dict[int, int]:
    numbers = people.numbers(db, key.guild_id, staked)
    return {numbers.get(user_id, 0): chips for user_id, chips in staked.items()}


def void(db: Connection, key: GameKey, ended: Game, now: float) -> None:
    """End a game from the ledger alone: each seat goes back as it stood when the hand began."""
    pots.hold(db, key.guild_id, key.id, {}, f"{key.id}/void/settled")
    refund_seats(db, key)
    leavers.delete(db, key.guild_id, key.id)
    save(db, key, ended, (), None, now)


def refund_seats(db: Connection, key: GameKey) -> None:
    refunds = [
        Transfer(ledger.seat(key.id, person), ledger.bankroll(person), chips)
        for person, chips in ledger.seats(db, key.guild_id, key.id).items()
    ]
    ledger.post(db, key.guild_id, f"{key.id}/void", "void", refunds)


def move_chips(
    db: Connection, key: GameKey, person: int, event: BoughtIn | CashedOut, name: str
) -> None:
    """Between a person's bankroll and their seat. `name` is the transfer's key."""
    guild_id, seat = key.guild_id, ledger.seat(key.id, person)
    if isinstance(event, CashedOut):
        back = Transfer(seat, ledger.bankroll(person), event.chips)
        return ledger.post(db, guild_id, name, "cash out", [back])
    paid = Transfer(bankrolls.opened(db, guild_id, person), seat, event.chips)
    try:
        return ledger.post(db, guild_id, name, "buy in", [paid])
    except ledger.Overdrawn:
        raise CannotAfford(db, guild_id, event) from None


def load_all(db: Connection) -> list[SavedGame]:
    rows = db.execute(
        "SELECT id, guild_id, channel_id, CAST(snapshot AS BLOB), changed_at, screen FROM games"
    )
    keyed = {GameKey(*row[:3]): row[3:] for row in rows}
    return [SavedGame(key, _readable(db, key, row[0]), *row[1:]) for key, row in keyed.items()]


def mentioning(db: Connection, guild_id: int, user_id: int) -> list[tuple[GameKey, Game]]:
    """The server's readable games in which this id's digits occur at all."""
    query = """SELECT id, guild_id, channel_id, CAST(snapshot AS BLOB) FROM games
               WHERE guild_id = :guild AND (instr(snapshot, :user) OR id IN (
                   SELECT game_id FROM leavers WHERE guild_id = :guild AND player_id = :user))"""
    rows = db.execute(query, {"guild": guild_id, "user": user_id})
    found = [(GameKey(*row[:3]), row[3]) for row in rows]
    return [(key, game) for key, saved in found if (game := _readable(db, key, saved))]


def save_screen(db: Connection, key: GameKey, screen: str) -> None:
    db.execute("UPDATE games SET screen = ? WHERE id = ?", (screen, key.id))


def retire(db: Connection, key: GameKey) -> None:
    if db.execute("DELETE FROM games WHERE id = ? AND NOT is_open", (key.id,)).rowcount:
        leavers.delete(db, key.guild_id, key.id)


def past_game(db: Connection, guild_id: int, game_id: str) -> tuple[Rules, tuple[int, ...]]:
    """The rules of a game that has ended, and who played it."""
    query = "SELECT rules, people FROM past_games WHERE guild_id = ? AND id = ?"
    if (row := db.execute(query, (guild_id, game_id)).fetchone()) is None:
        raise Refusal(BotReason.RULES_FORGOTTEN)
    players = people.identify(db, guild_id, json.loads(row[1])).values()
    return RULES.load(row[0]), tuple(player.id for player in players)


def _readable(db: Connection, key: GameKey, snapshot: bytes) -> Game | None:
    try:
        return GAME.load(snapshot).with_cash(leavers=leavers.load(db, key.guild_id, key.id))
    except Unreadable:
        return None


def _record(db: Connection, key: GameKey, game: Game, event: Event, name: str, now: float) -> None:
    guild_id = key.guild_id
    if isinstance(event, HandEnded):
        return _record_hand(db, key, game, event, name, now)
    if isinstance(event, LeaversChanged):
        return leavers.save(db, guild_id, key.id, event)
    if isinstance(event, StandInBinds):
        return tokens.keep_stand_in(db, guild_id, key.id, event)
    if (person := people.number(db, guild_id, event.player)) is None:
        # A format-1 practice game can seat someone whose row was deleted.
        who = game.player(event.player)
        person = people.register(db, guild_id, User(who.id, who.name, who.username))
    match event:
        case BoughtIn() | CashedOut():
            move_chips(db, key, person, event, name)
        case CardsShown(user_id, hand_number):
            hands.show(db, guild_id, key.id, hand_number, user_id)
        case RabbitHunted(user_id, hand_number):
            hands.hunt_rabbit(db, guild_id, key.id, hand_number, user_id)
        case TournamentWon():
            scores.add(db, guild_id, scores.Leaderboard.WINS, person, 1)
            stats.count_tournament(db, guild_id, person, game.rules.game)
    return None


def _record_hand(
    db: Connection, key: GameKey, game: Game, event: HandEnded, name: str, now: float
) -> None:
    record, guild_id = event.record, key.guild_id
    numbers = people.numbers(db, guild_id, event.players)
    positions = {numbers[who]: at for at, who in enumerate(event.players) if who in numbers}
    if record.moves_bankrolls:
        nets = {person: record.net(position) for person, position in positions.items()}
        ledger.post(db, guild_id, name, "hand", losers_pay_winners(key.id, nets))
        if not servers.settings(db, guild_id).is_over_cap(game.rules):
            for person, net in nets.items():
                scores.add(db, guild_id, scores.Leaderboard.SEASON, person, net)
    difficulties = {str(player.difficulty) for player in game.players if player.difficulty}
    is_holdem = record.hand.variant is Variant.HOLDEM
    if difficulties and not is_holdem:
        difficulties = {stats.COMPUTERS}
    for person, position in positions.items():
        for against in difficulties or {stats.PEOPLE}:
            stats.count_hand(db, guild_id, person, against, record, position)
        if record.practice and is_holdem:  # all that the coach knows
            styles.count_hand(db, guild_id, person, record.hand.betting, position)
    record = replace(record, table=_table_facts(db, key, game, now))
    hands.keep(db, guild_id, key.id, record, [numbers.get(who) for who in event.players], now)
    recording.note_pot(db, guild_id, key.id, record)


def _table_facts(db: Connection, key: GameKey, game: Game, now: float) -> TableFacts:
    row = db.execute("SELECT dealt_at FROM games WHERE id = ?", (key.id,)).fetchone()
    return TableFacts(
        began_at=row[0] if row else int(now),
        seat_count=game.rules.seats,
        level=None if game.rules.is_cash else game.level,
        buy_in=0 if game.rules.is_cash or game.practice else game.rules.price,
    )


def losers_pay_winners(game_id: str, nets: dict[int, int]) -> list[Transfer]:
    owed = {person: net for person, net in nets.items() if net > 0}
    transfers = []
    for loser, net in nets.items():
        while net < 0:
            winner = next(person for person in owed if owed[person])
            chips = min(-net, owed[winner])
            transfers.append(
                Transfer(ledger.seat(game_id, loser), ledger.seat(game_id, winner), chips)
            )
            owed[winner] -= chips
            net += chips
    return transfers
