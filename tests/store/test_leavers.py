from bot.store.games import games
from bot.store.ledger.audit import audit
from engine.game import commands as do
from engine.game.player import User
from engine.views.ledger import ledger
from tests.store.saving import Saved


def visit(table, visitors):
    for number in visitors:
        table.do(do.Join(User(number, f"Guest {number}", f"guest{number}"))).do(do.Leave(number))


def snapshot(db):
    return db.execute("SELECT snapshot FROM games").fetchone()[0]


def test_a_cash_games_snapshot_does_not_grow_with_its_visitors(db):
    table = Saved(db, 2, mode="cash").start()
    before = len(snapshot(db))
    visit(table, range(100, 130))
    assert len(snapshot(db)) < before + 10 and "Guest" not in snapshot(db)
    table.fold_around().next_hand().do(do.Join(User(100, "Guest 100", "guest100")))
    [saved] = games.load_all(db)
    assert saved.game.everyone == table.game.everyone and len(ledger(saved.game)) == 32
    assert audit(db).problems == []


def test_a_leaver_is_forgotten_in_their_row_and_the_rows_go_with_the_game(db):
    table = Saved(db, 2, mode="cash").start()
    visit(table, [100])
    assert games.mentioning(db, 1, 100)
    table.do(do.Forget(100))
    [(player_id, player)] = db.execute("SELECT player_id, player FROM leavers")
    assert player_id < 0 and "Guest" not in player
    games.retire(db, table.do(do.Close()).key)
    assert not db.execute("SELECT * FROM leavers").fetchall()
