"""A hand's moves grouped by street, with the totals that a reader is told along the way."""

from dataclasses import dataclass

from engine.hand.betting import Betting
from engine.hand.moves import Action, Position, Street, Verb
from engine.hand.posts import posted


@dataclass(frozen=True, slots=True)
class Round:
    street: Street
    pot: int  # as it opens; before the flop, the antes
    actions: tuple[Action, ...]
    returned: dict[Position, int]  # uncalled chips that went back at its end
    matched: dict[Position, int]  # a call that the engine made, of a bet whose owner had left


def rounds(betting: Betting) -> list[Round]:
    """Every street that was reached, whether or not anyone could bet on it."""
    put_in, _, bets = posted(betting.posts, len(betting.starting))
    found = []
    for street in list(Street)[: betting.street + 1]:
        pot = betting.dead + sum(put_in)
        actions = tuple(action for action in betting.actions if action.street is street)
        for action in actions:
            if action.verb is Verb.CALL:
                bets[action.position] += action.chips
            elif action.verb in (Verb.BET, Verb.RAISE):
                bets[action.position] = action.chips
        offered = [before + bet for before, bet in zip(put_in, bets, strict=True)]
        is_last = not betting.actions or street >= betting.actions[-1].street
        put_in = list(betting.put_in) if is_last else offered
        found.append(
            Round(street, pot, actions, _excess(offered, put_in), _excess(put_in, offered))
        )
        bets = [0] * len(bets)
    return found


def _excess(chips: list[int], over: list[int]) -> dict[Position, int]:
    return {at: chips[at] - over[at] for at in range(len(chips)) if chips[at] > over[at]}
