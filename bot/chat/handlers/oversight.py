"""`/holdem-admin`'s view of games and players, and its bars."""

from contextlib import suppress
from functools import partial

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.escaping import escaped
from bot.chat.handlers.access import check_is_person, check_manager
from bot.chat.handlers.records import holdings_text
from bot.chat.message import Button, Message, in_messages
from bot.store import bars, statements
from bot.words import buttons as labels
from bot.words import oversight as words
from engine.game import commands
from engine.game.state import Phase, User
from engine.refusal import Refusal
from engine.tournament.commands import Unregister


async def list_games(app: App, ask: Ask) -> None:
    check_manager(ask)
    tables = [t for t in app.room.in_server(ask.origin.guild_id) if t.game.phase is not Phase.OVER]
    if not tables:
        return await ask.reply(ask.say(words.NO_GAMES))
    name = partial(escaped, ask.lang)
    entries = [
        words.game_entry(ask.lang, t.key.channel_id, t.view, t.is_frozen, int(t.changed_at), name)
        for t in sorted(tables, key=lambda table: -table.changed_at)
    ]
    for text in in_messages([words.games_heading(ask.lang, len(tables)), *entries]):
        await ask.reply(text)
    return None


async def ledger_of(app: App, ask: Ask, who: User, is_bot: bool) -> None:
    check_manager(ask)
    check_is_person(is_bot)
    await ledger(app, ask, who)


async def ledger(
    app: App, ask: Ask, whom: int | User, page: int = 0, only_managers: bool = False
) -> None:
    check_manager(ask)
    found = await app.database.read(
        statements.statement, ask.origin.guild_id, whom, page, only_managers
    )
    newest = ids.PlayerLedger(found.person, 0, only_managers)
    older = ids.PlayerLedger(found.person, page + 1, only_managers)
    other = ids.PlayerLedger(found.person, 0, not only_managers)
    offered = (
        (page > 0, labels.NEWEST, newest),
        (found.has_older, labels.OLDER, older),
        (bool(found.totals), words.EVERYTHING if only_managers else words.ONLY_GRANTS, other),
    )
    row = [Button(ask.say(label), to) for is_offered, label, to in offered if is_offered]
    held = holdings_text(ask.lang, found.held)
    text = words.statement_text(ask.lang, found, held, partial(escaped, ask.lang))
    await ask.turn_page(Message(text, [row]))


async def list_barred(app: App, ask: Ask) -> None:
    check_manager(ask)
    if not (barred := await app.database.read(bars.barred, ask.origin.guild_id)):
        return await ask.reply(ask.say(words.NOBODY_BARRED))
    for text in in_messages(words.barred_lines(ask.lang, barred, partial(escaped, ask.lang))):
        await ask.reply(text)
    return None


async def bar(app: App, ask: Ask, who: User, is_bot: bool) -> None:
    check_manager(ask)
    check_is_person(is_bot)
    await app.database.write(bars.bar, ask.origin.guild_id, who)
    for table in app.room.in_server(ask.origin.guild_id):
        with suppress(Refusal):  # they are not there, or it would cost them a prize
            await table.submit(commands.Kick(ask.user.id, True, who.id))
    for director in app.room.directors_in(ask.origin.guild_id):
        with suppress(Refusal):  # they have not registered, or it has begun
            await director.submit(Unregister(who.id))
    await ask.reply(ask.say(words.BARRED, name=escaped(ask.lang, who.name)))


async def unbar(app: App, ask: Ask, who: User) -> None:
    check_manager(ask)
    await app.database.write(bars.lift, ask.origin.guild_id, who.id)
    await ask.reply(ask.say(words.UNBARRED, name=escaped(ask.lang, who.name)))
