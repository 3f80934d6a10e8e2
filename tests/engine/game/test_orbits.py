"""No timing of joins, leaves and sitting out gets a player a cheaper orbit than staying would.

One player comes and goes while the others stay. However many hands that player has been dealt, they
have posted at least what staying would have cost them for that many.
"""

import random
from contextlib import suppress
from copy import copy
from itertools import accumulate

import pytest

from engine.game import commands as do
from engine.game.state import Phase
from engine.refusal import Refusal
from tests.engine.game.sitting import Sitting, person

FRIEND = 12


def tricks(who):
    join, leave = do.Join(person(who)), do.Leave(who)
    return [
        [],
        [do.SitOut(who)],
        [do.SitOutAtBigBlind(who, True)],
        [leave],
        [leave, join],
        [join, do.ComeBack(who), do.WaitForBigBlind(who, False)],
        [join, do.WaitForBigBlind(who, True)],
        [leave, do.Join(person(FRIEND)), join, do.Leave(FRIEND)],  # to get another seat
    ]


def attempt(table, commands):
    for command in commands:
        with suppress(Refusal):
            table.do(command)


def drawn(players, **options):
    table = Sitting(players, mode="cash", chips=100_000, **options)
    return table.do(do.Start(1, False, (51, *range(51))))


def deal(table, who):
    """What they post in the next hand, or None if it leaves them out."""
    game = table.next_hand().game
    if (at := game.position(who)) is None:
        return None
    return sum(post.chips for post in game.hand.betting.posts if post.position == at)


def staying(players, who, hands, **options):
    """The cost of each number of hands, from none."""
    table, posts = drawn(players, **options), [0]
    for _ in range(hands):
        posts.append(deal(table, who))
        table.fold_around()
    return list(accumulate(posts))


def standing(game, who):
    """All that a player's later blinds depend on."""
    p = game.player(who)
    choices = (p.seated, p.away, p.cash.waits_for_big_blind, p.cash.sits_out_at_big_blind)
    return (
        game.blind_seats,
        game.button,
        p.seat,
        p.cash.owes_big_blind,
        p.cash.owes_small_blind,
        choices,
    )


@pytest.mark.parametrize(("players", "who"), [(3, 2), (4, 3)])
def test_the_cheapest_of_every_timing_between_hands_is_to_stay(players, who):
    most = players + 2
    fair = staying(players, who, most)
    cheapest, known, reached = {}, {}, [(drawn(players, seats=players + 1), 0, 0)]
    while reached:
        before, hands_before, paid_before = reached.pop(0)
        for trick in tricks(who):
            table = copy(before)
            table.events = []
            attempt(table, trick)
            posted = deal(table, who)
            hands, paid = hands_before + (posted is not None), paid_before + (posted or 0)
            cheapest[hands] = min(paid, cheapest.get(hands, paid))
            key = (hands, standing(table.game, who))
            if hands < most and paid < known.get(key, paid + 1):
                known[key] = paid
                reached.append((table.fold_around(), hands, paid))
    assert [cheapest[hands] for hands in range(most + 1)] == fair


@pytest.mark.parametrize(
    "options", [{}, {"blinds": "50/50"}, {"extras": "big blind ante"}], ids=str
)
@pytest.mark.parametrize("players", [2, 4, 6, 9])
def test_nor_does_any_timing_within_a_hand(players, options):
    rng, posted_to_play = random.Random(players), 0
    who = rng.randint(1, players)
    fair = staying(players, who, 20, **options)
    for _ in range(6):
        table, hands, paid = drawn(players, **options), 0, 0
        for _ in range(20):
            attempt(table, rng.choice(tricks(who)))
            owed = table.game.player(who).cash.owes_blinds
            if (posted := deal(table, who)) is not None:
                hands, paid, posted_to_play = hands + 1, paid + posted, posted_to_play + owed
            assert paid >= fair[hands]
            while table.game.phase is Phase.PLAYING:
                table.play("fold")
                attempt(table, rng.choice(tricks(who)) if rng.random() < 0.1 else [])
    assert posted_to_play
