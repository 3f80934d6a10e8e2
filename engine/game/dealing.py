"""The draw for the first button, cuts and each deal."""

from dataclasses import replace

from engine.cards.card import Card, Cards, rank_of
from engine.cards.deck import Deck
from engine.cards.variant import Variant
from engine.game import cash_blinds, extras, missed_blinds, variants
from engine.game.button import held_seating
from engine.game.chips import stand_up
from engine.game.cut_words import is_one_word, tidied
from engine.game.ending import end, natural_ending
from engine.game.events import Events
from engine.game.player import PlayerId
from engine.game.price import yet_to_agree
from engine.game.seating import leave
from engine.game.standings import with_chart_point
from engine.game.state import Game, Phase
from engine.game.turns import carry_on, renew_extra_time
from engine.hand.betting import Stakes, usual_dues
from engine.hand.posts import entry_dues
from engine.hand.state import deal
from engine.refusal import Reason, Refusal
from engine.rules.blinds import level_after, stakes_at

LONGEST_CUT = 20


def draw_for_button(game: Game, by: PlayerId, shuffled: Cards, events: Events) -> Game:
    if game.phase is not Phase.LOBBY:
        raise Refusal(Reason.ALREADY_STARTED)
    if len(game.seated) < 2:
        raise Refusal(Reason.TOO_FEW_PLAYERS)
    unwilling = [player.id for player in yet_to_agree(game)]
    if by in unwilling:
        raise Refusal(Reason.AGREE_FIRST)
    if len(game.seated) - len(unwilling) < 2:
        raise Refusal(Reason.TOO_FEW_AGREED)
    for player_id in unwilling:
        game = leave(game, player_id, events)
    if not game.humans:
        raise Refusal(Reason.NO_PERSON_SEATED)
    cards, drawing = list(shuffled), [player.id for player in game.seated]
    rounds: list[tuple[tuple[PlayerId, Card], ...]] = []
    while 1 < len(drawing) <= len(cards):
        rounds.append(tuple((player_id, cards.pop(0)) for player_id in drawing))
        highest = max(rank_of(card) for _, card in rounds[-1])
        drawing = [player_id for player_id, card in rounds[-1] if rank_of(card) == highest]
    button = game.player(drawing[0]).seat
    return with_chart_point(replace(game, phase=Phase.DRAW, draw=tuple(rounds), button=button))


def cut(game: Game, player_id: PlayerId, word: str, deck_seen: str) -> Game:
    game.at_table(player_id)
    if not game.deck.fingerprint.startswith(deck_seen):
        raise Refusal(Reason.DECK_WAS_DEALT)
    word = tidied(word)
    if len(word) > LONGEST_CUT or not is_one_word(word):
        raise Refusal(Reason.BAD_CUT, longest=LONGEST_CUT)
    if player_id in game.cut_by or len(game.cut_by) >= game.rules.seats:
        raise Refusal(Reason.ALREADY_CUT)
    return replace(game, deck=game.deck.cut(word), cut_by=(*game.cut_by, player_id))


def can_deal(game: Game) -> bool:
    players = missed_blinds.ready(game)
    # At a night, those who are away must not sit out the blinds that the other tables pay.
    is_wanted = game.is_at_night or any(p.is_human and not p.away for p in players)
    return len(players) >= 2 and is_wanted


def next_hand(game: Game, next_deck: Deck, events: Events) -> Game:
    """Deal the deck that was announced, or else end the game, or else wait for players."""
    assert game.phase in (Phase.DRAW, Phase.BETWEEN, Phase.WAITING)
    for player in game.seated:
        if not player.stack and not (game.rules.is_cash and game.may_rebuy(player)):
            game = stand_up(game, player, events)
    game = replace(game, hand=None, hand_deck=None, dealt=(), result=None, is_reading=False)
    if ending := natural_ending(game):
        return end(game, ending, events)
    if not (is_bomb_pot := extras.is_bomb_pot_next(game)):
        game = missed_blinds.sit_out_at_big_blind(game)
    if not can_deal(game):
        return replace(game, phase=Phase.WAITING)
    seating, players, posting = lineup = missed_blinds.lineup(game)
    if not is_bomb_pot:
        game = cash_blinds.at_deal(game, seating.blinds.big)
    variant = variants.of_next_hand(game)
    level, stakes = _level(game, variant)
    if game.blind_seats and is_bomb_pot:  # the blinds stay, and so does what is owed
        seating = held_seating(seating, game.button, game.blind_seats)
        players.sort(key=lambda player: seating.dealt.index(player.seat))
        dues = extras.bomb_dues(stakes, len(players))
    else:
        dues = usual_dues(stakes, len(players), seating.blinds.small in seating.dealt)
        for player in posting:
            dues += entry_dues(players.index(player), *missed_blinds.debt(game, player))
        dues += extras.extra_dues(game, stakes, players, dues)
        game = missed_blinds.note_blinds(game, lineup)
    hand = deal(stakes, [player.stack for player in players], game.deck.cards(), dues, variant)
    game = replace(
        renew_extra_time(extras.with_next_bomb_pot(game, len(players))),
        phase=Phase.PLAYING,
        decision=game.decision + 1,
        level=level,
        level_began=game.level_began if level == game.level else game.hands_played + 1,
        button=seating.button,
        blind_seats=seating.blinds,
        orbit=variants.orbit_after_deal(game, len(players), moves_button=not is_bomb_pot),
        hand=hand,
        hand_deck=game.deck,
        dealt=tuple(player.id for player in players),
        deck=next_deck,
        cut_by=(),
    )
    for player in game.seated:
        is_overdue = player.cash.missed_big_blinds >= missed_blinds.MISSED_TO_FREE_SEAT
        if is_overdue and player.cash.kept_until is None:
            game = leave(game, player.id, events)
    return carry_on(extras.run_as_agreed(game), hand.betting, events)


def _level(game: Game, variant: Variant) -> tuple[int, Stakes]:
    if game.direction and game.direction.stakes:
        level = game.level
        stakes = game.direction.stakes
    else:
        level = level_after(game.rules, game.hands_played, game.seconds_played)
        stakes = stakes_at(game.rules, level)
    structure = game.rules.structure_of(variant)
    return level, Stakes.of(stakes.small_blind, stakes.big_blind, stakes.ante, structure)
