"""Moves, the private panel, cuts and shown cards."""

from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.escaping import escaped
from bot.chat.handlers.seats import confirm
from bot.chat.message import Modal, custom_id
from bot.chat.pages.panel import panel_message
from bot.store import hands
from bot.tables.table import FROZEN
from engine.cards.card import cards_text
from engine.game import commands
from engine.game.dealing import LONGEST_CUT
from engine.game.state import EarlyChoice, EarlyMove, Phase
from engine.game.turns import check_turn
from engine.hand.betting import legal_moves, raise_range_text
from engine.hand.moves import Move, Street, Verb
from engine.refusal import Refusal
from engine.views.private import private_view


async def move(
    app: App, ask: Ask, table: ChannelTable, decision: str, verb: str, to: str, _slot: str
) -> None:
    await table.submit(commands.Act(ask.user.id, int(decision), Move(Verb(verb), int(to))))
    table.screen.carry(ask)


async def ask_amount(app: App, ask: Ask, table: ChannelTable, decision: str) -> None:
    if table.is_frozen:
        raise Refusal(FROZEN)
    betting = check_turn(table.game, ask.user.id, int(decision))
    modal = Modal(
        title="Raise" if betting.bet else "Bet",
        custom_id=custom_id("amount", table.key.id, decision),
        label="Raise to (your total for this round)" if betting.bet else "Your bet",
        hint=raise_range_text(betting),
        placeholder=f"{legal_moves(betting).min_to:,}, 5bb, pot or all in",
        longest=30,
    )
    await ask.open_modal(modal)


async def typed_amount(app: App, ask: Ask, table: ChannelTable, decision: str, typed: str) -> None:
    await table.submit(commands.Act(ask.user.id, int(decision), typed))
    table.screen.carry(ask)


async def my_cards(app: App, ask: Ask, table: ChannelTable) -> None:
    if table.game.phase is Phase.OVER:
        raise Refusal(commands.ENDED)
    panel = panel_message(table.key.id, private_view(table.game, ask.user.id))
    table.screen.cards.looked(ask.user.id)
    await (ask.turn_page(panel) if ask.origin.is_ephemeral else ask.reply(panel))


async def choose_early(app: App, ask: Ask, table: ChannelTable, *details: str) -> None:
    choice = None
    if details:
        early, hand_number, street, bet = details
        choice = EarlyChoice(EarlyMove(early), int(hand_number), Street(int(street)), int(bet))
    await _then_panel(app, ask, table, commands.ChooseEarly(ask.user.id, choice))


async def sit_out(app: App, ask: Ask, table: ChannelTable) -> None:
    await _then_panel(app, ask, table, commands.SitOut(ask.user.id))


async def come_back(app: App, ask: Ask, table: ChannelTable) -> None:
    await _then_panel(app, ask, table, commands.ComeBack(ask.user.id))


async def extra_time(app: App, ask: Ask, table: ChannelTable) -> None:
    await _then_panel(app, ask, table, commands.ExtraTime(ask.user.id))


async def top_up(app: App, ask: Ask, table: ChannelTable) -> None:
    await _then_panel(app, ask, table, commands.TopUp(ask.user.id))


async def rebuy(app: App, ask: Ask, table: ChannelTable) -> None:
    await _then_panel(app, ask, table, commands.Rebuy(ask.user.id))


async def hint(app: App, ask: Ask, table: ChannelTable) -> None:
    await ask.reply(await app.services.hint(table.game, ask.user.id))


async def ask_cut(app: App, ask: Ask, table: ChannelTable) -> None:
    table.game.at_table(ask.user.id)
    modal = Modal(
        title="Cut the next deck",
        custom_id=custom_id("word", table.key.id),
        label="Any word (everyone will see it)",
        hint="The next deck is already sealed. Your word changes the order that it is dealt in.",
        placeholder="pineapple",
        longest=LONGEST_CUT,
    )
    await ask.open_modal(modal)


async def typed_cut(app: App, ask: Ask, table: ChannelTable, typed: str) -> None:
    await table.submit(commands.Cut(ask.user.id, typed))
    await confirm(ask, table, "You've cut the next deck.")


async def show(app: App, ask: Ask, game_id: str, number: str) -> None:
    """The result takes the cards while it is still the live message. After that they get a line."""
    table, hand_number, guild_id = app.room.find(game_id), int(number), ask.origin.guild_id
    if table and table.game.phase is Phase.BETWEEN and table.game.hand_number == hand_number:
        try:
            await table.submit(commands.Show(ask.user.id, hand_number))
        except Refusal:
            if table.game.phase is Phase.BETWEEN:
                raise
        else:
            return await confirm(ask, table, "Your cards are face up.")
    hole = await app.database.write(hands.show, guild_id, game_id, hand_number, ask.user.id)
    text = f"{escaped(ask.user.name)} shows **{cards_text(hole)}** from hand {hand_number:,}."
    return await ask.reply(text, public=True)


async def _then_panel(app: App, ask: Ask, table: ChannelTable, command: commands.Command) -> None:
    await table.submit(command)
    if ask.origin.message_id == table.screen.message_id:
        table.screen.carry(ask)
    else:
        await my_cards(app, ask, table)
