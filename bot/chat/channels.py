"""Who can see which channel, by the gateway's copy of a server. What it lacks counts as hidden."""

import discord


class Channels:
    """Answers questions about channels from discord.py's cache, and makes no call."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def is_seen_by(self, member: discord.Member | discord.User, channel_id: int) -> bool:
        channel = self._governing(channel_id)
        if channel is None or not isinstance(member, discord.Member):
            return False
        return channel.permissions_for(member).view_channel

    def is_seen_from(self, here_id: int, channel_id: int) -> bool:
        """Whether everyone who can read the first can also see the second."""
        here = self._governing(here_id)
        there = self._governing(channel_id)
        if here_id == channel_id or there is None:
            return here_id == channel_id
        rules = _view_rules(there)
        is_public = there.permissions_for(there.guild.default_role).view_channel
        is_alike = here is not None and _view_rules(here) == rules
        return is_alike or (is_public and all(rules.values()))

    def parent_of(self, channel_id: int) -> int | None:
        channel = self._client.get_channel(channel_id)
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    def can_post_in(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            return False
        ours = channel.permissions_for(channel.guild.me)
        return ours.view_channel and ours.send_messages

    def for_hello(self, guild: discord.Guild) -> list[int]:
        """Where we may, best first: the server's own channel for arrivals, then public ones."""
        public = [
            c for c in guild.text_channels if c.permissions_for(guild.default_role).view_channel
        ]
        best = [guild.system_channel, *public, *guild.text_channels]
        return [channel.id for channel in best if channel and self.can_post_in(channel.id)]

    def _governing(self, channel_id: int) -> discord.abc.GuildChannel | None:
        """The channel whose permissions say who sees this one. A private thread has none,
        nor has a locked one, in which they could do nothing."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            return None if channel.is_private() or channel.locked else channel.parent
        return channel if isinstance(channel, discord.abc.GuildChannel) else None


def _view_rules(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """By role or member, leaving out the bot's own."""
    ours = (channel.guild.me, channel.guild.self_role)
    return {
        target.id: overwrite.view_channel
        for target, overwrite in channel.overwrites.items()
        if overwrite.view_channel is not None and target not in ours
    }
