"""Sitting down and inviting."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.handlers.access import (
    check_can_show,
)
from bot.chat.handlers.night import nights
from bot.chat.handlers.playing.buy_ins import announce_price, ask_again, ask_for_stack, bankroll_of
from bot.chat.handlers.welcome import welcome
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message
from bot.chat.pages.lobby import join_button
from bot.chat.table.screen import ChannelTable
from bot.refusal import BotReason
from bot.store.people import bars
from bot.words import replies
from bot.words.labels import table_link
from bot.words.layout import lines, small
from bot.words.poker import stakes_text
from bot.words.reasons.refusals import explain
from bot.words.table import cash, rule_changes
from bot.words.table.lobby import JOINING_SENDS_DMS
from bot.words.table.options import game_name
from engine.cards.variant import Variant
from engine.game import commands, waiting_list
from engine.game.buy_ins import MustChoose
from engine.game.missed_blinds import is_left_out, price_to_play
from engine.game.price import full_price, is_risky
from engine.game.state import Game, Phase
from engine.hand.betting import Stakes
from engine.refusal import Reason, Refusal


async def confirm(interaction: Interaction, table: ChannelTable, text: str) -> None:
    """A click on the table or a panel is answered by what was clicked. Any other is told `text`."""
    screen = table.screen
    if screen.panels.was_clicked(interaction):
        screen.panels.answer(interaction, note=text)
    elif (
        interaction.origin.message_id is not None
        and interaction.origin.message_id == screen.message_id
    ):
        screen.carry(interaction)
    else:
        await interaction.reply(text)


def code_text(interaction: Interaction, game: Game) -> str | None:
    """For the host of a private game alone."""
    is_theirs = game.rules.private and interaction.user.id == game.host
    return interaction.say(replies.CODE, code=game.access.code) if is_theirs else None


async def join_command(
    app: App, interaction: Interaction, code: str, chips: int | None = None
) -> None:
    """A code finds its game from any channel of the server."""
    if not code and (night := nights.instead_of_a_table(app, interaction)):
        await nights.join(app, interaction, night)
        return
    coded = (t for t in app.room.in_server(interaction.guild_id) if t.game.has_code(code))
    table = next(coded, None) if code else app.table_here(interaction)
    if table is None:
        raise Refusal(BotReason.NO_SUCH_CODE)
    seen = table.screen.price.seen_by(interaction.user.id)
    await join(app, interaction, table, code, chips, seen)


async def join(
    app: App,
    interaction: Interaction,
    table: ChannelTable,
    code: str = "",
    chips: str | int | None = None,
    price_seen: int | None = None,
    may_wait: bool = True,
    most_seen: int | None = None,
    is_risk_seen: bool = True,
) -> None:
    if night := app.night_of(table):
        return await nights.join(app, interaction, night)
    await check_can_show(app, interaction, table)
    bankroll = await bankroll_of(app, interaction) if table.game.rules.is_cash else None
    before = table.game
    is_surprise = not is_risk_seen and is_risky(before.rules) and full_price(before)
    if is_surprise and interaction.user.id not in before.staked:
        return await ask_again(interaction, table, _riskier_text(interaction, before), code)
    try:
        game = await table.submit(
            commands.Join(interaction.user, code, chips, bankroll, price_seen, may_wait, most_seen)
        )
    except MustChoose as choice:
        known = table.game.access.code if table.game.has_code(code) else None
        box = ids.TypedBuyIn(table.key.id, full_price(table.game), known)
        return await ask_for_stack(interaction, box, choice.allowed)
    except Refusal as refusal:
        if refusal.reason is Reason.KICKED:  # a bar kicks too, and no host can lift that
            await app.database.read(bars.check, interaction.guild_id, interaction.user.id)
        if refusal.reason is Reason.PRICE_HAS_RISEN:
            return await ask_again(interaction, table, explain(interaction.lang, refusal), code)
        if (told := code_text(interaction, table.game)) is None:
            raise
        return await interaction.reply(lines(explain(interaction.lang, refusal), told))
    table.screen.seated(interaction)
    if game.phase is Phase.OVER:  # it was about to end, and did
        raise Refusal(Reason.GAME_OVER)
    if place := waiting_list.place_of(game, interaction.user.id):
        row = [Button(interaction.say(cash.LEAVE_WAITING_LIST), ids.LeaveWaitingList(table.key.id))]
        return await interaction.reply(
            Message(interaction.say(cash.WAITING, place=interaction.lang.ordinal(place)), [row])
        )
    await confirm(interaction, table, _seated_text(interaction, table, game))
    if (stack := game.player(interaction.user.id).stack) > game.rules.chips:
        await interaction.reply_afterwards(interaction.say(cash.CAME_BACK_WITH, chips=stack))
    await announce_price(interaction, table.key.id, before, game)
    return await welcome(app, interaction)


def _riskier_text(interaction: Interaction, game: Game) -> str:
    rules = game.rules
    stakes = stakes_text(interaction.lang, Stakes.of(rules.small_blind, rules.big_blind))
    words = rule_changes.NOW_FOR_PRIZES if rules.has_prizes else rule_changes.NOW_STEEP
    return interaction.say(words, chips=rules.price, stakes=stakes)


def _seated_text(interaction: Interaction, table: ChannelTable, game: Game) -> str:
    words = replies.SEATED if game.phase is Phase.LOBBY else replies.SEATED_LATE
    chips, price = game.player(interaction.user.id).stack, price_to_play(game, interaction.user.id)
    if is_left_out(game, interaction.user.id):
        words = replies.SEATED_BEHIND_BUTTON
    elif price:
        words = cash.SEATED_TO_POST if game.rules.is_cash else replies.SEATED_LATE_TO_POST
    link = table_link(table.key.guild_id, table.key.channel_id)
    there = (
        interaction.say(replies.CARDS_THERE)
        if interaction.channel_id != table.key.channel_id
        else None
    )
    return lines(interaction.say(words, link=link, chips=chips, price=price), there)


async def invite(app: App, interaction: Interaction, guest_id: int, is_bot: bool) -> None:
    table = app.table_here(interaction)
    if is_bot:
        raise Refusal(BotReason.GUEST_IS_BOT)
    if any(player.id == guest_id for player in table.game.seated):
        raise Refusal(BotReason.GUEST_IS_SEATED)
    night = app.night_of(table)
    if night and night.director.tournament.is_entry_open:
        return await nights.invite(interaction, night, guest_id)
    game = await table.submit(
        commands.Invite(interaction.user.id, guest_id, interaction.is_manager)
    )
    words = replies.INVITATIONS[game.rules.structure_of(Variant.HOLDEM), game.rules.is_cash]
    if game.rules.has_omaha:
        words = replies.INVITATION_TO_OMAHA
    played = game_name(interaction.public_lang, game.rules)
    text = lines(
        interaction.say_in_public(words, guest=f"<@{guest_id}>", game=played),
        None
        if game.practice
        else rule_changes.invitation_price(interaction.public_lang, game.rules),
        table_link(table.key.guild_id, table.key.channel_id),
        small(interaction.say_in_public(JOINING_SENDS_DMS)),
    )
    row = [join_button(interaction.public_lang, table.key.id, game.rules, game.practice)]
    return await interaction.reply(Message(text, [row], pings=[guest_id]), public=True)
