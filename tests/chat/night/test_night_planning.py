"""A poker night before it starts."""

import pytest

from tests.chat.asking import labels, refusal, say
from tests.chat.nights import bankrolls, organise, planned, pressed, suggested, tournament
from tests.wire.night import Night
from tests.wire.permissions import CREATE_EVENTS, CREATE_PUBLIC_THREADS, MEMBER_PERMISSIONS

DAY = 86_400


async def test_with_no_options_it_takes_buy_ins_and_gives_them_back(bot):
    evening = Night(bot.seat(2))
    hall, (ana, ben) = evening.hall, evening.hall.players
    await organise(evening, "create")
    assert "You're in" in (await pressed(hall, ana, "register")).text
    assert "already in" in refusal(await pressed(hall, ana, "register"))
    assert "two players" in refusal(await pressed(hall, evening.organiser, "start"))
    await hall.press(ben, "register")
    assert "Only server managers" in refusal(await pressed(hall, ana, "start"))
    assert "On seats: 1,000" in (await say(hall, ana, "holdem balance")).text
    await bot.skip(2)
    [sign_up] = hall.public
    assert "2 players are in" in sign_up.text and "1st\xa0**2,000**" in sign_up.text
    assert str(sign_up.id) in (await say(hall, ben, "holdem-night list")).text
    await pressed(hall, ana, "unregister")
    assert await bankrolls(hall) == [10_000, 9000]
    await organise(evening, "cancel")
    await bot.settle()
    assert await bankrolls(hall) == [10_000] * 2
    assert [message.text[:13] for message in hall.public] == ["### Game over"]
    assert not bot.client.app.room.directors and not bot.client.app.nights


async def test_what_cannot_be_held_is_refused_with_its_cause(bot):
    evening = Night(bot.seat(1))
    for options, cause in [
        ({"bounty": 1001}, "part of the buy-in"),
        ({"minutes": 20, "late": 30}, "longer than the night"),
        ({"repeat": "weekly"}, "needs a time"),
        ({"starts": "friday 20:00"}, "time zone"),
        ({"starts": "2001-01-01 20:00", "timezone": "UTC"}, "<t:978379200"),
    ]:
        assert cause in refusal(await organise(evening, "create", **options))
    evening.hall.channel.bot_permissions = MEMBER_PERMISSIONS & ~CREATE_PUBLIC_THREADS
    lacking = refusal(await organise(evening, "create"))
    assert "Create Public Threads" in lacking and "oauth2/authorize" in lacking
    assert "no poker night" in refusal(await organise(evening, "pause"))
    assert not evening.hall.public


async def test_a_server_has_ten_nights_and_a_command_asks_which(bot):
    evening = Night(bot.seat(1))
    channels = [bot.discord.add_channel(evening.hall.channel) for _ in range(3)]
    for number in range(10):
        evening.hall.channel = channels[number % 3]
        await organise(evening, "create", name=f"Night {number}")
    assert "10 nights" in refusal(await organise(evening, "create"))
    assert "more than one" in refusal(await organise(evening, "cancel"))
    assert "Night 4** is cancelled" in (await organise(evening, "cancel", night=" night 4")).text
    assert "is open" in (await organise(evening, "create")).text


async def test_time_zones_and_nights_are_suggested(bot):
    evening = await planned(bot, 1, starts="in 48 hours", timezone="Berlin")
    [zone] = await suggested(evening, "holdem-night edit", "timezone", "lond")
    [night] = await suggested(evening, "holdem-night edit", "night", "FRI")
    assert (zone["value"], night["value"]) == ("Europe/London", tournament(bot).id)
    assert "is open" in (await organise(evening, "create", starts="friday 20:00")).text


async def test_a_role_may_organise_and_a_barred_member_cannot_register(bot):
    evening = Night(bot.seat(2))
    hall, (ana, ben) = evening.hall, evening.hall.players
    role = bot.discord.add_role(hall.channel.guild, "Dealers", [ana])
    await bot.settle()
    await say(hall, evening.organiser, "holdem-admin organisers", role=role)
    assert f"<@&{role.id}>" in refusal(await say(hall, ben, "holdem-night create"))
    await say(hall, ana, "holdem-night create")
    await pressed(hall, ben, "register")
    await say(hall, evening.organiser, "holdem-admin bar", player=ben)
    assert "barred" in refusal(await pressed(hall, ben, "register"))
    assert not tournament(bot).entries and await hall.bankroll(ben) == 10_000


async def test_it_is_listed_reminded_moved_and_started_by_the_clock(bot):
    evening = Night(bot.seat(2))
    hall, guild = evening.hall, evening.hall.channel.guild
    role = bot.discord.add_role(guild, "Regulars", mentionable=True)
    bot.discord.set_permissions(guild, MEMBER_PERMISSIONS | CREATE_EVENTS)
    await evening.sign_up(starts="in 2 hours", ping=role)
    await bot.settle()
    [event], [sign_up] = guild.events.values(), hall.public
    assert f"<t:{tournament(bot).night.starts_at}:F>" in sign_up.text and len(sign_up.pinged) == 1
    assert "already paid" in refusal(await organise(evening, "edit", buy_in=5))
    moved = await organise(evening, "edit", starts="in 1 hour", name="Early")
    await bot.skip(49 * 60)
    assert len(moved.pinged) == 2 and event.details["name"] == "Early" and len(hall.public) == 2
    await bot.skip(90)
    assert "starts <t:" in hall.public[0].text and len(hall.public[0].pinged) == 3
    await bot.skip(10 * 60)
    assert await evening.tables[0].next_prompt()
    assert len(guild.events) == 1


@pytest.mark.parametrize(("minutes_late", "left"), [(29, 9000), (31, 10_000)])
async def test_a_start_that_was_missed_happens_late_or_is_refunded(bot, minutes_late, left):
    evening = await planned(bot, 2, starts="in 10 minutes")
    await bot.stop()
    bot.skipped += 60 * (10 + minutes_late)
    await bot.start()
    await bot.settle()
    assert await bankrolls(evening.hall) == [left] * 2
    assert (len(evening.tables), evening.hall.is_over) == (left == 9000, left != 9000)


async def test_a_repeating_night_opens_again_until_three_have_had_too_few(bot):
    evening = await planned(bot, 1, starts="in 1 hour", repeat="daily", timezone="UTC")
    first = tournament(bot).night.starts_at
    await organise(evening, "cancel", keep_repeating=True)
    for day in (1, 2, 3):
        await bot.skip(10)
        assert tournament(bot).night.starts_at == first + day * DAY
        assert evening.hall.public[0].button("register")
        await bot.skip(first + day * DAY - bot.now() + 1)
    await bot.skip(10)
    assert "no longer repeats" in evening.hall.public[0].text
    assert not bot.client.app.room.directors


async def test_forgetting_waits_for_a_buy_in_but_not_for_an_organiser(bot):
    evening = await planned(bot, 1)
    hall, [ana] = evening.hall, evening.hall.players
    for user in (ana, evening.organiser):
        asked = await say(hall, user, "holdem forget")
        await (await hall.click(user, asked, asked.button("yes"))).answered()
        await bot.settle()
        assert ("forgotten" in asked.text) == (user is not ana)
    assert str(evening.organiser.id).encode() not in bot.path.read_bytes()
    assert tournament(bot).find(ana.id)


async def test_a_deleted_sign_up_is_posted_again_and_a_deleted_channel_refunds(bot):
    evening = await planned(bot, 2)
    hall = evening.hall
    await bot.discord.delete(hall.public[0])
    await bot.settle()
    assert hall.public[0].button("register")
    gone, hall.channel = hall.channel, bot.discord.add_channel(hall.channel)
    bot.discord.delete_channel(gone)
    await bot.settle()
    assert await bankrolls(hall) == [10_000] * 2 and not bot.client.app.room.directors


async def test_a_new_time_pings_everyone_in_a_large_night(bot):
    evening = await planned(bot, 75, starts="in 2 hours")
    await organise(evening, "edit", starts="in 3 hours")
    await bot.settle()
    assert sum(len(message.pinged) for message in evening.hall.public) == 75


async def test_a_refused_edit_leaves_the_servers_zone_and_an_accepted_one_says_the_time(bot):
    evening = await planned(bot, 1, starts="in 48 hours", timezone="Berlin")
    settings, guild_id = bot.client.app.settings, evening.hall.channel.guild.id
    assert "already paid" in refusal(await organise(evening, "edit", buy_in=5, timezone="Tokyo"))
    assert (await settings.of(guild_id)).timezone == "Europe/Berlin"
    moved = await organise(evening, "edit", timezone="Tokyo")
    assert f"<t:{tournament(bot).night.starts_at}:F>" in moved.text
    assert (await settings.of(guild_id)).timezone == "Asia/Tokyo"


async def test_cancelling_pings_those_who_signed_up_for_a_time(bot):
    evening = await planned(bot, 2, starts="in 2 hours")
    cancelled = await organise(evening, "cancel")
    assert cancelled.is_public and len(cancelled.pinged) == 2 and "cancelled" in cancelled.text


async def test_holdem_commands_in_the_main_channel_mean_the_running_night(bot):
    evening = await planned(bot, 2)
    hall, organiser, (ana, _) = evening.hall, evening.organiser, evening.hall.players
    await pressed(hall, organiser, "start")
    await bot.settle()
    await say(hall, organiser, "holdem pause")
    assert tournament(bot).paused
    await say(hall, organiser, "holdem resume")
    assert not tournament(bot).paused
    assert "1 of 2 have agreed" in (await say(hall, ana, "holdem stop")).text
    await say(hall, organiser, "holdem start")
    assert "You're at **table 1**" in (await say(hall, ana, "holdem table")).text
    assert "Join" in labels(await say(hall, organiser, "holdem table"))[0]
