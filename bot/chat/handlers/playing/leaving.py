"""Giving up a seat, a place on a waiting list or an entry. Where that is final, it asks first."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.access import LISTED_CHANNELS
from bot.chat.handlers.night import nights
from bot.chat.handlers.personal import question
from bot.chat.handlers.playing.seats import confirm
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message
from bot.chat.night.screen import NightScreen
from bot.chat.pages.night import title
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.words import replies
from bot.words.language import Language
from bot.words.layout import lines, paragraph
from bot.words.night import replies as night_replies
from bot.words.table import cash, hosting
from bot.words.table import leaving as words
from bot.words.table.panel import ENDED
from engine.game import commands, waiting_list
from engine.game.standings import lasted
from engine.game.state import Game, Phase
from engine.refusal import Reason, Refusal
from engine.tournament.commands import Forfeit
from engine.tournament.state import Moving, Registered


async def leave_command(app: App, interaction: Interaction) -> None:
    """What they have in this channel comes first. They may have lost their way into another."""
    user_id = interaction.user.id
    here = app.room.in_channel(interaction.channel_id)
    if here and _may_leave(here, user_id):
        return await leave(interaction, here)
    theirs = [t for t in app.room.in_server(interaction.guild_id) if _may_leave(t, user_id)]
    registered = _nights_where(app, interaction, Registered)
    registered_here = [n for n in registered if n.where.channel_id == interaction.channel_id]
    # A night that is played from this channel is meant as much as one that is planned here.
    playing_here = [
        table
        for table in theirs
        if (night := app.night_of(table)) and night.where.channel_id == interaction.channel_id
    ]
    if registered_here:
        theirs = playing_here
    elif not theirs and (moving := _nights_where(app, interaction, Moving)):
        return await _ask_between_tables(interaction, moving[0])
    if len(theirs) + len(registered_here) > 1:
        return await _ask_which(interaction, theirs, registered_here)
    if registered_here:
        return await nights.unregister(interaction, registered_here[0])
    if (table := theirs[0] if theirs else here) is None:
        raise Refusal(BotReason.NO_SEAT_ANYWHERE)
    return await leave(interaction, table)


async def leave(interaction: Interaction, table: ChannelTable, *, is_sure: bool = False) -> None:
    user_id = interaction.user.id
    if waiting_list.place_of(table.game, user_id):
        return await leave_waiting_list(interaction, table)
    if table.game.has_lone_player and table.game.humans[0].id == user_id:
        return await end_game(interaction, table, is_sure)
    is_no_show = table.director is not None and table.director.is_no_show(user_id)
    if not is_sure and (price := _price_text(interaction.lang, table.game, user_id)):
        price = interaction.say(words.ASK_NO_SHOW) if is_no_show else price
        if interaction.channel_id != table.key.channel_id:
            price = lines(f"<#{table.key.channel_id}>", price)
        yes = ids.LeaveForGood(table.key.id)
        return await interaction.reply(question(interaction, price, words.YES, yes))
    if not (is_sure or table.game.phase is Phase.LOBBY or user_id == table.game.host):
        table.game.at_table(user_id)  # or a Join that is being saved would be forfeited unasked
    had_chips = user_id in table.game.staked
    kind = commands.LeaveLobby if table.game.phase is Phase.LOBBY else commands.Leave
    try:
        game = await table.submit(kind(user_id))
    except Refusal as refusal:
        if refusal.reason is not Reason.ALREADY_STARTED:
            raise
        return await leave(interaction, table, is_sure=is_sure)
    left = replies.LEFT if had_chips else replies.LEFT_WITH_NOTHING
    if is_no_show:
        left = replies.LEFT_WITH_NOTHING  # the night tells them of the refund
    elif game.is_live(user_id):
        left = night_replies.FORFEITS_LATER if game.direction else replies.LEAVING_ALL_IN
    elif game.direction and (player := game.find(user_id)) and player.has_left:
        saw_it_through = lasted(game, player) and game.is_last_hand
        left = replies.LEFT_WITH_NOTHING if saw_it_through else night_replies.FORFEITED
    if is_sure:
        return await interaction.turn_page(Message(interaction.say(left)))
    return await confirm(interaction, table, interaction.say(left))


async def end_game(interaction: Interaction, table: ChannelTable, is_sure: bool) -> None:
    """Someone who is alone against computers ends the game, and is not ranked as a leaver."""
    if not is_sure:
        yes = ids.EndGame(table.key.id, is_sure=True)
        text = interaction.say(hosting.ASK_TO_END)
        return await interaction.reply(question(interaction, text, hosting.YES_END, yes))
    await table.submit(commands.EndPractice(interaction.user.id))
    return await interaction.turn_page(Message(interaction.say(ENDED)))


async def leave_waiting_list(interaction: Interaction, table: ChannelTable) -> None:
    await table.submit(commands.LeaveWaitingList(interaction.user.id))
    await interaction.reply(interaction.say(cash.LEFT_WAITING_LIST))


async def forfeit(app: App, interaction: Interaction, night: NightScreen) -> None:
    """They have said yes, and may have been given a seat since they were asked."""
    entry = night.director.tournament.find(interaction.user.id)
    table = night.director.table(entry.table) if entry else None
    if table and _may_leave(seated := app.table(interaction, table.key.id), interaction.user.id):
        return await leave(interaction, seated, is_sure=True)
    after = await night.director.submit(Forfeit(interaction.user.id))
    left = night_replies.FORFEITED if after.find(interaction.user.id) else replies.LEFT_WITH_NOTHING
    return await interaction.turn_page(Message(interaction.say(left)))


def _price_text(lang: Language, game: Game, user_id: int) -> str | None:
    """What leaving would cost for good, if anything."""
    player = game.find(user_id)
    if game.rules.is_cash or game.phase in (Phase.LOBBY, Phase.OVER):
        return None
    if player is None or not player.seated or player.leaving or not player.stack:
        return None
    behind = player.stack
    if game.hand and game.is_in_hand(user_id):
        behind = game.hand.betting.stacks[game.dealt.index(user_id)]
    in_pot = player.stack - behind if behind and game.is_live(user_id) and game.actor else 0
    return paragraph(
        lang.say(
            words.ASK_FORFEIT if game.direction else words.ASK_TO_LEAVE,
            chips=behind or player.stack,
        ),
        lang.say(words.POT_STAYS, chips=in_pot) if in_pot else None,
        None if player.away else lang.say(words.SIT_OUT_INSTEAD),
    )


async def _ask_between_tables(interaction: Interaction, night: NightScreen) -> None:
    entry = night.director.tournament.find(interaction.user.id)
    assert entry is not None
    price = interaction.say(words.ASK_FORFEIT, chips=entry.stack)
    if night.director.is_no_show(entry.id):
        price = interaction.say(words.ASK_NO_SHOW)
    yes = ids.Forfeit(night.director.key.id)
    await interaction.reply(question(interaction, price, words.YES, yes))


async def _ask_which(
    interaction: Interaction, tables: list[ChannelTable], planned: list[NightScreen]
) -> None:
    choices: list[tuple[str, ids.CustomId]] = [
        *((f"<#{table.key.channel_id}>", ids.Leave(table.key.id)) for table in tables),
        *(
            (
                title(interaction.lang, night.director.tournament),
                ids.Unregister(night.director.key.id),
            )
            for night in planned
        ),
    ]
    numbered = list(enumerate(choices[:LISTED_CHANNELS], 1))
    text = lines(
        interaction.say(replies.WHICH_GAME), *(f"{n}. {name}" for n, (name, _) in numbered)
    )
    row = [Button(interaction.say(replies.LEAVE_NUMBER, n=n), to) for n, (_, to) in numbered]
    await interaction.reply(Message(text, [row]))


def _nights_where(
    app: App, interaction: Interaction, kind: type[Registered | Moving]
) -> list[NightScreen]:
    entries = (
        (night, night.director.tournament.find(interaction.user.id))
        for night in app.nights_in(interaction.guild_id)
    )
    return [night for night, entry in entries if entry and isinstance(entry.where, kind)]


def _may_leave(table: ChannelTable, user_id: int) -> bool:
    player = table.game.find(user_id)
    is_seated = player is not None and player.seated and not player.leaving
    is_there = is_seated or table.game.host == user_id or waiting_list.place_of(table.game, user_id)
    return table.game.phase is not Phase.OVER and bool(is_there)
