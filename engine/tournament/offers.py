"""An offer to stop early, for fair shares.

    no offer --someone asks--> open --all who are still in have agreed--> paid at once
        ^                        |
        +--a stack changes, or the last agreement is taken back

What is paid is what was shown: the shares go by the stacks as the last hand ended, and a hand in
progress is void. So the offer also lapses at a bet, a call or a new card. Otherwise whoever agrees
last could wait to see how the pot goes, and undo a loss.

A move never touches the tournament, so each function here is given its tables' games.
"""

from collections.abc import Sequence
from dataclasses import replace

from engine.game.player import PlayerId
from engine.game.standings import lasted
from engine.game.state import Game, Phase
from engine.hand.moves import Verb
from engine.refusal import Reason, Refusal
from engine.tournament import no_shows
from engine.tournament.entering import forfeited
from engine.tournament.events import Events
from engine.tournament.placing import Placing
from engine.tournament.standings import due_conclusion, end, standings
from engine.tournament.state import Conclusion, Offer, Out, Seated, Tournament

_BETS = (Verb.CALL, Verb.BET, Verb.RAISE)


def make(tournament: Tournament, games: Sequence[Game], by: PlayerId) -> Tournament:
    """Whoever makes it agrees to it, if they are still in."""
    staying = _without_leavers(tournament, games)
    if due_conclusion(staying):
        raise Refusal(Reason.ALREADY_STOPPING)
    if not _are_stacks_known(staying, games):
        raise Refusal(Reason.STACKS_NOT_SETTLED)
    offer = Offer(tournament.version + 1, tournament.buy_ins, _stacks(staying), _bets(games))
    tournament = replace(tournament, offer=offer)
    return agree(tournament, offer.number, by) if by in dict(offer.stacks) else tournament


def agree(tournament: Tournament, number: int, player_id: PlayerId) -> Tournament:
    offer = _open_to(tournament, number, player_id)
    agreed = tuple(dict.fromkeys((*offer.agreed, player_id)))
    return replace(tournament, offer=replace(offer, agreed=agreed))


def take_back(tournament: Tournament, number: int, player_id: PlayerId) -> Tournament:
    offer = _open_to(tournament, number, player_id)
    if player_id not in offer.agreed:
        raise Refusal(Reason.HAS_NOT_AGREED)
    agreed = tuple(other for other in offer.agreed if other != player_id)
    return replace(tournament, offer=replace(offer, agreed=agreed) if agreed else None)


def unless_lapsed(tournament: Tournament, games: Sequence[Game]) -> Tournament:
    """Someone's leaving only adds to the others' shares, so the offer stands without them."""
    if (offer := tournament.offer) is None:
        return tournament
    staying = _without_leavers(tournament, games)
    stands = (
        set(_stacks(staying)) <= set(offer.stacks)
        and (tournament.buy_ins, _bets(games)) == (offer.buy_ins, offer.bets)
        and _are_stacks_known(staying, games)
        and not due_conclusion(staying)
    )
    return tournament if stands else replace(tournament, offer=None)


def reviewed(
    tournament: Tournament, games: Sequence[Game], events: Events, leaver: PlayerId | None = None
) -> Tournament:
    """Drop an offer that has lapsed, and pay one that all have agreed to. `leaver` is giving up
    their seat just now."""
    tournament = unless_lapsed(tournament, games)
    if (offer := tournament.offer) is None:
        return tournament
    refunds: Events = []
    staying = _without_leavers(tournament, games, leaver, refunds)
    if due_conclusion(staying) or any(entry.id not in offer.agreed for entry in staying.alive):
        return tournament
    events.extend(refunds)
    staying = staying.with_entries([replace(entry, has_clicked=True) for entry in staying.alive])
    return end(staying, Conclusion.STOPPED, events)


def shares(tournament: Tournament, games: Sequence[Game]) -> list[tuple[Placing, int]]:
    """What stopping now would pay each of those who are still in, with their stack."""
    staying = replace(_without_leavers(tournament, games), stopping=Conclusion.STOPPED)
    stacks = dict(_stacks(staying))
    return [(each, stacks[each.who.id]) for each in standings(staying) if each.who.id in stacks]


def _open_to(tournament: Tournament, number: int, player_id: PlayerId) -> Offer:
    if tournament.offer is None or tournament.offer.number != number:
        raise Refusal(Reason.OFFER_LAPSED)
    entry = tournament.find(player_id)
    if entry is None or isinstance(entry.where, Out):
        raise Refusal(Reason.NOT_STILL_IN)
    return tournament.offer


def _without_leavers(
    tournament: Tournament,
    games: Sequence[Game],
    leaver: PlayerId | None = None,
    refunds: Events | None = None,
) -> Tournament:
    """The tournament would not hear of those who left in mid-hand until that hand had ended."""
    refunds = [] if refunds is None else refunds
    for game in games:
        for player in game.players:
            has_left = player.id == leaver or (player.has_left and not lasted(game, player))
            entry = tournament.find(player.id) if has_left else None
            if entry is None or entry.where != Seated(_number(game), entry.stack):
                continue
            if no_shows.is_absent(tournament, entry):
                tournament = no_shows.removed(tournament, [entry], refunds)
            else:
                tournament = forfeited(tournament, entry)
    return tournament


def _are_stacks_known(tournament: Tournament, games: Sequence[Game]) -> bool:
    """False while a hand's result has yet to be heard, as it is while someone may rebuy."""
    return all(
        game.player(entry.id).stack == entry.stack
        for game in games
        for entry in tournament.by_table.get(_number(game), ())
        if isinstance(entry.where, Seated)
    )


def _stacks(tournament: Tournament) -> tuple[tuple[PlayerId, int], ...]:
    return tuple((entry.id, entry.stack) for entry in tournament.alive)


def _bets(games: Sequence[Game]) -> int:
    """Counts the bets, the calls and the cards that have been turned."""
    hands = [game.hand for game in games if game.hand and game.phase is Phase.PLAYING]
    bets = sum(action.verb in _BETS for hand in hands for action in hand.betting.actions)
    return bets + sum(len(hand.board) for hand in hands)


def _number(game: Game) -> int:
    assert game.direction is not None
    return game.direction.table
