"""`/holdem-night`, as organisers use it. Everyone sees it, so each handler checks for itself."""

from bot.chat import ids
from bot.chat.app import App
from bot.chat.escaping import escaped, printable
from bot.chat.handlers.access import lacking
from bot.chat.handlers.managing import deeds
from bot.chat.handlers.personal import question
from bot.chat.interaction import Interaction
from bot.chat.invite import invite_link
from bot.chat.message import Message
from bot.chat.night.screen import NightScreen
from bot.chat.pages.night import mentioning, plain_title, title
from bot.refusal import BotReason
from bot.tables.director import Director
from bot.words import replies
from bot.words.language import Language
from bot.words.layout import paragraph
from bot.words.markup import without_markup
from bot.words.night import replies as words
from engine.game.hosting import HOLD_SECONDS
from engine.refusal import Refusal
from engine.tournament import commands
from engine.tournament.night import Night, Repeat
from engine.tournament.state import Stage, Tournament

_EARLY_SECONDS = 10 * 60  # before a night's time, past which Start asks first


async def start(
    app: App, interaction: Interaction, night: NightScreen, is_sure: bool = False
) -> None:
    await check_may_organise(app, interaction, night)
    check_permissions(app, interaction)
    tournament = night.director.tournament
    starts_at = tournament.night and tournament.night.starts_at
    is_early = starts_at and starts_at - app.services.now() > _EARLY_SECONDS
    can_start = tournament.stage is Stage.SIGN_UP and len(tournament.entries) > 1
    if is_early and can_start and not is_sure:
        lang = interaction.lang
        text = words.start_question(lang, tournament, title(lang, tournament))
        yes = ids.StartEarly(tournament.id)
        return await interaction.reply(question(interaction, text, words.START_YES, yes))
    await night.director.submit(commands.Start())
    answer = interaction.turn_page if is_sure else interaction.reply
    return await answer(Message(interaction.say(words.STARTED)))


async def cancel(
    app: App, interaction: Interaction, which: str | None, keeps_repeating: bool
) -> None:
    """Asks first if it would end a game in progress, or a series."""
    night = await organised(app, interaction, which)
    tournament = night.director.tournament
    commands.check_may_cancel(tournament, _cancellation(interaction, keeps_repeating))
    ends_series = _repeats(tournament) and not keeps_repeating
    if tournament.stage is Stage.SIGN_UP and not ends_series:
        return await cancel_now(app, interaction, night, keeps_repeating)
    lang = interaction.lang
    text = words.cancel_question(lang, tournament, title(lang, tournament), ends_series)
    yes = ids.CancelNight(tournament.id, keeps_repeating)
    return await interaction.reply(question(interaction, text, words.CANCEL_YES, yes))


async def cancel_now(
    app: App, interaction: Interaction, night: NightScreen, keeps_repeating: bool
) -> None:
    """The night's own message says who did it. Those who signed up for a time are also pinged."""
    await check_may_organise(app, interaction, night)
    before = night.director.tournament
    await night.director.submit(_cancellation(interaction, keeps_repeating))
    await note(app, interaction, night.director, "cancel", keep_repeating=keeps_repeating or None)
    is_awaited = before.stage is Stage.SIGN_UP and before.night and before.night.starts_at
    told = others(interaction, before) if is_awaited else []

    def text(lang: Language) -> str:
        series = words.STILL_REPEATS if keeps_repeating else words.NO_LONGER_REPEATS
        cancelled = _said(lang, interaction, words.CANCELLED, before)
        return paragraph(cancelled, lang.say(series) if _repeats(before) else None)

    was_asked = interaction.origin.is_ephemeral
    if was_asked or not told:
        await interaction.turn_page(Message(text(interaction.lang)))
    if told:
        await tell(interaction, text(interaction.public_lang), told)


def _cancellation(interaction: Interaction, keeps_repeating: bool) -> commands.Cancel:
    return commands.Cancel(keeps_repeating, interaction.user, interaction.is_manager)


def _repeats(tournament: Tournament) -> bool:
    return tournament.night is not None and tournament.night.repeat is not Repeat.NEVER


async def pause(app: App, interaction: Interaction, which: str | None = None) -> None:
    director = (await organised(app, interaction, which, Stage.PLAYING)).director
    tournament = await director.submit(commands.Pause(interaction.user.id))
    await note(app, interaction, director, "pause")
    lang = interaction.public_lang
    is_brief = tournament.is_paused_by_player
    text = paragraph(
        _said(lang, interaction, words.PAUSED, tournament),
        lang.say(words.HANDS_GO_ON, time=lang.duration(HOLD_SECONDS)) if is_brief else None,
    )
    await interaction.reply(text, public=True)


async def resume(app: App, interaction: Interaction, which: str | None = None) -> None:
    director = (await organised(app, interaction, which, Stage.PLAYING)).director
    tournament = await director.submit(commands.Resume())
    await note(app, interaction, director, "resume")
    text = _said(interaction.public_lang, interaction, words.RESUMED, tournament)
    await interaction.reply(text, public=True)


async def note(
    app: App, interaction: Interaction, director: Director, command: str, **options: object
) -> None:
    """Tell the server's log of a `/holdem-night` command."""
    name = plain_title(interaction.public_lang, director.tournament)
    given = {"night": name, "channel": deeds.channel(director.key.channel_id), **options}
    await deeds.note(app, interaction, f"holdem-night {command}", given)


def others(interaction: Interaction, tournament: Tournament) -> list[int]:
    return [entry.id for entry in tournament.entries if entry.id != interaction.user.id]


async def tell(interaction: Interaction, text: str, people: list[int]) -> None:
    """Those who signed up for a time must hear that it is off. With none, this is private."""
    first, *rest = mentioning(Message(text), people)
    await interaction.reply(first, public=bool(people))
    for more in rest:
        await interaction.announce(more)


def _said(
    lang: Language, interaction: Interaction, said: str, tournament: Tournament, **facts: object
) -> str:
    name = escaped(lang, interaction.user.name)
    return lang.say(said, name=name, title=title(lang, tournament), **facts)


async def organised(
    app: App, interaction: Interaction, which: str | None, likeliest: Stage | None = None
) -> NightScreen:
    """The night that was named, or else this channel's."""
    origin, nights = interaction.origin, app.nights_in(interaction.guild_id)
    if which:
        wanted = without_markup(printable(which)).casefold()
        nights = [
            night
            for night in nights
            if wanted
            in (
                night.director.key.id,
                plain_title(interaction.lang, night.director.tournament).casefold(),
            )
        ]
        if not nights:
            raise Refusal(BotReason.NO_SUCH_NIGHT)
    at_table = [night for night in nights if origin.channel_id in night.where.threads.values()]
    here = [n for n in nights if n.where.channel_id in (origin.channel_id, origin.parent_id)]
    nights = at_table or here or (nights if which else [])
    nights = [night for night in nights if night.director.tournament.stage is likeliest] or nights
    if len(nights) != 1:
        raise Refusal(BotReason.WHICH_NIGHT if nights else BotReason.NO_NIGHT_HERE)
    await check_may_organise(app, interaction, nights[0])
    return nights[0]


async def may_organise(app: App, interaction: Interaction, night: Night | None) -> bool:
    role = (await app.settings.of(interaction.guild_id)).organiser_role
    is_theirs = night is not None and night.organiser == interaction.user.id
    return interaction.is_manager or role in interaction.origin.roles or is_theirs


async def check_may_organise(
    app: App, interaction: Interaction, screen: NightScreen | None = None
) -> None:
    if await may_organise(app, interaction, screen.director.tournament.night if screen else None):
        return
    role = (await app.settings.of(interaction.guild_id)).organiser_role
    if role is None:
        raise Refusal(BotReason.NOT_ORGANISER)
    raise Refusal(BotReason.NOT_IN_ORGANISER_ROLE, role=str(role))


def check_permissions(app: App, interaction: Interaction) -> None:
    origin, ours = interaction.origin, interaction.origin.permissions
    needed = {
        replies.VIEW_CHANNEL: ours.view_channel,
        replies.SEND_MESSAGES: ours.send_messages or origin.parent_id,
        words.CREATE_THREADS: ours.create_public_threads,
        replies.SEND_IN_THREADS: ours.send_messages_in_threads,
    }
    if missing := lacking(interaction, needed):
        link = invite_link(app.api.application_id, origin.guild_id)
        raise Refusal(BotReason.NIGHT_NEEDS_PERMISSION, permissions=missing, link=link)
