"""Forced bets: what a hand asks of each position before the deal, and what they paid."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.hand.moves import Position


class Forced(StrEnum):
    ANTE = "ante"  # earns a share of the pots, but is no part of a call
    DEAD_ANTE = "dead ante"  # goes to the main pot, and buys no share of it
    SMALL_BLIND = "small blind"
    BIG_BLIND = "big blind"
    POST = "post"  # a live big blind out of position, whose player may still raise
    DEAD_BLIND = "dead blind"  # a missed small blind, which goes the way of a dead ante
    STRADDLE = "straddle"  # sets the bet, and acts last before the flop
    BOMB_ANTE = "bomb ante"  # an ante in place of the blinds and the betting before the flop


ANTES = (Forced.ANTE, Forced.DEAD_ANTE, Forced.BOMB_ANTE)
DEAD = (Forced.DEAD_ANTE, Forced.DEAD_BLIND)
BLINDS = (Forced.SMALL_BLIND, Forced.BIG_BLIND)
# What a position is asked for. A stack that cannot cover all of its dues pays the earlier first.
Due = tuple[Forced, Position, int]


class Post(NamedTuple):
    kind: Forced
    position: Position
    chips: int  # as paid, so 0 for the blind of a player whose ante took everything
    all_in: bool  # by this post


def blinds_due(players: int, small: int | None, big: int) -> list[Due]:
    """`small` is None for a dead small blind, which takes three players or more."""
    if small is None:
        return [(Forced.BIG_BLIND, 0, big)]
    first, second = (1, 0) if players == 2 else (0, 1)
    return [(Forced.SMALL_BLIND, first, small), (Forced.BIG_BLIND, second, big)]


def entry_dues(position: Position, live: int, dead: int) -> list[Due]:
    """What a player posts to be dealt in out of position: either amount may be 0.

    They follow the usual dues. A short stack fills the live part first.
    """
    dues = [(Forced.POST, position, live), (Forced.DEAD_BLIND, position, dead)]
    return [due for due in dues if due[2]]


def post_all(dues: Iterable[Due], stacks: Sequence[int]) -> tuple[Post, ...]:
    behind, posts = list(stacks), []
    for kind, position, due in dues:
        chips = min(due, behind[position])
        posts.append(Post(kind, position, chips, 0 < chips == behind[position]))
        behind[position] -= chips
    return tuple(posts)


def posted(posts: Iterable[Post], players: int) -> tuple[list[int], list[int], list[int]]:
    """By position: the antes, the dead money, and the bets that open the first round."""
    antes, dead, bets = [0] * players, [0] * players, [0] * players
    for kind, position, chips, _ in posts:
        (dead if kind in DEAD else antes if kind in ANTES else bets)[position] += chips
    return antes, dead, bets


def opening_bet(big_blind: int, posts: Iterable[Post | Due]) -> int:
    """The total to match as the first round opens. A big blind is owed in full even if short."""
    bets = [0]
    for kind, _, chips, *_ in posts:
        if kind in (Forced.BIG_BLIND, Forced.STRADDLE, Forced.POST):
            bets.append(max(big_blind, chips))
    return max(bets)


def poster(posts: Iterable[Post], blind: Forced) -> Position | None:
    """Who has this blind, if anyone has."""
    return next((post.position for post in posts if post.kind is blind), None)
