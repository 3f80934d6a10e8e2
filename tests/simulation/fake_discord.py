"""What Discord keeps, and what it does with a call that reaches it."""

from dataclasses import dataclass, field
from itertools import count

from bot.chat.message import EPHEMERAL
from bot.chat.rest.errors import ApiError

ANSWER_SECONDS, TOKEN_SECONDS, NONCE_SECONDS = 3, 900, 300
MESSAGE, THINKING, ACKNOWLEDGED, UPDATE, MODAL = 4, 5, 6, 7, 9
RUDE_WORD = "Scoundrel"


@dataclass(eq=False)
class Channel:
    id: int
    guild_id: int | None  # None for a DM
    reader: int | None = None  # of a DM
    posts: list = field(default_factory=list)
    private_posts: list = field(default_factory=list)
    nonces: dict = field(default_factory=dict)
    refusal: int = 0  # the error code of every call with the bot's token
    is_lost: bool = False  # for good: deleted, or in a server that removed the bot
    upload_refusal: int = 0
    has_automod: bool = False
    parent: "Channel | None" = None  # from here on: threads only
    name: str = ""
    is_archived: bool = False
    was_spoilt: bool = False  # by a mishap, or by being used after its table closed

    @property
    def is_overflow(self):
        """Whether it is a thread that was made beside a busy channel, and not for a night."""
        return self.name.startswith("Poker table ")


@dataclass(eq=False)
class Post:
    id: int
    channel: Channel
    reader: int | None  # the only one who sees it
    made_by: "Interaction | None"
    text: str = ""
    buttons: tuple = ()  # custom ids
    attached: str = ""
    is_deleted: bool = False
    is_moderated: bool = False  # deleted by a person
    is_stuck: bool = False
    is_unheard: bool = False  # the reply to its last write was lost
    written_at: float = 0
    is_untraceable: bool = False  # the bot looked for it after its nonce or token ran out


@dataclass(eq=False)
class Interaction:
    id: int
    user: int
    channel: Channel
    clicked: Post | None
    what: str
    at: float
    answer: int | None = None
    original: Post | None = None
    is_thinking: bool = False
    is_excused: bool = False  # a fault hit one of its calls, or the bot died

    @property
    def token(self):
        return f"secret-token-{self.id}"


class FakeDiscord:
    def __init__(self, loop):
        self.loop, self.ids = loop, count(10_000)
        self.channels, self.posts, self.dms, self.interactions = {}, {}, {}, {}
        self.closed_dms = {}  # each user's error code
        self.opening_refused_until = self.opening_refused_at = 0
        self.modals = []  # with their custom ids
        self.panels = {}  # each user's newest private message with buttons
        self.last_written = None
        self.changed = lambda post: None
        self.described = lambda file: file.description
        self.made_thread = lambda thread: None
        self.events = {}  # by id, each with its server
        self.roles = set()  # each a server, a user and a role

    def add_channel(self, guild_id, reader=None):
        channel = Channel(next(self.ids), guild_id, reader)
        self.channels[channel.id] = channel
        return channel

    def interact(self, user, channel, clicked, what):
        asked = Interaction(next(self.ids), user, channel, clicked, what, self.loop.time())
        self.interactions[asked.token] = asked
        return asked

    def as_bot(self, method, path, body, files, channel_id=None, message_id=None, **ids):
        if path.endswith("threads/active"):
            return {"threads": self._active_threads(ids["guild_id"])}
        if "scheduled-events" in path:
            return self._event(method, body, **ids)
        if "role_id" in ids:
            held = (ids["guild_id"], ids["user_id"], ids["role_id"])
            (self.roles.add if method == "PUT" else self.roles.discard)(held)
            return {}
        if channel_id is None:
            return self._open_dm(int(body["recipient_id"]))
        channel = self.channels[channel_id]
        if code := channel.refusal or self.closed_dms.get(channel.reader):
            raise ApiError(404 if code == 10003 else 403, code)
        if path.endswith("threads"):
            return self._make_thread(channel, body["name"])
        if method == "PATCH" and message_id is None:
            was_archived, channel.is_archived = channel.is_archived, body["archived"]
            if was_archived and not channel.is_archived:
                self.made_thread(channel)
            return {}
        if method == "POST":
            return _reply(self._send(channel, body, files))
        if method == "GET":
            return {}
        post = self.posts[message_id]
        self.loop.expect(post.channel is channel and not post.reader, "a wrong message was used")
        if method == "PATCH":
            return _reply(self._edit(post, body, files))
        return self._delete(post)

    def with_token(self, method, path, body, files):
        _, kind, _, token, *rest = path.split("/")
        asked = self.interactions[token]
        age = self.loop.time() - asked.at
        if asked.channel.is_lost:
            raise ApiError(404, asked.channel.refusal)
        if kind == "interactions":
            return self._answer(asked, age, body, files)
        if age > TOKEN_SECONDS:
            if asked.answer == MESSAGE:
                asked.original.is_untraceable = True
            raise ApiError(401, 50027)
        if asked.answer is None:
            raise ApiError(404, 10015)
        if method == "POST" and not asked.is_thinking:
            return _reply(self._post(asked.channel, body, files, asked))
        is_original = method == "POST" or rest[1] == "@original"
        post = asked.original if is_original else self.posts[int(rest[1])]
        if post is None or not (is_original or post.made_by is asked):
            raise ApiError(404, 10008)
        if method == "DELETE":
            asked.is_thinking = False
            return self._delete(post)
        self._edit(post, body, files)
        asked.is_thinking = False
        return _reply(post)

    def _answer(self, asked, age, body, files):
        if age > ANSWER_SECONDS:
            raise ApiError(404, 10062)
        if asked.answer:
            raise ApiError(400, 40060)
        kind, data = body["type"], body.get("data", {})
        if kind in (ACKNOWLEDGED, UPDATE) and asked.clicked is None:
            raise ApiError(400, 50035)
        if kind == MODAL:
            self.modals.append((asked, data["custom_id"]))
        elif kind == UPDATE:
            asked.original = self._edit(asked.clicked, data, files)
        elif kind == ACKNOWLEDGED:
            asked.original = asked.clicked
        else:
            data = {"content": "Thinking", "components": []} | data
            asked.original = self._post(asked.channel, data, files, asked)
        asked.answer, asked.is_thinking = kind, kind == THINKING
        made = {"response_message_id": str(asked.original.id)} if kind == MESSAGE else {}
        return {"interaction": made}

    def _make_thread(self, parent, name):
        if parent.has_automod and RUDE_WORD in name:
            raise ApiError(400, 200001)
        thread = self.add_channel(parent.guild_id)
        thread.parent, thread.name = parent, name
        self.made_thread(thread)
        return {"id": str(thread.id)}

    def _active_threads(self, guild_id):
        ours = {"owner_id": "1", "thread_metadata": {"locked": False}}
        return [
            {"id": str(each.id), "name": each.name, "parent_id": str(each.parent.id), **ours}
            for each in self.channels.values()
            if each.parent and each.guild_id == guild_id and not (each.is_archived or each.is_lost)
        ]

    def _event(self, method, body, guild_id, event_id=0):
        if method == "GET":
            return {"items": [event for at, event in self.events.values() if at == guild_id]}
        if event_id and not self.events.pop(event_id, None):
            raise ApiError(404, 10070)
        if method == "DELETE":
            return {}
        event = body | {"id": str(event_id or next(self.ids))}
        is_second = any(
            other["name"] == body["name"]
            and other["scheduled_start_time"] == body["scheduled_start_time"]
            for _, other in self.events.values()
        )
        self.loop.expect(not is_second, "a night is listed twice")
        self.events[int(event["id"])] = (guild_id, event)
        return event

    def _open_dm(self, user):
        if self.loop.time() < self.opening_refused_until:
            self.opening_refused_at = self.loop.time()
            raise ApiError(400, 40003)
        if user not in self.dms or self.dms[user].is_lost:
            self.dms[user] = self.add_channel(None, user)
        return {"id": str(self.dms[user].id)}

    def _send(self, channel, body, files):
        earlier, at = channel.nonces.get(body["nonce"], (None, 0))
        if earlier and self.loop.time() - at < NONCE_SECONDS:
            return earlier
        post = self._post(channel, body, files, None)
        if earlier:
            earlier.is_untraceable = True
        channel.nonces[body["nonce"]] = (post, self.loop.time())
        return post

    def _post(self, channel, body, files, asked):
        reader = asked.user if body.get("flags", 0) & EPHEMERAL else channel.reader
        post = Post(next(self.ids), channel, reader, asked)
        self._write(post, body, files)
        self.posts[post.id] = post
        if not reader:
            channel.posts.append(post)
        elif asked:
            channel.private_posts.append(post)
        return post

    def _edit(self, post, body, files):
        self._check_exists(post)
        if post.is_stuck:
            raise ApiError(429, 30046)
        self._write(post, body, files)
        return post

    def _delete(self, post):
        self._check_exists(post)
        post.is_deleted = True
        self.changed(post)
        return {}

    def _check_exists(self, post):
        if post.is_deleted or post.is_moderated:
            raise ApiError(404, 10008)

    def _write(self, post, body, files):
        channel, text = post.channel, body["content"].replace("\ufe0e", "")
        if files and channel.upload_refusal == 502:
            raise ApiError(502)
        if channel.refusal == 160005 and not post.reader:
            raise ApiError(403, 160005)
        if files and channel.upload_refusal:
            raise ApiError(403, channel.upload_refusal)
        if channel.has_automod and RUDE_WORD in text:
            raise ApiError(400, 200000)
        buttons = [button for row in body["components"] for button in row["components"]]
        ids = [button["custom_id"] for button in buttons]
        if not 0 < len(text) <= 2000 or len(body["components"]) > 5 or len(set(ids)) < len(ids):
            raise ApiError(400, 50035)
        live = (b["custom_id"] for b in buttons if "options" not in b and not b["disabled"])
        post.text, post.buttons = text, tuple(live)
        post.attached = " ".join(map(self.described, files))
        self.last_written, post.written_at, post.is_unheard = post, self.loop.time(), False
        if post.reader and buttons:
            self.panels[post.reader] = post
        self.changed(post)


def _reply(post):
    return {"id": str(post.id), "flags": EPHEMERAL if post.reader and post.made_by else 0}
