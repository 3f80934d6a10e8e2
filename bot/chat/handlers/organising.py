"""`/holdem-night`, as organisers use it. Everyone sees it, so each handler checks for itself."""

from bot.chat.app import App
from bot.chat.escaping import escaped, printable
from bot.chat.handlers.access import lacking
from bot.chat.interaction import Interaction
from bot.chat.invite import invite_link
from bot.chat.message import Message
from bot.chat.night.screen import NightScreen
from bot.chat.pages.night import mentioning, plain_title, title
from bot.refusal import BotReason
from bot.words import replies
from bot.words.language import Language
from bot.words.layout import paragraph
from bot.words.markup import without_markup
from bot.words.night import replies as words
from engine.refusal import Refusal
from engine.tournament import commands
from engine.tournament.night import Repeat
from engine.tournament.state import Stage, Tournament


async def start(app: App, interaction: Interaction, night: NightScreen) -> None:
    await check_may_organise(app, interaction, night)
    check_permissions(app, interaction)
    await night.director.submit(commands.Start())
    await interaction.reply(interaction.say(words.STARTED))


async def cancel(
    app: App, interaction: Interaction, which: str | None, keeps_repeating: bool
) -> None:
    director = (await organised(app, interaction, which)).director
    before, night = director.tournament, director.tournament.night
    ended = await director.submit(commands.Cancel(keeps_repeating))
    is_awaited = before.stage is Stage.SIGN_UP and night and night.starts_at
    told = others(interaction, before) if is_awaited else []
    lang, series = interaction.public_lang if told else interaction.lang, None
    if night and night.repeat is not Repeat.NEVER:
        series = lang.say(words.STILL_REPEATS if keeps_repeating else words.NO_LONGER_REPEATS)
    await tell(
        interaction, paragraph(_said(lang, interaction, words.CANCELLED, ended), series), told
    )


async def pause(app: App, interaction: Interaction, which: str | None = None) -> None:
    director = (await organised(app, interaction, which, Stage.PLAYING)).director
    await interaction.reply(
        _said(
            interaction.public_lang,
            interaction,
            words.PAUSED,
            await director.submit(commands.Pause()),
        ),
        public=True,
    )


async def resume(app: App, interaction: Interaction, which: str | None = None) -> None:
    director = (await organised(app, interaction, which, Stage.PLAYING)).director
    await interaction.reply(
        _said(
            interaction.public_lang,
            interaction,
            words.RESUMED,
            await director.submit(commands.Resume()),
        ),
        public=True,
    )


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


async def check_may_organise(
    app: App, interaction: Interaction, screen: NightScreen | None = None
) -> None:
    role = (await app.settings.of(interaction.guild_id)).organiser_role
    night = screen and screen.director.tournament.night
    if (
        interaction.is_manager
        or role in interaction.origin.roles
        or (night and night.organiser == interaction.user.id)
    ):
        return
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
