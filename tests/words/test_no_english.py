"""Nothing that a player reads goes round the catalogue."""

from itertools import product

import pytest

from bot.chat.pages.guide import guide_message
from bot.chat.pages.panel import PanelLook, panel_message
from bot.chat.pages.table import Look, table_message
from bot.pictures.canvas import Canvas
from bot.terminal.commentary import commentary
from bot.terminal.felt import heading, large_cards, seat_rows
from bot.terminal.frame import key_prompt
from bot.terminal.player_view import PlayerView
from bot.terminal.standings import final_standings
from bot.words.guide import PAGES
from bot.words.table.hosting import ledger_lines
from engine.game import commands as do
from engine.game.seating import COMPUTER_NAMES
from engine.game.state import Phase
from engine.views.ledger import ledger
from engine.views.private import private_view
from tests.engine.game.sitting import NAMES, Sitting, person
from tests.words.made_up import MADE_UP, english_in


@pytest.fixture
def read(monkeypatch):
    """Takes what is drawn in pictures by itself."""
    texts, draw = [], Canvas.text

    def noting(canvas, box, text, *style):
        texts.append(text)
        draw(canvas, box, text, *style)

    monkeypatch.setattr(Canvas, "text", noting)
    yield texts
    assert len(texts) > 20 and english_in(" ".join(texts)) <= {*NAMES, *COMPUTER_NAMES}


def all_of(message):
    labels = [button.label for row in message.rows for button in row]
    return [message.text, *labels, *(file.description for file in message.files)]


def games(**options):
    table = Sitting(2, computers=1, hands=3, ante=2, **options)
    yield table
    yield table.do(do.Start(1, False, (51, *range(51))))
    for moves in (["raise 60", "call", "fold", "bet 100", "call"], [], ["all-in"]):
        yield table.next_hand()
        for move in moves:
            yield table.play(move)
        while table.game.phase is Phase.PLAYING:
            yield table.time_out()
    yield table.next_hand()


@pytest.mark.parametrize("has_picture", [True, False])
def test_a_game_in_a_channel(read, has_picture):
    for table in games():
        read += all_of(table_message(MADE_UP, "g", table.view, Look(0, has_picture)))
        for look in (PanelLook(has_picture, not has_picture), PanelLook(is_open=True)):
            own, look = private_view(table.game, 1), look._replace(lang=MADE_UP)
            read += all_of(panel_message("g", table.view, own, look, 0))
    for page in range(len(PAGES)):
        read += all_of(guide_message(MADE_UP, page, has_picture))


def test_a_game_in_the_terminal(read):
    before = None
    for table in games():
        seen = PlayerView.of(MADE_UP, table.game)
        rows = [*commentary(before, seen), heading(seen, 80), *seat_rows(seen, 80)]
        read += map(str, [*rows, *large_cards(seen, True), *key_prompt(seen, 5, True, 80)])
        before = seen
    read += map(str, final_standings(MADE_UP, table.view, 80))


def test_a_cash_games_seats(read):
    table = Sitting(5, stack=0, mode="cash", min_chips=400, seats=5)
    steps = [do.Start(1, False, (51, *range(51))), None, do.Join(person(6), chips=500)]
    steps += [do.Join(person(7)), do.SitOutAtBigBlind(2, True), do.Kick(1, False, 3)]
    for step in [*steps, do.WaitForBigBlind(6, True), *[None] * 9, do.Close()]:
        read += all_of(table_message(MADE_UP, "g", table.view, Look(0, False)))
        for player, is_open in product(table.game.players, (False, True)):
            own = private_view(table.game, player.id)
            look = PanelLook(False, is_open=is_open, lang=MADE_UP)
            read += all_of(panel_message("g", table.view, own, look, 0))
        table.do(step) if step else table.fold_around().next_hand()
    read += all_of(table_message(MADE_UP, "g", table.view, Look(0)))
    read += ledger_lines(MADE_UP, ledger(table.game), str, True, True)
