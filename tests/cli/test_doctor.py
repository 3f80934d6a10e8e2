import os
import re
import shutil
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.chat.operations import application
from bot.chat.slash.tree import command_payload
from bot.store.upkeep import files
from bot.store.upkeep.backups import DAY, Backups
from tests.store.saving import Saved
from tests.wire.stand_in import TOKEN


@pytest.fixture
async def well(stand_in, db, path, monkeypatch):
    """A set-up with nothing wrong."""
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    stand_in.commands = [
        {**each, "id": "1"} for each in await command_payload(application.idle_client())
    ]
    Saved(db).start()
    copy = Backups(path).make_if_due(7, time.time())
    return SimpleNamespace(discord=stand_in, db=db, path=path, copy=copy, patch=monkeypatch)


def failures(output):
    """Each subject that failed, with its text and the cure on the next line."""
    return dict(re.findall(r"^FAIL +(\w+): (.+\n +\S.+)", output, re.M))


def delete_database(at):
    at.db.close()
    at.path.unlink()


def set_clock(at, lead):
    at.patch.setattr(application, "time", SimpleNamespace(time=lambda: time.time() + lead))


def settings(**changed):
    return lambda at: at.discord.application_settings.update(changed)


FAULTS = {
    "no token": (lambda at: at.patch.delenv("DISCORD_TOKEN"), "Token", "Reset Token"),
    "old token": (lambda at: at.patch.setenv("DISCORD_TOKEN", "a.secret"), "Token", "rejected"),
    "key": (lambda at: at.patch.setenv("DISCORD_TOKEN", "0f" * 32), "Token", "Public Key"),
    "setting": (lambda at: at.patch.setenv("HOLDEM_PACE", "slow"), "Settings", "HOLDEM_PACE"),
    "ban": (lambda at: at.discord.ban(), "Discord", "limiting"),
    "outage": (lambda at: setattr(at.discord, "error_rate", 1), "Discord", "502"),
    "endpoint": (settings(interactions_endpoint_url="https://a.test"), "Application", "clear"),
    "code grant": (settings(bot_require_code_grant=True), "Application", "Code Grant"),
    "user install": (settings(integration_types_config={"1": {}}), "Application", "Guild Install"),
    "commands": (lambda at: at.discord.commands.pop(), "Commands", "restart"),
    "logins": (lambda at: at.patch.setattr(at.discord.gateway, "identifies", 950), "Logins", "50"),
    "fast clock": (lambda at: set_clock(at, 90), "Clock", "ahead of"),
    "slow clock": (lambda at: set_clock(at, -90), "Clock", "behind"),
    "chips": (lambda at: at.db.execute("DELETE FROM games"), "Database", "holdem audit"),
    "newer": (lambda at: at.db.execute("PRAGMA user_version = 99"), "Database", "Upgrade"),
    "deleted": (delete_database, "Database", "holdem restore"),
    "disk": (
        lambda at: at.patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6)),
        "Disk",
        "Free some",
    ),
    "no backup": (lambda at: at.copy.unlink(), "Backups", "none"),
    "bad backup": (lambda at: at.copy.write_bytes(b"x" * 9999), "Backups", "damaged"),
    "old backup": (lambda at: os.utime(at.copy, (0, time.time() - 2 * DAY)), "Backups", "before"),
}
if sys.platform != "win32":
    FAULTS["open backup"] = (lambda at: at.copy.chmod(0o644), "Backups", "chmod")


@pytest.mark.parametrize(("cause", "subject", "words"), FAULTS.values(), ids=FAULTS)
async def test_each_fault_is_the_only_one_named_and_has_a_cure(
    well, program, cause, subject, words
):
    cause(well)
    status, output = await program("doctor")
    well.patch.undo()
    assert (status, list(failures(output))) == (1, [subject])
    assert words in failures(output)[subject] and "secret" not in output
    assert well.discord.calls_while_banned <= 1


async def test_all_is_well_beside_a_running_bot(well, program):
    with files.locked(well.path):
        status, output = await program("doctor")
    passed = re.findall(r"^ok +(\w+)", output, re.M)
    assert status == 0 and TOKEN not in output and not well.discord.calls["set_commands"]
    assert " ".join(passed) == "Token Application Commands Logins Clock Database Disk Backups"


async def test_a_bot_that_has_never_run_is_well_and_nothing_is_made(program):
    status, output = await program("doctor", DISCORD_TOKEN=TOKEN, HOLDEM_DB="new/holdem.db")
    assert (status, "oauth2/authorize" in output, list(Path().iterdir())) == (0, True, [])


async def test_backups_may_be_off(well, program):
    well.copy.unlink()
    assert (await program("doctor", HOLDEM_BACKUPS="0"))[0] == 0
