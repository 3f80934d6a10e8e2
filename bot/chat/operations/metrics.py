"""`/healthz` and `/metrics`, which hold counts alone: no id, name or card."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, InfoMetricFamily, Metric
from prometheus_client.registry import Collector

from bot import __version__
from bot.chat.client import Client
from bot.chat.operations.daily_backup import DailyBackup
from bot.chat.operations.health import Health
from bot.env_file import BadSetting
from bot.settings import Address
from bot.store.upkeep.backups import free_bytes

log = logging.getLogger(__name__)

_ANSWER_BUCKETS = (0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)  # seconds; Discord allows three


class Metrics(Collector):
    """Reads the figures off the running bot whenever Prometheus asks."""

    def __init__(self, client: Client, path: Path, backup: DailyBackup) -> None:
        self._client = client
        self._path = path
        self._backup = backup
        self._answers = Histogram(
            "holdem_answer_seconds",
            "From the arrival of a command or click to its first answer.",
            buckets=_ANSWER_BUCKETS,
            registry=None,
        )
        client.on_answer = self._answers.observe

    def collect(self) -> Iterator[Metric]:
        yield InfoMetricFamily("holdem", "The release.", {"version": __version__})
        yield from self._answers.collect()
        yield from _gauges(
            gateway_down_seconds=(
                self._client.seconds_offline,
                "0 while every shard is connected.",
            ),
            servers=(len(self._client.guilds), "Servers that this process is in."),
            disk_free_bytes=(free_bytes(self._path), "Free space on the database's disk."),
            backup_timestamp_seconds=(self._backup.newest_at, "Of the newest daily backup, or 0."),
        )
        if self._client.is_set_up.is_set():
            yield from self._of_play()
            yield from self._of_calls()

    def _of_play(self) -> Iterator[Metric]:
        app = self._client.app
        yield CounterMetricFamily("holdem_moves", "Moves made.", app.services.moves_made)
        yield from _gauges(
            games=(len(app.room), "Open games, lobbies included."),
            frozen_games=(sum(table.is_frozen for table in app.room), "Games frozen by a bug."),
            tournaments=(len(app.room.directors), "Open nights and games for prizes."),
            overloaded=(app.shedding.is_full, "1 while new games are refused."),
            queued_saves=(app.database.queue_depth, "Saves that wait for a commit."),
            queued_calls=(sum(app.api.limiter.queue_depths), "Calls that wait for the rate limit."),
        )

    def _of_calls(self) -> Iterator[Metric]:
        rest = self._client.rest
        yield CounterMetricFamily("holdem_bans", "Bans of this address by Discord.", rest.bans)
        calls = CounterMetricFamily(
            "holdem_discord_calls", "Calls by HTTP status, with 0 for no reply.", labels=["status"]
        )
        for status, count in sorted(rest.statuses.items()):
            calls.add_metric([str(status)], count)
        yield calls


def _gauges(**figures: tuple[float, str]) -> Iterator[Metric]:
    for name, (value, meaning) in figures.items():
        yield GaugeMetricFamily(f"holdem_{name}", meaning, value)


@asynccontextmanager
async def listening(address: Address, health: Health, metrics: Metrics) -> AsyncIterator[None]:
    """Serve both pages meanwhile. Raises `BadSetting` if the address cannot be had."""

    async def healthz(_: web.Request) -> web.Response:
        problems = await health.problems()
        text = "\n".join(problems or ["ok"])
        return web.Response(status=503 if problems else 200, text=f"{text}\n")

    registry = CollectorRegistry()
    registry.register(metrics)
    ProcessCollector(namespace="holdem", registry=registry)
    site = web.Application()
    site.router.add_get("/healthz", healthz)
    site.router.add_get("/metrics", make_aiohttp_handler(registry))
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except (OSError, UnicodeError) as error:
            raise BadSetting(
                f"HOLDEM_METRICS: cannot listen on {address} ({error}). Choose another address."
            ) from None
        log.info("Health and metrics: http://%s/healthz and /metrics", address)
        yield
    finally:
        await runner.cleanup()
