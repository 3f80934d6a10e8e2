"""`/holdem results`, and the buttons that outlive their games."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.interaction import Interaction
from bot.chat.message import Message
from bot.chat.pages.results import champions_message, result_message, results_button
from bot.refusal import BotReason
from bot.store.results import reading
from bot.store.results.reading import NEWEST, Found, Reader
from bot.store.results.recording import Kind
from bot.words.night.farewell import farewell_text
from bot.words.night.replies import NOT_IN_RESULT
from engine.game.direction import Farewell
from engine.refusal import Reason, Refusal


async def show(app: App, interaction: Interaction, up_to: int = NEWEST, page: int = 0) -> None:
    found = await app.database.read(reading.find, await _reader(app, interaction), up_to)
    await interaction.turn_page(await _message(app, interaction, found, page))


async def route(app: App, interaction: Interaction, clicked: ids.AboutResults) -> None:
    match clicked:
        case ids.ResultPage(number, page):
            await show(app, interaction, number or NEWEST, page or 0)
        case ids.OlderResult(number):
            await show(app, interaction, number - 1)
        case ids.Champions(up_to):
            guild_id = interaction.guild_id
            finals = await app.database.read(reading.champions, guild_id, up_to or NEWEST)
            await interaction.turn_page(champions_message(interaction.lang, finals, not up_to))
        case ids.OpenResult(game_id):
            found = await app.database.read(
                reading.of_game, await _reader(app, interaction), game_id
            )
            if found is None:
                raise Refusal(BotReason.ENDED_WITHOUT_RESULT)
            await interaction.reply(await _message(app, interaction, found))


async def show_last_here(app: App, interaction: Interaction) -> bool:
    """In place of a ledger, where no game is open. False if none has ended here either."""
    reader = await _reader(app, interaction)
    found = await app.database.read(reading.last_in, reader, interaction.channel_id)
    if found is None and (parent_id := interaction.origin.parent_id):  # as at a night's table
        found = await app.database.read(reading.last_in, reader, parent_id, Kind.NIGHT)
    if found:
        await interaction.reply(await _message(app, interaction, found))
    return found is not None


def outlived_game(app: App, clicked: ids.CustomId | None) -> str | None:
    """The id of a game or night that has gone, if this button asks how things stand in it."""
    match clicked:
        case ids.MyTable(night_id) if night_id not in app.nights:
            return night_id
        case ids.Ledger(game_id) | ids.MyCards(game_id) | ids.More(game_id):
            return None if app.room.find(game_id) else game_id
    return None


async def look_back(
    app: App, interaction: Interaction, clicked: ids.CustomId | None, game_id: str
) -> None:
    """Ledger gives the result. A night's other buttons give the player's own place."""
    found = await app.database.read(reading.of_game, await _reader(app, interaction), game_id)
    is_my_table = isinstance(clicked, ids.MyTable)
    if found and isinstance(clicked, ids.Ledger):
        return await interaction.reply(await _message(app, interaction, found))
    if not found or not (is_my_table or found.result.heading.kind is Kind.NIGHT):
        raise Refusal(Reason.NIGHT_OVER if is_my_table else Reason.GAME_OVER)
    text = interaction.say(NOT_IN_RESULT)
    if line := found.result.line_of(interaction.user.id):
        own = line.figures
        told = Farewell(own.place or 0, own.won or 0, own.bounties or 0, own.points or 0)
        text = farewell_text(interaction.lang, told)
    return await interaction.reply(Message(text, [[results_button(interaction.lang, game_id)]]))


async def _reader(app: App, interaction: Interaction) -> Reader:
    await app.profiles.refresh(interaction.guild_id, interaction.user, interaction.origin.language)
    return Reader(interaction.guild_id, interaction.user.id, interaction.is_manager)


async def _message(app: App, interaction: Interaction, found: Found, page: int = 0) -> Message:
    zone = (await app.settings.of(interaction.guild_id)).timezone
    return result_message(interaction.lang, found, interaction.user.id, zone, page)
