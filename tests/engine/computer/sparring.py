"""Opponents with one glaring habit each. The computer players know nothing of them."""

from numpy.random import default_rng

from engine.computer import decide
from engine.computer.board import board_of
from engine.computer.holdings import holding
from engine.computer.preflop import order_for
from engine.computer.sizing import raise_by
from engine.habits.tracker import tracker_of
from engine.hand.betting import legal_moves
from engine.hand.moves import Verb, raise_to
from engine.rules.house import Difficulty


def look(view):
    """The spot, the legal moves, and the hand's place among all hands: 0 is the best."""
    spot = tracker_of(view.betting).spot(view.position)
    places = board_of(view.board).place if view.board else order_for(spot).place
    return spot, legal_moves(view.betting), places[holding(view.hole)]


def station(view, seed):
    """Calls with most hands at any price, and raises only monsters."""
    spot, legal, place = look(view)
    if place < 0.03:
        return raise_by(0.7, spot, legal)
    return legal.check_or_call if place < 0.7 else legal.check_or_fold


def maniac(view, seed):
    """Raises the pot with good hands, and with nearly half of the rest."""
    spot, legal, place = look(view)
    if place < 0.25 / (1 + spot.raises) or default_rng(seed).random() < 0.45:
        return raise_by(1, spot, legal)
    return legal.check_or_call if place < 0.6 else legal.check_or_fold


def nit(view, seed):
    """Waits for very good hands, and never bluffs."""
    spot, legal, place = look(view)
    if place < (0.1 if view.board else 0.09) / 3**spot.raises:
        return raise_by(0.8, spot, legal)
    calls = (0.22 if view.board else 0.1) / max(1, spot.raises) ** 1.5
    return legal.check_or_call if place < calls else legal.check_or_fold


def min_raiser(view, seed):
    """Makes the least raise with any fair hand."""
    spot, legal, place = look(view)
    if legal.can_raise and place < 0.7 / (1 + spot.raises):
        return raise_to(legal.min_to)
    return legal.check_or_call if place < 0.9 - 1.5 * spot.price else legal.check_or_fold


def barreller(view, seed):
    """Normal, but having raised or bet, it bets on every street."""
    spot, legal, _ = look(view)
    if view.board and not legal.call and spot.aggressor == view.position:
        return raise_by(0.66, spot, legal)
    return decide(Difficulty.NORMAL, view, seed)


def three_bettor(view, seed):
    """Normal, but it re-raises every opening raise."""
    spot, legal, _ = look(view)
    if not view.board and spot.raises == 1:
        return raise_by(1, spot, legal)
    return decide(Difficulty.NORMAL, view, seed)


def over_bettor(view, seed):
    """Normal, but it raises three times the pot, and bluffs that way too."""
    spot, legal, _ = look(view)
    move = decide(Difficulty.NORMAL, view, seed)
    if move.verb is Verb.RAISE or (move.verb is Verb.CHECK and default_rng(seed).random() < 0.15):
        return raise_by(3, spot, legal)
    return move


def trapper(view, seed):
    """Normal, but it checks and calls with its best hands until the river."""
    _, legal, place = look(view)
    if len(view.board) < 5 and place < (0.06 if view.board else 0.02):
        return legal.check_or_call
    return decide(Difficulty.NORMAL, view, seed)


PARTNERS = {
    player.__name__: player
    for player in (station, maniac, nit, min_raiser, barreller, three_bettor, over_bettor, trapper)
}
