"""Buy-ins, missed blinds and the waiting list, as players meet them."""

from tests.chat.asking import click, fold_around, more, panel, refusal, say


async def buy_in(table, user, typed):
    opened = await table.press(user, "join")
    return await (await table.submit(opened, typed)).answered()


async def test_players_choose_a_buy_in_and_top_up_within_the_range(bot):
    table = bot.seat(3)
    ana, ben, cy = table.players
    lobby = await say(table, ana, "holdem start", mode="cash", min_chips=400)
    assert "Buy-in 400 to 2,000" in lobby.text
    assert "between 400 and 2,000" in refusal((await buy_in(table, ben, "399")).replies[0])
    await buy_in(table, ben, "25 bb")
    assert "seated with 1,200" in (await say(table, cy, "holdem join", chips=1200)).text
    await (await table.submit(await more(table, ana, "buy-in"), "1k")).answered()
    await bot.settle()
    assert "Player 1 (host) 1,000 · Player 2 500 · Player 3 1,200" in " ".join(lobby.text.split())

    await table.press(ana, "deal")
    await table.next_prompt()
    await (await table.submit(await more(table, ben, "top up"), "1,500")).answered()
    assert [await table.bankroll(each) for each in table.players] == [9000, 8500, 8800]


async def test_a_host_who_cannot_afford_a_full_stack_sits_with_their_bankroll(bot):
    table = bot.seat(1)
    options = {"mode": "cash", "chips": 50_000, "min_chips": 5000}
    assert (
        "(host)\u00a010,000" in (await say(table, table.players[0], "holdem start", **options)).text
    )


async def test_the_box_for_a_buy_in_keeps_a_private_games_code(bot):
    table = bot.seat(2)
    ana, ben = table.players
    await say(table, ana, "holdem start", mode="cash", min_chips=400, private=True)
    assert "private" in refusal(await say(table, ben, "holdem join"))
    opened = await table.slash(ben, "holdem join", code=bot.game(table).access.code.lower())
    reply = await (await table.submit(await opened.answered(), "min")).reply()
    assert "seated with 400" in reply.text


async def test_a_newcomer_is_told_what_they_post_and_can_wait_instead(bot):
    table = await bot.playing(6, mode="cash")
    people = {user.id: user for user in table.players}
    await say(table, people[bot.game(table).dealt[4]], "holdem leave")
    await fold_around(bot, table)
    late = bot.discord.add_user("Late")
    assert "from the next hand" not in (await say(table, late, "holdem join")).text
    own = await panel(table, late)
    assert "You post **20** to play the next hand." in own.text
    await click(table, late, own, "wait for big blind")
    await bot.settle()
    assert "when the big blind reaches you" in own.text and own.button("post 20 now")
    await fold_around(bot, table)
    assert late.id not in bot.game(table).dealt
    await fold_around(bot, table)
    assert bot.game(table).dealt.index(late.id) == 1


async def test_sitting_out_at_the_big_blind_and_losing_the_seat(bot):
    table = await bot.playing(3, mode="cash")
    leaver = table.prompt().player  # on the button, so next to have the big blind
    await more(table, leaver, "sit out at big blind")
    await bot.settle()
    assert "You sit out at your next big blind." in table.panel(leaver).text
    await fold_around(bot, table)
    assert "freed if you miss 2 more big blinds" in table.panel(leaver).text
    while bot.game(table).player(leaver.id).seated:
        await fold_around(bot, table)
    assert "your seat was freed" in table.panel(leaver).text
    assert await table.bankroll(leaver) == 10_000


async def test_the_waiting_list_calls_each_in_turn_and_holds_a_seat_for_a_minute(bot):
    table = await bot.playing(3, mode="cash", seats=3, clock=0)
    first, second, third = (bot.discord.add_user(name) for name in ("First", "Second", "Third"))
    told = [
        (await table.press(each, "join waitlist")).replies[0] for each in (first, second, third)
    ]
    assert "you're 2nd on the waiting list" in told[1].text
    assert "off the waiting list" in (await click(table, third, told[2], "leave waitlist")).text
    await bot.settle()
    assert "2 people on the waiting list" in table.prompt().text

    def called():
        return [each.text[2:].partition(">")[0] for each in table.public if "is free" in each.text]

    await say(table, table.prompt().player, "holdem leave")
    await fold_around(bot, table)
    assert called() == [str(first.id)]
    assert "number 2 on" in refusal(await say(table, second, "holdem join"))
    await bot.skip(50)
    assert called() == [str(first.id)]
    await bot.skip(11)
    assert called() == [str(second.id), str(first.id)]
    call = next(each for each in table.public if "is free" in each.text)
    assert "You're seated with 2,000" in (await click(table, second, call, "join")).text
    assert not bot.game(table).cash.waiting
