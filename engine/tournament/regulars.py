"""Standing entries: those who have asked to be entered in every night of a series.

    SETTLED --the next sign-up opens--> DUE --bought in--> ENTERED --told--> SETTLED

One that ends is kept, with its cause, until they have been told that too.
"""

from collections.abc import Collection
from dataclasses import replace

from engine.game.player import PlayerId
from engine.refusal import Reason, Refusal
from engine.tournament.night import Repeat
from engine.tournament.state import Regular, Standing, Tournament


def is_regular(tournament: Tournament, player_id: PlayerId) -> bool:
    return any(it.id == player_id and not it.standing.has_ended for it in tournament.regulars)


def choose(tournament: Tournament, player_id: PlayerId, is_on: bool) -> Tournament:
    """Only someone who has paid this night's buy-in can agree to pay it again."""
    tournament = without(tournament, player_id)
    if not is_on:
        return tournament
    if tournament.night is None or tournament.night.repeat is Repeat.NEVER:
        raise Refusal(Reason.DOES_NOT_REPEAT)
    if tournament.find(player_id) is None:
        raise Refusal(Reason.NOT_ENTERED)
    return replace(tournament, regulars=(*tournament.regulars, Regular(player_id)))


def without(tournament: Tournament, player_id: PlayerId) -> Tournament:
    return replace(tournament, regulars=tuple(r for r in tournament.regulars if r.id != player_id))


def marked(tournament: Tournament, players: Collection[PlayerId], standing: Standing) -> Tournament:
    regulars = (
        Regular(each.id, standing) if each.id in players and not each.standing.has_ended else each
        for each in tournament.regulars
    )
    return replace(tournament, regulars=tuple(regulars))


def carried_over(ended: Tournament) -> tuple[Regular, ...]:
    """Those of the night that follows."""
    return marked(ended, [each.id for each in ended.regulars], Standing.DUE).regulars


def due(tournament: Tournament) -> list[PlayerId]:
    return [each.id for each in tournament.regulars if each.standing is Standing.DUE]


def untold(tournament: Tournament) -> tuple[Regular, ...]:
    """None while some are still to be entered, so that all are told at once."""
    news = tuple(each for each in tournament.regulars if each.standing is not Standing.SETTLED)
    return () if due(tournament) else news


def told(tournament: Tournament, heard: Collection[Regular]) -> Tournament:
    kept = (
        Regular(each.id) if each in heard else each
        for each in tournament.regulars
        if not (each in heard and each.standing.has_ended)
    )
    return replace(tournament, regulars=tuple(kept))
