"""What a seat costs, as a lobby's rules and computer players change.

Nobody is charged more without their word. When the price rises, everyone but the person who raised
it gets their chips back and keeps their seat with a stack of 0. Join is how they agree, and
whoever has not by the deal is not dealt in.
"""

from dataclasses import replace

from engine.game.events import BoughtIn, CashedOut, Events
from engine.game.player import Player, PlayerId
from engine.game.state import Game, Phase
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules

FEWEST_BIG_BLINDS = 10  # in a full stack; with fewer, the blinds alone put it at stake


def least_price(rules: Rules, is_practice: bool) -> int:
    """What Join takes from a bankroll, at the least."""
    if is_practice:
        return 0
    return rules.price if rules.has_prizes else rules.least_chips


def full_price(game: Game) -> int:
    """What Join takes from a bankroll, at the most."""
    return 0 if game.practice else game.rules.price


def check_full_price(game: Game, seen: int | None) -> None:
    if seen is not None and full_price(game) > seen:
        raise Refusal(Reason.PRICE_HAS_RISEN, chips=full_price(game))


def is_risky(rules: Rules) -> bool:
    """Whether a seat's chips cannot be taken away again, or are mostly in the blinds."""
    return rules.has_prizes or is_steep(rules)


def is_steep(rules: Rules) -> bool:
    return rules.big_blind * FEWEST_BIG_BLINDS > rules.chips


def yet_to_agree(game: Game) -> list[Player]:
    return [p for p in game.seated if not p.stack] if game.phase is Phase.LOBBY else []


def restaked(before: Game, game: Game, by: PlayerId, events: Events) -> Game:
    """Give each seat the stack of the new rules, and settle the difference with the bankrolls."""
    rules = game.rules
    paid = before.staked
    for player in game.seated:
        stack = rules.chips
        if player.is_human and before.rules.has_buy_in_range:  # as near as can be to their choice
            stack = max(rules.least_chips, min(player.stack, rules.chips))
        if not game.practice:
            cost = rules.price if rules.has_prizes else stack
            risks_more = cost > paid.get(player.id, 0) or (cost > 0 and _is_riskier(before, game))
            has_agreed = player.stack > 0 and (player.id == by or not risks_more)
            stack = stack if has_agreed or not cost else 0
        game = game.with_player(replace(player, stack=stack, bought=stack))
    due = game.staked
    events.extend(CashedOut(who, chips) for who, chips in paid.items() if due.get(who) != chips)
    events.extend(BoughtIn(who, chips) for who, chips in due.items() if paid.get(who) != chips)
    return game


def _is_riskier(before: Game, game: Game) -> bool:
    """Whether the same chips can no longer be taken away, or are now mostly in the blinds."""
    old = before.rules
    new = game.rules
    return (new.big_blind > old.big_blind and is_steep(new)) or (
        new.has_prizes and not old.has_prizes
    )
