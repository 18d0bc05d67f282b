"""What one person sees on their phone: people's words and the bot's messages, in one chat."""

from dataclasses import dataclass
from itertools import count

from tests.standins.base import Chat, Message, StandIn, User
from tests.support.party import Friend


@dataclass(frozen=True, slots=True)
class Typed:
    """A person's words. The stand-ins keep only the bot's."""

    writer: User
    text: str


@dataclass(frozen=True, slots=True)
class Phone:
    owner: User
    is_group: bool
    lines: tuple[Message | Typed, ...]


def _key(message: Message) -> tuple[Chat, User | None, int]:
    return message.chat, message.viewer, message.id


class Phones:
    """Remembers in which order things were said, so as to show each person their own chat."""

    def __init__(self, apps: list[StandIn]) -> None:
        self.places = count()
        self.place_of: dict[tuple[Chat, User | None, int], int] = {}
        self.typed: list[tuple[int, Chat, Typed]] = []
        for app in apps:
            app.watchers.append(self.arrived)

    def arrived(self, message: Message) -> None:
        self.place_of.setdefault(_key(message), next(self.places))

    def note(self, friend: Friend, text: str) -> None:
        self.typed.append((next(self.places), friend.chat, Typed(friend.user, text)))

    def of(self, friend: Friend) -> Phone:
        messages = friend.app.messages(friend.chat, friend.user)
        lines: dict[int, Message | Typed] = {self.place_of[_key(each)]: each for each in messages}
        lines |= {place: said for place, chat, said in self.typed if chat == friend.chat}
        return Phone(friend.user, not friend.chat.owner, tuple(lines[at] for at in sorted(lines)))
