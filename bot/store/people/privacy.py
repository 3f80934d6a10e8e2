"""Forgetting a person."""

from sqlite3 import Connection

from bot.refusal import BotReason
from bot.store.games import games, tournaments
from bot.store.ledger import bankrolls, scores
from bot.store.people import people
from bot.store.results import recording
from bot.store.solo import upkeep as solo
from engine.game.state import Game
from engine.refusal import Refusal
from engine.tournament.state import Tournament


class StillInGame(Refusal):
    def __init__(self, channel_id: int) -> None:
        super().__init__(BotReason.SEATED_IN, channel=str(channel_id))


def remembers(game: Game, user_id: int) -> bool:
    is_player = game.find(user_id) is not None or game.host == user_id
    waiting = (each.player for each in game.cash.waiting)
    return is_player or user_id in (
        *game.access.invited,
        *game.cut_by,
        *game.access.kicked,
        *waiting,
    )


def is_named_in(tournament: Tournament, user_id: int) -> bool:
    is_organiser = tournament.night is not None and tournament.night.organiser == user_id
    has_cancelled = tournament.cancelled_by is not None and tournament.cancelled_by.id == user_id
    has_entered = tournament.find(user_id) is not None or user_id in tournament.no_shows
    is_regular = any(each.id == user_id for each in tournament.regulars)
    return is_organiser or has_cancelled or has_entered or is_regular


def forget(db: Connection, guild_id: int, user_id: int, now: float) -> None:
    """Their bankroll goes back to the mint. The journal and other people's histories keep only a
    number that no longer stands for anyone.

    Games and tournaments must have forgotten them first. That is checked here, where no other save
    can come between, so a command that seats or names them falls wholly before or after this.
    """
    for key, game in games.mentioning(db, guild_id, user_id):
        if remembers(game, user_id):
            raise StillInGame(key.channel_id)
    for channel_id, tournament in tournaments.mentioning(db, guild_id, user_id):
        if is_named_in(tournament, user_id):
            raise StillInGame(channel_id)
    if person := people.number(db, guild_id, user_id):
        bankrolls.close(db, guild_id, user_id, person, now)
        scores.remove(db, guild_id, person)
        recording.forget(db, guild_id, person)
        solo.forget(db, guild_id, user_id, person, now)
        for table in ("people", "stats", "styles", "hand_players", "finishes", "subscribers"):
            db.execute(f"DELETE FROM {table} WHERE guild_id = ? AND person = ?", (guild_id, person))
