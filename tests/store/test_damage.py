"""What happens at start-up to stored JSON that cannot be read."""

import shutil
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from bot.chat.game.placement import GAME_PLACEMENT, GamePlacement
from bot.cli import app
from bot.store import servers
from bot.store.database import open_database
from bot.store.games import games
from bot.store.ledger import bankrolls
from bot.store.ledger.audit import audit
from bot.store.upkeep import files
from bot.store.upkeep.files import UnusableFile
from bot.tables.room import Room
from bot.tables.services import Services
from bot.terminal.sitting import play_file
from engine.game.state import Ending
from tests.store.saving import Saved
from tests.store.stored import FIXTURES

RENAME_LIMIT = """UPDATE games SET snapshot = replace(snapshot, '"private"', '"fixed"')"""


def holdem(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def three_servers(db):
    for guild in (1, 2, 3):
        Saved(db, guild=guild, channel=guild).start().check_down().next_hand().play("raise 60")
        servers.change_settings(db, guild, daily=7)


def refusal(path):
    before = path.read_bytes()
    with pytest.raises(UnusableFile) as refused, files.owned(path):
        pass
    assert path.read_bytes() == before
    return str(refused.value)


@pytest.mark.parametrize("count", [1, 3])
async def test_one_unreadable_game_is_voided_alone(db, path, count):
    for guild in range(1, count + 1):
        Saved(db, guild=guild, channel=guild).start()
    db.execute(f"{RENAME_LIMIT} WHERE guild_id = 1")
    async with open_database(path) as database:
        room = Room(Services(database), lambda *_: Mock())
        await room.load()
    assert [table.key.guild_id for table in room if table.game.ending is Ending.VOIDED] == [1]
    assert (len(room), bankrolls.holdings(db, 1, 1).bankroll) == (count, 10_000)


@pytest.mark.parametrize(
    ("damage", "counted"),
    [(RENAME_LIMIT, "games: 2"), ("UPDATE servers SET settings = x'ff7b'", "settings: 2")],
)
def test_two_of_a_kind_stop_the_start_until_a_repair(db, path, damage, counted):
    three_servers(db)
    sound = games.load_all(db)[2]
    db.execute(f"{damage} WHERE guild_id < 3")
    db.close()
    said = refusal(path)
    assert counted in said and f'holdem repair "{path}"' in said
    assert "holdem repair" in holdem("audit").output

    assert holdem("repair", path).exit_code == 0
    with files.owned(path), closing(files.connect(path)) as db:
        assert (games.load_all(db)[2], servers.settings(db, 3).daily) == (sound, 7)
        is_voided = games.load_all(db)[0].game.ending is Ending.VOIDED
        expected = (True, 7) if damage == RENAME_LIMIT else (False, 2_000)
        assert (is_voided, servers.settings(db, 1).daily) == expected
        assert (audit(db).problems, audit(db).chips) == ([], 90_000)


def test_a_refused_file_is_not_migrated_so_its_own_release_still_opens_it(path):
    shutil.copy(FIXTURES / "format-1-house-rules.sqlite", file := play_file(path))
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(RENAME_LIMIT)
    before, result = file.read_bytes(), holdem("play")
    assert (result.exit_code, "games: 4" in result.output) == (2, True)
    assert file.read_bytes() == before and not list(path.parent.glob("*.backup"))


@pytest.mark.parametrize(
    ("table", "column", "named"),
    [
        ("games", "snapshot", "game"),
        ("games", "screen", "placement"),
        ("servers", "settings", "settings"),
        ("hands", "record", "hand"),
    ],
)
def test_one_newer_value_stops_the_start_and_no_repair_voids_it(db, path, table, column, named):
    three_servers(db)
    db.execute(f"""UPDATE {table} SET {column} = '{{"format":99}}' WHERE guild_id = 3""")
    db.close()
    before = path.read_bytes()
    assert f"newer release ({named} format 99;" in refusal(path)
    for command in (["repair", path], ["audit"]):
        result = holdem(*command)
        assert (result.exit_code, "newer release" in result.output) == (1, True)
    assert path.read_bytes() == before


def test_one_servers_unreadable_settings_give_way_to_the_standard_ones(db, path, caplog):
    three_servers(db)
    db.execute("UPDATE servers SET settings = '{' WHERE guild_id = 2")
    with files.owned(path):
        assert servers.settings(db, 2) == servers.ServerSettings()
    assert "settings of server 2 cannot be read" in caplog.text
    assert servers.note_language(db, 2, "de").speaks == "de"
    assert ["Server 2: its settings" in problem for problem in audit(db).problems] == [True]
    assert servers.change_settings(db, 2, daily=9).daily == 9
    assert audit(db).problems == []


def test_a_repair_makes_no_database(path):
    assert (holdem("repair", path).exit_code, path.exists()) == (1, False)


@pytest.mark.parametrize(
    ("screen", "message_id"),
    [("{}", None), ('{"message_id":77}', 77), (GAME_PLACEMENT.dump(GamePlacement(77)), 77)],
)
def test_a_backup_marks_a_screen_of_any_format(db, path, screen, message_id):
    games.save_screen(db, Saved(db).key, screen)
    files.back_up(path, copy := path.with_name("copy.db"))
    with files.reading(copy) as restored:
        marked = GAME_PLACEMENT.load(games.load_all(restored)[0].screen)
    assert marked == GamePlacement(message_id, from_backup=True)
