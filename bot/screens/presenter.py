"""What a game adds to the table's screens. A presenter sees views, and never a state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from bot.model.draft import Draft, Gesture
from bot.screens.picture import Picture
from bot.screens.screen import Choice, Group
from bot.screens.words import Words
from games.game import Events, IllegalMove, MoveT, PublicT, ViewT

SEAT_COLOURS = ("🔴", "🔵", "🟢", "🟡", "🟣", "🟠")
MAX_PAYLOAD = 40  # ASCII characters of a button's data that are the presenter's own


class Player(NamedTuple):
    """Who sits in a seat, as a picture shows them. With no name, it shows their token alone."""

    name: str = ""
    computer: bool = False


@dataclass(frozen=True, slots=True)
class Stage:
    """The table around a game, for one audience."""

    words: Words
    names: Sequence[str]  # by seat, ready to print: colour, name, computer label and face
    gestures: Sequence[Gesture]
    move_prefix: str
    pick_prefix: str
    arrange_prefix: str
    players: Sequence[Player] = (Player(),) * len(SEAT_COLOURS)  # by seat

    def move(self, payload: str) -> str:
        """Data for `Presenter.decide`, good for the present decision only.

        It counts the moves of this turn, so show it to others only if that count is public.
        """
        return self.move_prefix + payload

    def pick(self, payload: str) -> str:
        """Data for `Presenter.pick`. It never goes stale, so it names the result wanted."""
        return self.pick_prefix + payload

    def arrange(self, arrangement: str) -> str:
        """Data that makes one of `Presenter.arrangements` this player's choice from now on."""
        return self.arrange_prefix + arrangement


class Body(NamedTuple):
    """A game's part of a screen.

    The table adds a title line above it, notes below it (paused, a first-game tip), and one
    last group of up to 3 choices (Hint, Pause...). All else is the game's to say, with the
    help of bot.screens.shared: game_text, hands, questions and seating.
    """

    lines: Sequence[str]  # every fact, for a screen with no picture
    groups: Sequence[Group] = ()
    picture: Picture | None = None
    alt: str = ""
    # With the picture, in place of `lines`: what has happened since this player's last turn,
    # and what to do now.
    caption: Sequence[str] = ()
    extras: Sequence[Choice] = ()  # one or two short ones, to share a row with the table's own


class Presenter(ABC, Generic[MoveT, PublicT, ViewT]):
    """A game's screens. Its package exports one as PRESENTER.

    Its Fluent file, locales/*/NAME.ftl, has keys that start with the game's name. The table
    reads NAME-name, NAME-pitch (a line), NAME-first-time (a newcomer's tip), NAME-details (the
    rules beyond the lesson), NAME-feat (with $total and $best, for statistics), NAME-rule-FIELD,
    NAME-rule-FIELD-VALUE (where a value is not a number or a bool) and NAME-preset-PRESET.
    """

    emblem: str  # an emoji for the title
    aliases: tuple[str, ...]  # other things that people type for it
    preset_aliases: Mapping[str, str] = MappingProxyType({})  # such names that mean a preset too
    turn_seconds: int
    arrangements: tuple[str, ...] = ()  # ways to sort a hand; the first is the default

    @abstractmethod
    def progress(self, words: Words, public: PublicT) -> str:
        """For the title line, such as "Round 2 of 5"."""

    @abstractmethod
    def board(self, stage: Stage, public: PublicT, events: Events) -> Body:
        """Shown while a seat is to move."""

    @abstractmethod
    def panel(
        self, stage: Stage, view: ViewT, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        """Shown to each seat while any is to move; all that a player needs, without the board."""

    @abstractmethod
    def round_result(self, stage: Stage, public: PublicT, index: int) -> Body:
        """A finished round, from 0, with its own heading and the totals as they then stood."""

    def last_words(self, stage: Stage, public: PublicT) -> Sequence[str]:
        """Lines for under the final standings."""
        return ()

    @abstractmethod
    def decide(self, view: ViewT, draft: Draft, payload: str) -> MoveT | Draft:
        """The move that a `Stage.move` button means, or a draft that asks first.

        Only the seat to move gets here. The payload may be forged: raise IllegalMove.
        """

    def standing_after(self, payload: str) -> str:
        """The `Draft.standing` that a `Stage.move` button leaves behind, once its move is made."""
        return ""

    def standing_move(self, view: ViewT, draft: Draft) -> MoveT | None:
        """The legal move that the mover's `Draft.standing` gives now, if it gives one.

        The table plays it for them after a computer's pause, as if they had tapped it.
        """
        return None

    def pick(self, view: ViewT, draft: Draft, gesture: Gesture, payload: str) -> Draft | Gesture:
        """What a `Stage.pick` button means. Any seat gets here; raise IllegalMove to refuse."""
        raise IllegalMove("unreadable")

    @abstractmethod
    def refusal(self, words: Words, error: IllegalMove) -> str:
        """Why not, in under 200 characters. The table words "unreadable" itself."""

    @abstractmethod
    def moved(self, stage: Stage, view: ViewT, events: Events) -> str:
        """What the seat's own move, with these events, just did, in under 200 characters."""

    @abstractmethod
    def hint(self, stage: Stage, view: ViewT, events: Events, move: MoveT) -> str:
        """The expert's `move` and the reason for it, in under 200 characters."""

    @abstractmethod
    def lesson(self, words: Words) -> Body:
        """The game in one minute, with a picture, in under 900 characters."""


AnyPresenter = Presenter[Any, Any, Any]


@cache
def presenter_of(game: str) -> AnyPresenter:
    presenter: AnyPresenter = import_module(f"bot.screens.games.{game}").PRESENTER
    return presenter
