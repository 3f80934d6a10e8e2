"""A poker night as its players use it: entering, finding their table, and stopping early."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.night.screen import NightScreen
from bot.chat.message import Button, Message
from bot.chat.pages.night import title, whereabouts
from bot.tables.director import Director
from bot.words import buttons as labels
from bot.words import night_replies as words
from bot.words.labels import table_link
from engine.tournament import commands
from engine.tournament.state import Moving, Registered, Seated, Stage


async def register(app: App, ask: Ask, night: NightScreen) -> None:
    await night.director.submit(commands.Enter(ask.user))
    await my_table(app, ask, night)


async def unregister(ask: Ask, night: NightScreen) -> None:
    await night.director.submit(commands.Unregister(ask.user.id))
    await ask.reply(ask.say(words.UNREGISTERED))


async def my_table(app: App, ask: Ask, night: NightScreen) -> None:
    """At their table it gives them their panel, and anywhere else the way there."""
    tournament, here = night.director.tournament, app.room.in_channel(ask.origin.channel_id)
    entry = tournament.find(ask.user.id)
    theirs = here if entry and night.director.table(entry.table) is here else None
    if theirs and entry and isinstance(entry.where, Seated):
        theirs.screen.panels.answer(ask)
        return
    channel_id = ask.origin.channel_id
    await ask.reply(whereabouts(ask.lang, tournament, ask.user.id, night.where, channel_id))
    if theirs and (token := await ask.usable_token()):
        theirs.screen.panels.expect(ask.user.id, token)


def instead_of_a_table(app: App, ask: Ask) -> NightScreen | None:
    """The one night that `/holdem` can mean in a channel with no game, or in its closed threads."""
    origin = ask.origin
    here = [
        night
        for night in app.nights_in(origin.guild_id)
        if origin.channel_id in (night.where.channel_id, *night.where.threads.values())
    ]
    here = [night for night in here if night.director.tournament.stage is Stage.PLAYING] or here
    return here[0] if len(here) == 1 and not app.room.in_channel(origin.channel_id) else None


def running_here(app: App, ask: Ask) -> NightScreen | None:
    night = instead_of_a_table(app, ask)
    return night if night and night.director.tournament.stage is Stage.PLAYING else None


def played_from_here(app: App, ask: Ask) -> NightScreen | None:
    """This channel's night, if they have a table in it and no part in the channel's own game."""
    here, user_id = app.room.in_channel(ask.origin.channel_id), ask.user.id
    if here and (here.game.find(user_id) or here.game.host == user_id):
        return None
    for night in app.nights_in(ask.origin.guild_id):
        entry = night.director.tournament.find(user_id)
        if entry and entry.table and night.where.channel_id == ask.origin.channel_id:
            return night
    return None


def entered_at_no_table(app: App, ask: Ask) -> NightScreen | None:
    """The night that they are between the tables of, or else registered for in this channel."""
    found = []
    for night in app.nights_in(ask.origin.guild_id):
        entry = night.director.tournament.find(ask.user.id)
        if entry and isinstance(entry.where, Moving):
            return night
        if entry and isinstance(entry.where, Registered):
            found += [night] if night.where.channel_id == ask.origin.channel_id else []
    return found[0] if len(found) == 1 else None


async def leave(ask: Ask, night: NightScreen) -> None:
    if night.director.tournament.stage is Stage.SIGN_UP:
        return await unregister(ask, night)
    await night.director.submit(commands.Forfeit(ask.user.id))
    return await ask.reply(ask.say(words.FORFEITED))


async def stop(app: App, ask: Ask, director: Director, *, as_manager: bool) -> None:
    tournament = await director.submit(commands.Stop(ask.user.id, as_manager))
    if tournament.stopping:
        return await ask.reply(ask.say_in_public(words.STOPPING), public=True)
    text = ask.say_in_public(
        words.ASKS_TO_STOP,
        agreed=len(commands.agreed(tournament, app.services.now())),
        all=len(tournament.alive),
    )
    agree = Button(ask.say_in_public(labels.AGREE_TO_STOP), ids.AgreeToStop(tournament.id))
    return await ask.reply(Message(text, [[agree]]), public=True)


async def show_list(app: App, ask: Ask) -> None:
    listed = []
    for night in app.nights_in(ask.origin.guild_id):
        key, tournament = night.director.key, night.director.tournament
        link = table_link(key.guild_id, key.channel_id)
        link = f"{link}/{night.message_id}" if night.message_id else link
        listed.append((tournament, title(ask.lang, tournament), link))
    await ask.reply(words.list_text(ask.lang, listed))
