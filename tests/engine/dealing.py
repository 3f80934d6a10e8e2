"""Hands with chosen cards, played in words."""

from engine.cards.card import DECK, parse_cards
from engine.hand.betting import Stakes, legal_moves, open_betting, usual_dues
from engine.hand.moves import CALL, CHECK, FOLD, raise_to
from engine.hand.state import Hand
from engine.hand.structure import Structure


def deal(stacks, holes="", board="", blinds=(10, 20), ante=0, limit=False, has_small_blind=True):
    """Holes are given in position order, as in `AhKh 4dTc`. Cards not given are made up."""
    chosen = [parse_cards(hole) for hole in holes.split()]
    turned = parse_cards(board)
    spare = [card for card in DECK if card not in sum(chosen, turned)]
    chosen += [(spare.pop(), spare.pop()) for _ in range(len(stacks) - len(chosen))]
    stakes = Stakes.of(*blinds, ante, Structure.LIMIT if limit else Structure.NO_LIMIT)
    betting = open_betting(stakes, stacks, usual_dues(stakes, len(stacks), has_small_blind))
    return Hand(betting, tuple(chosen), (*turned, *spare[::5])[:5])


def move(betting, words):
    if words == "all-in":
        legal = legal_moves(betting)
        return raise_to(legal.max_to) if legal.can_raise else CALL
    plain = {"fold": FOLD, "check": CHECK, "call": CALL}
    return plain.get(words) or raise_to(int(words.split()[1]))


def play(hand, *moves):
    for words in moves:
        hand = hand.play(move(hand.betting, words))
    while hand.betting.is_running_out:
        hand = hand.run_out()
    return hand
