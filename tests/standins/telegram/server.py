"""The HTTP side: decoding, validation, flood limits and failures."""

import asyncio
import importlib
import json
from collections import Counter
from dataclasses import dataclass

from aiohttp import web

from tests.standins.base import Faults
from tests.standins.forms import parts_of
from tests.standins.telegram.errors import ApiError, Malformed, ProxyPage, TooManyRequests
from tests.standins.telegram.flood import FloodControl
from tests.standins.telegram.methods import Methods, Upload
from tests.standins.telegram.rooms import BOT

TOKEN = f"{BOT['id']}:stand-in_token_that_opens_nothing_x"
# A form spells every other value as JSON.
STRINGS = {"text", "caption", "parse_mode", "url", "callback_query_id", "language_code", "photo"}
SHOWING = ("send", "edit", "delete", "answer")


@dataclass
class Mishap:
    method: str
    chat_id: int | None
    error: ApiError | None
    times: float
    seconds: float
    after: bool


class Server(Methods):
    def __init__(self, clock, flood_limits=True, seed=0, *, ephemeral="supports", validate=True):
        """`ephemeral` says what the server does about such messages. It "supports" them,
        "ignores" the parameter, has their methods but "shows" them to all, or puts one that
        "strays" from its topic in the group at large. It "drops" one in three at an edit, "loses"
        one edit in five without a sign, "counts" them against the group's twenty a minute, or
        counts them and "slows" the call in place of a short 429. Without `validate`, only the
        limits are checked.
        """
        super().__init__(clock, seed, ephemeral)
        self.flood = FloodControl(clock) if flood_limits else None
        self.schema = importlib.import_module(f"{__package__}.schema") if validate else None
        self.token = TOKEN
        self.faults = Faults()
        self.mishaps = []
        self.floods = 0
        self.refused = []
        self.calls = 0
        self.calls_by_method = Counter()
        self.errors = []  # in the server itself, or in a watcher
        self.port = 0

    async def __aenter__(self):
        self.known = self.methods()
        server = web.Server(self.respond, handler_cancellation=True, access_log=None)
        self.runner = web.ServerRunner(server, shutdown_timeout=0.01)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", self.port, backlog=2048).start()
        self.port = self.runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self.runner.cleanup()
        if self.errors:
            raise self.errors[0]

    def environment(self):
        return {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": f"http://127.0.0.1:{self.port}"}

    def fail(self, method, error, *, chat=None, times=1, after=False):
        """Refuse the next calls whose names start so, perhaps `after` they have taken effect."""
        self.mishaps.append(Mishap(method.lower(), chat and chat.id, error, times, 0, after))
        if "getupdates".startswith(method.lower()):
            self.updates.wake(error)

    def delay(self, method, seconds, *, chat=None, times=1):
        self.mishaps.append(Mishap(method.lower(), chat and chat.id, None, times, seconds, False))

    async def respond(self, request):
        token, _, method = request.path.removeprefix("/bot").partition("/")
        try:
            given = await parameters_of(request)
        except ConnectionError:
            return web.Response(status=400)
        try:
            if token != self.token:
                raise ApiError(401, "Unauthorized")
            result = await self.call(method.lower(), given)
        except ApiError as error:
            if isinstance(error, Malformed):
                self.refused.append(f"{method}: {error}")
            return refusal(request, error)
        except Exception as error:
            self.errors.append(error)
            return web.Response(status=500)
        return web.json_response({"ok": True, "result": result})

    async def call(self, method, given):
        if method not in self.known:
            raise ApiError(404, "Not Found")
        self.calls += method.startswith(SHOWING)
        self.calls_by_method[method] += 1
        if self.schema:
            self.schema.check_request(method, without_uploads(given))
        mishap = self.mishap_for(method, given)
        if mishap and mishap.error and not mishap.after:
            raise mishap.error
        await self.count(method, given)
        if mishap and mishap.seconds and not mishap.after:
            await self.clock.sleep(mishap.seconds)
        result = self.known[method](given)
        if asyncio.iscoroutine(result):
            result = await result
        if self.schema:
            self.schema.check_result(method, result)
        if mishap and mishap.after:
            if mishap.error:
                raise mishap.error
            await self.clock.sleep(mishap.seconds)
        return result

    def mishap_for(self, method, given):
        for mishap in self.mishaps:
            in_chat = mishap.chat_id in (None, given.get("chat_id"))
            if mishap.times and in_chat and method.startswith(mishap.method):
                mishap.times -= 1
                return mishap
        if not (self.faults.failing or self.faults.slow):
            return None
        chance, after = self.random.random(), self.random.random() < 0.5
        if chance < self.faults.failing:
            error = ApiError(self.random.choice((0, 500, 502)), "Internal Server Error")
            return Mishap(method, None, error, 1, 0, after)
        if chance < self.faults.failing + self.faults.slow:
            return Mishap(method, None, None, 1, self.faults.slow_seconds, after)
        return None

    async def count(self, method, given):
        if not (self.flood and method.startswith(("send", "edit"))):
            return
        asked = "ephemeral" in method or "ephemeral_message_parameters" in given
        ephemeral = asked and self.ephemeral not in ("ignores", "shows")
        if ephemeral and self.ephemeral not in ("counts", "slows"):
            return
        self.room_of(given, method[:4])  # a chat that is barred is refused first
        try:
            self.flood.count(given["chat_id"], ephemeral=ephemeral)
        except TooManyRequests as error:
            if self.ephemeral != "slows":
                self.floods += 1
                raise
            await self.clock.sleep(error.body["parameters"]["retry_after"])
            await self.count(method, given)


async def parameters_of(request):
    if request.content_type == "application/json":
        given = json.loads(await request.read())
        if isinstance(given.get("chat_id"), str):
            given["chat_id"] = int(given["chat_id"])
        return given
    if request.content_type == "multipart/form-data":
        parts = parts_of(request.headers["Content-Type"], await request.read())
        fields = {name: Upload(file, raw) if file else raw.decode() for name, file, raw in parts}
    else:
        fields = await request.post()
    return {
        name: value if name in STRINGS or isinstance(value, Upload) else json.loads(value)
        for name, value in fields.items()
    }


def without_uploads(given):
    attached = given.get("media", {}).get("media", "").removeprefix("attach://")
    return {
        name: "upload" if isinstance(value, Upload) else value
        for name, value in given.items()
        if name != attached
    }


def refusal(request, error):
    """Code 0 drops the connection, and 502 is a proxy's page, which quotes the address."""
    if error.code == 0:
        if request.transport:
            request.transport.abort()
        return web.Response()
    if error.code == 502 or isinstance(error, ProxyPage):
        return web.Response(status=error.code, text=f"<h1>{error}</h1> {request.path}")
    return web.json_response(error.body, status=error.code)
