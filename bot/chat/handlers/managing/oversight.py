"""`/holdem-admin`'s view of games and players, and its bars."""

from contextlib import suppress
from functools import partial

from bot.chat import ids
from bot.chat.app import App
from bot.chat.escaping import escaped
from bot.chat.handlers.access import check_is_person, check_manager
from bot.chat.handlers.managing import deeds
from bot.chat.handlers.night import nights
from bot.chat.handlers.past.records import holdings_text
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message, in_messages
from bot.store.ledger import statements
from bot.store.people import bars
from bot.words.admin import oversight as words
from bot.words.table import buttons as labels
from engine.game import commands
from engine.game.player import User
from engine.game.state import Phase
from engine.refusal import Refusal
from engine.tournament.commands import Unregister


async def check(app: App, interaction: Interaction) -> None:
    check_manager(interaction)
    await app.checks.begin(interaction)


async def list_games(app: App, interaction: Interaction) -> None:
    check_manager(interaction)
    tables = [t for t in app.room.in_server(interaction.guild_id) if t.game.phase is not Phase.OVER]
    if not tables and app.nights_in(interaction.guild_id):
        return await nights.show_list(app, interaction)
    if not tables:
        return await interaction.reply(interaction.say(words.NO_GAMES))
    name = partial(escaped, interaction.lang)
    entries = [
        words.game_entry(
            interaction.lang, t.key.channel_id, t.view, t.is_frozen, int(t.changed_at), name
        )
        for t in sorted(tables, key=lambda table: -table.changed_at)
    ]
    for text in in_messages([words.games_heading(interaction.lang, len(tables)), *entries]):
        await interaction.reply(text)
    return None


async def ledger_of(app: App, interaction: Interaction, who: User, is_bot: bool) -> None:
    check_manager(interaction)
    check_is_person(is_bot)
    await ledger(app, interaction, who)


async def ledger(
    app: App, interaction: Interaction, whom: int | User, page: int = 0, only_managers: bool = False
) -> None:
    check_manager(interaction)
    found = await app.database.read(
        statements.statement, interaction.guild_id, whom, page, only_managers
    )
    newest = ids.PlayerLedger(found.person, 0, only_managers)
    older = ids.PlayerLedger(found.person, page + 1, only_managers)
    other = ids.PlayerLedger(found.person, 0, not only_managers)
    offered = (
        (page > 0, labels.NEWEST, newest),
        (found.has_older, labels.OLDER, older),
        (bool(found.totals), words.EVERYTHING if only_managers else words.ONLY_GRANTS, other),
    )
    row = [Button(interaction.say(label), to) for is_offered, label, to in offered if is_offered]
    held = holdings_text(interaction.lang, found.held)
    text = words.statement_text(interaction.lang, found, held, partial(escaped, interaction.lang))
    await interaction.turn_page(Message(text, [row]))


async def list_barred(app: App, interaction: Interaction) -> None:
    check_manager(interaction)
    barred, forgotten = await app.database.read(bars.barred, interaction.guild_id)
    if not (barred or forgotten):
        return await interaction.reply(interaction.say(words.NOBODY_BARRED))
    for text in in_messages(
        words.barred_lines(interaction.lang, barred, forgotten, partial(escaped, interaction.lang))
    ):
        await interaction.reply(text)
    return None


async def bar(
    app: App, interaction: Interaction, who: User, is_bot: bool, reason: str = ""
) -> None:
    check_manager(interaction)
    check_is_person(is_bot)
    await app.database.write(bars.bar, interaction.guild_id, who)
    await deeds.note(app, interaction, "holdem-admin bar", player=who, reason=reason)
    for table in app.room.in_server(interaction.guild_id):
        with suppress(Refusal):  # they are not there, or it would cost them a prize
            await table.submit(commands.Kick(interaction.user.id, True, who.id))
    for director in app.room.directors_in(interaction.guild_id):
        with suppress(Refusal):  # they have not registered, or it has begun
            await director.submit(Unregister(who.id))
    await interaction.reply(interaction.say(words.BARRED, name=escaped(interaction.lang, who.name)))


async def unbar(app: App, interaction: Interaction, who: User, reason: str = "") -> None:
    check_manager(interaction)
    await app.database.write(bars.lift, interaction.guild_id, who.id)
    await deeds.note(app, interaction, "holdem-admin unbar", player=who, reason=reason)
    for table in app.room.in_server(interaction.guild_id):
        with suppress(Refusal):  # nobody can sit down there
            await table.submit(commands.Forgive(who.id))
    await interaction.reply(
        interaction.say(words.UNBARRED, name=escaped(interaction.lang, who.name))
    )
