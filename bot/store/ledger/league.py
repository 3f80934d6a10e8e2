"""What finished prize tournaments leave behind: league points, and each person's record."""

from collections.abc import Iterable
from sqlite3 import Connection

from bot.store.ledger import scores
from bot.store.ledger.scores import Leaderboard
from bot.store.people import people, stats
from engine.rules.house import GameChoice
from engine.tournament.placing import Placing


def record(
    db: Connection,
    guild_id: int,
    tournament: str,
    entries: int,
    placings: Iterable[Placing],
    counts_as_win: bool,
    is_over_cap: bool = False,
    game: GameChoice = GameChoice.HOLDEM,
) -> None:
    """Call it in the transaction that pays the prizes. It moves no chips, and calling it again
    changes nothing. Those who have been forgotten are passed over.

    Points go to the league, and each person's net to their stats and the season's winnings.
    With `counts_as_win`, first place is also a tournament win.
    """
    season = scores.season(db, guild_id)
    for placing in placings:
        if (person := people.number(db, guild_id, placing.who.id)) is None:
            continue
        row = (guild_id, person, tournament, season, placing.place, entries)
        query = "INSERT OR IGNORE INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        if not db.execute(query, (*row, placing.prize, placing.points)).rowcount:
            continue
        if placing.points:
            scores.add(db, guild_id, Leaderboard.LEAGUE, person, placing.points)
        if placing.paid and not is_over_cap:
            scores.add(db, guild_id, Leaderboard.SEASON, person, placing.net)
        stats.count_winnings(db, guild_id, person, placing.net, game)
        if counts_as_win and placing.place == 1:
            scores.add(db, guild_id, Leaderboard.WINS, person, 1)
            stats.count_tournament(db, guild_id, person, game)


def miscounted(db: Connection) -> list[tuple[int, int]]:
    """Each server and person whose league points are not the sum of this season's finishes."""
    query = """SELECT guild_id, person FROM (
                   SELECT guild_id, person, score FROM scores WHERE board = ?
                   UNION ALL
                   SELECT guild_id, person, -points
                   FROM finishes JOIN servers USING (guild_id, season)
               ) GROUP BY 1, 2 HAVING sum(score)"""
    return db.execute(query, (Leaderboard.LEAGUE,)).fetchall()
