"""Places and what they pay, and the end of a tournament."""

from dataclasses import replace
from itertools import groupby

from engine.game.direction import Farewell
from engine.game.events import CashedOut
from engine.game.player import PlayerId
from engine.hand.pots import split
from engine.tournament import no_shows
from engine.tournament.entering import may_enter_again
from engine.tournament.events import Events, Paid
from engine.tournament.fair_shares import fair_shares
from engine.tournament.placing import Placing
from engine.tournament.points import points
from engine.tournament.prizes import shared
from engine.tournament.state import Conclusion, Entry, Out, Stage, Status, Tournament


def standings(tournament: Tournament) -> list[Placing]:
    """Best first, as they would be paid now: those who are still in rank by stack."""

    def merit(entry: Entry) -> tuple[int, ...]:
        return (0, *entry.where.merit) if isinstance(entry.where, Out) else (1, entry.stack)

    ordered = sorted(tournament.entries, key=merit, reverse=True)
    places = [list(tied) for _, tied in groupby(ordered, merit)]
    shares = _shares(tournament, ordered)
    scored = _league_points(tournament, places)
    ladder = tournament.ladder
    ranked: list[Placing] = []
    for tied in places:
        place = len(ranked) + 1
        prizes = shared(ladder, place, len(tied))
        extras = split(_unclaimed_bounties(tournament) if place == 1 else 0, len(tied))
        for entry, prize, extra in zip(tied, prizes, extras, strict=True):
            own = 0 if isinstance(entry.where, Out) else tournament.bounty
            placing = Placing(
                entry.user,
                place,
                prize=shares.get(entry.id, prize),
                points=scored.get(entry.id, 0),
                bounties=entry.bounties + own + extra,
                paid=entry.buy_ins * tournament.rules.price,
            )
            ranked.append(placing)
    return ranked


def _shares(tournament: Tournament, ordered: list[Entry]) -> dict[PlayerId, int]:
    """What those who are still in get in place of their prizes, if it stops early."""
    if (tournament.conclusion or tournament.stopping) is not Conclusion.STOPPED:
        return {}
    alive = ordered[: len(tournament.alive)]
    shares = fair_shares([entry.stack for entry in alive], tournament.ladder)
    return {entry.id: share for entry, share in zip(alive, shares, strict=True)}


def _league_points(tournament: Tournament, places: list[list[Entry]]) -> dict[PlayerId, int]:
    """Those who played are ranked among themselves. Others neither score nor add to the points."""
    if tournament.rules.private or not places or not _was_played_for(tournament, places[0]):
        return {}
    field = tournament.league_field
    scored: dict[PlayerId, int] = {}
    for tied in places:
        if played := [entry.id for entry in tied if entry.has_played]:
            scored |= dict.fromkeys(played, points(field, len(scored) + 1, len(played)))
    return scored


def _unclaimed_bounties(tournament: Tournament) -> int:
    """Those of players who forfeited."""
    on_heads = tournament.bounty * (tournament.buy_ins - len(tournament.alive))
    return on_heads - sum(entry.bounties for entry in tournament.entries)


def farewell(tournament: Tournament, entry: Entry, placing: Placing) -> Farewell:
    """For someone who is out, or for anyone once it has been paid."""
    place, prize, bounties = placing.place, placing.prize, placing.bounties
    if tournament.stage is Stage.OVER:
        return Farewell(place, prize, bounties, placing.points)
    if not _is_place_settled(tournament, entry):
        place = prize = 0
    return Farewell(place, prize, bounties, may_enter_again=may_enter_again(tournament, entry))


def _is_place_settled(tournament: Tournament, entry: Entry) -> bool:
    """A late entry would lower it, a no-show's removal would raise it, and so might a bust at
    another table in the same round of hand-for-hand."""
    if tournament.is_entry_open or no_shows.absent(tournament):
        return False
    is_this_round = isinstance(entry.where, Out) and entry.where.merit[0] == tournament.round
    is_round_open = any(table.status is Status.DEALT for table in tournament.tables)
    return not (tournament.is_hand_for_hand and is_this_round and is_round_open)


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
    if statuses & {Status.DEALT, Status.SHOWING}:
        return tournament
    tournament = no_shows.removed(tournament, no_shows.absent(tournament), events)
    if sum(not no_shows.is_absent(tournament, entry) for entry in tournament.entries) < 2:
        conclusion = Conclusion.TOO_FEW
    return end(tournament, conclusion, events)


def end(tournament: Tournament, conclusion: Conclusion, events: Events) -> Tournament:
    if conclusion.is_paid:
        final = standings(replace(tournament, conclusion=conclusion))
        first = {placing.who.id for placing in final if placing.place == 1}
        winners = [entry for entry in tournament.entries if entry.id in first]
        is_won = conclusion is not Conclusion.STOPPED and _was_played_for(tournament, winners)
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
        offer=None,
    )


def _was_played_for(tournament: Tournament, winners: list[Entry]) -> bool:
    """As in any tournament, a result counts only if its winner and a rival who stayed played."""
    rivals = {
        entry.id
        for entry in tournament.entries
        if entry.has_played and not entry.is_away
        if not (isinstance(entry.where, Out) and entry.where.has_forfeited)
    }
    was_contested = all(winner.has_played and rivals - {winner.id} for winner in winners)
    return was_contested and not tournament.is_too_short
