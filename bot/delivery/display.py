"""All the messages of one table."""

from collections.abc import Callable, Hashable, Iterable

from bot.delivery.address import Address, Board, Nudge, Panel
from bot.delivery.message import Message
from bot.delivery.posted import Posted, dump_posted
from bot.model.chat import Account


def identity(address: Address) -> Hashable:
    """A panel stays the same message when its chat gets a new id, and a nudge when rerouted."""
    if isinstance(address, Panel):
        return address.account
    return address.place if isinstance(address, Board) else (address.account, address.turn)


class Display:
    def __init__(self, make: Callable[[Posted], Message], posted: Iterable[Posted]) -> None:
        self._make = make
        self.messages = {identity(each.address): make(each) for each in posted}

    def message(self, address: Address) -> Message | None:
        return self.messages.get(identity(address))

    def panel(self, account: Account | None) -> Message | None:
        return self.messages.get(account)

    def has_panel(self, account: Account) -> bool:
        message = self.panel(account)
        return message is not None and (message.exists or message.promised)

    @property
    def settled(self) -> bool:
        return all(each.current and not each.posted.litter for each in self.messages.values())

    def stored(self) -> str:
        return dump_posted(each.posted for each in self.messages.values() if not each.gone)

    def keep(self, addresses: Iterable[Address]) -> list[Message]:
        """Have these messages, and remove the rest."""
        kept = {identity(address): address for address in addresses}
        for key in [key for key in self.messages if key not in kept]:
            message = self.messages[key]
            message.retire()
            if message.gone:
                del self.messages[key]
        for key, address in kept.items():
            if key not in self.messages:
                self.messages[key] = self._make(Posted(address))
            elif not isinstance(address, Nudge):
                self.messages[key].posted.address = address
        return [self.messages[key] for key in kept]

    def show(
        self, addresses: Iterable[Address], mover: Account | None, presser: Account | None
    ) -> None:
        messages = self.keep(addresses)
        for message in messages:
            address = message.posted.address
            message.urgent = isinstance(address, Panel) and address.account == mover
        for message in sorted(messages, key=lambda message: not message.urgent):
            address = message.posted.address
            watching = isinstance(address, Panel) and address.account not in (mover, presser)
            message.touch(attended=not watching)

    def hand_over(self, panel: Panel) -> Posted:
        """Give a person's message to their next table."""
        message = self.message(panel)
        if message is None or message.busy or not message.current:
            return Posted(panel)
        ref, message.posted.ref = message.posted.ref, None
        return Posted(panel, ref)
