"""Faults that last: of the process, the gateway, the disk, a channel or a person's DMs."""

from tests.simulation.people import FUSSY


class Mishaps:
    def __init__(self, world):
        self.world, self.rng, self.process = world, world.rng, world.process
        self.discord, self.disk, self.network = world.discord, world.disk, world.network
        weights = {
            self._kill: 2,
            self._kill_at_commit: 6,
            self._terminate: 1,
            self._lose_gateway: 3,
            self._change_network: 8,
            self._change_disk: 4,
            self._fill_disk: 2,
            self._change_access: 5,
            self._change_uploads: 2,
            self._change_automod: 2,
            self._spoil_message: 5,
            self._change_dms: 3,
            self._lose_place: 1,
        }
        self._all = [mishap for mishap, weight in weights.items() for _ in range(weight)]

    def strike(self):
        mishap, channel = self.rng.choice(self._all), self.rng.choice(self.world.places)
        mishap(channel)
        channel.was_spoilt |= bool(channel.refusal or channel.has_automod)

    def recover(self):
        """Bring the bot back, sometimes after its tokens and nonces have run out."""
        if self.process.app is None:
            self.world.loop.run_for(self.rng.choice((1, 1, 1, 5, 5, 60, 60, 1000)))
            if self.rng.random() < 0.03:
                self._damage_snapshot()
            self.process.start()
        elif not self.process.is_online:
            self.process.connect(were_clicks_lost=self.rng.random() < 0.5)

    def end(self):
        self.disk.heal()
        self.network.kind = self.discord.opening_refused_until = 0
        for channel in (place for place in self.world.places if not place.is_lost):
            channel.refusal = channel.upload_refusal = 0
            channel.has_automod = False
        self.recover()
        self.process.check_servers()

    def _kill(self, _):
        self.world.counts["crashes at other times"] += 1
        self.process.kill()

    def _kill_at_commit(self, _):
        self.disk.crash = self.rng.choice(("before", "after"))

    def _terminate(self, _):
        self.world.counts["clean stops"] += 1
        self.process.terminate()

    def _lose_gateway(self, _):
        self.world.counts["gateway losses"] += 1
        self.process.disconnect()

    def _change_network(self, _):
        self.network.kind = self.rng.choice((0, 0.05, 0.15, 0.15, 0.5, 0.9))

    def _change_disk(self, _):
        self.disk.kind = self.rng.choice((0, 0, 0.05, 0.3))

    def _fill_disk(self, _):
        self.disk.full_until = self.world.loop.time() + self.rng.choice((0.2, 3, 20))

    def _change_access(self, channel):
        channel.refusal = 0 if channel.refusal else self.rng.choice((50001, 50013, 160005))
        self.process.channel_updated(channel)

    def _change_uploads(self, channel):
        channel.upload_refusal = self.rng.choice((0, 50013, 400001, 502))

    def _change_automod(self, channel):
        channel.has_automod = not channel.has_automod

    def _spoil_message(self, channel):
        if posts := [post for post in channel.posts[-3:] if not post.is_deleted]:
            setattr(self.rng.choice(posts), self.rng.choice(("is_moderated", "is_stuck")), True)

    def _change_dms(self, _):
        user, roll = self.rng.choice(FUSSY).id, self.rng.random()
        if roll < 0.2:
            self.discord.opening_refused_until = self.world.loop.time() + 60
        elif roll < 0.4 and (dm := self.discord.dms.get(user)):
            dm.is_lost, dm.refusal = True, 10003
        else:
            self.discord.closed_dms[user] = self.rng.choice((0, 50007, 50278))

    def _lose_place(self, channel):
        """A new channel, or a new server, takes the place of what is lost."""
        channels, guild_id = self.world.channels, channel.guild_id
        is_removal = self.rng.random() < 0.3
        lost = [
            c
            for c in self.world.places
            if (c.guild_id == guild_id if is_removal else channel in (c, c.parent))
        ]
        new_guild_id = next(self.discord.ids) if is_removal else guild_id
        for old in lost:
            old.is_lost, old.refusal = True, 50001 if is_removal else 10003
            if old.parent:
                channels.remove(old)
            elif old in channels:
                channels[channels.index(old)] = self.discord.add_channel(new_guild_id)
        if is_removal:
            self.process.removed_from.add(guild_id)
            self.process.check_servers()
        else:
            for old in lost:
                self.process.channel_deleted(old)

    def _damage_snapshot(self):
        query = "UPDATE games SET snapshot = '{' WHERE is_open AND channel_id = ?"
        self.disk.writer.execute(query, (self.rng.choice(self.world.channels).id,))
