"""The commands that steer the game in this channel."""

from bot.chat.delivery.ask import Ask
from bot.chat.escaping import escaped
from bot.chat.venue import Venue, screen_of
from bot.tables.table import FROZEN
from engine.game import commands
from engine.game.state import Phase
from engine.refusal import Refusal


async def show_table(venue: Venue, ask: Ask) -> None:
    table = venue.table_here(ask)
    if table.is_frozen:
        raise Refusal(FROZEN)
    screen_of(table).post_for(ask)


async def pause(venue: Venue, ask: Ask) -> None:
    await venue.table_here(ask).submit(commands.Pause(ask.user.id, ask.origin.is_manager))
    text = f"{escaped(ask.user.name)} paused the game. Clocks and blinds wait for `/holdem resume`."
    await ask.reply(text, public=True)


async def resume(venue: Venue, ask: Ask) -> None:
    table = venue.table_here(ask)
    await table.submit(commands.Resume(ask.user.id, ask.origin.is_manager))
    screen_of(table).post_for(ask)


async def stop(venue: Venue, ask: Ask) -> None:
    table = venue.table_here(ask)
    if table.is_frozen and (ask.origin.is_manager or ask.user.id == table.game.host):
        await table.close()
    else:
        await table.submit(commands.Stop(ask.user.id, ask.origin.is_manager))
    when = ": it ends after this hand" if table.game.phase is Phase.PLAYING else ""
    await ask.reply(f"{escaped(ask.user.name)} stopped the game{when}.", public=True)
