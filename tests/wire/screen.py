"""One person's screen: described for the page in `page/`, and drawn or measured by Chromium."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import io
import json
import os
import re
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tests.wire.cdn import avatar_png, default_avatar
from tests.wire.stand_in import Discord
from tests.wire.world import LOADING, Attachment, Channel, Json, Message, User

PAGE = Path(__file__).resolve().parent / "page"
WIDTH, HEIGHT, SCALE = 390, 844, 2
CHAT_HEIGHT = 662  # what the bars and the message box leave of HEIGHT
SCROLLBACK = 100
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    "--hide-scrollbars",
    f"--force-device-scale-factor={SCALE}",
]


def view(discord: Discord, user: User, channel: Channel, messages: Sequence[Message]) -> Json:
    places = {c.id: c for c in discord.channels.values() if c.admits(user)} | {channel.id: channel}
    roles = channel.guild.roles.values() if channel.guild else ()
    return {
        "me": str(user.id),
        "channel": str(channel.id),
        "now": time.time(),
        "locale": user.locale,
        "users": {str(person.id): _person(person) for person in discord.users.values()},
        "roles": {str(role.id): {"name": role.name.removeprefix("@")} for role in roles},
        "channels": {str(c.id): _place(discord, c) for c in places.values()},
        "messages": [_message(discord, user, message) for message in messages],
    }


def for_page(data: Json) -> str:
    """JSON with ids as text, as Discord sends them: JavaScript would round them."""
    return json.dumps(
        json.loads(json.dumps(data), parse_int=lambda text: text if len(text) > 15 else int(text))
    )


def emoji_images(discord: Discord) -> dict[str, str]:
    return {key: emoji["image"] for key, emoji in discord.emoji.items()}


def calls_on(discord: Discord, user: User, channel: Channel, mentions: list[str]) -> bool:
    return any(m.startswith("@") for m in mentions) or user in discord.people_named(
        channel, mentions
    )


def _person(user: User) -> Json:
    picture = base64.b64encode(avatar_png(user.avatar or default_avatar(user), 16)).decode()
    return {"name": user.name, "bot": user.is_bot, "avatar": f"data:image/png;base64,{picture}"}


def _place(discord: Discord, channel: Channel) -> Json:
    if channel.recipient:
        return {"kind": "dm", "name": discord.bot.name}
    if channel.parent is None:
        return {"kind": "text", "name": channel.name}
    return {
        "kind": "thread",
        "name": channel.name,
        "parent": str(channel.parent.id),
        "private": channel.private,
        "closed": "locked" if channel.locked else "archived" if channel.archived else None,
    }


def _message(discord: Discord, user: User, message: Message) -> Json:
    thread = discord.channels.get(message.id)  # one that was started from a message has its id
    return {
        "id": str(message.id),
        "author": str(message.author.id),
        "content": message.content,
        "at": ((message.id >> 22) + 1_420_070_400_000) / 1000,
        "embeds": message.embeds,
        "components": message.components,
        "files": [_file(a) for a in message.attachments],
        "private": not message.is_public,
        "loading": bool(message.flags & LOADING),
        "edited": message.is_edited,
        "system": bool(message.system_type),
        "header": _header(user, message),
        "highlighted": calls_on(discord, user, message.channel, message.mentioned),
        "thread": thread and {"name": thread.name, "count": len(thread.seen_by(discord.bot))},
    }


def _header(user: User, message: Message) -> Json | None:
    """A command's answer names it. Other answers and follow-ups quote their source."""
    if message.command and message.asked_by:
        return {"user": str(message.asked_by.id), "command": message.command}
    if (quoted := message.replies_to) is None:
        return None
    if not quoted.exists:
        return {"missing": "Original message was deleted"}
    if not (quoted.is_public or quoted.id in user.ephemerals):
        return {"missing": "Message could not be loaded"}
    return {"user": str(quoted.author.id), "quote": quoted.text[:200]}


def _file(attachment: Attachment) -> Json:
    size = None
    with contextlib.suppress(OSError):
        size = Image.open(io.BytesIO(attachment.data)).size
    is_text = not size and attachment.name.endswith((".txt", ".md", ".json", ".csv", ".log"))
    return {
        "name": attachment.name,
        "url": f"files/{attachment.id}",
        "bytes": len(attachment.data),
        "alt": attachment.description,
        "size": size,
        "preview": attachment.data[:400].decode(errors="replace") if is_text else None,
    }


@dataclass(frozen=True)
class Still:
    """One person's screen at one moment. It is taken at once; saving or measuring is slow."""

    script: str
    files: dict[int, bytes]

    @classmethod
    def of(
        cls,
        discord: Discord,
        user: User,
        channel: Channel,
        modal: Json | None = None,
        messages: Sequence[Message] | None = None,
    ) -> Still:
        shown = channel.seen_by(user)[-SCROLLBACK:] if messages is None else messages
        seen = view(discord, user, channel, shown) | {
            "modal": modal,
            "emoji": emoji_images(discord),
        }
        return cls(
            f"window.STILL = {for_page(seen)};\n",
            {a.id: a.data for m in shown for a in m.attachments},
        )

    async def save(self, path: Path | str, height: int = HEIGHT) -> Path:
        with self._page(height) as folder:
            await _chromium(folder, height, f"--screenshot={folder / 'shot.png'}")
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            with Image.open(folder / "shot.png") as shot:
                shot.crop((0, 0, WIDTH * SCALE, height * SCALE)).save(path)
        return Path(path)

    async def height(self) -> int:
        """Of all its messages together, in px."""
        return (await self.measure())[0]

    async def measure(self) -> tuple[int, int]:
        """That height, and the rows that the last message's buttons take once they have wrapped."""
        with self._page(HEIGHT) as folder:
            page = await _chromium(folder, HEIGHT, "--dump-dom")
        found = re.search(r'<body[^>]* data-height="(\d+)" data-rows="(\d+)"', page)
        assert found, "the page was not drawn"
        return int(found[1]), int(found[2])

    @contextlib.contextmanager
    def _page(self, height: int) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder = Path(shutil.copytree(PAGE, Path(name) / "page"))
            script = (
                f"{self.script}STILL.height = {height};\n{(PAGE / 'window.js').read_text('utf-8')}"
            )
            (folder / "window.js").write_text(script, "utf-8")
            (folder / "files").mkdir()
            for key, data in self.files.items():
                (folder / "files" / str(key)).write_bytes(data)
            yield folder


async def _chromium(folder: Path, height: int, job: str) -> str:
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    assert program, (
        "no Chromium on PATH: apt-get install chromium fonts-noto-color-emoji fonts-roboto"
    )
    # Chromium has a smallest window and keeps room for its bars, so take more and crop.
    browser = await asyncio.create_subprocess_exec(
        program,
        *CHROMIUM_FLAGS,
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
        f"--user-data-dir={folder.parent / 'profile'}",
        f"--window-size=500,{height + 200}",
        job,
        (folder / "index.html").as_uri(),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        start_new_session=True,
    )
    try:
        output, errors = await asyncio.wait_for(browser.communicate(), 120)
    finally:
        if browser.returncode is None:
            os.killpg(browser.pid, signal.SIGKILL)
    assert browser.returncode == 0, f"Chromium failed: {errors.decode()[-500:]}"
    return output.decode()
