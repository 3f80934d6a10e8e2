"""Moves, the private panel, cuts and shown cards."""

from collections.abc import Callable

from bot.chat import ids
from bot.chat.app import App
from bot.chat.delivery.ask import Ask
from bot.chat.delivery.screen import ChannelTable
from bot.chat.handlers import nights
from bot.chat.handlers.seats import confirm
from bot.chat.message import Modal
from bot.chat.pages.panel import watcher_message
from bot.store import hands
from bot.tables.table import frozen
from bot.words import buttons as labels
from bot.words import extras, replies
from bot.words.hints import advice, reason
from bot.words.language import Words
from bot.words.refusals import explain
from engine.cards.card import Cards, cards_text
from engine.game import commands
from engine.game.dealing import LONGEST_CUT
from engine.game.state import EarlyChoice, Phase
from engine.game.turns import check_turn
from engine.hand.betting import legal_moves, raise_range
from engine.hand.moves import Move, Street
from engine.refusal import Reason, Refusal
from engine.rules.extras import Extra


async def move(ask: Ask, table: ChannelTable, decision: int, made: Move | str) -> None:
    await seat_command(ask, table, commands.Act(ask.user.id, decision, made))


async def ask_amount(ask: Ask, table: ChannelTable, decision: int) -> None:
    if table.is_frozen:
        raise frozen(table.game)
    betting = check_turn(table.game, ask.user.id, decision)
    modal = Modal(
        title=ask.say(labels.RAISE if betting.bet else labels.BET),
        id=ids.TypedAmount(table.key.id, decision),
        label=ask.say(replies.RAISE_BOX if betting.bet else replies.BET_BOX),
        hint=explain(ask.lang, raise_range(betting)),
        placeholder=ask.say(
            replies.AMOUNT_EXAMPLES if betting.bet else replies.BET_EXAMPLES,
            least=legal_moves(betting).min_to,
        ),
        longest=30,
    )
    await ask.open_modal(modal)


async def my_cards(app: App, ask: Ask, table: ChannelTable) -> None:
    if table.game.phase is Phase.OVER:
        raise Refusal(Reason.GAME_OVER)
    if ask.user.id not in table.game.dealt:
        if night := app.night_of(table):
            return await nights.my_table(app, ask, night)
        table.game.at_table(ask.user.id)
    return table.screen.panels.answer(ask)


async def more(ask: Ask, table: ChannelTable) -> None:
    player = table.game.find(ask.user.id)
    if player and player.seated and not player.leaving:
        table.screen.panels.answer(ask, more=True)
    else:
        await ask.reply(watcher_message(ask.lang, table.key.id, table.view))


async def choose_early(ask: Ask, table: ChannelTable, clicked: ids.Early) -> None:
    choice = None
    if clicked.move:
        street = clicked.street or Street.PREFLOP
        choice = EarlyChoice(clicked.move, clicked.hand_number or 0, street, clicked.bet or 0)
    await seat_command(ask, table, commands.ChooseEarly(ask.user.id, choice))


async def seat_command(ask: Ask, table: ChannelTable, command: commands.Command) -> None:
    await table.submit(command)
    table.screen.carry(ask)


async def hint(app: App, ask: Ask, table: ChannelTable) -> None:
    given = await app.services.hint(table.game, ask.user.id)
    await ask.reply(f"💡 **{advice(ask.lang, given)}** {reason(ask.lang, given)}")


async def skip(ask: Ask, table: ChannelTable) -> None:
    table.skip(ask.user.id)
    await ask.acknowledge()


async def ask_cut(ask: Ask, table: ChannelTable) -> None:
    table.game.at_table(ask.user.id)
    modal = Modal(
        title=ask.say(replies.CUT_TITLE),
        id=ids.TypedCut(table.key.id),
        label=ask.say(replies.CUT_BOX),
        hint=ask.say(replies.CUT_HINT),
        placeholder=ask.say(replies.CUT_EXAMPLE),
        longest=LONGEST_CUT,
    )
    await ask.open_modal(modal)


async def cut(ask: Ask, table: ChannelTable, typed: str) -> None:
    await table.submit(commands.Cut(ask.user.id, typed))
    await confirm(ask, table, ask.say(replies.CUT))


async def agree(ask: Ask, table: ChannelTable, extra: Extra, is_on: bool) -> None:
    await table.submit(commands.Agree(ask.user.id, extra, is_on))
    table.screen.panels.answer(ask, more=True)


async def show(app: App, ask: Ask, game_id: str, hand_number: int) -> None:
    if not await _add_to_result(app, ask, game_id, commands.Show(ask.user.id, hand_number)):
        await _turn_late(app, ask, game_id, hand_number, hands.show, replies.SHOWS)


async def rabbit(app: App, ask: Ask, game_id: str, hand_number: int) -> None:
    if not await _add_to_result(app, ask, game_id, commands.HuntRabbit(ask.user.id, hand_number)):
        await _turn_late(app, ask, game_id, hand_number, hands.hunt_rabbit, extras.LATE_RABBIT)


async def _add_to_result(
    app: App, ask: Ask, game_id: str, command: commands.Show | commands.HuntRabbit
) -> bool:
    """A result takes more cards while it is still the live message. After that they get a line."""
    table, number = app.room.find(game_id), command.hand_number
    if not table or table.game.phase is not Phase.BETWEEN or table.game.hand_number != number:
        return False
    try:
        await table.submit(command)
    except Refusal:
        if table.game.phase is Phase.BETWEEN:
            raise
        return False
    told = replies.FACE_UP if isinstance(command, commands.Show) else extras.RABBIT_TURNED
    await confirm(ask, table, ask.say(told))
    return True


async def _turn_late(
    app: App, ask: Ask, game_id: str, number: int, turn: Callable[..., Cards], words: Words
) -> None:
    cards = await app.database.write(turn, ask.origin.guild_id, game_id, number, ask.user.id)
    await ask.reply(ask.say_in_public(words, cards=cards_text(cards), n=number), public=True)
