"""Moves, the private panel, cuts and shown cards."""

from bot.chat.delivery.ask import Ask
from bot.chat.escaping import escaped
from bot.chat.handlers.seats import confirm
from bot.chat.message import Modal, custom_id
from bot.chat.pages.panel import panel_message
from bot.chat.venue import Venue, screen_of
from bot.store import hands
from bot.tables.table import FROZEN, Table
from engine.betting import legal_moves, raise_range_text
from engine.cards import cards_text
from engine.game import commands
from engine.game.dealing import LONGEST_CUT
from engine.game.private import private_view
from engine.game.state import EarlyChoice, EarlyMove, Phase
from engine.game.turns import check_turn
from engine.moves import Move, Street, Verb
from engine.refusal import Refusal


async def move(
    venue: Venue, ask: Ask, table: Table, decision: str, verb: str, to: str, _slot: str
) -> None:
    await table.submit(commands.Act(ask.user.id, int(decision), Move(Verb(verb), int(to))))
    screen_of(table).carry(ask)


async def ask_amount(venue: Venue, ask: Ask, table: Table, decision: str) -> None:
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


async def typed_amount(venue: Venue, ask: Ask, table: Table, decision: str, typed: str) -> None:
    await table.submit(commands.Act(ask.user.id, int(decision), typed))
    screen_of(table).carry(ask)


async def my_cards(venue: Venue, ask: Ask, table: Table) -> None:
    if table.game.phase is Phase.OVER:
        raise Refusal(commands.ENDED)
    panel = panel_message(table.key.id, private_view(table.game, ask.user.id))
    screen_of(table).cards.looked(ask.user.id)
    await (ask.turn_page(panel) if ask.origin.is_ephemeral else ask.reply(panel))


async def choose_early(venue: Venue, ask: Ask, table: Table, *details: str) -> None:
    choice = None
    if details:
        early, hand_number, street, bet = details
        choice = EarlyChoice(EarlyMove(early), int(hand_number), Street(int(street)), int(bet))
    await _then_panel(venue, ask, table, commands.ChooseEarly(ask.user.id, choice))


async def sit_out(venue: Venue, ask: Ask, table: Table) -> None:
    await _then_panel(venue, ask, table, commands.SitOut(ask.user.id))


async def come_back(venue: Venue, ask: Ask, table: Table) -> None:
    await _then_panel(venue, ask, table, commands.ComeBack(ask.user.id))


async def extra_time(venue: Venue, ask: Ask, table: Table) -> None:
    await _then_panel(venue, ask, table, commands.ExtraTime(ask.user.id))


async def top_up(venue: Venue, ask: Ask, table: Table) -> None:
    await _then_panel(venue, ask, table, commands.TopUp(ask.user.id))


async def rebuy(venue: Venue, ask: Ask, table: Table) -> None:
    await _then_panel(venue, ask, table, commands.Rebuy(ask.user.id))


async def hint(venue: Venue, ask: Ask, table: Table) -> None:
    await ask.reply(await venue.services.hint(table.game, ask.user.id))


async def ask_cut(venue: Venue, ask: Ask, table: Table) -> None:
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


async def typed_cut(venue: Venue, ask: Ask, table: Table, typed: str) -> None:
    await table.submit(commands.Cut(ask.user.id, typed))
    await confirm(ask, table, "You've cut the next deck.")


async def show(venue: Venue, ask: Ask, game_id: str, number: str) -> None:
    """The result takes the cards while it is still the live message. After that they get a line."""
    table, hand_number, guild_id = venue.room.find(game_id), int(number), ask.origin.guild_id
    if table and table.game.phase is Phase.BETWEEN and table.game.hand_number == hand_number:
        try:
            await table.submit(commands.Show(ask.user.id, hand_number))
        except Refusal:
            if table.game.phase is Phase.BETWEEN:
                raise
        else:
            return await confirm(ask, table, "Your cards are face up.")
    hole = await venue.database.write(hands.show, guild_id, game_id, hand_number, ask.user.id)
    text = f"{escaped(ask.user.name)} shows **{cards_text(hole)}** from hand {hand_number:,}."
    return await ask.reply(text, public=True)


async def _then_panel(venue: Venue, ask: Ask, table: Table, command: commands.Command) -> None:
    await table.submit(command)
    if ask.origin.message_id == screen_of(table).message_id:
        screen_of(table).carry(ask)
    else:
        await my_cards(venue, ask, table)
