"""The table when no hand is on it: the lobby, the draw for the button, and waiting."""

from bot.chat.pages.labels import Namer, player_text
from bot.tables.pacing import rebuy_window
from bot.wording import dotted, duration, game_name, lines, listed, rules_text
from engine.cards.ranking import RANK_NAMES
from engine.views.felt import SeatState
from engine.views.public import TableView

_PRACTICE = "Practice: with a computer player at the table, no bankroll or ranking moves."


def lobby_text(view: TableView, name: Namer) -> str:
    seats = (f"{n}. {player_text(name(s.name), s.difficulty)}" for n, s in enumerate(view.seats, 1))
    cost = f"{view.rules.chips:,} from your bankroll"
    ready = "clicks Deal when everyone is in" if len(view.seats) > 1 else "is waiting for players"
    return lines(
        _heading(view),
        f"\n**Seated: {len(view.seats)} of {view.rules.seats}**",
        *seats,
        f"\nThe host, {name(view.host)}, {ready}.",
        f"If every computer player goes, a seat takes {cost}."
        if view.practice
        else f"A seat takes {cost}.",
        "🔒 Private: you need the host's invitation or code to sit."
        if view.rules.private
        else None,
        "-# Joining sends your cards by DM. Chips are for play only. New here? `/holdem help`",
    )


def draw_text(view: TableView, name: Namer) -> str:
    rounds = [
        ("Tied, so again: " if number else "")
        + ", ".join(f"{name(who)} draws {_a_card(rank)}" for who, rank in drawn)
        + "."
        for number, drawn in enumerate(view.draw)
    ]
    winner = max(view.draw[-1], key=lambda drawn: drawn[1])[0]
    return lines(
        _heading(view),
        "\n**High card for the button**",
        *rounds,
        f"**{name(winner)}** has the button. Good luck, everyone!",
    )


def waiting_text(view: TableView, name: Namer) -> str:
    people = [seat for seat in view.seats if seat.difficulty is None]
    if people and all(seat.state is SeatState.AWAY for seat in people):
        headline = "**Everyone is away, so the game is paused.** Click I'm back to play on."
    elif view.rebuy_offers:
        headline = "**Waiting for a rebuy**, or for another player."
    else:
        headline = "**Waiting for another player.** The next hand is dealt as soon as two can play."
    seats = (
        dotted(
            player_text(name(seat.name), seat.difficulty),
            f"{seat.stack:,}",
            None if seat.state is SeatState.WAITING else seat.state,
        )
        for seat in view.seats
    )
    return lines(
        headline,
        *seats,
        rebuy_text(view, name),
        "-# Joining sends your cards by DM." if view.rules.is_cash else None,
        "-# After a day of waiting the game closes, and its chips go back.",
    )


def rebuy_text(view: TableView, name: Namer) -> str | None:
    if not view.rebuy_offers:
        return None
    who = listed([name(player) for player in view.rebuy_offers])
    when = "" if view.rules.is_cash else f" within {duration(rebuy_window(view.rules.clock))}"
    return f"💸 {who} can click Rebuy for {view.rules.chips:,}{when}."


def _heading(view: TableView) -> str:
    practice = _PRACTICE if view.practice else None
    return lines(f"### {game_name(view.rules)}", rules_text(view.rules), practice)


def _a_card(rank: int) -> str:
    word = RANK_NAMES[rank]
    return f"{'an' if word[0] in 'ae' else 'a'} {word}"
