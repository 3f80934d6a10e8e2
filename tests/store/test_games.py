import sqlite3
from dataclasses import replace

import pytest

from bot.store.games import games, hands
from bot.store.ledger import bankrolls, ledger
from bot.store.ledger.audit import audit
from bot.store.ledger.ledger import MINT, Transfer
from bot.store.people import stats
from engine.game import commands as do
from tests.engine.game.sitting import person
from tests.store.saving import Saved, transaction
from tests.words.english import refused


def test_the_ledger_holds_each_stack_as_the_hand_began(db):
    table = Saved(db).start().play("raise 500")
    assert ledger.seats(db, 1, table.key.id) == {1: 2000, 2: 2000, 3: 2000}
    assert games.load_all(db)[0].game == table.game
    table.fold_around()
    assert ledger.seats(db, 1, table.key.id) == {1: 2030, 2: 1990, 3: 1980}
    assert bankrolls.holdings(db, 1, 1) == bankrolls.Holdings(8000, 2030)
    assert audit(db).problems == []


def test_each_server_has_its_own_bankrolls(db):
    Saved(db, guild=1)
    assert bankrolls.holdings(db, 2, 1).bankroll == 10_000


def test_a_seat_that_cannot_be_paid_for_changes_nothing(db):
    Saved(db, 2, chips=6000)
    table = Saved(db, 1, channel=2, chips=4000)
    table.do(do.Join(person(2)))
    before = list(db.iterdump())
    with refused("your bankroll has 0, with 10,000 more on seats"):
        Saved(db, 1, channel=3)
    assert list(db.iterdump()) == before


def test_a_key_pays_only_once(db):
    grant = [Transfer(MINT, ledger.bankroll(1), 5)]
    ledger.post(db, 1, "key", "grant", grant)
    with pytest.raises(sqlite3.IntegrityError):
        ledger.post(db, 1, "key", "grant", grant)
    assert ledger.balance(db, 1, ledger.bankroll(1)) == 5


def test_a_game_that_made_chips_is_not_saved(db):
    table = Saved(db, 2)
    table.game = table.game.with_player(replace(table.game.player(1), stack=2001))
    with pytest.raises(RuntimeError, match="differ from the ledger"):
        table.do(do.Join(person(3)))


def test_the_limits_on_open_games(db):
    tables = [Saved(db, 1, channel=channel, chips=100) for channel in range(5)]
    with refused("already host 5"):
        Saved(db, 1, channel=5)
    tables[0].do(do.Stop(1, False))
    Saved(db, 1, channel=5)
    filler = "INSERT INTO games VALUES (?1, 1, ?1, ?1, 1, 0, '', '', 0, 0)"
    with transaction(db):
        db.executemany(filler, [(n,) for n in range(100, 195)])
    with refused("100 games"):
        Saved(db, 1, channel=6)


def test_histories_and_stats_follow_the_hands(db):
    table = Saved(db, 2).start().play("raise 60", "fold").next_hand().play("fold")
    first, second = hands.history(db, 1, 1, 10).hands()
    assert (first.record.names, first.viewer, second.viewer) == (("Ben", "Ana"), 1, 0)
    assert first.record.seen_by(first.viewer)[0] == ()
    assert hands.show(db, 1, table.key.id, 1, 2) == first.record.hand.holes[0]
    profile = stats.profile(db, 1, 1)
    assert profile.totals == {stats.PEOPLE: stats.Totals(2, 30, 2, 0, 40, 0, 1, 1)}
    assert profile.wealth == [10_000, 10_020, 10_030, 10_030]


def test_chips_left_in_a_pot_are_no_longer_on_a_seat_and_a_void_returns_them(db):
    table = Saved(db).start().play("raise 500").do(do.Leave(1))
    Saved(db, 1, channel=2, chips=100)
    assert bankrolls.holdings(db, 1, 1) == bankrolls.Holdings(9400, 100)
    assert audit(db).problems == []
    table.do(do.Close())
    assert bankrolls.holdings(db, 1, 1) == bankrolls.Holdings(9900, 100)


def test_an_all_in_player_who_leaves_still_has_those_chips_in_play(db):
    Saved(db).start().play("all-in").do(do.Leave(1))
    assert bankrolls.holdings(db, 1, 1) == bankrolls.Holdings(8000, 2000)
