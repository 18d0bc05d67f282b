"""A seat and the person in it. A stored format: see bot/model/table.py."""

from dataclasses import dataclass, field
from typing import Literal

from bot.model.chat import Account, Language, Place
from bot.model.draft import Draft, Gesture
from games.game import Level


@dataclass(frozen=True, slots=True)
class Preferences:
    language: Language | None = None  # None follows the chat
    direct: bool = False
    pictures: bool = True
    tell_turns: bool | Literal["never"] = False  # False: only when they are late
    arrangements: dict[str, str] = field(default_factory=dict)  # by game


@dataclass(frozen=True, slots=True)
class Person:
    account: Account
    name: str
    place: Place  # where they joined
    preferences: Preferences

    @property
    def forgotten(self) -> bool:
        """/forget leaves a seat with an account on no platform."""
        return not self.account.platform


@dataclass(frozen=True, slots=True)
class Seat:
    person: Person | None = None  # stays set while they are away
    level: Level = "normal"  # of the computer that plays it when no person does
    host: bool = False
    team: int | None = None  # asked for in the lobby
    cut: str = ""
    evening_wins: int = 0  # before this game
    latecomer: bool = False  # it was a computer's at the deal
    former: tuple[Person, ...] = ()  # those who left it and were replaced, oldest first
    away: bool = False
    left: bool = False  # away by their own choice, so someone else may be given the seat
    missed: int = 0  # turns in a row on which the clock ran out
    needed_nudge: bool = False  # on their last turn
    has_moved: bool = False
    wants_stop: bool = False
    draft: Draft = field(default=Draft())
    gesture: Gesture = field(default=Gesture())

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def dealt_to(self) -> Person | None:
        """The person who held it at the deal, and whose result it is."""
        return None if self.latecomer else (*self.former, self.person)[0]
