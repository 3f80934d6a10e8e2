"""A poker night as its players use it: entering, leaving and finding their table."""

from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.personal import question
from bot.chat.handlers.welcome import welcome
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message
from bot.chat.night.screen import NightScreen
from bot.chat.pages.night import plain_title, regular_row, title, whereabouts
from bot.refusal import BotReason
from bot.words.labels import table_link
from bot.words.layout import lines
from bot.words.night import regulars as regular_words
from bot.words.night import replies as words
from bot.words.night.planning import PAY_RAISED_PRICE
from bot.words.night.structure import structure_text
from bot.words.reasons.refusals import explain
from engine.refusal import Reason, Refusal
from engine.tournament import commands, offers, regulars
from engine.tournament.entering import check_may_enter, may_enter_again
from engine.tournament.state import Seated, Stage


async def join(app: App, interaction: Interaction, night: NightScreen) -> None:
    """`/holdem join` names no price, so it asks first once the buy-in cannot be had back."""
    tournament = night.director.tournament
    if tournament.stage is not Stage.PLAYING:
        return await register(app, interaction, night)
    check_may_enter(tournament, interaction.user.id)
    lang = interaction.lang
    text = words.enter_question(lang, tournament, title(lang, tournament))
    yes = ids.Register(tournament.id, tournament.rules.price)
    return await interaction.reply(question(interaction, text, words.ENTER_YES, yes))


async def register(
    app: App, interaction: Interaction, night: NightScreen, price: int | None = None
) -> None:
    """`price` is the buy-in that they were shown. If it has gone up since, they are asked again."""
    try:
        tournament = await night.director.submit(commands.Enter(interaction.user, price))
    except Refusal as refusal:
        if refusal.reason is Reason.ALREADY_ENTERED:
            return await _refuse_with_standing(interaction, night, refusal)
        if refusal.reason is not Reason.PRICE_RAISED:
            raise
        yes = ids.Register(night.director.key.id, night.director.tournament.rules.price)
        text = explain(interaction.lang, refusal)
        return await interaction.reply(question(interaction, text, PAY_RAISED_PRICE, yes))
    is_charged_late = tournament.stage is Stage.PLAYING and tournament.rules.price
    note = interaction.say(words.CHARGED, chips=tournament.rules.price) if is_charged_late else None
    await my_table(app, interaction, night, note)
    return await welcome(app, interaction, has_seat=False)


async def invite(interaction: Interaction, night: NightScreen, guest_id: int) -> None:
    """To enter late."""
    tournament = night.director.tournament
    if tournament.find(interaction.user.id) is None and not interaction.is_manager:
        raise Refusal(Reason.NOT_ENTERED)
    if any(entry.id == guest_id for entry in tournament.alive):
        raise Refusal(BotReason.GUEST_IS_SEATED)
    if (out := tournament.find(guest_id)) and not may_enter_again(tournament, out):
        raise Refusal(Reason.NO_SECOND_ENTRY)
    text = interaction.say_in_public(
        words.INVITATION, guest=f"<@{guest_id}>", link=f"<#{night.where.channel_id}>"
    )
    await interaction.reply(Message(text, pings=[guest_id]), public=True)


async def unregister(interaction: Interaction, night: NightScreen) -> None:
    try:
        tournament = await night.director.submit(commands.Unregister(interaction.user.id))
    except Refusal as refusal:
        return await _refuse_with_standing(interaction, night, refusal)
    text = interaction.say(words.UNREGISTERED)
    if not regulars.is_regular(tournament, interaction.user.id):
        return await interaction.reply(text)
    text = lines(text, interaction.say(regular_words.SKIPS_ONE))
    return await interaction.reply(Message(text, [regular_row(interaction.lang, tournament, True)]))


async def _refuse_with_standing(
    interaction: Interaction, night: NightScreen, refusal: Refusal
) -> None:
    """So that a standing entry can always be begun or ended from the night's own buttons."""
    tournament = night.director.tournament
    is_regular = regulars.is_regular(tournament, interaction.user.id)
    has_choice = is_regular or tournament.find(interaction.user.id)
    row = regular_row(interaction.lang, tournament, is_regular) if has_choice else []
    await interaction.reply(Message(explain(interaction.lang, refusal), [row]))


async def choose_regular(interaction: Interaction, night: NightScreen, is_on: bool) -> None:
    lang = interaction.lang
    tournament = await night.director.submit(commands.ChooseRegular(interaction.user.id, is_on))
    text = (
        regular_words.standing_text(lang, tournament) if is_on else lang.say(regular_words.STOPPED)
    )
    row = regular_row(lang, tournament, is_on) if tournament.find(interaction.user.id) else []
    answer = interaction.turn_page if interaction.origin.is_ephemeral else interaction.reply
    await answer(Message(text, [row]))


async def stop_entering(app: App, interaction: Interaction, night_id: str) -> None:
    """The button of an earlier week reaches this week's night."""
    theirs = [
        night
        for night in app.nights_in(interaction.guild_id)
        if night.where.channel_id == interaction.channel_id
        and regulars.is_regular(night.director.tournament, interaction.user.id)
    ]
    is_past = all(
        night.director.key.id != night_id for night in app.nights_in(interaction.guild_id)
    )
    if is_past and len(theirs) > 1:
        row = [
            Button(plain_title(interaction.lang, each), ids.ChooseRegular(each.id, False))
            for each in (night.director.tournament for night in theirs[:5])
        ]
        return await interaction.reply(Message(f"**{interaction.say(regular_words.STOP)}**", [row]))
    night = theirs[0] if is_past and theirs else app.night(interaction, night_id)
    return await choose_regular(interaction, night, is_on=False)


async def show_structure(interaction: Interaction, night: NightScreen) -> None:
    lang = interaction.lang
    tournament = night.director.tournament
    await interaction.reply(structure_text(lang, tournament, title(lang, tournament)))


async def my_table(
    app: App, interaction: Interaction, night: NightScreen, note: str | None = None
) -> None:
    """At their table it gives them their panel, and anywhere else the way there."""
    tournament, here = night.director.tournament, app.room.in_channel(interaction.channel_id)
    entry = tournament.find(interaction.user.id)
    note = note or _share(interaction, night)
    theirs = here if entry and night.director.table(entry.table) is here else None
    if theirs and entry and isinstance(entry.where, Seated):
        theirs.screen.panels.answer(interaction, note=note)
        return
    channel_id = interaction.channel_id
    way = whereabouts(interaction.lang, tournament, interaction.user.id, night.where, channel_id)
    await interaction.reply(replace(way, text=lines(note, way.text)))
    if theirs and (token := await interaction.usable_token()):
        theirs.screen.panels.expect(interaction.user.id, token)


def _share(interaction: Interaction, night: NightScreen) -> str | None:
    """An offer's own message has no room for every share of a large night."""
    games = night.director.games
    tournament = offers.unless_lapsed(night.director.tournament, games)
    for placing, _ in offers.shares(tournament, games) if tournament.offer else ():
        if placing.who.id == interaction.user.id:
            return interaction.say(words.YOUR_SHARE, chips=placing.prize + placing.bounties)
    return None


def instead_of_a_table(app: App, interaction: Interaction) -> NightScreen | None:
    """The one night that `/holdem` can mean in a channel with no game, or in its closed threads."""
    origin = interaction.origin
    here = [
        night
        for night in app.nights_in(origin.guild_id)
        if origin.channel_id in (night.where.channel_id, *night.where.threads.values())
    ]
    here = [night for night in here if night.director.tournament.stage is Stage.PLAYING] or here
    return here[0] if len(here) == 1 and not app.room.in_channel(origin.channel_id) else None


def running_here(app: App, interaction: Interaction) -> NightScreen | None:
    night = instead_of_a_table(app, interaction)
    return night if night and night.director.tournament.stage is Stage.PLAYING else None


def played_from_here(app: App, interaction: Interaction) -> NightScreen | None:
    """This channel's night, if they have a table in it and no part in the channel's own game."""
    here, user_id = app.room.in_channel(interaction.channel_id), interaction.user.id
    if here and (here.game.find(user_id) or here.game.host == user_id):
        return None
    for night in app.nights_in(interaction.guild_id):
        entry = night.director.tournament.find(user_id)
        if entry and entry.table and night.where.channel_id == interaction.channel_id:
            return night
    return None


async def show_list(app: App, interaction: Interaction) -> None:
    listed = []
    for night in app.nights_in(interaction.guild_id):
        key, tournament = night.director.key, night.director.tournament
        link = table_link(key.guild_id, key.channel_id)
        link = f"{link}/{night.message_id}" if night.message_id else link
        listed.append((tournament, title(interaction.lang, tournament), link))
    await interaction.reply(words.list_text(interaction.lang, listed))
