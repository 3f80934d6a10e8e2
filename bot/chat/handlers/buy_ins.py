"""Asking how many chips to bring, at a table where players choose."""

from bot.chat import ids
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.message import Modal
from bot.words import cash as words
from bot.words.refusals import explain
from engine.game import commands
from engine.game.apply import apply
from engine.game.buy_ins import Range, top_up_range
from engine.game.state import Phase


async def add_chips(
    ask: Ask, table: ChannelTable, command: commands.Rebuy | commands.TopUp
) -> None:
    game = table.game
    if command.to is None and game.rules.has_buy_in_range:
        apply(game, command)  # so that a refusal comes before the box
        player = game.player(ask.user.id)
        if (allowed := top_up_range(game, player)).least < allowed.most:
            is_top_up = player.stack > 0 and game.phase is not Phase.LOBBY
            return await ask_for_stack(ask, ids.TypedTopUp(table.key.id), allowed, is_top_up)
    await table.submit(command)
    return table.screen.carry(ask)


async def ask_for_stack(ask: Ask, to: ids.AtTable, allowed: Range, is_top_up: bool = False) -> None:
    modal = Modal(
        title=ask.say(words.TOP_UP_TITLE if is_top_up else words.BUY_IN_TITLE),
        id=to,
        label=ask.say(words.TOP_UP_BOX if is_top_up else words.BUY_IN_BOX),
        hint=explain(ask.lang, allowed.refusal),
        placeholder=ask.say(words.EXAMPLES, most=allowed.most),
        longest=30,
    )
    await ask.open_modal(modal)
