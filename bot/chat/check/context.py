"""What every part of one check shares."""

from dataclasses import dataclass

from bot.chat.check.leftovers import Leftovers
from bot.chat.check.record import Failed, Record
from bot.chat.interaction import ChannelKind, Origin
from bot.chat.message import File, Json
from bot.chat.rest.api import Api
from bot.pictures.banner import banner_picture
from bot.tables.services import Services
from bot.words.admin import check as words
from bot.words.admin.check import Point
from bot.words.language import Language


@dataclass(frozen=True)
class CheckContext:
    """Who asked for the check and where, the way to Discord, and what has come of it."""

    id: str
    origin: Origin
    lang: Language
    public_lang: Language
    api: Api
    services: Services
    record: Record
    leftovers: Leftovers

    @property
    def can_hold_night(self) -> bool:
        is_odd = self.origin.channel_kind in (ChannelKind.VOICE, ChannelKind.ANNOUNCEMENTS)
        return not (self.origin.parent_id or is_odd)

    def lacking(self, point: Point) -> list[str]:
        """The permissions that it takes and we do not have, by discord.py's names."""
        post = ["view_channel", "attach_files"]
        post.append("send_messages_in_threads" if self.origin.parent_id else "send_messages")
        post += ["connect"] * (self.origin.channel_kind is ChannelKind.VOICE)
        threads = ["create_public_threads", "send_messages_in_threads"] * self.can_hold_night
        needed = {
            Point.PERMISSIONS: [*post, *threads, "embed_links", "create_events"],
            Point.THREAD: ["view_channel", "create_public_threads"],
            Point.MENTION: ["send_messages_in_threads"],
            Point.EVENT: ["create_events"],
        }.get(point, post)
        held = self.origin.permissions
        return [name for name in words.PERMISSIONS if name in needed and not getattr(held, name)]


def picture(lang: Language, number: int) -> File:
    """Each has a name of its own, so that a reply tells which one a message holds."""
    return File.of(banner_picture(f"check-{number}.png", lang.say(words.PICTURE, n=number)))


def expect_files(message: Json, *files: File) -> None:
    """Raises `Failed` unless a message from Discord has exactly these."""
    found = [each.get("filename") for each in message.get("attachments", [])]
    if found != (wanted := [file.name for file in files]):
        raise Failed(f"the attachments are {found}, and should be {wanted}")
