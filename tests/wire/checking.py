"""Going through `/holdem-admin check` as a manager does."""

from __future__ import annotations

from tests.wire.permissions import (
    ATTACH,
    CREATE_EVENTS,
    CREATE_PUBLIC_THREADS,
    SEND,
    SEND_IN_THREADS,
    VIEW,
)
from tests.wire.players import Table
from tests.wire.stand_in import Discord
from tests.wire.world import Interaction, Message

INVITED = VIEW | SEND | SEND_IN_THREADS | 1 << 14 | ATTACH | CREATE_PUBLIC_THREADS | CREATE_EVENTS


class Checker:
    """A manager in a new server, where the bot has the invitation's permissions and no more."""

    def __init__(self, discord: Discord) -> None:
        self.manager = discord.add_user("Morgana", manages_server=True)
        self.table = Table(discord, discord.add_channel(name="back-room"), [self.manager])
        self.guild = self.table.channel.guild
        discord.set_permissions(self.guild, INVITED)

    def result(self) -> Message | None:
        return next((m for m in self.table.view(self.manager) if "✅" in m.text), None)

    async def begin(self) -> Interaction:
        return await self.table.slash(self.manager, "holdem-admin check")

    async def offered(self, label: str) -> Message:
        """The message with this button or, if the check ends first, its result."""

        def look() -> Message | None:
            having = (m for m in self.table.view(self.manager) if m.button(label))
            return self.result() or next(having, None)

        return await self.table.channel.until(look, f"{label} button or result")

    async def tap(self, label: str) -> Interaction | None:
        if button := (message := await self.offered(label)).button(label):
            return await self.table.click(self.manager, message, button)
        return None

    async def finish(self) -> Message:
        """Make both taps, as far as they are asked for, and give the result."""
        await self.tap("continue")
        if opened := await self.tap("open the box"):
            await self.table.channel.until(lambda: opened.modal or self.result(), "box")
            if opened.modal:
                await self.table.submit(opened, "pineapple")
        return await self.table.channel.until(self.result, "result")

    async def run(self) -> Message:
        await self.begin()
        return await self.finish()

    def leftovers(self) -> list[object]:
        """All that the check made and is still there, but for its result and an archived thread."""
        places = [*self.guild.channels.values(), *filter(None, [self.manager.dm])]
        seen = [m for place in places for m in place.seen_by(self.manager) if not m.system_type]
        threads = [t for t in self.guild.active_threads if t.owner]
        return [m for m in seen if m is not self.result()] + threads + [*self.guild.events.values()]
