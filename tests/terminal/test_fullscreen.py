import asyncio
import io
from contextlib import asynccontextmanager

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.formatted_text import to_plain_text
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.console import Console
from rich.text import Text

from bot.terminal import frame
from bot.terminal.fullscreen import FullScreen
from bot.terminal.ink import encodable
from bot.terminal.player_view import YOU
from bot.terminal.printer import Printer
from bot.words.coach.hints import reason
from bot.words.language import ENGLISH
from engine.cards.card import cards_text
from engine.coach.hint import hint
from engine.game import commands
from engine.views.private import actor_view


class Player:
    def __init__(self, display, keyboard, table):
        self._display, self.press, self.table = display, keyboard.send_text, table

    async def sees(self, words):
        for _ in range(1000):
            if words in self._page():
                return
            await asyncio.sleep(0.01)
        pytest.fail(f"{words!r} never came:\n{self._page()}")

    def _page(self):
        return to_plain_text(self._display._app.layout.current_control._fragments or "")


@pytest.fixture
def playing(seat, services):
    @asynccontextmanager
    async def playing(early_keys="", **given):
        screen, greeting = await seat(**given)
        with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
            keyboard.send_text(early_keys)
            display = FullScreen(screen, services, Printer(file=io.StringIO()))
            running = asyncio.create_task(display.run(greeting))
            player = Player(display, keyboard, screen.table)
            await player.sees("Your turn")
            yield player
            player.press("q")
            await running

    return playing


def own_moves(game):
    return [a.verb for a in game.hand.betting.actions if a.position == game.position(YOU.id)]


async def test_early_and_doubled_keys_make_no_move(playing):
    async with playing(early_keys="aaf") as player:
        player.press("ccc")
        await player.sees("[c] Check")
        assert own_moves(player.table.game) == ["call"]


async def test_a_typed_amount_can_be_refused_and_corrected(playing):
    async with playing() as player:
        player.press("r7\r")
        await player.sees("between 40 and 2,000")
        player.press("59\x7fbb\r")
        await player.sees("You raise to 100.")


async def test_the_rest_of_a_late_amount_is_no_move(playing):
    async with playing() as player:
        player.press("r2")
        await player.sees(": 2_")
        game = player.table.game
        await player.table.submit(commands.TimeOut(YOU.id, game.decision, game.clock))
        await player.sees("Time ran out")
        player.press("11\r")
        await player.sees("Your turn")
        assert own_moves(player.table.game) == []


async def test_the_list_of_keys_stops_the_clock(playing):
    async with playing() as player:
        assert player.table.deadline
        player.press("?")
        await player.sees("The game waits")
        assert player.table.deadline is None
        player.press("f")
        await player.sees("Your turn")
        assert player.table.deadline and own_moves(player.table.game) == []


async def test_hint_extra_time_and_ending(playing):
    async with playing() as player:
        player.press("h")
        await player.sees(reason(ENGLISH, hint(actor_view(player.table.game)))[:40])
        player.press("x")
        await player.sees("You take extra time.")
        player.press("e")
        await player.sees("Press e again")
        assert not player.table.game.stopping
        player.press("e")
        await player.sees("Last hand")


async def test_every_size_shows_the_cards_and_the_moves(playing):
    async with playing(computers=9) as player:
        seen = player.table.screen.seen
    for width, height in [(200, 60), (80, 24), (60, 24), (40, 20)]:
        prompt = frame.key_prompt(seen, 30, True, width)
        rows = frame.table_frame(Console(width=width, height=height), seen, [], Text(), prompt)
        page = Text("\n").join(rows)
        assert len(rows) == height and all(len(row.plain.rstrip()) <= width for row in rows)
        assert all(words in page for words in ("Hand #1", cards_text(seen.own.hole), "[f] Fold"))
        assert encodable(page, "ascii").plain.count("?") == page.plain.count("?")


async def test_the_rankings_and_a_review_are_pages_for_which_the_game_waits(playing):
    async with playing() as player:
        player.press("k")
        await player.sees("Royal flush")
        assert player.table.deadline is None
        player.press(" ")
        await player.sees("Your turn")
        player.press("v")
        await player.sees("There is nothing to review")
