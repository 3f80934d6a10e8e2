"""What a person's history knows of each hand's game, as the PokerStars export shows it."""

import re
import shutil
from zoneinfo import ZoneInfo

from bot.store.games import games, hands
from bot.store.upkeep import files
from bot.store.upkeep.resharding import move_servers
from engine.game.commands import Close, Leave
from engine.game.state import Ending, Game, Phase
from engine.history.pokerstars import TIME_ZONE, export_pokerstars
from engine.rules.house import Rules
from tests.store.saving import Saved
from tests.store.stored import FIXTURES


def headers(db, guild=1, user=1):
    text = export_pokerstars(hands.history(db, guild, user, 100).hands(), ZoneInfo(TIME_ZONE))
    return re.findall(r"PokerStars Hand #(\d+): (?:Tournament #(\d+), )?(.+\))", text)


def named(db, **whose):
    return [game for *_, game in headers(db, **whose)]


def two_hands(db, **options):
    return Saved(db, **options).start().check_down().next_hand().check_down()


def test_a_tournament_has_one_number_and_its_levels_while_open_and_ever_after(db):
    table = two_hands(db, blinds_up="1 hand")
    during = headers(db)
    assert named(db) == [
        "2000+0 Hold'em No Limit - Level I (10/20)",
        "2000+0 Hold'em No Limit - Level II (15/30)",
    ]
    assert during[0][1] == during[1][1] != ""
    table.do(Close())
    assert headers(db) == during
    games.retire(db, table.key)
    assert headers(db) == headers(db, user=2) == during


def test_a_tournament_that_people_walked_out_of_is_still_one(db):
    two_hands(db, players=2, betting="limit").do(Leave(1)).do(Leave(2))
    assert named(db) == ["2000+0 Hold'em Limit - Level I (20/40)"] * 2


def test_a_cash_game_stays_one_even_when_it_is_voided(db):
    table = two_hands(db, mode="cash")
    assert named(db) == [" Hold'em No Limit (10/20)"] * 2
    void = Game(Rules(), 0, table.game.deck, phase=Phase.OVER, ending=Ending.VOIDED)
    games.void(db, table.key, void, 0)
    assert named(db) == [" Hold'em No Limit (10/20)"] * 2


def test_an_unreadable_game_does_not_hide_its_hands(db):
    two_hands(db)
    db.execute("UPDATE games SET snapshot = '{'")
    assert len(headers(db)) == 2


def test_numbers_differ_between_servers_and_outlast_a_move(db, path):
    for guild in (1, 2):
        two_hands(db, guild=guild, channel=guild)
    first, second = headers(db, guild=1), headers(db, guild=2)
    assert first[0][1] != second[0][1]
    move_servers(path, path.with_name("new.db"), lambda guild: guild == 2)
    with files.reading(path.with_name("new.db")) as moved:
        assert headers(moved, guild=2) == second


def test_hands_that_the_first_release_stored(path):
    shutil.copy(FIXTURES / "format-1-house-rules.sqlite", path)
    with files.reading(path) as db:
        assert named(db) == [
            "Freeroll  Hold'em Limit - Level I (20/40)",
            "Freeroll  Hold'em Limit - Level I (50/100)",
            "Freeroll  Hold'em No Limit - Level I (10/20)",
            " Hold'em No Limit (10/20)",
        ]
