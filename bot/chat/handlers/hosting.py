"""The commands that steer the game in this channel."""

from functools import partial

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.escaping import escaped
from bot.chat.handlers import nights, organising
from bot.chat.handlers.seats import code_text
from bot.chat.message import Message, in_messages
from bot.tables.table import frozen
from bot.words import hosting, replies
from bot.words.layout import paragraph
from bot.words.poker import stakes_text
from bot.words.typed import in_english
from engine.game import commands
from engine.game.state import Phase, User
from engine.hand.betting import Stakes
from engine.views.ledger import ledger, prize_ledger


async def show_table(app: App, ask: Ask) -> None:
    if night := nights.instead_of_a_table(app, ask) or nights.played_from_here(app, ask):
        await nights.my_table(app, ask, night)
        return
    table = app.table_here(ask)
    if table.is_frozen:
        raise frozen(table.game)
    table.screen.post_for(ask)
    if code := code_text(ask, table.game):
        await ask.reply_afterwards(code)


async def pause(app: App, ask: Ask) -> None:
    if _means_night(app, ask):
        return await organising.pause(app, ask)
    await app.table_here(ask).submit(commands.Pause(ask.user.id, ask.origin.is_manager))
    return await ask.reply(ask.say_in_public(replies.PAUSED), public=True)


async def resume(app: App, ask: Ask) -> None:
    if _means_night(app, ask):
        return await organising.resume(app, ask)
    table = app.table_here(ask)
    await table.submit(commands.Resume(ask.user.id, ask.origin.is_manager))
    return table.screen.post_for(ask)


async def stop(app: App, ask: Ask) -> None:
    night = nights.running_here(app, ask)
    if night and night.director.tournament.find(ask.user.id):
        # Only a vote: a manager who meant some other game here would end everyone's night.
        return await nights.stop(app, ask, night.director, as_manager=False)
    table = app.table_here(ask)
    if table.is_frozen and (ask.origin.is_manager or ask.user.id == table.game.host):
        await table.close()
    elif director := app.room.director_of(table):
        return await nights.stop(app, ask, director, as_manager=ask.origin.is_manager)
    else:
        await table.submit(commands.Stop(ask.user.id, ask.origin.is_manager))
    words = replies.STOPPING if table.game.phase is Phase.PLAYING else replies.STOPPED
    return await ask.reply(ask.say_in_public(words), public=True)


async def kick(app: App, ask: Ask, who: User) -> None:
    table = app.table_here(ask)
    had_chips = who.id in table.game.staked
    game = await table.submit(commands.Kick(ask.user.id, ask.origin.is_manager, who.id))
    words = hosting.KICKED_AFTER_HAND if game.is_in_hand(who.id) else hosting.KICKED
    text = paragraph(
        _about(ask, words, who), ask.say_in_public(hosting.STACK_RETURNS) if had_chips else None
    )
    await ask.reply(Message(text, pings=[who.id]), public=True)


async def hand_over(app: App, ask: Ask, who: User) -> None:
    await app.table_here(ask).submit(commands.HandOver(ask.user.id, ask.origin.is_manager, who.id))
    await ask.reply(Message(_about(ask, hosting.NEW_HOST, who), pings=[who.id]), public=True)


async def change_blinds(app: App, ask: Ask, typed: str) -> None:
    command = commands.ChangeBlinds(ask.user.id, ask.origin.is_manager, in_english(typed))
    game = await app.table_here(ask).submit(command)
    told = [player.id for player in game.staying if player.id != ask.user.id] or [ask.user.id]
    text = ask.say_in_public(
        hosting.NEW_BLINDS,
        players=ask.public_lang.listed([f"<@{user_id}>" for user_id in told]),
        stakes=stakes_text(
            ask.public_lang, Stakes.of(game.rules.small_blind, game.rules.big_blind)
        ),
    )
    await ask.reply(Message(text, pings=told), public=True)


async def ledger_command(app: App, ask: Ask) -> None:
    await show_ledger(app, ask, app.table_here(ask))


async def show_ledger(app: App, ask: Ask, table: ChannelTable) -> None:
    game, name = table.game, partial(escaped, ask.lang)
    if director := app.room.director_of(table):
        told = hosting.prize_ledger_lines(ask.lang, prize_ledger(director.tournament, game), name)
    else:
        is_in_hand = game.phase is Phase.PLAYING
        told = hosting.ledger_lines(ask.lang, ledger(game), name, is_in_hand, game.practice)
    for text in in_messages(filter(None, told)):
        await ask.reply(text)


def _means_night(app: App, ask: Ask) -> bool:
    return bool(nights.running_here(app, ask)) or app.table_here(ask).game.is_at_night


def _about(ask: Ask, words: str, who: User) -> str:
    player = f"{escaped(ask.public_lang, who.name)} <@{who.id}>"
    return ask.say_in_public(words, player=player)
