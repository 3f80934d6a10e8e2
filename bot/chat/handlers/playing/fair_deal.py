"""Fair deal: the next deck's fingerprint, and cutting it."""

from bot.chat import ids
from bot.chat.interaction import Interaction
from bot.chat.message import Message, Modal
from bot.chat.pages.buttons import plain
from bot.chat.pages.table import namer
from bot.chat.table.screen import ChannelTable
from bot.words.layout import lines
from bot.words.table import fair_deal as words
from engine.game import commands
from engine.game.dealing import LONGEST_CUT

_DIGITS_IN_ID = 8


async def show(interaction: Interaction, table: ChannelTable) -> None:
    await interaction.reply(_page(interaction, table))


async def ask_cut(interaction: Interaction, table: ChannelTable) -> None:
    """The page may be a few hands old, so the box shows the deck that will be cut."""
    table.game.at_table(interaction.user.id)
    fingerprint = table.game.deck.fingerprint
    modal = Modal(
        title=interaction.say(words.CUT_TITLE),
        id=ids.TypedCut(table.key.id, fingerprint[:_DIGITS_IN_ID]),
        label=interaction.say(words.CUT_BOX),
        hint=words.next_deck_text(interaction.lang, fingerprint),
        placeholder=interaction.say(words.CUT_EXAMPLE),
        longest=LONGEST_CUT,
    )
    await interaction.open_modal(modal)


async def cut(interaction: Interaction, table: ChannelTable, deck: str, typed: str) -> None:
    await table.submit(commands.Cut(interaction.user.id, typed, deck))
    await interaction.turn_page(_page(interaction, table, interaction.say(words.CUT)))


def _page(interaction: Interaction, table: ChannelTable, done: str | None = None) -> Message:
    lang = interaction.lang
    game = table.game
    is_seated = any(player.id == interaction.user.id for player in game.seated)
    text = words.page_text(lang, table.view, namer(lang, table.view, has_names=True))
    cut = ids.AskCut if is_seated and not game.is_last_hand else None
    return Message(lines(text, done), [plain(lang, table.key.id, cut)])
