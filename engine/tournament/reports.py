"""What a tournament learns from a table that is between hands: stacks, busts and bounties."""

from collections import Counter
from dataclasses import replace

from engine.game.player import Player, PlayerId
from engine.game.standings import is_too_short, lasted
from engine.game.state import Game
from engine.hand.moves import Verb
from engine.hand.pots import build_pots, split
from engine.tournament import no_shows
from engine.tournament.entering import after_exits, next_round
from engine.tournament.events import Events
from engine.tournament.state import Entry, Out, Seated, Status, Tournament


def report(tournament: Tournament, number: int, game: Game, events: Events) -> Tournament:
    """Hearing the same twice changes nothing."""
    if (table := tournament.table(number)) and table.status is Status.DEALT:
        tournament = replace(tournament.with_status(number, Status.SHOWING), tables_lost=0)
    if tournament.is_too_short and not is_too_short(game):
        tournament = replace(tournament, is_too_short=False)
    here = [entry for entry in tournament.by_table[number] if isinstance(entry.where, Seated)]
    here = [_noting_a_move(entry, game) for entry in here]
    gone = [player for entry in here if not _stack(game, player := game.player(entry.id))]
    if gone:
        removed = sum(player.taken for player in gone)
        tournament = replace(
            next_round(tournament), chips_in_play=tournament.chips_in_play - removed
        )
    absent = {entry.id for entry in here if no_shows.is_absent(tournament, entry)}
    never_came = absent & {player.id for player in gone}
    bounties: Counter[PlayerId] = Counter()
    for player in gone if tournament.bounty else ():
        if player.is_busted and player.id not in never_came:
            winners = _knocked_out_by(game, player)
            bounties.update(dict(zip(winners, split(tournament.bounty, len(winners)), strict=True)))
    heard = [_heard(entry, game, tournament.round, bounties[entry.id]) for entry in here]
    tournament = tournament.with_entries(heard)
    tournament = no_shows.removed(tournament, (e for e in heard if e.id in never_came), events)
    return after_exits(tournament) if gone else tournament


def _noting_a_move(entry: Entry, game: Game) -> Entry:
    """A move of their own shows that they came, even if a crash lost the note of their click."""
    player = game.player(entry.id)
    if entry.has_clicked or game.hand is None or player.timeouts or player.away:
        return entry
    movers = {a.position for a in game.hand.betting.actions if a.verb is not Verb.FORFEIT}
    return replace(entry, has_clicked=game.position(entry.id) in movers)


def _heard(entry: Entry, game: Game, round_now: int, bounties: int) -> Entry:
    assert isinstance(entry.where, Seated)
    player = game.player(entry.id)
    where: Seated | Out = replace(entry.where, stack=_stack(game, player))
    if not where.stack and (out := player.out):
        # Those who left during the hand, then its busts, then those who left after it.
        moment = 2 * (out.hands_played - game.hands_played) + out.with_chips
        where = Out((round_now, moment, out.stack), has_forfeited=out.with_chips)
    return replace(
        entry,
        where=where,
        bounties=entry.bounties + bounties,
        has_played=entry.has_played or player.has_played,
        is_away=player.away,
        has_extra_time=player.extra_time_at is None,
    )


def _stack(game: Game, player: Player) -> int:
    """Leaving costs no place once a player has no move left to make in the last hand."""
    has_lasted = game.is_last_hand and not player.seated and lasted(game, player)
    return player.taken if has_lasted else player.stack


def _knocked_out_by(game: Game, player: Player) -> list[PlayerId]:
    """The winners of the last pot that they contested."""
    assert game.hand is not None and game.result is not None
    position, pots = game.position(player.id), build_pots(game.hand.betting)
    paid = zip(pots, game.result.awards, strict=True)
    contested = [award for pot, award in paid if position in pot.eligible]
    return [game.dealt[winner] for winner in contested[-1].winners]
