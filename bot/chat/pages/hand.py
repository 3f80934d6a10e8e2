"""A hand in words: while it is played, and as its result."""

from math import ceil

from bot.chat.pages.labels import Namer, player_text
from bot.chat.pages.lobby import rebuy_text
from bot.wording import counted, dotted, lines, listed, stakes_text
from engine.cards.card import cards_text
from engine.cards.ranking import RANK_NAMES, describe, strength
from engine.hand.moves import Verb
from engine.hand.pots import pot_name
from engine.history.story import action_text
from engine.rules.house import Rules
from engine.views.felt import Felt, PublicSeat, SeatState
from engine.views.public import PaidPot, TableView, Turn

_STREETS = {3: "Flop", 4: "Turn", 5: "River"}


def hand_text(view: TableView, felt: Felt, name: Namer, deadline: float) -> str:
    recent = ". ".join(action_text(name(who), action) for who, action in view.recent)
    board = f"{_STREETS[len(felt.board)]}: **{cards_text(felt.board)}**" if felt.board else None
    return lines(
        dotted(_title(view.rules, felt), f"Blinds {stakes_text(felt.stakes)}"),
        _small_print(view, name),
        dotted(board or "Before the flop", _pots_text(felt)),
        *(f"> {_seat_text(seat, name)}" for seat in felt.seats),
        rebuy_text(view, name),
        f"{recent}." if recent else None,
        _timeouts_text(view, name),
        None if view.paused else _turn_text(view.turn, name, deadline),
    )


def result_text(view: TableView, felt: Felt, name: Namer) -> str:
    pots = [_paid_text(pot, pot_name(n, len(view.paid)), name) for n, pot in enumerate(view.paid)]
    showdown = [text for seat in felt.seats if (text := _showdown_text(seat, felt, name))]
    stacks = dotted(*(f"{name(seat.name)} {seat.stack:,}" for seat in felt.seats))
    last_move = action_text(name(view.recent[-1][0]), view.recent[-1][1]) if view.recent else ""
    return lines(
        dotted(_title(view.rules, felt), cards_text(felt.board)),
        f"{last_move}." if last_move and not felt.winning_cards else None,
        _timeouts_text(view, name),
        *showdown,
        *pots,
        rebuy_text(view, name),
        f"-# Stacks: {stacks}",
    )


def _title(rules: Rules, felt: Felt) -> str:
    is_short = rules.hands is not None and rules.hands != Rules().hands
    return f"**Hand #{felt.number:,}**" + (f" of {rules.hands}" if is_short else "")


def _small_print(view: TableView, name: Namer) -> str:
    rising = None
    if (level := view.next_level) and not view.is_last_hand:
        if level.hands:
            when = f"in {counted(level.hands + 1, 'hand')}"
        else:
            when = f"in {counted(level.minutes, 'minute')}" if level.minutes else "next hand"
        rising = f"Blinds rise to {stakes_text(level.stakes)} {when}"
    notes = dotted(
        "Limit" if view.rules.limit else None,
        "Practice" if view.practice else None,
        "**Last hand**" if view.is_last_hand else rising,
        f"Host: {name(view.host)}",
    )
    return f"-# {notes}"


def _timeouts_text(view: TableView, name: Namer) -> str:
    told = (
        f"⏱️ {name(who)} ran out of time{' twice, and is sitting out' if is_away else ''}."
        for who, is_away in view.timed_out
    )
    return lines(*told)


def _pots_text(felt: Felt) -> str:
    total = f"Pot **{sum(felt.pots) + sum(seat.bet for seat in felt.seats):,}**"
    if len(felt.pots) < 2:
        return total
    parts = (f"{pot_name(n, len(felt.pots))} {chips:,}" for n, chips in enumerate(felt.pots))
    return f"{total} ({', '.join(parts)})"


def _seat_text(seat: PublicSeat, name: Namer) -> str:
    who = player_text(name(seat.name), seat.difficulty)
    has_checked = seat.last_action is not None and seat.last_action.verb is Verb.CHECK
    state = "checked" if has_checked else None
    return dotted(
        (f"**{who}**" if seat.to_act else who) + (" (button)" if seat.is_button else ""),
        f"{seat.stack:,}",
        f"bet {seat.bet:,}" if seat.bet else None,
        state if seat.state is SeatState.PLAYING else seat.state,
        f"**{cards_text(seat.shown)}**" if seat.shown else None,
        None if seat.chance is None else f"{seat.chance:.0%} to win",
    )


def _turn_text(turn: Turn | None, name: Namer, deadline: float) -> str:
    if turn is None:
        return "**All in!** The cards are face up."
    if not turn.is_human:
        return f"🤖 {name(turn.name)} is thinking…"
    return dotted(
        f"👉 <@{turn.player}> **to act**",
        f"{turn.legal.call:,} to call" if turn.legal.call else None,
        f"time is up <t:{ceil(deadline)}:R>" if turn.clock else None,
    )


def _showdown_text(seat: PublicSeat, felt: Felt, name: Namer) -> str | None:
    out = " Out of chips." if seat.state is SeatState.BUSTED else ""
    if seat.shown:
        made = describe(strength(seat.shown + felt.board))
        return f"{name(seat.name)} shows **{cards_text(seat.shown)}**, {made}.{out}"
    return f"{name(seat.name)} mucks." if seat.state is SeatState.MUCKED else None


def _paid_text(pot: PaidPot, which: str, name: Namer) -> str:
    chips = sum(share for _, share in pot.winners)
    if len(pot.winners) == 1:
        text = f"🏆 **{name(pot.winners[0][0])} wins** the {which} of **{chips:,}**"
    else:
        shares = listed([f"**{name(who)}** ({share:,})" for who, share in pot.winners])
        text = f"🏆 {shares} split the {which} of **{chips:,}**"
    if not pot.five:
        return f"{text}."
    kicker = "" if pot.kicker is None else f" The {RANK_NAMES[pot.kicker]} kicker decides."
    return f"{text} with {describe(strength(pot.five))}: {cards_text(pot.five)}.{kicker}"
