"""Who sits where: joining, computer players and leaving."""

from dataclasses import replace

from engine.game import late_entry, waiting_list
from engine.game.buy_ins import MustChoose, is_returning, joining_range
from engine.game.chips import buy, stand_up, take
from engine.game.commands import Invite, Join
from engine.game.ending import end
from engine.game.events import Events
from engine.game.missed_blinds import taking_seat
from engine.game.names import COMPUTER_NAMES, free_name
from engine.game.player import Exit, Player, PlayerId, User
from engine.game.price import check_full_price, least_price, restaked, yet_to_agree
from engine.game.state import Ending, Game, Phase, Purse
from engine.game.turns import carry_on
from engine.hand.betting import forfeit
from engine.refusal import Reason, Refusal
from engine.rules.house import Difficulty

MOST_INVITED = 100  # the oldest invitation lapses


def join(game: Game, asked: Join, events: Events) -> Game:
    """At a full cash table, this joins its waiting list. In a lobby, it agrees to a new price."""
    user = asked.user
    before = game.find(user.id)
    is_agreeing = before in yet_to_agree(game)
    if not is_agreeing:
        _check_may_join(game, user, before, asked.code)
    if not (is_agreeing or waiting_list.has_seat_for(game, user.id)):
        if (with_room := _make_room(game, events)) is None:
            if not asked.may_wait:
                raise Refusal(Reason.TABLE_FULL, seats=game.rules.seats)
            return waiting_list.enter(game, user.id)
        game = with_room
    price = least_price(game.rules, game.practice)
    if asked.price_seen is not None and price > asked.price_seen:
        raise Refusal(Reason.PRICE_HAS_RISEN, chips=price)
    check_full_price(game, asked.most_seen)
    allowed = joining_range(game, user.id, asked.bankroll)
    if asked.chips is None and allowed.least < allowed.most:
        raise MustChoose(allowed)
    stack = allowed.chosen(asked.chips, game.rules.big_blind)
    player = before if before and is_agreeing else _taking_seat(game, user, before)
    if game.host in (0, user.id):
        game = replace(game, host=user.id, host_name="")
    elif all(other.id == game.host for other in game.humans):
        game = replace(game, host_seen_at=game.now)  # the host is called, and has a while to come
    return buy(waiting_list.without(game, user.id), player, stack, events)


def _taking_seat(game: Game, user: User, before: Player | None) -> Player:
    others = [other for other in game.everyone if other.id != user.id]
    name = free_name([user.name, user.username], others)
    player = Player(user.id, name, free_name([user.username], others), 0)
    if not game.rules.is_cash:
        player = replace(player, entered_after=game.hand_number)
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
        ).with_cash(taken_earlier=before.cash.taken_earlier + before.taken)
    is_back = is_returning(game, user.id)
    return taking_seat(game, player, _free_seat(game, player.seat if is_back else 0), is_back)


def with_computer(game: Game, difficulty: Difficulty) -> Game:
    number = next(n for n in range(len(COMPUTER_NAMES)) if game.find(-1 - n) is None)
    name = free_name(COMPUTER_NAMES, game.players)
    chips = game.rules.chips
    computer = Player(-1 - number, name, name, _free_seat(game), difficulty, chips, bought=chips)
    return replace(game, purse=Purse.PRACTICE).with_player(computer)


def without_computer(game: Game) -> Game:
    *others, newest = (player for player in game.players if not player.is_human)
    game = _without(game, newest.id)
    return game if others else replace(game, purse=Purse.BANKROLL)


def invite(game: Game, asked: Invite) -> Game:
    guest = asked.guest
    has_power = asked.player == game.host or asked.is_manager
    if game.rules.private and not has_power:
        raise Refusal(Reason.ONLY_HOST_INVITES)
    _check_seats_are_open(game, is_newcomer=game.find(guest) is None)
    if len(game.seated) == game.rules.seats:
        _make_room(game, [])  # refuses if the guest could neither sit nor wait
    if {guest, asked.stand_in} & set(game.access.kicked):
        if not has_power:
            raise Refusal(Reason.ONLY_HOST_FORGIVES)
        game = forgive(game, guest, asked.stand_in)
    if not game.rules.private or guest in game.access.invited:
        return game
    return game.with_access(invited=(*game.access.invited, guest)[-MOST_INVITED:])


def forgive(game: Game, guest: PlayerId, stand_in: PlayerId | None) -> Game:
    """Lift a kick. One that may have decided a tournament stands."""
    _check_seats_are_open(game, is_newcomer=False)
    kicked = tuple(other for other in game.access.kicked if other not in (guest, stand_in))
    return game if kicked == game.access.kicked else game.with_access(kicked=kicked)


def leave(game: Game, player_id: PlayerId, events: Events) -> Game:
    if waiting_list.place_of(game, player_id):
        return waiting_list.without(game, player_id)
    was_host = player_id == game.host
    player = game.find(player_id) if was_host else game.at_table(player_id)
    was_in_hand = game.is_in_hand(player_id)  # whose result is still to be shown
    if player and was_in_hand:
        game = _leave_hand(game, player, events)
    elif player and player.seated:  # a host without a seat only hands over
        game = stand_up(game, player, events)
    if was_host:
        game = with_next_host(game)
    if game.phase is Phase.LOBBY:
        game = _without(game, player_id)
    is_idle = game.phase is Phase.WAITING or (game.phase is Phase.LOBBY and not game.host)
    if is_idle and not (game.humans or game.direction):
        return end(game, Ending.DESERTED, events)
    if player and player.stack and not (was_host or was_in_hand) and _was_outwaited(game):
        return end(game, Ending.STOPPED, events)
    return game


def _was_outwaited(game: Game) -> bool:
    """Whether all but the host have given up on a paused tournament, which must not be a win."""
    if not game.paused or game.rules.is_cash or game.direction or game.phase is Phase.PLAYING:
        return False
    return not game.practice and [p.id for p in game.seated if p.stack] == [game.host]


def with_next_host(game: Game) -> Game:
    seat = host.seat if (host := game.find(game.host)) else 0
    heirs = sorted(game.staying, key=lambda other: (not other.stack, other.seat < seat))
    return replace(game, host=heirs[0].id if heirs else 0, host_name="")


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
    if before and before.seated and not before.leaving:
        raise Refusal(Reason.ALREADY_SEATED)
    _check_seats_are_open(game, is_newcomer=before is None)
    if user.id in game.access.kicked:  # only now, since it says that an invitation would help
        raise Refusal(Reason.KICKED)
    if before and before.leaving:
        raise Refusal(Reason.LEFT_THIS_HAND)
    if before and before.is_busted and not game.may_rebuy(before):
        raise Refusal(Reason.BUSTED_FOR_GOOD)
    is_known = before or user.id == game.host or waiting_list.place_of(game, user.id)
    is_welcome = is_known or user.id in game.access.invited
    if game.rules.private and not is_welcome and not game.has_code(code):
        raise Refusal(Reason.WRONG_CODE if code else Reason.PRIVATE_GAME)


def _check_seats_are_open(game: Game, is_newcomer: bool) -> None:
    if late_entry.is_open(game):
        if not is_newcomer:
            raise Refusal(Reason.NO_SECOND_ENTRY)
    elif game.phase is not Phase.LOBBY and not game.rules.is_cash:
        raise Refusal(Reason.TOURNAMENT_STARTED)
    if game.phase is not Phase.LOBBY and game.is_last_hand:
        raise Refusal(Reason.LAST_HAND)


def _make_room(game: Game, events: Events) -> Game | None:
    """None if there is only the waiting list."""
    if game.phase is Phase.LOBBY and game.practice:
        return restaked(game, without_computer(game), 0, events)
    if not game.rules.is_cash:
        raise Refusal(Reason.TABLE_FULL, seats=game.rules.seats)
    busted = waiting_list.giving_way(game)
    return stand_up(game, busted, events) if busted else None


def _free_seat(game: Game, wanted: int = 0) -> int:
    free = set(range(game.rules.seats)) - {player.seat for player in game.seated}
    return wanted if wanted in free else min(free)


def _without(game: Game, player_id: PlayerId) -> Game:
    return replace(game, players=tuple(p for p in game.players if p.id != player_id))
