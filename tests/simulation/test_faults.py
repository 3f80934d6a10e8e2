"""A slice of the simulation, and proof that it notices when the bot is broken."""

import logging

import pytest

from bot.chat.handlers.playing import leaving
from bot.chat.private import panel_content
from bot.chat.private.hole_cards import HoleCards
from bot.chat.private.panels import Panels
from bot.chat.private.private_message import PrivateMessage
from bot.chat.rest.rate_limiter import Slot
from bot.chat.room.card import Cards
from bot.chat.sync.kept_message import KeptMessage
from bot.pictures import panel
from bot.store.games import games
from bot.store.ledger import ledger
from bot.store.people import subscribers
from bot.tables import pacing
from bot.tables.table import Table
from engine.game import cash_blinds, forgetting, hosting, lobby, missed_blinds, turns
from engine.game.events import BoughtIn, CashedOut
from engine.views import public
from engine.views.private import private_view
from tests.simulation.loop import Violation
from tests.simulation.world import simulate


@pytest.mark.parametrize(("seed", "focus"), [(0, None), (1, "room"), (2, "powers")])
def test_every_promise_holds_through_faults(seed, focus):
    counts = simulate(seed, steps=600, focus=focus)
    assert counts["hands"] and counts["timeouts"] and counts["calls with a fault"]


def test_they_hold_at_poker_nights_too():
    counts = simulate(0, steps=1200, has_nights=True)
    assert counts["nights started"] and counts["threads"] > counts["nights started"]


def test_they_hold_in_omaha_and_mixed_games():
    counts = simulate(0, steps=250, draws=True, has_omaha=True)
    assert counts["hands of omaha"] and counts["hands of holdem"]
    assert counts["cards read off pictures"]


def test_no_picture_holds_a_hidden_card():
    assert simulate(1, steps=250, draws=True)["cards read off pictures"] > 200


def test_a_cache_that_keeps_a_players_cards_for_the_next_is_caught(monkeypatch):
    draw, kept = panel._draw_cards, {}

    def once_for_each_place(canvas, shelf, seat, hole, felt):
        draw(canvas, shelf, seat, kept.setdefault((shelf, felt.number), hole), felt)

    monkeypatch.setattr(panel, "_draw_cards", once_for_each_place)
    with pytest.raises(Violation, match="a panel shows hidden cards"):
        simulate(1, steps=500, draws=True)


def test_a_seed_repeats_exactly():
    assert simulate(4, steps=200) == simulate(4, steps=200)


def skip_saving_a_pause(patch):
    save = games.save
    patch.setattr(games, "save", lambda db, k, game, *more: game.paused or save(db, k, game, *more))


def pay_a_chip_too_many(patch):
    change = ledger._change_balance

    def overpay(db, guild_id, account, chips):
        change(db, guild_id, account, chips + account.startswith("bankroll"))

    patch.setattr(ledger, "_change_balance", overpay)


def show_folded_cards(patch):
    seat = public._dealt_seat

    def careless(game, hand, position, *rest):
        seen = seat(game, hand, position, *rest)
        leaked = seen._replace(shown=hand.holes[position], made=hand.strengths(position))
        return seen if position in hand.betting.live else leaked

    patch.setattr(public, "_dealt_seat", careless)


def log_the_token(patch):
    def take_token(self, user_id, token):
        logging.getLogger("bot.chat").debug("Reaching %s by %s", user_id, token.secret)

    patch.setattr(Panels, "take_token", take_token)


def show_a_neighbours_cards(patch):
    def nosy(game, user_id):
        view = private_view(game, user_id)
        return view._replace(board=game.hand.holes[0]) if view.board else view

    patch.setattr(panel_content, "private_view", nosy)


def leave_panels_live(patch):
    async def edit(self, message):
        pass

    patch.setattr(PrivateMessage, "edit", edit)


def take_any_decision_for_this_one(patch):
    check = turns.check_turn
    patch.setattr(turns, "check_turn", lambda game, player, _: check(game, player, game.decision))


def start_the_clock_at_the_save(patch):
    take = Table._take

    def hasty(self, game, now):
        take(self, game, now)
        self.shown(game)

    patch.setattr(Table, "_take", hasty)


def leave_old_messages(patch):
    async def delete(self, message_id):
        return True

    patch.setattr(KeptMessage, "_delete", delete)


def keep_unused_slots(patch):
    patch.setattr(Slot, "give_back", lambda self: None)


def reuse_slots_at_once(patch):
    patch.setattr(Slot, "__exit__", lambda self, *_: self._free())


def never_send_cards(patch):
    patch.setattr(HoleCards, "refresh", lambda self: None)
    patch.setattr(Panels, "refresh", lambda self: None)


def never_deal_again(patch):
    patch.setattr(pacing, "pause_after", lambda game, pace: 1e6 if game.hands_played else 0)


def call_every_minute(patch):
    call = subscribers.call

    def forgetful(db, *args):
        db.execute("UPDATE subscribers SET called_at = 0")
        return call(db, *args)

    patch.setattr(subscribers, "call", forgetful)


def never_edit_the_card(patch):
    patch.setattr(Cards, "changed", lambda *_: None)


def let_latecomers_in_free(patch):
    patch.setattr(missed_blinds, "debt", lambda *_: (0, 0))
    patch.setattr(missed_blinds, "_is_waived", lambda *_: True)


def charge_guests_a_new_price(patch):
    restaked = lobby.restaked

    def for_all(before, game, by, events):
        for player in game.humans:
            agreed = restaked(before, game, player.id, []).player(player.id)
            game = game.with_player(agreed)
        events += (CashedOut(*seat) for seat in before.staked.items())
        events += (BoughtIn(*seat) for seat in game.staked.items())
        return game

    patch.setattr(lobby, "restaked", for_all)


def let_players_pause_for_good(patch):
    pause = hosting.pause
    patch.setattr(hosting, "pause", lambda game, is_by_player: pause(game, False))


def change_blinds_at_once(patch):
    patch.setattr(cash_blinds, "is_between", lambda *_: True)


def forget_kicks(patch):
    patch.setattr(forgetting, "remember", lambda game, *_: game)


def leave_on_one_tap(patch):
    patch.setattr(leaving, "_price_text", lambda *_: None)


@pytest.mark.parametrize(
    ("break_it", "complaint"),
    [
        (skip_saving_a_pause, "memory differs from the disk"),
        (pay_a_chip_too_many, "the ledger does not balance"),
        (show_folded_cards, "a hidden card is public|a private game shows hidden cards"),
        (log_the_token, "a secret in"),
        (show_a_neighbours_cards, "a panel shows hidden cards"),
        (leave_panels_live, "is live after its decision"),
        (take_any_decision_for_this_one, "made a second move"),
        (start_the_clock_at_the_save, "timed out after"),
        (leave_old_messages, "a second live message"),
        (keep_unused_slots, "limiter slots leaked"),
        (reuse_slots_at_once, "the global limit was passed"),
        (never_send_cards, "cards were not delivered|has no live panel"),
        (never_deal_again, "has stalled"),
    ],
)
def test_a_broken_bot_is_caught(monkeypatch, break_it, complaint):
    break_it(monkeypatch)
    with pytest.raises(Violation, match=complaint) as caught:
        for seed in range(20):
            simulate(seed, steps=300)
    assert f"python -m tests.simulation --seed {seed} --steps 300" in str(caught.value)


@pytest.mark.parametrize(
    ("focus", "break_it", "complaint"),
    [
        ("room", call_every_minute, "called twice in an hour"),
        ("room", never_edit_the_card, "the card differs"),
        ("room", let_latecomers_in_free, "had a cheap hand"),
        ("powers", charge_guests_a_new_price, "rose without their word"),
        ("powers", let_players_pause_for_good, "holds a hand for good"),
        ("powers", change_blinds_at_once, "paid unequally"),
        ("powers", forget_kicks, "came back unasked"),
        ("powers", leave_on_one_tap, "one tap cost"),
    ],
)
def test_a_rarer_fault_is_caught_where_it_is_looked_for(monkeypatch, focus, break_it, complaint):
    break_it(monkeypatch)
    with pytest.raises(Violation, match=complaint):
        for seed in range(20):
            simulate(seed, steps=300, focus=focus)
