"""Hands for a prize tournament's chips are kept and marked, and are nobody's winnings."""

import tomllib

import pytest

from bot.chat.pages.history import ExportFormat, export_file, list_message, story_texts
from bot.store.games import games, hands
from bot.store.games.games import GameKey
from bot.store.ledger import scores
from bot.store.ledger.audit import audit
from bot.store.people import people, stats
from bot.words.language import ENGLISH
from engine.game import commands
from engine.game.apply import apply
from engine.game.state import Phase
from tests.engine.tournament.evening import Evening, person, shove


@pytest.fixture
def history(db):
    """An all-in at each of a night's two tables."""
    for number in range(1, 5):
        people.register(db, 1, person(number))
    for number, game in Evening(4, seats=2).start().games.items():
        while game.phase is Phase.PLAYING:
            move = game.actor and commands.Act(game.actor.id, game.decision, shove(game))
            game, events = apply(game, move or commands.RunOut(game.version))
            games.save(db, GameKey(f"table{number}", 1, number), game, events, None, 0)
    return lambda user: hands.history(db, 1, user, 10, practice=False)


def test_they_count_as_hands_and_move_nothing(db, history):
    profiles = [stats.profile(db, 1, user) for user in range(1, 5)]
    totals = [profile.totals[stats.PEOPLE] for profile in profiles]
    assert {(each.hands, each.net, each.biggest_pot) for each in totals} == {(1, 0, 0)}
    assert sum(each.hands_won for each in totals) >= 2
    assert {chips for profile in profiles for chips in profile.wealth} == {10_000}
    assert not scores.page(db, 1, scores.Leaderboard.SEASON, 1, 0).entries
    assert (audit(db).transfers, audit(db).problems) == (0, [])


def test_the_list_and_the_story_say_so(history):
    assert "**Prize tournament**" in list_message(ENGLISH, history(1), True).text
    assert "Tournament chips" in story_texts(ENGLISH, history(1).hands()[0])[0]


def test_both_exports_name_one_tournament_for_all_tables(history):
    def exported(kind):
        return [export_file(history(user), kind)[0].data.decode() for user in range(1, 5)]

    fields = [hand for text in exported(ExportFormat.PHH) for hand in tomllib.loads(text).values()]
    assert [hand["_tournament"] for hand in fields] == ["night"] * 4
    texts = exported(ExportFormat.POKERSTARS)
    assert len({text.split("Tournament #")[1].split(",")[0] for text in texts}) == 1
    assert all("Table 'Prizes'" in text for text in texts)
