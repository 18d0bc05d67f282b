"""What the loopback stand-ins share: a chat app as its users see it."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str = "en"


@dataclass(frozen=True)
class Chat:
    id: int
    thread: int | None = None
    owner: User | None = None  # set for a private chat


@dataclass(frozen=True)
class Button:
    """A button, or an option of a menu."""

    label: str
    data: str = ""
    url: str = ""
    menu: str = ""  # the placeholder of the menu that holds it
    style: str = ""  # "", "main", "chosen" or "danger"


@dataclass(frozen=True)
class Message:
    """One version of a message from the bot. Pressing an old version is a stale press."""

    id: int
    chat: Chat
    viewer: User | None  # the only person who can see it, or None for the whole chat
    text: str  # as read, without markup
    html: str  # the same with <b>, <i>, <code>, <small> and <blockquote>, and all else escaped
    rows: tuple[tuple[Button, ...], ...] = ()
    picture: bytes | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    pings: tuple[int, ...] = ()  # users whom it mentions and notifies

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]


@dataclass
class Faults:
    """Shares of the bot's calls, drawn from a seeded generator."""

    failing: float = 0.0  # a 5xx or a dropped connection, before or after taking effect
    slow: float = 0.0
    slow_seconds: float = 5.0


class StandIn(AbstractAsyncContextManager["StandIn"]):
    """An async context manager that serves on 127.0.0.1, made as `(clock, flood_limits, seed)`."""

    faults: Faults
    floods: int  # 429s that the bot earned
    refused: list[str]  # calls that the real service would refuse as malformed
    calls: int  # that the bot made to show something or to answer someone
    posted: dict[Chat, int]  # new messages that the whole chat could see
    watchers: list[Callable[[Message], None]]  # told of each new or edited message

    @abstractmethod
    def environment(self) -> dict[str, str]:
        """The settings that point `majlis run` here."""

    @abstractmethod
    async def connected(self) -> None:
        """Wait until a bot is ready for commands."""

    @abstractmethod
    def user(self, name: str, language: str = "en") -> User: ...

    @abstractmethod
    def group(self, *members: User, admins: tuple[User, ...] = ()) -> Chat: ...

    @abstractmethod
    def private(self, user: User) -> Chat: ...

    @abstractmethod
    async def command(self, user: User, chat: Chat, text: str) -> None:
        """Type a command, such as "/play hand", and wait until the bot has taken it."""

    @abstractmethod
    async def press(self, user: User, message: Message, button: Button) -> str:
        """Tap, wait for the bot's answer, and return its pop-up or whispered note, if any.

        A link to the bot's private chat, on the button or in the answer, is followed.
        """

    @abstractmethod
    async def say(self, user: User, chat: Chat, text: str) -> None:
        """Ordinary conversation."""

    @abstractmethod
    def messages(self, chat: Chat, viewer: User | None = None) -> list[Message]:
        """The bot's messages there now, oldest first: the public ones, and the viewer's own."""
