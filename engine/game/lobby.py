"""Changing the rules before the first deal."""

from dataclasses import replace

from engine.game.events import BoughtIn, CashedOut, Events
from engine.game.seating import add_computer, remove_computer
from engine.game.state import Game, Phase
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules
from engine.rules.options import Options, changed_rules


def open_rules(game: Game) -> Rules:
    """The rules with the computer players that are really there. Refuses once they are fixed."""
    if game.phase is not Phase.LOBBY:
        raise Refusal(Reason.GAME_OVER if game.ending else Reason.RULES_ARE_FIXED)
    return replace(game.rules, computers=len(game.seated) - len(game.humans))


def change_rule(
    game: Game, name: str, given: str | int | None, defaults: Options, events: Events
) -> Game:
    old, staked = open_rules(game), game.staked
    rules = changed_rules(old, name, given, defaults)
    if (players := len(game.humans) + rules.computers) > rules.seats:
        raise Refusal(Reason.TOO_FEW_SEATS, players=players, seats=rules.seats)
    game = replace(game, rules=rules)
    for _ in range(old.computers - rules.computers):
        game = remove_computer(game, [])
    for _ in range(rules.computers - old.computers):
        game = add_computer(game, rules.difficulty, [])
    for seat, player in enumerate(game.seated):
        stack = rules.chips
        if player.is_human and old.has_buy_in_range:  # as near as can be to what they chose
            stack = max(rules.least_chips, min(player.stack, rules.chips))
        player = replace(player, seat=seat, stack=stack, bought=stack)
        if name == "level" and not player.is_human:
            player = replace(player, difficulty=rules.difficulty)
        game = game.with_player(player)
    if rules.private and not old.private:  # whoever is in may step out and come back
        game = replace(game, invited=tuple(player.id for player in game.humans))
    if game.staked != staked:
        events.extend(CashedOut(*seat) for seat in staked.items())
        events.extend(BoughtIn(*seat) for seat in game.staked.items())
    return game
