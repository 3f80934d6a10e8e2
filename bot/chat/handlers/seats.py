"""Opening a table, sitting down, inviting and leaving."""

from contextlib import suppress

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers import nights
from bot.chat.handlers.access import (
    LISTED_CHANNELS,
    check_can_post,
    check_can_show,
    check_is_allowed,
)
from bot.chat.handlers.buy_ins import ask_for_stack
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message
from bot.chat.pages import buttons
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.store.database import StorageError
from bot.store.games import games
from bot.store.ledger import bankrolls
from bot.store.people import people
from bot.words import replies
from bot.words.guide import FIRST_JOIN
from bot.words.labels import table_link
from bot.words.layout import lines, small
from bot.words.night import replies as night_replies
from bot.words.reasons.refusals import explain
from bot.words.table import cash
from bot.words.table.hosting import DEALT_FOR_HOST
from bot.words.table.lobby import JOINING_SENDS_DMS
from engine.game import commands, waiting_list
from engine.game.buy_ins import MustChoose
from engine.game.missed_blinds import is_left_out, price_to_play
from engine.game.standings import lasted
from engine.game.state import Game, Phase
from engine.refusal import Reason, Refusal
from engine.rules.house import Difficulty, Rules
from engine.rules.options import Options, parse_rules


async def confirm(interaction: Interaction, table: ChannelTable, text: str) -> None:
    """A click on the table or a panel is answered by what was clicked. Any other is told `text`."""
    screen = table.screen
    if screen.panels.was_clicked(interaction):
        screen.panels.answer(interaction, note=text)
    elif (
        interaction.origin.message_id is not None
        and interaction.origin.message_id == screen.message_id
    ):
        screen.carry(interaction)
    else:
        await interaction.reply(text)


def code_text(interaction: Interaction, game: Game) -> str | None:
    """For the host of a private game alone."""
    is_theirs = game.rules.private and interaction.user.id == game.host
    return interaction.say(replies.CODE, code=game.code) if is_theirs else None


async def start(app: App, interaction: Interaction, options: Options, sit: bool = True) -> None:
    settings = await app.settings.of(interaction.guild_id)
    try:
        rules = parse_rules(options, settings.rules)
    except Refusal as refusal:
        if not settings.rules:
            raise
        raise Refusal(BotReason.WITH_SERVER_DEFAULTS, refusal=refusal) from None
    await open_table(app, interaction, rules, sit=sit)


async def join_command(
    app: App, interaction: Interaction, code: str, chips: int | None = None
) -> None:
    """A code finds its game from any channel of the server."""
    if not code and (night := nights.instead_of_a_table(app, interaction)):
        await nights.register(app, interaction, night)
        return
    coded = (t for t in app.room.in_server(interaction.guild_id) if t.game.has_code(code))
    table = next(coded, None) if code else app.table_here(interaction)
    if table is None:
        raise Refusal(BotReason.NO_SUCH_CODE)
    await join(app, interaction, table, code, chips)


async def join(
    app: App,
    interaction: Interaction,
    table: ChannelTable,
    code: str = "",
    chips: str | int | None = None,
) -> None:
    if night := app.night_of(table):
        return await nights.register(app, interaction, night)
    await check_can_show(app, interaction, table)
    bankroll = await _bankroll(app, interaction) if table.game.find(interaction.user.id) else None
    was_practice = table.game.practice
    try:
        game = await table.submit(commands.Join(interaction.user, code, chips, bankroll))
    except MustChoose as choice:
        known = table.game.code if table.game.has_code(code) else None
        return await ask_for_stack(interaction, ids.TypedBuyIn(table.key.id, known), choice.allowed)
    except games.CannotAfford as short:
        raise _for_whom(short, interaction) from None
    except Refusal as refusal:
        if (told := code_text(interaction, table.game)) is None:
            raise
        return await interaction.reply(lines(explain(interaction.lang, refusal), told))
    if game.phase is Phase.OVER:  # it was about to end, and did
        raise Refusal(Reason.GAME_OVER)
    if place := waiting_list.place_of(game, interaction.user.id):
        row = [Button(interaction.say(cash.LEAVE_WAITING_LIST), ids.LeaveWaitingList(table.key.id))]
        return await interaction.reply(
            Message(interaction.say(cash.WAITING, place=interaction.lang.ordinal(place)), [row])
        )
    await confirm(interaction, table, _seated_text(interaction, table, game))
    if (stack := game.player(interaction.user.id).stack) > game.rules.chips:
        await interaction.reply_afterwards(interaction.say(cash.CAME_BACK_WITH, chips=stack))
    if was_practice and not game.practice:
        await _announce_stakes(interaction, game.rules)
    return await _welcome(app, interaction)


def _seated_text(interaction: Interaction, table: ChannelTable, game: Game) -> str:
    words = replies.SEATED if game.phase is Phase.LOBBY else replies.SEATED_LATE
    chips, price = game.player(interaction.user.id).stack, price_to_play(game, interaction.user.id)
    if is_left_out(game, interaction.user.id):
        words = replies.SEATED_BEHIND_BUTTON
    elif price:
        words = cash.SEATED_TO_POST
    link = table_link(table.key.guild_id, table.key.channel_id)
    there = (
        interaction.say(replies.CARDS_THERE)
        if interaction.channel_id != table.key.channel_id
        else None
    )
    return lines(interaction.say(words, link=link, chips=chips, price=price), there)


async def invite(app: App, interaction: Interaction, guest_id: int, is_bot: bool) -> None:
    table = app.table_here(interaction)
    if is_bot:
        raise Refusal(BotReason.GUEST_IS_BOT)
    if any(player.id == guest_id for player in table.game.seated):
        raise Refusal(BotReason.GUEST_IS_SEATED)
    game = await table.submit(commands.Invite(interaction.user.id, guest_id))
    words = replies.INVITATIONS[game.rules.structure, game.rules.is_cash]
    text = lines(
        interaction.say_in_public(words, guest=f"<@{guest_id}>"),
        table_link(table.key.guild_id, table.key.channel_id),
        small(interaction.say_in_public(JOINING_SENDS_DMS)),
    )
    row = buttons.plain(interaction.public_lang, table.key.id, ids.Join)
    await interaction.reply(Message(text, [row], pings=[guest_id]), public=True)


async def leave_waiting_list(interaction: Interaction, table: ChannelTable) -> None:
    await table.submit(commands.LeaveWaitingList(interaction.user.id))
    await interaction.reply(interaction.say(cash.LEFT_WAITING_LIST))


async def leave(interaction: Interaction, table: ChannelTable) -> None:
    if waiting_list.place_of(table.game, interaction.user.id):
        return await leave_waiting_list(interaction, table)
    had_chips = interaction.user.id in table.game.staked
    game = await table.submit(commands.Leave(interaction.user.id))
    left = replies.LEFT if had_chips else replies.LEFT_WITH_NOTHING
    if game.is_live(interaction.user.id):
        left = night_replies.FORFEITS_LATER if game.direction else replies.LEAVING_ALL_IN
    elif game.direction and (player := game.find(interaction.user.id)) and player.has_left:
        left = (
            replies.LEFT_WITH_NOTHING
            if lasted(game, player) and game.is_last_hand
            else night_replies.FORFEITED
        )
    return await confirm(interaction, table, interaction.say(left))


async def leave_command(app: App, interaction: Interaction) -> None:
    """From any channel, since they may have lost their way into the game's own."""
    here, user_id = app.room.in_channel(interaction.channel_id), interaction.user.id
    theirs = [
        table for table in app.room.in_server(interaction.guild_id) if _may_leave(table, user_id)
    ]
    if not theirs and (night := nights.entered_at_no_table(app, interaction)):
        return await nights.leave(interaction, night)
    if here in theirs or not theirs:
        if here is None:
            raise Refusal(BotReason.NO_SEAT_ANYWHERE)
        return await leave(interaction, here)
    if len(theirs) == 1:
        return await leave(interaction, theirs[0])
    numbered = list(enumerate(theirs[:LISTED_CHANNELS], 1))
    text = lines(
        interaction.say(replies.WHICH_GAME), *(f"{n}. <#{t.key.channel_id}>" for n, t in numbered)
    )
    row = [
        Button(interaction.say(replies.LEAVE_NUMBER, n=n), ids.Leave(t.key.id)) for n, t in numbered
    ]
    return await interaction.reply(Message(text, [row]))


def _may_leave(table: ChannelTable, user_id: int) -> bool:
    player = table.game.find(user_id)
    is_seated = player is not None and player.seated and not player.leaving
    is_there = is_seated or table.game.host == user_id or waiting_list.place_of(table.game, user_id)
    return table.game.phase is not Phase.OVER and bool(is_there)


async def add_computer(
    interaction: Interaction, table: ChannelTable, difficulty: Difficulty
) -> None:
    await table.submit(
        commands.AddComputer(interaction.user.id, interaction.is_manager, difficulty)
    )
    await confirm(interaction, table, interaction.say(replies.COMPUTER_JOINED))


async def remove_computer(interaction: Interaction, table: ChannelTable) -> None:
    try:
        await table.submit(commands.RemoveComputer(interaction.user.id, interaction.is_manager))
    except games.CannotAfford as short:
        raise _for_whom(short, interaction) from None
    await confirm(interaction, table, interaction.say(replies.COMPUTER_LEFT))
    if not table.game.practice:
        await _announce_stakes(interaction, table.game.rules)


async def deal(app: App, interaction: Interaction, table: ChannelTable) -> None:
    command = commands.Start(interaction.user.id, interaction.is_manager, app.services.shuffled())
    await app.room.start(table, command)
    host = table.game.host
    await confirm(interaction, table, interaction.say(replies.STARTED))
    if interaction.user.id != host and not interaction.is_manager:
        text = interaction.say_in_public(DEALT_FOR_HOST, host=f"<@{host}>")
        await interaction.announce(Message(text, pings=[host]))


async def open_table(
    app: App,
    interaction: Interaction,
    rules: Rules,
    invited: tuple[int, ...] = (),
    sit: bool = True,
) -> None:
    origin = interaction.origin
    if app.shedding.is_full:
        raise Refusal(BotReason.OVERLOADED)
    await check_can_post(app, interaction)
    await check_is_allowed(app, interaction)
    stack = None if sit else 0
    if sit and rules.has_buy_in_range and not rules.computers:  # the lobby lets them change it
        stack = max(rules.least_chips, min(await _bankroll(app, interaction), rules.chips))
    table = await app.room.open(
        origin.guild_id, origin.channel_id, rules, interaction.user, invited, stack
    )
    table.screen.saw(interaction)
    table.screen.post_for(interaction)
    if code := code_text(interaction, table.game):
        await interaction.reply_afterwards(code)
    await _welcome(app, interaction)


async def _bankroll(app: App, interaction: Interaction) -> int:
    return (
        await app.database.read(bankrolls.holdings, interaction.guild_id, interaction.user.id)
    ).bankroll


async def _announce_stakes(interaction: Interaction, rules: Rules) -> None:
    words = cash.NO_LONGER_PRACTICE if rules.has_buy_in_range else replies.NO_LONGER_PRACTICE
    await interaction.announce(interaction.say_in_public(words, chips=rules.price))


async def _welcome(app: App, interaction: Interaction) -> None:
    with suppress(StorageError):  # the seat is saved, and the pointer can wait for the next one
        if await app.database.write(
            people.is_first_join, interaction.guild_id, interaction.user.id
        ):
            await interaction.reply_afterwards(interaction.say(FIRST_JOIN))


def _for_whom(short: games.CannotAfford, interaction: Interaction) -> Refusal:
    if short.player == interaction.user.id:
        return short
    return Refusal(BotReason.OTHER_CANNOT_AFFORD, player=str(short.player))
