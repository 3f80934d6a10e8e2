"""One run, which follows entirely from its seed: stretches of faults, each followed by a calm.

A step is one person's action, one fault or one recovery, and then a short wait.
"""

import asyncio
import logging
import tempfile
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from bot.pictures import canvas
from bot.pictures.cards import hole_picture
from bot.pictures.picture import Picture
from engine.cards.card import cards_text
from engine.computer import decide
from engine.rules.house import Difficulty
from tests.simulation.characters import Characters
from tests.simulation.disk import Disk
from tests.simulation.fake_discord import FakeDiscord
from tests.simulation.loop import Violation, VirtualLoop
from tests.simulation.mishaps import Mishaps
from tests.simulation.network import Network
from tests.simulation.nights import Nights
from tests.simulation.people import People
from tests.simulation.pixels import CardReader
from tests.simulation.process import Process
from tests.simulation.room import Room
from tests.simulation.settled import Settled
from tests.simulation.solo import Solo
from tests.simulation.watch import Watch

STEPS_PER_SEED = 2000
FOCUSES = ("powers", "room")
_WAITS = (0, 0, 0.002, 0.03, 0.1, 0.15, 0.2, 0.2, 0.3, 0.5)
_CATCHING_UP = 35  # a call in flight, its retries, and a clock's worth of slack
_MEMORY = Path("/dev/shm")


class World:
    def __init__(self, seed, loop, path, has_nights, has_solo):
        self.shares = dict.fromkeys(FOCUSES, 0.03)  # of the steps
        self.loop, self.rng, self.counts = loop, Random(seed), Counter()
        self.discord = FakeDiscord(loop)
        self.channels = [self.discord.add_channel(guild_id) for guild_id in (1, 1, 2)]
        self.disk = Disk(loop, self.rng, path, self.counts)
        self.network = Network(loop, self.rng, self.discord, self.counts)
        self.process = Process(loop, self.rng, self.disk, self.network)
        self.people = People(self.rng, self.discord, self.process, has_nights)
        self.characters = Characters(self)
        self.watch = Watch(self)
        self.room = Room(self)
        self.solo, self.has_solo = Solo(self), has_solo  # the room's page leads there anyway
        self.nights = Nights(self) if has_nights else None
        self.disk.committed, self.discord.changed = self._committed, self._posted
        self.discord.made_thread = self._made_thread
        self.process.went_offline = self.watch.went_offline
        self.mishaps, self.settled = Mishaps(self), Settled(self)

    def run(self, steps):
        self.process.start()
        while left := steps - self.counts["steps"]:
            began, fault_rate = self.loop.time(), self.rng.choice((0, 0.02, 0.05, 0.15))
            for _ in range(min(left, self.rng.randint(50, 400))):
                self._step(fault_rate)
            self.mishaps.end()
            # The bot's pause between tries grows with the length of the outage.
            self.loop.run_for(_CATCHING_UP + min(300, (self.loop.time() - began) / 2))
            self.settled.check()
            self.room.check_settled()
            self.solo.check_settled()
            self.counts["calms"] += 1
            self.loop.run_for(90_000 if self.rng.random() < 0.02 else 0)
            if self.nights and self.rng.random() < 0.4:
                self.nights.pass_time()

    def close(self):
        self.loop.drop_everything()
        self.disk.close()

    @property
    def places(self):
        """Every channel that a mishap can strike."""
        if not self.nights:
            return self.channels
        community = self.nights.community
        feeds = (each for each in (community.news, community.log) if not each.is_lost)
        return [*self.channels, self.nights.hall, *feeds]

    def _committed(self):
        self.watch.committed()
        self.room.committed()
        self.solo.committed()
        if self.nights:
            self.nights.committed()

    def _made_thread(self, thread):
        """It is played and struck like any other channel."""
        if thread not in self.channels:
            self.channels.append(thread)
        self.counts["threads"] += 1
        if self.nights:
            self.nights.made_thread(thread)

    def _posted(self, post):
        self.room.posted(post)
        if not self.solo.posted(post):
            self.watch.posted(post)

    def _step(self, fault_rate):
        rng, process = self.rng, self.process
        self.counts["steps"] += 1
        if process.app is None or (not process.is_online and rng.random() < 0.2):
            self.mishaps.recover()
        elif rng.random() < fault_rate:
            self.mishaps.strike()
        elif self.has_solo and rng.random() < 0.4:
            self.solo.act()
        elif rng.random() < self.shares["powers"]:
            self.characters.act(rng.choice(self.channels))
        elif rng.random() < self.shares["room"]:
            self.room.act()
        elif self.nights and rng.random() < 0.2:
            self.nights.act()
        elif self.nights and self.channels[3:] and rng.random() < 0.7:
            self.people.act(rng.choice(self.channels[3:]))
        else:
            self.people.act(rng.choice(self.channels))
        self.loop.run_for(rng.choice(_WAITS) if rng.random() < 0.98 else 12 * rng.random())
        if self.loop.is_halted:
            process.kill()
        self.watch.after_step()
        self.loop.run_for(0)


def simulate(
    seed,
    steps=STEPS_PER_SEED,
    has_nights=False,
    draws=False,
    has_solo=False,
    has_omaha=False,
    focus=None,
):
    """Counts of what happened. Raises `Violation`, saying how to see it again."""
    with new_world(seed, has_nights, draws, has_solo) as world:
        world.people.wants_omaha = has_omaha
        world.shares |= {focus: 0.3} if focus else {}
        try:
            world.run(steps)
        except Violation as violation:
            raise Violation(
                f"Seed {seed}, step {world.counts['steps']}: {violation}\n"
                f"Run it again: python -m tests.simulation --seed {seed} --steps {steps}"
                + (" --nights" * has_nights + " --pictures" * draws + " --solo" * has_solo)
                + " --omaha" * has_omaha
                + f" --focus {focus}" * bool(focus)
            ) from None
    return world.counts


@contextmanager
def new_world(seed, has_nights=False, draws=False, has_solo=False):
    with ExitStack() as stack:
        folder = tempfile.TemporaryDirectory(dir=_MEMORY if _MEMORY.is_dir() else None)
        path = Path(stack.enter_context(folder)) / "holdem.db"
        loop = stack.enter_context(closing(VirtualLoop()))
        asyncio._set_running_loop(loop)
        stack.callback(asyncio._set_running_loop, None)
        world = stack.enter_context(closing(World(seed, loop, path, has_nights, has_solo)))
        _listen_to_logs(stack, world.watch)
        _read_pictures(stack, world) if draws else _describe_pictures(stack)
        stack.enter_context(patch("asyncio.to_thread", _without_thread))
        for module in ("engine.solo.challenge", "bot.tables.services"):
            stack.enter_context(patch(f"{module}.decide", _as_easy))
        yield world


def _listen_to_logs(stack, watch):
    for name in ("bot", "asyncio"):
        logger = logging.getLogger(name)
        stack.enter_context(patch.multiple(logger, handlers=[watch], propagate=False))
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.DEBUG)


def _read_pictures(stack, world):
    """Pictures are really drawn, and the cards in their pixels are judged like those in words."""
    reader = CardReader()

    def described(file):
        if not file.name.endswith(".png"):
            return file.description
        seen = reader.cards_in(file.data)
        world.counts["cards read off pictures"] += len(seen.split())
        return f"{file.description} {seen}"

    for cache in (canvas._place_to_keep, hole_picture):
        cache.cache_clear()
    stack.enter_context(patch("bot.pictures.sprites.card_face", reader.card_face))
    world.discord.described = described


def _describe_pictures(stack):
    """Drawing would take most of the time, so a picture is only the cards that it was given."""

    def picture(cards):
        return Picture(name="picture.png", png=b"", alt=cards_text(cards))

    def face_up(felt):
        return sum((seat.shown for seat in felt.seats), felt.board + felt.winning_cards)

    def table(lang, felt, avatars):
        return picture(face_up(felt))

    def panel(lang, felt, viewer, hole, avatars, marked=()):
        return picture(hole + marked + face_up(felt))

    def recap(lang, recap):
        return picture(recap.best_hand.cards if recap.best_hand else ())

    stack.enter_context(patch("bot.chat.pages.table.table_picture", table))
    stack.enter_context(patch("bot.chat.pages.table.recap_picture", recap))
    board = "bot.chat.pages.standings.leaderboard_picture"
    stack.enter_context(patch(board, lambda *_: picture(())))
    stack.enter_context(patch("bot.chat.pages.replay.replay_gif", lambda *_: (b"", "")))
    for page in ("table", "night"):
        stack.enter_context(patch(f"bot.chat.pages.{page}.podium_picture", lambda *_: picture(())))
    for page in ("panel", "solo"):
        stack.enter_context(patch(f"bot.chat.pages.{page}.panel_picture", panel))
    stack.enter_context(patch("bot.chat.pages.panel.hole_picture", lambda _, hole: picture(hole)))


async def _without_thread(function, *args):
    return function(*args)


def _as_easy(difficulty, view, seed):
    """The stronger computers would take most of the time."""
    return decide(Difficulty.EASY, view, seed)
