"""What an adapter asks of the manager, and what it gets back."""

from dataclasses import dataclass

from bot.delivery.address import Board, Panel
from bot.model.chat import Account, Language, Place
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
    admin: bool = False  # of this chat; needed only for /stop
    command: str = ""
    argument: str = ""
    data: str = ""
    by_link: bool = False  # `data` came in a link, which anyone could have made


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer to the asker. Delivery updates everyone's boards and panels by itself."""

    language: Language = "en"
    note: str = ""  # plain, at most 200 characters, for the asker alone: it may name a card
    insist: bool = False  # the note is a refusal or a hint, so it must be seen; else it may go

    screen: Screen | None = None  # a menu or a page; a PrivateScreen is for the asker alone
    for_all: bool = False  # post this PublicScreen in the chat even where whispering is possible
    replaces: bool = False  # the pressed menu gives way to `screen`, or else is done with

    board: Board | None = None  # this table's board in the place of the request
    panel: Panel | None = None  # the asker's panel at this table, if they hold a seat
    opens_panel: bool = False  # show the panel anew, where the asker is looking
    direct: bool = False  # the asker wants it in their private chat

    # Data of `A-Za-z0-9_-` that, pressed in the private chat, brings the same panel or screen.
    again: str = ""
