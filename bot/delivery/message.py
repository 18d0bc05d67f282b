"""One message that is kept up to date, with one write in flight at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from bot.delivery.address import Board, Nudge, Panel
from bot.delivery.errand import Errand, back_off
from bot.delivery.lanes import Lanes
from bot.delivery.platform import (
    NoWayIn,
    Outage,
    PictureRefused,
    Platform,
    PostAnew,
    Rejected,
    SlowDown,
    Undelivered,
)
from bot.delivery.posted import Posted
from bot.delivery.source import Source
from bot.screens.screen import PublicScreen, Screen

log = logging.getLogger(__name__)

Writer = Callable[[str | None, Screen], Awaitable[str]]

PICTURE_REST_SECONDS = 300  # in text, after an upload has failed
PICTURE_ATTEMPTS = 3


class Message:
    __slots__ = (
        "_lane",
        "_lanes",
        "_platforms",
        "_reached",
        "_resting",
        "_retired",
        "_shows",
        "_source",
        "_text_until",
        "_writing",
        "behind",
        "failures",
        "posted",
        "promised",
        "urgent",
    )

    def __init__(
        self, posted: Posted, source: Source, lanes: Lanes, platforms: Mapping[str, Platform]
    ) -> None:
        self.posted = posted
        self.behind = False
        self.urgent = False
        self.promised = False  # an adapter is about to write it
        self.failures = 0
        self._source, self._lanes, self._platforms = source, lanes, platforms
        self._shows: int | None = None  # the hash of its screen, if that is known
        self._lane: str | None = None  # where it waits
        self._resting = False  # between a failure and the next attempt
        self._retired = False
        self._text_until: float | None = None
        self._writing: asyncio.Event | None = None
        self._reached: asyncio.Future[bool] | None = None

    @property
    def ref(self) -> str | None:
        """Where the next write goes."""
        return None if self.posted.anew else self.posted.ref

    @property
    def busy(self) -> bool:
        return self._writing is not None

    @property
    def current(self) -> bool:
        return not self.behind and self._writing is None

    @property
    def exists(self) -> bool:
        """It has been posted, or is about to be."""
        return self.posted.ref is not None or self.posted.anew or self.busy

    @property
    def gone(self) -> bool:
        return self._retired and not self.busy and not self.posted.litter

    def touch(self, *, attended: bool = True) -> None:
        """Its screen may have changed. It is `attended` if its reader is playing right now."""
        self._retired = False
        if self.exists or self._source.posts_unasked(self.posted.address):
            self._submit(attended=attended)

    @contextmanager
    def promise(self) -> Iterator[None]:
        self.promised = True
        try:
            yield
        finally:
            self.promised = False
            self._source.written(new_message=False)

    def distrust(self) -> None:
        self._shows = None

    def post_anew(self) -> asyncio.Future[bool]:
        if self._reached is None or self._reached.done():
            self._reached = asyncio.get_running_loop().create_future()
        self.posted.anew = True
        self.touch()
        return self._reached

    def retire(self) -> None:
        self._retired, self.behind, self.posted.anew = True, False, False
        self._tell(reached=False)
        if not self.busy:
            self._discard_ref()

    def resume(self) -> None:
        """Carry on with what was left for a platform that was not there yet."""
        if self.behind:
            self._submit()
        for ref in self.posted.litter:
            self._remove(ref)

    async def write_now(self, writer: Writer) -> bool:
        while self._writing:
            await self._writing.wait()
        screen, is_result = self._next_screen()
        if screen is None:
            return False
        self._claim()
        before = self.posted.ref
        try:
            await self._put(writer, screen, is_result)
        except BaseException as error:
            self._shows, self.behind = None, True
            if isinstance(error, PictureRefused):
                self._rest_pictures()
            raise
        finally:
            self._release(before)
        return True

    def _submit(self, *, attended: bool = True) -> None:
        address = self.posted.address
        platform = self._platforms.get(address.place.platform)
        if platform is None:
            self.behind = True
            return
        route = platform.route(address, self.ref)
        self.behind = self.behind or attended or route.follows_play
        if self.behind and not self.busy and not self._resting:
            self._lane = route.lane
            self._lanes.submit(platform.name, route, self)

    def begin(self, lane: str) -> Awaitable[None] | None:
        if lane != self._lane:
            return None
        self._lane = None
        if self.busy or not self.behind:
            return None
        posted = self.posted
        screen, is_result = self._next_screen()
        wanted = self.exists or self._source.posts_unasked(posted.address)
        stands = self.ref is not None
        unchanged = stands and (isinstance(posted.address, Nudge) or hash(screen) == self._shows)
        if screen is None or not wanted or (unchanged and not is_result):
            self.behind, self.failures = False, 0
            self._tell(reached=screen is None)
            self._source.written(new_message=False)
            return None
        self._claim()
        return self._write(lane, screen, is_result)

    def _next_screen(self) -> tuple[Screen | None, bool]:
        address = self.posted.address
        if self._retired:
            return None, False
        try:
            result = self._source.result_screen(address, self.posted.results)
        except Exception:
            log.exception("table %s: a round's result could not be made", address.table)
            self._skip_result()
            result = None
        try:
            screen = result or (
                self._source.panel_screen(address)
                if isinstance(address, Panel)
                else self._source.public_screen(address)
            )
        except Exception:
            log.exception("table %s: a screen could not be made", address.table)
            return None, False
        if screen and self._text_until and self._lanes.clock.now() < self._text_until:
            screen = replace(screen, picture=None)
        return screen, result is not None

    async def _write(self, lane: str, screen: Screen, is_result: bool) -> None:
        before, ref = self.posted.ref, self.ref
        try:
            await self._put(self._send, screen, is_result)
        except Exception as error:
            self._recover(error, lane, ref, screen)
            if is_result and isinstance(error, Rejected):
                self._skip_result()
        self._release(before)

    async def _put(self, writer: Writer, screen: Screen, is_result: bool) -> None:
        anew, new = self.posted.anew, self.ref is None
        ref = await writer(self.ref, screen)
        self.posted.posts += new
        if anew:
            self.posted.anew = False
            self._discard_ref()
        self._landed(ref, screen, is_result)

    def _send(self, ref: str | None, screen: Screen) -> Awaitable[str]:
        address = self.posted.address
        platform = self._platforms[address.place.platform]
        if isinstance(address, Panel):
            return platform.write_panel(address, ref, screen)
        if not isinstance(screen, PublicScreen):
            raise TypeError("only a panel may show a private screen")
        if isinstance(address, Board):
            return platform.write_board(address, ref, screen)
        return platform.write_nudge(address, screen)

    def _landed(self, ref: str, screen: Screen, is_result: bool) -> None:
        self.failures = 0
        if not self.posted.anew:
            self._tell(reached=True)
        if is_result:
            self.posted.results += 1
            self.posted.ref, self._shows, self.behind = None, None, True
        else:
            self.posted.ref, self._shows = ref, hash(screen)

    def _recover(self, error: Exception, lane: str, ref: str | None, screen: Screen) -> None:
        posted, address = self.posted, self.posted.address
        self._shows, self.behind = None, True
        if isinstance(error, SlowDown):
            self._lanes.hold(lane, error.seconds)
        elif isinstance(error, PostAnew) and ref is not None:
            posted.ref, posted.anew = ref if error.still_there else None, True
        elif isinstance(error, PictureRefused) and screen.picture:
            self._rest_pictures()
        elif isinstance(error, NoWayIn) and isinstance(address, Nudge) and not address.in_chat:
            posted.address = replace(address, in_chat=True)
        elif isinstance(error, Outage | PostAnew | PictureRefused):
            self._wait_and_retry(screen)
        elif isinstance(error, Undelivered):
            if isinstance(error, NoWayIn) and ref is not None:
                posted.ref = None
            self.behind = posted.anew = False
            self._tell(reached=False)
            self._source.failed(address, error)
        else:
            log.error("table %s: a write failed", address.table, exc_info=error)
            self._wait_and_retry(screen)

    def _skip_result(self) -> None:
        """A result that can never be shown must not hold back the rest of the game."""
        self.posted.results += 1
        self.behind = True

    def _wait_and_retry(self, screen: Screen) -> None:
        self.failures += 1
        if screen.picture and self.failures >= PICTURE_ATTEMPTS:
            self._rest_pictures()
        self._resting = True
        self._lanes.clock.call_later(back_off(self.failures), self._retry)

    def _retry(self) -> None:
        self._resting = False
        if self.behind:
            self._submit()

    def _rest_pictures(self) -> None:
        self._text_until = self._lanes.clock.now() + PICTURE_REST_SECONDS

    def _claim(self) -> None:
        self._writing, self.behind = asyncio.Event(), False

    def _release(self, before: str | None) -> None:
        assert self._writing
        self._writing.set()
        self._writing = None
        if self._retired:
            self.retire()
        elif self.behind:
            self._submit()
        self._source.written(new_message=_named_by(before) != _named_by(self.posted.ref))

    def _tell(self, *, reached: bool) -> None:
        if self._reached and not self._reached.done():
            self._reached.set_result(reached)
        self._reached = None

    def _discard_ref(self) -> None:
        if (ref := self.posted.ref) is not None:
            self.posted.ref = self._shows = None
            self.posted.litter.append(ref)
            self._remove(ref)

    def _remove(self, ref: str) -> None:
        address = self.posted.address
        if not (platform := self._platforms.get(address.place.platform)):
            return

        def removed(_: bool) -> None:
            if ref in self.posted.litter:
                self.posted.litter.remove(ref)
                self._source.written(new_message=False)

        route, remove = platform.route(address, ref), partial(platform.remove, address, ref)
        Errand(self._lanes, platform.name, route, remove, removed).submit()


def _named_by(ref: str | None) -> str | None:
    return ref and ref.partition(" ")[0]
