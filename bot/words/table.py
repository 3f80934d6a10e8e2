"""A hand in the channel: while it is played, and as its result."""

from math import ceil

from bot.words import poker
from bot.words.cards import hand_name
from bot.words.labels import Namer, player_text
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.lobby import rebuy_text
from bot.words.poker import kicker_text, move_text, planned_hands, pot_name, stakes_text
from engine.cards.card import cards_text
from engine.cards.ranking import strength
from engine.hand.moves import Verb
from engine.rules.house import Rules
from engine.views.felt import Felt, PublicSeat, SeatState
from engine.views.public import PaidPot, TableView, Turn

A_PLAYER = phrase("A player")


def hand_text(lang: Language, view: TableView, felt: Felt, name: Namer, deadline: float) -> str:
    street = lang.say(poker.STREETS[len(felt.board)])
    return lines(
        dotted(
            _title(lang, view.rules, felt),
            lang.say(poker.BLINDS, stakes=stakes_text(lang, felt.stakes)),
        ),
        _small_print(lang, view, name),
        dotted(
            f"{street}: **{cards_text(felt.board)}**" if felt.board else street,
            _pots_text(lang, felt),
        ),
        *(f"> {_seat_text(lang, seat, name)}" for seat in felt.seats),
        rebuy_text(lang, view, name),
        paragraph(*(move_text(lang, name(who), action) for who, action in view.recent)),
        _timeouts_text(lang, view, name),
        None if view.paused else _turn_text(lang, view.turn, name, deadline),
    )


def result_text(lang: Language, view: TableView, felt: Felt, name: Namer) -> str:
    stacks = dotted(*(f"{name(seat.name)} {lang.number(seat.stack)}" for seat in felt.seats))
    last_moves = () if felt.winning_cards else view.recent[-1:]
    return lines(
        dotted(_title(lang, view.rules, felt), cards_text(felt.board)),
        *(move_text(lang, name(who), action) for who, action in last_moves),
        _timeouts_text(lang, view, name),
        *(_showdown_text(lang, seat, felt, name) for seat in felt.seats),
        *(
            _paid_text(lang, pot, pot_name(lang, n, len(view.paid)), name)
            for n, pot in enumerate(view.paid)
        ),
        rebuy_text(lang, view, name),
        small(lang.say("Stacks: {stacks}", stacks=stacks)),
    )


def paused_text(lang: Language, host: str) -> str:
    return lang.say(
        "⏸️ **Paused.** The host, {name}, can carry on with `/holdem resume`.", name=host
    )


def next_deck_text(lang: Language, view: TableView, name: Namer, has_words: bool) -> str | None:
    cuts = [
        lang.say("`{word}` by {name}", word=word, name=name(who)) if has_words else name(who)
        for who, word in view.cuts
    ]
    return small(
        dotted(
            lang.say("Next deck: {fingerprint}", fingerprint=view.fingerprint),
            lang.say("Cut: {cuts}", cuts=lang.series(cuts)) if cuts else None,
        )
    )


def _title(lang: Language, rules: Rules, felt: Felt) -> str:
    if planned := planned_hands(rules):
        return lang.say("**Hand #{n}** of {planned}", n=felt.number, planned=planned)
    return lang.say("**Hand #{n}**", n=felt.number)


def _small_print(lang: Language, view: TableView, name: Namer) -> str | None:
    return small(
        dotted(
            lang.say("Limit") if view.rules.limit else None,
            lang.say("Practice") if view.practice else None,
            f"**{lang.say(poker.LAST_HAND)}**" if view.is_last_hand else _rising_text(lang, view),
            lang.say("Host: {name}", name=name(view.host)),
        )
    )


def _rising_text(lang: Language, view: TableView) -> str | None:
    if (level := view.next_level) is None:
        return None
    stakes = stakes_text(lang, level.stakes)
    if level.hands:
        words = Plural(
            "Blinds rise to {stakes} in {n} hand", "Blinds rise to {stakes} in {n} hands"
        )
        return lang.say(words, stakes=stakes, n=level.hands + 1)
    if level.minutes:
        words = Plural(
            "Blinds rise to {stakes} in {n} minute", "Blinds rise to {stakes} in {n} minutes"
        )
        return lang.say(words, stakes=stakes, n=level.minutes)
    return lang.say("Blinds rise to {stakes} next hand", stakes=stakes)


def _timeouts_text(lang: Language, view: TableView, name: Namer) -> str:
    words = (
        phrase("⏱️ {name} ran out of time."),
        phrase("⏱️ {name} ran out of time twice, and is sitting out."),
    )
    return lines(*(lang.say(words[is_away], name=name(who)) for who, is_away in view.timed_out))


def _pots_text(lang: Language, felt: Felt) -> str:
    if len(felt.pots) < 2:
        return lang.say("Pot **{chips}**", chips=felt.pot)
    pots = [
        f"{pot_name(lang, n, len(felt.pots))} {lang.number(chips)}"
        for n, chips in enumerate(felt.pots)
    ]
    return lang.say("Pot **{chips}** ({pots})", chips=felt.pot, pots=lang.series(pots))


def _seat_text(lang: Language, seat: PublicSeat, name: Namer) -> str:
    who = player_text(lang, name(seat.name), seat.difficulty)
    who = f"**{who}**" if seat.to_act else who
    has_checked = seat.last_action is not None and seat.last_action.verb is Verb.CHECK
    state = poker.SEAT_STATES.get(seat.state) or (phrase("checked") if has_checked else None)
    button = phrase("{name} (acts last)") if seat.is_button_dead else phrase("{name} (button)")
    return dotted(
        lang.say(button, name=who) if seat.is_button else who,
        lang.number(seat.stack),
        lang.say("bet {chips}", chips=seat.bet) if seat.bet else None,
        lang.say(state) if state else None,
        f"**{cards_text(seat.shown)}**" if seat.shown else None,
        None
        if seat.chance is None
        else lang.say("{chance} to win", chance=lang.percent(seat.chance)),
    )


def _turn_text(lang: Language, turn: Turn | None, name: Namer, deadline: float) -> str:
    if turn is None:
        return lang.say("**All in!** The cards are face up.")
    if not turn.is_human:
        return lang.say("🤖 {name} is thinking…", name=name(turn.name))
    return dotted(
        lang.say("👉 {mention} **to act**", mention=f"<@{turn.player}>"),
        lang.say("{chips} to call", chips=turn.legal.call) if turn.legal.call else None,
        lang.say("time is up {when}", when=f"<t:{ceil(deadline)}:R>") if turn.clock else None,
    )


def _showdown_text(lang: Language, seat: PublicSeat, felt: Felt, name: Namer) -> str | None:
    who = name(seat.name)
    if not seat.shown:
        return lang.say("{name} mucks.", name=who) if seat.state is SeatState.MUCKED else None
    cards, hand = cards_text(seat.shown), hand_name(lang, strength(seat.shown + felt.board))
    return paragraph(
        lang.say("{name} shows **{cards}**, {hand}.", name=who, cards=cards, hand=hand),
        lang.say("Out of chips.") if seat.state is SeatState.BUSTED else None,
    )


# By whether the pot is split, and whether a hand was shown for it.
_PAID = {
    (False, False): phrase("🏆 **{name} wins** the {pot} of **{chips}**."),
    (False, True): phrase("🏆 **{name} wins** the {pot} of **{chips}** with {hand}: {cards}."),
    (True, False): phrase("🏆 {shares} split the {pot} of **{chips}**."),
    (True, True): phrase("🏆 {shares} split the {pot} of **{chips}** with {hand}: {cards}."),
}


def _paid_text(lang: Language, pot: PaidPot, which: str, name: Namer) -> str:
    paid = lang.say(
        _PAID[len(pot.winners) > 1, bool(pot.five)],
        name=name(pot.winners[0][0]),
        shares=lang.listed(
            [f"**{name(who)}** ({lang.number(chips)})" for who, chips in pot.winners]
        ),
        pot=which,
        chips=sum(share for _, share in pot.winners),
        hand=pot.five and hand_name(lang, strength(pot.five)),
        cards=cards_text(pot.five),
    )
    return paragraph(paid, kicker_text(lang, pot.kicker))
