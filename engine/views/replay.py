"""A finished hand as a series of views of its table, as one person saw it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.game.player import Player
from engine.game.state import Game, Phase
from engine.hand.betting import Betting, act, forfeit, next_street, open_betting
from engine.hand.moves import Action, Position, Verb
from engine.hand.record import HandRecord
from engine.rules.house import Rules
from engine.views.felt import Felt, PublicSeat, SeatState
from engine.views.public import felt_of


def replay(record: HandRecord, viewer: Position | None) -> list[Felt]:
    """One view for the deal, each move, each street and the result. With no viewer, it is as the
    channel saw it. Raises `Refusal` if today's rules would not allow one of the moves."""
    seen = dict(zip(record.seats, record.seen_by(viewer), strict=True))
    own = None if viewer is None else record.seats[viewer]

    def as_seen(felt: Felt, seat: PublicSeat) -> PublicSeat:
        hole = seen[seat.seat] if seat.shown or seat.seat == own else ()
        if hole == seat.shown:
            return seat
        if not hole:
            return seat._replace(shown=(), made=(), marked=())
        return seat._replace(
            shown=hole,
            made=tuple(felt.variant.strength(hole, run.board) for run in felt.runs),
            marked=felt.variant.marked(hole, [run.board for run in felt.runs]),
        )

    views = _views(record)
    return [
        replace(felt, seats=tuple(as_seen(felt, each) for each in felt.seats)) for felt in views
    ]


def _views(record: HandRecord) -> Iterator[Felt]:
    played = record.hand.betting
    dues = [(post.kind, post.position, post.chips) for post in played.posts]
    betting = open_betting(played.stakes, played.starting, dues)
    yield (felt := _felt(record, betting))
    for action in played.actions:
        street = betting.street
        is_out_of_turn = action.verb is Verb.FORFEIT
        betting = forfeit(betting, action.position) if is_out_of_turn else act(betting, action.move)
        if betting.to_act is None or betting.street is not street:
            yield _after_last_move(felt, record.seats[action.position], action)
        if not betting.is_over:
            yield (felt := _felt(record, betting))
    while betting.is_running_out:
        betting = next_street(betting)
        if not betting.is_over:
            yield _felt(record, betting)
    yield _felt(record, played, has_result=True)


def _felt(record: HandRecord, betting: Betting, *, has_result: bool = False) -> Felt:
    """By way of a game in that state, so that it is just what a live table shows."""
    stacks = record.result.stacks if has_result else betting.starting
    seated = enumerate(zip(record.names, record.seats, stacks, strict=True), 1)
    players = tuple(Player(n, name, "", seat, stack=stack) for n, (name, seat, stack) in seated)
    second_run = record.hand.second_run if betting.to_act is None else ()
    hand = replace(record.hand, betting=betting, second_run=second_run)
    game = Game(
        Rules(),
        host=0,
        deck=record.deck,
        players=players,
        phase=Phase.BETWEEN if has_result else Phase.PLAYING,
        button=record.seats[-1] if record.dead_button is None else record.dead_button,
        hands_played=record.number - (not has_result),
        hand=hand,
        dealt=tuple(player.id for player in players),
        result=record.result if has_result else None,
    )
    return felt_of(game, hand)


def _after_last_move(felt: Felt, mover: int, action: Action) -> Felt:
    """A live table goes straight on to the next street, and so never shows the move that ends a
    round."""

    def moved(seat: PublicSeat) -> PublicSeat:
        if seat.seat != mover:
            return seat._replace(to_act=False)
        paid = action.chips - (seat.bet if action.verb in (Verb.BET, Verb.RAISE) else 0)
        state = SeatState.ALL_IN if action.all_in else seat.state
        return seat._replace(
            stack=seat.stack - paid,
            bet=seat.bet + paid,
            state=SeatState.FOLDED if action.verb in (Verb.FOLD, Verb.FORFEIT) else state,
            to_act=False,
            last_action=action,
        )

    return replace(felt, seats=tuple(map(moved, felt.seats)))
