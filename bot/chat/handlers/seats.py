"""Opening a table, sitting down, inviting and leaving."""

from contextlib import suppress

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.handlers import nights
from bot.chat.handlers.access import (
    LISTED_CHANNELS,
    check_can_post,
    check_can_show,
    check_is_allowed,
)
from bot.chat.handlers.buy_ins import ask_for_stack
from bot.chat.message import Button, Message
from bot.chat.pages import buttons
from bot.refusal import BotReason
from bot.store import bankrolls, games, people
from bot.store.database import StorageError
from bot.words import cash, night_replies, replies
from bot.words.guide import FIRST_JOIN
from bot.words.hosting import DEALT_FOR_HOST
from bot.words.labels import table_link
from bot.words.layout import lines, small
from bot.words.lobby import JOINING_SENDS_DMS
from bot.words.refusals import explain
from engine.game import commands, waiting_list
from engine.game.buy_ins import MustChoose
from engine.game.missed_blinds import is_left_out, price_to_play
from engine.game.standings import lasted
from engine.game.state import Game, Phase
from engine.refusal import Reason, Refusal
from engine.rules.house import Difficulty, Rules
from engine.rules.options import Options, parse_rules


async def confirm(ask: Ask, table: ChannelTable, text: str) -> None:
    """A click on the table or a panel is answered by what was clicked. Any other is told `text`."""
    screen = table.screen
    if screen.panels.was_clicked(ask):
        screen.panels.answer(ask, note=text)
    elif ask.origin.message_id is not None and ask.origin.message_id == screen.message_id:
        screen.carry(ask)
    else:
        await ask.reply(text)


def code_text(ask: Ask, game: Game) -> str | None:
    """For the host of a private game alone."""
    is_theirs = game.rules.private and ask.user.id == game.host
    return ask.say(replies.CODE, code=game.code) if is_theirs else None


async def start(app: App, ask: Ask, options: Options, sit: bool = True) -> None:
    settings = await app.settings.of(ask.origin.guild_id)
    try:
        rules = parse_rules(options, settings.rules)
    except Refusal as refusal:
        if not settings.rules:
            raise
        raise Refusal(BotReason.WITH_SERVER_DEFAULTS, refusal=refusal) from None
    await open_table(app, ask, rules, sit=sit)


async def join_command(app: App, ask: Ask, code: str, chips: int | None = None) -> None:
    """A code finds its game from any channel of the server."""
    if not code and (night := nights.instead_of_a_table(app, ask)):
        await nights.register(app, ask, night)
        return
    coded = (t for t in app.room.in_server(ask.origin.guild_id) if t.game.has_code(code))
    table = next(coded, None) if code else app.table_here(ask)
    if table is None:
        raise Refusal(BotReason.NO_SUCH_CODE)
    await join(app, ask, table, code, chips)


async def join(
    app: App, ask: Ask, table: ChannelTable, code: str = "", chips: str | int | None = None
) -> None:
    if night := app.night_of(table):
        return await nights.register(app, ask, night)
    await check_can_show(app, ask, table)
    bankroll = await _bankroll(app, ask) if table.game.find(ask.user.id) else None
    was_practice = table.game.practice
    try:
        game = await table.submit(commands.Join(ask.user, code, chips, bankroll))
    except MustChoose as choice:
        known = table.game.code if table.game.has_code(code) else None
        return await ask_for_stack(ask, ids.TypedBuyIn(table.key.id, known), choice.allowed)
    except games.CannotAfford as short:
        raise _for_whom(short, ask) from None
    except Refusal as refusal:
        if (told := code_text(ask, table.game)) is None:
            raise
        return await ask.reply(lines(explain(ask.lang, refusal), told))
    if game.phase is Phase.OVER:  # it was about to end, and did
        raise Refusal(Reason.GAME_OVER)
    if place := waiting_list.place_of(game, ask.user.id):
        row = [Button(ask.say(cash.LEAVE_WAITING_LIST), ids.LeaveWaitingList(table.key.id))]
        return await ask.reply(Message(ask.say(cash.WAITING, place=ask.lang.ordinal(place)), [row]))
    await confirm(ask, table, _seated_text(ask, table, game))
    if (stack := game.player(ask.user.id).stack) > game.rules.chips:
        await ask.reply_afterwards(ask.say(cash.CAME_BACK_WITH, chips=stack))
    if was_practice and not game.practice:
        await _announce_stakes(ask, game.rules)
    return await _welcome(app, ask)


def _seated_text(ask: Ask, table: ChannelTable, game: Game) -> str:
    words = replies.SEATED if game.phase is Phase.LOBBY else replies.SEATED_LATE
    chips, price = game.player(ask.user.id).stack, price_to_play(game, ask.user.id)
    if is_left_out(game, ask.user.id):
        words = replies.SEATED_BEHIND_BUTTON
    elif price:
        words = cash.SEATED_TO_POST
    link = table_link(table.key.guild_id, table.key.channel_id)
    there = ask.say(replies.CARDS_THERE) if ask.origin.channel_id != table.key.channel_id else None
    return lines(ask.say(words, link=link, chips=chips, price=price), there)


async def invite(app: App, ask: Ask, guest_id: int, is_bot: bool) -> None:
    table = app.table_here(ask)
    if is_bot:
        raise Refusal(BotReason.GUEST_IS_BOT)
    if any(player.id == guest_id for player in table.game.seated):
        raise Refusal(BotReason.GUEST_IS_SEATED)
    game = await table.submit(commands.Invite(ask.user.id, guest_id))
    words = replies.INVITATIONS[game.rules.structure, game.rules.is_cash]
    text = lines(
        ask.say_in_public(words, guest=f"<@{guest_id}>"),
        table_link(table.key.guild_id, table.key.channel_id),
        small(ask.say_in_public(JOINING_SENDS_DMS)),
    )
    row = buttons.plain(ask.public_lang, table.key.id, ids.Join)
    await ask.reply(Message(text, [row], pings=[guest_id]), public=True)


async def leave_waiting_list(ask: Ask, table: ChannelTable) -> None:
    await table.submit(commands.LeaveWaitingList(ask.user.id))
    await ask.reply(ask.say(cash.LEFT_WAITING_LIST))


async def leave(ask: Ask, table: ChannelTable) -> None:
    if waiting_list.place_of(table.game, ask.user.id):
        return await leave_waiting_list(ask, table)
    had_chips = ask.user.id in table.game.staked
    game = await table.submit(commands.Leave(ask.user.id))
    left = replies.LEFT if had_chips else replies.LEFT_WITH_NOTHING
    if game.is_live(ask.user.id):
        left = night_replies.FORFEITS_LATER if game.direction else replies.LEAVING_ALL_IN
    elif game.direction and (player := game.find(ask.user.id)) and player.has_left:
        left = (
            replies.LEFT_WITH_NOTHING
            if lasted(game, player) and game.is_last_hand
            else night_replies.FORFEITED
        )
    return await confirm(ask, table, ask.say(left))


async def leave_command(app: App, ask: Ask) -> None:
    """From any channel, since they may have lost their way into the game's own."""
    here, user_id = app.room.in_channel(ask.origin.channel_id), ask.user.id
    theirs = [
        table for table in app.room.in_server(ask.origin.guild_id) if _may_leave(table, user_id)
    ]
    if not theirs and (night := nights.entered_at_no_table(app, ask)):
        return await nights.leave(ask, night)
    if here in theirs or not theirs:
        if here is None:
            raise Refusal(BotReason.NO_SEAT_ANYWHERE)
        return await leave(ask, here)
    if len(theirs) == 1:
        return await leave(ask, theirs[0])
    numbered = list(enumerate(theirs[:LISTED_CHANNELS], 1))
    text = lines(ask.say(replies.WHICH_GAME), *(f"{n}. <#{t.key.channel_id}>" for n, t in numbered))
    row = [Button(ask.say(replies.LEAVE_NUMBER, n=n), ids.Leave(t.key.id)) for n, t in numbered]
    return await ask.reply(Message(text, [row]))


def _may_leave(table: ChannelTable, user_id: int) -> bool:
    player = table.game.find(user_id)
    is_seated = player is not None and player.seated and not player.leaving
    is_there = is_seated or table.game.host == user_id or waiting_list.place_of(table.game, user_id)
    return table.game.phase is not Phase.OVER and bool(is_there)


async def add_computer(ask: Ask, table: ChannelTable, difficulty: Difficulty) -> None:
    await table.submit(commands.AddComputer(ask.user.id, ask.origin.is_manager, difficulty))
    await confirm(ask, table, ask.say(replies.COMPUTER_JOINED))


async def remove_computer(ask: Ask, table: ChannelTable) -> None:
    try:
        await table.submit(commands.RemoveComputer(ask.user.id, ask.origin.is_manager))
    except games.CannotAfford as short:
        raise _for_whom(short, ask) from None
    await confirm(ask, table, ask.say(replies.COMPUTER_LEFT))
    if not table.game.practice:
        await _announce_stakes(ask, table.game.rules)


async def deal(app: App, ask: Ask, table: ChannelTable) -> None:
    command = commands.Start(ask.user.id, ask.origin.is_manager, app.services.shuffled())
    await app.room.start(table, command)
    host = table.game.host
    await confirm(ask, table, ask.say(replies.STARTED))
    if ask.user.id != host and not ask.origin.is_manager:
        text = ask.say_in_public(DEALT_FOR_HOST, host=f"<@{host}>")
        await ask.announce(Message(text, pings=[host]))


async def open_table(
    app: App, ask: Ask, rules: Rules, invited: tuple[int, ...] = (), sit: bool = True
) -> None:
    origin = ask.origin
    if app.shedding.is_full:
        raise Refusal(BotReason.OVERLOADED)
    await check_can_post(app, ask)
    await check_is_allowed(app, ask)
    stack = None if sit else 0
    if sit and rules.has_buy_in_range and not rules.computers:  # the lobby lets them change it
        stack = max(rules.least_chips, min(await _bankroll(app, ask), rules.chips))
    table = await app.room.open(origin.guild_id, origin.channel_id, rules, ask.user, invited, stack)
    table.screen.saw(ask)
    table.screen.post_for(ask)
    if code := code_text(ask, table.game):
        await ask.reply_afterwards(code)
    await _welcome(app, ask)


async def _bankroll(app: App, ask: Ask) -> int:
    return (await app.database.read(bankrolls.holdings, ask.origin.guild_id, ask.user.id)).bankroll


async def _announce_stakes(ask: Ask, rules: Rules) -> None:
    words = cash.NO_LONGER_PRACTICE if rules.has_buy_in_range else replies.NO_LONGER_PRACTICE
    await ask.announce(ask.say_in_public(words, chips=rules.price))


async def _welcome(app: App, ask: Ask) -> None:
    with suppress(StorageError):  # the seat is saved, and the pointer can wait for the next one
        if await app.database.write(people.is_first_join, ask.origin.guild_id, ask.user.id):
            await ask.reply_afterwards(ask.say(FIRST_JOIN))


def _for_whom(short: games.CannotAfford, ask: Ask) -> Refusal:
    if short.player == ask.user.id:
        return short
    return Refusal(BotReason.OTHER_CANNOT_AFFORD, player=str(short.player))
