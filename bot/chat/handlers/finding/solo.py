"""Practise, Daily challenge and Continue, and every button of a private game's panel."""

from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.escaping import escaped
from bot.chat.handlers.past import review
from bot.chat.handlers.past.records import may_picture
from bot.chat.handlers.personal import question
from bot.chat.handlers.playing import play
from bot.chat.interaction import Interaction
from bot.chat.message import Button, in_messages
from bot.chat.pages import buttons
from bot.chat.pages import solo as pages
from bot.chat.pages.coach import review_message
from bot.chat.private.solo_screen import PanelTable
from bot.refusal import BotReason
from bot.store.people import bars
from bot.store.solo import challenges, games
from bot.store.solo.challenges import Try
from bot.store.solo.games import Kind
from bot.tables.solo import results
from bot.words import replies
from bot.words import solo as words
from bot.words.reasons.refusals import explain
from bot.words.records.story import Teller
from bot.words.table.hosting import YES_END
from bot.words.typed import in_english
from engine.game import commands
from engine.game.turns import check_turn
from engine.hand.moves import Move
from engine.history.story import story_of
from engine.refusal import Refusal
from engine.solo.challenge import HANDS
from engine.solo.table import YOU

SoloId = ids.AboutSolo | ids.AtTable | ids.Review | ids.ReviewGame


def own_id(clicked: ids.CustomId | None) -> SoloId | None:
    """The same id, if it is about a private game."""
    if isinstance(clicked, ids.AtTable | ids.Review | ids.ReviewGame):
        return clicked if games.kind_of(clicked.game) else None
    return clicked if isinstance(clicked, ids.AboutSolo) else None


async def route(app: App, interaction: Interaction, clicked: SoloId, typed: str) -> None:
    await app.database.read(bars.check, interaction.guild_id, interaction.user.id)
    match clicked:
        case ids.Practise():
            await _practise(app, interaction)
        case ids.DailyChallenge():
            await _challenge(app, interaction)
        case ids.Continue():
            await _continue(app, interaction)
        case ids.ChallengeHands(day, hand_number):
            await _past_challenge(app, interaction, day, hand_number)
        case ids.Review() | ids.ReviewGame():
            await _review(app, interaction, clicked)
        case ids.AtTable():
            await _at_table(app, interaction, clicked, typed)


async def _practise(app: App, interaction: Interaction) -> None:
    """An unfinished game goes on, so that no tap loses one."""
    table = await _find_or_open(app, interaction, Kind.PRACTICE)
    await table.deal_after(table.game.hand_number)
    await _answer(app, interaction, table)


async def _challenge(app: App, interaction: Interaction) -> None:
    today = (await _tries(app, interaction)).get(challenges.day_of(app.services.now()))
    if today and today.is_finished:
        await _show_scorecard(app, interaction, today)
    else:
        await _answer(app, interaction, await _find_or_open(app, interaction, Kind.CHALLENGE))


async def _continue(app: App, interaction: Interaction) -> None:
    who = (interaction.guild_id, interaction.user.id)
    for key in await app.database.read(games.unfinished, *who):
        if table := await app.solo.find(*who, key.id):
            return await _answer(app, interaction, table)
    raise Refusal(BotReason.NOTHING_TO_CONTINUE)


async def _at_table(app: App, interaction: Interaction, clicked: ids.AtTable, typed: str) -> None:
    """A refusal is small print on the panel, since the one that was tapped may be out of date."""
    table = await app.solo.find(interaction.guild_id, interaction.user.id, clicked.game)
    if table is None:
        return await _after_the_end(app, interaction, clicked.game)
    try:
        return await _act(app, interaction, table, clicked, typed)
    except Refusal as refusal:
        lang = interaction.lang
        note = lang.say(replies.BUG) if table.is_frozen else explain(lang, refusal)
        return await _answer(app, interaction, table, note=note)


async def _act(
    app: App, interaction: Interaction, table: PanelTable, clicked: ids.AtTable, typed: str
) -> None:
    game = table.game
    match clicked:
        case ids.Move(_, decision, verb, to):
            await table.submit(commands.Act(YOU.id, decision, Move(verb, to)))
        case ids.TypedAmount(_, decision):
            await table.submit(commands.Act(YOU.id, decision, in_english(typed)))
        case ids.NextHand(_, after):
            await table.deal_after(after)
        case ids.AskAmount(game_id, decision):
            betting = check_turn(game, YOU.id, decision)
            return await play.open_amount_box(interaction, game_id, decision, betting)
        case ids.Hint() if table.tried:
            raise Refusal(BotReason.CHALLENGE_NO_COACH)
        case ids.Hint():
            hint = play.hint_text(interaction.lang, await app.services.hint(game, YOU.id))
            return await _answer(app, interaction, table, hint=(game.decision, hint))
        case ids.EndGame(_, is_sure):
            return await _end(app, interaction, table, bool(is_sure))
    return await _answer(app, interaction, table, is_open=isinstance(clicked, ids.More))


async def _end(app: App, interaction: Interaction, table: PanelTable, is_sure: bool) -> None:
    if not is_sure:
        asked = words.ASK_TO_END_CHALLENGE if table.tried else words.ASK_TO_END_PRACTICE
        yes = ids.EndGame(table.key.id, is_sure=True)
        return await interaction.reply(question(interaction, interaction.say(asked), YES_END, yes))
    await app.solo.end(table)
    table.screen.remove()
    reviewable = table.key.id if table.game.hands_played and not table.tried else None
    return await interaction.turn_page(pages.ended_message(interaction.lang, reviewable))


async def _after_the_end(app: App, interaction: Interaction, game_id: str) -> None:
    for tried in (await _tries(app, interaction)).values():
        if tried.key.id == game_id and tried.is_finished:
            return await _show_scorecard(app, interaction, tried)
    return await interaction.turn_page(pages.ended_message(interaction.lang, None))


async def _review(app: App, interaction: Interaction, clicked: ids.Review | ids.ReviewGame) -> None:
    """The review covers the panel, so its last message has the way on, and becomes the panel."""
    lang = interaction.lang
    game_id = clicked.game
    if games.kind_of(game_id) is Kind.CHALLENGE:
        raise Refusal(BotReason.CHALLENGE_NO_COACH)
    way_on = None
    if table := await app.solo.find(interaction.guild_id, interaction.user.id, game_id):
        way_on = Button(lang.say(words.CONTINUE), ids.MyCards(game_id))
        if table.game.result:
            way_on = buttons.next_hand(lang, game_id, table.game.hand_number)
    if isinstance(clicked, ids.Review):
        await review.review(app, interaction, game_id, clicked.hand_number, way_on)
    else:
        await review.review_game(app, interaction, game_id, way_on)


async def _past_challenge(
    app: App, interaction: Interaction, day: int, hand_number: int | None
) -> None:
    """It shows no card that the person did not see when they played."""
    lang = interaction.lang
    if day >= challenges.day_of(app.services.now()):
        raise Refusal(BotReason.CHALLENGE_NO_COACH)
    tried = (await _tries(app, interaction)).get(day)
    if not (tried and tried.is_finished):
        raise Refusal(BotReason.CHALLENGE_GONE)
    if hand_number is None or not 1 <= hand_number <= HANDS:
        card = await results.scorecard(app.services, interaction.user.id, tried)
        return await interaction.reply(pages.hands_message(lang, card))
    past, found = await results.reviewed(app.services, tried, hand_number)
    own_name = escaped(lang, interaction.user.name)
    names = tuple(own_name if name == YOU.name else name for name in past.record.names)
    story = story_of(replace(past.record, names=names), past.viewer)
    for text in in_messages(Teller(lang, story).lines()):
        await interaction.reply(text)
    coached = review_message(lang, tried.key.id, found, hand_number)
    return await interaction.reply(replace(coached, rows=[[pages.yesterday(lang, day + 1)]]))


async def _show_scorecard(app: App, interaction: Interaction, tried: Try) -> None:
    card = await results.scorecard(app.services, interaction.user.id, tried)
    message = pages.scorecard_message(interaction.lang, card)
    if interaction.origin.is_ephemeral:
        await interaction.turn_page(message)
    else:
        await interaction.reply(message)


async def _find_or_open(app: App, interaction: Interaction, kind: Kind) -> PanelTable:
    may_open = not app.shedding.is_full
    return await app.solo.find_or_open(interaction.guild_id, interaction.user, kind, may_open)


async def _tries(app: App, interaction: Interaction) -> dict[int, Try]:
    who = (interaction.guild_id, interaction.user.id)
    return await app.database.read(challenges.recent, *who, app.services.now())


async def _answer(
    app: App,
    interaction: Interaction,
    table: PanelTable,
    *,
    is_open: bool = False,
    note: str | None = None,
    hint: tuple[int, str] | None = None,
) -> None:
    """`hint` has the decision that it is about."""
    today = challenges.day_of(app.services.now())
    before = (await _tries(app, interaction)).get(today - 1) if is_open else None
    decision, hinted = hint or (table.game.decision, None)
    look = pages.SoloLook(
        lang=interaction.lang,
        has_picture=await may_picture(app, interaction),
        is_open=is_open,
        note=note,
        hint=hinted,
        today=today,
        has_yesterday=before is not None and before.is_finished,
    )
    await table.screen.answer(interaction, look, decision)
