"""Who sits where: joining, computer players and leaving."""

from dataclasses import replace

from engine.game import waiting_list
from engine.game.buy_ins import MustChoose, is_returning, joining_range
from engine.game.chart import Chart
from engine.game.chips import buy, stand_up, take
from engine.game.ending import end
from engine.game.events import BoughtIn, CashedOut, Events
from engine.game.missed_blinds import taking_seat
from engine.game.names import COMPUTER_NAMES, forgotten_name, free_name
from engine.game.state import Ending, Exit, Game, Phase, Player, PlayerId, Purse, User
from engine.game.turns import carry_on
from engine.hand.betting import forfeit
from engine.refusal import Reason, Refusal
from engine.rules.house import Difficulty

MOST_INVITED = 100  # the oldest invitation lapses


def join(
    game: Game,
    user: User,
    code: str,
    events: Events,
    chips: str | int | None = None,
    bankroll: int | None = None,
) -> Game:
    """At a full cash table, this joins its waiting list."""
    before = game.find(user.id)
    _check_may_join(game, user, before, code)
    if not waiting_list.has_seat_for(game, user.id):
        if (with_room := _make_room(game, events)) is None:
            return waiting_list.enter(game, user.id)
        game = with_room
    allowed = joining_range(game, user.id, bankroll)
    if chips is None and allowed.least < allowed.most:
        raise MustChoose(allowed)
    others = [other for other in game.players if other.id != user.id]
    name = free_name([user.name, user.username], others)
    player = Player(user.id, name, free_name([user.username], others), 0)
    if before:
        player = replace(
            before,
            name=name,
            username=player.username,
            seated=True,
            away=False,
            timeouts=0,
            rebuys=before.rebuys + before.is_busted,
            bought=before.bought - before.taken,  # so that `taken` is only ever one stack
            taken=0,
            taken_earlier=before.taken_earlier + before.taken,
        )
    is_back = is_returning(game, user.id)
    player = taking_seat(game, player, _free_seat(game, player.seat if is_back else 0), is_back)
    if game.host in (0, user.id):
        game = replace(game, host=user.id, host_name="")
    stack = allowed.chosen(chips, game.rules.big_blind)
    return buy(waiting_list.without(game, user.id), player, stack, events)


def add_computer(game: Game, difficulty: Difficulty, events: Events) -> Game:
    _check_in_lobby(game)
    if len(game.seated) == game.rules.seats:
        raise Refusal(Reason.NO_SEAT_FOR_COMPUTER, seats=game.rules.seats)
    events.extend(CashedOut(player, chips) for player, chips in game.staked.items())
    number = next(n for n in range(len(COMPUTER_NAMES)) if game.find(-1 - n) is None)
    name, chips = free_name(COMPUTER_NAMES, game.players), game.rules.chips
    computer = Player(-1 - number, name, name, _free_seat(game), difficulty, chips, bought=chips)
    return replace(game, purse=Purse.PRACTICE).with_player(computer)


def remove_computer(game: Game, events: Events) -> Game:
    """Without its last computer player a game is no longer practice, and everyone buys in."""
    _check_in_lobby(game)
    computers = [player for player in game.players if not player.is_human]
    if not computers:
        raise Refusal(Reason.NO_COMPUTER)
    game = _without(game, computers[-1].id)
    game = game if computers[1:] else replace(game, purse=Purse.BANKROLL)
    events.extend(BoughtIn(player, chips) for player, chips in game.staked.items())
    return game


def invite(game: Game, by: PlayerId, guest: PlayerId) -> Game:
    if game.rules.private and by != game.host:
        raise Refusal(Reason.ONLY_HOST_INVITES)
    _check_seats_are_open(game)
    if len(game.seated) == game.rules.seats:
        _make_room(game, [])  # refuses if the guest could neither sit nor wait
    if guest in game.kicked:
        if by != game.host:
            raise Refusal(Reason.ONLY_HOST_FORGIVES)
        game = replace(game, kicked=tuple(other for other in game.kicked if other != guest))
    if not game.rules.private or guest in game.invited:
        return game
    return replace(game, invited=(*game.invited, guest)[-MOST_INVITED:])


def leave(game: Game, player_id: PlayerId, events: Events) -> Game:
    if waiting_list.place_of(game, player_id):
        return waiting_list.without(game, player_id)
    player = game.find(player_id) if player_id == game.host else game.at_table(player_id)
    if player and game.is_in_hand(player_id):
        game = _leave_hand(game, player, events)
    elif player and player.seated:  # a host without a seat only hands over
        game = stand_up(game, player, events)
    if player_id == game.host:
        game = with_next_host(game)
    if game.phase is Phase.LOBBY:
        game = _without(game, player_id)
    is_idle = game.phase is Phase.WAITING or (game.phase is Phase.LOBBY and not game.host)
    if is_idle and not (game.humans or game.direction):
        return end(game, Ending.DESERTED, events)
    return game


def with_next_host(game: Game) -> Game:
    seat = host.seat if (host := game.find(game.host)) else 0
    heirs = sorted(game.staying, key=lambda other: (not other.stack, other.seat < seat))
    return replace(game, host=heirs[0].id if heirs else 0, host_name="")


def forget(game: Game, player_id: PlayerId, events: Events) -> Game:
    """Remove every trace of who a player was. Their results stay, under another id and name."""
    if any(other.id == player_id for other in game.seated):
        raise Refusal(Reason.STILL_SEATED)
    game = waiting_list.without(game, player_id)
    if game.host == player_id:
        game = leave(game, player_id, events)
    player = game.find(player_id)
    stand_in = min(-100, *(other.id for other in game.players)) - 1 if player else 0

    def mask(known: PlayerId) -> PlayerId:
        return stand_in if known == player_id else known

    if player:
        name = forgotten_name(game.players)
        game = game.with_player(replace(player, name=name, username=name))
    pot, best = game.biggest_pot, game.best_hand
    return replace(
        game,
        players=tuple(replace(other, id=mask(other.id)) for other in game.players),
        invited=tuple(guest for guest in game.invited if guest != player_id),
        kicked=tuple(filter(None, map(mask, game.kicked))),
        cut_by=tuple(map(mask, game.cut_by)),
        dealt=tuple(map(mask, game.dealt)),
        draw=tuple(tuple((mask(who), card) for who, card in drawn) for drawn in game.draw),
        chart=Chart.of(
            replace(point, stacks=tuple((mask(who), stack) for who, stack in point.stacks))
            for point in game.chart
        ),
        biggest_pot=pot and replace(pot, player=mask(pot.player)),
        best_hand=best and replace(best, player=mask(best.player)),
    )


def _leave_hand(game: Game, player: Player, events: Events) -> Game:
    """Fold, and take the chips behind. With no betting left to do, the hand stays in."""
    assert game.hand is not None
    betting, position = game.hand.betting, game.dealt.index(player.id)
    behind = betting.stacks[position]
    gives_up = position in betting.live and behind and betting.to_act is not None
    out = Exit(game.hand_number, True, behind) if gives_up else None
    if game.direction and (gives_up or not (position in betting.live or game.is_last_hand)):
        out = Exit(game.hands_played, True, behind)  # a forfeit ranks below this hand's busts
    game = take(game, replace(player, leaving=True, early=None, out=out), behind, events)
    return carry_on(game, forfeit(betting, position), events) if gives_up else game


def _check_may_join(game: Game, user: User, before: Player | None, code: str) -> None:
    if before and before.leaving:
        raise Refusal(Reason.LEFT_THIS_HAND)
    if before and before.seated:
        raise Refusal(Reason.ALREADY_SEATED)
    if user.id in game.kicked:
        raise Refusal(Reason.KICKED)
    _check_seats_are_open(game)
    if before and before.is_busted and not game.may_rebuy(before):
        raise Refusal(Reason.BUSTED_FOR_GOOD)
    is_known = before or user.id == game.host or waiting_list.place_of(game, user.id)
    is_welcome = is_known or user.id in game.invited
    if game.rules.private and not is_welcome and not game.has_code(code):
        raise Refusal(Reason.WRONG_CODE if code else Reason.PRIVATE_GAME)


def _check_seats_are_open(game: Game) -> None:
    if game.phase is not Phase.LOBBY and not game.rules.is_cash:
        raise Refusal(Reason.TOURNAMENT_STARTED)
    if game.phase is not Phase.LOBBY and game.is_last_hand:
        raise Refusal(Reason.LAST_HAND)


def _check_in_lobby(game: Game) -> None:
    if game.phase is not Phase.LOBBY:
        raise Refusal(Reason.COMPUTERS_ONLY_IN_LOBBY)


def _make_room(game: Game, events: Events) -> Game | None:
    """None if there is only the waiting list."""
    if game.phase is Phase.LOBBY and game.practice:
        return remove_computer(game, events)
    if not game.rules.is_cash:
        raise Refusal(Reason.TABLE_FULL, seats=game.rules.seats)
    busted = waiting_list.giving_way(game)
    return stand_up(game, busted, events) if busted else None


def _free_seat(game: Game, wanted: int = 0) -> int:
    free = set(range(game.rules.seats)) - {player.seat for player in game.seated}
    return wanted if wanted in free else min(free)


def _without(game: Game, player_id: PlayerId) -> Game:
    return replace(game, players=tuple(p for p in game.players if p.id != player_id))
