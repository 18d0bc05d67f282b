"""The probes that every platform shares. A probe returns if its assumption held."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.hosting.live.chat import LiveChat
from bot.screens.picture import Label, Middle, Picture
from bot.screens.screen import PrivateScreen, PublicScreen
from bot.screens.words import bilingual

# It takes its platform's chat, and may return what it measured. It may raise Failed or NotTried.
Probe = Callable[[Any], Awaitable[str | None]]
NUDGE_SECONDS = 10  # for the owner to leave the chat, since an open one makes no sound


class Failed(Exception):
    """An assumption did not hold. Its text says what happened."""


def numbered(number: int) -> Picture:
    return Picture((Middle((Label(str(number)),)),), aspect=0.5)


async def confirm(chat: LiveChat, text: str, picture: Picture | None = None) -> None:
    if not await chat.ask(text, picture):
        raise Failed("you answered No")


async def replace_picture(chat: LiveChat) -> None:
    board = await chat.show(PublicScreen(bilingual("doctor-board"), picture=numbered(1)))
    await chat.edit(board, PublicScreen(bilingual("doctor-board-edited"), picture=numbered(2)))
    await confirm(chat, bilingual("doctor-see-picture", number=2))


async def keep_picture(chat: LiveChat) -> None:
    board = await chat.show(PublicScreen(bilingual("doctor-board"), picture=numbered(3)))
    before = chat.picture_of(chat.ref(board))
    await chat.edit(board, PublicScreen(bilingual("doctor-board-edited"), picture=numbered(3)))
    if not before or chat.picture_of(chat.ref(board)) != before:
        raise Failed("it had to be uploaded again")
    await confirm(chat, bilingual("doctor-see-picture", number=3))


async def ephemeral_panel(chat: LiveChat) -> None:
    text = bilingual("doctor-panel")
    async with chat.when_ready(bilingual("doctor-panel-next")) as tap:
        ref = await chat.open_panel(tap, PrivateScreen(text, picture=numbered(4)))
    await chat.pace()
    await chat.edit_panel(ref, PrivateScreen(text, picture=numbered(5)))
    await confirm(chat, bilingual("doctor-see-panel", number=5))


async def notification(chat: LiveChat) -> None:
    async with chat.when_ready(bilingual("doctor-nudge-next", seconds=NUDGE_SECONDS)):
        pass
    await chat.clock.sleep(NUDGE_SECONDS)
    await chat.nudge(PublicScreen(bilingual("doctor-nudge")))
    await confirm(chat, bilingual("doctor-see-nudge"))


# By assumption, in the words of docs/platforms.md.
PROBES: dict[str, Probe] = {
    "An edit can replace the picture": replace_picture,
    "An edit with no upload keeps the picture": keep_picture,
    "An ephemeral panel shows, and takes a new picture": ephemeral_panel,
    "A nudge notifies, with its text": notification,
}
