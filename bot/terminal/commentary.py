"""The dealer's words for what happened between one sight of the table and the next."""

import re

from rich.text import Text

from bot.terminal.ink import GOOD, QUIET, painted
from bot.terminal.player_view import YOU, PlayerView
from bot.wording import counted, dotted, game_name, listed, rules_text, stakes_text
from engine.cards.card import Cards, cards_text
from engine.cards.ranking import RANK_NAMES, describe, strength
from engine.hand.moves import Action
from engine.hand.pots import pot_name
from engine.history.story import action_text
from engine.rules.house import Rules
from engine.views.felt import Felt, SeatState
from engine.views.public import PaidPot, TableView

STREETS = {0: "Before the flop", 3: "Flop", 4: "Turn", 5: "River"}


def commentary(before: PlayerView | None, now: PlayerView) -> list[Text]:
    view, felt = now.table, now.table.felt
    told = _seat_news(before, now) if before else []
    if view.draw and not (before and before.table.draw):
        told += _draw(view)
    if felt is None:
        return told
    earlier = before.table if before and before.table.page == view.page else None
    was = earlier.felt if earlier else None
    if was is None:
        told += _deal(view.rules, felt, now.own.hole if now.own else ())
    dealt = len(was.board) if was else 0
    for name, action in _new_actions(earlier, view):
        if action.street.board_size > dealt:
            dealt = action.street.board_size
            told.append(_street(felt.board[:dealt]))
        told.append(Text(f"{move_text(name, action)}."))
    if len(felt.board) > dealt:
        told.append(_street(felt.board))
    if not felt.is_over:
        return told + (_chances(felt) if felt != was else [])
    return told if was and was.is_over else told + result(view, felt)


def result(view: TableView, felt: Felt) -> list[Text]:
    told = []
    for seat in felt.seats:
        if seat.shown:
            made = f"{cards_text(seat.shown)}, {describe(strength(seat.shown + felt.board))}"
            told.append(painted(f"{does(seat.name, 'show')} {made}."))
        elif seat.state is SeatState.MUCKED:
            told.append(Text(f"{does(seat.name, 'muck')}.", QUIET))
    told += [_paid(pot, pot_name(n, len(view.paid))) for n, pot in enumerate(view.paid)]
    if busted := [seat.name for seat in felt.seats if seat.state is SeatState.BUSTED]:
        verb = "is" if len(busted) == 1 and YOU.name not in busted else "are"
        told.append(Text(f"{listed(busted)} {verb} out of chips."))
    return told


def does(name: str, verb: str) -> str:
    return f"{name} {verb}{'' if name == YOU.name else 's'}"


def move_text(name: str, action: Action) -> str:
    text = action_text(name, action)
    return re.sub(r"s\b", "", text, count=1).replace(" is ", " are ") if name == YOU.name else text


def hand_title(rules: Rules, felt: Felt) -> str:
    is_short = rules.hands is not None and rules.hands != Rules().hands
    return f"Hand #{felt.number:,}" + (f" of {rules.hands}" if is_short else "")


def pot_total(felt: Felt) -> int:
    return sum(felt.pots) + sum(seat.bet for seat in felt.seats)


def level_note(view: TableView) -> str | None:
    if view.is_last_hand:
        return "Last hand"
    if (level := view.next_level) is None:
        return None
    if level.hands:
        when = f"in {counted(level.hands + 1, 'hand')}"
    else:
        when = f"in {counted(level.minutes, 'minute')}" if level.minutes else "next hand"
    return f"Rising to {stakes_text(level.stakes)} {when}"


def _seat_news(before: PlayerView, now: PlayerView) -> list[Text]:
    if before.own is None or now.own is None:
        return []
    was, own = before.own, now.own
    is_same_page = before.table.page == now.table.page
    has_no_moves = is_same_page and before.table.recent == now.table.recent
    added = own.stack + own.top_up_waiting - was.stack - was.top_up_waiting if has_no_moves else 0
    has_bought = added > 0 and (was.may_rebuy or was.top_up > own.top_up)
    when = " for the next hand" if own.top_up_waiting else ""
    is_stopping = is_same_page and now.table.is_last_hand and not before.table.is_last_hand
    news = {
        f"You add {added:,} chips{when}.": has_bought and before.table.phase is now.table.phase,
        "You take extra time.": was.has_extra_time and not own.has_extra_time,
        "Welcome back.": was.away and not own.away,
        "The game ends after this hand.": is_stopping,
    }
    return [Text(words) for words, is_so in news.items() if is_so]


def _draw(view: TableView) -> list[Text]:
    name, rank = max(view.draw[-1], key=lambda drawn: drawn[1])
    card = f"{'an' if RANK_NAMES[rank][0] in 'ae' else 'a'} {RANK_NAMES[rank]}"
    return [
        Text(game_name(view.rules), "bold"),
        *map(Text, rules_text(view.rules).splitlines()),
        Text(f"{does(name, 'draw')} the high card, {card}, for the button. Good luck!"),
    ]


def _deal(rules: Rules, felt: Felt, hole: Cards) -> list[Text]:
    button = next(seat.name for seat in felt.seats if seat.is_button)
    title = dotted(
        hand_title(rules, felt), f"Blinds {stakes_text(felt.stakes)}", f"Button: {button}"
    )
    cards = [painted(f"Your cards: {cards_text(hole)}")] if hole else []
    return [Text(), Text(title, "bold"), *cards]


def _new_actions(before: TableView | None, now: TableView) -> tuple[tuple[str, Action], ...]:
    """Each view holds the last few actions, so the new ones follow where the two overlap."""
    known = before.recent if before else ()
    while known != now.recent[: len(known)]:
        known = known[1:]
    return now.recent[len(known) :]


def _street(board: Cards) -> Text:
    return painted(f"{STREETS[len(board)]}: {cards_text(board)}", "bold")


def _chances(felt: Felt) -> list[Text]:
    chances = [
        f"{seat.name} {cards_text(seat.shown)} {seat.chance:.0%}"
        for seat in felt.seats
        if seat.chance is not None
    ]
    return [painted(f"To win: {dotted(*chances)}")] if chances else []


def _paid(pot: PaidPot, which: str) -> Text:
    chips, names = sum(share for _, share in pot.winners), [name for name, _ in pot.winners]
    if len(names) == 1:
        words = f"{does(names[0], 'win')} the {which} of {chips:,}"
    else:
        shares = listed([f"{name} ({share:,})" for name, share in pot.winners])
        words = f"{shares} split the {which} of {chips:,}"
    made = f" with {describe(strength(pot.five))}" if pot.five else ""
    kicker = "" if pot.kicker is None else f" The {RANK_NAMES[pot.kicker]} kicker decides."
    return Text(f"{words}{made}.{kicker}", GOOD if YOU.name in names else "bold")
