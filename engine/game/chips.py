"""Chips coming to a seat and leaving it. A bankroll hears only of those that are its own."""

from dataclasses import replace

from engine.game.buy_ins import counted_stack, top_up_range
from engine.game.events import BoughtIn, CashedOut, Events
from engine.game.player import Exit, Player, PlayerId
from engine.game.state import Game, Phase, Purse
from engine.refusal import Reason, Refusal


def buy(game: Game, player: Player, chips: int, events: Events) -> Game:
    if cost := _in_bankroll(game, chips):
        events.append(BoughtIn(player.id, cost))
    player = replace(player, bought=player.bought + chips, out=None).with_cash(kept_until=None)
    if game.is_in_hand(player.id):
        return game.with_player(player.with_cash(top_up=player.cash.top_up + chips))
    return game.with_player(replace(player, stack=player.stack + chips))


def take(game: Game, player: Player, chips: int, events: Events) -> Game:
    """Give back `chips` of the stack, and any top-up that was waiting."""
    total = chips + player.cash.top_up
    if worth := _in_bankroll(game, total):
        events.append(CashedOut(player.id, worth))
    player = replace(player, stack=player.stack - chips, taken=player.taken + total)
    return game.with_player(player.with_cash(top_up=0))


def _in_bankroll(game: Game, chips: int) -> int:
    if game.holds_buy_ins:
        return game.rules.price if chips else 0
    return chips if game.purse is Purse.BANKROLL else 0


def stand_up(game: Game, player: Player, events: Events) -> Game:
    out = player.out or Exit(game.hands_played + _saw_it_through(game, player), True, 0)
    if out.with_chips:
        out = out._replace(stack=player.stack + player.taken)
    player = replace(player, seated=False, leaving=False, out=out)
    player = player.with_cash(left_at=game.now, kept_until=None)
    agreed = tuple(choice for choice in game.extras.agreed if choice[0] != player.id)
    game = replace(game, extras=replace(game.extras, agreed=agreed))
    return take(game, player, player.stack, events)


def _saw_it_through(game: Game, player: Player) -> bool:
    """Whether a tournament has no hand left to deal, so that leaving it costs no place."""
    rivals = (p for p in game.seated if p.id != player.id and (p.stack or game.may_rebuy(p)))
    return not game.rules.is_cash and (game.is_last_hand or not any(rivals))


def rebuy(
    game: Game,
    player_id: PlayerId,
    events: Events,
    to: str | None = None,
    bankroll: int | None = None,
) -> Game:
    player = game.at_table(player_id)
    if player.stack or game.is_in_hand(player_id) or game.phase is Phase.LOBBY:
        raise Refusal(Reason.STILL_HAS_CHIPS)
    if not game.may_rebuy(player):
        raise Refusal(Reason.NO_REBUYS_LEFT)
    if game.is_last_hand:
        raise Refusal(Reason.REBUY_TOO_LATE)
    player = replace(player, rebuys=player.rebuys + 1, away=False, timeouts=0)
    stack = top_up_range(game, player, bankroll).chosen(to, game.rules.big_blind)
    return buy(game, player, stack, events)


def top_up_cost(game: Game, player: Player) -> int:
    """What brings the player back to a full stack."""
    return max(0, game.rules.chips - counted_stack(game, player)) if game.rules.is_cash else 0


def top_up(
    game: Game, player_id: PlayerId, to: str | None, bankroll: int | None, events: Events
) -> Game:
    player = game.at_table(player_id)
    if not game.rules.is_cash:
        raise Refusal(Reason.NO_TOP_UPS)
    if not player.stack and game.phase is not Phase.LOBBY:
        return rebuy(game, player_id, events, to, bankroll)
    total = top_up_range(game, player, bankroll).chosen(to, game.rules.big_blind)
    if game.phase is Phase.LOBBY:  # they choose their buy-in again
        game = take(game, player, player.stack, events)
        return buy(game, replace(player, stack=0, bought=0), total, events)
    return buy(game, player, total - counted_stack(game, player), events)
