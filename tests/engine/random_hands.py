"""Seeded hands of every shape, with short stacks and odd amounts made common."""

from dataclasses import replace

from engine.cards.card import DECK
from engine.cards.deck import Deck
from engine.cards.variant import Variant
from engine.game.extras import bomb_dues
from engine.hand.afterwards import with_bounty
from engine.hand.betting import Stakes, forfeit, legal_moves, usual_dues
from engine.hand.moves import FOLD, Verb, raise_to
from engine.hand.posts import Forced, entry_dues
from engine.hand.record import HandRecord, PastHand
from engine.hand.showdown import settle
from engine.hand.state import deal, second_run
from engine.hand.structure import Structure

NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal", "Ida", "Jo")
AWKWARD_NAMES = (
    "A \"b\" 'c' \\",
    "Seat 2: Ana (5 in chips)",
    "x: folds\r\n[2]\n\n\nHand #3",
    "Ana",
    "Ana",
    "\u202eשלום 👩\u200d🚀",
    "*** FLOP *** [Ah Kd 2c]",
    "\x00\x1b\x7f\u2028",
    "Dealt to Ana collected 5",
    "= [\n  1,\n]",
)


def random_table(rng):
    """Stakes and stacks."""
    small, big = rng.choice([(1, 2), (2, 5), (5, 10), (10, 20), (10, 20), (25, 50), (10, 10)])
    ante = rng.choice([0, 0, rng.randint(1, big)])
    depths = rng.choice([(1, 3, 10, 100), (3, 10), (10, 30, 100), (100,)])
    stacks = [rng.randint(1, big * rng.choice(depths)) for _ in range(rng.randint(2, 10))]
    [structure] = rng.choices(list(Structure), weights=(3, 2, 1))
    return Stakes.of(small, big, ante, structure), stacks


def pot_limit_table(rng):
    stakes, stacks = random_table(rng)
    return Stakes.of(stakes.small_blind, stakes.big_blind, stakes.ante, Structure.POT_LIMIT), stacks


def random_dues(rng, stakes, stacks):
    players, big = len(stacks), stakes.big_blind
    if rng.random() < 0.05:
        return bomb_dues(stakes, players)
    dues = usual_dues(stakes, players, has_small_blind=players == 2 or rng.random() < 0.85)
    *_, (_, big_blind, _) = dues
    others = list(range(big_blind + 1, players)) if players > 2 else []
    if not stakes.ante and rng.random() < 0.15:
        dues.append((Forced.DEAD_ANTE, big_blind, big))
    if others and stacks[others[0]] - stakes.ante >= 2 * big and rng.random() < 0.2:
        dues.append((Forced.STRADDLE, others.pop(0), 2 * big))
    for position in others:
        if rng.random() < 0.05:
            owed = rng.choice([(big, 0), (big, stakes.small_blind), (0, stakes.small_blind)])
            dues += entry_dues(position, *owed)
    return dues


def random_move(rng, legal):
    roll = rng.random()
    if roll < (0.25 if legal.call else 0.03):
        return FOLD
    if roll < 0.7 or not legal.can_raise:
        return legal.check_or_call
    modest = rng.randint(legal.min_to, min(legal.max_to, 2 * legal.min_to))
    return raise_to(rng.choice([legal.min_to, modest, modest, legal.max_to]))


def random_past_hand(
    rng, hand_id, leaving=0.0, names=NAMES, table=random_table, variant=Variant.HOLDEM
):
    """`leaving` is the chance, before each move, that somebody leaves the table."""
    stakes, stacks = table(rng)
    players = len(stacks)
    deck = Deck.sealed(rng.sample(DECK, len(DECK)), f"{rng.getrandbits(256):064x}")
    for word in rng.sample(["lucky", "7", "Ünal", "幸運"], rng.randint(0, 3)):
        deck = deck.cut(word)
    hand = deal(stakes, stacks, deck.cards(), random_dues(rng, stakes, stacks), variant)
    is_run_twice = rng.random() < 0.2
    while not (betting := hand.betting).is_over:
        if betting.is_running_out:
            if is_run_twice and not hand.second_run:
                rest = second_run(deck.cards(), players, 5 - len(hand.board), hand.variant)
                hand = replace(hand, second_run=rest)
            hand = hand.run_out()
        elif rng.random() < leaving:
            leaver = rng.choice([at for at in betting.live if betting.stacks[at]])
            hand = replace(hand, betting=forfeit(betting, leaver))
        else:
            hand = hand.play(random_move(rng, legal_moves(betting)))
    result = settle(hand)
    left = {action.position for action in betting.actions if action.verb is Verb.FORFEIT}
    dues = [0 if at in left else 2 * stakes.big_blind for at in range(players)]
    result = with_bounty(hand, result, dues)
    if rng.random() < 0.2:
        result = replace(result, rabbit=hand.full_board[len(hand.board) :])
    afterwards = [at for at in range(players) if at not in result.shown and rng.random() < 0.1]
    seats, button = sorted(rng.sample(range(10), players)), rng.randrange(players)
    seats = seats[button:] + seats[:button]
    behind = (seats[-1] + 1) % 10
    is_dead = players > 2 and behind not in seats and rng.random() < 0.3
    record = HandRecord(
        number=hand_id % 500 + 1,
        names=tuple(names[:players]),
        seats=tuple(seats),
        hand=hand,
        result=replace(result, shown=(*result.shown, *afterwards)),
        deck=deck,
        practice=rng.random() < 0.2,
        dead_button=behind if is_dead else None,
    )
    return PastHand(hand_id, 1_800_000_000 + hand_id, rng.randrange(players), record)


def random_past_hands(rng, count, names=NAMES):
    """A history in which players leave during about half of the hands."""
    leaving = (0, 0.1, 0.4)
    return [
        random_past_hand(rng, number + 1, leaving[number % 3], names) for number in range(count)
    ]
