"""The draw for the first button, the button's moves, cuts and each deal."""

import re
import unicodedata
from dataclasses import replace

from engine.cards.card import Card, Cards, rank_of
from engine.cards.deck import Deck
from engine.game.chips import stand_up
from engine.game.ending import end, natural_ending
from engine.game.events import Events
from engine.game.standings import with_chart_point
from engine.game.state import Game, Phase, Player, PlayerId
from engine.game.turns import carry_on
from engine.hand.betting import blind_positions
from engine.hand.state import deal
from engine.refusal import Reason, Refusal
from engine.rules.blinds import level_after, stakes_at

LONGEST_CUT = 20


def draw_for_button(game: Game, shuffled: Cards) -> Game:
    if game.phase is not Phase.LOBBY:
        raise Refusal(Reason.ALREADY_STARTED)
    if len(game.seated) < 2:
        raise Refusal(Reason.TOO_FEW_PLAYERS)
    cards, drawing = list(shuffled), [player.id for player in game.seated]
    rounds: list[tuple[tuple[PlayerId, Card], ...]] = []
    while 1 < len(drawing) <= len(cards):
        rounds.append(tuple((player_id, cards.pop(0)) for player_id in drawing))
        highest = max(rank_of(card) for _, card in rounds[-1])
        drawing = [player_id for player_id, card in rounds[-1] if rank_of(card) == highest]
    button = game.player(drawing[0]).seat
    return with_chart_point(replace(game, phase=Phase.DRAW, draw=tuple(rounds), button=button))


def cut(game: Game, player_id: PlayerId, word: str) -> Game:
    game.at_table(player_id)
    word = unicodedata.normalize("NFC", word.strip())
    if not re.fullmatch(rf"[^\W_]{{1,{LONGEST_CUT}}}", word):
        raise Refusal(Reason.BAD_CUT, longest=LONGEST_CUT)
    if player_id in game.cut_by or len(game.cut_by) >= game.rules.seats:
        raise Refusal(Reason.ALREADY_CUT)
    return replace(game, deck=game.deck.cut(word), cut_by=(*game.cut_by, player_id))


def can_deal(game: Game) -> bool:
    players = _to_be_dealt(game)
    return len(players) >= 2 and any(p.is_human and not p.away for p in players)


def next_hand(game: Game, next_deck: Deck, events: Events) -> Game:
    """Deal the deck that was announced, or else end the game, or else wait for players."""
    assert game.phase in (Phase.DRAW, Phase.BETWEEN, Phase.WAITING)
    for player in game.seated:
        if not player.stack and not (game.rules.is_cash and game.may_rebuy(player)):
            game = stand_up(game, player, events)
    game = replace(game, hand=None, hand_deck=None, dealt=(), result=None)
    if ending := natural_ending(game):
        return end(game, ending, events)
    if not can_deal(game):
        return replace(game, phase=Phase.WAITING)
    players = _from_left_of_button(game)
    level = level_after(game.rules, game.hands_played, game.seconds_played)
    hand = deal(stakes_at(game.rules, level), [p.stack for p in players], game.deck.cards())
    game = replace(
        game,
        phase=Phase.PLAYING,
        decision=game.decision + 1,
        level=level,
        level_began=game.level_began if level == game.level else game.hands_played + 1,
        button=players[-1].seat,
        last_big_blind=_big_blind(players).id,
        hand=hand,
        hand_deck=game.deck,
        dealt=tuple(player.id for player in players),
        deck=next_deck,
        cut_by=(),
    )
    return carry_on(game, hand.betting, events)


def _to_be_dealt(game: Game) -> list[Player]:
    """A tournament deals to those who are away, so that they pay their blinds."""
    return [p for p in game.seated if p.stack and not (p.away and game.rules.is_cash)]


def _from_left_of_button(game: Game) -> list[Player]:
    """The players in position order, after the button has moved."""
    earliest = game.button + (game.hands_played > 0)
    button, *others = sorted(_to_be_dealt(game), key=lambda player: player.seat < earliest)
    players = [*others, button]
    if _big_blind(players).id == game.last_big_blind:
        players = [*players[1:], players[0]]
    return players


def _big_blind(players: list[Player]) -> Player:
    return players[blind_positions(len(players))[1]]
