from unittest.mock import Mock

from bot.store.database import open_database
from bot.store.games import games
from bot.tables.room import Room
from bot.tables.services import Services
from bot.tables.worker import WorkerFailed
from engine.game import commands as do
from engine.hand.moves import CHECK, FOLD
from tests.engine.game.sitting import Sitting
from tests.store.saving import Saved


async def test_a_process_takes_up_only_the_games_of_its_own_servers(db, path):
    for guild in (1, 2):
        Saved(db, guild=guild, channel=guild).start()
    async with open_database(path) as database:
        room = Room(Services(database), lambda *_: Mock())
        await room.load(lambda guild: guild == 2)
        assert [table.key.guild_id for table in room] == [2]
        await room.check_servers(lambda guild: False if guild == 2 else None)
    assert [saved.key.guild_id for saved in games.load_all(db)] == [1]


async def test_a_computer_checks_or_folds_when_the_worker_fails():
    services = Services(Mock(), worker=Mock(run=Mock(side_effect=WorkerFailed("it died"))))
    table = Sitting(1, computers=1).start()
    assert await services.computer_move(table.play("call").game) == CHECK
    table.play("check", "check").do(do.Act(1, table.game.decision, "100"))
    assert await services.computer_move(table.game) == FOLD
