from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.store import servers
from bot.store.games import games
from bot.store.ledger import bankrolls, scores
from bot.store.upkeep import files
from engine.game.commands import Invite, Leave
from tests.engine.game.sitting import person
from tests.store.saving import Saved

SHARD_0, SHARD_1 = 2 << 22, 3 << 22


def holdem(*words, **env):
    return CliRunner().invoke(app, list(map(str, words)), env=env)


def test_a_clean_audit(db):
    Saved(db).start().check_down().next_hand().play("raise 300")
    result = holdem("audit")
    assert (result.exit_code, "30,000" in result.output) == (0, True)


@pytest.mark.parametrize(
    ("tampering", "named"),
    [
        (
            "UPDATE accounts SET balance = balance + 1 WHERE name = 'bankroll/2'",
            "bankroll/2 (user 2)",
        ),
        ("DELETE FROM transfers WHERE key = 'open/3/0'", "account mint"),
        ("DELETE FROM games", "seat/game1-1/1"),
        ("UPDATE games SET snapshot = replace(snapshot, ':2000,', ':2001,')", "its game has 2,001"),
        ("UPDATE games SET snapshot = '{'", "cannot be read"),
        ("UPDATE scores SET score = 1 WHERE person = 1", "is ranked at 1,"),
    ],
)
def test_the_audit_names_the_account(db, tampering, named):
    Saved(db)
    db.execute(tampering)
    result = holdem("audit")
    assert (result.exit_code, named in result.output) == (1, True)


def test_a_missing_database_is_not_made(path):
    for command in (["audit"], ["backup", "copy.db"]):
        result = holdem(*command)
        assert (result.exit_code, "no database" in result.output) == (1, True)
    assert not path.exists()


def test_a_backup_leaves_out_a_write_in_progress_and_overwrites_nothing(db, path):
    table = Saved(db).start().play("raise 300")
    db.execute("BEGIN IMMEDIATE")
    db.execute("DELETE FROM accounts")
    assert holdem("backup", "copy.db").exit_code == 0
    db.rollback()
    assert holdem("audit", HOLDEM_DB="copy.db").exit_code == 0
    with files.reading(path.with_name("copy.db")) as copy:
        assert games.load_all(copy)[0].game == table.game
    for target in ("copy.db", path, "no/such/folder.db"):
        assert holdem("backup", target).exit_code == 1


def test_servers_move_whole_with_a_clean_audit_on_both_sides(db, path):
    for channel, guild in enumerate((SHARD_0, SHARD_1)):
        moved = Saved(db, guild=guild, channel=channel).start().check_down().next_hand()
    board = scores.page(db, SHARD_1, scores.Leaderboard.BANKROLL, 1, 1)
    unfinished = path.with_name("unfinished.db")  # as if a move had copied, but not yet deleted
    db.execute("VACUUM INTO ?", [str(unfinished)])
    shard = ["--shard-count", 2, "--shard-ids", 1]
    with files.owned(path):
        assert "already using" in holdem("move", path, "one.db", *shard).output
    assert holdem("move", path, "one.db", *shard).exit_code == 0
    assert holdem("move", unfinished, "one.db", *shard).exit_code == 0

    assert list(servers.removal_times(db)) == [SHARD_0]
    with closing(files.connect(path.with_name("one.db"))) as other:
        [saved] = games.load_all(other)
        assert (saved.game, scores.page(other, SHARD_1, board.kind, 1, 1)) == (moved.game, board)
        Saved.resumed(other, saved).fold_around()
    assert [holdem("audit", HOLDEM_DB=name).exit_code for name in (path.name, "one.db")] == [0, 0]

    Saved(db, guild=SHARD_1, channel=9)
    assert "already has other data" in holdem("move", path, "one.db", *shard).output
    assert bankrolls.holdings(db, SHARD_1, 1).on_seats == 2000


def test_an_operator_forgets_someone_who_has_left(db, path):
    table = Saved(db, mode="cash").start().check_down()
    assert "still have a seat" in holdem("forget", 1, 2).output
    table.do(Leave(2))
    assert [holdem("forget", 1, 2).exit_code for _ in range(2)] == [0, 1]
    assert "Ben" not in "".join(db.iterdump())
    assert holdem("audit").exit_code == 0


def test_an_operator_is_told_of_the_token_and_can_forget_a_guest(db):
    Saved(db, mode="cash", private=True).do(Invite(1, 987_654_321))
    bankrolls.adjust(db, 1, person(4), -1, person(1), "take")
    for status in (0, 1):
        result = holdem("forget", 1, 4)
        assert result.exit_code == status and "one-way token" in result.output
    assert holdem("forget", 1, 987_654_321).output == "Forgotten.\n"
    assert "987654321" not in "".join(db.iterdump())
