"""Serves the page in `page/`, and does in the stand-in what its user does."""

from __future__ import annotations

import asyncio
import contextlib
import json
import mimetypes
import re
import signal
import time
from typing import Any

from aiohttp import web

from tests.wire import forms
from tests.wire.players import BotProcess, Table
from tests.wire.screen import PAGE, SCROLLBACK, calls_on, emoji_images, for_page, view
from tests.wire.stand_in import Discord
from tests.wire.world import Channel, Interaction, Json, User

THINK_SECONDS = 2


class LivePage:
    def __init__(self, discord: Discord, bot: BotProcess, people: list[User]) -> None:
        self.discord, self.bot, self.people = discord, bot, people
        self.automatic: set[User] = set()
        self._read: dict[tuple[User, Channel], int] = {}
        self._restarting = asyncio.Lock()

    async def serve(self, port: int) -> None:
        app = web.Application()
        app.add_routes(
            [
                web.get("/", self._page),
                web.get(r"/{name:window\.(css|js)}", self._page),
                web.get("/state", self._state),
                web.get("/log", self._log),
                web.get(r"/files/{id:\d+}", self._file),
                web.get("/emoji", self._emoji),
                web.post("/do/{action}", self._do),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
            print(f"http://127.0.0.1:{runner.addresses[0][1]}/", flush=True)
            await self._play_for_others()
        finally:
            await runner.cleanup()

    def _who_and_where(self, asked: Any) -> tuple[User, Channel]:
        """By id or by name. Anything unknown means the first person, or the first channel."""
        user = next(
            (p for p in self.people if asked.get("user") in (str(p.id), p.name)), self.people[0]
        )
        places = [c for c in self.discord.channels.values() if c.admits(user)]

        def names(c: Channel) -> tuple[str, str]:
            return str(c.id), "dm" if c.recipient else c.name

        return user, next((c for c in places if asked.get("channel") in names(c)), places[0])

    async def _page(self, request: web.Request) -> web.FileResponse:
        name = request.match_info.get("name", "index.html")
        return web.FileResponse(PAGE / name, headers={"Cache-Control": "no-cache"})

    async def _log(self, _: web.Request) -> web.Response:
        return web.Response(text=self.bot.log)

    async def _emoji(self, _: web.Request) -> web.Response:
        return web.json_response(emoji_images(self.discord))

    async def _file(self, request: web.Request) -> web.Response:
        messages = (m for c in self.discord.channels.values() for m in c.messages.values())
        for found in (
            a for m in messages for a in m.attachments if a.id == int(request.match_info["id"])
        ):
            kind = mimetypes.guess_type(found.name)[0] or "application/octet-stream"
            return web.Response(
                body=found.data, content_type=kind, headers={"Content-Disposition": "attachment"}
            )
        raise web.HTTPNotFound

    async def _state(self, request: web.Request) -> web.Response:
        discord, (user, channel) = self.discord, self._who_and_where(request.query)
        self._read[user, channel] = max(channel.messages, default=0)
        seen = view(discord, user, channel, channel.seen_by(user)[-SCROLLBACK:])
        for key, place in seen["channels"].items():
            other = discord.channels[int(key)]
            new = [
                m
                for m in other.messages.values()
                if m.is_public and m.author is not user and m.id > self._read.get((user, other), 0)
            ]
            pings = [m for m in new if other.recipient or calls_on(discord, user, other, m.pinged)]
            place |= {"unread": len(new), "pings": len(pings)}
        people = [
            {
                "id": str(p.id),
                "name": p.name,
                "manager": p.manages_server,
                "dms": p.accepts_dms,
                "automatic": p in self.automatic,
            }
            for p in self.people
        ]
        seen |= {
            "people": people,
            "commands": discord.commands,
            "online": discord.is_connected,
            "faults": discord.faults[-5:],
            "emojiCount": len(discord.emoji),
        }
        return web.json_response(seen, dumps=for_page)

    async def _do(self, request: web.Request) -> web.Response:
        action = getattr(self, f"_do_{request.match_info['action']}", None)
        if action is None or request.content_type != "application/json":
            raise web.HTTPBadRequest
        body = await request.json()
        try:
            return web.json_response(
                await action(*self._who_and_where(body), body) or {}, dumps=for_page
            )
        except AssertionError as failure:
            return web.json_response({"error": str(failure)})

    async def _do_interact(self, user: User, channel: Channel, body: Json) -> Json:
        """Send a command (2), a click (3), a wish for suggestions (4) or a filled modal (5)."""
        kind, data = body["kind"], body["data"]
        source = channel.messages.get(int(body.get("message") or 0))
        assert source or kind != 3, "That message is gone"
        named = self.discord.find(re.findall(r'"(\d+)"', json.dumps(data)), channel.guild)
        data |= forms.resolved(named, channel.guild)
        asked = await self.discord.interact(kind, data, Interaction(user, channel, source))
        try:
            await asked.answered()
        except AssertionError:
            return {
                "error": "The application did not respond"
                if kind == 2
                else "This interaction failed"
            }
        return {"modal": asked.modal, "choices": asked.suggestions}

    async def _do_chat(self, user: User, channel: Channel, body: Json) -> None:
        text = body["text"]
        for person in self.people:
            text = re.sub(rf"@{re.escape(person.name)}\b", f"<@{person.id}>", text)
        await self.discord.chat(user, channel, text)

    async def _do_dismiss(self, user: User, _: Channel, body: Json) -> None:
        user.ephemerals.pop(int(body["message"]), None)

    async def _do_reload(self, user: User, *_: object) -> None:
        self.discord.reload(user)

    async def _do_thread(self, user: User, channel: Channel, _: Json) -> Json:
        assert channel.guild, "A DM has no threads"
        number = 1 + sum(bool(c.parent) for c in self.discord.channels.values())
        thread = self.discord.add_channel(
            channel, name=f"thread-{number}", thread=True, members=[user]
        )
        return {"channel": str(thread.id)}

    async def _do_automatic(self, user: User, _: Channel, body: Json) -> None:
        (self.automatic.add if body["on"] else self.automatic.discard)(user)

    async def _do_dms(self, user: User, _: Channel, body: Json) -> None:
        user.accepts_dms = body["on"]

    async def _do_restart(self, *_: object) -> None:
        async with self._restarting:
            await self.bot.stop(signal.SIGKILL)
            await self.bot.start()

    async def _play_for_others(self) -> None:
        """Each automatic person clicks a game's Join once, and makes every move asked of them."""
        due: dict[tuple[User, str], float] = {}
        while True:
            await asyncio.sleep(0.25)
            for channel in [c for c in self.discord.channels.values() if c.guild and not c.locked]:
                table, now = (
                    Table(self.discord, channel, self.people, time.time_ns()),
                    time.monotonic(),
                )
                if not self.discord.is_connected:
                    break
                automatic = [p for p in self.people if p in self.automatic and channel.admits(p)]
                if (prompt := table.prompt()) and prompt.player in automatic:
                    key = (prompt.player, prompt.decision)
                    if due.setdefault(key, now + THINK_SECONDS) <= now:
                        due[key] = now + 3 * THINK_SECONDS  # again, should the click be lost
                        with contextlib.suppress(AssertionError):
                            await table.move(prompt, table.choose(prompt, 0))
                if offer := next((m for m in table.public[:3] if m.button("join")), None):
                    join = offer.button("join")
                    for number, user in enumerate(automatic):
                        if (
                            due.setdefault(key := (user, join["custom_id"]), now + 1 + number / 2)
                            <= now
                        ):
                            due[key] = float("inf")
                            await table.click(user, offer, join)
