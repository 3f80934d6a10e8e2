"""`/holdem-admin community`."""

from dataclasses import dataclass

from bot.chat.app import App
from bot.chat.handlers.access import check_manager
from bot.chat.handlers.managing import deeds
from bot.chat.interaction import Interaction
from bot.chat.invite import invite_link
from bot.refusal import BotReason
from bot.store.community import notices, settings
from bot.store.community.settings import Community, Seasons
from bot.times.months import next_month
from bot.words.admin.community import community_text
from engine.refusal import Refusal

EVERYTHING = "everything"
SWITCHES = ("champion_role", "news", "log")


@dataclass(frozen=True, slots=True)
class Role:
    """A role that was chosen, as Discord has it."""

    id: int
    is_harmless: bool
    can_manager_give: bool
    can_bot_give: bool


@dataclass(frozen=True, slots=True)
class Channel:
    """A channel that was chosen."""

    id: int
    can_bot_post: bool


@dataclass(frozen=True, slots=True)
class Choices:
    """The options that were given."""

    seasons: Seasons | None = None
    champion_role: Role | None = None
    news: Channel | None = None
    log: Channel | None = None
    off: str | None = None  # one of `SWITCHES`, or `EVERYTHING`


async def change(app: App, interaction: Interaction, choices: Choices) -> None:
    """With nothing to change, this only shows what is on."""
    check_manager(interaction)
    guild_id = interaction.guild_id
    server = await app.settings.of(guild_id)
    _check(app, interaction, choices, server.organiser_role)
    chosen = before = await app.database.read(settings.load, guild_id)
    changes = _changes(choices, before, server.timezone, app.services.now())
    if changes:
        chosen = await app.database.write(settings.change, guild_id, **changes)
    is_role_stuck = is_post_stuck = False
    if chosen != before:
        options = {
            "seasons": choices.seasons,
            "champion_role": deeds.role(
                choices.champion_role.id if choices.champion_role else None
            ),
            "news": deeds.channel(choices.news.id if choices.news else None),
            "log": deeds.channel(choices.log.id if choices.log else None),
            "off": choices.off,
        }
        # The old log hears of it, so that nobody can turn it off or move it unseen.
        told_in = before.log or chosen.log
        await deeds.note(app, interaction, "holdem-admin community", options, log_channel=told_in)
        app.keepers.of(guild_id).changed()
    elif chosen != Community():
        keeper = app.keepers.of(guild_id)
        role = chosen.champion_role
        has_power = role is not None and not app.keepers.is_harmless(guild_id, role)
        is_role_stuck = keeper.role.is_failing or has_power
        waiting = {each.channel_id for each in await app.database.read(notices.oldest, guild_id)}
        is_post_stuck = keeper.notices.is_failing and bool(waiting & {chosen.news, chosen.log})
    await interaction.reply(
        community_text(interaction.lang, chosen, server.timezone, is_role_stuck, is_post_stuck)
    )


def _changes(
    choices: Choices, before: Community, zone: str | None, now: float
) -> dict[str, object]:
    changes: dict[str, object] = {}
    if choices.off:
        changes = Community()._asdict() if choices.off == EVERYTHING else {choices.off: None}
    for name in SWITCHES:
        if given := getattr(choices, name):
            changes[name] = given.id
    if choices.seasons:
        months = choices.seasons.months
        ends_in = next_month(now, zone, months) if months else None
        is_same = choices.seasons is before.seasons
        changes["seasons"] = choices.seasons
        changes["season_ends_in"] = before.season_ends_in if is_same else ends_in
    return changes


def _check(app: App, interaction: Interaction, choices: Choices, organisers: int | None) -> None:
    for channel in (choices.news, choices.log):
        if channel and not channel.can_bot_post:
            raise Refusal(BotReason.CANNOT_POST_THERE, channel=str(channel.id))
    if (role := choices.champion_role) is None:
        return
    if not role.is_harmless or role.id == organisers:
        raise Refusal(BotReason.ROLE_HAS_POWER)
    if not role.can_manager_give:
        raise Refusal(BotReason.ROLE_NOT_THEIRS_TO_GIVE, role=str(role.id))
    if not role.can_bot_give:
        link = invite_link(app.api.application_id, interaction.guild_id, manage_roles=True)
        raise Refusal(BotReason.CANNOT_GIVE_ROLE, role=str(role.id), link=link)
