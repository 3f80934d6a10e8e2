"""One player's hands as PokerStars-style text, which poker trackers import."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo
from hashlib import sha256

from engine.cards.card import Cards, card_codes
from engine.cards.ranking import ACE, category, leading_ranks
from engine.cards.variant import Variant
from engine.hand.betting import Betting
from engine.hand.moves import Position, Street, Verb
from engine.hand.posts import ANTES, BLINDS, Forced, opening_bet
from engine.hand.record import HandRecord, PastHand
from engine.hand.showdown import showing_order
from engine.hand.state import Hand
from engine.hand.structure import Structure
from engine.history.finishes import finish_lines
from engine.history.in_turn import in_turn
from engine.history.rounds import Round, rounds
from engine.rules.house import MAX_SEATS

_RANKS = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "jack", "queen", "king", "ace",
)  # fmt: skip
TIME_ZONE = "America/New_York"
_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_GAMES = {Variant.HOLDEM: "Hold'em", Variant.OMAHA: "Omaha"}
_STRUCTURES = {
    Structure.NO_LIMIT: "No Limit",
    Structure.LIMIT: "Limit",
    Structure.POT_LIMIT: "Pot Limit",
}
_POSTS = {
    **dict.fromkeys(ANTES, "the ante"),
    Forced.SMALL_BLIND: "small blind",
    Forced.BIG_BLIND: "big blind",
    Forced.POST: "big blind",
    Forced.DEAD_BLIND: "small blind",
    Forced.STRADDLE: "straddle",
}
# The format has no quoting, so a name must hold nothing that its readers look for.
_PUNCTUATION = re.compile(r"[:#*\[\]()]")
_KEYWORDS = re.compile(
    r"\b(PokerStars|Hold'em|Table|Seat|Dealt|Uncalled|Total|Board|in chips|all-in|posts|folds"
    r"|checks|calls|bets|raises|shows|mucks|collected|folded|showed|mucked|said|leaves|joins"
    r"|wins|split|finished)\b"
)


def export_pokerstars(hands: Sequence[PastHand], eastern: tzinfo) -> str:
    """`eastern` is `TIME_ZONE`, which the engine may not load for itself."""
    return "".join("\n".join(_lines(past, eastern)) + "\n\n\n\n" for past in hands)


def _lines(past: PastHand, eastern: tzinfo) -> Iterator[str]:
    record, names = past.record, _plain_names(past.record.names)
    betting = in_turn(record.hand.betting)
    yield _header(past, eastern)
    yield from _seating(past, betting, names)
    yield "*** HOLE CARDS ***"
    yield f"Dealt to {names[past.viewer]} {_cards(record.hand.holes[past.viewer])}"
    turned = record.hand.betting.street
    told = {each.street: each for each in rounds(betting)}
    for street in list(Street)[: turned + 1]:
        if street is not Street.PREFLOP:
            yield _street(record.hand, 0, street)
        if street in told:
            yield from _round(
                told[street], opening_bet(betting.stakes.big_blind, betting.posts), names
            )
    folded = {
        action.position: action.street
        for action in betting.actions
        if action.verb is Verb.FOLD and action.street <= turned
    }
    live = record.hand.betting.live
    leavers = [at for at in range(len(names)) if at not in folded and at not in live]
    twice = (street for street in Street if _is_run_twice(record.hand, street))
    yield from (_street(record.hand, 1, street) for street in twice)
    if len(live) > 1:
        yield f"*** {_run_name(record.hand, 0)}SHOW DOWN ***"
        yield from (f"{names[at]}: mucks hand" for at in leavers)
    else:
        # The format has no unknown cards, so these folds cannot wait for the next street.
        yield from (f"{names[at]}: folds" for at in leavers)
        folded |= dict.fromkeys(leavers, turned)
    yield from _ending(record, names)
    yield from finish_lines(record, names)
    yield from _summary(record, names, folded)


def _plain_names(names: Sequence[str]) -> list[str]:
    plain: list[str] = []
    for name in names:
        visible = "".join(" " if unicodedata.category(c) in ("Cc", "Cf", "Cs") else c for c in name)
        base = " ".join(_PUNCTUATION.sub("_", visible).split()) or "Player"
        if _KEYWORDS.search(base):
            base = base.replace(" ", "_") + "_"
        unique, count = base, 1
        while unique in plain:
            count += 1
            unique = f"{base}_{count}"
        plain.append(unique)
    return plain


def _header(past: PastHand, eastern: tzinfo) -> str:
    stakes = past.record.hand.betting.stakes
    game = f"{_GAMES[past.record.hand.variant]} {_STRUCTURES[stakes.structure]}"
    sizes = f"{stakes.small_blind}/{stakes.big_blind}"
    if stakes.limit:
        sizes = f"{stakes.small_bet}/{stakes.big_bet}"
    event = ""
    if past.tournament:
        table = past.record.table
        price = f"{table.buy_in}+0" if table and table.buy_in else "Freeroll "
        event = f"Tournament #{_digits(past.tournament.id, 18) + 1}, {price}"
        game += f" - Level {_roman(past.tournament.level + 1)}"
    utc, local = (
        f"{datetime.fromtimestamp(past.began_at, zone):%Y/%m/%d %H:%M:%S}"
        for zone in (UTC, eastern)
    )
    return f"PokerStars Hand #{_hand_id(past)}: {event} {game} ({sizes}) - {utc} UTC [{local} ET]"


def _hand_id(past: PastHand) -> int:
    """Trackers drop a hand whose id they have, sort by it, and keep it in a signed 64-bit integer.

    A count within the server would repeat in another server, and after a backup is restored.
    """
    return past.ended_at * 10**9 + _digits(past.record.deck.fingerprint, 9)


def _digits(text: str, count: int) -> int:
    return int.from_bytes(sha256(text.encode()).digest()) % int(10**count)


def _roman(number: int) -> str:
    text = ""
    for numeral, value in _NUMERALS.items():
        times, number = divmod(number, value)
        text += numeral * times
    return text


def _seating(past: PastHand, betting: Betting, names: list[str]) -> Iterator[str]:
    stacks, seats, dead_button = betting.starting, past.record.seats, past.record.dead_button
    button = seats[-1] if dead_button is None else dead_button
    table = (
        "Practice" if past.record.practice else "Prizes" if past.record.for_prizes else "Discord"
    )
    money = "" if past.tournament else " (Play Money)"  # a buy-in with no currency says so
    size = max(past.seat_count or MAX_SEATS, button + 1, max(seats) + 1)
    yield f"Table '{table}' {size}-max{money} Seat #{button + 1} is the button"
    for at in _in_seat_order(past.record):
        yield f"Seat {seats[at] + 1}: {names[at]} ({stacks[at]} in chips)"
    paid = {(post.kind, post.position): post for post in betting.posts if post.chips}
    for kind, at, chips, all_in in sorted(paid.values(), key=lambda post: post.kind not in ANTES):
        if kind is Forced.POST and (dead := paid.get((Forced.DEAD_BLIND, at))):
            both, all_in = chips + dead.chips, all_in or dead.all_in
            yield f"{names[at]}: posts small & big blinds {both}{_all_in(all_in)}"
        elif kind is not Forced.DEAD_BLIND or (Forced.POST, at) not in paid:
            yield f"{names[at]}: posts {_POSTS[kind]} {chips}{_all_in(all_in)}"


def _is_run_twice(hand: Hand, street: Street) -> bool:
    return street.board_size > 5 - len(hand.second_run)


def _run_name(hand: Hand, run: int) -> str:
    return ("FIRST ", "SECOND ")[run] if hand.second_run else ""


def _street(hand: Hand, run: int, street: Street) -> str:
    board, before = hand.boards[run], Street(street - 1).board_size
    parts = filter(None, (board[:before], board[before : street.board_size]))
    name = _run_name(hand, run) if _is_run_twice(hand, street) else ""
    return f"*** {name}{street.name} *** {' '.join(map(_cards, parts))}"


def _round(this: Round, opening: int, names: list[str]) -> Iterator[str]:
    bet = opening if this.street is Street.PREFLOP else 0
    for action in this.actions:
        move = {
            Verb.FOLD: "folds",
            Verb.CHECK: "checks",
            Verb.CALL: f"calls {action.chips}",
            Verb.BET: f"bets {action.chips}",
            Verb.RAISE: f"raises {action.chips - bet} to {action.chips}",
        }[action.verb]
        if action.verb in (Verb.BET, Verb.RAISE):
            bet = action.chips
        yield f"{names[action.position]}: {move}{_all_in(action.all_in)}"
    for position, chips in this.returned.items():
        yield f"Uncalled bet ({chips}) returned to {names[position]}"


def _ending(record: HandRecord, names: list[str]) -> Iterator[str]:
    hand, result = record.hand, record.result
    for run, awards in enumerate(result.runs):
        if run:
            yield f"*** {_run_name(hand, run)}SHOW DOWN ***"
        for at in showing_order(hand.betting):
            if at in result.shown:
                yield f"{names[at]}: shows {_cards(hand.holes[at])} ({_made(record, at, run)})"
            elif len(hand.betting.live) > 1:
                yield f"{names[at]}: mucks hand"
        for index, award in reversed(list(enumerate(awards))):
            for winner, share in zip(award.winners, award.shares, strict=True):
                yield f"{names[winner]} collected {share} from {_pot_name(index, len(awards))}"
    for at in result.shown:
        if at not in hand.betting.live:
            yield f"{names[at]}: shows {_cards(hand.holes[at])}"
    # The format has no words for these, and its readers pass over what is said at the table.
    for at, chips in enumerate(result.bounty):
        if chips:
            yield f'{names[at]} said, "7-2 bounty {chips:+}"'
    if result.rabbit:
        yield f'Dealer said, "Rabbit hunt {" ".join(card_codes([c]) for c in result.rabbit)}"'


def _summary(record: HandRecord, names: list[str], folded: dict[Position, Street]) -> Iterator[str]:
    sizes = [sum(award.chips for award in pot) for pot in zip(*record.result.runs, strict=True)]
    pots = [
        f" {_pot_name(index, len(sizes)).capitalize()} {chips}."
        for index, chips in enumerate(sizes)
        if len(sizes) > 1
    ]
    yield "*** SUMMARY ***"
    yield f"Total pot {record.hand.betting.pot}{''.join(pots)} | Rake 0"
    if record.hand.second_run:
        yield "Hand was run twice"
    for run, board in enumerate(filter(None, record.hand.boards)):
        yield f"{_run_name(record.hand, run)}Board {_cards(board)}"
    roles = [(len(names) - 1, "button")] if record.dead_button is None else []
    posts = record.hand.betting.posts
    roles += [(post.position, _POSTS[post.kind]) for post in posts if post.kind in BLINDS]
    for at in _in_seat_order(record):
        role = "".join(f" ({name})" for position, name in roles if position == at)
        outcome = _outcome(record, at, folded.get(at))
        yield f"Seat {record.seats[at] + 1}: {names[at]}{role} {outcome}"


def _outcome(record: HandRecord, position: Position, folded_on: Street | None) -> str:
    betting, won = record.hand.betting, record.result.won(position)
    if folded_on is not None:
        return f"folded on the {folded_on.name.capitalize()}" if folded_on else "folded before Flop"
    if len(betting.live) == 1:
        return f"collected ({won})"
    if position not in record.result.shown or position not in betting.live:
        return "mucked"
    fates = []
    for run, awards in enumerate(record.result.runs):
        won = sum(award.share(position) for award in awards)
        fates.append(f"{f'won ({won})' if won else 'lost'} with {_made(record, position, run)}")
    return f"showed {_cards(record.hand.holes[position])} and {', and '.join(fates)}"


def _in_seat_order(record: HandRecord) -> list[Position]:
    return sorted(range(len(record.seats)), key=record.seats.__getitem__)


def _made(record: HandRecord, position: Position, run: int) -> str:
    value = record.hand.strength(position, run)
    ranks = leading_ranks(value)
    first, _ = names = [_RANKS[rank] for rank in ranks]
    firsts, seconds = (name + ("es" if name == "six" else "s") for name in names)
    return (
        f"{first} high",
        f"a pair of {firsts}",
        f"two pair, {firsts} and {seconds}",
        f"three of a kind, {firsts}",
        f"a straight, {first} high",
        f"a flush, {first} high",
        f"a full house, {firsts} full of {seconds}",
        f"four of a kind, {firsts}",
        "a royal flush" if ranks[0] == ACE else f"a straight flush, {first} high",
    )[category(value)]


def _pot_name(index: int, pots: int) -> str:
    if index == 0:
        return "pot" if pots == 1 else "main pot"
    return "side pot" if pots == 2 else f"side pot-{index}"


def _cards(cards: Cards) -> str:
    return f"[{' '.join(card_codes([card]) for card in cards)}]"


def _all_in(is_all_in: bool) -> str:
    return " and is all-in" if is_all_in else ""
