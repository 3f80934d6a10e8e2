"""The daily challenge: ten hands that are the same for everyone who has the day's secret.

A `Deal` is one of them: a deck, and the person's position. Each try meets the deals in an order of
its own, with the suits renamed. Computers' moves and the score are worked out on the deal as the
day has it, and with no habits, so the same moves get the same replies and chips in every try.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from engine.cards.card import DECK, RANKS, SUITS, rank_of, suit_of
from engine.cards.deck import Deck
from engine.coach.review import Mistake, review
from engine.computer import decide
from engine.game.player import Player
from engine.game.state import Game
from engine.habits.counts import Habits
from engine.hand.expected import expected_stack
from engine.hand.moves import Action, Move, Position
from engine.hand.record import HandRecord, PastHand
from engine.hand.state import Hand, deal
from engine.rules.blinds import stakes_at
from engine.rules.house import Difficulty
from engine.solo.table import PRACTICE, SEATS, YOU, dealt
from engine.views.seat import seat_view

HANDS = 10
_INVITING = 6  # of them, since most of ten hands that were left to chance would be folds
# From the person's left.
_RIVALS = (Difficulty.NORMAL, Difficulty.HARD, Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD)
RULES = replace(PRACTICE, hands=HANDS, lineup=_RIVALS)


@dataclass(frozen=True, slots=True)
class Deal:
    """One of a day's hands, before any try has renamed its suits."""

    secret: str
    position: Position  # the person's

    @property
    def deck(self) -> Deck:
        return _deck(self.secret)

    def after(self, actions: Iterable[Action] = ()) -> Hand:
        """The hand once these moves are made. An all-in is not run out."""
        hand = deal(stakes_at(RULES, 0), [RULES.chips] * SEATS, self.deck.cards())
        for action in actions:
            hand = hand.play(action.move)
        return hand

    def move(self, actions: Sequence[Action]) -> Move:
        """The next computer's move. In the person's seat, it is Hard's."""
        hand = self.after(actions)
        position = hand.betting.to_act
        assert position is not None
        difficulty = (Difficulty.HARD, *_RIVALS)[(position - self.position) % SEATS]
        seed = int(_digest(f"{self.secret}/move/{len(actions)}")[:15], 16)
        return decide(difficulty, seat_view(hand, position, [Habits()] * SEATS), seed)

    def chips(self, actions: Iterable[Action]) -> int:
        """What these moves win or lose for the person, with an all-in paid by equity."""
        return round(expected_stack(self.after(actions), self.position)) - RULES.chips

    def par(self) -> int:
        hand = self.after()
        while hand.betting.to_act is not None:
            hand = hand.play(self.move(hand.betting.actions))
        return self.chips(hand.betting.actions)


@dataclass(frozen=True, slots=True, repr=False)
class Draw:
    """A day's deals as one try meets them."""

    day_secret: str
    own_secret: str

    def deal(self, hand_number: int) -> Deal:
        index = _shuffled(range(HANDS), f"{self.own_secret}/order")[hand_number - 1]
        return _deal(self.day_secret, index)

    def next_hand(self, game: Game, now: float) -> Game:
        """Deal it, with every stack as it was at the start."""
        number = game.hands_played + 1
        coming = self.deal(number)
        suits = _shuffled(range(len(SUITS)), f"{self.own_secret}/suits/{number}")
        # The fingerprint decides the order of the deal, so it stays. No proof is ever given.
        slots = tuple(card - suit_of(card) + suits[suit_of(card)] for card in coming.deck.slots)
        deck = replace(coming.deck, slots=slots)
        game = replace(
            game,
            players=tuple(map(_fresh, game.players)),
            deck=deck,
            button=(game.player(YOU.id).seat - coming.position - 1) % SEATS,
            blind_seats=None,
        )
        return dealt(game, deck, now)


class Verdict(NamedTuple):
    """What the coach makes of a finished try."""

    pars: tuple[int, ...]  # in the order in which the hands were played
    costliest: Mistake | None


def as_past(draw: Draw, record: HandRecord) -> PastHand:
    return PastHand(record.number, 0, draw.deal(record.number).position, record)


@lru_cache(maxsize=64)  # a result is often looked at again
def judge(draw: Draw, records: tuple[HandRecord, ...]) -> Verdict:
    """Each hand is judged alone, since the computers remember nothing from one to the next."""
    mistakes = [each for r in records for each in review([as_past(draw, r)], 1).mistakes]
    return Verdict(
        tuple(draw.deal(number).par() for number in range(1, HANDS + 1)),
        max(mistakes, key=lambda mistake: mistake.cost, default=None),
    )


@lru_cache(maxsize=256)  # every move asks again
def _deal(day_secret: str, index: int) -> Deal:
    position = _shuffled(range(SEATS), f"{day_secret}/positions")[index % SEATS]
    drawn = (Deal(_digest(f"{day_secret}/{index}/{n}"), position) for n in count())
    return next(each for each in drawn if index >= _INVITING or _is_inviting(each))


@lru_cache(maxsize=256)
def _deck(secret: str) -> Deck:
    return Deck.sealed(_shuffled(DECK, f"{secret}/cards"), secret)


def _is_inviting(drawn: Deal) -> bool:
    """Whether the person has a pair, two cards from the ten up, or a suited ace or connector."""
    hole = drawn.after().holes[drawn.position]
    low, high = sorted(map(rank_of, hole))
    is_suited = suit_of(hole[0]) == suit_of(hole[1])
    is_drawing = is_suited and (RANKS[high] == "A" or high - low == 1)
    return low == high or low >= RANKS.index("T") or is_drawing


def _fresh(player: Player) -> Player:
    return Player(
        player.id,
        player.name,
        player.username,
        player.seat,
        player.difficulty,
        stack=RULES.chips,
        bought=RULES.chips,
        number=player.number,
    )


def _shuffled(items: Iterable[int], secret: str) -> list[int]:
    return sorted(items, key=lambda item: _digest(f"{secret}/{item}"))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
