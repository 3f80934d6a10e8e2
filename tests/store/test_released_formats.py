"""What users stored with any release opens, whole, and plays on."""

import shutil
from contextlib import closing

import pytest

from bot.chat.game.placement import GAME_PLACEMENT, GamePlacement
from bot.chat.night.placement import NIGHT_PLACEMENT
from bot.chat.sync.placement import read_placement
from bot.store import servers
from bot.store.games import games, hands, tournaments
from bot.store.ledger import bankrolls, scores
from bot.store.ledger.audit import audit
from bot.store.people import bars, people
from bot.store.upkeep import files
from engine.cards.card import cards_text
from engine.game import commands as do
from engine.game.player import EarlyMove
from engine.game.state import Phase
from engine.hand.posts import Forced
from engine.history.export import export_phh
from engine.refusal import Refusal
from engine.rules.options import parse_rules
from engine.tournament.commands import Start
from engine.tournament.night import Repeat
from engine.views.ledger import ledger
from tests.engine.game.sitting import person
from tests.store.saved_night import SavedNight
from tests.store.saving import Saved
from tests.store.stored import FIXTURES


def each_fixture(pattern):
    found = sorted(FIXTURES.glob(pattern))
    return pytest.mark.parametrize("fixture", found, ids=lambda path: path.stem)


@pytest.mark.parametrize("ending", ["", "-house-rules", "-nights"])
def test_the_newest_format_has_its_fixtures(ending):
    assert (FIXTURES / f"format-{len(files.migrations())}{ending}.sqlite").exists()


@each_fixture("format-*[0-9].sqlite")
def test_a_released_database_plays_on(fixture, path):
    shutil.copy(fixture, path)
    with files.owned(path), closing(files.connect(path)) as db:
        cash, practice = sorted(games.load_all(db), key=lambda saved: saved.key.channel_id)
        hand = cash.game.hand
        assert (cash.game.hand_number, hand.betting.pot, cash.game.actor.name) == (2, 286, "Ana")
        assert cards_text([*sum(hand.holes, ()), *hand.full_board]) == (
            "A♠ 10♣ Q♠ J♥ K♦ 10♦ 9♦ 3♠ 6♥ 3♦ 9♥"
        )
        assert (cash.game.deck.cuts, cash.game.player(2).early.move) == (
            ("plum",),
            EarlyMove.CALL_ANY,
        )
        assert [mark.stacks for mark in cash.game.highlights.chart] == [
            ((1, 2000), (2, 2000), (3, 2000)),
            ((1, 1978), (2, 1978), (3, 2044)),
        ]
        assert read_placement(GAME_PLACEMENT, cash.screen) == GamePlacement(
            77, page=2, posts=3, cards_sent=2
        )
        assert servers.settings(db, 1).rules == {"blinds": "25/50"}
        assert scores.past_page(db, 1, scores.Leaderboard.SEASON, 1, 1, 1).own.who.name == "Ana"
        assert games.past_game(db, 1, "game1-3")[0].hands == 1

        for saved in (cash, practice):
            Saved.resumed(db, saved).do(do.Stop(1, False)).check_down().next_hand()
        assert sum(bankrolls.holdings(db, 1, user).bankroll for user in (1, 2, 3)) == 30_500
        assert export_phh(hands.history(db, 1, 1, 10).hands()).count("finishing_stacks") == 5
        assert audit(db).problems == []


@each_fixture("format-*-house-rules.sqlite")
def test_a_released_database_keeps_its_house_rules(fixture, path):
    shutil.copy(fixture, path)
    with files.owned(path), closing(files.connect(path)) as db:
        saved = sorted(games.load_all(db), key=lambda each: each.key.channel_id)
        limit, rebuy, paused, lobby = tables = [Saved.resumed(db, each) for each in saved]
        options = {"betting": "limit", "private": True}
        assert limit.game.rules == parse_rules(
            options | {"ante": 5, "blinds": "25/50", "blinds_up": "15 min"}
        )
        assert (limit.game.hand.betting.pot, limit.game.actor.name) == (395, "Ana")
        assert (limit.game.clock, limit.game.seconds_played, limit.game.access.invited) == (
            60,
            90,
            (5,),
        )
        assert [(p.stack, p.rebuys) for p in rebuy.game.players] == [(500, 1), (1020, 0), (480, 0)]
        assert paused.game.paused and paused.game.player(2).away and paused.game.player(4).leaving
        assert (lobby.game.phase, lobby.game.deck.cuts) == (Phase.LOBBY, ("quince",))
        assert servers.settings(db, 1) == servers.ServerSettings(
            [1, 2, 3, 4, 5], options | {"clock": 45}, 20_000, daily=0, pictures=False, language="en"
        )
        wanted = people.preferences(db, 1, [1, 3])
        assert wanted == {1: people.Preferences(), 3: people.Preferences(False, False)}
        assert [
            entry.score
            for entry in scores.past_page(db, 1, scores.Leaderboard.SEASON, 1, 1, 1).entries
        ] == [23, -23]
        ended, who = games.past_game(db, 1, "game1-5")
        assert (ended, sorted(who)) == (parse_rules(options | {"ante": 3, "hands": 1}), [1, 2])

        with pytest.raises(Refusal):
            limit.play("raise 150")
        with pytest.raises(Refusal):
            lobby.do(do.Join(person(3)))
        lobby.do(do.Join(person(3), "CODE42")).start()
        paused.do(do.Resume(1, False))
        assert limit.play("raise 100").check_down().next_hand().game.dealt == (4, 1, 2, 3)
        for table in tables:
            table.do(do.Stop(1, False)).check_down().next_hand()
        assert sum(bankrolls.holdings(db, 1, user).bankroll for user in (1, 2, 3, 4)) == 80_000
        assert export_phh(hands.history(db, 1, 1, 20).hands()).count("finishing_stacks") == 9
        assert audit(db).problems == []


@each_fixture("format-*-nights.sqlite")
def test_a_released_database_keeps_its_nights_and_extras(fixture, path):
    shutil.copy(fixture, path)
    with files.owned(path), closing(files.connect(path)) as db:
        running, planned = sorted(tournaments.load_all(db), key=lambda each: each.key.channel_id)
        cash, first, second = sorted(games.load_all(db), key=lambda each: each.key.channel_id)
        assert [cards_text(sum(table.game.hand.holes, ())) for table in (first, second)] == [
            "3♦ 8♦ 2♠ 7♣ K♥ 8♣ 7♥ 6♣",
            "9♠ J♣ K♥ 8♠ Q♠ 6♦",
        ]
        assert (first.game.hand.betting.pot, first.game.actor.name) == (2030, "Dee")
        assert running.tournament.staked == dict.fromkeys(range(1, 8), 1000)
        assert running.tournament.bounty == 200
        assert [
            thread.id for thread in read_placement(NIGHT_PLACEMENT, running.screen).threads.values()
        ] == [
            201,
            202,
        ]
        night = planned.tournament.night
        assert (night.name, night.starts_at, night.repeat) == (
            "Fridays",
            1_799_434_800,
            Repeat.WEEKLY,
        )
        assert planned.tournament.staked == {1: 500, 2: 500, 3: 500}
        assert cash.game.hand.betting.posts[-1].kind is Forced.STRADDLE
        assert [waiter.player for waiter in cash.game.cash.waiting] == [4]
        assert [
            panel.message_id for panel in read_placement(GAME_PLACEMENT, cash.screen).panels
        ] == [78]
        settings = servers.settings(db, 1)
        assert (settings.organiser_role, settings.timezone, settings.speaks) == (
            55,
            "Europe/Berlin",
            "de",
        )
        assert [who.name for who in bars.barred(db, 1)[0]] == ["Lou"]
        [leader] = scores.page(db, 1, scores.Leaderboard.LEAGUE, 1, 0).entries
        assert (leader.who.name, leader.score) == ("Cy", 300)

        Saved.resumed(db, cash).do(do.Stop(1, False)).check_down().next_hand()
        SavedNight(db, running.key, running.tournament).finish()
        SavedNight(db, planned.key, planned.tournament).do(Start()).finish()
        assert sum(bankrolls.holdings(db, 1, user).bankroll for user in range(1, 8)) == 70_000
        assert audit(db).problems == []


def test_a_released_cash_game_plays_on_with_posts_a_ledger_and_a_host_who_kicks(path):
    shutil.copy(FIXTURES / "format-1.sqlite", path)
    with files.owned(path), closing(files.connect(path)) as db:
        table = Saved.resumed(db, min(games.load_all(db), key=lambda saved: saved.key.channel_id))
        assert not any(player.cash.owes_blinds for player in table.game.players)
        table.do(do.Join(person(4))).do(do.Join(person(5))).do(do.ChangeBlinds(1, False, "25/50"))
        posts = []
        for _ in range(3):
            betting = table.check_down().next_hand().game.hand.betting
            posts += [post.chips for post in betting.posts if post.kind is Forced.POST]
        assert posts and set(posts) == {20} and len(table.game.dealt) == 5
        for _ in range(5):
            table.check_down().next_hand()
        assert table.game.hand.betting.stakes.big_blind == 50
        table.do(do.Kick(1, False, 2)).check_down()
        [ben] = (line for line in ledger(table.game) if line.name == "Ben")
        assert (ben.bought, ben.holds) == (2000, None) and ben.taken > 0
        assert audit(db).problems == []
