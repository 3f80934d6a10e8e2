"""A server with seasons that end by themselves, a champion's role, news and a log, and the
promises that those add."""

import re
from collections import Counter

from bot.chat.handlers.managing import admin, community
from bot.chat.handlers.past import results
from bot.store.community import settings
from bot.store.community.settings import Seasons
from bot.times.months import month_begins
from tests.simulation.people import EVERYONE, MANAGER

ROLE = 77
_RESULT = re.compile(r"result:(\w+)")
_SEASON = re.compile(r"Season (\d+) has ended")


class Community:
    """Turns it all on in one server, uses it, and checks it."""

    def __init__(self, world, guild_id):
        self.world, self.rng, self.discord = world, world.rng, world.discord
        self.expect, self.db, self.guild_id = world.loop.expect, world.disk.reader, guild_id
        self.news = self.discord.add_channel(guild_id)
        self.log = self.discord.add_channel(guild_id)
        self.chosen = settings.Community()
        self._season = 1
        self._seen = 0  # the newest result's number
        self._owed = set()  # the games and seasons that the news must tell

    def act(self, channel):
        people, roll = self.world.people, self.rng.random()
        if self.chosen.news is None:
            role = community.Role(ROLE, True, True, True)
            news, log = (community.Channel(each.id, True) for each in (self.news, self.log))
            choices = community.Choices(Seasons.MONTHLY, role, news, log)
            people.command(MANAGER, channel, community.change, choices)
        elif roll < 0.3:
            people.command(
                MANAGER, channel, admin.grant, self.rng.choice(EVERYONE), False, 9, "why"
            )
        elif roll < 0.6 or not self.news.posts:
            people.command(self.rng.choice(EVERYONE), channel, results.show)
        elif (post := self.rng.choice(self.news.posts)).buttons:
            people.click(self.rng.choice(EVERYONE), post, post.buttons[0])

    @property
    def season_ends_at(self):
        month = self.chosen.season_ends_in
        return month and month_begins(month, None)

    def committed(self):
        now, due = self.world.loop.date(), self.season_ends_at
        self.chosen = settings.load(self.db, self.guild_id)
        [season] = self._rows("SELECT season FROM servers WHERE guild_id = ?") or [self._season]
        if season > self._season:
            self.world.counts["seasons ended on time"] += 1
            self.expect(season == self._season + 1 and due and due <= now, "a season ended early")
            self.expect(self.season_ends_at > now, "a season would end twice")
            if self._champions(self._season) is not None:
                self._owed.add(str(self._season))
        self._season = season
        query = """SELECT number, id, is_private OR is_practice FROM results
                   WHERE guild_id = ? AND number > ?"""
        for number, game_id, is_left_out in self.db.execute(query, (self.guild_id, self._seen)):
            self._seen = number
            if self.chosen.news and not is_left_out:
                self._owed.add(game_id)

    def check_settled(self):
        if self.guild_id in self.world.process.removed_from:
            return
        is_overdue = (self.season_ends_at or 2**62) < self.world.loop.date() - 2
        self.expect(not is_overdue, "a season is overdue")
        self.expect(not self._rows("SELECT key FROM notices WHERE guild_id = ?"), "a notice waits")
        crowned = (self._champions(season) for season in range(self._season - 1, 0, -1))
        reigning = next((each for each in crowned if each is not None), set())
        holders = {user for guild, user, _ in self.discord.roles if guild == self.guild_id}
        self.expect(holders == reigning, f"{holders} have the role of {reigning}")
        self.world.counts["calms with a champion"] += bool(holders)
        if not self.news.is_lost:
            self._check_news()

    def _check_news(self):
        told, at_all = Counter(), set()
        for post in self.news.posts:
            if "shares a replay" in post.text:  # a reader's own, from a result in the news
                continue
            [subject] = _RESULT.findall(" ".join(post.buttons)) or _SEASON.findall(post.text)
            at_all.add(subject)
            told[subject] += not (post.is_untraceable or post.is_moderated)
        self.expect(at_all == self._owed, f"the news told {at_all}, not {self._owed}")
        self.expect(max(told.values(), default=1) <= 1, f"the news repeats itself: {told}")

    def _champions(self, season):
        """None if nobody played. Those who have been forgotten are left out."""
        for table in ("leagues", "seasons"):
            query = f"""SELECT user_id FROM {table} LEFT JOIN people USING (guild_id, person)
                        WHERE guild_id = ? AND season = {season} AND place = 1"""
            if found := self._rows(query):
                return set(found) - {None}
        return None

    def _rows(self, query):
        return [row[0] for row in self.db.execute(query, (self.guild_id,))]
