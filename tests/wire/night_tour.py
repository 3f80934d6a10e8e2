"""A poker night, as its organiser sees it, and a player who is moved, and one who busts."""

from __future__ import annotations

import asyncio

from tests.wire.night import Night
from tests.wire.players import Table
from tests.wire.screen import Still
from tests.wire.stand_in import Discord
from tests.wire.world import Channel, Message, User


async def night_tour(discord: Discord, hall: Table) -> dict[str, Still]:
    evening, stills = Night(hall), {}
    organiser, me = evening.organiser, hall.players[1]

    async def keep(name: str, user: User, where: Channel, wait: float = 0.7) -> None:
        await asyncio.sleep(wait)
        stills[name] = Still.of(discord, user, where)

    def newest(words: str) -> tuple[Table, Message] | None:
        found = ((t, m) for t in evening.tables for m in t.public[:4] if words in m.text)
        return next(found, None)

    async def play_until(words: str) -> tuple[Table, Message] | None:
        await evening.play(all_in=0.04, patience=60, stop=lambda: newest(words) is not None)
        return newest(words)

    await evening.sign_up(starts="in 2 hours", seats=5, late=20, bounty=200, clock=30)
    await keep("sign-up-organiser", organiser, hall.channel, 2)
    await keep("sign-up-player", me, hall.channel)
    question = await (await hall.press(organiser, "start")).reply()  # since it is hours early
    await (await hall.click(organiser, question, question.button("yes"))).answered()
    await keep("started-organiser", organiser, hall.channel, 2)
    await hall.press(me, "my table")
    await keep("my-table", me, hall.channel)
    mine = next(table for table in evening.tables if me in table.channel.members)
    await keep("called", me, mine.channel)
    await mine.press(me, "take my seat")
    await keep("seated", me, mine.channel)
    await mine.next_prompt(40)
    await keep("first-hand", me, mine.channel)
    await hall.slash(organiser, "holdem-night pause")
    await keep("paused-organiser", organiser, hall.channel, 2)
    await keep("paused-table", me, mine.channel)
    await hall.slash(organiser, "holdem-night resume")
    if found := await play_until("💀"):
        table, message = found
        busted = next(who for who in hall.players if f"💀 {who.name} " in message.text)
        await keep("busted", busted, table.channel, 0.2)
    if found := await play_until("you have been moved here"):
        table, call = found
        mover = next(who for who in hall.players if f"<@{who.id}>" in call.text)
        old = next(iter(evening.seen_at[mover.id] - {table.channel}), hall.channel)
        await keep("moved-from", mover, old, 1.5)
        await keep("moved-to", mover, table.channel, 0)
        await table.click(mover, call, call.button("take my seat"))
        await keep("arrived", mover, table.channel)

        def has_played_there() -> bool:
            return table.channel in evening.seen_at[mover.id]

        # The table may close before their first turn at it.
        await evening.play(patience=60, stop=lambda: has_played_there() or table.channel.archived)
        if has_played_there():
            await keep("first-turn-there", mover, table.channel)
    await keep("live-organiser", organiser, hall.channel)
    if found := await play_until("This table has closed"):
        await keep("closed", me, found[0].channel)
    if found := await play_until("wins a prize"):
        await keep("final-table", me, found[0].channel)
        await keep("in-the-money", me, hall.channel, 2)
    await evening.play(all_in=0.3, patience=60)
    await keep("result", organiser, hall.channel, 2)
    return stills
