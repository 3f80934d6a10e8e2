"""The house rules in play: what they add to a deal, to an all-in and to a hand's result."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game.events import Events, RabbitHunted
from engine.game.player import Player, PlayerId
from engine.game.state import Game, Phase
from engine.hand.afterwards import with_bounty, with_rabbit
from engine.hand.betting import Stakes
from engine.hand.moves import Street
from engine.hand.posts import Due, Forced, post_all, poster
from engine.hand.showdown import Result
from engine.hand.state import Hand, second_run
from engine.refusal import Reason, Refusal
from engine.rules.extras import (
    BOMB_POT_BLINDS,
    SEVEN_DEUCE_BLINDS,
    STANDING_CHOICES,
    STRADDLE_BLINDS,
    Extra,
)


def choose(game: Game, player_id: PlayerId, extra: Extra, is_on: bool) -> Game:
    game.at_table(player_id)
    if extra not in game.rules.extras or extra not in STANDING_CHOICES:
        raise Refusal(Reason.NOT_PLAYED_HERE, example={"extras": extra})
    choice = (player_id, extra)
    others = tuple(each for each in game.extras.agreed if each != choice)
    return replace(game, extras=replace(game.extras, agreed=(*others, choice) if is_on else others))


def is_bomb_pot_next(game: Game) -> bool:
    return game.extras.next_bomb_pot == game.hands_played + 1


def with_next_bomb_pot(game: Game, players: int) -> Game:
    """As a hand is dealt. An orbit and one hand lie between two, so each has another button."""
    if Extra.BOMB_POT not in game.rules.extras or game.extras.next_bomb_pot > game.hands_played:
        return game
    return replace(game, extras=replace(game.extras, next_bomb_pot=game.hands_played + players + 2))


def bomb_dues(stakes: Stakes, players: int) -> list[Due]:
    return [(Forced.BOMB_ANTE, at, BOMB_POT_BLINDS * stakes.big_blind) for at in range(players)]


def extra_dues(game: Game, stakes: Stakes, players: Sequence[Player], dues: list[Due]) -> list[Due]:
    """What follows the other dues, so that a short big blind fills the blind before the ante."""
    posts = post_all(dues, [player.stack for player in players])
    big = poster(posts, Forced.BIG_BLIND)
    assert big is not None
    added: list[Due] = []
    if Extra.BIG_BLIND_ANTE in game.rules.extras:
        added.append((Forced.DEAD_ANTE, big, stakes.big_blind))
    if len(players) > 2 and (players[big + 1].id, Extra.STRADDLE) in game.extras.agreed:
        player, straddle = players[big + 1], STRADDLE_BLINDS * stakes.big_blind
        is_posting = any(kind is not Forced.ANTE and at == big + 1 for kind, at, _ in dues)
        if not player.away and not is_posting and player.stack - stakes.ante >= straddle:
            added.append((Forced.STRADDLE, big + 1, straddle))
    return added


def run_as_agreed(game: Game) -> Game:
    """Asked once, as the betting ends, so that nobody decides with the cards face up."""
    hand, deck = game.hand, game.hand_deck
    if Extra.RUN_IT_TWICE not in game.rules.extras or not (hand and deck):
        return game
    live = (game.player(game.dealt[at]) for at in hand.betting.live)
    if not hand.betting.is_running_out or any(
        player.is_human and (player.id, Extra.RUN_IT_TWICE) not in game.extras.agreed
        for player in live
    ):
        return game
    rest = second_run(deck.cards(), len(hand.holes), 5 - len(hand.board), hand.variant)
    return replace(game, hand=replace(hand, second_run=rest))


def after_pots(game: Game, hand: Hand, result: Result) -> Result:
    extras, betting = game.rules.extras, hand.betting
    if Extra.SEVEN_DEUCE in extras:
        bounty = SEVEN_DEUCE_BLINDS * betting.stakes.big_blind
        # Whoever left during the hand has taken their stack with them.
        dues = [0 if game.player(who).leaving else bounty for who in game.dealt]
        result = with_bounty(hand, result, dues)
    return replace(result, may_hunt=Extra.RABBIT_HUNT in extras and betting.street < Street.RIVER)


def hunt_rabbit(game: Game, player_id: PlayerId, hand_number: int, events: Events) -> Game:
    hand, result = game.hand, game.result
    if game.phase is not Phase.BETWEEN or not (hand and result) or hand_number != game.hand_number:
        raise Refusal(Reason.RABBIT_TOO_LATE)
    events.append(RabbitHunted(player_id, hand_number))
    return replace(game, result=with_rabbit(hand, result, game.position(player_id)))
