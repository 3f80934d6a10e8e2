"""Places and what they pay, and the end of a tournament."""

from dataclasses import replace
from itertools import groupby

from engine.game.direction import Farewell
from engine.game.events import CashedOut, TournamentWon
from engine.hand.pots import split
from engine.tournament.entering import may_enter_again
from engine.tournament.events import Events, Paid
from engine.tournament.points import points
from engine.tournament.prizes import shared
from engine.tournament.state import Entry, Finish, Out, Stage, Standing, Status, Tournament


def standings(tournament: Tournament) -> list[Standing]:
    """Best first, as they would be paid now: those who are still in rank by stack."""

    def merit(entry: Entry) -> tuple[int, ...]:
        return (0, *entry.where.merit) if isinstance(entry.where, Out) else (1, entry.stack)

    ranked: list[Standing] = []
    entrants, ladder = len(tournament.entries), tournament.ladder
    for _, group in groupby(sorted(tournament.entries, key=merit, reverse=True), merit):
        place, tied = len(ranked) + 1, list(group)
        prizes, scored = shared(ladder, place, len(tied)), points(entrants, place, len(tied))
        extras = split(_unclaimed_bounties(tournament) if place == 1 else 0, len(tied))
        for entry, prize, extra in zip(tied, prizes, extras, strict=True):
            own = 0 if isinstance(entry.where, Out) else tournament.bounty
            ranked.append(Standing(entry, place, prize, entry.bounties + own + extra, scored))
    return ranked


def _unclaimed_bounties(tournament: Tournament) -> int:
    """Those of players who forfeited."""
    on_heads = tournament.bounty * (tournament.buy_ins - len(tournament.alive))
    return on_heads - sum(entry.bounties for entry in tournament.entries)


def farewell(tournament: Tournament, standing: Standing) -> Farewell:
    """For someone who is out, or for anyone once it has been paid."""
    entry, place, prize, bounties, scored = standing
    if tournament.stage is Stage.OVER:
        return Farewell(place, prize, bounties, scored)
    is_this_round = isinstance(entry.where, Out) and entry.where.merit[0] == tournament.round
    is_round_open = any(table.status is Status.DEALT for table in tournament.tables)
    if tournament.is_hand_for_hand and is_this_round and is_round_open:
        place = prize = 0
    return Farewell(place, prize, bounties, may_enter_again=may_enter_again(tournament, entry))


def due_finish(tournament: Tournament) -> Finish | None:
    """Why no further hand is dealt, if none is."""
    if len(tournament.entries) < 2:
        return Finish.TOO_FEW
    return Finish.WON if len(tournament.alive) < 2 else tournament.stopping


def ended_if_due(tournament: Tournament, events: Events) -> Tournament:
    """Only once every table's last result has been on show."""
    if tournament.stage is not Stage.PLAYING or not (finish := due_finish(tournament)):
        return tournament
    statuses = {table.status for table in tournament.tables if table.game}
    is_quiet = not statuses & {Status.DEALT, Status.SHOWING}
    return end(tournament, finish, events) if is_quiet else tournament


def end(tournament: Tournament, finish: Finish, events: Events) -> Tournament:
    if finish.is_paid:
        final = standings(tournament)
        events.append(Paid(tuple(final)))
        if finish is not Finish.STOPPED:
            events.extend(TournamentWon(entry.id) for entry in _counted_winners(final))
    else:
        events.extend(CashedOut(*seat) for seat in tournament.staked.items())
    return replace(
        tournament,
        stage=Stage.OVER,
        finish=finish,
        tables=(),
        paused=False,
        is_entry_open=False,
        break_ends_at=None,
    )


def _counted_winners(final: list[Standing]) -> list[Entry]:
    """As in any tournament, a win counts only if it was played for."""
    rivals = {
        entry.id
        for entry, *_ in final
        if entry.has_played
        and not (entry.is_away or (isinstance(entry.where, Out) and entry.where.has_forfeited))
    }
    firsts = (each.entry for each in final if each.place == 1)
    return [entry for entry in firsts if entry.has_played and rivals - {entry.id}]
