"""`holdem audit`, `backup`, `restore`, `repair`, `move` and `forget`."""

import asyncio
import os
import time
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot.cli.failing import explained, fail
from bot.settings import load_settings
from bot.shards import Shards
from bot.store import servers
from bot.store.database import StorageError, open_database
from bot.store.ledger.audit import audit as run_audit
from bot.store.people import tokens
from bot.store.solo import upkeep as solo
from bot.store.upkeep import damage, files, restoring
from bot.store.upkeep.backups import Backups, stamp
from bot.store.upkeep.resharding import move_servers
from bot.tables.room import Room
from bot.tables.services import Services
from engine.refusal import Refusal


def audit() -> None:
    """Check from the journal that every server's chips add up. Safe while the bot runs."""
    with explained(file_status=1), files.reading(load_settings().database) as db:
        found = run_audit(db)
    for problem in found.problems:
        typer.echo(problem)
    if found.problems:
        fail(f"The audit failed. Problems: {len(found.problems):,}.", 1)
    typer.echo(
        f"The audit is clean. Servers: {found.servers:,}. Transfers: {found.transfers:,}. "
        f"Chips in bankrolls and on seats: {found.chips:,}."
    )


def backup(
    file: Annotated[str, typer.Argument(help="A new file, or a folder for a dated copy.")],
) -> None:
    """Copy the database as it is at one instant. Safe while the bot runs."""
    with explained(file_status=1):
        path = load_settings().database
        copy = Path(file)
        if file.endswith(("/", os.sep)) or copy.is_dir():
            try:
                copy.mkdir(mode=0o700, parents=True, exist_ok=True)
            except OSError as error:
                fail(f"Cannot make the folder {copy}: {error.strerror}.", 1)
            copy /= f"{path.stem}-copy-{stamp(time.time())}{path.suffix}"  # unlike a daily one
        files.back_up(path, copy)
    typer.echo(f"Saved {copy}.")


def restore(
    file: Annotated[Path, typer.Argument(help="The backup.")],
    force: Annotated[bool, typer.Option("--force", help="Even if its audit fails.")] = False,
) -> None:
    """Put a backup in the database's place, and keep what it replaces. Stop the bot first."""
    with explained(file_status=1):
        path = load_settings().database
        problems = _audit_backup(file, Backups(path))
        for problem in problems:
            typer.echo(problem)
        if problems and not force:
            fail(
                "That backup fails its audit, so nothing was changed. Try another, or --force.",
                1,
            )
        try:
            replaced = restoring.restore(path, file, time.time())
        except files.InUse:
            fail(f"The bot is running on {path}, so nothing was changed. Stop it first.", 1)
    typer.echo(f"Restored {path} from {file}." + " Its audit is clean." * (not problems))
    if replaced:
        typer.echo(f"What it replaced is kept as {replaced}. Delete that once you are sure.")
    typer.echo("Now start the bot. Games carry on from the moment of the backup.")


def repair(file: Annotated[Path, typer.Argument(help="The database.")]) -> None:
    """End the games, and reset the server settings, that cannot be read. Stop the bot first."""
    if not file.is_file():
        fail(f"There is no database at {file}.", 1)
    with explained(file_status=1):
        try:
            found, private = asyncio.run(_repair(file))
        except StorageError:
            fail("The database cannot be written.", 1)
    typer.echo(
        f"Games ended, with their chips returned: {len(found.games) + private:,}. "
        f"Servers whose settings were reset: {', '.join(map(str, found.settings)) or 'none'}."
    )


def move(
    source: Annotated[Path, typer.Argument(help="The database to take servers from.")],
    target: Annotated[Path, typer.Argument(help="The database to add them to, new or not.")],
    shard_count: Annotated[int, typer.Option(min=1, help="The new number of shards.")],
    shard_ids: Annotated[str, typer.Option(help="The shards that TARGET serves: 1, 2,3 or 4-7.")],
) -> None:
    """Move servers between databases when you reshard. Stop both bots first."""
    try:
        shards = Shards.parse(shard_count, shard_ids)
    except ValueError as error:
        fail(f"--shard-ids {error}.")
    if not shards.ids:
        fail("--shard-ids must name at least one shard.")
    with explained(file_status=1):
        moved = move_servers(source, target, shards.serves)
    typer.echo(f"Servers moved to {target}: {len(moved):,}.")


def forget(
    server_id: Annotated[int, typer.Argument(min=1, max=2**63 - 1)],
    user_id: Annotated[int, typer.Argument(min=1, max=2**63 - 1)],
) -> None:
    """Delete a person who cannot use /holdem forget. Stop the bot first."""
    with explained(file_status=1):
        path = load_settings().database
        if not path.is_file():
            fail(f"There is no database at {path}. Set HOLDEM_DB to the bot's file.", 1)
        try:
            was_known, has_token = asyncio.run(_forget(path, server_id, user_id))
        except StorageError:
            fail("The database cannot be written.", 1)
        except Refusal:
            fail(
                "They still have a seat. A manager can end that game with /holdem-admin close, "
                "or a poker night with /holdem-night cancel.",
                1,
            )
    kept = (
        " They left with less than the starting bankroll, so a one-way token keeps that amount "
        f"for {tokens.KEPT_DAYS} days from then."
    )
    if not was_known:
        nothing = "Nothing is stored about that user in that server."
        fail(f"Already forgotten.{kept}" if has_token else nothing, 1)
    typer.echo(f"Forgotten.{kept if has_token else ''}")


def _audit_backup(file: Path, daily: Backups) -> list[str]:
    """Give its problems. For a file that is no backup at all, fail with a list of some that are."""
    if not file.is_file():
        _refuse_backup(f"There is no file {file}.", file, daily)
    try:
        with files.reading(file) as db:
            return run_audit(db).problems
    except files.UnusableFile as error:
        _refuse_backup(error.cause, file, daily)


def _refuse_backup(cause: str, file: Path, daily: Backups) -> NoReturn:
    by_hand = daily.folder.glob(f"{daily.database.stem}-copy-*{daily.database.suffix}")
    newest_first = sorted([*daily.copies(), *by_hand], key=lambda copy: -copy.stat().st_mtime)
    others = [f"  {copy}" for copy in newest_first if copy != file.absolute()]
    heading = ["The daily backups, newest first:"] if others else []
    fail("\n".join([f"{cause} Nothing was changed.", *heading, *others]), 1)


async def _repair(path: Path) -> tuple[damage.Damage, int]:
    """What was damaged, and how many private games were."""
    async with open_database(path, to_repair=True) as database:
        private = await database.write(solo.drop_unreadable)
        found = await database.read(damage.find)
        for guild_id in found.settings:
            await database.write(servers.reset_settings, guild_id)
        room = Room(Services(database), lambda *_: _NoScreen())
        try:
            await room.load()  # which voids what it cannot read
        finally:
            await room.close(seconds=1)
    return found, private


async def _forget(path: Path, server_id: int, user_id: int) -> tuple[bool, bool]:
    """Whether they were known, and whether a token keeps their bankroll."""
    async with open_database(path) as database:
        room = Room(Services(database), lambda *_: _NoScreen())
        await room.load(lambda guild_id: guild_id == server_id)
        try:
            was_known = await room.forget(server_id, user_id)
        finally:
            await room.close(seconds=1)
        return was_known, await database.read(tokens.bankroll, server_id, user_id) is not None


class _NoScreen:
    """A table that is never shown never moves."""

    def changed(self) -> None: ...

    def nudge(self) -> None: ...

    def froze(self) -> None: ...
