"""Replay: watching a finished hand again, and sharing it."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.access import check_is_allowed
from bot.chat.interaction import Interaction
from bot.chat.message import Button, File, Message, Style
from bot.chat.pages.replay import replay_file
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.refusal import BotReason
from bot.store.games import hands
from bot.store.results import reading
from bot.tables.worker import WorkerFailed
from bot.words import replies
from bot.words.language import Language
from bot.words.poker import FORMER_PLAYER
from bot.words.records import replay as words
from bot.words.table import buttons as labels
from engine.hand.moves import Position
from engine.hand.record import HandRecord
from engine.refusal import Refusal

_DRAWING_SECONDS = 30


async def route(app: App, interaction: Interaction, clicked: ids.AboutReplay) -> None:
    await _check_pictures(app, interaction)
    match clicked:
        case ids.Replay(game_id, number):
            await _watch(app, interaction, game_id, number)
        case ids.BiggestPot(result_id):
            reader = reading.Reader(
                interaction.guild_id, interaction.user.id, interaction.is_manager
            )
            await _watch(
                app, interaction, *await app.database.read(reading.biggest_pot, reader, result_id)
            )
        case ids.ShareReplay():
            await _share(app, interaction, clicked)


async def _watch(app: App, interaction: Interaction, game_id: str, number: int) -> None:
    record, viewer = await _hand(app, interaction, interaction.lang, game_id, number)
    file = await _draw(app, interaction, interaction.origin.language, record, viewer)
    share = Button(interaction.say(words.SHARE), ids.ShareReplay(game_id, number))
    rows = [] if viewer is None else [[share]]
    await interaction.reply(Message(interaction.say(words.TITLE, n=number), rows, [file]))


async def _share(app: App, interaction: Interaction, clicked: ids.ShareReplay) -> None:
    if not interaction.origin.can_write:
        raise Refusal(BotReason.MAY_NOT_SHARE_HERE)
    await check_is_allowed(app, interaction)
    number = clicked.hand_number
    record, viewer = await _hand(app, interaction, interaction.public_lang, clicked.game, number)
    if viewer is None:
        raise Refusal(BotReason.NOT_IN_HISTORY)
    if clicked.with_cards is None and viewer not in record.result.shown:
        row = [
            Button(
                interaction.say(words.SHARE_WITH_CARDS),
                ids.ShareReplay(clicked.game, number, True),
                Style.RED,
            ),
            Button(
                interaction.say(words.SHARE_WITHOUT_CARDS),
                ids.ShareReplay(clicked.game, number, False),
            ),
            Button(interaction.say(labels.CANCEL), ids.Cancel()),
        ]
        return await interaction.reply(Message(interaction.say(words.QUESTION), [row]))
    code = (await app.settings.of(interaction.guild_id)).speaks
    file = await _draw(
        app, interaction, code, record, None if clicked.with_cards is False else viewer
    )
    # The buttons go, so that a second tap does not share it twice.
    await interaction.turn_page(
        Message(interaction.say(words.TITLE, n=number), kept_files=interaction.origin.attachments)
    )
    shared = Message(interaction.say_in_public(words.SHARED, n=number), files=[file])
    try:
        await app.api.send(interaction.channel_id, shared, str(interaction.id))
    except ApiError as error:
        if error.kind is not ErrorKind.AUTOMOD:
            raise Refusal(BotReason.SHARING_FAILED) from None
        await interaction.reply(interaction.say(replies.BLOCKED))
    return None


async def _hand(
    app: App, interaction: Interaction, lang: Language, game_id: str, number: int
) -> tuple[HandRecord, Position | None]:
    """With the asker's position, if they were dealt in."""
    key = (interaction.guild_id, game_id, number)
    record = await app.database.read(hands.find, *key, lang.say(FORMER_PLAYER))
    return record, await app.database.read(hands.position_of, key, interaction.user.id)


async def _draw(
    app: App, interaction: Interaction, code: str, record: HandRecord, viewer: Position | None
) -> File:
    worker = app.services.exporter
    with app.replay_limit.turn_of(interaction.user.id):
        try:
            file = await worker.run(replay_file, code, record, viewer, seconds=_DRAWING_SECONDS)
        except WorkerFailed:
            file = None
    if file is None:
        raise Refusal(BotReason.REPLAY_FAILED)
    return file


async def _check_pictures(app: App, interaction: Interaction) -> None:
    are_on = (await app.settings.of(interaction.guild_id)).pictures
    if not (are_on and interaction.origin.permissions.attach_files):
        raise Refusal(BotReason.REPLAY_NEEDS_PICTURES)
