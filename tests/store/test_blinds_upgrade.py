"""Format 1 recorded neither the forced bets nor the seats of the blinds."""

import json
import random

import pytest

from bot.store.snapshots import GAME
from engine.game import commands as do
from engine.game.state import Phase
from engine.hand.betting import open_betting
from engine.hand.posts import Forced, poster
from tests.engine.game.sitting import Sitting
from tests.engine.random_hands import random_table
from tests.store.stored import kept, read


def upgraded_seats(game, last_big_blind):
    """The seats that the upgrade finds for a game that stands as this one does."""
    now, old = json.loads(GAME.dump(game))["state"], read(kept(GAME, 1, "golden"))["state"]
    players = [old["players"][0] | {"id": each.id, "seat": each.seat} for each in game.everyone]
    old |= {"players": players, "last_big_blind": last_big_blind}
    old |= {key: now[key] for key in ("button", "dealt")}
    return GAME.load(json.dumps({"format": 1, "state": old})).blind_seats


def test_the_posts_are_those_that_the_hand_was_dealt_with():
    rng, old = random.Random(1), read(kept(GAME, 1, "golden"))
    betting = old["state"]["hand"]["betting"]
    for _ in range(300):
        stakes, stacks = random_table(rng)
        betting["stakes"] = {key: getattr(stakes, key) for key in betting["stakes"]}
        betting["starting"] = stacks
        assert GAME.load(json.dumps(old)).hand.betting.posts == open_betting(stakes, stacks).posts


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_seats_of_the_blinds_are_found_all_round_the_table(players):
    table = Sitting(players + 1, mode="cash").do(do.Start(1, False, (51, *range(51))))
    table.do(do.SitOut(2))
    for _ in range(players):
        game = table.next_hand().game
        big = game.dealt[poster(game.hand.betting.posts, Forced.BIG_BLIND)]
        assert upgraded_seats(game, big) == game.blind_seats
        table.fold_around()


def test_a_waiting_game_remembers_a_big_blind_who_left():
    table = Sitting(3, mode="cash").start().fold_around().do(do.Leave(3)).do(do.SitOut(2))
    game = table.next_hand().game
    assert game.phase is Phase.WAITING
    assert upgraded_seats(game, 3) == game.blind_seats == (1, 2)


def test_a_game_that_has_dealt_nothing_has_no_blinds_yet():
    assert upgraded_seats(Sitting(3).game, None) is None
