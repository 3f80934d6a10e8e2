"""The Host button: the host's commands, on one private page."""

from contextlib import suppress

from bot.chat import ids
from bot.chat.app import App
from bot.chat.escaping import escaped
from bot.chat.handlers.playing import hosting, stopping
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Menu, Message, Modal, Style
from bot.chat.rest.errors import ApiError
from bot.chat.table.screen import ChannelTable
from bot.words.language import Words
from bot.words.table import buttons as labels
from bot.words.table import hosting as words
from engine.game import commands
from engine.game.player import User
from engine.game.state import Phase
from engine.refusal import Reason, Refusal
from engine.rules.options import LONGEST_GIVEN


async def act(
    app: App, interaction: Interaction, table: ChannelTable, clicked: ids.Host, typed: str
) -> None:
    game = table.game
    game_id = table.key.id
    if interaction.user.id != game.host and not interaction.is_manager:
        raise Refusal(Reason.NOT_HOST)
    match clicked.action:
        case None:
            return await interaction.reply(_page(interaction, table))
        case "ask-stop" if (director := app.room.director_of(table)) and not interaction.is_manager:
            return await stopping.offer(app, interaction, director)
        case "ask-stop":
            yes = ids.Host(game_id, "stop")
            return await _ask(interaction, interaction.say(words.ASK_TO_STOP), words.YES_STOP, yes)
        case "ask-kick":
            name = escaped(interaction.lang, _player(table, clicked).name)
            text = interaction.say(words.ASK_TO_REMOVE, player=name)
            yes = ids.Host(game_id, "kick", clicked.player)
            return await _ask(interaction, text, words.YES_REMOVE, yes)
        case "ask-blinds":
            return await interaction.open_modal(_blinds_box(interaction, table))
        case "pause":
            await hosting.pause(app, interaction)
        case "resume":
            await table.submit(commands.Resume(interaction.user.id, interaction.is_manager))
        case "stop":
            await hosting.stop(app, interaction)
        case "blinds":
            await hosting.change_blinds(app, interaction, typed)
        case "kick":
            await hosting.kick(app, interaction, _player(table, clicked))
        case "hand-over":
            await hosting.hand_over(app, interaction, _player(table, clicked))
    if interaction.can_update:
        with suppress(ApiError):
            await interaction.update(_page(interaction, table))
    return await interaction.acknowledge()


def _page(interaction: Interaction, table: ChannelTable) -> Message:
    game = table.game
    game_id = table.key.id
    say = interaction.say
    row = [Button(say(words.PAUSE), ids.Host(game_id, "pause"))]
    if game.pause:
        row = [Button(say(words.RESUME), ids.Host(game_id, "resume"), Style.GREEN)]
    row.append(Button(say(words.STOP), ids.Host(game_id, "ask-stop")))
    if game.rules.is_cash:
        row.append(Button(say(words.BLINDS), ids.Host(game_id, "ask-blinds")))
    others = [player for player in game.staying if player.id != interaction.user.id]
    entries = [
        (say(words.REMOVE, player=player.name), "", ids.Host(game_id, "ask-kick", player.id))
        for player in ([] if game.direction else others)
    ] + [
        (say(words.MAKE_HOST, player=player.name), "", ids.Host(game_id, "hand-over", player.id))
        for player in game.staying
        if player.id != game.host
    ]
    menu = Menu(say(words.PLAYERS), ids.Host(game_id), entries) if entries else None
    is_theirs = interaction.user.id == game.host or interaction.is_manager
    if game.phase is Phase.OVER or not is_theirs:
        return Message(say(words.PAGE))
    return Message(say(words.PAGE), [row], menu=menu)


async def _ask(interaction: Interaction, text: str, yes: Words, yes_id: ids.Host) -> None:
    back = Button(interaction.say(labels.CANCEL), ids.Host(yes_id.game, "back"))
    row = [Button(interaction.say(yes), yes_id, Style.RED), back]
    await interaction.turn_page(Message(text, [row]))


def _blinds_box(interaction: Interaction, table: ChannelTable) -> Modal:
    rules = table.game.rules
    return Modal(
        title=interaction.say(words.BLINDS),
        id=ids.Host(table.key.id, "blinds"),
        label=interaction.say(words.BLINDS_BOX),
        hint=interaction.say(words.BLINDS_HINT),
        placeholder=f"{rules.small_blind}/{rules.big_blind}",
        longest=LONGEST_GIVEN,
    )


def _player(table: ChannelTable, clicked: ids.Host) -> User:
    if (player := table.game.find(clicked.player or 0)) is None:
        raise Refusal(Reason.THEY_HAVE_NO_SEAT)
    return User(player.id, player.name, player.username)
