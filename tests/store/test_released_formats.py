"""What users stored with any release opens, whole, and plays on."""

import shutil
from contextlib import closing

import pytest

from bot.chat.delivery.placement import Placement
from bot.store import bankrolls, files, games, hands, scores, servers
from bot.store.audit import audit
from engine.cards import cards_text
from engine.game import commands as do
from engine.game.state import EarlyMove
from engine.history.export import export_phh
from tests.store.make_fixture import FIXTURES
from tests.store.saving import Saved


def test_the_newest_format_has_a_fixture():
    assert (FIXTURES / f"format-{len(files.migrations())}.sqlite").exists()


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("*.sqlite")), ids=lambda path: path.stem)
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
        assert [mark.stacks for mark in cash.game.marks] == [
            ((1, 2000), (2, 2000), (3, 2000)),
            ((1, 1978), (2, 1978), (3, 2044)),
        ]
        assert Placement.read(cash.screen) == Placement(77, page=2, posts=3, cards_sent=2)
        assert servers.settings(db, 1).rules == {"blinds": "25/50"}
        assert scores.past_page(db, 1, 1, 1, 1).own.name == "Ana"
        assert games.past_game(db, 1, "game1-3")[0].hands == 1

        for saved in (cash, practice):
            Saved.resumed(db, saved).do(do.Stop(1, False)).check_down().next_hand()
        assert sum(bankrolls.holdings(db, 1, user).bankroll for user in (1, 2, 3)) == 30_500
        assert export_phh(hands.history(db, 1, 1, 10).hands()).count("finishing_stacks") == 5
        assert audit(db).problems == []
