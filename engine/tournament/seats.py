"""Making a table's game agree with its tournament: who sits where, and who has gone."""

from dataclasses import replace

from engine.game.button import next_seating
from engine.game.chips import stand_up
from engine.game.direction import Farewell
from engine.game.names import free_name
from engine.game.player import Player, PlayerId
from engine.game.state import Game
from engine.tournament.balancing import shuffled
from engine.tournament.standings import farewell, standings
from engine.tournament.state import Chance, Entry, Moving, Out, Seated, Tournament


def big_blind_order(game: Game) -> list[PlayerId]:
    at_seat = {player.seat: player.id for player in game.seated}
    if game.blind_seats is None or len(at_seat) < 2:
        return list(at_seat.values())
    first = next_seating(at_seat, game.blind_seats).blinds.big
    return [at_seat[seat] for seat in sorted(at_seat, key=lambda seat: (seat < first, seat))]


def seat_arrivals(
    tournament: Tournament, number: int, game: Game, chance: Chance
) -> tuple[Tournament, Game]:
    arrivals = [entry for entry in tournament.by_table[number] if isinstance(entry.where, Moving)]
    for entry in arrivals:
        game = game.with_player(_arrival(entry, game, chance))
    seated = (replace(entry, where=Seated(number, entry.stack)) for entry in arrivals)
    return tournament.with_entries(seated), game


def _arrival(entry: Entry, game: Game, chance: Chance) -> Player:
    assert isinstance(entry.where, Moving)
    free = sorted(set(range(game.rules.seats)) - {player.seat for player in game.seated})
    seat = free[chance(len(free))]
    if entry.where.is_next_big_blind and (blinds := game.blind_seats):
        seat = min(free, key=lambda each: (each <= blinds.big, each))
    user, others = entry.user, [other for other in game.players if other.id != entry.id]
    return Player(
        user.id,
        free_name([user.name, user.username], others),
        free_name([user.username], others),
        seat,
        stack=entry.stack,
        bought=entry.stack,
        away=entry.is_away,
        extra_time_at=None if entry.has_extra_time else -1,
    )


def drawn_afresh(game: Game, chance: Chance) -> Game:
    """New seats for everyone, and a new button."""
    seats = shuffled(range(game.rules.seats), chance)
    for player, seat in zip(game.seated, seats, strict=False):
        game = game.with_player(replace(player, seat=seat))
    return replace(game, button=seats[chance(len(game.seated))], blind_seats=None)


def send_off(tournament: Tournament, number: int, game: Game) -> Game:
    """Those who have been given another table, or removed, give up their seats."""
    for player in game.seated:
        entry = tournament.find(player.id)
        if entry is None or entry.table not in (number, None):
            why = Farewell(moved_to=entry.table or 0) if entry else Farewell(is_no_show=True)
            game = stand_up(game, replace(player, farewell=why), [])
    return game


def with_places(tournament: Tournament, game: Game) -> Game:
    """Tell those who went out in the last hand their places, and everyone once it is paid."""
    is_paid = tournament.conclusion is not None and tournament.conclusion.is_paid
    told = {
        player.id: player
        for player in game.players
        if (is_paid and (player.seated or not game.is_at_night)) or _is_just_out(game, player)
    }
    for refunded in (each for each in told.values() if tournament.find(each.id) is None):
        game = game.with_player(replace(refunded, farewell=Farewell(is_no_show=True)))
    for placing in standings(tournament) if told else ():
        player = told.get(placing.who.id)
        entry = player and tournament.find(player.id)
        if player and entry and (is_paid or isinstance(entry.where, Out)):
            game = game.with_player(replace(player, farewell=farewell(tournament, entry, placing)))
    return game


def awaits_place(game: Game) -> bool:
    return game.result is not None and any(_is_just_out(game, player) for player in game.players)


def _is_just_out(game: Game, player: Player) -> bool:
    """Whether they are out, and their table has yet to tell them their place."""
    if player.farewell is None:
        return player.out is not None
    return player.id in game.dealt and player.farewell.awaits_place
