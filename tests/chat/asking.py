"""What a person does and reads, in one call."""

from tests.wire.limits import Refusal


async def say(table, user, command, **options):
    return await (await table.slash(user, command, **options)).reply()


async def click(table, user, message, label):
    """The reply to the click or else, once it has been changed, the message itself."""
    asked = await (await table.click(user, message, message.button(label))).answered()
    return asked.replies[0] if asked.replies else message


async def panel(table, user):
    return await (await table.press(user, "my cards")).reply()


def live(table):
    return [message for message in table.public if message.button("fold", "deal")]


def others(table, player):
    return [other for other in table.players if other is not player]


def refusal(reply):
    assert not reply.is_public
    return reply.text


async def finish(table):
    await say(table, table.players[0], "holdem stop")
    await table.play(all_in=0)


async def check_down(table):
    """Play the open hand to a showdown, and give its message."""
    first = prompt = await table.next_prompt()
    while prompt and prompt.hand == first.hand:
        await table.act(prompt, "call")
        prompt = await table.next_prompt()
    return first.message


async def fold_around(bot, table):
    hand = table.prompt().hand
    while (prompt := await table.next_prompt()).hand == hand:
        await table.act(prompt, "fold")
        await bot.settle()
    await bot.settle()


async def more(table, user, label):
    """Click a button that is behind More, and give the interaction."""
    opened = await (await table.press(user, "more")).reply()
    return await (await table.click(user, opened, opened.button(label))).answered()


def labels(message):
    rows = (row["components"] for row in message.components)
    return [[button["label"] for button in row] for row in rows if "label" in row[0]]


def refuse_writes(bot, monkeypatch, status, code, when):
    write = bot.discord._write

    def refusing(message, body, files):
        if when(message, body, files):
            raise Refusal(status, code, "refused")
        return write(message, body, files)

    monkeypatch.setattr(bot.discord, "_write", refusing)


async def pick_computer(table, user, entry):
    """From the lobby's menu."""
    await (await table.pick(user, table.public[0], entry)).answered()


async def handled(bot, table, user, message, label):
    """Like `click`, for work that may go on after the first answer."""
    asked = await (await table.click(user, message, message.button(label))).answered()
    await bot.until(lambda: not bot.client.app._asking)
    return asked.replies[-1] if asked.replies else message
