"""The HTTP side: routing, rate limits, and calls that fail or crawl."""

import asyncio
import json
import random
import re
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass

from aiohttp import web

from tests.standins.base import Faults
from tests.standins.discord.api import CHANNEL_ROUTES, SETUP_ROUTES, TOKEN_ROUTES, Api
from tests.standins.discord.errors import Malformed, Refusal, error, too_fast
from tests.standins.discord.limits import Windows
from tests.standins.forms import parts_of

_ROUTES = [
    (name, re.compile(pattern.replace(" ", " /api/v10", 1)))
    for name, pattern in (TOKEN_ROUTES | CHANNEL_ROUTES | SETUP_ROUTES).items()
]
# Calls and seconds. Only the first is published; the others are as bots commonly find them.
GLOBAL_LIMIT, CHANNEL_LIMIT, TOKEN_LIMIT = (50, 1), (5, 5), (5, 2)
DROP = "drop"


@dataclass(frozen=True)
class Call:
    body: dict
    files: dict[str, tuple[str, bytes]]
    wants_response: bool
    arrived: float


@dataclass(frozen=True)
class Mishap:
    failure: Refusal | str | None = None  # or DROP
    delay: float = 0.0  # real seconds
    after: bool = False  # the call takes effect first


class Server:
    def __init__(self, world, gateway, flood_limits, seed):
        self.api = Api(world, gateway)
        self.gateway = gateway
        self.flood_limits = flood_limits
        self.channel_limit, self.token_limit = CHANNEL_LIMIT, TOKEN_LIMIT
        self.faults = Faults()
        self.planned = defaultdict(deque)  # mishaps for the next calls, by route
        self.down = False
        self.floods = 0
        self.refused = []
        self.routes = Counter()  # calls, by route
        self.errors = Counter()  # answers, by JSON code
        self.user_agents = set()  # Discord may block a wrong one, but is known to let some by
        self._random = random.Random(seed)
        self._windows = Windows(world.clock)
        # discord.py waits in real time, however fast the clock runs.
        self._speed = getattr(world.clock, "speed", 1)

    async def handle(self, request):
        if self.down:
            return _refuse(error(503))
        if request.path == "/gateway":
            return await self.gateway.serve(request)
        line = f"{request.method} {request.rel_url.raw_path}"
        for name, pattern in _ROUTES:
            if match := pattern.fullmatch(line):
                return await self._serve(request, name, match.groups())
        self.refused.append(f"no such route: {line}")
        return _refuse(Refusal(404, {"code": 0, "message": "404: Not Found"}))

    async def _serve(self, request, route, parts):
        try:
            body, files = _decode(request.headers.get("Content-Type", ""), await request.read())
        except ConnectionError:
            return web.Response(status=400)  # the bot was killed in the middle of it
        call = Call(body, files, "with_response" in request.query, time.monotonic())
        self.routes[route] += 1
        self.user_agents.add(request.headers.get("User-Agent", ""))
        authorized = request.headers.get("Authorization") == f"Bot {self.gateway.token}"
        if not authorized and route not in TOKEN_ROUTES:
            return _refuse(error(0))
        mishap, headers, response = self._mishap(route), {}, None
        try:
            headers = self._charge(route, parts)
        except Refusal as refusal:
            self.floods += 1
            return _refuse(refusal)
        if mishap.after:
            response = self._perform(route, call, parts, headers)
        if mishap.delay:
            await asyncio.sleep(mishap.delay)
        if mishap.failure == DROP:
            if request.transport:
                request.transport.abort()
            return web.Response(status=500)
        if mishap.failure:
            return _refuse(mishap.failure)
        return self._perform(route, call, parts, headers) if response is None else response

    def _perform(self, route, call, parts, headers):
        try:
            return _answer(200, getattr(self.api, route)(call, *parts), headers)
        except Refusal as refusal:
            self.errors[refusal.body["code"]] += 1
            self.floods += refusal.status == 429
            if isinstance(refusal, Malformed):
                self.refused.append(f"{route}: {refusal}")
            return _answer(refusal.status, refusal.body, headers | refusal.headers)
        except (KeyError, TypeError, ValueError) as fault:
            self.refused.append(f"{route}: {fault!r}")
            return _refuse(Malformed(repr(fault)))

    def _mishap(self, route):
        if self.planned[route]:
            return self.planned[route].popleft()
        faults, chance = self.faults, self._random
        if route in SETUP_ROUTES or (draw := chance.random()) >= faults.failing + faults.slow:
            return Mishap()
        after = chance.random() < 0.5
        if draw < faults.failing:
            return Mishap(chance.choice([error(500), error(502), error(503), DROP]), after=after)
        return Mishap(delay=faults.slow_seconds / self._speed, after=after)

    def _charge(self, route, parts):
        """The headers that tell a bot how much of its bucket is left."""
        if route in SETUP_ROUTES or route == "respond":
            return {}
        if self.flood_limits and route in CHANNEL_ROUTES:
            left, seconds = self._windows.take("global", *GLOBAL_LIMIT)
            if left < 0:
                raise too_fast(seconds / self._speed, scope="global")
        bucket, (limit, period) = (
            ("token", self.token_limit) if route in TOKEN_ROUTES else (route, self.channel_limit)
        )
        if self.flood_limits and parts:
            left, seconds = self._windows.take((bucket, parts[0]), limit, period)
        else:
            limit, left, seconds = 1000, 999, 1
        if left < 0:
            raise too_fast(seconds / self._speed)
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(left),
            "X-RateLimit-Reset": f"{time.time() + seconds / self._speed:.3f}",
            "X-RateLimit-Reset-After": f"{seconds / self._speed + 0.001:.3f}",
        }


def _decode(content_type, raw):
    """A call's JSON and its files."""
    if not content_type.startswith("multipart/"):
        return json.loads(raw or "{}"), {}
    body, files = {}, {}
    for name, filename, content in parts_of(content_type, raw):
        if name == "payload_json":
            body = json.loads(content)
        else:
            files[name] = filename, content
    return body, files


def _answer(status, body, headers):
    if body is None:
        return web.Response(status=204, headers=headers)
    # With no charset: discord.py reads JSON only under exactly this type.
    headers = headers | {"Content-Type": "application/json"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)


def _refuse(refusal):
    return _answer(refusal.status, refusal.body, refusal.headers)
