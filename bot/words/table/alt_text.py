"""What each picture shows, for those who cannot see it. The most important comes first."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from bot.words import poker
from bot.words.cards import hand_name
from bot.words.labels import player_text
from bot.words.language import Language, Plural, phrase
from bot.words.table import extras, omaha, pictures
from bot.words.table.ending import PICTURED
from engine.cards.card import Cards, cards_text
from engine.cards.variant import Variant
from engine.hand.moves import Verb
from engine.hand.structure import Structure
from engine.rules.house import Difficulty
from engine.views.felt import Felt, PublicSeat, SeatState
from engine.views.recap import Recap, Standing

_BOARD = phrase("Board: {cards}.")
_TABLES = {
    Structure.NO_LIMIT: phrase("Poker table, hand {n}, blinds {stakes}."),
    Structure.LIMIT: phrase("Limit poker table, hand {n}, blinds {stakes}."),
    Structure.POT_LIMIT: phrase("Pot-limit poker table, hand {n}, blinds {stakes}."),
}
_COMPUTERS = {
    Difficulty.EASY: phrase("easy computer"),
    Difficulty.NORMAL: phrase("normal computer"),
    Difficulty.HARD: phrase("hard computer"),
}
_MOVES = {
    None: phrase("{chips} in"),
    Verb.CHECK: phrase("checked"),
    Verb.CALL: phrase("called, {chips} in"),
    Verb.BET: phrase("bet {chips}"),
    Verb.RAISE: phrase("raised to {chips}"),
}
# By whether it was a cash game, and whether the player had left it.
_STANDINGS = {
    (False, False): phrase("Place {place}: {name}, {chips} ({net})."),
    (False, True): phrase("Place {place}: {name}, left with {chips} ({net})."),
    (True, False): phrase("{name}, in {bought}, out {chips} ({net})."),
    (True, True): phrase("{name}, in {bought}, left with {chips} ({net})."),
}


class Detail(NamedTuple):
    name: int  # how many of a name's characters are kept
    is_brief: bool = False
    rounds: bool = False


# The ways to tell a table, from the fullest to the shortest. Each has every fact of every seat.
DETAILS = (Detail(32), Detail(16), Detail(12, is_brief=True), Detail(10, True, rounds=True))


def chance_text(lang: Language, chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    if 0 < chance <= 0.005:
        return f"<{lang.percent(0.01)}"
    return f">{lang.percent(0.99)}" if 0.995 <= chance < 1 else lang.percent(chance)


def panel(
    lang: Language,
    felt: Felt,
    hole: Cards,
    marked: Cards,
    seats: Sequence[PublicSeat],
    names: Sequence[str],
    detail: Detail,
) -> list[str]:
    cards = omaha.with_marked(lang, cards_text(hole), marked)
    own = [lang.say("Your cards: {cards}.", cards=cards)] if hole else []
    return own + table(lang, felt, seats, names, detail)


def standing_move(seat: PublicSeat) -> Verb | None:
    """The seat's last move on this street, unless it is out of the hand or must move again."""
    if seat.last_action and seat.state is SeatState.PLAYING and not seat.to_act:
        return seat.last_action.verb
    return None


def table(
    lang: Language, felt: Felt, seats: Sequence[PublicSeat], names: Sequence[str], detail: Detail
) -> list[str]:
    """The seats go clockwise, and `names` are theirs."""
    words = _TABLES[felt.stakes.structure]
    told = [lang.say(words, n=felt.number, stakes=extras.stakes_in_hand(lang, felt))]
    if felt.variant is Variant.OMAHA:
        told.append(lang.say("The game is Omaha."))
    if felt.is_bomb_pot:
        told.append(lang.say("A bomb pot."))
    if felt.board:
        told.append(lang.say(_BOARD, cards=cards_text(felt.board)))
    if felt.second_run and felt.second_run.board:
        told.append(lang.say("Second board: {cards}.", cards=cards_text(felt.second_run.board)))
    if felt.rabbit:
        told.append(extras.rabbit_text(lang, felt))
    told.append(_pot(lang, felt, partial(_amount, lang, detail)))
    if felt.winning_hand:
        hands = [hand_name(lang, run.winning_hand) for run in felt.runs]
        told.append(lang.say("Won with {hand}.", hand=lang.listed(hands)))
    return told + [_seat(lang, *each, detail) for each in zip(seats, names, strict=True)]


def _amount(lang: Language, detail: Detail, chips: int) -> str:
    return lang.compact(chips, 1) if detail.rounds and chips >= 10_000 else lang.number(chips)


def _pot(lang: Language, felt: Felt, amount: Callable[[int], str]) -> str:
    if len(felt.pots) < 2:
        return lang.say("Pot: {chips}.", chips=felt.pot)
    main, *sides = map(amount, felt.pots)
    bets = felt.pot - sum(felt.pots)
    parts = [
        lang.say("main pot {chips}", chips=main),
        lang.say(
            Plural("side pot {chips}", "side pots {chips}"), n=len(sides), chips=" + ".join(sides)
        ),
        *([lang.say("bets {chips}", chips=amount(bets))] if bets else []),
    ]
    return lang.say("Pot: {chips} ({parts}).", chips=felt.pot, parts=lang.series(parts))


@lru_cache(maxsize=4096)  # a move changes few seats
def _seat(lang: Language, seat: PublicSeat, name: str, detail: Detail) -> str:
    """The most important first."""
    amount, is_brief = partial(_amount, lang, detail), detail.is_brief
    state = seat.state is not SeatState.AWAY and poker.SEAT_STATES.get(seat.state)
    stack = amount(seat.stack) if is_brief else lang.say(poker.CHIPS, n=seat.stack)
    move, cards = standing_move(seat), cards_text(seat.shown)
    if not is_brief:
        cards = omaha.with_marked(lang, cards, seat.marked)
    computers = poker.DIFFICULTIES if is_brief else _COMPUTERS
    facts = (
        seat.to_act and lang.say("their turn"),
        seat.state is not SeatState.ALL_IN and stack,
        state and lang.say(state),
        seat.is_away and lang.say(poker.SEAT_STATES[SeatState.AWAY]),
        seat.won and lang.say("wins {chips}", chips=amount(seat.won)),
        seat.bounty and lang.say(pictures.BOUNTY, chips=lang.signed(seat.bounty)),
        seat.has_straddled and lang.say("straddled"),
        (move is Verb.CHECK or seat.bet) and lang.say(_MOVES[move], chips=amount(seat.bet)),
        cards and (cards if is_brief else lang.say("shows {cards}", cards=cards)),
        seat.chance is not None
        and lang.say(pictures.TO_WIN, chance=chance_text(lang, seat.chance)),
        seat.is_button and (lang.say("acts last") if seat.is_button_dead else lang.say("button")),
        seat.difficulty and lang.say(computers[seat.difficulty]),
    )
    told = lang.series([str(fact) for fact in facts if fact])
    return lang.say("{name}: {facts}.", name=name[: detail.name].rstrip(), facts=told)


def recap_summary(lang: Language, recap: Recap) -> list[str]:
    return [
        lang.say(pictures.CASH_GAME if recap.is_cash else pictures.TOURNAMENT),
        lang.say(pictures.PLAYERS, n=len(recap.standings)),
    ]


def recap(
    lang: Language, recap: Recap, headline: str, name: Callable[[Standing], str]
) -> Iterator[str]:
    summary = lang.series(recap_summary(lang, recap))
    words = phrase("{headline}. {summary}, with a chart of the stacks.")
    if recap.is_chart_net:
        words = phrase("{headline}. {summary}, with a chart of what each has won or lost.")
    yield lang.say(words, headline=headline, summary=summary)
    for each in recap.standings[:PICTURED]:
        yield lang.say(
            _STANDINGS[recap.is_cash, each.has_left],
            bought=each.bought,
            place=each.place,
            name=player_text(lang, name(each), each.difficulty),
            chips=each.chips,
            net=lang.signed(each.net),
        )
    if pot := recap.biggest_pot:
        words = (
            phrase("Biggest pot: {chips}, {name}, hand {n}, with {cards}.")
            if pot.cards
            else phrase("Biggest pot: {chips}, {name}, hand {n}.")
        )
        chips = lang.say(poker.CHIPS, n=pot.chips)
        yield lang.say(
            words,
            chips=chips,
            name=name(pot.standing),
            cards=cards_text(pot.cards),
            n=pot.hand_number,
        )
    if (best := recap.best_hand) and best.cards:
        yield lang.say(
            "Best hand shown: {hand}, {name}, hand {n}, with {cards}.",
            n=best.hand_number,
            hand=hand_name(lang, best.made),
            name=name(best.standing),
            cards=cards_text(best.cards),
        )


def bankroll(lang: Language, bankrolls: Sequence[int]) -> Iterator[str]:
    words = Plural(
        "A chart of the bankroll, from {n} chip to {last}.",
        "A chart of the bankroll, from {n} chips to {last}.",
    )
    yield lang.say(words, n=bankrolls[0], last=bankrolls[-1])
    yield lang.say(
        "Its lowest was {low} and its highest {high}.", low=min(bankrolls), high=max(bankrolls)
    )


def rankings(lang: Language) -> Iterator[str]:
    yield lang.say("Hand rankings, best first.")
    for n, (hand, meaning) in enumerate(pictures.RANKINGS, 1):
        yield lang.say(
            "{n}. {hand}: {meaning}.", n=n, hand=lang.say(hand), meaning=lang.say(meaning)
        )
