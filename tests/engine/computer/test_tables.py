"""The look-ups agree with plain counting."""

import random

import numpy as np
import pytest

from engine.cards.card import DECK, parse_cards
from engine.cards.equity import win_chances
from engine.computer import preflop
from engine.computer.board import Board
from engine.computer.holdings import HIGH, HOLDINGS, KIND, LOW, holding, without


def only(hole):
    return (np.arange(HOLDINGS) == holding(hole)).astype(float)


def test_holdings_are_numbered_once_each():
    assert [holding(pair) for pair in zip(LOW, HIGH, strict=True)] == list(range(1326))
    assert sorted(set(np.bincount(KIND))) == [4, 6, 12]


@pytest.mark.parametrize(("hole", "equity"), [("AhAs", 0.852), ("AhKh", 0.670), ("7h2s", 0.346)])
def test_preflop_equity_against_any_two_cards(hole, equity):
    cards = parse_cards(hole)
    assert preflop.duel(holding(cards), without(cards) * 1.0) == pytest.approx(equity, abs=0.006)


def test_preflop_equity_in_a_crowd():
    aces = holding(parse_cards("AhAs"))
    assert preflop.share(aces, [(1, 0.852)] * 5) == pytest.approx(0.492, abs=0.03)


@pytest.mark.parametrize(("turned", "error"), [(3, 0.03), (4, 1e-6), (5, 1e-6)])
def test_showdowns_on_a_board(turned, error):
    rng, errors = random.Random(turned), []
    for deck in [DECK, DECK[::2]] * 30:
        cards = tuple(rng.sample(deck, 4 + turned))
        ours, theirs, board = cards[:2], cards[2:4], cards[4:]
        showdowns = Board(board).showdowns(ours)
        shares = showdowns.shares([only(theirs)])[showdowns.meets[:, holding(theirs)] > 0]
        errors.append(abs(shares.mean() - win_chances([ours, theirs], board)[0]))
    assert np.mean(errors) < error


def test_a_draw_has_more_equity_than_it_has_now():
    now, equity, nuts = Board(parse_cards("Th9h2c")).alone
    draw, top_set = holding(parse_cards("8h7h")), holding(parse_cards("TsTd"))
    assert now[draw] < 0.3 < 0.6 < equity[draw]
    assert now[top_set] > 0.99 and nuts[top_set] > nuts[draw]
