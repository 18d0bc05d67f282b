"""A table, as delivery sees it. Screens are asked for only when they can be sent."""

from typing import Protocol

from bot.delivery.address import Address, Board, Nudge, Panel
from bot.delivery.platform import Undelivered
from bot.screens.screen import PublicScreen, Screen


class Source(Protocol):
    def public_screen(self, address: Board | Nudge) -> PublicScreen | None: ...

    def panel_screen(self, panel: Panel) -> Screen | None: ...

    def result_screen(self, address: Address, index: int) -> PublicScreen | None:
        """A round's result, if this message must become it and stay so."""

    def posts_unasked(self, address: Address) -> bool: ...

    def written(self, *, new_message: bool) -> None:
        """A message has been dealt with. A new one's ref is worth storing at once."""

    def failed(self, address: Address, error: Undelivered) -> None:
        """Something that writing again will not mend."""
