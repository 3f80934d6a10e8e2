"""Forced bets in PHH's two lists, `antes` and `blinds_or_straddles`: writing and reading them.

A minus sign marks a post out of position, as PokerKit writes it. PHH has one flag for whether antes
are dead, so our own `_dead_blinds` says which part of each ante was a missed small blind.
"""

from collections.abc import Sequence
from typing import Any

from engine.hand.betting import Betting
from engine.hand.moves import Position
from engine.hand.posts import Due, Forced, blinds_due, poster


def forced_fields(betting: Betting) -> dict[str, Any]:
    """Blinds and common antes are written in full, and dead money as it was paid."""
    stakes, players = betting.stakes, len(betting.starting)
    antes, blinds, dead_blinds = [0] * players, [0] * players, [0] * players
    bomb_ante = 0
    for kind, at, chips, _ in betting.posts:
        match kind:
            case Forced.ANTE:
                antes[at] += stakes.ante
            case Forced.DEAD_ANTE:
                antes[at] += chips
            case Forced.DEAD_BLIND:
                antes[at] += chips
                dead_blinds[at] += chips
            case Forced.BOMB_ANTE:
                bomb_ante = max(bomb_ante, chips)
            case Forced.SMALL_BLIND:
                blinds[at] = stakes.small_blind
            case Forced.BIG_BLIND:
                blinds[at] = stakes.big_blind
            case Forced.STRADDLE:
                blinds[at] = chips
            case Forced.POST:
                blinds[at] = -stakes.big_blind
    order = -1 if players == 2 else 1
    has_small_blind = poster(betting.posts, Forced.SMALL_BLIND) is not None
    return {
        "ante_trimming_status": not betting.dead,
        "antes": [ante + bomb_ante for ante in antes[::order]],
        "blinds_or_straddles": blinds[::order],
        **({"_dead_blinds": dead_blinds[::order]} if any(dead_blinds) else {}),
        **({} if has_small_blind else {"_small_blind": stakes.small_blind}),
    }


def padding(betting: Betting) -> list[Position]:
    """Who checks before the flop of a bomb pot, since PHH cannot skip a round."""
    able = [post.position for post in betting.posts if not post.all_in]
    return able if betting.is_bomb_pot and len(able) > 1 else []


def ante_dues(antes: Sequence[int], dead_blinds: Sequence[int], are_trimmed: bool) -> list[Due]:
    antes = [ante - dead for ante, dead in zip(antes, dead_blinds, strict=True)]
    if are_trimmed:
        antes = [min(ante, sorted(antes)[-2]) for ante in antes]
    # The dead blinds alone made the file call its antes untrimmed.
    is_live = are_trimmed or (any(dead_blinds) and len(set(antes)) == 1)
    kinds = {Forced.DEAD_BLIND: dead_blinds, Forced.ANTE if is_live else Forced.DEAD_ANTE: antes}
    order = -1 if len(antes) == 2 else 1
    return [
        (kind, at, chips)
        for kind, amounts in kinds.items()
        for at, chips in enumerate(amounts[::order])
        if chips
    ]


def blind_dues(blinds: Sequence[int], is_small_dead: bool, opener: Position | None) -> list[Due]:
    """Only `is_small_dead` tells a big blind and a straddle from two blinds.

    Converters mark a post or a straddle with the wrong sign, so the `opener`, who made the first
    move, settles the doubtful ones.
    """
    players, (first, second) = len(blinds), blinds[:2]
    entries = list(zip((1, 0) if players == 2 else range(players), blinds, strict=True))
    dues: list[Due] = []
    if 0 <= first <= second > 0 and not (is_small_dead and players > 2):
        dues = blinds_due(players, first, second)
    bet = second if dues else 0
    for at, written in entries[len(dues) :]:
        chips, is_last = abs(written), opener == (at + 1) % players
        if written > bet or (is_last and written and (chips > bet or written == bet)):
            dues.append((Forced.STRADDLE if bet else Forced.BIG_BLIND, at, chips))
            bet = chips
        elif written:
            dues.append((Forced.POST, at, chips))
    return dues
