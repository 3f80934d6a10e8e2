"""A hand's result in the channel: in full while it is on show, and then in a line."""

from collections import Counter

from bot.words.cards import hand_name
from bot.words.labels import Namer
from bot.words.language import Language, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.poker import kicker_text, move_text, pot_name
from bot.words.table import extras, omaha
from bot.words.table.hand import busts_text, timeouts_text, title
from bot.words.table.lobby import rebuy_text
from engine.cards.card import cards_text
from engine.views.felt import Felt, PublicSeat, SeatState
from engine.views.public import PaidPot, TableView

# By whether the pot is split, and whether a hand was shown for it.
_PAID = {
    (False, False): phrase("🏆 **{name} wins** the {pot} of **{chips}**."),
    (False, True): phrase("🏆 **{name} wins** the {pot} of **{chips}** with {hand}."),
    (True, False): phrase("🏆 {shares} split the {pot} of **{chips}**."),
    (True, True): phrase("🏆 {shares} split the {pot} of **{chips}** with {hand}."),
}


def result_text(
    lang: Language, view: TableView, felt: Felt, name: Namer, deck: str | None, *, has_seats: bool
) -> str:
    """The stacks and the winning cards are for where no picture shows them."""
    last_moves = () if felt.winning_cards else view.recent[-1:]
    seats = {seat.seat: seat for seat in felt.seats}
    return lines(
        dotted(title(lang, view.rules, felt.number), extras.boards_text(felt)),
        deck,
        *(move_text(lang, name(who), action) for who, action in last_moves),
        timeouts_text(lang, view, view.recent[-1:], name),
        dotted(*(_shown_text(lang, seats[seat], felt, name, has_seats) for seat in view.showdown)),
        *(
            _paid_text(
                lang, pot, pot_name(lang, n, len(pots)), name, run if felt.second_run else None
            )
            for run, pots in enumerate(map(view.paid_in, range(len(felt.runs))))
            for n, pot in enumerate(pots)
        ),
        extras.bounty_text(lang, felt, name),
        f"🐇 {extras.rabbit_text(lang, felt)}" if felt.rabbit else None,
        busts_text(lang, view, name),
        rebuy_text(lang, view, name),
        lang.say(extras.BOMB_POT_NEXT) if view.is_bomb_pot_next else None,
        f"🔄 {change}" if (change := omaha.next_orbit_text(lang, view)) else None,
        _stacks_text(lang, felt, name) if has_seats else None,
    )


def summary_text(lang: Language, view: TableView, felt: Felt, name: Namer) -> str:
    return lines(
        dotted(title(lang, view.rules, felt.number), f"🏆 {winners_text(lang, view, felt, name)}"),
        extras.bounty_text(lang, felt, name),
        busts_text(lang, view, name),
    )


def winners_text(lang: Language, view: TableView, felt: Felt, name: Namer) -> str:
    won: Counter[str] = Counter()
    for pot in view.paid:
        won.update(dict(pot.winners))
    [(first, chips), *others] = won.most_common()
    if others:
        shares = [lang.say("{name} won {chips}", name=name(who), chips=n) for who, n in won.items()]
        told = lang.listed(shares)
    elif felt.winning_hand and not felt.second_run:
        hand = hand_name(lang, felt.winning_hand)
        told = lang.say("{name} won {chips} with {hand}", name=name(first), chips=chips, hand=hand)
    else:
        told = lang.say("{name} won {chips}", name=name(first), chips=chips)
    return told


def _shown_text(lang: Language, seat: PublicSeat, felt: Felt, name: Namer, has_hand: bool) -> str:
    if not seat.shown:
        return lang.say("{name} mucks", name=name(seat.name))
    words = (
        phrase("{name} shows {cards}, {hand}")
        if has_hand and not felt.second_run
        else phrase("{name} shows {cards}")
    )
    hand = hand_name(lang, seat.made[0])
    return lang.say(
        words, name=name(seat.name), cards=omaha.bold_text(seat.shown, seat.marked), hand=hand
    )


def _paid_text(lang: Language, pot: PaidPot, which: str, name: Namer, run: int | None) -> str:
    paid = lang.say(
        _PAID[len(pot.winners) > 1, bool(pot.made)],
        name=name(pot.winners[0][0]),
        shares=lang.listed(
            [f"**{name(who)}** ({lang.number(chips)})" for who, chips in pot.winners]
        ),
        pot=which,
        chips=sum(share for _, share in pot.winners),
        hand=pot.made and hand_name(lang, pot.made),
    )
    which_run = None if run is None else lang.say(extras.RUNS[run])
    beaten = pot.beaten and lang.say("It beats {hand}.", hand=hand_name(lang, pot.beaten))
    return dotted(which_run, paragraph(paid, beaten or None, kicker_text(lang, pot.kicker)))


def _stacks_text(lang: Language, felt: Felt, name: Namer) -> str:
    def stack(seat: PublicSeat) -> str:
        words = phrase("{name} {chips} (away)") if seat.is_away else phrase("{name} {chips}")
        if seat.state is SeatState.LEFT:
            words = phrase("{name} {chips} (left)")
        return lang.say(words, name=name(seat.name), chips=seat.stack)

    fives = " / ".join(cards_text(run.winning_cards) for run in felt.runs)
    five = lang.say("Winning cards: {cards}", cards=fives)
    return lines(
        small(five) if felt.winning_cards else None,
        small(lang.say("Stacks: {stacks}", stacks=dotted(*map(stack, felt.seats)))),
    )
