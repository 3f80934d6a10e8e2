"""Plays the same random hands in our engine and in PokerKit, and names every difference.

    python -m tests.engine.differential [HANDS] [SEED] [holdem|omaha]

At each decision it compares whose turn it is, the legal moves and the stacks. A difference must
be explained by a rule of its own below, or the hand fails. The moves played are those that both
engines allow, so a hand goes on after a difference unless the two no longer hold the same chips.
"""

import random
import sys
import warnings
from collections import Counter
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise, takewhile

from pokerkit import (
    Automation,
    BettingStructure,
    FixedLimitTexasHoldem,
    Mode,
    NoLimitTexasHoldem,
    OmahaHoldemHand,
    PotLimitOmahaHoldem,
    StandardHighHand,
)

from engine.cards.card import DECK, card_codes
from engine.cards.variant import Variant
from engine.hand.betting import LIMIT_BETS_PER_ROUND, legal_moves
from engine.hand.moves import Legal, Street, Verb
from engine.hand.posts import BLINDS, Forced, opening_bet, posted
from engine.hand.pots import build_pots
from engine.hand.showdown import settle
from engine.hand.state import deal
from engine.hand.structure import Structure
from engine.history.forced import forced_fields, padding
from tests.engine.random_hands import pot_limit_table, random_dues, random_move, random_table

_BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
_AUTOMATIONS = tuple(each for each in Automation if each not in _BY_HAND)


class Difference(StrEnum):
    REOPENS = "reopens betting when the round's first bet or raise is a short all-in"
    SHORT_BIG_BLIND = "lowers the call to a short big blind"
    ODD_CHIPS = "gives all odd chips to one winner, after merging pots with the same winners"
    FIVE_BETS = "allows five bets before the flop in limit"
    NO_HALF_BET = "has no half-bet rule in limit"
    NEEDLESS_CHECK = "asks the last player with chips to check"
    EQUAL_BLINDS = "lets the big blind act first heads-up when both blinds are the same"
    SHORT_RUN = "closes betting on a short all-in after others that added up to a full raise"
    NO_BLIND_PAID = "starts at another seat when antes took both blinds and somebody posts"
    COVERING_POST = "does not ask a player whose post or straddle covers every other stack"
    ONE_KIND_OF_ANTE = "cannot have antes that earn a side pot beside a dead blind"
    POT_AS_POSTED = "counts a short or dead blind as posted in pot-limit, and not in full"


class Parted(Exception):
    """After a named difference the two engines are no longer playing the same hand."""


class RankedOnce(StandardHighHand):
    """PokerKit's own ranking, remembered: a showdown asks it about each hand dozens of times."""

    @classmethod
    def from_game(cls, hole_cards, board_cards=()):
        return _ranked(tuple(hole_cards), tuple(board_cards))


_ranked = lru_cache(maxsize=64)(StandardHighHand.from_game)


class OmahaRankedOnce(OmahaHoldemHand):
    """The same, for Omaha."""

    @classmethod
    def from_game(cls, hole_cards, board_cards=()):
        return _ranked_in_omaha(tuple(hole_cards), tuple(board_cards))


_ranked_in_omaha = lru_cache(maxsize=64)(OmahaHoldemHand.from_game)


def compare_hands(numbers, seed, variant=Variant.HOLDEM):
    """How many hands met each difference, and the faults that none explains.

    `None` counts the hands that were compared to their end.
    """
    found, faults = Counter(), []
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "There is no reason for this player to fold")
        for number in numbers:
            met = set()
            try:
                _compare_random_hand(random.Random(f"{seed}:{number}"), met, variant)
                met.add(None)
            except Parted:
                pass
            except AssertionError as error:
                faults.append(f"hand {number} of seed {seed}: {error}")
            found.update(met)
    return found, faults


class PotLimitTexasHoldem(NoLimitTexasHoldem):
    betting_structure = BettingStructure.POT_LIMIT


def pokerkit_state(betting, automations, variant=Variant.HOLDEM):
    """The forced bets are given as an export writes them."""
    stakes, stacks, fields = betting.stakes, betting.starting, forced_fields(betting)
    forced = [fields[name] for name in ("ante_trimming_status", "antes", "blinds_or_straddles")]
    sizes = (stakes.small_bet, stakes.big_bet) if stakes.limit else (stakes.small_bet,)
    game = {
        Structure.NO_LIMIT: NoLimitTexasHoldem,
        Structure.LIMIT: FixedLimitTexasHoldem,
        Structure.POT_LIMIT: PotLimitTexasHoldem,
    }[stakes.structure]
    if variant is Variant.OMAHA:
        game = PotLimitOmahaHoldem
    game = game(automations, *forced, *sizes, mode=Mode.CASH_GAME)
    return game(stacks, len(stacks))


def stacks_with_pokerkit_odd_chips(betting, result):
    """Our winners, paid PokerKit's way: it kills the hands that win nothing, and then merges
    the pots that are left with the same players."""
    winners = {winner for award in result.awards for winner in award.winners}
    merged = Counter()
    for pot, award in zip(build_pots(betting), result.awards, strict=True):
        merged[frozenset(winners.intersection(pot.eligible)), award.winners] += award.chips
    stacks = list(betting.stacks)
    for (_, sharers), chips in merged.items():
        for sharer in sharers:
            stacks[sharer] += chips // len(sharers)
        stacks[sharers[0]] += chips % len(sharers)
    return stacks


def blinds_paid(betting):
    """The big blind is the last."""
    return [post.chips for post in betting.posts if post.kind in BLINDS]


def has_short_big_blind(betting):
    return not betting.is_bomb_pot and blinds_paid(betting)[-1] < betting.stakes.big_blind


def has_equal_blinds_heads_up(betting):
    return len(betting.starting) == 2 and len(set(blinds_paid(betting))) == 1


def has_short_ante_beside_dead_money(betting):
    antes = {post.chips for post in betting.posts if post.kind is Forced.ANTE}
    return bool(betting.dead) and len(antes) > 1


def pokerkit_can_follow(betting):
    """Whether none of the named differences can keep PokerKit from playing these moves."""
    raised_all_in = any(
        action.all_in and action.verb in (Verb.BET, Verb.RAISE) for action in betting.actions
    )
    return not (
        has_short_big_blind(betting)
        or has_equal_blinds_heads_up(betting)
        or has_short_ante_beside_dead_money(betting)
        or (betting.stakes.limit and raised_all_in)
    )


def _compare_random_hand(rng, met, variant):
    stakes, stacks = (pot_limit_table if variant is Variant.OMAHA else random_table)(rng)
    deck = rng.sample(DECK, len(DECK))
    hand = deal(stakes, stacks, deck, random_dues(rng, stakes, stacks), variant)
    compare_hand(hand, lambda legal: random_move(rng, legal), met)


def compare_hand(hand, choose, met):
    """Adds to `met` the kinds of forced bet, and the differences."""
    met.update(post.kind for post in hand.betting.posts)
    if has_short_ante_beside_dead_money(hand.betting):
        met.add(Difference.ONE_KIND_OF_ANTE)
        raise Parted
    theirs = pokerkit_state(hand.betting, _AUTOMATIONS, hand.variant)
    theirs.hand_types = (OmahaRankedOnce if hand.variant is Variant.OMAHA else RankedOnce,)
    for hole in hand.holes:
        theirs.deal_hole(card_codes(hole))
    for _ in padding(hand.betting):
        theirs.check_or_call()
    while True:
        _catch_up(theirs, hand, met)
        if hand.betting.is_over:
            break
        if hand.betting.is_running_out:
            hand = hand.run_out()
            continue
        move = choose(_compare_decision(theirs, hand.betting, met))
        if move.verb is Verb.FOLD:
            theirs.fold()
        elif move.verb is Verb.RAISE:
            theirs.complete_bet_or_raise_to(move.to)
        elif theirs.check_or_call().amount != legal_moves(hand.betting).call:
            raise Parted
        hand = hand.play(move)

    assert not theirs.status, hand
    result = settle(hand)
    if theirs.stacks != list(result.stacks):
        assert theirs.stacks == stacks_with_pokerkit_odd_chips(hand.betting, result), hand
        met.add(Difference.ODD_CHIPS)


def _catch_up(theirs, hand, met):
    """Turn the cards that we have turned, and make the checks that we do not ask for."""
    while True:
        turned = len(theirs.board_cards)
        if theirs.actor_index is not None and hand.betting.to_act is None:
            able = [at for at in hand.betting.live if hand.betting.stacks[at]]
            assert able == [theirs.actor_index] and not theirs.checking_or_calling_amount, hand
            met.add(Difference.NEEDLESS_CHECK)
            theirs.check_or_call()
        elif theirs.can_burn_card("??") and turned < len(hand.board):
            theirs.burn_card("??")
            theirs.deal_board(card_codes(hand.board[turned : turned + theirs.board_dealing_count]))
        else:
            return


def _compare_decision(theirs, betting, met):
    """The moves that both allow."""
    if theirs.actor_index != betting.to_act:
        others = (betting.all_in(at) for at in betting.live if at != betting.to_act)
        if max(others) <= betting.bets[betting.to_act]:
            met.add(Difference.COVERING_POST)
            raise Parted
        assert not betting.actions, betting
        if has_equal_blinds_heads_up(betting):
            met.add(Difference.EQUAL_BLINDS)
        else:
            assert not any(blinds_paid(betting)) and any(betting.bets), betting
            met.add(Difference.NO_BLIND_PAID)
        raise Parted
    assert theirs.stacks == list(betting.stacks), betting
    assert theirs.bets == list(betting.bets), betting
    assert theirs.total_pot_amount == betting.pot, betting
    ours = legal_moves(betting)
    legal = Legal(
        theirs.checking_or_calling_amount,
        theirs.min_completion_betting_or_raising_to_amount or 0,
        theirs.max_completion_betting_or_raising_to_amount or 0,
    )
    if legal != ours:
        difference = _explain(betting, ours, legal)
        assert difference, (ours, legal, betting)
        met.add(difference)
    least, most = max(ours.min_to, legal.min_to), min(ours.max_to, legal.max_to)
    return Legal(ours.call, least, most) if least <= most else Legal(ours.call, 0, 0)


def _explain(betting, ours, theirs):
    position, size = betting.to_act, betting.stakes.bet_size(betting.street)
    if max(betting.bets) < betting.bet:
        assert has_short_big_blind(betting) and betting.street is Street.PREFLOP
        lowered = min(max(betting.bets) - betting.bets[position], betting.stacks[position])
        return Difference.SHORT_BIG_BLIND if theirs.call == lowered else None
    if ours.call != theirs.call:
        return None

    increases = _increases(betting)
    if increases and betting.street is Street.PREFLOP and has_short_big_blind(betting):
        # PokerKit measures the first raise from the lowered call, and so takes it for a larger one.
        *_, bets = posted(betting.posts, len(betting.stacks))
        shortfall = max(0, betting.stakes.big_blind - max(bets))
        full_raise = max(size, increases[0] + shortfall, *increases)
        least = min(betting.bet + full_raise, betting.bets[position] + betting.stacks[position])
        if shortfall and ours.can_raise and (theirs.min_to == least or ours.call < full_raise):
            return Difference.SHORT_BIG_BLIND
    if ours.can_raise == theirs.can_raise:
        as_posted = max(ours.min_to, betting.bet + betting.pot + ours.call)
        is_pot_limit = betting.stakes.structure is Structure.POT_LIMIT
        if is_pot_limit and not betting.street and theirs == replace(ours, max_to=as_posted):
            return Difference.POT_AS_POSTED
        return None
    if betting.stakes.limit:
        is_capped = betting.bets_made == LIMIT_BETS_PER_ROUND
        if theirs.can_raise and is_capped and betting.street is Street.PREFLOP:
            return Difference.FIVE_BETS if len(increases) == LIMIT_BETS_PER_ROUND - 1 else None
        if ours.can_raise and min(increases, default=size) < size:
            return Difference.NO_HALF_BET
    has_acted = betting.acted_at[position] is not None
    if theirs.can_raise and has_acted and increases and increases[0] < size:
        return Difference.REOPENS
    short_run = list(takewhile(lambda chips: chips < betting.full_raise, reversed(increases)))
    if ours.can_raise and has_acted and sum(short_run[1:]) >= betting.full_raise:
        return Difference.SHORT_RUN
    return None


def _increases(betting):
    """By how much each bet or raise of this round put the bet up."""
    is_preflop = betting.street is Street.PREFLOP
    totals = [opening_bet(betting.stakes.big_blind, betting.posts) if is_preflop else 0]
    totals += [
        action.chips
        for action in betting.actions
        if action.street is betting.street and action.verb in (Verb.BET, Verb.RAISE)
    ]
    return [after - before for before, after in pairwise(totals)]


def main(hands=30_000, seed=1, variant=Variant.HOLDEM):
    found, faults = compare_hands(range(hands), seed, Variant(variant))
    print(
        *faults, f"{hands:,} hands of {variant}, seed {seed}: {len(faults)} unexplained", sep="\n"
    )
    print(f"{found[None]:>7,}  compared to the final stacks")
    for kind in Forced:
        print(f"{found[kind]:>7,}  with: {kind}")
    for difference in Difference:
        print(f"{found[difference]:>7,}  PokerKit {difference}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:3]), *sys.argv[3:]))
