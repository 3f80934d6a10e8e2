"""The price of a seat: asking how many chips to bring, and telling a lobby that it has changed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.interaction import Interaction
from bot.chat.message import Message, Modal
from bot.chat.pages.lobby import join_button
from bot.chat.table.screen import ChannelTable
from bot.store.ledger import bankrolls
from bot.words.language import Words
from bot.words.poker import stakes_text
from bot.words.reasons.refusals import explain
from bot.words.table import cash as words
from bot.words.table import rule_changes
from engine.game import commands
from engine.game.apply import apply
from engine.game.buy_ins import Range, top_up_range
from engine.game.price import full_price, yet_to_agree
from engine.game.state import Game, Phase
from engine.hand.betting import Stakes
from engine.refusal import Reason, Refusal


async def add_chips(
    app: App,
    interaction: Interaction,
    table: ChannelTable,
    command: commands.Rebuy | commands.TopUp,
) -> None:
    if table.game.rules.has_buy_in_range:
        command = replace(command, bankroll=await bankroll_of(app, interaction))
    game = table.game
    if command.to is None and game.rules.has_buy_in_range:
        apply(game, replace(command, to="min"))  # so that a refusal comes before the box
        player = game.player(interaction.user.id)
        if (allowed := top_up_range(game, player, command.bankroll)).least < allowed.most:
            is_top_up = player.stack > 0 and game.phase is not Phase.LOBBY
            return await ask_for_stack(
                interaction, ids.TypedTopUp(table.key.id, full_price(game)), allowed, is_top_up
            )
    try:
        await table.submit(command)
    except Refusal as refusal:
        if refusal.reason is not Reason.PRICE_HAS_RISEN:
            raise
        if table.game.staked.get(interaction.user.id):  # they keep their seat as it is
            raise top_up_range(table.game, table.game.player(command.player)).refusal from None
        return await ask_again(interaction, table, explain(interaction.lang, refusal))
    return table.screen.carry(interaction)


async def ask_again(
    interaction: Interaction, table: ChannelTable, why: str, code: str = ""
) -> None:
    """With a button that agrees to the rules as they now are."""
    known = table.game.access.code if table.game.has_code(code) else None
    again = join_button(interaction.lang, table.key.id, table.game.rules, False, known)
    await interaction.reply(Message(why, [[again]]))


async def ask_for_stack(
    interaction: Interaction, to: ids.AtTable, allowed: Range, is_top_up: bool = False
) -> None:
    modal = Modal(
        title=interaction.say(words.TOP_UP_TITLE if is_top_up else words.BUY_IN_TITLE),
        id=to,
        label=interaction.say(words.TOP_UP_BOX if is_top_up else words.BUY_IN_BOX),
        hint=explain(interaction.lang, allowed.refusal),
        placeholder=interaction.say(words.EXAMPLES, most=allowed.most),
        longest=30,
    )
    await interaction.open_modal(modal)


async def bankroll_of(app: App, interaction: Interaction) -> int:
    held = await app.database.read(bankrolls.holdings, interaction.guild_id, interaction.user.id)
    return held.bankroll


async def announce_price(interaction: Interaction, game_id: str, before: Game, game: Game) -> None:
    """Call on those who must agree to a higher price."""
    has_risen = full_price(game) > full_price(before)
    asked = set() if has_risen else {player.id for player in yet_to_agree(before)}
    unwilling = [player.id for player in yet_to_agree(game) if player.id not in asked]
    if not unwilling:
        return
    lang = interaction.public_lang
    rules = game.rules
    price = rule_changes.price_text(lang, rules)
    stakes = stakes_text(lang, Stakes.of(rules.small_blind, rules.big_blind))
    text = addressed(interaction, rule_changes.MUST_AGREE, unwilling, price=price, stakes=stakes)
    row = [join_button(lang, game_id, rules, game.practice)]
    await interaction.announce(Message(text, [row], pings=unwilling))


def addressed(
    interaction: Interaction, words: Words, user_ids: Sequence[int], **facts: object
) -> str:
    """A public sentence whose `{players}` mentions these people."""
    players = interaction.public_lang.listed([f"<@{user_id}>" for user_id in user_ids])
    return interaction.say_in_public(words, players=players, **facts)
