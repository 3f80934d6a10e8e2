"""Being forgotten gains nobody chips, leaves no trace, and races nothing."""

import asyncio
import random
from contextlib import asynccontextmanager, closing
from unittest.mock import Mock

import pytest

from bot.store import servers
from bot.store.database import open_database
from bot.store.games import games
from bot.store.ledger import bankrolls
from bot.store.ledger.audit import audit
from bot.store.people import people, privacy
from bot.store.upkeep import files, scrubbing
from bot.store.upkeep.resharding import move_servers
from bot.tables.room import Room
from bot.tables.services import Services
from engine.game import commands as do
from engine.game.player import User
from engine.refusal import Refusal
from engine.rules.options import parse_rules
from tests.engine.game.sitting import person
from tests.store.saving import Saved, transaction

DAY = bankrolls.DAY_SECONDS
NOON = 20_000 * DAY + DAY // 2
LEAVER = User(912_345_678_901_234_567, "Zebulon Quux", "zeb_quux")


def leave_with(db, chips, now=NOON, guild=1):
    if change := chips - bankrolls.holdings(db, guild, LEAVER.id).bankroll:
        bankrolls.adjust(db, guild, LEAVER, change, person(1), f"{chips} at {now}")
    privacy.forget(db, guild, LEAVER.id, now)


def bankroll(db, guild=1):
    return bankrolls.holdings(db, guild, LEAVER.id).bankroll


def kept(db):
    return db.execute("SELECT * FROM tokens").fetchall()


def is_traced(path, who=LEAVER):
    stored = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    traces = (who.name.encode(), who.username.encode(), b"%d" % who.id, who.id.to_bytes(8))
    return any(trace in stored for trace in traces)


@asynccontextmanager
async def running(path, now=NOON):
    async with open_database(path) as database:
        room = Room(Services(database, now=lambda: now), lambda *_: Mock())
        await room.load()
        yield room, database
        await room.close(seconds=1)


@pytest.mark.parametrize(("left", "back"), [(0, 0), (1, 1), (9999, 9999), (25_000, 10_000)])
def test_nobody_comes_back_with_more_than_they_left_with(db, left, back):
    leave_with(db, left)
    assert (bankroll(db), bankroll(db, guild=2)) == (back, 10_000)
    assert len(kept(db)) == (left < 10_000) and people.number(db, 1, LEAVER.id) is None
    assert bankrolls.adjust(db, 1, LEAVER, 5, person(1), "back").bankroll == back + 5
    assert not kept(db) and audit(db).problems == []


def test_a_seat_that_they_could_not_afford_stays_out_of_reach(db):
    leave_with(db, 1999)
    with pytest.raises(games.CannotAfford):
        Saved(db, 1).do(do.Join(LEAVER))
    assert bankroll(db) == 1999 and people.number(db, 1, LEAVER.id) is None


def test_forgetting_again_neither_clears_nor_prolongs_the_token(db):
    leave_with(db, 300)
    first = kept(db)
    people.register(db, 1, LEAVER)
    for _ in range(2):
        privacy.forget(db, 1, LEAVER.id, NOON + DAY)
    assert kept(db) == first
    leave_with(db, 100, NOON + DAY)
    assert bankroll(db) == 100


def test_a_lowered_starting_bankroll_caps_what_was_kept(db):
    leave_with(db, 9000)
    servers.change_settings(db, 1, starting_bankroll=500)
    assert bankroll(db) == 500


@pytest.mark.parametrize("starting", [100, 10_000])
def test_a_days_top_up_is_taken_once(db, starting):
    servers.change_settings(db, 1, starting_bankroll=starting)
    leave_with(db, 0)
    assert bankrolls.daily(db, 1, LEAVER, NOON)[0] == 2000
    for chips in (500, 400):
        leave_with(db, chips)
        with pytest.raises(Refusal, match="DAILY_TAKEN"), transaction(db):
            bankrolls.daily(db, 1, LEAVER, NOON + 60)
    assert bankrolls.daily(db, 1, LEAVER, NOON + DAY // 2)[1].bankroll == 2000


def test_tokens_differ_between_servers_and_work_after_a_backup_or_a_move(db, path):
    for guild in (1, 2):
        leave_with(db, 700, guild=guild)
    assert len({token for _, token, *_ in kept(db)}) == 2
    files.back_up(path, copy := path.with_name("copy.db"))
    move_servers(path, moved := path.with_name("moved.db"), lambda guild: guild == 2)
    for file in (copy, moved):
        with files.reading(file) as other:
            assert bankroll(other, guild=2) == 700
    assert (bankroll(db), bankroll(db, guild=2)) == (700, 10_000)


async def test_a_token_goes_after_thirty_days(db, path):
    leave_with(db, 700)
    [(_, token, *_)] = kept(db)
    for now, chips in ((NOON + 30 * DAY - 1, 700), (NOON + 30 * DAY, 10_000)):
        async with running(path, now) as (room, _):
            await room.check_servers(lambda _: None)
        assert bankroll(db) == chips
    assert token not in path.read_bytes()


async def test_a_deleted_server_takes_its_tokens_and_their_key(db, path):
    leave_with(db, 700)
    servers.mark_removed(db, 1, NOON - 30 * DAY)
    async with running(path) as (room, _):
        await room.check_servers(lambda _: False)
    assert not kept(db) and not servers.removal_times(db)


async def test_a_stranger_costs_no_write(db, path):
    Saved(db)
    before = db.execute("PRAGMA data_version").fetchone()
    async with running(path) as (room, _):
        assert not await room.forget(1, LEAVER.id)
    assert db.execute("PRAGMA data_version").fetchone() == before


def crowd(db, count=3000):
    """In random order, so that rows move between pages."""
    rng = random.Random(0)
    users = [User(rng.randrange(10**17, 10**18), f"Name {n}.", f"user{n}.") for n in range(count)]
    with transaction(db):
        for who in users:
            people.register(db, 1, who)
    return users


async def test_no_copy_stays_in_pages_that_a_row_has_left(db, path):
    users = crowd(db)
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    stored = path.read_bytes()
    in_table_and_index = 2
    copied = [who for who in users if stored.count(who.id.to_bytes(8)) > in_table_and_index]
    assert copied
    async with running(path) as (room, _):
        await asyncio.gather(*(room.forget(1, who.id) for who in copied))
    assert not any(is_traced(path, who) for who in copied)
    assert db.execute("SELECT count(*) FROM people").fetchone() == (len(users) - len(copied),)


async def test_saves_go_on_during_a_scrub_and_none_is_lost(db, path):
    users, rng = crowd(db), random.Random(1)
    people.register(db, 1, LEAVER)
    Saved(db, guild=2).start()
    indexes = "SELECT name, tbl_name, sql FROM sqlite_master WHERE type = 'index' ORDER BY 1"
    schema, wanted, saves = db.execute(indexes).fetchall(), {who.id: who for who in users}, 0
    async with running(path) as (room, database):
        forgetting, [table] = asyncio.create_task(room.forget(1, LEAVER.id)), room
        while not forgetting.done():
            saves += 1
            changed = [User(id, f"Save {saves}", "u") for id in (saves, rng.choice(users).id)]
            wanted |= {who.id: who for who in changed}
            await asyncio.gather(
                *(database.write(people.register, 1, who) for who in changed),
                table.submit((do.Pause if saves % 2 else do.Resume)(1, False)),
            )
    rows = db.execute("SELECT user_id, name, username FROM people WHERE guild_id = 1")
    assert saves >= 5 and {row[0]: User(*row) for row in rows} == wanted
    assert [saved.game for saved in games.load_all(db)] == [table.game]
    assert db.execute(indexes).fetchall() == schema
    assert not is_traced(path) and audit(db).problems == []


@pytest.mark.parametrize("slices", [0, 2, 5])
@pytest.mark.parametrize("then", ["start", "move"])
async def test_a_scrub_that_was_cut_short_is_finished(db, path, slices, then):
    people.register(db, 1, LEAVER)
    count = len(crowd(db))
    async with open_database(path) as database:
        scrubber, write, writes = scrubbing.Scrubber(database), database.write, []

        def counted(*args):
            writes.append(args)
            if len(writes) > slices:
                scrubber.stop()
            return write(*args)

        database.write = counted
        await scrubber.erase(scrubbing.PERSONAL, privacy.forget, 1, LEAVER.id, NOON)
    spares = "SELECT name FROM sqlite_master WHERE name LIKE '%spare'"
    assert db.execute(spares).fetchall()
    if then == "move":
        move_servers(path, path := path.with_name("moved.db"), lambda _: True)
    else:
        async with running(path) as (room, _):
            await room.check_servers(lambda _: True)
    assert not db.execute(spares).fetchall() and not is_traced(path)
    with closing(files.connect(path)) as after:
        assert after.execute("SELECT count(*) FROM people").fetchone() == (count,)


async def after(turns, work):
    """`turns` of the database's queue later."""
    for wait in turns:
        await wait()
    try:
        return await work()
    except Refusal as refusal:
        return refusal


@pytest.mark.parametrize("computers", [0, 1])
@pytest.mark.parametrize("command", ["join", "open", "invite", "rematch", "grant"])
@pytest.mark.parametrize("lead", [-2, -1, 0, 1, 2])
async def test_a_command_falls_wholly_before_forgetting_or_after_it(
    db, path, command, computers, lead
):
    people.register(db, 1, LEAVER)
    rules = parse_rules({"private": True, "computers": computers})
    async with running(path) as (room, database):
        table = await room.open(1, 1, rules, person(1))
        work = {
            "join": lambda: table.submit(do.Join(LEAVER, table.game.access.code)),
            "open": lambda: room.open(1, 2, rules, LEAVER),
            "invite": lambda: table.submit(do.Invite(1, LEAVER.id)),
            "rematch": lambda: room.open(1, 2, rules, person(1), (LEAVER.id,)),
            "grant": lambda: database.write(bankrolls.adjust, 1, LEAVER, 5, person(1), "k"),
        }[command]
        turn = [lambda: database.read(servers.removal_times)]
        done, forgot = await asyncio.gather(
            after(turn * -lead, work), after(turn * lead, lambda: room.forget(1, LEAVER.id))
        )
        assert not isinstance(done, Refusal) and not any(each.is_frozen for each in room)
        is_seated = any(each.game.find(LEAVER.id) for each in room)
        assert is_seated == (command in ("join", "open"))
        assert forgot is True or is_seated
        if command != "grant":
            assert (people.number(db, 1, LEAVER.id) is not None) == is_seated
        if command == "rematch":
            assert not is_traced(path)
    assert audit(db).problems == []


@pytest.mark.parametrize("computers", [0, 1])
def test_the_store_forgets_nobody_whom_a_saved_game_holds(db, computers):
    table = Saved(db, 1, computers=computers, private=True)
    for command in (do.Invite(1, LEAVER.id), do.Join(LEAVER)):
        table.do(command)
        with pytest.raises(privacy.StillInGame):
            privacy.forget(db, 1, LEAVER.id, NOON)


def test_a_stored_practice_game_whose_player_has_no_row_plays_on(db):
    table = Saved(db, 2, computers=1)
    db.execute("DELETE FROM people WHERE user_id = 2")
    table.do(do.RemoveComputer(2, True))
    assert bankrolls.holdings(db, 1, 2).on_seats == 2000
