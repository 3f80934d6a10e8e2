"""The commands that steer the game in this channel."""

from functools import partial

from bot.chat.app import App
from bot.chat.escaping import escaped
from bot.chat.handlers.finding import opening
from bot.chat.handlers.managing import deeds
from bot.chat.handlers.night import nights, organising
from bot.chat.handlers.past.results import show_last_here
from bot.chat.handlers.playing import stopping
from bot.chat.handlers.playing.buy_ins import addressed, announce_price
from bot.chat.handlers.playing.seats import code_text
from bot.chat.interaction import Interaction
from bot.chat.message import Message, in_messages
from bot.chat.table.screen import ChannelTable
from bot.tables.table import frozen
from bot.words import replies
from bot.words.layout import paragraph
from bot.words.poker import stakes_text
from bot.words.table import hosting
from bot.words.typed import in_english
from engine.game import commands
from engine.game.hosting import HOLD_SECONDS, is_idle_practice
from engine.game.player import User
from engine.game.state import Phase
from engine.hand.betting import Stakes
from engine.views.ledger import ledger, prize_ledger


async def show_table(app: App, interaction: Interaction) -> None:
    if night := nights.instead_of_a_table(app, interaction) or nights.played_from_here(
        app, interaction
    ):
        await nights.my_table(app, interaction, night)
        return
    table = app.table_here(interaction)
    if table.is_frozen:
        raise frozen(table.game)
    table.screen.post_for(interaction)
    if code := code_text(interaction, table.game):
        await interaction.reply_afterwards(code)


async def pause(app: App, interaction: Interaction) -> None:
    if _means_night(app, interaction):
        return await organising.pause(app, interaction)
    table = app.table_here(interaction)
    held = (await table.submit(commands.Pause(interaction.user.id, interaction.is_manager))).pause
    assert held is not None
    await deeds.note_at_table(app, interaction, table.game.host, "pause")
    words = replies.PAUSED if held.holds_hand else replies.PAUSED_AFTER_HAND
    text = interaction.say_in_public(
        replies.PAUSED_FOR_A_WHILE if held.holds_until else words,
        time=interaction.public_lang.duration(HOLD_SECONDS),
        when=f"<t:{held.holds_until}:R>",
    )
    return await interaction.reply(text, public=True)


async def resume(app: App, interaction: Interaction) -> None:
    if _means_night(app, interaction):
        return await organising.resume(app, interaction)
    table = app.table_here(interaction)
    await table.submit(commands.Resume(interaction.user.id, interaction.is_manager))
    table.screen.post_for(interaction)
    return await deeds.note_at_table(app, interaction, table.game.host, "resume")


async def stop(app: App, interaction: Interaction) -> None:
    if night := nights.running_here(app, interaction):
        return await stopping.stop_from_main_channel(app, interaction, night.director)
    table = app.table_here(interaction)
    is_outsider = interaction.user.id != table.game.host and not interaction.is_manager
    if is_outsider and is_idle_practice(table.game, app.services.now()):
        return await opening.close_idle(interaction, table)
    if table.is_frozen and (interaction.is_manager or interaction.user.id == table.game.host):
        await table.close()
    elif director := app.room.director_of(table):
        return await stopping.stop(app, interaction, director, as_manager=interaction.is_manager)
    else:
        await table.submit(commands.Stop(interaction.user.id, interaction.is_manager))
    await deeds.note_at_table(app, interaction, table.game.host, "stop")
    words = replies.STOPPING if table.game.phase is Phase.PLAYING else replies.STOPPED
    return await interaction.reply(interaction.say_in_public(words), public=True)


async def kick(app: App, interaction: Interaction, who: User) -> None:
    table = app.table_here(interaction)
    had_chips = who.id in table.game.staked
    game = await table.submit(commands.Kick(interaction.user.id, interaction.is_manager, who.id))
    await deeds.note_at_table(app, interaction, game.host, "kick", player=who)
    words = hosting.KICKED_AFTER_HAND if game.is_in_hand(who.id) else hosting.KICKED
    text = paragraph(
        _about(interaction, words, who),
        interaction.say_in_public(hosting.STACK_RETURNS) if had_chips else None,
    )
    await interaction.reply(Message(text, pings=[who.id]), public=True)


async def hand_over(app: App, interaction: Interaction, who: User) -> None:
    table = app.table_here(interaction)
    host = table.game.host
    with table.screen.announcements.handing_over(who.id):
        await table.submit(commands.HandOver(interaction.user.id, interaction.is_manager, who.id))
    await deeds.note_at_table(app, interaction, host, "host", player=who)
    await interaction.reply(
        Message(_about(interaction, hosting.NEW_HOST, who), pings=[who.id]), public=True
    )


async def change_blinds(app: App, interaction: Interaction, typed: str) -> None:
    command = commands.ChangeBlinds(interaction.user.id, interaction.is_manager, in_english(typed))
    table = app.table_here(interaction)
    before = table.game
    game = await table.submit(command)
    await deeds.note_at_table(app, interaction, game.host, "blinds", {"to": typed})
    words = hosting.BLINDS_STAY if before.cash.next_blinds else hosting.NEW_BLINDS
    stakes = Stakes.of(game.rules.small_blind, game.rules.big_blind)
    if change := game.cash.next_blinds:
        words = hosting.BLINDS_NEXT_ORBIT
        stakes = Stakes.of(change.small, change.big)
    others = [player.id for player in game.staying if player.id != interaction.user.id]
    told = others or [interaction.user.id]
    text = addressed(interaction, words, told, stakes=stakes_text(interaction.public_lang, stakes))
    await interaction.reply(Message(text, pings=told), public=True)
    await announce_price(interaction, table.key.id, before, game)


async def ledger_command(app: App, interaction: Interaction) -> None:
    if app.room.in_channel(interaction.channel_id) or not await show_last_here(app, interaction):
        await show_ledger(app, interaction, app.table_here(interaction))


async def show_ledger(app: App, interaction: Interaction, table: ChannelTable) -> None:
    game, name = table.game, partial(escaped, interaction.lang)
    if director := app.room.director_of(table):
        told = hosting.prize_ledger_lines(
            interaction.lang, prize_ledger(director.tournament, game), name
        )
    else:
        is_in_hand = game.phase is Phase.PLAYING
        told = hosting.ledger_lines(interaction.lang, ledger(game), name, is_in_hand, game.practice)
    for text in in_messages(filter(None, told)):
        await interaction.reply(text)


def _means_night(app: App, interaction: Interaction) -> bool:
    return (
        bool(nights.running_here(app, interaction)) or app.table_here(interaction).game.is_at_night
    )


def _about(interaction: Interaction, words: str, who: User) -> str:
    player = f"{escaped(interaction.public_lang, who.name)} <@{who.id}>"
    return interaction.say_in_public(words, player=player)
