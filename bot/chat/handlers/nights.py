"""A poker night as its players use it: entering, finding their table, and stopping early."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message
from bot.chat.night.screen import NightScreen
from bot.chat.pages.night import title, whereabouts
from bot.tables.director import Director
from bot.words.labels import table_link
from bot.words.night import replies as words
from bot.words.table import buttons as labels
from engine.tournament import commands
from engine.tournament.state import Seated, Stage


async def register(app: App, interaction: Interaction, night: NightScreen) -> None:
    await night.director.submit(commands.Enter(interaction.user))
    await my_table(app, interaction, night)


async def unregister(interaction: Interaction, night: NightScreen) -> None:
    await night.director.submit(commands.Unregister(interaction.user.id))
    await interaction.reply(interaction.say(words.UNREGISTERED))


async def my_table(app: App, interaction: Interaction, night: NightScreen) -> None:
    """At their table it gives them their panel, and anywhere else the way there."""
    tournament, here = night.director.tournament, app.room.in_channel(interaction.channel_id)
    entry = tournament.find(interaction.user.id)
    theirs = here if entry and night.director.table(entry.table) is here else None
    if theirs and entry and isinstance(entry.where, Seated):
        theirs.screen.panels.answer(interaction)
        return
    channel_id = interaction.channel_id
    await interaction.reply(
        whereabouts(interaction.lang, tournament, interaction.user.id, night.where, channel_id)
    )
    if theirs and (token := await interaction.usable_token()):
        theirs.screen.panels.expect(interaction.user.id, token)


def instead_of_a_table(app: App, interaction: Interaction) -> NightScreen | None:
    """The one night that `/holdem` can mean in a channel with no game, or in its closed threads."""
    origin = interaction.origin
    here = [
        night
        for night in app.nights_in(origin.guild_id)
        if origin.channel_id in (night.where.channel_id, *night.where.threads.values())
    ]
    here = [night for night in here if night.director.tournament.stage is Stage.PLAYING] or here
    return here[0] if len(here) == 1 and not app.room.in_channel(origin.channel_id) else None


def running_here(app: App, interaction: Interaction) -> NightScreen | None:
    night = instead_of_a_table(app, interaction)
    return night if night and night.director.tournament.stage is Stage.PLAYING else None


def played_from_here(app: App, interaction: Interaction) -> NightScreen | None:
    """This channel's night, if they have a table in it and no part in the channel's own game."""
    here, user_id = app.room.in_channel(interaction.channel_id), interaction.user.id
    if here and (here.game.find(user_id) or here.game.host == user_id):
        return None
    for night in app.nights_in(interaction.guild_id):
        entry = night.director.tournament.find(user_id)
        if entry and entry.table and night.where.channel_id == interaction.channel_id:
            return night
    return None


async def stop(app: App, interaction: Interaction, director: Director, *, as_manager: bool) -> None:
    tournament = await director.submit(commands.Stop(interaction.user.id, as_manager))
    if tournament.stopping:
        return await interaction.reply(interaction.say_in_public(words.STOPPING), public=True)
    text = interaction.say_in_public(
        words.ASKS_TO_STOP,
        agreed=len(commands.agreed(tournament, app.services.now())),
        all=len(tournament.alive),
    )
    agree = Button(interaction.say_in_public(labels.AGREE_TO_STOP), ids.AgreeToStop(tournament.id))
    return await interaction.reply(Message(text, [[agree]]), public=True)


async def show_list(app: App, interaction: Interaction) -> None:
    listed = []
    for night in app.nights_in(interaction.guild_id):
        key, tournament = night.director.key, night.director.tournament
        link = table_link(key.guild_id, key.channel_id)
        link = f"{link}/{night.message_id}" if night.message_id else link
        listed.append((tournament, title(interaction.lang, tournament), link))
    await interaction.reply(words.list_text(interaction.lang, listed))
