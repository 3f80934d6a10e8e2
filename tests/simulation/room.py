"""People who come in by `/holdem play`, and the promises of the room's card and of calls."""

import re

from bot.chat.handlers.finding import room
from bot.words.room import WHY_CALLED
from engine.game.state import Phase
from tests.simulation.people import BY_ID, EVERYONE, MANAGER

_HOUR = 3600
_SENDING = 40  # seconds between marking someone as called and the last try at the call
_MENTION = re.compile(r"<@(\d+)>")
_ROOM_BUTTONS = ("play-now", "subscribe", "daily")
_TABLE_LINE = re.compile(r"<#(\d+)>")


class Room:
    def __init__(self, world):
        self.world, self.rng, self.people = world, world.rng, world.people
        self.expect, self.counts, self.db = world.loop.expect, world.counts, world.disk.reader
        self._called_at = {}  # by server and user
        self._calls = set()  # posts
        self._seated_since = {}  # by server and user

    def act(self):
        rng, people = self.rng, self.people
        channel, person = rng.choice(self.world.channels[:3]), rng.choice(EVERYONE)
        cards = self._cards(channel)
        roll = rng.random()
        if roll < 0.1:
            people.command(MANAGER, channel, room.place_card, rng.random() < 0.2)
        elif roll < 0.3:
            self._call_players(channel)
        elif cards and roll < 0.6:
            people.click(person, cards[-1], rng.choice(cards[-1].buttons))
        elif asked := people.command(person, channel, room.show):
            self.world.loop.run_for(0.3)
            if asked.original and asked.original.buttons and not self.world.loop.is_halted:
                page = asked.original
                wanted = [each for each in page.buttons if each.startswith(_ROOM_BUTTONS)]
                people.click(person, page, rng.choice(wanted or page.buttons))

    def committed(self):
        now = self.world.loop.time()
        seated = {
            (saved.key.guild_id, player.id)
            for saved in self.world.watch.saved.values()
            if not saved.game.ending
            for player in saved.game.humans
        }
        self._seated_since = {each: self._seated_since.get(each, now) for each in seated}

    def posted(self, post):
        if WHY_CALLED not in post.text or post in self._calls:
            return
        self._calls.add(post)
        now = self.world.loop.time()
        for user in map(int, _MENTION.findall(post.text)):
            self.counts["subscribers called"] += 1
            who = (post.channel.guild_id, user)
            asked = (
                each.what.startswith("subscribe")
                for each in self.world.discord.interactions.values()
                if (each.channel.guild_id, each.user) == who
            )
            self.expect(any(asked), "someone was called who did not ask")
            called_at = self._called_at.get(who, -_HOUR)
            is_forgotten = any(  # and with them, when they were called
                (each.channel.guild_id, each.user) == who
                and each.what.startswith("forget")
                and each.at > called_at - _SENDING
                for each in self.world.discord.interactions.values()
            )
            since = _HOUR if is_forgotten else now - called_at
            self.expect(since >= _HOUR - _SENDING, "someone was called twice in an hour")
            is_playing = now - self._seated_since.get(who, now) > _SENDING
            self.expect(not is_playing, "someone was called who is playing")
            self._called_at[who] = now

    def check_settled(self):
        """Each server has the one card that its manager wants, and it lists what is on the disk."""
        wanted = {at for (at,) in self.db.execute("SELECT channel_id FROM room_cards")}
        for channel in self.world.channels[:3]:
            cards = [post for post in self._cards(channel) if not post.is_untraceable]
            if channel.id not in wanted:
                self.expect(not cards, "a card that was taken away is still there")
            elif not any(post.is_moderated for post in self._cards(channel, even_gone=True)[-1:]):
                self.expect(len(cards) == 1, f"channel {channel.id} has {len(cards)} cards")
                self._check_card(cards[0])

    def _check_card(self, card):
        self.counts["cards checked"] += 1
        for _ in range(4):  # a table may have opened or ended in the last few seconds
            listed = set(map(int, _TABLE_LINE.findall(card.text))) - self._halls()
            tables = self._open_tables(card.channel.guild_id)
            if listed == tables or (listed < tables and "more" in card.text) or card.is_deleted:
                return
            self.world.loop.run_for(2)
        self.expect(False, f"the card differs in channel {card.channel.id}: {listed} for {tables}")

    def _open_tables(self, guild_id):
        return {
            saved.key.channel_id
            for saved in self.world.watch.saved.values()
            if saved.key.guild_id == guild_id
            and not (saved.game.ending or saved.game.rules.private or saved.game.is_at_night)
        }

    def _halls(self):
        nights = self.world.nights
        return (
            {each.key.channel_id for each in nights.saved.values() if each.is_night}
            if nights
            else set()
        )

    def _cards(self, channel, even_gone=False):
        return [
            post
            for post in channel.posts
            if post.buttons[:1] == ("play-now",)
            and (even_gone or not (post.is_deleted or post.is_moderated))
        ]

    def _call_players(self, channel):
        for table in self.world.process.tables:
            post = self.world.discord.posts.get(table.screen.message_id)
            is_here = table.key.guild_id == channel.guild_id and table.game.phase is Phase.LOBBY
            calls = [each for each in post.buttons if each.startswith("call")] if post else []
            if is_here and calls:
                self.people.click(BY_ID.get(table.game.host, MANAGER), post, calls[0])
