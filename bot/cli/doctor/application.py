"""The doctor's questions to Discord: the token, the application, the commands and the clock."""

from collections.abc import Iterator

from bot.chat.invite import invite_link
from bot.chat.message import Json
from bot.chat.operations.application import (
    CannotConnect,
    TokenRejected,
    idle_client,
    inquiring,
)
from bot.chat.rest.commands import differences
from bot.chat.slash.tree import command_payload
from bot.cli.doctor.finding import Finding, failed, note, ok
from bot.cli.token import REJECTED, WHERE, is_in_environment, place
from bot.env_file import ENV_FILE
from bot.proxy import Proxy
from bot.settings import TOKEN, Settings, mistaken_for_token

_FEWEST_LOGINS = 100  # of a day's 1,000
_LARGEST_LEAD = 10  # seconds; a turn's countdown is off by as much
_TO_SERVERS = "0"  # a type of installation


async def check_application(settings: Settings, proxy: Proxy | None) -> list[Finding]:
    """Makes three calls, and none after one that fails."""
    how = f"Put it in {place()}." if is_in_environment() else "Run `holdem` and paste it."
    cure = f"{WHERE} {how}"
    token = settings.token.get_secret_value() if settings.token else ""
    if not token:
        text = f"{TOKEN} is in neither the environment nor {ENV_FILE.absolute()}."
        return _with_unchecked([failed("Token", text, cure)])
    if mistake := mistaken_for_token(token):
        return _with_unchecked([failed("Token", mistake, cure)])
    found = []
    async with inquiring(token, proxy) as inquiry:
        try:
            application = await inquiry.application()
            found.append(ok("Token", f"Discord accepts it, as {application['name']}'s."))
            found += _settings(application)
            registered = await inquiry.commands(int(application["id"]))
            found.append(await _commands(registered, has_run=settings.database.exists()))
            found.append(_logins(await inquiry.logins_left()))
        except TokenRejected:
            found.append(failed("Token", REJECTED, cure))
        except CannotConnect as error:
            found.append(failed("Discord", "It did not answer as it should.", str(error)))
    if inquiry.clock_lead is not None:
        found.append(_clock(inquiry.clock_lead))
    return _with_unchecked(found)


def _with_unchecked(found: list[Finding]) -> list[Finding]:
    checked = {finding.subject for finding in found}
    left = [each for each in ("Token", "Application", "Commands", "Clock") if each not in checked]
    return [*found, note(", ".join(left), "Not checked.")] if left else found


def _settings(application: Json) -> Iterator[Finding]:
    portal = f"https://discord.com/developers/applications/{application['id']}"
    faults = [
        failed("Application", text, f"At {portal}, {cure}") for text, cure in _faults(application)
    ]
    yield from faults or [ok("Application", "Its settings suit the bot.")]
    if application.get("approximate_guild_count") == 0:
        link = invite_link(int(application["id"]))
        yield note("Application", "The bot is in no server yet.", f"Add it to yours: {link}")
    if application.get("bot_public"):
        advice = "To prevent that, turn off Public Bot on its Bot page."
        yield note("Application", "Anyone can add the bot to their server.", advice)
    if not application.get("privacy_policy_url"):
        advice = "Publish docs/privacy.md, and enter its address under General Information."
        yield note("Application", "It names no privacy policy, which Discord asks for.", advice)


def _faults(application: Json) -> Iterator[tuple[str, str]]:
    if application.get("interactions_endpoint_url"):
        yield (
            "Discord sends commands and clicks to a web address, and not to the bot.",
            "under General Information, clear Interactions Endpoint URL.",
        )
    if application.get("bot_require_code_grant"):
        yield (
            "The invitation link cannot add the bot to a server.",
            "under Bot, turn off Requires OAuth2 Code Grant.",
        )
    if _TO_SERVERS not in (application.get("integration_types_config") or [_TO_SERVERS]):
        yield "It cannot be installed in a server.", "under Installation, turn on Guild Install."


async def _commands(registered: list[Json], *, has_run: bool) -> Finding:
    if not differences(registered, await command_payload(idle_client())):
        return ok("Commands", "Discord has them, as this release has.")
    if not has_run:
        return note("Commands", "The bot registers them when it first starts.")
    return failed(
        "Commands",
        "Discord's differ from this release's." if registered else "Discord has none.",
        "Start or restart the bot, which registers them, and logs it if Discord refuses. No other "
        "program may use this token.",
    )


def _logins(left: int) -> Finding:
    if left >= _FEWEST_LOGINS:
        return ok("Logins", f"{left:,} are left today.")
    return failed(
        "Logins",
        f"Only {left:,} are left today, and after those Discord resets the token.",
        "Something keeps restarting the bot. Stop it, and read the log for the cause. "
        "`holdem service` restarts it at a safe pace.",
    )


def _clock(lead: float) -> Finding:
    if abs(lead) <= _LARGEST_LEAD:
        return ok("Clock", "It agrees with Discord's.")
    return failed(
        "Clock",
        f"It is {abs(lead):,.0f} s {'ahead of' if lead > 0 else 'behind'} Discord's, so countdowns "
        "and the starts of nights are wrong.",
        "Let the system set its time. On Linux: sudo timedatectl set-ntp true",
    )
