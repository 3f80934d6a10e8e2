"""Refunding those who enter a night and never click at their table.

They are removed when their time is up, when the blinds take their stack, when they leave, or when
the night ends, whichever comes first. So nobody who is out, or is paid, is a no-show.
"""

from collections.abc import Iterable
from dataclasses import replace

from engine.game.player import PlayerId
from engine.tournament import regulars
from engine.tournament.entering import after_exits, refunded
from engine.tournament.events import Events
from engine.tournament.state import Entry, Standing, Tournament

NO_SHOW_SECONDS = 15 * 60  # of play, from when they were given a stack


def is_absent(tournament: Tournament, entry: Entry) -> bool:
    return tournament.night is not None and not entry.has_clicked


def absent(tournament: Tournament) -> list[Entry]:
    """Those who are still in, and have yet to come."""
    return [entry for entry in tournament.alive if is_absent(tournament, entry)]


def overdue(tournament: Tournament, table: int) -> list[Entry]:
    """Nobody is while they could still enter."""
    if tournament.is_entry_open:
        return []
    latest = tournament.seconds_played - NO_SHOW_SECONDS
    return [e for e in absent(tournament) if e.table == table and e.entered_at <= latest]


def removed(tournament: Tournament, entries: Iterable[Entry], events: Events) -> Tournament:
    """Refund these, and note that they are to be told."""
    for entry in entries:
        tournament = after_exits(refunded(tournament, entry, events))
        tournament = replace(tournament, no_shows=(*tournament.no_shows, entry.id))
        tournament = regulars.marked(tournament, [entry.id], Standing.NO_SHOW)
    return tournament


def after_forfeit(tournament: Tournament, player_id: PlayerId, events: Events) -> Tournament:
    absent = [e for e in tournament.entries if e.id == player_id and is_absent(tournament, e)]
    return removed(tournament, absent, events)
