"""`/holdem play`: the room's page, Play now, subscribing, the card and the bot's hello."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.access import check_can_post, check_manager
from bot.chat.handlers.finding import calling, opening
from bot.chat.handlers.personal import question
from bot.chat.handlers.playing import seats
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.pages.room import Visitor, hello_message, room_message
from bot.chat.rest.errors import ApiError
from bot.chat.room.listing import Viewpoint
from bot.chat.room.seat_finder import Seat, best_seat
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.store import servers
from bot.store.database import StorageError
from bot.store.ledger import bankrolls
from bot.store.people import bars, subscribers, tokens
from bot.store.solo.games import unfinished
from bot.words import replies
from bot.words import room as words
from bot.words.catalogues import language
from bot.words.reasons.refusals import explain
from engine.game.forgetting import has_stand_ins
from engine.game.price import is_risky
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules
from engine.rules.options import parse_rules

log = logging.getLogger(__name__)

# Whoever is told one of these still wants a game, so the room comes with it.
_DEAD_ENDS = {
    BotReason.NO_GAME_HERE,
    BotReason.NO_SEAT_ANYWHERE,
    BotReason.ONLY_NIGHTS_THERE,
    BotReason.NO_SUCH_CODE,
    BotReason.CANNOT_AFFORD,
    Reason.TOURNAMENT_STARTED,
    Reason.TABLE_FULL,
}
_TRIES = 10  # to sit, while others take the seats
_SHORTEST_STACK = 20  # big blinds, at a table that is opened for less than its usual chips


async def handle(
    app: App, interaction: Interaction, handler: Callable[[], Awaitable[None]]
) -> None:
    """Run any handler, and lead the way out of a dead end."""

    async def guided() -> None:
        try:
            await handler()
        except opening.NoThread as refusal:
            await interaction.reply(opening.no_thread_message(app, interaction, refusal))
        except Refusal as refusal:
            if refusal.reason not in _DEAD_ENDS:
                raise
            await interaction.reply(
                await page(app, interaction, explain(interaction.lang, refusal))
            )

    await app.handle(interaction, guided)


async def show(app: App, interaction: Interaction) -> None:
    await interaction.reply(await page(app, interaction))


async def page(app: App, interaction: Interaction, above: str | None = None) -> Message:
    key = (interaction.guild_id, interaction.user.id)
    read = app.database.read
    held = await read(bankrolls.holdings, *key)
    visitor = Visitor(
        held.bankroll,
        held.on_seats,
        await read(bankrolls.may_top_up, *key, app.services.now()),
        await read(subscribers.is_subscribed, *key),
        bool(await read(unfinished, *key)),
    )
    listing = _viewpoint(app, interaction).listing(interaction.lang)
    return room_message(interaction.lang, listing, visitor, above)


async def subscribe(app: App, interaction: Interaction, is_on: bool | None) -> None:
    write = app.database.write
    is_on = await write(subscribers.subscribe, interaction.guild_id, interaction.user, is_on)
    await _show_after(
        app, interaction, interaction.say(words.SUBSCRIBED if is_on else words.UNSUBSCRIBED)
    )


async def top_up(app: App, interaction: Interaction) -> None:
    now = app.services.now()
    added, _ = await app.database.write(
        bankrolls.daily, interaction.guild_id, interaction.user, now
    )
    await _show_after(app, interaction, interaction.say(replies.TOPPED_UP, chips=added))


async def play_now(app: App, interaction: Interaction) -> None:
    await app.database.read(bars.check, interaction.guild_id, interaction.user.id)
    for tries_left in reversed(range(_TRIES)):
        try:
            return await _sit_or_open(app, interaction)
        except Refusal as refusal:
            if not tries_left or refusal.reason not in (Reason.TABLE_FULL, Reason.GAME_OVER):
                raise
    return None


async def place_card(app: App, interaction: Interaction, remove: bool = False) -> None:
    check_manager(interaction)
    if not remove:
        await check_can_post(app, interaction)
    await app.cards.place(interaction.guild_id, None if remove else interaction.channel_id)
    await interaction.reply(
        interaction.say(words.CARD_IS_REMOVED if remove else words.CARD_IS_PLACED)
    )


async def say_hello(app: App, guild_id: int, places: list[int], speaks: str) -> None:
    """Once, in the first of these channels that games are allowed in."""
    try:
        settings = await app.settings.of(guild_id)
        places = [place for place in places if place in (settings.channels or places)]
        if not places:
            return
        if await app.database.write(servers.is_first_greeting, guild_id):
            message = hello_message(language(settings.language or speaks))
            await app.api.send(places[0], message, f"hello/{guild_id}")
    except (ApiError, StorageError) as error:
        log.info("Server %s could not be greeted: %s.", guild_id, error)


def _viewpoint(app: App, interaction: Interaction) -> Viewpoint:
    return Viewpoint(app.room, interaction.guild_id, interaction.origin.can_see)


async def _show_after(app: App, interaction: Interaction, told: str) -> None:
    """A click on the public card must not change it."""
    message = await page(app, interaction, told)
    is_own = interaction.origin.is_ephemeral
    await (interaction.turn_page(message) if is_own else interaction.reply(message))


async def _sit_or_open(app: App, interaction: Interaction) -> None:
    guild_id = interaction.guild_id
    user = interaction.user
    settings = await app.settings.of(guild_id)
    usual = parse_rules({"private": 0, "computers": 0}, settings.rules)
    async with app.opening(guild_id):
        for table in app.room.in_server(guild_id):
            is_theirs = any(player.id == user.id for player in table.game.staying)
            if is_theirs and not table.game.practice:
                raise Refusal(BotReason.ALREADY_PLAYING, channel=str(table.key.channel_id))
        bankroll = (await app.database.read(bankrolls.holdings, guild_id, user.id)).bankroll
        allowed = [
            table
            for table in _viewpoint(app, interaction).tables()
            if opening.is_allowed(app, settings, table.screen.parent_id or table.key.channel_id)
            # Nobody is seated at Omaha unasked, unless it is their server's usual game.
            and (usual.has_omaha or not table.game.rules.has_omaha)
        ]
        allowed = [table for table in allowed if not await _has_forgotten(app, table, user.id)]
        seat = best_seat(allowed, user, bankroll, usual, app.services.now())
        if seat is None:
            rules = _affordable(usual, bankroll)
            opened = await opening.open_table(app, interaction, rules, anywhere=True)
    if seat:
        return await _sit(app, interaction, seat)
    await opening.greet_host(app, interaction, opened)
    with suppress(Refusal):  # nobody could be called, and the table is open all the same
        await calling.call(app, interaction, opened)
    return None


async def _has_forgotten(app: App, table: ChannelTable, user_id: int) -> bool:
    """Whether the game knows them only by a stand-in, which may be kicked or out."""
    key = table.key
    read = app.database.read
    return has_stand_ins(table.game) and bool(
        await read(tokens.stand_in, key.guild_id, key.id, user_id)
    )


async def _sit(app: App, interaction: Interaction, seat: Seat) -> None:
    table = seat.table
    if not seat.is_dear:
        return await seats.join(
            app, interaction, table, chips=seat.stack, price_seen=seat.cost, may_wait=False
        )
    rules = table.game.rules
    text = interaction.say(
        words.ASK_TO_BUY_IN if rules.has_prizes else words.ASK_TO_SIT,
        channel=str(table.key.channel_id),
        chips=seat.cost,
        stakes="/".join(map(interaction.lang.number, (rules.small_blind, rules.big_blind))),
    )
    yes = ids.Join(table.key.id, seat.cost, is_risky(rules))
    return await interaction.reply(question(interaction, text, words.YES_SIT, yes))


def _affordable(rules: Rules, bankroll: int) -> Rules:
    """Smaller stacks for someone who is a little short, where that is still a game."""
    least = max(100, _SHORTEST_STACK * rules.big_blind)
    if rules.has_prizes or not least <= bankroll < rules.least_chips:
        return rules
    return replace(rules, chips=bankroll, min_chips=None)
