"""`/holdem-admin check`, against a stand-in that fails each point in turn."""

import asyncio
import re
from dataclasses import replace

import pytest

from bot.chat.check import checks, trials
from bot.chat.rest import api, http
from bot.words.admin.check import Point
from tests.chat.asking import refusal, say
from tests.wire import limits
from tests.wire.checking import INVITED, Checker
from tests.wire.limits import Refusal
from tests.wire.permissions import (
    ATTACH,
    CREATE_EVENTS,
    CREATE_PUBLIC_THREADS,
    MANAGE_THREADS,
    VIEW,
)
from tests.wire.players import cards
from tests.wire.stand_in import TOKEN

ODD = Refusal(400, 12345, "Something new")
DOWN = Refusal(502, 0, "Bad Gateway")


@pytest.fixture
async def checker(bot, monkeypatch):
    """No test waits for a token's limit of 5 calls in 2 seconds. The `install` scenario does."""
    bucket = bot.discord._bucket
    monkeypatch.setattr(bot.discord, "_bucket", lambda key, _, seconds: bucket(key, 50, seconds))
    monkeypatch.setattr(trials, "_SECONDS_TO_JOIN", 0)
    made = Checker(bot.discord)
    await bot.settle()
    return made


def crosses(result):
    return {point.name for point in Point if f"❌ **{point.value.text}**" in result.text}


def report(result):
    [file] = result.attachments
    return file.data.decode()


def meddle(route, when, instead):
    """Has the stand-in answer `instead(call, real)` on a route, if `when(call, discord)`."""

    def arrange(at):
        discord = at.table.discord
        real = getattr(discord, f"_{route}")
        setattr(discord, f"_{route}", lambda c: instead(c, real) if when(c, discord) else real(c))

    return arrange


def refuse(route, error, when=lambda *_: True):
    def instead(*_):
        raise error

    return meddle(route, when, instead)


def ignore(route, field, when=lambda *_: True):
    def instead(call, real):
        return real(replace(call, body={k: v for k, v in call.body.items() if k != field}))

    return meddle(route, when, instead)


def lose_reply(route):
    """The first call takes effect, and is answered with a 502."""

    def instead(call, real):
        real(call)
        raise DOWN

    return meddle(route, lambda _, discord: discord.calls[route] == 1, instead)


def keep_old_picture(kind):
    """An answer to an interaction of this kind adds its picture to the one that was there."""

    def arrange(at):
        def instead(call, real):
            old = at.table.discord._interactions[call.ids["token"]].source.attachments
            call.body["data"]["attachments"] += [{"id": str(each.id)} for each in old]
            return real(call)

        meddle("callback", asked_by(kind, 7), instead)(at)

    return arrange


def method(name):
    return lambda call, _: call.method == name


def asked_by(kind, answer=None):
    def when(call, discord):
        is_kind = discord._interactions[call.ids["token"]].kind == kind
        return is_kind and answer in (None, call.body.get("type"))

    return when


def in_public(call, discord):
    channel = discord.channels[call.id("channel")]
    return bool(channel.guild and not channel.parent)


def without(permission):
    return lambda at: at.table.discord.set_permissions(at.guild, INVITED & ~permission)


def change(whose, name, value):
    return lambda at: setattr(at.manager if whose == "manager" else at.table.discord, name, value)


BUG = "bug report to"
FAULTS = {
    "no embeds": (without(1 << 14), "PERMISSIONS", "Allow me **Embed Links** in"),
    "no files": (without(ATTACH), "PERMISSIONS POST", "**Attach Files**"),
    "no view": (without(VIEW), "PERMISSIONS POST THREAD", "**View Channel**"),
    "no threads": (without(CREATE_PUBLIC_THREADS), "PERMISSIONS THREAD", "Public Threads**"),
    "no events": (without(CREATE_EVENTS), "PERMISSIONS EVENT", "**Create Events**"),
    "commands": (lambda at: at.table.discord.commands[0].update(nsfw=True), "COMMANDS", "restart"),
    "nonce": (ignore("send", "enforce_nonce"), "POST", BUG),
    "automod": (refuse("send", Refusal(400, 200000, ""), in_public), "POST", "AutoMod"),
    "edit": (refuse("channel_message", ODD, method("PATCH")), "EDIT", BUG),
    "tap keeps": (keep_old_picture(3), "TAP", BUG),
    "tap refused": (refuse("callback", ODD, asked_by(3, 7)), "TAP", BUG),
    "box keeps": (keep_old_picture(5), "BOX", BUG),
    "box refused": (refuse("callback", ODD, asked_by(3, 9)), "BOX", BUG),
    "follow-ups": (refuse("follow_up", ODD), "FOLLOW_UP LATE_FOLLOW_UP", BUG),
    "late follow-up": (refuse("follow_up", ODD, asked_by(5)), "LATE_FOLLOW_UP", BUG),
    "private pictures": (
        ignore("interaction_message", "attachments", lambda c, _: "One moment" in str(c.body)),
        "PRIVATE_PICTURES",
        BUG,
    ),
    "private deletion": (
        refuse(
            "interaction_message",
            ODD,
            lambda c, d: c.method == "DELETE" and not d.calls["error 12345"],
        ),
        "PRIVATE_DELETION",
        BUG,
    ),
    "closed dms": (change("manager", "accepts_dms", False), "DM", "privacy settings"),
    "quarantine": (change("discord", "dms_quarantined", True), "DM", "appeal"),
    "lost dm reply": (lose_reply("send"), "DM", "Try again later"),
    "many threads": (refuse("open_thread", Refusal(400, 160006, "")), "THREAD", "Close some"),
    "lost thread reply": (lose_reply("open_thread"), "THREAD", "Try again later"),
    "archiving": (
        ignore("edit_channel", "archived", lambda _, d: d.calls["edit_channel"] == 1),
        "THREAD",
        BUG,
    ),
    "mention": (change("discord", "_bring_in", lambda *_: None), "MENTION", BUG),
    "event edit": (refuse("scheduled_event", ODD, method("PATCH")), "EVENT", BUG),
    "lost event reply": (lose_reply("create_event"), "EVENT", "Try again later"),
}


async def test_it_passes_with_the_invitations_permissions_and_cleans_up(bot, checker):
    result = await checker.run()
    assert "The check passed" in result.text and result.text.count("✅") == len(Point)
    assert not result.is_public and not checker.leftovers() and not bot.discord.calls["429"]
    assert "archived test thread stays" in result.text
    text = report(result)
    assert "discord.py 2." in text and "X-RateLimit-Limit: 50" in text and " ms" in text
    for secret in (TOKEN, "Morgana", "back-room", checker.guild.name, "pineapple"):
        assert secret not in text
    assert not re.search(r"\d{15}", text) and not cards(text)  # an id, or an interaction's token


@pytest.mark.parametrize(("arrange", "failed", "cure"), FAULTS.values(), ids=FAULTS)
async def test_a_fault_gets_its_own_cross_and_cure_and_leaves_nothing(
    checker, arrange, failed, cure
):
    arrange(checker)
    result = await checker.run()
    assert crosses(result) == set(failed.split()) and cure in result.text
    assert set(re.findall(r"(\w+) +FAILED", report(result))) == crosses(result)
    assert not checker.leftovers()


async def test_a_slow_answer_is_a_cross(bot, checker):
    def slowly(call, real):
        bot.skipped += 2.1
        return real(call)

    meddle("callback", asked_by(5, 7), slowly)(checker)
    result = await checker.run()
    assert crosses(result) == {"BOX"} and "faster connection" in result.text


async def test_a_refused_field_is_named_and_its_value_is_not(checker):
    error = limits.invalid("'Morgana' is wrong", "entity_metadata.location")
    error.is_fault = False
    refuse("create_event", error)(checker)
    text = report(await checker.run())
    assert "entity_metadata.location (BASE_TYPE_INVALID)" in text and "Morgana" not in text


async def test_with_no_uploads_the_file_goes_to_the_log(bot, checker, caplog):
    for route in ("send", "callback", "follow_up", "interaction_message"):
        refuse(route, Refusal(403, 400001, ""), lambda call, _: call.files)(checker)
    result = await checker.run()
    assert crosses(result) == {"POST", "TAP", "BOX", "PRIVATE_PICTURES"}
    assert "limits uploads" in result.text and "code 400001" in caplog.text


@pytest.mark.parametrize(
    ("route", "point"),
    [("open_thread", "THREAD"), ("thread_member", "MENTION"), ("follow_up", "FOLLOW_UP")],
)
async def test_it_stops_at_the_first_rate_limit(bot, checker, monkeypatch, route, point):
    for module in (api, http):  # so that a game would wait, and try again
        monkeypatch.setattr(module, "LONGEST_WAIT", 600)
    bot.discord.hold(route, 300)
    result = await checker.run()
    assert crosses(result) == {point} and "Not tried: Editing" in result.text
    assert bot.discord.calls["429"] == 1 and re.search(r"Retry-After: \d+", report(result))
    assert not checker.leftovers()


async def test_a_ban_is_not_knocked_on(bot, checker, caplog):
    bot.discord.ban()
    await checker.begin()
    await bot.until(lambda: "could not be sent" in caplog.text)
    await bot.skip(5)
    assert bot.discord.calls_while_banned == 1


async def test_what_cannot_be_removed_is_a_cross_and_is_removed_later(bot, checker):
    refuse("scheduled_event", DOWN, lambda c, _: c.method == "DELETE" and not bot.skipped)(checker)
    assert crosses(await checker.run()) == {"EVENT", "CLEAN_UP"} and checker.guild.events
    await bot.skip(10)
    assert not checker.leftovers()


async def test_a_bot_that_may_delete_threads_leaves_none(bot, checker):
    bot.discord.set_permissions(checker.guild, INVITED | MANAGE_THREADS)
    result = await checker.run()
    assert len(checker.guild.channels) == 1 and "stays" not in result.text


async def test_in_a_thread_all_but_threads_is_tried(bot, checker):
    checker.table.channel = bot.discord.add_channel(checker.table.channel, thread=True)
    result = await checker.run()
    assert not crosses(result) and result.text.count("Not tried") == 2
    assert "ordinary text channel" in result.text


@pytest.mark.parametrize(("taps", "point"), [([], "TAP"), (["continue", "open the box"], "BOX")])
async def test_a_manager_who_wanders_off_leaves_nothing(bot, checker, taps, point):
    await checker.begin()
    for label in taps:
        await (await checker.tap(label)).answered()
    await checker.offered("open" if taps else "continue")
    await bot.skip(61)
    assert crosses(checker.result()) == {point} and not checker.leftovers()


async def test_a_double_tap_counts_once_and_a_strangers_not_at_all(bot, checker):
    stranger = bot.discord.add_user("Stranger")
    assert "Manage Server" in refusal(await say(checker.table, stranger, "holdem-admin check"))
    await checker.begin()
    first = await checker.offered("continue")
    button = first.button("continue")
    await asyncio.gather(*(checker.table.click(checker.manager, first, button) for _ in range(2)))
    asked = await checker.table.press(stranger, "open the box")
    assert "who started the check" in refusal(await asked.reply())
    await checker.table.submit(await (await checker.tap("open the box")).answered(), "x")
    assert "The check passed" in (await checker.table.channel.until(checker.result, "result")).text


async def test_one_runs_at_a_time_and_few_in_all(bot, checker, monkeypatch):
    monkeypatch.setattr(checks, "MOST_IN_A_WINDOW", 2)
    second, third = Checker(bot.discord), Checker(bot.discord)
    await checker.begin()
    await checker.offered("continue")
    assert "one at a time" in refusal(await (await second.begin()).reply())
    await checker.finish()
    await bot.settle()
    assert "can start in 3 min" in refusal(await (await checker.begin()).reply())
    await second.run()
    await bot.skip(200)
    assert "can start in 7 min" in refusal(await (await third.begin()).reply())
    await bot.skip(400)
    assert "The check passed" in (await third.run()).text


async def test_a_restart_cleans_up_and_so_does_a_tap_after_a_crash(bot, checker, monkeypatch):
    for at in (checker, Checker(bot.discord)):
        await at.begin()
        await at.tap("continue")
        public = await at.offered("open the box")
        await bot.stop()
        await bot.start()
        assert public.exists == (at is not checker)
        monkeypatch.setattr(checks.Checks, "stop", lambda _: None)  # as if it were killed
    assert "is over" in refusal(await (await at.tap("open the box")).reply())
    assert not public.exists and not checker.leftovers()


async def test_a_game_in_the_channel_plays_on(bot, checker):
    table = checker.table
    table.players.append(bot.discord.add_user("Ben"))
    await table.open(hands=1)
    before = await table.next_prompt()
    assert "The check passed" in (await checker.run()).text and table.prompt() == before
    await table.play()
    await table.check_chips()
