"""A game as the public sees it."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, cycle
from statistics import fmean
from typing import NamedTuple

from engine.cards.card import rank_of
from engine.cards.equity import win_chances
from engine.cards.ranking import Strength
from engine.game import cash_blinds, late_entry, variants
from engine.game.direction import Direction, Farewell
from engine.game.extras import is_bomb_pot_next
from engine.game.hands import rebuy_offers
from engine.game.player import Player, PlayerId
from engine.game.standings import places
from engine.game.state import Ending, Game, Pause, Phase
from engine.game.waiting_list import giving_way
from engine.hand.amounts import pot_sized
from engine.hand.betting import Betting, legal_moves
from engine.hand.moves import Action, Legal, Position
from engine.hand.posts import Forced, poster
from engine.hand.pots import build_pots
from engine.hand.showdown import Result, showing_order
from engine.hand.sizes import Size, ready_sizes
from engine.hand.state import Hand
from engine.rules.blinds import NextLevel, next_level
from engine.rules.house import Rules
from engine.tournament.placing import Placing
from engine.views.felt import Felt, PublicSeat, Run, SeatState
from engine.views.recap import Recap, recap
from engine.views.tournament import exits, placings

RECENT_ACTIONS = 3


class Turn(NamedTuple):
    decision: int
    player: PlayerId
    name: str
    is_human: bool
    legal: Legal
    is_raise: bool  # as opposed to the round's first bet
    half_pot: int
    pot: int
    sizes: tuple[Size, ...]  # ready totals to raise to, no two alike
    all_in: int  # the player's total for the round, with every chip in
    call_is_all_in: bool
    clock: int


@dataclass(frozen=True, slots=True)
class PaidPot:
    winners: tuple[tuple[str, int], ...]  # names and shares
    made: Strength  # the winning hand; 0 when nobody had to show
    kicker: int | None
    run: int = 0
    beaten: Strength = 0  # the best hand that was shown against it


class TableView(NamedTuple):
    page: int  # 0 is the lobby, then one for each hand and one for the end
    phase: Phase
    rules: Rules
    practice: bool
    may_skip: bool  # to the result
    paused: bool
    pause: Pause | None  # also one that waits for the end of the hand
    is_last_hand: bool
    host: str  # here and in `cuts`, a name is empty once its owner has left the lobby
    is_host_watching: bool  # they opened the table without sitting
    is_full: bool
    is_entry_open: bool  # to a tournament that has begun
    waiting: int  # for a seat
    seats: tuple[PublicSeat, ...]
    felt: Felt | None
    turn: Turn | None
    recent: tuple[tuple[str, Action], ...]
    timed_out: tuple[tuple[str, bool], ...]  # among `recent`: names, and whether now sitting out
    paid: tuple[PaidPot, ...]
    showdown: tuple[int, ...]  # seats, in the order in which they showed or mucked
    busts: tuple[tuple[str, int | None], ...]  # to be announced now: names, and places if final
    are_blinds_new: bool  # with this hand, until the flop
    rebuy_offers: tuple[str, ...]
    next_level: NextLevel | None
    draw: tuple[tuple[tuple[str, int], ...], ...]  # names and ranks; suits play no part
    fingerprint: str  # of the next hand's deck
    cuts: tuple[tuple[str, str], ...]  # names and words
    ending: Ending | None
    recap: Recap | None
    direction: Direction | None  # in a prize tournament
    exits: tuple[tuple[str, Farewell], ...]  # from one, to be announced now
    placings: tuple[Placing, ...]  # of one that was played in this channel, once it is paid
    is_bomb_pot_next: bool
    has_lone_player: bool
    waits_for_player: bool
    next_variant: variants.Change | None  # of a mixed game
    is_variant_new: bool  # with this hand

    def paid_in(self, run: int) -> list[PaidPot]:
        return [pot for pot in self.paid if pot.run == run]

    @property
    def is_at_night(self) -> bool:
        return self.direction is not None and self.direction.table > 0


def table_view(game: Game) -> TableView:
    def name(player_id: PlayerId) -> str:
        return player.name if (player := game.find(player_id)) else ""

    hand = game.hand
    felt = felt_of(game, hand) if hand else None
    actions = hand.betting.actions[-RECENT_ACTIONS:] if hand else ()
    movers = [game.player(game.dealt[action.position]) for action in actions]
    draw = game.draw if game.phase is Phase.DRAW else ()
    has_recap = game.phase is Phase.OVER and game.hands_played and not game.direction
    coming = next_level(game.rules, game.level, game.hand_number, game.seconds_played)
    coming = coming or cash_blinds.coming(game)
    is_new_level = game.level_began == game.hand_number > 1 and _is_opening(game)
    return TableView(
        page=_page(game),
        phase=game.phase,
        rules=game.rules,
        practice=game.practice,
        may_skip=game.is_left_to_computers and not game.paused,
        paused=game.paused,
        pause=game.pause,
        is_last_hand=game.is_last_hand,
        host=name(game.host) or game.host_name,
        is_host_watching=bool(game.host) and game.find(game.host) is None,
        is_full=len(game.seated) == game.rules.seats and not giving_way(game),
        is_entry_open=late_entry.is_open(game),
        waiting=len(game.cash.waiting),
        seats=felt.seats if felt else tuple(_idle_seat(player) for player in game.seated),
        felt=felt,
        turn=_turn(game, hand.betting) if hand else None,
        recent=tuple((p.name, action) for p, action in zip(movers, actions, strict=True)),
        timed_out=tuple({(p.name, p.away): None for p in movers if p.timeouts and not p.leaving}),
        paid=_paid(game, hand) if hand else (),
        showdown=_showdown(game, hand) if hand else (),
        busts=_busts(game),
        are_blinds_new=is_new_level and (game.level > 0 or game.rules.is_cash),
        rebuy_offers=tuple(map(name, rebuy_offers(game))),
        next_level=game.direction.next_level if game.direction and game.is_at_night else coming,
        draw=tuple(tuple((name(who), rank_of(card)) for who, card in drawn) for drawn in draw),
        fingerprint=game.deck.fingerprint,
        cuts=tuple(zip(map(name, game.cut_by), game.deck.cuts, strict=True)),
        ending=game.ending,
        recap=recap(game) if has_recap else None,
        direction=game.direction,
        exits=exits(game, _is_opening(game)),
        placings=placings(game),
        is_bomb_pot_next=is_bomb_pot_next(game) and bool(game.result) and not game.is_last_hand,
        has_lone_player=game.has_lone_player,
        waits_for_player=game.waits_for_player,
        next_variant=variants.coming_change(game),
        is_variant_new=variants.has_just_changed(game),
    )


def _page(game: Game) -> int:
    if game.phase is Phase.DRAW or not (game.draw or game.is_at_night):
        return 0
    return game.hands_played + (game.phase is not Phase.BETWEEN)


def _is_opening(game: Game) -> bool:
    return game.hand is not None and game.result is None and not game.hand.board


def _showdown(game: Game, hand: Hand) -> tuple[int, ...]:
    if game.result is None:
        return ()
    order = showing_order(hand.betting) if len(hand.betting.live) > 1 else []
    positions = dict.fromkeys([*order, *game.result.shown])
    return tuple(game.player(game.dealt[position]).seat for position in positions)


def _busts(game: Game) -> tuple[tuple[str, int | None], ...]:
    """With the result or, where a rebuy could still change the places, with the next hand."""
    out = [
        p for p in game.players if p.is_busted and p.out and p.out.hands_played == game.hands_played
    ]
    if not out or game.rules.is_cash or game.direction:
        return ()
    was_in_doubt = any(map(game.may_rebuy, out))
    if game.result:
        is_time = game.is_last_hand or not was_in_doubt
    else:
        is_time = was_in_doubt and _is_opening(game)
    is_final = not late_entry.is_open(game)
    told = ((p, place) for place, p in reversed(places(game)) if is_time and p in out)
    return tuple((player.name, place if is_final else None) for player, place in told)


def _turn(game: Game, betting: Betting) -> Turn | None:
    actor, position = game.actor, betting.to_act
    if actor is None or position is None:
        return None
    legal = legal_moves(betting)
    return Turn(
        decision=game.decision,
        player=actor.id,
        name=actor.name,
        is_human=actor.is_human,
        legal=legal,
        is_raise=betting.bet > 0,
        half_pot=pot_sized(betting, Fraction(1, 2)),
        pot=pot_sized(betting),
        sizes=ready_sizes(betting),
        all_in=betting.all_in(position),
        call_is_all_in=legal.call == betting.stacks[position],
        clock=game.clock,
    )


def felt_of(game: Game, hand: Hand) -> Felt:
    betting, result = hand.betting, game.result
    chances = _chances(hand) if betting.is_running_out else {}
    moves = {a.position: a for a in betting.actions if a.street is betting.street}
    dealt = [
        _dealt_seat(game, hand, at, moves.get(at), chances.get(at)) for at in range(len(game.dealt))
    ]
    # Someone who takes over a seat while its result is on show appears with the next hand.
    taken = {seat.seat for seat in dealt}
    seats = dealt + [_idle_seat(player) for player in game.seated if player.seat not in taken]
    first, *second = (_run(hand, result, run) for run in range(len(hand.boards)))
    return Felt(
        number=game.hand_number,
        stakes=betting.stakes,
        seats=tuple(sorted(seats, key=lambda seat: seat.seat)),
        board=hand.board,
        pots=tuple(pot.chips for pot in build_pots(betting)),
        is_over=result is not None,
        winning_cards=first.winning_cards,
        winning_hand=first.winning_hand,
        second_run=second[0] if second else None,
        big_blind_ante=sum(post.chips for post in betting.posts if post.kind is Forced.DEAD_ANTE),
        is_bomb_pot=betting.is_bomb_pot,
        may_hunt=result is not None and result.may_hunt,
        rabbit=result.rabbit if result else (),
        variant=hand.variant,
    )


def _chances(hand: Hand) -> dict[Position, float]:
    """Each live hand's share of the pot, on average over the runs."""
    live, turned = hand.betting.live, set(chain(*hand.boards))
    holes = [hand.holes[position] for position in live]
    runs = [
        win_chances(holes, board, tuple(turned - set(board)), hand.variant) for board in hand.boards
    ]
    return {at: fmean(shares) for at, *shares in zip(live, *runs, strict=True)}


def _run(hand: Hand, result: Result | None, run: int) -> Run:
    board = hand.boards[run]
    if result is None or len(hand.betting.live) == 1:
        return Run(board)
    winners = result.runs[run][0].winners
    fives = [hand.best_five(winner, run) for winner in winners]
    return Run(board, tuple(dict.fromkeys(chain(*fives))), hand.strength(winners[0], run))


def _idle_seat(player: Player) -> PublicSeat:
    state = SeatState.AWAY if player.away else SeatState.WAITING
    state = state if player.stack else SeatState.BUSTED
    return PublicSeat(
        player.seat,
        player.name,
        player.username,
        player.difficulty,
        player.stack,
        state,
        player=player.id,
        is_away=player.away,
    )


def _dealt_seat(
    game: Game, hand: Hand, position: Position, move: Action | None, chance: float | None
) -> PublicSeat:
    player, betting, result = game.player(game.dealt[position]), hand.betting, game.result
    is_shown = position in result.shown if result else chance is not None
    stack = betting.stacks[position]
    if result:  # someone who has left is shown with what they took
        stack = player.stack if player.seated else result.stacks[position]
    return PublicSeat(
        seat=player.seat,
        name=player.name,
        username=player.username,
        difficulty=player.difficulty,
        stack=stack,
        state=_state(game, player, betting, position),
        bet=betting.bets[position],
        is_button=position == len(game.dealt) - 1,
        is_button_dead=position == len(game.dealt) - 1 and game.is_button_dead,
        to_act=position == betting.to_act,
        last_action=move,
        shown=hand.holes[position] if is_shown else (),
        won=result.won(position) if result else 0,
        chance=chance,
        player=player.id,
        is_away=player.away and player.seated and not player.leaving,
        has_straddled=position == poster(betting.posts, Forced.STRADDLE) and not hand.board,
        bounty=result.bounty[position] if result and result.bounty else 0,
        made=hand.strengths(position) if is_shown else (),
        marked=hand.marked(position) if is_shown else (),
    )


def _state(game: Game, player: Player, betting: Betting, position: Position) -> SeatState:
    result = game.result
    if position not in betting.live:
        if player.leaving or not player.seated:
            return SeatState.LEFT
        return SeatState.AWAY if player.away else SeatState.FOLDED
    if result is None:
        return SeatState.PLAYING if betting.stacks[position] else SeatState.ALL_IN
    if not result.stacks[position] and not player.stack:
        return SeatState.BUSTED
    is_mucked = len(betting.live) > 1 and position not in result.shown
    return SeatState.MUCKED if is_mucked else SeatState.PLAYING


def _paid(game: Game, hand: Hand) -> tuple[PaidPot, ...]:
    if game.result is None:
        return ()
    is_showdown = len(hand.betting.live) > 1
    paid = []
    for award, pot in zip(game.result.awards, cycle(build_pots(hand.betting))):
        losers = set(pot.eligible).intersection(game.result.shown).difference(award.winners)
        names = (game.player(game.dealt[winner]).name for winner in award.winners)
        paid.append(
            PaidPot(
                winners=tuple(zip(names, award.shares, strict=True)),
                made=hand.strength(award.winners[0], award.run) if is_showdown else 0,
                kicker=award.kicker,
                run=award.run,
                beaten=max((hand.strength(at, award.run) for at in losers), default=0),
            )
        )
    return tuple(paid)
