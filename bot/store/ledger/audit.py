"""Proof from the journal that every server's chips add up."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from sqlite3 import Connection

from bot.store.games import games, tournaments
from bot.store.ledger import league, ledger
from bot.store.ledger.scores import Leaderboard
from bot.store.people import people, subscribers
from bot.store.results import recording
from bot.store.solo import upkeep as solo
from bot.store.upkeep import damage, files
from engine.game.state import Game
from engine.tournament.state import Tournament

Balances = dict[tuple[int, str], int]


@dataclass(frozen=True, slots=True)
class Audit:
    servers: int
    transfers: int
    chips: int  # in bankrolls and on seats
    problems: list[str]


def audit(db: Connection) -> Audit:
    files.check_pages(db)
    journal: Balances = defaultdict(int)
    for side, sign in (("source", -1), ("target", 1)):
        query = f"SELECT guild_id, {side}, sum(chips) FROM transfers GROUP BY 1, 2"
        for guild_id, account, chips in db.execute(query):
            journal[guild_id, account] += sign * chips
    rows = db.execute("SELECT guild_id, name, balance FROM accounts")
    held: Balances = {(guild_id, account): chips for guild_id, account, chips in rows}
    seats: Balances = defaultdict(int)
    for (guild_id, account), chips in held.items():
        if account.startswith(("seat/", "pot/")):  # what was left in a pot is still the game's
            _, game_id, person, *_ = account.split("/")
            seats[guild_id, ledger.seat(game_id, int(person))] += chips
    found = damage.find(db)
    played, unreadable = _seats_in_games(db, found.is_widespread)
    return Audit(
        servers=len({guild_id for guild_id, _ in journal}),
        transfers=db.execute("SELECT count(*) FROM transfers").fetchone()[0],
        chips=sum(chips for (_, account), chips in held.items() if account != ledger.MINT),
        problems=[
            *_differences(db, held, journal, "holds {:,}, but the journal gives {:,}"),
            *_differences(db, seats, played, "holds {:,}, but its game has {:,} there"),
            *_differences(db, _ranked(db), _wealth(held), "is ranked at {:,}, but has {:,} in all"),
            *unreadable,
            *solo.problems(db),
            *(
                f"Server {guild_id}: person {person}'s league points differ from their finishes."
                for guild_id, person in league.miscounted(db)
            ),
            *(
                f"Server {guild_id}: the result of {game_id} does not add up."
                for guild_id, game_id in recording.unbalanced(db)
            ),
            *(
                f"Server {guild_id}: person {person} is forgotten, but still subscribed."
                for guild_id, person in subscribers.strays(db)
            ),
            *(
                f"Server {guild_id}: its settings cannot be read. `holdem repair` resets them."
                for guild_id in found.settings
            ),
        ],
    )


def _seats_in_games(db: Connection, needs_repair: bool) -> tuple[Balances, list[str]]:
    cure = (
        "The bot will not start until `holdem repair` has returned its seats."
        if needs_repair
        else "The bot returns its seats when it next starts."
    )
    played: Balances = {}
    unreadable = []
    holders: list[tuple[str, games.GameKey, Game | Tournament | None]] = [
        *(("game", saved.key, saved.game) for saved in games.load_all(db)),
        *(("tournament", saved.key, saved.tournament) for saved in tournaments.load_all(db)),
    ]
    for kind, key, holder in holders:
        if holder is None:
            unreadable.append(f"Server {key.guild_id}: {kind} {key.id} cannot be read. {cure}")
            continue
        for person, chips in games.staked_by_person(db, key, holder.staked).items():
            played[key.guild_id, ledger.seat(key.id, person)] = chips
    return played, unreadable


def _ranked(db: Connection) -> Balances:
    rows = db.execute(
        "SELECT guild_id, person, score FROM scores WHERE board = ?", (Leaderboard.BANKROLL,)
    )
    return {(guild_id, ledger.bankroll(person)): chips for guild_id, person, chips in rows}


def _wealth(held: Balances) -> Balances:
    wealth: Counter[tuple[int, str]] = Counter()
    for (guild_id, account), chips in held.items():
        if person := ledger.owner(account):
            wealth[guild_id, ledger.bankroll(person)] += chips
    return wealth


def _differences(db: Connection, found: Balances, expected: Balances, wording: str) -> list[str]:
    problems = []
    for key in sorted(found.keys() | expected.keys()):
        if (pair := (found.get(key, 0), expected.get(key, 0)))[0] != pair[1]:
            guild_id, account = key
            person = ledger.owner(account) or 0
            who = people.identify(db, guild_id, [person]).get(person)
            whose = f" (user {who.id})" if who else ""
            problems.append(f"Server {guild_id}: account {account}{whose} {wording.format(*pair)}.")
    return problems
