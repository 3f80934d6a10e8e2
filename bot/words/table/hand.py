"""A hand in the channel while it is played."""

from collections.abc import Sequence
from math import ceil

from bot.words import poker
from bot.words.labels import Namer, player_text
from bot.words.language import Language, Plural, phrase
from bot.words.layout import dotted, lines, paragraph, small
from bot.words.night.farewell import exits_text, news_text
from bot.words.poker import move_text, planned_hands, pot_name, stakes_text
from bot.words.table import extras, omaha
from bot.words.table.lobby import rebuy_text
from engine.game.state import Phase
from engine.hand.moves import Action, Street, Verb
from engine.rules.house import Rules
from engine.views.felt import Felt, PublicSeat, SeatState
from engine.views.public import TableView, Turn

_STREETS = tuple(Street)
PHONE_LINE = 38  # characters, on a phone

A_PLAYER = phrase("A player")
YOUR_TURN = phrase("{mention}, it's your turn.")
WAITS_FOR_PLAYER = phrase("Take your time. The game goes on with **Next hand**.")
SHUFFLING = phrase("Shuffling…")
_NO_CARDS = phrase("{name}, I can't send you your cards. Tap **My cards** to see them.")
_TIMEOUTS = (
    phrase("⏱️ {name} ran out of time."),
    phrase("⏱️ {name} ran out of time twice, and is sitting out."),
)
_NEW_STREETS = {
    Street.FLOP: phrase("**Flop.**"),
    Street.TURN: phrase("**Turn.**"),
    Street.RIVER: phrase("**River.**"),
}


def hand_text(
    lang: Language, view: TableView, felt: Felt, name: Namer, deck: str | None, *, has_seats: bool
) -> str:
    """All but whose turn it is. The seats are for where no picture shows them."""
    board = f"**{extras.boards_text(felt)}**" if felt.board else None
    heading = title(lang, None if board else view.rules, felt.number)
    moves = view.recent
    while (
        len(told := _recent_text(lang, moves, felt, name)) > PHONE_LINE
        and moves[1:]
        and not has_seats
    ):
        moves = moves[1:]  # the picture has each seat's last move
    return lines(
        dotted(heading, board, lang.say("Pot **{chips}**", chips=felt.pot)),
        deck,
        seats_text(lang, view, felt, name) if has_seats else None,
        _news(lang, view, felt, name),
        told,
        timeouts_text(lang, view, moves, name),
    )


def title(lang: Language, rules: Rules | None, number: int) -> str:
    if rules and (planned := planned_hands(rules)):
        return lang.say("**Hand #{n}** of {planned}", n=number, planned=planned)
    return lang.say("**Hand #{n}**", n=number)


def moves_text(
    lang: Language, moves: Sequence[tuple[str, Action]], street: Street, felt: Felt, name: Namer
) -> str:
    """The moves, with a mark for each street that was turned after `street`."""
    told = []
    for each in _STREETS[street:]:
        if each.board_size > len(felt.board):
            break
        if street < each:
            told.append(lang.say(_NEW_STREETS[each]))
        told += [move_text(lang, name(who), move) for who, move in moves if move.street is each]
    return paragraph(*told)


def timeouts_text(
    lang: Language, view: TableView, moves: Sequence[tuple[str, Action]], name: Namer
) -> str:
    late = ((who, is_away) for who, is_away in view.timed_out if who in dict(moves))
    return paragraph(*(lang.say(_TIMEOUTS[is_away], name=name(who)) for who, is_away in late))


def busts_text(lang: Language, view: TableView, name: Namer) -> str:
    words = phrase("💀 {name} is out in {place} place.")
    busts = (
        lang.say(words, name=name(who), place=lang.ordinal(place))
        if place
        else lang.say("💀 {name} is out.", name=name(who))
        for who, place in view.busts
    )
    return lines(*busts, exits_text(lang, view.exits, name))


def turn_text(
    lang: Language, turn: Turn | None, name: Namer, deadline: float, lacks_cards: bool
) -> str:
    """Phones can fail to name a mention, so the name is there too."""
    if turn is None:
        return lang.say("**All in!** The cards are face up.")
    if not turn.is_human:
        return lang.say("🤖 {name} is thinking…", name=name(turn.name))
    mention = f"<@{turn.player}>"
    who = lang.say("👉 **{name}** {mention} to act", name=name(turn.name), mention=mention)
    return lines(
        dotted(who, clock_text(deadline) if turn.clock else None),
        lang.say(_NO_CARDS, name=name(turn.name)) if lacks_cards else None,
    )


def clock_text(deadline: float) -> str:
    """Only a countdown: seconds in words would be out of date at once, and disagree with it."""
    return f"⏱️ <t:{ceil(deadline)}:R>"


def paused_text(lang: Language, host: str) -> str:
    return lang.say(
        "⏸️ **Paused.** The host, {name}, can carry on with `/holdem resume`.", name=host
    )


def pause_ends_text(lang: Language, view: TableView) -> str | None:
    """For a pause that cannot hold this hand for good."""
    if view.pause is None or view.phase is not Phase.PLAYING:
        return None
    if not view.pause.holds_hand:
        return small(lang.say("⏸️ The game pauses after this hand."))
    if view.pause.holds_until is None:
        return None
    when = f"<t:{view.pause.holds_until}:R>"
    return lang.say("This hand goes on {when} in any case.", when=when)


def seats_text(lang: Language, view: TableView, felt: Felt, name: Namer) -> str:
    """Everything that the picture would show."""
    return lines(
        small(stakes_line(lang, view, felt)),
        *(f"> {_seat_text(lang, seat, name)}" for seat in felt.seats),
        small(dotted(*_side_pots(lang, felt))),
    )


def stakes_line(lang: Language, view: TableView, felt: Felt) -> str:
    return dotted(
        omaha.kind_text(lang, felt.variant, felt.stakes),
        lang.say(poker.BLINDS, stakes=extras.stakes_in_hand(lang, felt)),
        lang.say(poker.LAST_HAND) if view.is_last_hand else _rising_text(lang, view),
        omaha.change_text(lang, view),
        lang.say("Practice") if view.practice else None,
    )


def _recent_text(
    lang: Language, moves: Sequence[tuple[str, Action]], felt: Felt, name: Namer
) -> str:
    return moves_text(lang, moves, moves[0][1].street if moves else Street.PREFLOP, felt, name)


def _news(lang: Language, view: TableView, felt: Felt, name: Namer) -> str:
    new_blinds = phrase("📈 **Blinds are up to {stakes}.**")
    if view.rules.is_cash:
        new_blinds = phrase("**The blinds are now {stakes}.**")
    stakes = stakes_text(lang, felt.stakes)
    return lines(
        busts_text(lang, view, name),
        news_text(lang, view.direction) if view.direction and not felt.board else None,
        paragraph(
            lang.say(new_blinds, stakes=stakes) if view.are_blinds_new else None,
            lang.say("🏁 **Last hand.**") if view.is_last_hand and not felt.board else None,
            None if felt.board else omaha.new_orbit_text(lang, view),
            *extras.news(lang, felt, name),
        ),
        rebuy_text(lang, view, name),
    )


def _rising_text(lang: Language, view: TableView) -> str | None:
    if (level := view.next_level) is None:
        return None
    stakes = stakes_text(lang, level.stakes)
    if level.hands:
        words = Plural("{stakes} in {n} hand", "{stakes} in {n} hands")
        return lang.say(words, stakes=stakes, n=level.hands + 1)
    if level.minutes:
        words = Plural("{stakes} in {n} minute", "{stakes} in {n} minutes")
        return lang.say(words, stakes=stakes, n=level.minutes)
    return lang.say("{stakes} next hand", stakes=stakes)


def _side_pots(lang: Language, felt: Felt) -> list[str]:
    pots = enumerate(felt.pots if len(felt.pots) > 1 else ())
    return [f"{pot_name(lang, n, len(felt.pots))} {lang.number(chips)}" for n, chips in pots]


def _seat_text(lang: Language, seat: PublicSeat, name: Namer) -> str:
    who = player_text(lang, name(seat.name), seat.difficulty)
    who = f"**{who}**" if seat.to_act else who
    has_checked = seat.last_action is not None and seat.last_action.verb is Verb.CHECK
    state = poker.SEAT_STATES.get(seat.state) or (phrase("checked") if has_checked else None)
    button = phrase("{name} (acts last)") if seat.is_button_dead else phrase("{name} (button)")
    is_also_away = seat.is_away and seat.state is not SeatState.AWAY
    return dotted(
        lang.say(button, name=who) if seat.is_button else who,
        lang.number(seat.stack),
        lang.say("bet {chips}", chips=seat.bet) if seat.bet else None,
        lang.say(state) if state else None,
        lang.say(poker.SEAT_STATES[SeatState.AWAY]) if is_also_away else None,
        omaha.bold_text(seat.shown, seat.marked) if seat.shown else None,
        None
        if seat.chance is None
        else lang.say("{chance} to win", chance=lang.percent(seat.chance)),
    )
