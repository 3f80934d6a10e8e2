"""What `/holdem-admin community` says, and what the log is told."""

from bot.store.community.settings import Community, Seasons
from bot.times.months import month_begins
from bot.times.zones import zone_label
from bot.words.language import Language, phrase
from bot.words.layout import dotted, lines, small

LONGEST_REASON = 200
NO_LOG = phrase(
    "The reason was not kept, since there is no log. `/holdem-admin community` sets one."
)
_ENDS = {
    Seasons.MONTHLY: phrase("📅 Seasons end each month, by `{zone}`. This one ends {date}."),
    Seasons.QUARTERLY: phrase("📅 Seasons end each quarter, by `{zone}`. This one ends {date}."),
}


def community_text(
    lang: Language, chosen: Community, zone: str | None, is_role_stuck: bool, is_post_stuck: bool
) -> str:
    seasons = lang.say("📅 Seasons end by hand, with `/holdem-admin end-season`.")
    if chosen.season_ends_in is not None:
        date = f"<t:{int(month_begins(chosen.season_ends_in, zone))}:F>"
        seasons = lang.say(_ENDS[chosen.seasons], zone=zone_label(zone or "UTC"), date=date)
    off = lang.say("not set")
    role = f"<@&{chosen.champion_role}>" if chosen.champion_role else off
    news, log = (f"<#{each}>" if each else off for each in (chosen.news, chosen.log))
    unheard = phrase("Without a `news` channel, nobody is told when one ends.")
    role_stuck = phrase(
        "⚠️ I can't move the champion's role. It must exist, carry no power and lie below my own, "
        "and I need Manage Roles."
    )
    post_stuck = phrase(
        "⚠️ I can't post the news or the log just now. Check that I may write there."
    )
    return lines(
        "### " + lang.say("This server's poker community"),
        seasons,
        small(lang.say(unheard)) if chosen.season_ends_in and not chosen.news else None,
        lang.say("👑 Champion's role: {role}", role=role),
        lang.say("📣 News of results and champions: {channel}", channel=news),
        lang.say("📋 Log of what managers do: {channel}", channel=log),
        lang.say(role_stuck) if is_role_stuck else None,
        lang.say(post_stuck) if is_post_stuck else None,
    )


def deed_text(
    lang: Language, name: str, command: str, player: str | None, reason: str | None, at: int
) -> str:
    """`command` has its name on the first line, and its options on a second."""
    used, _, options = command.partition("\n")
    return lines(
        lang.say("📋 {name} used `{command}`", name=name, command=used),
        dotted(f"`player` {player}" if player else None, options),
        f"> {reason}" if reason else None,
        small(f"<t:{at}:f>"),
    )
