"""All the messages of one table: which there are, which are behind, and storing where they are."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol, Self

from bot.clock import Clock, Timer
from bot.delivery.address import Address, Board, Nudge, Panel, Posted, dump_posted
from bot.delivery.lanes import Priority
from bot.delivery.message import Message, State
from bot.delivery.platform import Platform, Undelivered
from bot.model.chat import Account, Place
from bot.screens.screen import PublicScreen, Screen
from bot.store import tables
from bot.store.database import Statement

if TYPE_CHECKING:
    from bot.delivery.service import Delivery

BURIED_UNDER = 8  # messages
REPOSTS_APART = 60  # seconds


class Source(Protocol):
    """A table, as delivery sees it. Screens are asked for only when they can be sent."""

    version: int

    @property
    def is_open(self) -> bool: ...

    @property
    def owns_chats(self) -> bool:
        """Whether its boards are their chats' own, and so worth bringing down."""

    def addresses(self) -> Iterable[Address]: ...

    def posts_unasked(self, address: Address) -> bool: ...

    def may_repost(self, place: Place) -> bool: ...

    def screen(
        self, address: Address, with_panel: frozenset[Account], *, follows: bool
    ) -> Screen | None:
        """Return a message's screen. A panel that no longer `follows` play must say so."""

    def result_screen(self, address: Address, index: int) -> PublicScreen | None:
        """Return a round's result, if this message must become it and stay so."""


def _key(address: Address) -> Hashable:
    """A panel stays the same message when its chat gets a new id, and a nudge when rerouted."""
    if isinstance(address, Panel):
        return address.account
    return address.place if isinstance(address, Board) else (address.place, address.turn)


class TableMessages:
    def __init__(
        self, table: str, source: Source, delivery: "Delivery", posted: Iterable[Posted]
    ) -> None:
        self._table, self._source, self._delivery = table, source, delivery
        self.all = {_key(each.address): self._made(each) for each in posted}
        self._boards_show: dict[Place, frozenset[Account]] = {}  # who has a panel
        self._watched: set[Place] = set()  # boards that conversation may bury

    def _made(self, posted: Posted) -> Message:
        return Message(posted, self, self._delivery.lanes, self._delivery.platforms)

    @property
    def platforms(self) -> Iterable[Platform]:
        return self._delivery.platforms.values()

    def at(self, address: Address) -> Message | None:
        return self.all.get(_key(address))

    def board(self, place: Place | None) -> Message | None:
        return self.all.get(place)

    def panel(self, account: Account | None) -> Message | None:
        return self.all.get(account)

    def has_panel(self, account: Account | None) -> bool:
        message = self.panel(account)
        if message is None:
            return False
        posted, is_reserved = message.posted, message.state is State.RESERVED
        if message.shut_out:
            return posted.ref is not None or is_reserved
        # One that has become a round's result is followed by the next.
        comes_again = posted.posts > 0 and self.posts_unasked(posted.address)
        return message.exists or comes_again or is_reserved

    @property
    def settled(self) -> bool:
        """Whether nothing is left to write or delete."""
        return all(each.current and not each.posted.pending_deletes for each in self.all.values())

    def keep(self) -> list[Message]:
        """Have the messages that the table wants now, remove the rest, and redraw none."""
        wanted = {_key(address): address for address in self._source.addresses()}
        for key in [key for key in self.all if key not in wanted]:
            self.all[key].retire()
            if self.all[key].gone:
                del self.all[key]
        for key, address in wanted.items():
            if key not in self.all:
                self.all[key] = self._made(Posted(address))
            else:
                posted = self.all[key].posted
                if isinstance(address, Nudge) and isinstance(posted.address, Nudge):
                    address = replace(address, in_chat=posted.address.in_chat)
                posted.address = address
        messages = [self.all[key] for key in wanted]
        self._watch_boards(messages if self._source.owns_chats else ())
        return messages

    def _watch_boards(self, messages: Iterable[Message]) -> None:
        reposters, clock = self._delivery.reposters, self._delivery.lanes.clock
        boards = {
            each.posted.address.place: each
            for each in messages
            if isinstance(each.posted.address, Board)
        }
        for place in self._watched - boards.keys():
            reposters.pop(place).stop()
        for place, board in boards.items():
            if place in self._watched:
                reposters[place].played()
            else:
                reposters[place] = Reposter(board, self._source, clock, clock.now())
        self._watched = set(boards)

    def show(self, mover: Account | None, presser: Account | None, *, big_moment: bool) -> None:
        """Queue every message, the panels of the mover and the presser first."""
        messages = self.keep()
        for key, message in self.all.items():
            if isinstance(key, Account):
                is_playing = key in (mover, presser)
                message.priority = Priority.PLAYING if is_playing else Priority.WATCHING
                message.awaited = key == presser
            elif isinstance(key, Place) and message.ref and self._source.is_open:
                # A side table's invitation, once posted, makes way for its chat's own board.
                message.priority = Priority.BOARD if self._source.owns_chats else Priority.ONCE
        for message in sorted(messages, key=lambda message: message.priority):
            self._delivery.lanes.merged += message.state in (State.BEHIND, State.BACKING_OFF)
            message.touch(watching=message.priority is Priority.WATCHING and not big_moment)

    def drop_retired(self) -> None:
        """Store no more of the messages that are being deleted. Their deletion goes on."""
        self.all = {key: each for key, each in self.all.items() if each.state is not State.RETIRED}

    def hand_over(self, panel: Panel) -> Posted:
        """Give a person's message to their next table."""
        message = self.at(panel)
        if message is None or not message.current:
            return Posted(panel)
        ref, message.posted.ref = message.posted.ref, None
        return Posted(panel, ref)

    def statement(self) -> Statement:
        """Return the statement that stores where the messages are."""
        stored = dump_posted(each.posted for each in self.all.values() if not each.gone)
        return tables.save_messages(self._table, self._source.version * self.settled, stored)

    def save(self, *, at_once: bool = False) -> None:
        self._delivery.database.write_later(self._table, self.statement)
        if at_once:
            self._delivery.database.flush()

    # What each Message asks and tells.

    def screen(self, address: Address, *, follows: bool = True) -> Screen | None:
        with_panel = self._with_panel()
        if isinstance(address, Board):
            self._boards_show[address.place] = with_panel
        return self._source.screen(address, with_panel, follows=follows)

    def result_screen(self, address: Address, index: int) -> PublicScreen | None:
        return self._source.result_screen(address, index)

    def posts_unasked(self, address: Address) -> bool:
        return self._source.posts_unasked(address)

    def written(self, *, new_message: bool = False) -> None:
        if self._delivery.tables.get(self._table) is not self:
            return
        with_panel = self._with_panel()
        for place, shown in list(self._boards_show.items()):
            if shown != with_panel and self._source.is_open:
                del self._boards_show[place]
                if (board := self.board(place)) and board.state is not State.RETIRED:
                    board.touch()
        self.save(at_once=new_message)
        self._delivery.on_shown(self._table)

    def failed(self, address: Address, error: Undelivered) -> None:
        self._delivery.on_failure(address, error)

    def _with_panel(self) -> frozenset[Account]:
        return frozenset(
            key for key in self.all if isinstance(key, Account) and self.has_panel(key)
        )


@dataclass(slots=True)
class Reservation:
    """The messages that an adapter may write in its answer to one request.

    Use it as a context manager around `Manager.handle` and the answer. The change that makes these
    messages stale also reserves them, so no lane can write them first; whatever the adapter has not
    written by the end goes back to its lane. A panel that the reply opens is always reserved.
    """

    panel: bool = False  # the asker's
    board: bool = False  # in the place of the request
    _held: list[Message] = field(default_factory=list)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._held:
            self._held.pop().release()

    def hold(self, panel: Message | None, board: Message | None, *, opening: bool) -> None:
        for message, is_wanted in ((board, self.board), (panel, self.panel or opening)):
            if message and is_wanted:
                message.reserve()
                self._held.append(message)


@dataclass(slots=True)
class Reposter:
    """Posts a board again when the conversation has buried it."""

    board: Message
    source: Source
    clock: Clock
    reposted_at: float
    under: int = 0
    played_since: bool = True  # a table where nothing happens must not chase the conversation
    results: int = 0
    timer: Timer | None = None

    def chatter(self, count: int) -> None:
        self._follow_board()
        self.under += count
        self._consider()

    def played(self) -> None:
        self.played_since = True
        self._consider()

    def repost(self) -> None:
        self.under, self.played_since, self.reposted_at = 0, False, self.clock.now()
        self.board.post_anew()

    def stop(self) -> None:
        if self.timer:
            self.timer.cancel()

    def _follow_board(self) -> None:
        # Each round's board starts at the bottom.
        if self.results != self.board.posted.results:
            self.results, self.under = self.board.posted.results, 0

    def _consider(self) -> None:
        self._follow_board()
        if self.under < BURIED_UNDER or not self.played_since or self.timer:
            return
        if not self.source.may_repost(self.board.posted.address.place):
            return
        wait = self.reposted_at + REPOSTS_APART - self.clock.now()
        if wait > 1e-6:
            self.timer = self.clock.call_later(wait, self._waited)
        else:
            self.repost()

    def _waited(self) -> None:
        self.timer = None
        self._consider()
