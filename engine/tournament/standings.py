"""Places and what they pay, and the end of a tournament."""

from dataclasses import replace
from itertools import groupby

from engine.game.direction import Farewell
from engine.game.events import CashedOut
from engine.hand.pots import split
from engine.tournament.entering import may_enter_again
from engine.tournament.events import Events, Paid
from engine.tournament.placing import Placing
from engine.tournament.points import points
from engine.tournament.prizes import shared
from engine.tournament.state import Conclusion, Entry, Out, Stage, Status, Tournament


def standings(tournament: Tournament) -> list[Placing]:
    """Best first, as they would be paid now: those who are still in rank by stack."""

    def merit(entry: Entry) -> tuple[int, ...]:
        return (0, *entry.where.merit) if isinstance(entry.where, Out) else (1, entry.stack)

    ranked: list[Placing] = []
    entrants, ladder = len(tournament.entries), tournament.ladder
    for _, group in groupby(sorted(tournament.entries, key=merit, reverse=True), merit):
        place, tied = len(ranked) + 1, list(group)
        prizes, scored = shared(ladder, place, len(tied)), points(entrants, place, len(tied))
        extras = split(_unclaimed_bounties(tournament) if place == 1 else 0, len(tied))
        for entry, prize, extra in zip(tied, prizes, extras, strict=True):
            own = 0 if isinstance(entry.where, Out) else tournament.bounty
            bounties, paid = entry.bounties + own + extra, entry.buy_ins * tournament.rules.price
            ranked.append(Placing(entry.user, place, prize, scored, bounties, paid))
    return ranked


def _unclaimed_bounties(tournament: Tournament) -> int:
    """Those of players who forfeited."""
    on_heads = tournament.bounty * (tournament.buy_ins - len(tournament.alive))
    return on_heads - sum(entry.bounties for entry in tournament.entries)


def farewell(tournament: Tournament, entry: Entry, placing: Placing) -> Farewell:
    """For someone who is out, or for anyone once it has been paid."""
    place, prize, bounties = placing.place, placing.prize, placing.bounties
    if tournament.stage is Stage.OVER:
        return Farewell(place, prize, bounties, placing.points)
    is_this_round = isinstance(entry.where, Out) and entry.where.merit[0] == tournament.round
    is_round_open = any(table.status is Status.DEALT for table in tournament.tables)
    if tournament.is_hand_for_hand and is_this_round and is_round_open:
        place = prize = 0
    return Farewell(place, prize, bounties, may_enter_again=may_enter_again(tournament, entry))


def due_conclusion(tournament: Tournament) -> Conclusion | None:
    """Why no further hand is dealt, if none is."""
    if len(tournament.entries) < 2:
        return Conclusion.TOO_FEW
    return Conclusion.WON if len(tournament.alive) < 2 else tournament.stopping


def ended_if_due(tournament: Tournament, events: Events) -> Tournament:
    """Only once every table's last result has been on show."""
    if tournament.stage is not Stage.PLAYING or not (conclusion := due_conclusion(tournament)):
        return tournament
    statuses = {table.status for table in tournament.tables if table.game}
    is_quiet = not statuses & {Status.DEALT, Status.SHOWING}
    return end(tournament, conclusion, events) if is_quiet else tournament


def end(tournament: Tournament, conclusion: Conclusion, events: Events) -> Tournament:
    if conclusion.is_paid:
        final = standings(tournament)
        is_won = conclusion is not Conclusion.STOPPED and _was_played_for(tournament, final)
        events.append(Paid(tuple(final), tournament.field, is_won))
    else:
        events.extend(CashedOut(*seat) for seat in tournament.staked.items())
    return replace(
        tournament,
        stage=Stage.OVER,
        conclusion=conclusion,
        tables=(),
        paused=False,
        is_entry_open=False,
        break_ends_at=None,
    )


def _was_played_for(tournament: Tournament, final: list[Placing]) -> bool:
    """As in any tournament, a win counts only if the winner and a rival who stayed both played."""
    played = [entry for entry in tournament.entries if entry.has_played]
    rivals = {
        entry.id
        for entry in played
        if not (entry.is_away or (isinstance(entry.where, Out) and entry.where.has_forfeited))
    }
    firsts = {placing.who.id for placing in final if placing.place == 1}
    return firsts <= {entry.id for entry in played} and all(rivals - {who} for who in firsts)
