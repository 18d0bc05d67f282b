"""What delivery needs from a platform, and the failures that a platform reports.

A *ref* is the platform's own text for finding a message again. Delivery stores it, and hands
it back. A write with no ref posts a new message. The part before a ref's first space names
the message, and is stored at once when it changes; a crash may lose a change to the rest.
A write that returns another message than it was given has replaced it, and delivery deletes it.
"""

from math import inf
from typing import NamedTuple, Protocol

from bot.delivery.address import Address, Board, Nudge, Panel
from bot.screens.screen import PublicScreen, Screen


def same_message(ref: str | None, other: str | None) -> bool:
    """Tell whether two refs name one message."""
    return (ref and ref.partition(" ")[0]) == (other and other.partition(" ")[0])


class Budget(NamedTuple):
    """`burst` calls at once, then one every `interval` seconds."""

    burst: int
    interval: float


class Route(NamedTuple):
    """How a message is reached. A lane makes one call at a time, and waits for no other lane."""

    lane: str  # unique across platforms
    budgets: tuple[Budget, ...] = ()  # the lane's own; charged when a call ends
    shared: Budget | None = None  # for all the platform's lanes, at which chats take turns
    chat: str = ""  # the id of the chat that it is in, or of the person for a private one
    follows_play: bool = True  # if not, a waiting player's panel shows only the big moments
    editable_until: float = inf  # Unix time; a panel says that it has stopped, just before
    direct: bool = False  # it is in a private chat


class Platform(Protocol):
    name: str

    @property
    def listening_since(self) -> float | None:
        """The clock's time since which presses have come without a break; None while down."""

    def route(self, address: Address, ref: str | None) -> Route: ...

    def links(self, data: str) -> tuple[str, str] | None:
        """Return a link that sends `data` from a private chat, and one that shares that link."""

    async def write_board(self, board: Board, ref: str | None, screen: PublicScreen) -> str: ...

    async def write_panel(self, panel: Panel, ref: str | None, screen: Screen) -> str:
        """With no ref, post it in the person's private chat."""

    async def write_nudge(self, nudge: Nudge, screen: PublicScreen) -> str: ...

    async def remove(self, address: Address, ref: str) -> None: ...


class Undelivered(Exception):
    """A write or a removal failed. Any other exception is logged, and retried as an Outage."""


class Outage(Undelivered):
    """A time-out, a 5xx or a lost connection: the content is unknown, and is written again."""


class SlowDown(Undelivered):
    """A 429. The lane waits, and then asks for the route again."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class PostAnew(Undelivered):
    """This message cannot be edited: write with no ref, and remove it if it is `still_there`."""

    def __init__(self, *, still_there: bool = False) -> None:
        super().__init__()
        self.still_there = still_there


class NoWayIn(Undelivered):
    """This person cannot be reached so: a panel waits for My hand, a nudge goes to the chat."""


class PictureRefused(Undelivered):
    """The upload failed: the same screen is written without its picture."""


class NamesRefused(Undelivered):
    """A filter blocked the text: seat colours stand in for names from now on."""


class Rejected(Undelivered):
    """Refused for a reason that is not known: logged, and not written again until it changes."""


class PlaceGone(Undelivered):
    """The chat was deleted, or the bot was removed from it."""


class PlaceMoved(Undelivered):
    """The chat has a new id."""

    def __init__(self, chat: str) -> None:
        super().__init__(chat)
        self.chat = chat


class NotAllowed(Undelivered):
    """Never retried unasked: the table pauses, and the next interaction names `permission`."""

    def __init__(self, permission: str) -> None:
        super().__init__(permission)
        self.permission = permission
