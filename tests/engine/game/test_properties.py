"""Whole games, with people doing anything at any time."""

import random
import tomllib
from collections import Counter
from contextlib import suppress
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.message import fits
from bot.chat.pages.table import Look, table_message
from bot.store.snapshots import GAME
from bot.words.language import ENGLISH
from engine.cards.card import DECK, cards_text
from engine.game import commands as do
from engine.game.apply import apply
from engine.game.dealing import can_deal
from engine.game.events import BoughtIn, CashedOut, HandEnded
from engine.game.price import yet_to_agree
from engine.game.state import Phase
from engine.hand.betting import legal_moves
from engine.hand.moves import CALL, CHECK, FOLD, Move, Verb, raise_to
from engine.hand.posts import Forced, poster
from engine.hand.record import PastHand
from engine.history.export import export_phh
from engine.history.proof import check_proof, read_proof
from engine.history.replay import Status, replay_hand
from engine.refusal import Refusal
from engine.rules.extras import STANDING_CHOICES, Extra
from engine.views.ledger import ledger
from engine.views.private import private_view
from tests.engine.game.sitting import Sitting, person, shuffled_deck

OPTIONS = st.fixed_dictionaries(
    {
        "chips": st.sampled_from([100, 137, 500, 2000]),
        "blinds": st.sampled_from(["10/20", "25/50", "1/3", "50/50"]),
        "hands": st.integers(1, 12),
        "seats": st.integers(3, 10),
        "betting": st.sampled_from(["no-limit", "limit", "pot-limit"]),
        "ante": st.integers(0, 3),
        "rebuys": st.integers(0, 2),
        "computers": st.sampled_from([0, 0, 0, 1]),
        "game": st.sampled_from(["holdem", "holdem", "omaha", "mixed"]),
        "extras": st.sampled_from(["none", "all", "all", *Extra]),
    }
).map(lambda given: given | {"ante": 0} if given["extras"] in ("all", "big blind ante") else given)
CASH = [{"mode": "cash"}, {"mode": "cash", "min_chips": 60}]
MODES = st.sampled_from([*CASH, {"blinds_up": "2 hands"}, {"blinds_up": "1 min"}])


def about_seats(game, who, rng):
    by, is_on = rng.choice([game.host, who]), rng.random() < 0.7
    stack = rng.choice(["min", "max", "90", "5bb"])
    return rng.choice(
        [
            *[do.Join(person(who), chips=stack, bankroll=rng.choice([None, 70, 3000]))] * 4,
            do.TopUp(who, stack),
            do.Rebuy(who, stack),
            do.WaitForBigBlind(who, is_on),
            do.SitOutAtBigBlind(who, is_on),
            do.LeaveWaitingList(who),
            do.ReleaseSeat(game.version, who),
            do.StopKeepingSeat(game.version, who),
            do.Kick(by, is_on, rng.randint(1, 12)),
            do.Invite(by, who),
            do.HandOver(by, False, who),
            do.ChangeBlinds(by, False, rng.choice(["5/10", "3/7", "25/50"])),
        ]
    )


def interruption(table, rng):
    game, who = table.game, rng.randint(1, 12)
    if rng.random() < 0.4:
        return about_seats(game, who, rng)
    with suppress(Refusal):
        if rng.random() < 0.2 and (choices := private_view(game, who).early.choices):
            return do.ChooseEarly(who, rng.choice(choices))
    kind = rng.choice([do.Leave, do.Rebuy, do.Rebuy, do.TopUp, do.SitOut, do.ComeBack, do.Forget])
    others = [do.Join(person(who)), do.Show(who, game.hand_number), do.Cut(who, "fig")]
    others.append(do.HuntRabbit(who, game.hand_number))
    others.append(do.Agree(who, rng.choice(STANDING_CHOICES), rng.random() < 0.8))
    return rng.choice([kind(who), kind(who), do.ExtraTime(who), do.Pause(who, False), *others])


def progress(table, rng):
    """What a table's timers and its player to act would do."""
    game = table.game
    if game.paused and game.pause.holds_until and rng.random() < 0.5:
        return do.PlayOutHand(game.version)
    if game.paused:
        return do.Resume(0, True)
    if game.actor:
        legal = legal_moves(game.hand.betting)
        moves = [FOLD, legal.check_or_call, legal.check_or_call]
        if legal.can_raise:
            moves += [raise_to(legal.min_to), raise_to(rng.randint(legal.min_to, legal.max_to))]
        if rng.random() < 0.05:
            return do.TimeOut(game.actor.id, game.decision, game.clock)
        return do.Act(game.actor.id, game.decision, rng.choice(moves))
    if game.phase is Phase.PLAYING:
        return do.RunOut(game.version)
    if game.phase is Phase.WAITING and not can_deal(game):
        return do.Expire(game.version) if rng.random() < 0.1 else interruption(table, rng)
    return do.NextHand(game.version, shuffled_deck(rng))


def check_chips(table):
    game, seats = table.game, Counter()
    for event in table.events:
        if isinstance(event, BoughtIn | CashedOut):
            seats[event.player] += event.chips * (1 if isinstance(event, BoughtIn) else -1)
        elif isinstance(event, HandEnded) and not event.record.practice:
            seats.update({who: event.record.net(at) for at, who in enumerate(event.players)})
    assert {who: chips for who, chips in seats.items() if chips} == game.staked
    assert sum(p.stack + p.cash.top_up + p.taken - p.bought for p in game.everyone) == 0
    assert all(player.stack >= 0 for player in game.players)
    assert len({player.seat for player in game.seated}) == len(game.seated) <= game.rules.seats


def check_seats(game):
    lines = ledger(game)
    assert all(each.net == (each.holds or 0) + each.taken - each.bought for each in lines)
    assert all(game.is_in_hand(p.id) for p in game.seated if p.id in game.access.kicked)
    assert game.host not in game.access.kicked
    waiting = [each.player for each in game.cash.waiting]
    assert len(set(waiting) - {player.id for player in game.seated}) == len(waiting)
    is_held = [each.held_until is not None for each in game.cash.waiting]
    assert is_held == sorted(is_held, reverse=True)
    assert sum(is_held) == min(len(waiting), game.rules.seats - len(game.seated))


def check_cards(table, message):
    game = table.game
    cards = [*sum(game.hand.holes, ()), *game.hand.full_board, *game.hand.second_run]
    assert len(set(cards)) == len(cards) and set(cards) <= set(DECK)
    betting = game.hand.betting
    face_up = game.result.shown if game.result else betting.live if betting.is_running_out else ()
    turned = sum(game.hand.boards, game.result.rabbit if game.result else ())
    public = {*turned, *(card for at in face_up for card in game.hand.holes[at])}
    assert not [card for card in set(cards) - public if cards_text([card]) in message.text]


def check_moves(game, message, rng):
    def is_accepted(move):
        try:
            return bool(apply(game, do.Act(game.actor.id, game.decision, move)))
        except Refusal:
            return False

    for button in (button for row in message.rows for button in row):
        if str(button.id).startswith("move:"):
            verb, to = str(button.id).split(":")[3:5]
            assert is_accepted(Move(Verb(verb), int(to)))
    legal = legal_moves(game.hand.betting)
    assert is_accepted(FOLD)
    assert (is_accepted(CALL), is_accepted(CHECK)) == (legal.call > 0, legal.call == 0)
    for to in (
        0,
        legal.min_to - 1,
        legal.min_to,
        legal.max_to,
        legal.max_to + 1,
        rng.randrange(99),
    ):
        assert is_accepted(raise_to(to)) == (legal.can_raise and legal.min_to <= to <= legal.max_to)


def check_export(record):
    fields = tomllib.loads(export_phh([PastHand(1, 0, 0, record)]))["1"]
    assert replay_hand(fields).status is Status.OK
    check_proof(read_proof(fields), fields)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(OPTIONS, MODES, st.integers(2, 10), st.integers(0, 2**32))
def test_whole_games(options, mode, players, seed):
    rng = random.Random(seed)
    table = Sitting(min(players, options["seats"]), **options, **mode)
    for player in yet_to_agree(table.game):  # the last to join took a computer's seat
        table.do(do.Join(person(player.id), chips="max"))
    for player, extra in product(table.game.humans, STANDING_CHOICES):
        if extra in table.game.rules.extras:
            table.do(do.Agree(player.id, extra, rng.random() < 0.9))
    table.do(do.Start(1, False, tuple(rng.sample(DECK, 52))))
    for _ in range(5000):
        if rng.random() < 0.3 or table.game.phase is Phase.WAITING:
            with suppress(Refusal):
                table.do((interruption if rng.random() < 0.8 else progress)(table, rng))
        else:
            table.do(progress(table, rng), seconds=rng.uniform(0, 10))
        game = table.game
        message = table_message(ENGLISH, "g", table.view, Look(0, has_picture=False))
        assert fits(message.text)
        assert ("game over" in message.text.lower()) == (game.phase is Phase.OVER)
        assert GAME.load(GAME.dump(game)) == game
        check_chips(table)
        check_seats(game)
        if game.hand:
            check_cards(table, message)
        if game.actor and not game.paused:
            check_moves(game, message, rng)
        if game.phase is Phase.OVER:
            break
    else:
        pytest.fail("the game did not end")
    assert not table.game.staked
    hands = [event.record for event in table.events if isinstance(event, HandEnded)]
    for record in hands:
        check_export(record)
    hands = [each for each in hands if not each.hand.betting.is_bomb_pot]
    big_blinds = [each.seats[poster(each.hand.betting.posts, Forced.BIG_BLIND)] for each in hands]
    assert all(a != b for a, b in pairwise(big_blinds))
