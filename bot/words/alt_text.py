"""What each picture shows, for those who cannot see it. The most important comes first."""

from collections.abc import Callable, Iterator, Sequence

from bot.words import pictures, poker
from bot.words.cards import hand_name
from bot.words.ending import PICTURED
from bot.words.labels import player_text
from bot.words.language import Language, Plural, phrase
from engine.cards.card import Cards, cards_text
from engine.cards.ranking import strength
from engine.rules.house import Difficulty
from engine.views.felt import Felt, PublicSeat
from engine.views.recap import Recap, Standing

_BOARD = phrase("Board: {cards}.")
_COMPUTERS = {
    Difficulty.EASY: phrase("easy computer"),
    Difficulty.NORMAL: phrase("normal computer"),
    Difficulty.HARD: phrase("hard computer"),
}


def chance_text(lang: Language, chance: float) -> str:
    """Only a certainty is 0% or 100%."""
    if 0 < chance <= 0.005:
        return f"<{lang.percent(0.01)}"
    return f">{lang.percent(0.99)}" if 0.995 <= chance < 1 else lang.percent(chance)


def panel(lang: Language, hole: Cards, board: Cards) -> Iterator[str]:
    yield lang.say("Your cards: {cards}.", cards=cards_text(hole))
    yield lang.say(_BOARD, cards=cards_text(board)) if board else lang.say("No board cards yet.")


def table(lang: Language, felt: Felt, name: Callable[[PublicSeat], str]) -> Iterator[str]:
    blinds = {"small": felt.stakes.small_blind, "big": felt.stakes.big_blind}
    yield lang.say("Poker table, hand {n}, blinds {small}/{big}.", n=felt.number, **blinds)
    if felt.board:
        yield lang.say(_BOARD, cards=cards_text(felt.board))
    if felt.pots:
        words = Plural("Pot: {chips}.", "Pot: {chips} in {n} pots.")
        yield lang.say(words, chips=sum(felt.pots), n=len(felt.pots))
    if felt.winning_hand:
        yield lang.say("Won with {hand}.", hand=hand_name(lang, felt.winning_hand))
    for seat in sorted(felt.seats, key=lambda seat: not (seat.won or seat.to_act)):
        yield lang.say("{name}: {facts}.", name=name(seat), facts=lang.series(_seat(lang, seat)))


def _seat(lang: Language, seat: PublicSeat) -> list[str]:
    state = poker.SEAT_STATES.get(seat.state)
    facts = (
        lang.say(poker.CHIPS, n=seat.stack),
        seat.difficulty and lang.say(_COMPUTERS[seat.difficulty]),
        seat.is_button and (lang.say("acts last") if seat.is_button_dead else lang.say("button")),
        state and lang.say(state),
        seat.bet and lang.say("bet {chips}", chips=seat.bet),
        seat.shown and lang.say("shows {cards}", cards=cards_text(seat.shown)),
        seat.chance is not None
        and lang.say(pictures.TO_WIN, chance=chance_text(lang, seat.chance)),
        seat.won and lang.say("wins {chips}", chips=seat.won),
        seat.to_act and lang.say("their turn"),
    )
    return [str(fact) for fact in facts if fact]


def recap_summary(lang: Language, recap: Recap) -> list[str]:
    return [
        lang.say(pictures.CASH_GAME if recap.is_cash else pictures.TOURNAMENT),
        lang.say(pictures.PLAYERS, n=len(recap.standings)),
    ]


def recap(
    lang: Language, recap: Recap, headline: str, name: Callable[[Standing], str]
) -> Iterator[str]:
    summary = lang.series(recap_summary(lang, recap))
    yield lang.say(
        "{headline}. {summary}, with a chart of the stacks.", headline=headline, summary=summary
    )
    for each in recap.standings[:PICTURED]:
        yield lang.say(
            phrase("Place {place}: {name}, left with {chips} ({net}).")
            if each.has_left
            else phrase("Place {place}: {name}, {chips} ({net})."),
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
            hand=hand_name(lang, strength(best.cards)),
            name=name(best.standing),
            cards=cards_text(best.cards),
        )


def bankroll(lang: Language, name: str, bankrolls: Sequence[int]) -> Iterator[str]:
    words = Plural(
        "A chart of {name}'s bankroll, from {n} chip to {last}.",
        "A chart of {name}'s bankroll, from {n} chips to {last}.",
    )
    yield lang.say(words, name=name, n=bankrolls[0], last=bankrolls[-1])
    yield lang.say(
        "Its lowest was {low} and its highest {high}.", low=min(bankrolls), high=max(bankrolls)
    )


def rankings(lang: Language) -> Iterator[str]:
    yield lang.say("Hand rankings, best first.")
    for name, meaning in pictures.RANKINGS:
        yield lang.say("{name}: {facts}.", name=lang.say(name), facts=lang.say(meaning))
