"""Chips, leaderboards, stats and histories."""

from dataclasses import replace

from bot.chat import ids
from bot.chat.app import App
from bot.chat.interaction import Interaction
from bot.chat.message import Button, Message
from bot.chat.pages import history as pages
from bot.chat.pages.replay import replay_button
from bot.chat.pages.standings import leaderboard_message, stats_message
from bot.refusal import BotReason
from bot.store.games import hands
from bot.store.ledger import bankrolls, scores
from bot.store.ledger.scores import Leaderboard
from bot.store.people import people, stats, styles
from bot.tables.worker import WorkerFailed
from bot.words import replies
from bot.words.coach.review import style_text
from bot.words.language import Language
from bot.words.layout import lines, small
from bot.words.poker import FORMER_PLAYER
from bot.words.records.history import LIST_HANDS, file_text
from engine.game.player import User
from engine.refusal import Refusal

EXPORT_SECONDS = 60


async def balance(app: App, interaction: Interaction) -> None:
    held = await app.database.read(bankrolls.holdings, interaction.guild_id, interaction.user.id)
    daily = (await app.settings.of(interaction.guild_id)).daily
    tip = interaction.say(replies.DAILY_TIP, chips=daily) if held.total < daily else None
    await interaction.reply(lines(holdings_text(interaction.lang, held), tip))


async def daily(app: App, interaction: Interaction) -> None:
    guild_id, now = interaction.guild_id, app.services.now()
    added, held = await app.database.write(bankrolls.daily, guild_id, interaction.user, now)
    await interaction.reply(
        lines(
            interaction.say(replies.TOPPED_UP, chips=added), holdings_text(interaction.lang, held)
        )
    )


def holdings_text(lang: Language, held: bankrolls.Holdings) -> str:
    on_seats = lang.say(replies.ON_SEATS, chips=held.on_seats) if held.on_seats else None
    return lines(lang.say(replies.BANKROLL, chips=held.bankroll), on_seats)


async def leaderboard(
    app: App, interaction: Interaction, kind: Leaderboard, number: int, season: int, owner: int = 0
) -> None:
    """A `season` of 0 leaves the choice to `kind`. Only its `owner` turns a message's page."""
    read, guild_id = app.database.read, interaction.guild_id
    await app.profiles.refresh(guild_id, interaction.user, interaction.origin.language)
    current = await read(scores.season, guild_id) if season else 0
    if season and kind == Leaderboard.WINS:
        raise Refusal(BotReason.WINS_HAVE_NO_SEASON)
    if season > current:
        raise Refusal(BotReason.NO_SUCH_SEASON, season=current)
    if season and kind not in scores.SEASONAL:
        kind = Leaderboard.SEASON
    if season < current:
        found = await read(scores.past_page, guild_id, kind, season, number, interaction.user.id)
    else:
        found = await read(scores.page, guild_id, kind, number, interaction.user.id)
    is_public = not owner or (owner == interaction.user.id and not interaction.origin.is_ephemeral)
    avatars = None
    if await may_picture(app, interaction):
        listed = [entry.who.id for entry in (found.own, *found.entries) if entry and entry.who]
        avatars = await app.avatars.find(guild_id, listed)
    message = leaderboard_message(
        interaction.public_lang if is_public else interaction.lang,
        found,
        interaction.user,
        is_past=season < current,
        avatars=avatars,
    )
    if owner == interaction.user.id:
        await interaction.turn_page(message)
    else:
        await interaction.reply(message, public=not owner)


async def show_stats(app: App, interaction: Interaction, who: User, is_bot: bool = False) -> None:
    if is_bot:
        raise Refusal(BotReason.BOT_HAS_NO_STATS)
    profile = await app.database.read(stats.profile, interaction.guild_id, who.id)
    style = await app.database.read(styles.style, interaction.guild_id, who.id)
    await interaction.reply(
        stats_message(interaction.lang, who, profile, style, await may_picture(app, interaction))
    )


async def show_style(app: App, interaction: Interaction, user_id: int) -> None:
    if not (style := await app.database.read(styles.style, interaction.guild_id, user_id)):
        raise Refusal(BotReason.OLD_BUTTON)
    await interaction.reply(style_text(interaction.lang, style))


async def history(
    app: App, interaction: Interaction, kind: pages.ExportFormat, practice: bool = False
) -> None:
    """A file never mixes practice with hands against people."""
    listed = await _history(app, interaction, pages.LISTED + 1)
    if interaction.user.id in app.services.exporting:
        raise Refusal(BotReason.EXPORT_RUNNING)
    app.services.exporting.add(interaction.user.id)
    try:
        for is_practice in (practice, not practice):
            key = (interaction.guild_id, interaction.user.id, pages.EXPORTED)
            latest = await app.database.read(hands.history, *key, practice=is_practice)
            if latest.rows:
                break
        worker = app.services.exporter
        file, count = await worker.run(pages.export_file, latest, kind, seconds=EXPORT_SECONDS)
    except WorkerFailed:
        raise Refusal(BotReason.EXPORT_FAILED) from None
    finally:
        app.services.exporting.remove(interaction.user.id)
    about = file_text(interaction.lang, count, len(latest.rows) - count, is_practice)
    files = [file._replace(description=about)] if count else []
    if kind is pages.ExportFormat.POKERSTARS:  # Discord's preview of a .txt leaves a list no room
        await interaction.reply(
            Message(about, [[Button(interaction.say(LIST_HANDS), ids.OpenHistory())]], files)
        )
    else:
        message = pages.list_message(interaction.lang, listed, is_newest=True)
        await interaction.reply(
            replace(message, text=lines(message.text, small(about)), files=files)
        )


async def open_history(app: App, interaction: Interaction) -> None:
    await interaction.reply(
        pages.list_message(
            interaction.lang, await _history(app, interaction, pages.LISTED + 1), True
        )
    )


async def history_page(app: App, interaction: Interaction, up_to: int | None) -> None:
    found = await _history(app, interaction, pages.LISTED + 1, up_to or hands.NEWEST)
    message = pages.list_message(interaction.lang, found, not up_to)
    await interaction.turn_page(replace(message, kept_files=interaction.origin.attachments))


async def story(app: App, interaction: Interaction, hand_id: int) -> None:
    found = await _history(app, interaction, 1, hand_id)
    if found.rows[0].id != hand_id:
        raise Refusal(BotReason.NOT_IN_HISTORY)
    if not (readable := found.hands(interaction.say(FORMER_PLAYER))):
        raise Refusal(BotReason.HAND_UNREADABLE)
    texts = pages.story_texts(interaction.lang, readable[0])
    await tell_story(app, interaction, texts, found.rows[0].game_id, readable[0].record.number)


async def tell_story(
    app: App, interaction: Interaction, texts: list[str], game_id: str, number: int
) -> None:
    """Of a hand that has ended, with Replay under its last message."""
    row = [replay_button(interaction.lang, game_id, number)]
    rows = [row] if await may_picture(app, interaction) else []
    for text in texts[:-1]:
        await interaction.reply(text)
    await interaction.reply(Message(texts[-1], rows))


async def may_picture(app: App, interaction: Interaction) -> bool:
    guild_id, user_id = interaction.guild_id, interaction.user.id
    wanted = (await app.database.read(people.preferences, guild_id, [user_id]))[user_id]
    may_attach = interaction.origin.permissions.attach_files
    return (await app.settings.of(guild_id)).pictures and may_attach and not wanted.text_only


async def _history(
    app: App, interaction: Interaction, most: int, up_to: int = hands.NEWEST
) -> hands.History:
    await app.profiles.refresh(interaction.guild_id, interaction.user, interaction.origin.language)
    found = await app.database.read(
        hands.history, interaction.guild_id, interaction.user.id, most, up_to
    )
    if not found.rows:
        raise Refusal(BotReason.NO_HANDS)
    return found
