"""Private games through faults and crashes, and proof that a broken one is noticed."""

import pytest

from bot.chat.private import solo_screen
from bot.store.solo import games
from bot.tables.solo.awake import AwakeGames
from engine.views.private import private_view
from tests.simulation.loop import Violation
from tests.simulation.world import simulate


def test_private_games_keep_their_promises_through_faults():
    counts = simulate(1, steps=800, has_solo=True)
    assert counts["practice hands"] and counts["challenges finished"]
    assert counts["private games played across a restart"] and counts["private games continued"]


def show_a_computers_cards(patch):
    def nosy(game, player):
        return private_view(game, player)._replace(hole=game.hand.holes[0])

    patch.setattr(solo_screen, "private_view", nosy)


def save_only_between_hands(patch):
    save = games.save
    patch.setattr(games, "save", lambda db, k, game, now: game.actor or save(db, k, game, now))


def never_wake(patch):
    async def find(*_):
        return None

    patch.setattr(AwakeGames, "find", find)


@pytest.mark.parametrize(
    ("break_it", "complaint"),
    [
        (show_a_computers_cards, "shows hidden cards"),
        (save_only_between_hands, "undone or made twice|differs from the disk|hidden cards"),
        (never_wake, "Continue did not bring back"),
    ],
)
def test_a_broken_private_game_is_caught(monkeypatch, break_it, complaint):
    break_it(monkeypatch)
    with pytest.raises(Violation, match=complaint):
        for seed in range(5):
            simulate(seed, steps=100, has_solo=True)
