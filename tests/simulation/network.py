"""Stands in for `Http`: the way to Discord and back, with all that goes wrong on it."""

from collections import deque
from functools import partial

from bot.chat.rest.errors import ApiError

_FAULTS = ("fails before", "fails before", "fails after", "fails after", "late", "slow", "limited")
_LONGEST_DELAY = 14  # `Http` gives up after 15 seconds
_MOST_REFUSALS_A_MINUTE = 60


class Network:
    def __init__(self, loop, rng, discord, counts):
        self.loop, self.rng, self.discord, self.counts = loop, rng, discord, counts
        self.kind = 0  # the chance that a call meets a fault
        self.global_limit = 50
        self.in_flight = {}  # each call's reply, and its effect until that has happened
        self.quiet_since = 0
        self.troubled_at = {}  # when a call for each user's eyes last failed
        self._arrivals, self._refusals = deque(), {}

    is_banned = False

    def wait_for(self, method, path, channel_id):
        """A channel's own limit is now and then in the way."""
        return 1.5 if self.kind and self.rng.random() < 0.1 else 0

    def wait_for_token(self, secret, calls):
        return 1.5 if self.kind and self.rng.random() < 0.1 else 0

    def as_bot(self, method, path, body, files, **ids):
        channel = self.discord.channels.get(ids.get("channel_id"))
        user = channel.reader if channel else None if ids else int(body["recipient_id"])

        def effect():
            self._count_against_limit()
            try:
                return self.discord.as_bot(method, path, body, files, **ids)
            except ApiError:
                if channel and channel.refusal:
                    self._count_refusal(channel)
                raise

        return self._call(effect, user, None)

    def with_token(self, method, path, body, files):
        asked = self.discord.interactions[path.split("/")[3]]
        effect = partial(self.discord.with_token, method, path, body, files)
        return self._call(effect, asked.user, asked)

    def sever(self):
        """The bot has died. What it had sent may still arrive."""
        calls, self.in_flight = self.in_flight, {}
        for effect in calls.values():
            if effect and self.rng.random() < 0.5:
                self._outcome(effect)

    def _call(self, effect, user, asked):
        rng, reply = self.rng, self.loop.create_future()
        there, back = 0.01 + 0.05 * rng.random(), 0.01 + 0.05 * rng.random()
        fault = rng.choice(_FAULTS) if rng.random() < self.kind else None
        self.counts["calls"] += 1
        if fault:
            self.counts["calls with a fault"] += 1
            delay = _LONGEST_DELAY * rng.random() ** 3
            there += delay if fault == "late" else 0
            back += delay if fault == "slow" or (fault == "fails after" and delay < 4) else 0
            if asked:
                asked.is_excused = True
        self.in_flight[reply] = effect
        self.loop.call_later(there, self._arrive, reply, fault, back, user)
        return reply

    def _arrive(self, reply, fault, back, user):
        effect, self.in_flight[reply] = self.in_flight[reply], None
        if fault == "limited":
            outcome = ApiError(429, 0, self.rng.choice((0.1, 1, 4, 30)))
        else:
            outcome = None if fault == "fails before" else self._outcome(effect)
        if fault == "fails after":
            self._lose(outcome)
        if fault in ("fails before", "fails after"):
            outcome = ApiError(self.rng.choice((0, 500, 502, 503)))
        if isinstance(outcome, ApiError):
            self.troubled_at[user] = self.loop.time()
        self.loop.call_later(back, self._return, reply, outcome)

    def _lose(self, reply):
        """The bot never learns what this call did."""
        if isinstance(reply, dict) and (post := self.discord.last_written):
            post.is_unheard = True

    def _outcome(self, effect):
        self.discord.last_written = None
        try:
            return effect()
        except ApiError as error:
            self.counts[f"error {str(error).split()[-1]}"] += 1
            return error

    def _return(self, reply, outcome):
        del self.in_flight[reply]
        self.quiet_since = self.loop.time()
        if isinstance(outcome, ApiError):
            reply.set_exception(outcome)
        else:
            reply.set_result(outcome)

    def _count_against_limit(self):
        calls = _within(self._arrivals, self.loop.time(), 1)
        self.loop.expect(calls <= self.global_limit, "the global limit was passed")

    def _count_refusal(self, channel):
        calls = _within(self._refusals.setdefault(channel.id, deque()), self.loop.time(), 60)
        self.loop.expect(calls <= _MOST_REFUSALS_A_MINUTE, "the bot keeps knocking on a 403")


def _within(times, now, seconds):
    """Adds `now`, and counts the last so many seconds."""
    times.append(now)
    while times[0] <= now - seconds:
        times.popleft()
    return len(times)
