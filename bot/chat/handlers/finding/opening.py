"""Opening a table: here, or in a thread if this channel is busy."""

from contextlib import suppress

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.access import check_can_post, check_is_allowed, lacking
from bot.chat.handlers.playing.buy_ins import bankroll_of
from bot.chat.handlers.playing.seats import code_text
from bot.chat.handlers.welcome import welcome
from bot.chat.interaction import ChannelKind, Interaction
from bot.chat.message import Button, Message
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.store.games import games
from bot.store.servers import ServerSettings
from bot.words import replies
from bot.words import room as words
from bot.words.labels import table_link
from bot.words.layout import paragraph
from bot.words.reasons.refusals import explain
from engine.game import commands
from engine.game.hosting import is_idle_practice
from engine.refusal import Refusal
from engine.rules.house import Rules
from engine.rules.options import Options, parse_rules


class NoThread(Refusal):
    """The channel has a game, and no thread can be made beside it."""

    def __init__(self, why: Refusal) -> None:
        super().__init__(BotReason.CHANNEL_BUSY, why=why)


async def start(app: App, interaction: Interaction, options: Options, sit: bool = True) -> None:
    settings = await app.settings.of(interaction.guild_id)
    try:
        rules = parse_rules(options, settings.rules)
    except Refusal as refusal:
        if not settings.rules:
            raise
        raise Refusal(BotReason.WITH_SERVER_DEFAULTS, refusal=refusal) from None
    async with app.opening(interaction.guild_id):
        table = await open_table(app, interaction, rules, sit=sit)
    await greet_host(app, interaction, table)


async def open_table(
    app: App,
    interaction: Interaction,
    rules: Rules,
    invited: tuple[int, ...] = (),
    *,
    sit: bool = True,
    rematch_of: str = "",
    anywhere: bool = False,
) -> ChannelTable:
    """Call it under `app.opening`, and then `greet_host`. With `anywhere`, a channel that games
    are not allowed in passes them on to one that they are."""
    guild_id = interaction.guild_id
    channel_id = await _allowed_elsewhere(app, interaction) if anywhere else None
    if channel_id is None:
        await check_may_open_here(app, interaction)
        channel_id = interaction.channel_id
    else:
        _check_has_room(app)
    stack = None if sit else 0
    if sit and rules.has_buy_in_range and not rules.computers:  # the lobby lets them change it
        stack = max(rules.least_chips, min(await bankroll_of(app, interaction), rules.chips))
    parent_id = None
    if app.room.in_channel(channel_id):
        price = 0 if rules.computers or not sit else stack or rules.price
        await app.database.read(games.check_may_open, guild_id, interaction.user.id, price)
        parent_id = (
            _parent_for_thread(interaction) if channel_id == interaction.channel_id else channel_id
        )
        channel_id = await _new_thread(app, interaction, parent_id)
    table = await app.room.open(
        guild_id, channel_id, rules, interaction.user, invited, stack, rematch_of
    )
    table.screen.parent_id = parent_id
    if channel_id == interaction.channel_id:
        table.screen.saw(interaction)
    if _is_answer(interaction, table):
        table.screen.post_for(interaction)
    else:
        table.screen.redraw()
    return table


async def check_may_open_here(app: App, interaction: Interaction) -> None:
    _check_has_room(app)
    await check_can_post(app, interaction)
    await check_is_allowed(app, interaction)


def _check_has_room(app: App) -> None:
    if app.shedding.is_full:
        raise Refusal(BotReason.OVERLOADED)


async def greet_host(app: App, interaction: Interaction, table: ChannelTable) -> None:
    key = table.key
    is_public = table.screen.parent_id == interaction.channel_id and not table.game.rules.private
    if is_public:
        text = interaction.say_in_public(words.OPENED_IN_THREAD, channel=str(key.channel_id))
        await interaction.reply(text, public=True)
    elif not _is_answer(interaction, table):
        opened = Message(
            interaction.say(words.OPENED, link=table_link(key.guild_id, key.channel_id))
        )
        is_own = interaction.origin.is_ephemeral
        await (interaction.turn_page(opened) if is_own else interaction.reply(opened))
    if code := code_text(interaction, table.game):
        await interaction.reply_afterwards(code)
    await welcome(app, interaction)


def no_thread_message(app: App, interaction: Interaction, refusal: NoThread) -> Message:
    """With a way to close the game that is in the way, if anyone may."""
    text = explain(interaction.lang, refusal)
    table = app.room.in_channel(interaction.channel_id)
    if not (table and is_idle_practice(table.game, app.services.now())):
        return Message(text)
    close = Button(interaction.say(words.CLOSE_IDLE), ids.CloseIdle(table.key.id))
    return Message(paragraph(text, interaction.say(words.IDLE_CAN_CLOSE)), [[close]])


async def close_idle(interaction: Interaction, table: ChannelTable) -> None:
    await table.submit(commands.CloseIdle())
    await interaction.reply(interaction.say_in_public(words.IDLE_CLOSED), public=True)


def is_allowed(app: App, settings: ServerSettings, channel_id: int) -> bool:
    """By the server's managers."""
    places = {channel_id, app.channels.parent_of(channel_id)}
    return not settings.channels or not places.isdisjoint(settings.channels)


def _is_answer(interaction: Interaction, table: ChannelTable) -> bool:
    """Whether the table's message can be the answer to this interaction."""
    is_here = table.key.channel_id == interaction.channel_id
    return is_here and not interaction.origin.is_ephemeral


async def _allowed_elsewhere(app: App, interaction: Interaction) -> int | None:
    """None if games are allowed here, or in no channel that both they and we can use."""
    with suppress(Refusal):
        await check_is_allowed(app, interaction)
        return None
    allowed = (await app.settings.of(interaction.guild_id)).channels
    usable = (c for c in allowed if interaction.origin.can_see(c) and app.channels.can_post_in(c))
    return min(usable, key=lambda each: app.room.in_channel(each) is not None, default=None)


def _parent_for_thread(interaction: Interaction) -> int:
    origin = interaction.origin
    if origin.channel_kind is not ChannelKind.ORDINARY:
        raise NoThread(Refusal(BotReason.NO_THREADS_HERE))
    needed = {
        replies.CREATE_THREADS: origin.permissions.create_public_threads,
        replies.SEND_IN_THREADS: origin.permissions.send_messages_in_threads,
    }
    if missing := lacking(interaction, needed):
        raise NoThread(Refusal(BotReason.THREAD_NEEDS, permissions=missing))
    return origin.parent_id or origin.channel_id


async def _new_thread(app: App, interaction: Interaction, parent_id: int) -> int:
    """Its name holds nothing that anyone typed, which AutoMod could refuse."""
    number = len(app.room.in_server(interaction.guild_id)) + 1
    name = interaction.public_lang.say(words.THREAD, n=number)
    try:
        return await app.api.make_thread(parent_id, name)
    except ApiError as error:
        if error.status == 429:
            at = str(int(app.services.now() + error.retry_after) + 1)
            raise NoThread(Refusal(BotReason.THREADS_LIMITED, at=at)) from None
        is_passing = error.kind is ErrorKind.PASSING
        if is_passing:  # it may have been made, and only the reply lost
            with suppress(ApiError):
                made = (await app.api.own_threads(interaction.guild_id, parent_id)).get(name)
                if made and not app.room.in_channel(made):
                    return made
        why = BotReason.DISCORD_UNREACHABLE if is_passing else BotReason.NO_THREADS_HERE
        raise NoThread(Refusal(why)) from None
