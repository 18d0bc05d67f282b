"""The optional port, with /health and /metrics."""

import os
import socket
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from itertools import product
from typing import get_args

from aiohttp import web
from prometheus_client import CollectorRegistry, PlatformCollector, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.delivery.fallbacks import FALLBACKS
from bot.errors import SetupError
from bot.hosting.settings import Settings
from bot.model.table import Phase
from bot.tables.manager import Manager

COUNTERS = {
    "requests": "Commands and presses.",
    "refusals": "Commands and presses that were refused.",
    "moves": "Moves committed, by people and computers.",
    "computer_fallbacks": "Times that a computer was late or failed.",
    "undelivered": "Messages that a platform would not take.",
}


class Monitor(Collector):
    """It reads the manager only when it is asked, so it adds nothing to the cost of a press."""

    def __init__(self, manager: Manager, platforms: Iterable[str]) -> None:
        self._manager, self._platforms = manager, tuple(platforms)

    def routes(self) -> list[web.RouteDef]:
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        PlatformCollector(registry=registry)
        return [
            web.get("/health", self._health),
            web.get("/metrics", make_aiohttp_handler(registry)),
        ]

    def _listening(self) -> dict[str, bool]:
        attached = self._manager.delivery.platforms
        return {
            name: name in attached and attached[name].listening_since is not None
            for name in self._platforms
        }

    async def _health(self, request: web.Request) -> web.Response:
        """One platform is enough: a restart would not mend the other, and would stop this one."""
        listening = self._listening()
        up = sum(listening.values())
        status = "ok" if up == len(listening) else "degraded" if up else "down"
        body = {"status": status, "listening": listening}
        return web.json_response(body, status=200 if up else 503)

    def collect(self) -> Iterator[Metric]:
        registry, lanes = self._manager.registry, self._manager.delivery.lanes
        for name, meaning in COUNTERS.items():
            yield CounterMetricFamily(f"majlis_{name}", meaning, registry.counts[name])
        tables = CounterMetricFamily(
            "majlis_tables", "Tables that have entered each phase.", labels=["phase"]
        )
        for phase in get_args(Phase):
            tables.add_metric([phase], registry.counts[phase])
        yield tables
        fallbacks = CounterMetricFamily(
            "majlis_fallbacks", "Messages shown late or a worse way.", labels=["platform", "kind"]
        )
        for key in product(self._platforms, FALLBACKS):
            fallbacks.add_metric(key, self._manager.delivery.fallbacks.counts[key])
        yield fallbacks
        yield CounterMetricFamily("majlis_screens", "Screens written.", lanes.written)
        yield CounterMetricFamily("majlis_edits_merged", "Edits that joined another.", lanes.merged)
        yield GaugeMetricFamily("majlis_tables_loaded", "Tables in memory.", len(registry.loaded))
        yield GaugeMetricFamily("majlis_lanes_busy", "Chats with a message to send.", len(lanes))
        listening = GaugeMetricFamily(
            "majlis_listening", "1 while a platform's presses can arrive.", labels=["platform"]
        )
        for name, is_listening in self._listening().items():
            listening.add_metric([name], is_listening)
        yield listening


@asynccontextmanager
async def open_port(settings: Settings, routes: Iterable[web.RouteDef] = ()) -> AsyncIterator[None]:
    """Serves the routes if a port is set."""
    host, port = settings.majlis_metrics_host, settings.majlis_metrics_port
    if port is None:
        yield
        return
    application = web.Application()
    application.add_routes(routes)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (socket.gaierror, UnicodeError):
            raise SetupError(f"MAJLIS_METRICS_HOST: {host!r} is not an address") from None
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            raise SetupError(
                f"cannot listen on {host}:{port}"
                f" (MAJLIS_METRICS_HOST, MAJLIS_METRICS_PORT): {cause}"
            ) from None
        yield
    finally:
        await runner.cleanup()
