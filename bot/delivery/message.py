"""One message that is kept up to date, with one write in flight at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from math import inf
from time import monotonic
from typing import Protocol

from bot.clock import Timer, back_off
from bot.delivery.address import Address, Board, Nudge, Panel, Posted
from bot.delivery.lanes import Call, Lanes, Priority
from bot.delivery.platform import (
    NoWayIn,
    Outage,
    PictureRefused,
    Platform,
    PostAnew,
    Rejected,
    Route,
    SlowDown,
    Undelivered,
    same_message,
)
from bot.screens.screen import PublicScreen, Screen

log = logging.getLogger(__name__)

# Shows a screen at a ref, or in a new message, and returns where it is now.
Writer = Callable[[str | None, Screen], Awaitable[str]]

TEXT_ONLY_SECONDS = 300  # after an upload has failed
PICTURE_ATTEMPTS = 3
LAST_EDIT_SECONDS = 20  # before a message can no longer be edited


class State(Enum):
    CURRENT = auto()  # it shows the newest screen, or has nothing to show
    BEHIND = auto()  # it waits for its lane, its platform or the write in flight
    RESERVED = auto()  # an adapter may write it in answer to a request, so the lane leaves it
    WRITING = auto()  # the newest screen is on its way
    BACKING_OFF = auto()  # a write failed, and will be tried again
    RETIRED = auto()  # the table has no more use for it


class Owner(Protocol):
    """What a message needs from the other messages of its table."""

    def screen(self, address: Address, *, follows: bool) -> Screen | None: ...

    def result_screen(self, address: Address, index: int) -> PublicScreen | None: ...

    def posts_unasked(self, address: Address) -> bool: ...

    def written(self, *, new_message: bool = False) -> None: ...

    def failed(self, address: Address, error: Undelivered) -> None: ...


class Message:
    __slots__ = (
        "_failures",
        "_has_picture",
        "_in_flight",
        "_lane",
        "_lanes",
        "_last_edit",
        "_owner",
        "_platforms",
        "_reached",
        "_says_stopped",
        "_shows",
        "_text_until",
        "awaited",
        "posted",
        "priority",
        "shut_out",
        "state",
    )

    def __init__(
        self, posted: Posted, owner: Owner, lanes: Lanes, platforms: Mapping[str, Platform]
    ) -> None:
        self.posted = posted
        self.state = State.CURRENT
        self.priority = Priority.BOARD if isinstance(posted.address, Board) else Priority.ONCE
        self.awaited = False  # its reader has just pressed something
        self.shut_out = False  # the last attempt to post it found no way in
        self._owner, self._lanes, self._platforms = owner, lanes, platforms
        self._shows: int | None = None  # the hash of its screen, if that is known
        self._has_picture = False
        self._lane: str | None = None  # where it waits
        self._says_stopped = False  # its screen says that it no longer follows play
        self._last_edit: Timer | None = None
        self._failures = 0
        self._text_until = -inf
        self._in_flight: asyncio.Event | None = None
        self._reached: asyncio.Future[bool] | None = None

    @property
    def ref(self) -> str | None:
        """Where the next write goes."""
        return None if self.posted.anew else self.posted.ref

    @property
    def busy(self) -> bool:
        return self._in_flight is not None

    @property
    def may_wait(self) -> bool:
        return self._has_picture and not self.awaited

    @property
    def current(self) -> bool:
        return self.state in (State.CURRENT, State.RETIRED) and not self.busy

    @property
    def exists(self) -> bool:
        """Whether it has been posted, or is about to be."""
        return self.posted.ref is not None or self.posted.anew or self.busy

    @property
    def gone(self) -> bool:
        return self.state is State.RETIRED and not self.busy and not self.posted.pending_deletes

    @property
    def _wanted(self) -> bool:
        return self.exists or self._owner.posts_unasked(self.posted.address)

    @property
    def _platform(self) -> Platform | None:
        return self._platforms.get(self.posted.address.place.platform)

    @property
    def _route(self) -> Route | None:
        platform = self._platform
        return platform.route(self.posted.address, self.ref) if platform else None

    @property
    def direct(self) -> bool:
        """Whether it is in a private chat."""
        return self.ref is not None and self._is_direct(self.ref)

    def _is_direct(self, ref: str) -> bool:
        platform = self._platform
        return platform is not None and platform.route(self.posted.address, ref).direct

    def touch(self, *, watching: bool = False, distrust: bool = False) -> None:
        """Queue it, since its screen may have changed. Its reader may only be `watching`."""
        if distrust:
            self._shows = None
        if self.state is State.RETIRED:
            self.state = State.CURRENT
        if watching and self._says_stopped and not self._follows_play():
            return
        if self._wanted and self.state is not State.BACKING_OFF:
            self._queue()

    def post_anew(self) -> asyncio.Future[bool]:
        """Replace it with a new message. The future says whether that arrived."""
        if self._reached is None or self._reached.done():
            self._reached = asyncio.get_running_loop().create_future()
        self.posted.anew = True
        self.touch()
        return self._reached

    def reserve(self) -> None:
        """Keep its lane off it until `release`, or until someone else changes the table."""
        if self.state is not State.RETIRED:
            self.state = State.RESERVED

    def release(self) -> None:
        if self.state is State.RESERVED:
            self._queue() if self._wanted else self._rest(reached=False)

    def retire(self) -> None:
        """Remove it from its chat, once no write is in flight."""
        self.state, self.posted.anew = State.RETIRED, False
        self._tell(reached=False)
        self.stop_timer()
        if not self.busy:
            self._delete_posted()

    def resume(self) -> None:
        """Carry on with what was left for a platform that was not there yet."""
        if self.state is State.BEHIND:
            self._queue()
        self._plan_last_edit()
        for ref in self.posted.pending_deletes:
            self._delete(ref)

    async def write_with(self, writer: Writer) -> bool:
        """Write it outside its lane, after any write in flight. False if it has no screen."""
        while self._in_flight:
            await self._in_flight.wait()
        # An answer to a press brings a new token, so only a route that is cut back still is.
        route = self._route
        screen, is_result = self._next_screen(answering=route is None or route.follows_play)
        if screen is None:
            return False
        before, place, began = self._begin_write(), self.posted.address.place, monotonic()
        try:
            try:
                await self._put(writer, screen, is_result)
            except PictureRefused as error:
                self._note(error)
                self._stop_pictures()
                await self._put(writer, screen.without_picture(), is_result)
        except Exception as error:
            self._note(error)
            self._fall_behind()
            raise
        except asyncio.CancelledError:
            self._fall_behind()
            raise
        finally:
            self._end_write(before)
            self._lanes.note_if_slow(place.platform, place.chat, began)
        return True

    def begin(self, lane: str) -> Awaitable[None] | None:
        """Make the screen now that the lane may send, and return the call that shows it."""
        if lane != self._lane or self.state is not State.BEHIND or self.busy:
            return None
        screen, is_result = self._next_screen()
        is_nudge = isinstance(self.posted.address, Nudge)
        unchanged = self.ref is not None and (is_nudge or hash(screen) == self._shows)
        if screen is None or not self._wanted or (unchanged and not is_result):
            self._rest(reached=screen is None)
            return None
        return self._write(lane, screen, is_result, self._begin_write())

    def _queue(self) -> None:
        self.state = State.BEHIND
        if not self.busy and (route := self._route):
            self._lane = route.lane
            self._lanes.submit(self.posted.address.place.platform, route, self)

    def _follows_play(self) -> bool:
        route = self._route
        if route is None:
            return True
        is_lapsing = self._lanes.clock.wall() >= route.editable_until - LAST_EDIT_SECONDS
        return route.follows_play and not is_lapsing

    def _plan_last_edit(self) -> None:
        """Have it say that it has stopped, just before it can no longer be edited."""
        self.stop_timer()
        clock, route = self._lanes.clock, self._route if self.ref else None
        wait = route.editable_until - LAST_EDIT_SECONDS - clock.wall() if route else inf
        if 0 < wait < inf:
            self._last_edit = clock.call_later(wait + 1, self.touch)

    def stop_timer(self) -> None:
        if self._last_edit:
            self._last_edit.cancel()
            self._last_edit = None

    def _rest(self, *, reached: bool) -> None:
        self.state, self._failures = State.CURRENT, 0
        self._tell(reached=reached)
        self._owner.written()

    def _next_screen(self, *, answering: bool = False) -> tuple[Screen | None, bool]:
        """Return the screen to show, and whether it is a round's result, which then stays."""
        address = self.posted.address
        if self.state is State.RETIRED:
            return None, False
        try:
            result = self._owner.result_screen(address, self.posted.results)
        except Exception:
            log.exception("table %s: a round's result could not be made", address.table)
            self.posted.results += 1
            return self._next_screen(answering=answering)
        try:
            follows = answering or self._follows_play()
            screen = result or self._owner.screen(address, follows=follows)
            self._says_stopped = not follows
        except Exception:
            log.exception("table %s: a screen could not be made", address.table)
            return None, False
        if screen and self._lanes.clock.now() < self._text_until:
            screen = screen.without_picture()
        return screen, result is not None

    def _begin_write(self) -> str | None:
        self.state, self._in_flight = State.WRITING, asyncio.Event()
        return self.posted.ref

    def _end_write(self, before: str | None) -> None:
        assert self._in_flight
        self._in_flight.set()
        self._in_flight = None
        if self.state is State.WRITING:
            self.state = State.CURRENT
        elif self.state is State.BEHIND:
            self._queue()
        elif self.state is State.RETIRED:
            self.retire()
        if self.state is not State.RETIRED:
            self._plan_last_edit()
        self._owner.written(new_message=not same_message(before, self.posted.ref))

    async def _write(self, lane: str, screen: Screen, is_result: bool, before: str | None) -> None:
        ref = self.ref
        try:
            await self._put(self._send, screen, is_result)
        except Exception as error:
            self._recover(error, lane, ref, screen)
            if is_result and isinstance(error, Rejected):
                # A result that can never be shown must not hold back the rest of the game.
                self.posted.results += 1
                self._fall_behind()
        self._end_write(before)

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

    async def _put(self, writer: Writer, screen: Screen, is_result: bool) -> None:
        posted, target = self.posted, self.ref
        ref = await writer(target, screen)
        self._lanes.written += 1
        if target is None:
            posted.posts, posted.anew = posted.posts + 1, False
        replaced, posted.ref, self.shut_out = posted.ref, ref, False
        # A panel inside a group cannot be followed by another, so it goes on to the next round.
        if is_result and (isinstance(posted.address, Board) or self._is_direct(ref)):
            posted.ref = None
        if replaced is not None and not same_message(replaced, ref):
            posted.pending_deletes.append(replaced)
            self._delete(replaced)
        self._shows, self._failures = hash(screen), 0
        self._has_picture = screen.picture is not None
        if not posted.anew:
            self._tell(reached=True)
        if is_result:
            posted.results += 1
            self._fall_behind()

    def _recover(self, error: Exception, lane: str, ref: str | None, screen: Screen) -> None:
        """Decide what follows a failed write."""
        posted, address = self.posted, self.posted.address
        self._fall_behind()
        self._note(error)
        if isinstance(error, SlowDown):
            self._lanes.hold(lane, error.seconds)
        elif isinstance(error, PostAnew) and ref is not None:
            posted.ref, posted.anew = ref if error.still_there else None, True
        elif isinstance(error, PictureRefused) and screen.picture:
            self._stop_pictures()
        elif isinstance(error, NoWayIn) and isinstance(address, Nudge) and not address.in_chat:
            posted.address = replace(address, in_chat=True)
        elif isinstance(error, Outage | PostAnew | PictureRefused):
            self._back_off(screen)
        elif isinstance(error, Undelivered):
            if isinstance(error, NoWayIn):
                self.shut_out = True
                if ref is not None:
                    posted.ref = None
            if isinstance(error, Rejected):
                self._shows = hash(screen)
            posted.anew = False
            if self.state is State.BEHIND:
                self.state = State.CURRENT
            self._tell(reached=False)
            self._owner.failed(address, error)
        else:
            log.error("table %s: a write failed", address.table, exc_info=error)
            self._back_off(screen)

    def _note(self, error: Exception) -> None:
        place = self.posted.address.place
        self._lanes.fallbacks.failure(place.platform, place.chat, error)

    def _fall_behind(self) -> None:
        self._shows = None
        if self.state is State.WRITING:
            self.state = State.BEHIND

    def _back_off(self, screen: Screen) -> None:
        self._failures += 1
        if screen.picture and self._failures >= PICTURE_ATTEMPTS:
            self._stop_pictures()
        if self.state is State.BEHIND:
            self.state = State.BACKING_OFF
            self._lanes.clock.call_later(back_off(self._failures), self._retry)

    def _retry(self) -> None:
        if self.state is State.BACKING_OFF:
            self._queue()

    def _stop_pictures(self) -> None:
        self._text_until = self._lanes.clock.now() + TEXT_ONLY_SECONDS

    def _tell(self, *, reached: bool) -> None:
        if self._reached and not self._reached.done():
            self._reached.set_result(reached)
        self._reached = None

    def _delete_posted(self) -> None:
        if (ref := self.posted.ref) is not None:
            self.posted.ref = self._shows = None
            self.posted.pending_deletes.append(ref)
            self._delete(ref)

    def _delete(self, ref: str) -> None:
        address, platform = self.posted.address, self._platform
        if platform is None:
            return

        def ended(_: bool) -> None:
            if ref in self.posted.pending_deletes:
                self.posted.pending_deletes.remove(ref)
                self._owner.written()

        route, remove = platform.route(address, ref), partial(platform.remove, address, ref)
        Call(self._lanes, platform.name, route, remove, ended).submit()
