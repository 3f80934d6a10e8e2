"""Asking how many chips to bring, at a table where players choose."""

from bot.chat import ids
from bot.chat.interaction import Interaction
from bot.chat.message import Modal
from bot.chat.table.screen import ChannelTable
from bot.words.reasons.refusals import explain
from bot.words.table import cash as words
from engine.game import commands
from engine.game.apply import apply
from engine.game.buy_ins import Range, top_up_range
from engine.game.state import Phase


async def add_chips(
    interaction: Interaction, table: ChannelTable, command: commands.Rebuy | commands.TopUp
) -> None:
    game = table.game
    if command.to is None and game.rules.has_buy_in_range:
        apply(game, command)  # so that a refusal comes before the box
        player = game.player(interaction.user.id)
        if (allowed := top_up_range(game, player)).least < allowed.most:
            is_top_up = player.stack > 0 and game.phase is not Phase.LOBBY
            return await ask_for_stack(
                interaction, ids.TypedTopUp(table.key.id), allowed, is_top_up
            )
    await table.submit(command)
    return table.screen.carry(interaction)


async def ask_for_stack(
    interaction: Interaction, to: ids.AtTable, allowed: Range, is_top_up: bool = False
) -> None:
    modal = Modal(
        title=interaction.say(words.TOP_UP_TITLE if is_top_up else words.BUY_IN_TITLE),
        id=to,
        label=interaction.say(words.TOP_UP_BOX if is_top_up else words.BUY_IN_BOX),
        hint=explain(interaction.lang, allowed.refusal),
        placeholder=interaction.say(words.EXAMPLES, most=allowed.most),
        longest=30,
    )
    await interaction.open_modal(modal)
