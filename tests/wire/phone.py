"""The `phone` scenario: what each player has on their screen, while people chat."""

from __future__ import annotations

import argparse

from tests.wire.players import BotProcess, Prompt, Table, cards, check_clean, seat
from tests.wire.screen import CHAT_HEIGHT, Still
from tests.wire.stand_in import Discord
from tests.wire.world import Json, User

WRITES = ("callback", "follow_up", "interaction_message", "send", "channel_message")
BYLINE = 36  # px: the bot's name above a message, which may be off the screen
MARGIN = 60  # px, since the window's fonts are only near Discord's


async def phone(args: argparse.Namespace) -> Json:
    """Each turn begins with that player's panel at the foot of their screen, even after a private
    reply. Off the turn, their cards come down with the table."""
    async with Discord(locale=args.locale) as discord:
        table, stills = seat(discord, args.players, args.seed), {}
        table.use_panel = True
        async with BotProcess(discord, args.bot) as bot:
            await table.open(hands=args.hands, game=args.game)
            has_read, has_chatted = set(), False
            while prompt := await table.next_prompt():
                panel = await check_turn(table, prompt)
                name = "after_reply" if prompt.player in has_read else "panel"
                has_read.discard(prompt.player)
                stills[name] = Still.of(discord, prompt.player, table.channel, messages=[panel])
                stills["table"] = Still.of(
                    discord, prompt.player, table.channel, messages=[prompt.message]
                )
                if has_chatted and "off_turn" not in stills:
                    stills["off_turn"] = await check_off_turn(table, prompt)
                is_first = not table.shown_times
                lines = 3 if is_first else table.random.choice([0, 0, 1, 5])
                for _ in range(lines):
                    await discord.chat(table.random.choice(table.players), table.channel, "nice")
                has_chatted = lines >= 3
                await table.act(prompt, "call" if is_first else table.choose(prompt, all_in=0))
                if is_first or table.random.random() < 0.2:
                    await (await table.slash(prompt.player, "holdem help")).reply()
                    has_read.add(prompt.player)
            for player in table.players:
                player.locale = "en-US"  # in which their balances are read
            await table.check_chips()
            check_clean(discord, bot)
            assert not discord.replies_to_private, "a public message quotes a private one"
            calls = round(sum(discord.calls[name] for name in WRITES) / len(table.shown_times), 1)
    result = {"moves": len(table.shown_times), "calls_per_move": calls}
    for name, still in stills.items() if args.measure else ():
        px, button_rows = await still.measure()
        most = {"table": 500, "off_turn": CHAT_HEIGHT + BYLINE}.get(name, CHAT_HEIGHT - MARGIN)
        assert px <= most, f"{name} is {px} px high"
        assert button_rows <= 3, f"{name} has {button_rows} rows of buttons"
        result[f"{name}_px"] = px
    assert not args.measure or len(stills) == 4, f"only these were seen: {list(stills)}"
    return result


async def check_turn(table: Table, prompt: Prompt):
    def is_ready() -> bool:
        return table.view(prompt.player)[-1] is table.live_panel(prompt)

    await table.channel.until(is_ready, f"live panel under {prompt.player.name}'s thumb", 5)
    panel = table.live_panel(prompt)
    assert panel and panel.attachments and "<t:" in panel.text, "the panel lacks a picture or clock"
    assert len(panel.text.splitlines()) <= 3, f"the panel says too much: {panel.text!r}"
    assert set(cards(prompt.text)) <= set(cards(panel.text)[2:]), "the panel lacks the board"
    described = panel.attachments[0].description
    assert all(f"{each.name}:" in described for each in table.players if each is not prompt.player)

    def has_one() -> bool:
        own = (each for each in prompt.player.ephemerals.values() if each.command != "holdem help")
        return sum(bool(cards(each.text)) for each in own) == 1

    await table.channel.until(has_one, "end to the older panels", 5)
    return panel


async def check_off_turn(table: Table, prompt: Prompt) -> Still:
    """Everyone who waits has the table and their cards as the last two things on their screen."""

    def has_both(player: User) -> bool:
        seen = [each for each in table.view(player) if each.command != "holdem help"]
        return seen[-2:] == [table.prompt().message, table.panel(player)]

    waiting = [player for player in table.players if player is not prompt.player]
    await table.channel.until(lambda: all(map(has_both, waiting)), "cards under the table", 5)
    both = [table.prompt().message, table.panel(waiting[0])]
    return Still.of(table.discord, waiting[0], table.channel, messages=both)
