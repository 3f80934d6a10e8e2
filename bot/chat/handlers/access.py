"""Finding out that a table can be shown, before any chips are taken for it."""

from collections.abc import Mapping

from bot.chat.app import App
from bot.chat.interaction import ChannelKind, Interaction
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.words import replies
from engine.refusal import Refusal

LISTED_CHANNELS = 20


async def check_can_post(app: App, interaction: Interaction) -> None:
    """In the channel where this was asked."""
    origin, ours = interaction.origin, interaction.origin.permissions
    needed = {replies.VIEW_CHANNEL: ours.view_channel}
    if origin.parent_id:
        needed[replies.SEND_IN_THREADS] = ours.send_messages_in_threads
    else:
        needed[replies.SEND_MESSAGES] = ours.send_messages
    if origin.channel_kind is ChannelKind.VOICE:
        needed[replies.CONNECT] = ours.connect
    if app.api.is_banned:
        raise Refusal(BotReason.DISCORD_UNREACHABLE)
    if origin.channel_kind in (
        ChannelKind.PRIVATE_THREAD,
        ChannelKind.UNKNOWN_SERVER,
    ) and not await _is_let_in(app, interaction):
        if origin.channel_kind is ChannelKind.UNKNOWN_SERVER:
            raise Refusal(BotReason.NOT_IN_SERVER)
        if all(needed.values()):
            raise Refusal(BotReason.NOT_IN_THREAD, bot=str(app.api.application_id))
    if missing := lacking(interaction, needed):
        raise Refusal(BotReason.MISSING_PERMISSION, permissions=missing)
    if origin.channel_kind is ChannelKind.LOCKED_THREAD:
        raise Refusal(BotReason.THREAD_LOCKED)


async def check_is_allowed(app: App, interaction: Interaction) -> None:
    """By the server's managers, in this channel."""
    origin = interaction.origin
    allowed = (await app.settings.of(origin.guild_id)).channels
    if allowed and origin.channel_id not in allowed and origin.parent_id not in allowed:
        places = [f"<#{each}>" for each in allowed if origin.can_see(each)][:LISTED_CHANNELS]
        why = BotReason.CHANNEL_NOT_ALLOWED if places else BotReason.NO_ALLOWED_CHANNEL_SEEN
        raise Refusal(why, channels=places)


def lacking(interaction: Interaction, needed: Mapping[str, object]) -> list[str]:
    """The names of the permissions that are not granted."""
    return [f"**{interaction.say(name)}**" for name, is_granted in needed.items() if not is_granted]


async def check_can_show(app: App, interaction: Interaction, table: ChannelTable) -> None:
    """A running table, which may be in another channel."""
    if interaction.channel_id == table.key.channel_id:
        await check_can_post(app, interaction)
    elif table.screen.is_shut_out:
        raise Refusal(BotReason.TABLE_SHUT_OUT, channel=str(table.key.channel_id))


async def _is_let_in(app: App, interaction: Interaction) -> bool:
    """Commands reach us from places that our own calls cannot, and only a call tells."""
    for _ in range(3):
        try:
            await app.api.look_at(interaction.channel_id)
        except ApiError as error:
            if error.kind is not ErrorKind.PASSING:
                return False
        else:
            return True
    raise Refusal(BotReason.DISCORD_UNREACHABLE)


def check_manager(interaction: Interaction) -> None:
    if not interaction.is_manager:
        raise Refusal(BotReason.NOT_MANAGER)


def check_is_person(is_bot: bool) -> None:
    if is_bot:
        raise Refusal(BotReason.BOT_HAS_NO_BANKROLL)
