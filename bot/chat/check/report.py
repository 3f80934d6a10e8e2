"""A check's result: the message for the manager, and the file for a bug report."""

import platform
from collections.abc import Iterator
from datetime import UTC, datetime

import aiohttp
import discord

from bot import __version__
from bot.chat.check.context import CheckContext
from bot.chat.invite import invite_link
from bot.chat.rest.errors import wrong_fields
from bot.chat.rest.watching import Exchange
from bot.words.admin import check as words
from bot.words.admin.check import Cause, Point


def result_text(check: CheckContext) -> str:
    cures = {
        point: failure and _cure(check, point, failure.cause)
        for point, failure in check.record.outcomes.items()
    }
    made_thread = any(
        point is Point.THREAD and call.method == "POST" and 200 <= call.status < 300
        for point, call in check.record.calls
    )
    left_thread = made_thread and not check.origin.permissions.manage_threads
    return words.result_text(check.lang, cures, not check.can_hold_night, left_thread)


def _cure(check: CheckContext, point: Point, cause: Cause) -> str:
    """Every cross for want of a permission names all that are wanted, so they share one cure."""
    lang = check.lang
    if cause is Cause.SHUT_OUT and check.lacking(point):
        cause = Cause.PERMISSION
    lacking = [
        f"**{lang.say(words.PERMISSIONS[each])}**" for each in check.lacking(Point.PERMISSIONS)
    ]
    link = invite_link(check.api.application_id, check.origin.guild_id)
    return lang.say(cause.value, permissions=lang.listed(lacking), link=link)


def report_text(check: CheckContext) -> str:
    """Of a reply's body it takes only codes and the names of fields, since the rest can quote."""
    origin = check.origin
    kind = origin.channel_kind.name.lower() + ", a thread" * bool(origin.parent_id)
    lines = [
        f"holdem {__version__}: /holdem-admin check, "
        f"{datetime.fromtimestamp(check.services.now(), UTC):%Y-%m-%d %H:%M} UTC",
        f"Python {platform.python_version()}, discord.py {discord.__version__}, "
        f"aiohttp {aiohttp.__version__}, {platform.system()} {platform.machine()}",
        f"Channel: {kind}. Language: {origin.language}.",
        f"Permissions: {', '.join(name for name, is_held in origin.permissions if is_held)}",
        "",
        "Points",
        *(f"  {point.name:<17} {_outcome(check, point)}" for point in Point),
        "",
        "Calls",
        *(line for point, call in check.record.calls for line in _call_lines(point, call)),
    ]
    return "\n".join(lines) + "\n"


def _outcome(check: CheckContext, point: Point) -> str:
    if point not in check.record.outcomes:
        return "not tried"
    failure = check.record.outcomes[point]
    return f"FAILED: {failure.detail}" if failure else "ok"


def _call_lines(point: Point | None, call: Exchange) -> Iterator[str]:
    reply = f"HTTP {call.status}" if call.status else call.failure
    if call.status >= 400:
        reply += f", code {call.body.get('code', 0)}"
    route = f"{call.method} {call.route.partition('?')[0]}"
    yield f"  {point.name if point else '':<17} {route}: {reply} in {1000 * call.seconds:.0f} ms"
    limits = [
        f"{name}: {value}"
        for name, value in call.headers.items()
        if name.lower().startswith(("x-ratelimit-", "retry-after"))
    ]
    if limits:
        yield f"{'':<22}{'; '.join(limits)}"
    if fields := list(wrong_fields(call.body.get("errors"))):
        yield f"{'':<22}Refused fields: {', '.join(fields)}"
