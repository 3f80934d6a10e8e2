"""Two people in a practice game trade it for a real one, without the computers.

It is the host's game, so the host decides. A guest's tap is their word on the price, and seats them
as soon as the real table is there, unless the rules have changed since.
"""

from contextlib import suppress
from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.finding import opening
from bot.chat.handlers.playing import seats
from bot.chat.handlers.playing.buy_ins import announce_price
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message, Style
from bot.chat.table.screen import ChannelTable
from bot.store.games import games
from bot.words import room as words
from bot.words.table.rule_changes import price_text
from engine.game import commands
from engine.game.player import User
from engine.game.price import least_price
from engine.game.state import Phase
from engine.refusal import Reason, Refusal
from engine.rules.house import Rules


async def answer(app: App, interaction: Interaction, clicked: ids.PlayForReal) -> None:
    tables = app.room.in_server(interaction.guild_id)
    real = (t for t in tables if clicked.game in (t.key.id, t.game.access.rematch_of))
    if table := next((t for t in real if not (t.game.practice or t.game.ending)), None):
        return await seats.join(app, interaction, table, price_seen=clicked.price)
    table = app.table(interaction, clicked.game)
    game = table.game
    game.at_table(interaction.user.id)
    rules = replace(game.rules, computers=0, lineup=())
    price = least_price(rules, is_practice=False)
    if interaction.user.id == game.host:
        if price > clicked.price:
            raise Refusal(Reason.PRICE_HAS_RISEN, chips=rules.price)
        return await _switch(app, interaction, table, rules)
    if price <= clicked.price:
        table.screen.agreed_for_real[interaction.user.id] = rules
    lang = interaction.public_lang
    host = f"<@{game.host}>"
    text = interaction.say_in_public(words.WANTS_REAL, host=host, chips=price_text(lang, rules))
    button = Button(lang.say(words.PLAY_FOR_REAL), replace(clicked, price=price), Style.GREEN)
    return await interaction.turn_page(Message(text, [[button]]))


async def _switch(app: App, interaction: Interaction, table: ChannelTable, rules: Rules) -> None:
    before = table.game
    host = interaction.user.id
    price = least_price(rules, is_practice=False)
    agreed = table.screen.agreed_for_real
    guests = [p for p in before.humans if p.id != host and agreed.get(p.id) == rules]
    if before.phase is Phase.LOBBY:
        await table.submit(commands.ChangeRule(host, False, "computers", 0, {}))
    else:
        async with app.opening(interaction.guild_id):
            await opening.check_may_open_here(app, interaction)
            await app.database.read(games.check_may_open, interaction.guild_id, host, price)
            await table.submit(commands.Close())
            players = tuple(player.id for player in before.humans) if rules.private else ()
            table = await opening.open_table(
                app, interaction, rules, players, rematch_of=table.key.id
            )
    agreed.clear()
    for guest in guests:
        user = User(guest.id, guest.name, guest.username)
        with suppress(Refusal):  # they cannot afford it, and Join will tell them so
            await table.submit(commands.Join(user, chips=rules.least_chips, price_seen=price))
    if before.phase is Phase.LOBBY:
        await interaction.turn_page(Message(interaction.public_lang.say(words.REAL_GAME)))
        await announce_price(interaction, table.key.id, before, table.game)
