"""What an adapter asks of the manager, and the three kinds of reply that it can get."""

from dataclasses import dataclass

from bot.delivery.address import Board, Panel
from bot.model.chat import Account, Language, Place
from bot.screens.buttons import button_parts
from bot.screens.screen import Screen


@dataclass(frozen=True, slots=True)
class Request:
    """A command, or a press with `data`. Texts come as typed; the manager checks them."""

    id: str  # the platform's own, the same when it is delivered again
    account: Account | None  # None for someone who writes as the chat or as a channel
    name: str
    place: Place
    private: bool = False  # the place is this person's private chat with the bot
    language: Language | None = None  # of the person's app, where the platform tells
    admin: bool = False  # of this chat; read only if the request `needs_admin`
    command: str = ""
    argument: str = ""
    data: str = ""
    has_threads: bool = False  # the chat can have threads or topics
    chat_name: str = ""  # of a group or channel
    by_link: bool = False  # `data` came in a link, which anyone could have made

    @property
    def verb(self) -> str:
        return self.command.lower() or button_parts(self.data)[0]

    @property
    def subject(self) -> str:
        """What was typed after a command, or the table, game or setting that a button acts on."""
        return self.argument if self.command else button_parts(self.data)[1]

    @property
    def wanted(self) -> str:
        """The result that a button asks for."""
        return button_parts(self.data)[2]

    @property
    def needs_admin(self) -> bool:
        """Whether being an admin of the chat can change the answer, by command or by button."""
        return self.verb == "stop" and not self.private

    @property
    def as_admin(self) -> bool:
        return self.needs_admin and self.admin


@dataclass(frozen=True, slots=True, kw_only=True)
class Note:
    """Say a few words to the asker. Delivery updates boards and panels by itself."""

    language: Language
    text: str = ""  # plain, at most 200 characters, for the asker alone: it may name a card
    must_show: bool = False  # a refusal or a hint; any other may go unsaid if a screen shows it
    board: Board | None = None  # the table's board in the place of the request
    panel: Panel | None = None  # the asker's panel at that table, if they hold a seat
    direct: bool = False  # the asker wants their panel in their private chat
    dealt: bool = False  # the table has left its lobby
    closes_menu: bool = False  # the menu that was pressed has done its job


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenPanel(Note):
    """Show the asker's panel anew, where they are looking. It is never for a private chat."""

    panel: Panel


@dataclass(frozen=True, slots=True, kw_only=True)
class Menu:
    """Show a screen that no table keeps up to date, such as help or settings."""

    language: Language
    screen: Screen  # a PrivateScreen is for the asker alone
    for_all: bool = False  # post this PublicScreen in the chat, even where it could be ephemeral
    replaces: bool = False  # it takes the place of the menu that was pressed
    again: str = ""  # data of `A-Za-z0-9_-` that brings the same screen, pressed or as a link


Reply = Note | OpenPanel | Menu


class Refusal(Exception):
    """Nothing changes, and the asker is told why: `key` names the message."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.key, self.values = key, values


class OldScreen(Refusal):
    """The button was drawn for an earlier moment, so the screens that it was on are redrawn."""

    def __init__(self) -> None:
        super().__init__("old-screen")


class WhichTable(Refusal):
    """A command could be for several tables, so the asker is given the choice."""

    def __init__(self, choice: Screen) -> None:
        super().__init__("which-table")
        self.choice = choice


class TableUnreadable(Refusal):
    """The stored table could not be read, and its chat is free for another."""

    def __init__(self) -> None:
        super().__init__("table-unreadable")
