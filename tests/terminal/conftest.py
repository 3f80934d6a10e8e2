import random

import pytest

from bot.store.database import open_database
from bot.tables.room import Room
from bot.tables.services import Services
from bot.terminal.screen import TerminalScreen
from bot.terminal.sitting import take_seat
from bot.words.language import ENGLISH
from engine.coach.hint import hint
from engine.hand.betting import legal_moves
from engine.views.private import actor_view


class CallingComputers(Services):
    async def computer_move(self, game):
        return legal_moves(game.hand.betting).check_or_call

    async def hint(self, game, player_id):
        return hint(actor_view(game))


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "DISCORD_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")


@pytest.fixture
async def services(tmp_path):
    async with open_database(tmp_path / "play.db") as database:
        yield CallingComputers(database, pace=0, rng=random.Random(1))


@pytest.fixture
async def seat(services):
    """Each call is a fresh start of the program on the same file."""
    rooms = []

    async def seat(is_new=False, **given):
        for room in rooms:
            await room.close(1)
        rooms.append(Room(services, lambda table, _: TerminalScreen(ENGLISH, table)))
        return await take_seat(ENGLISH, rooms[-1], services, given, is_new)

    yield seat
    for room in rooms:
        await room.close(1)
