"""A table as it is stored: everything but its secret and its game's moves.

These classes are a stored format. A new field needs a default, and any other change a migration.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from bot.model.chat import Account, Language, Place
from bot.model.seat import Person, Seat
from games.catalog import game_named
from games.game import HouseRules, RuleValue

Phase = Literal["lobby", "playing", "finished", "stopped", "expired"]
# A table holds its own chats, or is played in private chats: by invitation, or beside a group's.
Kind = Literal["own", "invited", "side"]
LobbyPage = Literal["seats", "players", "rules"]  # the first is the one that it opens on
TurnClock = Literal["normal", "off", "fast"]


@dataclass(frozen=True, slots=True)
class Room:
    """A place where the table is shown."""

    place: Place
    language: Language
    pictures: bool = True
    private: bool = False
    first_result: int = 0  # rounds that ended before the table came here
    missing: str = ""  # a permission that the bot lacks
    nameless: bool = False  # the chat's filter refuses someone's name
    gone: bool = False
    name: str = ""  # a group's, so that a panel in a private chat can say which table it is


NOWHERE = Room(Place("", ""), "en", private=True, gone=True)  # of someone who is forgotten


@dataclass(frozen=True, slots=True)
class Link:
    """An invitation that anyone may follow."""

    code: str
    expires: float
    removed: tuple[str, ...] = ()  # the tags of those whom the host has turned out


@dataclass(frozen=True, slots=True)
class Setup:
    """What a chat's next lobby starts from."""

    rules: dict[str, RuleValue] = field(default_factory=dict)
    clock: TurnClock = "normal"
    hints: bool | None = None  # None: only against computers

    def rules_of(self, game: str) -> HouseRules:
        model: type[HouseRules] = game_named(game).house_rules
        return model.model_validate(self.rules)


@dataclass(frozen=True, slots=True)
class Table:
    """One game, from its lobby to its end. A rematch is a new table."""

    id: str
    game: str
    commitment: str
    rooms: tuple[Room, ...]
    seats: tuple[Seat, ...]
    setup: Setup
    phase: Phase = "lobby"
    kind: Kind = "own"
    link: Link | None = None
    rules_version: int = 1  # set as the game starts; the first release stored none
    restored_in: int | None = None  # the round dealt again after a restore; 0 for the lobby
    evening_games: int = 0  # finished before this one
    auto_fill: bool = True  # until the host sets the number of computers
    page: LobbyPage = "seats"
    paused: bool = False
    plays_on: bool = False  # with no person left; the terminal does this when its input ends
    held: tuple[str, ...] = ()  # the mover's moves that are not yet final; secret
    extensions: int = 0  # times that this turn's clock began again
    pauses: int = 0  # in this turn
    nudged: bool = False  # the mover in this turn, or a lobby's host that someone has joined
    group_nudges: int = 0  # in this game
    absent: bool = False  # the player to move has kept everyone waiting with no clock running
    host_seen_at: float = 0  # Unix time at which the host last changed the lobby
    called: tuple[Seat, ...] = ()  # a rematch's players who have not yet joined or played
    applicant: Person | None = None  # asks the host for a seat that was left
    stopped_by: int | None = None  # the seat that stopped the game without a majority

    @property
    def open(self) -> bool:
        return self.phase in ("lobby", "playing")

    @property
    def private(self) -> bool:
        """Whether each panel is in a private chat, and shows the rounds' results itself."""
        return self.rooms[0].private or self.kind == "side"

    @property
    def solo(self) -> bool:
        """Whether it is one person's own game against computers."""
        return self.rooms[0].private and self.kind == "own"

    @property
    def takes_days(self) -> bool:
        return self.kind == "invited" and self.setup.clock == "off"

    @property
    def groups(self) -> list[Place]:
        """The groups and channels that show its board, the host's first."""
        return [room.place for room in self.rooms if not (room.gone or room.private)]

    @property
    def shared(self) -> bool:
        return len(self.groups) > 1

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules_of(self.game)

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def everyone(self) -> list[Person]:
        """All whose names it holds, seated or not."""
        former = (person for seat in self.seats for person in seat.former)
        waiting = (self.applicant, *(seat.person for seat in self.called))
        return [*self.people, *former, *filter(None, waiting)]

    @property
    def host(self) -> Person | None:
        return next((seat.person for seat in self.seats if seat.host), None)

    @property
    def free_seat(self) -> int | None:
        """A seat that a newcomer may have in a game under way: a computer's, or else one left."""
        free = [number for number, seat in enumerate(self.seats) if not seat.person or seat.left]
        return min(free, key=lambda number: self.seats[number].left, default=None)

    @property
    def has_room(self) -> bool:
        if self.phase == "lobby":
            return len(self.people) < self.seat_counts[-1]
        return self.open and self.free_seat is not None

    @property
    def cuts(self) -> list[str]:
        return [seat.cut for seat in self.seats if seat.cut]

    @property
    def seat_counts(self) -> range:
        return game_named(self.game).seat_counts(self.rules)

    @property
    def in_teams(self) -> bool:
        return len(self.seats) == game_named(self.game).seats_for_teams(self.rules)

    @property
    def sides(self) -> list[range]:
        count = len(self.seats)
        step = 2 if self.in_teams else count
        return [range(first, count, step) for first in range(step)]

    @property
    def against_computers(self) -> bool:
        return sum(any(self.seats[seat].person for seat in side) for side in self.sides) < 2

    @property
    def hints(self) -> bool:
        return self.against_computers if self.setup.hints is None else self.setup.hints

    @property
    def deserted(self) -> bool:
        return not self.plays_on and not self.present

    @property
    def present(self) -> int:
        return sum(seat.present for seat in self.seats)

    @property
    def majority(self) -> int:
        return self.present // 2 + 1

    @property
    def stop_votes(self) -> int:
        return sum(seat.wants_stop and seat.present for seat in self.seats)

    def stops_unopposed(self, turn: int | None) -> bool:
        """Tell whether a vote to stop carries by itself, unless someone moves the game on."""
        voters = (n for n, seat in enumerate(self.seats) if seat.wants_stop and seat.present)
        return self.absent and not self.paused and any(voter != turn for voter in voters)

    def seat_of(self, account: Account | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.person and seat.person.account == account:
                return number
        return None

    def person_of(self, account: Account | None) -> Person | None:
        seat = self.seat_of(account)
        return None if seat is None else self.seats[seat].person

    def call_of(self, account: Account | None) -> Seat | None:
        """Return someone's seat of the last game, if a rematch still waits for them."""
        return next((s for s in self.called if s.person and s.person.account == account), None)

    def is_called(self, seat: Seat) -> bool:
        """Tell whether a rematch is only keeping this seat, for someone who has not answered."""
        return seat.person is not None and self.call_of(seat.person.account) is not None

    def room_at(self, place: Place) -> Room | None:
        for room in self.rooms:
            if room.place == place:
                return room
        return None

    def room_of(self, person: Person) -> Room:
        return self.room_at(person.place) or self.rooms[0]

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def with_person(self, account: Account, /, **changes: Any) -> Self:
        seat, person = self.seat_of(account), self.person_of(account)
        if seat is None or person is None:
            return self
        return self.with_seat(seat, person=replace(person, **changes))

    def with_host(self, host: int) -> Self:
        seats = (replace(seat, host=number == host) for number, seat in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def without_call(self, account: Account) -> Self:
        answered = self.call_of(account)
        return replace(self, called=tuple(seat for seat in self.called if seat is not answered))

    def without_votes(self) -> Self:
        return replace(self, seats=tuple(replace(seat, wants_stop=False) for seat in self.seats))

    def without_empty_rooms(self) -> Self:
        """Drop the private chats of those who have left a table by invitation."""
        if self.kind != "invited":
            return self
        places = {person.place for person in self.everyone}
        rooms = tuple(room for room in self.rooms if room.place in places)
        return replace(self, rooms=rooms or (NOWHERE,))

    def with_room(self, at: Place, /, **changes: Any) -> Self:
        rooms = (replace(room, **changes) if room.place == at else room for room in self.rooms)
        return replace(self, rooms=tuple(rooms))
