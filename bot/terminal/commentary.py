"""The dealer's words for what happened between one view of the table and the next."""

from rich.text import Text

from bot.terminal.ink import GOOD, QUIET, painted
from bot.terminal.player_view import PlayerView
from bot.words import poker
from bot.words.language import Language, Words
from bot.words.layout import dotted
from bot.words.table import extras, omaha
from bot.words.table.options import game_name, rules_text
from bot.words.terminal import commentary as words
from bot.words.terminal.screen import your_name
from engine.cards.card import Cards, cards_text
from engine.hand.moves import Action
from engine.views.felt import Felt, SeatState
from engine.views.public import TableView


def commentary(before: PlayerView | None, now: PlayerView) -> list[Text]:
    lang, view, felt = now.lang, now.table, now.table.felt
    told = _seat_news(before, now) if before else []
    if view.draw and not (before and before.table.draw):
        told += _draw(lang, view)
    if felt is None:
        return told
    earlier = before.table if before and before.table.page == view.page else None
    was = earlier.felt if earlier else None
    if was is None:
        told += _deal(lang, view, felt, now.own.hole if now.own else ())
    dealt = len(was.board) if was else 0
    for name, action in _new_actions(earlier, view):
        if action.street.board_size > dealt:
            dealt = action.street.board_size
            told.append(_street(lang, felt.board[:dealt]))
        is_own = name == your_name(lang)
        told.append(
            Text(
                poker.own_move_text(lang, action) if is_own else poker.move_text(lang, name, action)
            )
        )
    if was and felt.second_run and not was.second_run:
        told.append(Text(lang.say(extras.RUNNING_TWICE), "bold"))
    if len(felt.board) > dealt:
        told.append(_street(lang, felt.board, extras.boards_text(felt)))
    if not felt.is_over:
        return told + (_chances(lang, felt) if felt != was else [])
    if not (was and was.is_over):
        told += result(lang, view, felt)
        if now.own and now.own.outcome and (misreading := now.own.outcome.misreading):
            told.append(Text(omaha.misreading_text(lang, misreading)))
        if change := omaha.next_orbit_text(lang, view):
            told.append(Text(change, "bold"))
    if felt.rabbit and not (was and was.rabbit):
        told.append(painted(extras.rabbit_text(lang, felt)))
    return told


def result(lang: Language, view: TableView, felt: Felt) -> list[Text]:
    told = []
    for seat in felt.seats:
        if seat.shown:
            told.append(painted(words.shows(lang, seat, your_name(lang))))
        elif seat.state is SeatState.MUCKED:
            told.append(
                Text(lang.say(words.MUCKS[seat.name == your_name(lang)], name=seat.name), QUIET)
            )
    for run in range(len(felt.runs)):
        which, pots = lang.say(extras.RUNS[run]) if felt.second_run else None, view.paid_in(run)
        for index, pot in enumerate(pots):
            text = words.paid(lang, pot, poker.pot_name(lang, index, len(pots)), your_name(lang))
            told.append(
                Text(dotted(which, text), GOOD if your_name(lang) in dict(pot.winners) else "bold")
            )
    for seat in felt.seats:
        if seat.bounty > 0:
            bounty = words.BOUNTIES[seat.name == your_name(lang)]
            told.append(Text(lang.say(bounty, name=seat.name, chips=seat.bounty), "bold"))
    if busted := [seat.name for seat in felt.seats if seat.state is SeatState.BUSTED]:
        told.append(Text(words.busts(lang, busted, your_name(lang))))
    return told


def _seat_news(before: PlayerView, now: PlayerView) -> list[Text]:
    if before.own is None or now.own is None:
        return []
    was, own = before.own, now.own
    is_same_page = before.table.page == now.table.page
    has_no_moves = is_same_page and before.table.recent == now.table.recent
    added = (
        own.stack + own.cash.top_up_waiting - was.stack - was.cash.top_up_waiting
        if has_no_moves
        else 0
    )
    has_bought = added > 0 and (was.may_rebuy or was.cash.top_up > own.cash.top_up)
    adding = words.YOU_ADD_LATER if own.cash.top_up_waiting else words.YOU_ADD
    news: dict[Words, bool] = {
        adding: has_bought and before.table.phase is now.table.phase,
        words.EXTRA_TIME: was.has_extra_time and not own.has_extra_time,
        words.WELCOME_BACK: was.away and not own.away,
        words.STOPPING: is_same_page and now.table.is_last_hand and not before.table.is_last_hand,
    }
    told = [now.lang.say(said, chips=added) for said, is_so in news.items() if is_so]
    changed = (choice for choice in own.standing if choice not in was.standing)
    return [*map(Text, told), *(Text(extras.standing_text(now.lang, *it)) for it in changed)]


def _draw(lang: Language, view: TableView) -> list[Text]:
    name, rank = max(view.draw[-1], key=lambda drawn: drawn[1])
    return [
        Text(game_name(lang, view.rules), "bold"),
        *map(Text, rules_text(lang, view.rules).splitlines()),
        *map(Text, filter(None, [omaha.table_notes_text(lang, view)])),
        Text(words.draws(lang, name, rank, your_name(lang))),
    ]


def _deal(lang: Language, view: TableView, felt: Felt, hole: Cards) -> list[Text]:
    last = next(seat for seat in felt.seats if seat.is_button)
    title = dotted(
        words.title(lang, view.rules, felt.number),
        lang.say(poker.BLINDS, stakes=extras.stakes_in_hand(lang, felt)),
        lang.say(words.DEAD_BUTTON if last.is_button_dead else words.BUTTON, name=last.name),
    )
    cards = [painted(lang.say(poker.YOUR_CARDS, cards=cards_text(hole)))] if hole else []
    unusual = [omaha.new_orbit_text(lang, view), *extras.news(lang, felt, str, your_name(lang))]
    return [Text(), Text(title, "bold"), *map(Text, filter(None, unusual)), *cards]


def _new_actions(before: TableView | None, now: TableView) -> tuple[tuple[str, Action], ...]:
    """Each view holds the last few actions, so the new ones follow where the two overlap."""
    known = before.recent if before else ()
    while known != now.recent[: len(known)]:
        known = known[1:]
    return now.recent[len(known) :]


def _street(lang: Language, board: Cards, written: str = "") -> Text:
    return painted(f"{lang.say(poker.STREETS[len(board)])}: {written or cards_text(board)}", "bold")


def _chances(lang: Language, felt: Felt) -> list[Text]:
    chances = [
        f"{seat.name} {cards_text(seat.shown)} {lang.percent(seat.chance)}"
        for seat in felt.seats
        if seat.chance is not None
    ]
    return [painted(lang.say(words.TO_WIN, chances=dotted(*chances)))] if chances else []
