"""The betting of a hand with every move in turn, which is all that history formats can say.

A player who left is kept in the hand and folds when their turn comes. Until then the others check,
or make the call that the engine made for them. A leaver whose turn never comes is still live at
the end, and mucks.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace

from engine.hand.betting import Betting, act, legal_moves, open_betting
from engine.hand.moves import FOLD, Action, Move, Position, Street, Verb, raise_to
from engine.hand.posts import DEAD, Forced, Post, posted


def in_turn(played: Betting) -> Betting:
    """Stops where the betting does, without running out the board."""
    if all(action.verb is not Verb.FORFEIT for action in played.actions):
        return played
    betting = _retell(played, played.starting)
    if betting.put_in == played.put_in:
        return betting
    # Several leavers put in more than anyone who stayed could match, and each took the rest back.
    # In turn they would be playing for a side pot, unless they only ever had what they lost.
    cap = max(played.put_in)
    _, dead, _ = posted(played.posts, len(played.starting))
    stacks = [
        cap + dead[at] if betting.put_in[at] > cap else had
        for at, had in enumerate(played.starting)
    ]
    return _retell(played, stacks)


def in_turn_with_dues(played: Betting, dues: Sequence[int]) -> tuple[Betting, list[int]]:
    """As `in_turn`, where players owe the main pot's winner a bounty. Also gives what is left owed.

    A stack that was cut to what it lost has nothing to pay from, so it posts its due as dead money,
    which goes to the same winner.
    """
    betting = in_turn(played)
    cut = [at for at, due in enumerate(dues) if due and betting.starting[at] < played.starting[at]]
    if not cut:
        return betting, list(dues)
    posts = (*played.posts, *(Post(Forced.DEAD_BLIND, at, dues[at], False) for at in cut))
    stacks = [had + dues[at] * (at in cut) for at, had in enumerate(betting.starting)]
    owed = [0 if at in cut else due for at, due in enumerate(dues)]
    return _retell(replace(played, posts=posts), stacks), owed


def _retell(played: Betting, stacks: Sequence[int]) -> Betting:
    made: defaultdict[tuple[Street, Position], deque[Action]] = defaultdict(deque)
    for action in played.actions:
        made[action.street, action.position].append(action)
    # Dead money comes first, since a stack that was cut short still paid all of it.
    posts = sorted(played.posts, key=lambda post: post.kind not in DEAD)
    betting = open_betting(played.stakes, stacks, [post[:3] for post in posts])
    while (position := betting.to_act) is not None:
        if waiting := made[betting.street, position]:
            move = _move(betting, waiting.popleft())
        else:
            move = legal_moves(betting).check_or_call if position in played.live else FOLD
        betting = act(betting, move)
    return betting


def _move(betting: Betting, action: Action) -> Move:
    legal = legal_moves(betting)
    if action.verb in (Verb.FOLD, Verb.FORFEIT):
        return FOLD
    if action.verb in (Verb.BET, Verb.RAISE) and legal.can_raise:
        return raise_to(min(action.chips, legal.max_to))
    return legal.check_or_call
