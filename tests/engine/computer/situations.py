"""Views for the computer players to decide on."""

import random
from dataclasses import replace
from functools import cache

from bot.arena import play_hand
from engine.cards.card import DECK
from engine.habits.counts import Habits, observe
from engine.habits.shown import observe_hand
from engine.hand.betting import forfeit, legal_moves
from engine.hand.state import deal
from engine.views.seat import seat_view
from tests.engine import dealing
from tests.engine.random_hands import random_dues, random_move, random_table


def view_of(hand, habits=None):
    return seat_view(hand, hand.betting.to_act, habits or [Habits()] * len(hand.holes))


def view_after(stacks, hole, board, *moves, habits=None, **stakes):
    """The view of whoever is to act after these moves, who holds `hole`."""
    position = dealing.play(dealing.deal(stacks, **stakes), *moves).betting.to_act
    hand = dealing.deal(stacks, hole, board, **stakes)
    holes = list(hand.holes)
    holes[0], holes[position] = holes[position], holes[0]
    return view_of(dealing.play(replace(hand, holes=tuple(holes)), *moves), habits)


def random_turns(seed, hands):
    """Hands in mid-play, of every shape, with the habits that earlier ones have left."""
    rng, habits = random.Random(seed), [Habits()] * 10
    for _ in range(hands):
        stakes, stacks = random_table(rng)
        players = len(stacks)
        hand = deal(stakes, stacks, rng.sample(DECK, len(DECK)), random_dues(rng, stakes, stacks))
        while (betting := hand.betting).to_act is not None:
            yield hand, habits[:players]
            if rng.random() < 0.04:
                leaver = rng.choice([at for at in betting.live if betting.stacks[at]])
                hand = replace(hand, betting=forfeit(betting, leaver))
            else:
                hand = hand.play(random_move(rng, legal_moves(betting)))
        habits[:players] = [observe(habits[at], betting, at) for at in range(players)]


@cache
def habits_of(player, opponent):
    """What a player shows of itself in 80 hands heads-up."""
    rng, habits = random.Random(0), Habits()
    stakes = dealing.deal([2000, 2000]).betting.stakes
    for number in range(80):
        players = [opponent, player] if number % 2 else [player, opponent]
        hand = deal(stakes, [2000, 2000], rng.sample(DECK, len(DECK)))
        hand = play_hand(hand, players, [Habits()] * 2, 100 * number)
        habits = observe_hand(habits, hand, number % 2)
    return habits
