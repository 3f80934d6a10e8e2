from tests.chat.asking import fold_around, say


async def test_the_table_and_a_newcomer_are_told_the_truth_about_the_button(bot):
    table = await bot.playing(5, mode="cash")
    people = {user.id: user for user in table.players}
    small, _, first, *_ = bot.game(table).dealt
    for leaver in (small, first):
        await say(table, people[leaver], "holdem leave")
    await fold_around(bot, table)
    assert bot.game(table).is_button_dead
    [picture] = table.prompt().message.attachments
    assert "acts last" in picture.description and "button" not in picture.description

    late = [bot.discord.add_user(name) for name in ("Late", "Later")]
    told = {user.id: (await say(table, user, "holdem join")).text for user in late}
    await fold_around(bot, table)
    dealt = bot.game(table).dealt
    assert sorted(who in dealt for who in told) == [False, True]
    for who, text in told.items():
        assert ("post 20 to be dealt in" if who in dealt else "once the button has passed") in text
