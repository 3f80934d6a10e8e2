"""A night's zone, its edits and its name, through Discord."""

from dataclasses import replace

import pytest

from bot.chat.pages.night import plain_title
from bot.times.start import read_start
from bot.times.zones import wall_time
from bot.words.catalogues import every_language
from bot.words.language import ENGLISH
from bot.words.night.planning import wall_text
from engine.tournament.night import Repeat
from tests.chat.asking import click, refusal, refuse_writes, say
from tests.chat.nights import bankrolls, organise, planned, pressed, suggested, tournament
from tests.wire.night import Night
from tests.wire.permissions import CREATE_EVENTS, MEMBER_PERMISSIONS

EMOJI = "<:chip:123456789012345678>"


async def settings(evening, **options):
    return (await say(evening.hall, evening.organiser, "holdem-admin settings", **options)).text


def time_of_day(bot, zone):
    return f"{wall_time(tournament(bot).night.starts_at, zone):%H:%M}"


async def test_the_servers_zone_is_a_managers_or_else_the_last_option_given(bot):
    evening = Night(bot.seat(1))
    created = await organise(evening, "create", starts="tomorrow 8pm ET")
    assert "20:00 `America/New_York`" in created.text
    assert "Time zone: not set" in await settings(evening)
    created = await organise(evening, "create", starts="tomorrow 8pm UTC+2", timezone="Tokyo")
    assert "20:00 `UTC+2`" in created.text and "03:00 `Asia/Tokyo`" in created.text
    assert "`Asia/Tokyo`, the last" in await settings(evening)
    assert "more than one" in await settings(evening, timezone="Brazil", daily=5)
    assert "Time zone: `UTC+5:30`\n" in await settings(evening, timezone="utc+5:30")
    await organise(evening, "create", starts="tomorrow 8pm", timezone="London")
    assert "20:00 `UTC+5:30`" in (await organise(evening, "create", starts="tomorrow 8pm")).text
    assert "top-up: to 2,000" in await settings(evening)


async def test_a_new_zone_keeps_the_time_of_day_for_the_whole_series(bot):
    evening = await planned(bot, 1, starts="in 3 days 8pm", timezone="Berlin", repeat="weekly")
    moved = await organise(evening, "edit", timezone="Chicago")
    assert "20:00 `America/Chicago`" in moved.text and len(moved.pinged) == 1
    await organise(evening, "cancel", keep_repeating=True)
    await bot.skip(10)
    assert time_of_day(bot, "America/Chicago") == "20:00"


async def test_a_series_follows_the_option_and_a_first_zone_moves_nothing(bot):
    evening = await planned(bot, 1, starts="in 48 hours", repeat="weekly")
    starts_at = tournament(bot).night.starts_at
    await organise(evening, "edit", timezone="Tokyo")
    assert tournament(bot).night.starts_at == starts_at
    await organise(evening, "edit", starts="every other friday 03:07 UTC", timezone="London")
    night = tournament(bot).night
    assert (night.timezone, night.repeat) == ("Europe/London", Repeat.FORTNIGHTLY)
    assert time_of_day(bot, "UTC") == "03:07"


async def test_what_a_start_is_read_as_is_suggested(bot):
    evening = Night(bot.seat(1))

    async def reading(typed, command="create", **others):
        [only] = await suggested(evening, f"holdem-night {command}", "starts", typed, **others)
        assert only["value"] == typed
        return only["name"]

    assert await reading("in 1 hour 30") == "In 90 minutes"
    assert "time zone yet" in await reading("friday 8pm")
    assert "can't read blorp" in await reading("friday blorp")
    assert "has passed" in await reading("yesterday 8pm UTC")
    assert (await reading("tomorrow 8pm CST", timezone="chicago")).endswith("0 America/Chicago")
    await settings(evening, timezone="Berlin")
    await organise(evening, "create", starts="tomorrow 8pm ET")
    assert (await reading("tomorrow 9pm")).endswith("21:00 Europe/Berlin")
    assert (await reading("tomorrow 9pm", "edit")).endswith("21:00 America/New_York")
    assert await suggested(evening, "holdem-night create", "starts", " ") == []
    [zone] = await suggested(evening, "holdem-admin settings", "timezone", "utc+2")
    assert zone["name"] == "UTC+2"


@pytest.mark.parametrize("lang", every_language(), ids=lambda lang: str(lang.locale))
def test_a_suggestion_can_be_typed_back_in(lang):
    """Discord sends a suggestion's name, not its value, once the command is edited again."""
    now = 1_799_434_800
    for month, zone in enumerate(["Europe/Berlin", "Etc/GMT-2", "UTC+5:30", "UTC"] * 3):
        at = now + 86_400 * 30 * month + 3600 * month
        assert read_start(lang.locale, wall_text(lang, at, zone), now, None)[:2] == (at, zone)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"chips": 5000}, "`chips` 2,000 → **5,000**"),
        ({"bounty": 1000}, "`bounty` 0 → **1,000**"),
        ({"late": 3, "clock": 5}, "`clock` 120 → **5**\n`late` 0 → **3**"),
        ({"name": "Turbo"}, "→ **Turbo**"),
        ({"repeat": "daily"}, "never → **daily**"),
    ],
)
async def test_any_change_tells_those_who_have_paid(bot, options, said):
    evening = await planned(bot, 2, starts="in 2 hours")
    told = await organise(evening, "edit", **options)
    assert told.is_public and len(told.pinged) == 2 and said in told.text
    assert "already like that" in refusal(await organise(evening, "edit", **options))


async def test_they_are_told_in_the_nights_channel_whatever_automod_thinks(bot, monkeypatch):
    evening = await planned(bot, 2, name="Friday")
    hall = evening.hall
    home = hall.channel
    hall.channel = bot.discord.add_channel(home)
    refusal(await organise(evening, "edit", night="Friday", chips=500))
    await bot.settle()
    hall.channel = home
    refuse_writes(bot, monkeypatch, 400, 200000, lambda _, body, __: "Rude" in str(body))
    await hall.slash(evening.organiser, "holdem-night edit", name="Rude", chips=100)
    await bot.settle()
    for change in ("2,000 → **500**", "500 → **100**"):
        [told] = [message for message in hall.public if change in message.text]
        assert len(told.pinged) == 2


async def test_a_button_that_showed_a_lower_price_charges_nobody_until_they_agree(bot):
    evening = Night(bot.seat(2))
    hall = evening.hall
    ana, ben = hall.players
    await organise(evening, "create", starts="in 1 hour", repeat="daily")
    await bot.settle()
    [sign_up] = hall.public
    cheap = sign_up.button("register")
    await organise(evening, "edit", buy_in=9000)
    asked = await (await hall.click(ana, sign_up, cheap)).reply()
    assert "9,000" in refusal(asked) and await bankrolls(hall) == [10_000] * 2
    await click(hall, ana, asked, "yes")
    await bot.skip(10)
    await hall.press(ben, "register")
    await bot.settle()
    assert await bankrolls(hall) == [1000] * 2


async def test_join_names_no_price_so_it_asks_once_a_series_has_become_dearer(bot):
    evening = Night(bot.seat(1))
    hall = evening.hall
    [ana] = hall.players
    await organise(evening, "create", starts="in 1 hour", repeat="daily")
    await organise(evening, "edit", buy_in=500)
    assert "You're in" in (await say(hall, ana, "holdem join")).text
    await pressed(hall, ana, "unregister")
    await organise(evening, "edit", buy_in=2000)
    await organise(evening, "cancel", keep_repeating=True)
    await bot.skip(10)
    asked = await say(hall, ana, "holdem join")
    await organise(evening, "edit", buy_in=3000)
    again = await click(hall, ana, asked, "yes")
    assert "2,000" in asked.text and "3,000" in again.text and await bankrolls(hall) == [10_000]
    await click(hall, ana, again, "yes")
    assert await bankrolls(hall) == [7000]


async def test_a_name_holds_no_ids(bot):
    evening = Night(bot.seat(2))
    hall = evening.hall
    guild = hall.channel.guild
    role = bot.discord.add_role(guild, "Sharks")
    bot.discord.set_permissions(guild, MEMBER_PERMISSIONS | CREATE_EVENTS)
    await bot.settle()
    await evening.sign_up(name=f"{EMOJI} <@&{role.id}> cup", starts="in 5 minutes")
    await bot.settle()
    [event] = guild.events.values()
    await hall.press(evening.organiser, "start")
    await bot.settle()
    assert event.details["name"] == "Sharks cup" and "🃏 Sharks cup\n" in hall.public[0].text
    assert evening.tables[0].channel.name == "Table 1 · Sharks cup"
    stored = replace(tournament(bot).night, name=f"Old {EMOJI} <@1> <t:5:F> one")
    assert plain_title(ENGLISH, replace(tournament(bot), night=stored)) == "Old one"


async def test_nor_does_a_seasons(bot):
    evening = Night(bot.seat(1))
    hall = evening.hall
    organiser = evening.organiser
    await bot.settle()
    for typed, called in [
        (f"{EMOJI} Cup", "**Cup**"),
        (EMOJI, "**chip**"),
        (f"<#{hall.channel.id}>", f"**{hall.channel.name}**"),
        (f"<@{organiser.id}> cup", f"**{organiser.name} cup**"),
        ("Cup <t:1799434800:D>", "plain text"),
        ("<@1>'s cup", "plain text"),
    ]:
        assert called in (await say(hall, organiser, "holdem-admin season", name=typed)).text
