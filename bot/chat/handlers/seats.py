"""Opening a table, sitting down, inviting and leaving."""

from contextlib import suppress

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.escaping import escaped
from bot.chat.message import Message
from bot.chat.pages import buttons
from bot.chat.pages.guide import FIRST_JOIN
from bot.chat.pages.labels import table_link
from bot.store import games, people
from bot.store.database import StorageError
from bot.wording import game_name, lines, listed
from engine.game import commands
from engine.game.state import Phase
from engine.refusal import Refusal
from engine.rules.house import Difficulty, Rules
from engine.rules.options import Options, parse_rules

_LISTED_CHANNELS = 20


async def confirm(ask: Ask, table: ChannelTable, text: str) -> None:
    """A click under the table is answered by the table itself. Anything else is told `text`."""
    screen = table.screen
    if ask.origin.message_id is not None and ask.origin.message_id == screen.message_id:
        screen.carry(ask)
    else:
        await ask.reply(text)


async def start(app: App, ask: Ask, options: Options) -> None:
    settings = await app.settings.of(ask.origin.guild_id)
    try:
        rules = parse_rules(options, settings.rules)
    except Refusal as refusal:
        note = (
            " Options that you leave out have this server's own defaults." if settings.rules else ""
        )
        raise Refusal(f"{refusal}{note}") from None
    await _open(app, ask, rules)


async def rematch(app: App, ask: Ask, game_id: str) -> None:
    rules, players = await app.database.read(games.past_game, ask.origin.guild_id, game_id)
    if rules.private and ask.user.id not in players:
        raise Refusal("That game was private. You can start your own with `/holdem start`.")
    await _open(app, ask, rules, players if rules.private else ())


async def join_command(app: App, ask: Ask, code: str) -> None:
    """A code finds its game from any channel of the server."""
    coded = (t for t in app.room.in_server(ask.origin.guild_id) if t.game.has_code(code))
    table = next(coded, None) if code else app.table_here(ask)
    if table is None:
        raise Refusal("No game in this server has that code. Check it with the host.")
    await join(app, ask, table, code)


async def join(app: App, ask: Ask, table: ChannelTable, code: str = "") -> None:
    was_practice = table.game.practice
    try:
        game = await table.submit(commands.Join(ask.user, code))
    except games.CannotAfford as short:
        raise _for_whom(short, ask) from None
    text = f"You're seated with {game.rules.chips:,} chips"
    text += "." if game.phase is Phase.LOBBY else ", and play from the next hand."
    await confirm(ask, table, f"{text} {table_link(table.key.guild_id, table.key.channel_id)}")
    if was_practice and not game.practice:
        await _announce_stakes(ask, game.rules)
    await _welcome(app, ask)


async def invite(app: App, ask: Ask, guest_id: int, is_bot: bool) -> None:
    table = app.table_here(ask)
    if is_bot:
        raise Refusal("Bots can't be invited. The lobby has a button to add a computer player.")
    if any(player.id == guest_id for player in table.game.seated):
        raise Refusal("They already have a seat.")
    game = await table.submit(commands.Invite(ask.user.id, guest_id))
    kind = game_name(game.rules).lower()
    text = lines(
        f"<@{guest_id}>, {escaped(ask.user.name)} invites you to a {kind}.",
        table_link(table.key.guild_id, table.key.channel_id),
        "-# Joining sends your cards by DM.",
    )
    await ask.reply(Message(text, [[buttons.join(table.key.id)]], ping=guest_id), public=True)


async def leave(app: App, ask: Ask, table: ChannelTable) -> None:
    game = await table.submit(commands.Leave(ask.user.id))
    if game.is_live(ask.user.id):
        text = "Your hand stays in for the showdown. You leave with whatever it wins."
    elif game.practice:
        text = "You've left the game."
    else:
        text = "You've left the game, and your stack is back in your bankroll."
    await confirm(ask, table, text)


async def leave_command(app: App, ask: Ask) -> None:
    await leave(app, ask, app.table_here(ask))


async def add_computer(app: App, ask: Ask, table: ChannelTable, difficulty: str) -> None:
    await table.submit(
        commands.AddComputer(ask.user.id, ask.origin.is_manager, Difficulty(difficulty))
    )
    await confirm(ask, table, "A computer player has joined.")


async def remove_computer(app: App, ask: Ask, table: ChannelTable) -> None:
    try:
        await table.submit(commands.RemoveComputer(ask.user.id, ask.origin.is_manager))
    except games.CannotAfford as short:
        raise _for_whom(short, ask) from None
    await confirm(ask, table, "The computer player has left.")
    if not table.game.practice:
        await _announce_stakes(ask, table.game.rules)


async def deal(app: App, ask: Ask, table: ChannelTable) -> None:
    await table.submit(commands.Start(ask.user.id, ask.origin.is_manager, app.services.shuffled()))
    await confirm(ask, table, "The game has started.")


async def _open(app: App, ask: Ask, rules: Rules, invited: tuple[int, ...] = ()) -> None:
    origin = ask.origin
    _check_permissions(ask)
    allowed = (await app.settings.of(origin.guild_id)).channels
    if allowed and origin.channel_id not in allowed and origin.parent_id not in allowed:
        places = listed([f"<#{channel_id}>" for channel_id in allowed[:_LISTED_CHANNELS]])
        raise Refusal(f"This server keeps poker to {places}.")
    table = await app.room.open(origin.guild_id, origin.channel_id, rules, ask.user, invited)
    table.screen.saw(ask)
    table.screen.post_for(ask)
    if rules.private:
        await ask.reply_afterwards(
            f"Your game's code is **{table.game.code}**. Friends sit down with "
            f"`/holdem join code: {table.game.code}`, or you can `/holdem invite` them."
        )
    await _welcome(app, ask)


def _check_permissions(ask: Ask) -> None:
    ours = ask.origin.permissions
    needed = {"View Channel": ours.view_channel}
    if ask.origin.parent_id:
        needed["Send Messages in Threads"] = ours.send_messages_in_threads
    else:
        needed["Send Messages"] = ours.send_messages
    if missing := [f"**{name}**" for name, is_granted in needed.items() if not is_granted]:
        raise Refusal(
            f"I need the permission to {listed(missing)} here to run a game. "
            "Ask a server manager for it, or try another channel."
        )


async def _announce_stakes(ask: Ask, rules: Rules) -> None:
    await ask.announce(
        f"With no computer player left, this game is for bankroll chips. Each seat holds "
        f"{rules.chips:,} from its player's bankroll, and Leave returns them."
    )


async def _welcome(app: App, ask: Ask) -> None:
    with suppress(StorageError):  # the seat is saved, and the pointer can wait for the next one
        if await app.database.write(people.is_first_join, ask.origin.guild_id, ask.user.id):
            await ask.reply_afterwards(FIRST_JOIN)


def _for_whom(short: games.CannotAfford, ask: Ask) -> Refusal:
    if short.player == ask.user.id:
        return short
    return Refusal(
        "Without its last computer player this game would be for bankroll chips, "
        f"and <@{short.player}> can't afford a seat. They can try `/holdem daily`."
    )
