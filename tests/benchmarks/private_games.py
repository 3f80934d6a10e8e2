"""A tap on a private game's panel, and start-up, with few and with many unfinished games.

The whole handler runs, with its reads, its save and its picture. Discord answers at once.
"""

import asyncio
import gc
import statistics
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from discord import Permissions

from bot.chat import ids
from bot.chat.app import App
from bot.chat.avatars import Avatars
from bot.chat.interaction import Origin
from bot.chat.rest.api import Api
from bot.chat.router import route
from bot.store.database import open_database
from bot.store.solo import games
from bot.tables.services import Services
from bot.tables.solo.awake import MOST_AWAKE
from engine.game import commands
from engine.game.apply import apply
from engine.game.player import User
from engine.hand.betting import legal_moves
from engine.hand.moves import Verb
from engine.solo.table import PRACTICE, dealt, seated

GUILD, MEASURED, ROUNDS = 1, 10, 10
_IDS = count(1)


class InstantDiscord:
    async def with_token(self, method, path, body, files):
        return {"id": "1"}


def user(number):
    return User(number, f"Player {number}", f"player{number}")


def new_app(database):
    """No computer moves, so that none does while a tap is timed."""
    services = Services(database)
    services.computer_move = lambda game: asyncio.get_running_loop().create_future()
    avatars = Avatars(download=None, tasks=services.tasks)
    return App(services, Api(InstantDiscord(), 1), lambda _: True, avatars, lambda *_: True, None)


async def fill(app, numbers):
    """Each game is on its player's first turn."""
    services = app.services
    game = dealt(seated(PRACTICE, services.new_deck()), services.new_deck(), services.now())
    while not game.actor.is_human:
        call = legal_moves(game.hand.betting).check_or_call
        game, _ = apply(game, commands.Act(game.actor.id, game.decision, call))
    write, now = app.database.write, services.now()
    await asyncio.gather(
        *(write(games.create, GUILD, user(n), f"practice-{n}", game, now) for n in numbers)
    )
    return game.decision


async def tap_ms(app, number, button):
    origin = Origin(user(number), False, GUILD, 1, None, Permissions.all(), number, True)
    began = time.perf_counter()
    interaction = app.interaction(next(_IDS), "token", origin)
    await app.handle(interaction, lambda: route(app, interaction, str(button)))
    assert not (interaction.is_unanswered or interaction.private_replies)
    return 1000 * (time.perf_counter() - began)


async def one_round(path, unfinished):
    gc.collect()  # of the round before
    began = time.perf_counter()
    async with open_database(path) as database:
        app = new_app(database)
        await app.room.load()
        times = {"start-up": [1000 * (time.perf_counter() - began)]}
        measured = range(1, MEASURED + 1)
        decision = await fill(app, range(1, unfinished + 1))
        for n in range(MEASURED + 1, min(unfinished, MOST_AWAKE) + 1):
            await app.solo.find(GUILD, n, f"practice-{n}")
        times["Continue"] = [await tap_ms(app, n, ids.Continue()) for n in measured]
        moves = {n: ids.Move(f"practice-{n}", decision, Verb.CALL) for n in measured}
        times["a move"] = [await tap_ms(app, n, move) for n, move in moves.items()]
        assert app.services.moves_made == MEASURED
        app.solo.stop()
    return times


def measure(*sizes):
    """The sizes take turns, since the machine's speed drifts."""
    rounds = {size: [] for size in sizes}
    with TemporaryDirectory() as folder:
        for _ in range(ROUNDS + 1):
            for size in sizes:
                rounds[size].append(asyncio.run(one_round(Path(folder) / f"{size}.db", size)))
    for size, (_, *timed) in rounds.items():
        figures = {
            what: round(statistics.median(ms for each in timed for ms in each[what]), 2)
            for what in timed[0]
        }
        print(f"{size:,} unfinished private games. Median ms: {figures}")


if __name__ == "__main__":
    measure(10, 1000)
