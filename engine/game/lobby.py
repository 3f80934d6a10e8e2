"""Changing the rules and the computer players before the first deal."""

from dataclasses import replace

from engine.game.events import Events
from engine.game.player import PlayerId
from engine.game.price import restaked
from engine.game.seating import with_computer, without_computer
from engine.game.state import Game, Phase
from engine.refusal import Reason, Refusal
from engine.rules.house import Difficulty, Rules
from engine.rules.options import Options, changed_rules
from engine.rules.presets import Preset, with_preset


def open_rules(game: Game) -> Rules:
    """The rules with the computer players that are really there. Refuses once they are fixed."""
    if game.phase is not Phase.LOBBY:
        raise Refusal(Reason.GAME_OVER if game.ending else Reason.RULES_ARE_FIXED)
    return replace(game.rules, computers=len(game.seated) - len(game.humans))


def change_rule(
    game: Game, by: PlayerId, name: str, given: str | int | None, defaults: Options, events: Events
) -> Game:
    old = open_rules(game)
    rules = changed_rules(old, name, given, defaults)
    if (players := len(game.humans) + rules.computers) > rules.seats:
        raise Refusal(Reason.TOO_FEW_SEATS, players=players, seats=rules.seats)
    after = replace(game, rules=rules)
    for _ in range(old.computers - rules.computers):
        after = without_computer(after)
    for _ in range(rules.computers - old.computers):
        after = with_computer(after, rules.difficulty)
    for seat, player in enumerate(after.seated):
        if name == "level" and not player.is_human:
            player = replace(player, difficulty=rules.difficulty)
        after = after.with_player(replace(player, seat=seat))
    if rules.private and not old.private:  # whoever is in may step out and come back
        after = after.with_access(invited=tuple(player.id for player in game.humans))
    return restaked(game, after, by, events)


def use_preset(game: Game, by: PlayerId, preset: Preset, events: Events) -> Game:
    return restaked(game, replace(game, rules=with_preset(open_rules(game), preset)), by, events)


def add_computer(game: Game, difficulty: Difficulty, events: Events) -> Game:
    _check_in_lobby(game)
    if len(game.seated) == game.rules.seats:
        raise Refusal(Reason.NO_SEAT_FOR_COMPUTER, seats=game.rules.seats)
    return restaked(game, with_computer(game, difficulty), 0, events)


def remove_computer(game: Game, by: PlayerId, events: Events) -> Game:
    """Without its last computer player a game is no longer practice, and has a price."""
    _check_in_lobby(game)
    if not game.practice:
        raise Refusal(Reason.NO_COMPUTER)
    return restaked(game, without_computer(game), by, events)


def _check_in_lobby(game: Game) -> None:
    if game.phase is not Phase.LOBBY:
        raise Refusal(Reason.COMPUTERS_ONLY_IN_LOBBY)
