"""Two people in a practice game trade it for a real one, without the computers.

It is the host's game, so the host decides. A guest's tap is their word on the price, and seats them
as soon as the real table is there.
"""

from contextlib import suppress
from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.finding import opening
from bot.chat.handlers.playing import seats
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message, Style
from bot.chat.table.screen import ChannelTable
from bot.store.games import games
from bot.words import room as words
from engine.game import commands
from engine.game.player import User
from engine.game.price import least_price
from engine.game.state import Phase
from engine.refusal import Reason, Refusal


async def answer(app: App, interaction: Interaction, clicked: ids.PlayForReal) -> None:
    tables = app.room.in_server(interaction.guild_id)
    real = (t for t in tables if clicked.game in (t.key.id, t.game.access.rematch_of))
    if table := next((t for t in real if not (t.game.practice or t.game.ending)), None):
        return await seats.join(app, interaction, table, price_seen=clicked.price)
    table = app.table(interaction, clicked.game)
    game = table.game
    game.at_table(interaction.user.id)
    price = least_price(game.rules, is_practice=False)
    if interaction.user.id != game.host:
        text = interaction.say_in_public(words.WANTS_REAL, host=f"<@{game.host}>", chips=price)
        agreed = replace(clicked, price=price, willing=interaction.user.id)
        if price > clicked.price:
            agreed = replace(agreed, willing=None)
        button = Button(interaction.public_lang.say(words.PLAY_FOR_REAL), agreed, Style.GREEN)
        return await interaction.turn_page(Message(text, [[button]]))
    return await _switch(app, interaction, table, clicked)


async def _switch(
    app: App, interaction: Interaction, table: ChannelTable, clicked: ids.PlayForReal
) -> None:
    before = table.game
    host = interaction.user.id
    guest = next((player for player in before.humans if player.id == clicked.willing), None)
    rules = replace(before.rules, computers=0, lineup=())
    if least_price(rules, is_practice=False) > clicked.price:
        raise Refusal(Reason.PRICE_HAS_RISEN, chips=rules.price)
    if before.phase is Phase.LOBBY:
        await table.submit(commands.ChangeRule(host, False, "computers", 0, {}))
    else:
        async with app.opening(interaction.guild_id):
            await app.database.read(games.check_may_open, interaction.guild_id, host, clicked.price)
            await table.submit(commands.Close())
            players = tuple(player.id for player in before.humans) if rules.private else ()
            table = await opening.open_table(
                app, interaction, rules, players, rematch_of=clicked.game
            )
    if guest:
        user = User(guest.id, guest.name, guest.username)
        with suppress(Refusal):  # they cannot afford it, and Join will tell them so
            stack = rules.least_chips
            await table.submit(commands.Join(user, chips=stack, price_seen=clicked.price))
    if before.phase is Phase.LOBBY:
        await interaction.turn_page(Message(interaction.public_lang.say(words.REAL_GAME)))
