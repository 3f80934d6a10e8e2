"""The betting of one hand. It holds no cards, so all of it is public.

`open_betting` posts the antes and blinds. While `to_act` names a position, `act` takes that
player's move, and a finished round leads straight to the next street. When all-ins leave nobody
to bet against, `to_act` is None and `is_running_out` is true: `next_street` then turns each
remaining street. The hand ends when `is_over` is true.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from engine.hand.moves import Action, Legal, Move, Position, Street, Verb
from engine.hand.posts import (
    BLINDS,
    Due,
    Forced,
    Post,
    blinds_due,
    opening_bet,
    post_all,
    posted,
    poster,
)
from engine.hand.structure import Structure
from engine.refusal import Reason, Refusal

LIMIT_BETS_PER_ROUND = 4
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Stakes:
    small_blind: int
    big_blind: int
    ante: int
    structure: Structure
    small_bet: int  # before the turn: the least bet or, in limit, the only one
    big_bet: int  # the same from the turn on

    @classmethod
    def of(
        cls,
        small_blind: int,
        big_blind: int,
        ante: int = 0,
        structure: Structure = Structure.NO_LIMIT,
    ) -> "Stakes":
        big_bet = big_blind * (2 if structure is Structure.LIMIT else 1)
        return cls(small_blind, big_blind, ante, structure, big_blind, big_bet)

    @property
    def limit(self) -> bool:
        """Whether every bet has a fixed size."""
        return self.structure is Structure.LIMIT

    def bet_size(self, street: Street) -> int:
        return self.small_bet if street < Street.TURN else self.big_bet


@dataclass(frozen=True, slots=True)
class Betting:
    stakes: Stakes
    starting: tuple[int, ...]
    posts: tuple[Post, ...]  # the forced bets, in the order paid
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # in this round
    put_in: tuple[int, ...]  # in this hand, with this round's bets and without dead money
    dead: int  # antes and missed blinds that go to the main pot and buy no share of it
    live: tuple[Position, ...]  # who has not folded
    acted_at: tuple[int | None, ...]  # the bet as it stood after each one's move in this round
    street: Street
    bet: int  # the total to match in this round
    full_raise: int  # the last full bet or raise of this round
    bets_made: int
    to_act: Position | None
    actions: tuple[Action, ...]

    @property
    def pot(self) -> int:
        """Every chip that is in play, this round's bets included."""
        return sum(self.put_in) + self.dead

    @property
    def is_over(self) -> bool:
        return self.to_act is None and (len(self.live) == 1 or self.street is Street.RIVER)

    @property
    def is_running_out(self) -> bool:
        return self.to_act is None and not self.is_over

    @property
    def ended_all_in(self) -> bool:
        """Whether an all-in ended the betting, which turns every live hand face up."""
        return self.to_act is None and len(self.live) > 1 and len(_with_chips(self)) <= 1

    @property
    def is_bomb_pot(self) -> bool:
        return poster(self.posts, Forced.BOMB_ANTE) is not None

    def owed(self, position: Position) -> int:
        """What a call would cost this player now."""
        return min(self.bet - self.bets[position], self.stacks[position])

    def all_in(self, position: Position) -> int:
        """This player's total for the round, with every chip in."""
        return self.bets[position] + self.stacks[position]

    def pot_after_call(self, position: Position) -> int:
        """What a raise by the pot adds. Pot-limit counts both blinds in full (TDA 54-B)."""
        pot, stakes = self.pot + self.owed(position), self.stakes
        if stakes.structure is not Structure.POT_LIMIT or self.street is not Street.PREFLOP:
            return pot
        paid = sum(post.chips for post in self.posts if post.kind in BLINDS)
        return pot + stakes.small_blind + stakes.big_blind - paid


def usual_dues(stakes: Stakes, players: int, has_small_blind: bool = True) -> list[Due]:
    """The antes come first, so a short stack pays its ante before its blind."""
    antes = [(Forced.ANTE, at, stakes.ante) for at in range(players) if stakes.ante]
    small = stakes.small_blind if has_small_blind else None
    return antes + blinds_due(players, small, stakes.big_blind)


def open_betting(
    stakes: Stakes, stacks: Sequence[int], dues: Iterable[Due] | None = None
) -> Betting:
    """Post the forced bets, which are the usual ones unless `dues` lists them."""
    players = len(stacks)
    dues = usual_dues(stakes, players) if dues is None else list(dues)
    posts = post_all(dues, stacks)
    antes, dead, bets = posted(posts, players)
    leaders = [at for kind, at, _ in dues if kind in (Forced.BIG_BLIND, Forced.STRADDLE)]
    betting = Betting(
        stakes=stakes,
        starting=tuple(stacks),
        posts=posts,
        stacks=tuple(stacks[at] - antes[at] - dead[at] - bets[at] for at in range(players)),
        bets=tuple(bets),
        put_in=tuple(antes[at] + bets[at] for at in range(players)),
        dead=sum(dead),
        live=tuple(range(players)),
        acted_at=(None,) * players,
        street=Street.PREFLOP,
        bet=opening_bet(stakes.big_blind, dues),
        full_raise=stakes.small_bet,
        bets_made=int(bool(leaders)),
        to_act=None,
        actions=(),
    )
    if betting.is_bomb_pot:
        return _end_round(betting)
    return _pass_turn(betting, leaders[-1] + 1 if leaders else 0)


def legal_moves(betting: Betting) -> Legal:
    position = _actor(betting)
    call = betting.owed(position)
    if _why_no_raise(betting, position):
        return Legal(call, 0, 0)
    most = betting.all_in(position)
    least = min(betting.bet + betting.full_raise, most)
    if betting.stakes.structure is Structure.POT_LIMIT:
        most = max(least, min(most, betting.bet + betting.pot_after_call(position)))
    return Legal(call, least, least if betting.stakes.limit else most)


def raise_range(betting: Betting) -> Refusal:
    """What the player to act can bet, or why they cannot: the answer to any other amount."""
    if reason := _why_no_raise(betting, _actor(betting)):
        return Refusal(reason)
    legal = legal_moves(betting)
    if legal.min_to == legal.max_to:
        return Refusal(Reason.RAISE_EXACTLY if betting.bet else Reason.BET_EXACTLY, to=legal.min_to)
    reason = Reason.RAISE_RANGE if betting.bet else Reason.BET_RANGE
    if legal.max_to < betting.all_in(_actor(betting)):
        reason = Reason.RAISE_UP_TO_POT if betting.bet else Reason.BET_UP_TO_POT
    return Refusal(reason, least=legal.min_to, most=legal.max_to)


def act(betting: Betting, move: Move) -> Betting:
    """Play the move of the player to act, or refuse it."""
    position = _actor(betting)
    call = betting.owed(position)
    if move.verb is Verb.FOLD:
        betting = _fold(betting, position, Verb.FOLD)
    elif move.verb is Verb.RAISE:
        betting = _raise(betting, position, move.to)
    elif move.verb is (Verb.CALL if call else Verb.CHECK):
        betting = _pay(betting, position, call, move.verb)
    elif call:
        raise Refusal(Reason.CANNOT_CHECK, call=call)
    else:
        raise Refusal(Reason.NOTHING_TO_CALL)
    return _pass_turn(betting, position + 1)


def forfeit(betting: Betting, position: Position) -> Betting:
    """Fold a live player whether or not it is their turn. Their chips stay in the pot."""
    turn = _actor(betting)
    if position not in _with_chips(betting):
        raise Refusal(Reason.NOTHING_TO_GIVE_UP)
    verb = Verb.FOLD if position == turn else Verb.FORFEIT
    return _pass_turn(_fold(betting, position, verb), turn)


def next_street(betting: Betting) -> Betting:
    """Move on from a finished round."""
    street = Street(betting.street + 1)
    able = _with_chips(betting)
    return replace(
        betting,
        street=street,
        full_raise=betting.stakes.bet_size(street),
        to_act=able[0] if len(able) > 1 else None,
    )


def _actor(betting: Betting) -> Position:
    if betting.to_act is None:
        raise Refusal(Reason.BETTING_OVER)
    return betting.to_act


def _with_chips(betting: Betting) -> list[Position]:
    return [position for position in betting.live if betting.stacks[position]]


def _counts_as_raise(betting: Betting, chips: int) -> bool:
    return chips * (2 if betting.stakes.limit else 1) >= betting.full_raise


def _why_no_raise(betting: Betting, position: Position) -> Reason | None:
    bet = betting.bet
    if betting.all_in(position) <= bet:
        return Reason.CALL_TAKES_ALL
    if not any(betting.all_in(other) > bet for other in betting.live if other != position):
        return Reason.NOBODY_TO_RAISE
    if betting.stakes.limit and betting.bets_made >= LIMIT_BETS_PER_ROUND:
        return Reason.BETTING_CAPPED
    acted_at = betting.acted_at[position]
    if acted_at is not None and not _counts_as_raise(betting, bet - acted_at):
        return Reason.NOT_REOPENED
    return None


def _raise(betting: Betting, position: Position, to: int) -> Betting:
    legal = legal_moves(betting)
    if not legal.can_raise or not legal.min_to <= to <= legal.max_to:
        raise raise_range(betting)
    increase, verb = to - betting.bet, Verb.RAISE if betting.bet else Verb.BET
    raised = replace(
        betting,
        bet=to,
        full_raise=max(betting.full_raise, increase),
        bets_made=betting.bets_made + _counts_as_raise(betting, increase),
    )
    return _pay(raised, position, to - betting.bets[position], verb)


def _pay(betting: Betting, position: Position, chips: int, verb: Verb) -> Betting:
    stack, bet = betting.stacks[position] - chips, betting.bets[position] + chips
    named = chips if verb in (Verb.CALL, Verb.CHECK) else bet
    return replace(
        betting,
        stacks=_put(betting.stacks, position, stack),
        bets=_put(betting.bets, position, bet),
        put_in=_put(betting.put_in, position, betting.put_in[position] + chips),
        acted_at=_put(betting.acted_at, position, betting.bet),
        actions=(*betting.actions, Action(betting.street, position, verb, named, not stack)),
    )


def _fold(betting: Betting, position: Position, verb: Verb) -> Betting:
    return replace(
        betting,
        live=tuple(other for other in betting.live if other != position),
        actions=(*betting.actions, Action(betting.street, position, verb, 0, False)),
    )


def _pass_turn(betting: Betting, start: Position) -> Betting:
    """Give the turn to the first from `start` on who has something to decide."""
    able, bets = _with_chips(betting), betting.bets
    if len(able) == 1:
        [last] = able
        waiting = able if any(bets[at] > bets[last] for at in betting.live) else []
        if not waiting and bets[last] < max(bets):
            # Walking away must not take a bet back, so it is matched for the one player who can
            # do that at no risk.
            matched = _pay(betting, last, betting.owed(last), Verb.CALL)
            betting = replace(matched, actions=betting.actions)
    else:
        waiting = [at for at in able if betting.acted_at[at] is None or bets[at] < betting.bet]
    if waiting:
        return replace(betting, to_act=next((at for at in waiting if at >= start), waiting[0]))
    return _end_round(betting)


def _end_round(betting: Betting) -> Betting:
    betting = _collect(betting)
    if betting.is_over or len(_with_chips(betting)) <= 1:
        return betting
    return next_street(betting)


def _collect(betting: Betting) -> Betting:
    """End the round: uncalled chips go back, and the rest go to the middle."""
    players = len(betting.stacks)
    most = min(sorted(betting.put_in)[-2], max(betting.put_in[at] for at in betting.live))
    if not most and not betting.dead:
        # Nobody called a big blind that had no small one. It stays in, so the hand has a pot.
        most = max(betting.put_in)
    kept = tuple(min(chips, most) for chips in betting.put_in)
    return replace(
        betting,
        stacks=tuple(betting.stacks[at] + betting.put_in[at] - kept[at] for at in range(players)),
        bets=(0,) * players,
        put_in=kept,
        acted_at=(None,) * players,
        bet=0,
        bets_made=0,
        to_act=None,
    )


def _put(values: tuple[T, ...], position: Position, value: T) -> tuple[T, ...]:
    return (*values[:position], value, *values[position + 1 :])
