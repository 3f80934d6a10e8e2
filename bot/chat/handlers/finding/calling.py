"""Call players: telling a server's subscribers of a lobby."""

from bot.chat.app import App
from bot.chat.interaction import ChannelKind, Interaction
from bot.chat.rest.errors import ApiError, ErrorKind
from bot.chat.sync.calls import call_subscribers, playing
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.words import room as words
from bot.words.labels import table_link
from bot.words.table.options import game_name
from engine.game.price import least_price
from engine.game.state import Phase
from engine.refusal import Reason, Refusal

_SECONDS_BETWEEN_CALLS = 300  # from one lobby


async def call_players(app: App, interaction: Interaction, table: ChannelTable) -> None:
    await call(app, interaction, table)
    await interaction.acknowledge()


async def call(app: App, interaction: Interaction, table: ChannelTable) -> None:
    game = table.game
    key = table.key
    screen = table.screen
    if game.phase is not Phase.LOBBY:
        raise Refusal(Reason.ALREADY_STARTED)
    if interaction.user.id != game.host:
        game.at_table(interaction.user.id)
    if len(game.humans) >= game.rules.seats:
        raise Refusal(Reason.TABLE_FULL, seats=game.rules.seats)
    is_here = interaction.channel_id == key.channel_id
    # A mention would add them to a private thread.
    in_private = is_here and interaction.origin.channel_kind is ChannelKind.PRIVATE_THREAD
    if game.rules.private or in_private:
        raise Refusal(BotReason.CALL_IN_PRIVATE)
    now = app.services.now()
    if now < screen.may_call_at:
        raise Refusal(BotReason.CALLED_LATELY, at=str(int(screen.may_call_at)))
    lang = interaction.public_lang
    text = lang.say(
        words.CALL_TO_PRACTICE if game.practice else words.CALL,
        game=game_name(lang, game.rules),
        chips=least_price(game.rules, game.practice),
        link=table_link(key.guild_id, key.channel_id),
    )
    but = {game.host, *game.access.kicked, *playing(app.room, key.guild_id)}
    screen.may_call_at = now + _SECONDS_BETWEEN_CALLS
    made = None
    try:
        made = await call_subscribers(app.shared, key, lang, text, but)
    except ApiError as error:
        is_shut_out = error.kind is not ErrorKind.PASSING
        raise Refusal(
            BotReason.CALL_REFUSED if is_shut_out else BotReason.DISCORD_UNREACHABLE
        ) from None
    finally:
        if made is None:
            screen.may_call_at = 0
    if made is None:
        raise Refusal(BotReason.NOBODY_TO_CALL)
    screen.chatted(made)
