"""A game played in words. People are 1, 2, 3... in seat order, and 1 is the host."""

import random

from engine.cards.card import DECK, parse_cards
from engine.cards.deck import Deck, dealing_order
from engine.game import commands as do
from engine.game.apply import apply, open_game
from engine.game.player import User
from engine.game.state import Access, Phase
from engine.hand.betting import legal_moves
from engine.rules.options import parse_rules
from engine.views.public import table_view
from tests.engine.dealing import move

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lou"]


def person(number):
    return User(number, NAMES[number - 1], NAMES[number - 1].lower())


def shuffled_deck(rng):
    return Deck.sealed(rng.sample(DECK, 52), rng.randbytes(32).hex())


def stacked_deck(holes, board):
    """Deals these holes, in position order. Its fingerprint is a made-up one."""
    hands = [parse_cards(hole) for hole in holes.split()]
    hands = hands[::-1] if len(hands) == 2 else hands
    top = [hand[n] for n in range(len(hands[0])) for hand in hands] + list(parse_cards(board))
    cards = dict(zip(dealing_order("0", ()), top + [c for c in DECK if c not in top], strict=True))
    return Deck(tuple(cards[slot] for slot in range(52)), "secret", "0")


class Sitting:
    def __init__(self, players=3, deck=None, stack=None, **options):
        self.rng = random.Random(0)
        deck = deck or shuffled_deck(self.rng)
        self.game, events = open_game(
            parse_rules(options), person(1), deck, Access("CODE42"), stack
        )
        self.events = list(events)
        for number in range(2, players + 1):
            self.do(do.Join(person(number), "CODE42", "max"))

    @property
    def view(self):
        return table_view(self.game)

    @property
    def stacks(self):
        return {player.id: player.stack for player in self.game.seated}

    def do(self, command, seconds=0, now=0):
        self.game, events = apply(self.game, command, seconds, now)
        self.events += events
        return self

    def start(self, then=None):
        """The host draws the highest card, and so has the first button."""
        return self.do(do.Start(1, False, (51, *range(51)))).next_hand(then)

    def next_hand(self, then=None):
        """`then` is the deck of the hand after this one."""
        return self.do(do.NextHand(self.game.version, then or shuffled_deck(self.rng)))

    def play(self, *moves):
        for words in moves:
            made = move(self.game.hand.betting, words)
            self.do(do.Act(self.game.actor.id, self.game.decision, made))
        while self.game.phase is Phase.PLAYING and self.game.actor is None:
            self.do(do.RunOut(self.game.version))
        return self

    def fold_around(self):
        while self.game.phase is Phase.PLAYING:
            self.play("fold")
        return self

    def check_down(self):
        while self.game.phase is Phase.PLAYING:
            self.play("call" if legal_moves(self.game.hand.betting).call else "check")
        return self

    def time_out(self):
        return self.do(do.TimeOut(self.game.actor.id, self.game.decision, self.game.clock))
