"""Rounds, dealer, sides, totals and the result, the same for every game.

A game deals, plays and scores one round. All that lasts from one round to the next is here.
"""

from dataclasses import dataclass, replace
from operator import add
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from games.shuffle import number_below

if TYPE_CHECKING:
    from games.game import AnyGame, HouseRules

RulesT = TypeVar("RulesT", bound="HouseRules")
OutcomeT = TypeVar("OutcomeT")

Sides = tuple[tuple[int, ...], ...]  # the seats of each side


def each_alone(seats: int) -> Sides:
    return tuple([(seat,) for seat in range(seats)])


def two_teams(seats: int) -> Sides:
    """Seat the teams alternately."""
    return tuple(range(0, seats, 2)), tuple(range(1, seats, 2))


@dataclass(frozen=True, slots=True)
class RoundScore(Generic[OutcomeT]):
    """How a game scores a round that has just ended."""

    points: tuple[int, ...]  # by side
    outcome: OutcomeT  # the game's own account of it, which is public
    winners: tuple[int, ...] | None = None  # sides; if not given, those with the best points
    decisive: bool = False  # its winners win the game, whatever the totals


@dataclass(frozen=True, slots=True)
class Redeal:
    """In place of a score: the deal is thrown in. It is no round, and the next follows at once."""

    dealer: int  # of the next deal


@dataclass(frozen=True, slots=True)
class FinishedRound(Generic[OutcomeT]):
    """A line of the score sheet."""

    scores: tuple[int, ...]  # by side
    totals: tuple[int, ...]  # by side, with this round in them
    winners: tuple[int, ...]  # sides
    outcome: OutcomeT
    decisive: bool = False


@dataclass(frozen=True, slots=True)
class Result:
    """The score so far. Tuples go by seat; partners have the same total."""

    totals: tuple[int, ...]
    round_winners: tuple[tuple[int, ...], ...]  # an entry for each finished round
    places: tuple[int, ...]  # 1 for the lead; level seats share a place
    feats: tuple[int, ...]  # the game's own statistic, such as the best finish
    over: bool

    @property
    def rounds(self) -> int:
        return len(self.round_winners)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def places_of(points: tuple[int, ...], *, lowest_wins: bool) -> tuple[int, ...]:
    """Rank points from 1. Equal points share a place."""
    best_first = sorted(points, reverse=not lowest_wins)
    return tuple([1 + best_first.index(each) for each in points])


@dataclass(frozen=True, slots=True)
class Match(Generic[RulesT, OutcomeT]):
    """A whole game apart from its cards. It is all public, and changes only between deals."""

    rules: RulesT
    version: int  # of the game's rules
    seats: int
    sides: Sides
    dealer: int
    deal: int = 1  # how many deals there have been; labels for shuffles use it
    round: int = 1  # the one being played, or just finished
    earlier_turns: int = 0  # played before this deal
    finished: tuple[FinishedRound[OutcomeT], ...] = ()
    thrown_in: tuple[int, ...] = ()  # the numbers of the deals that were

    @classmethod
    def begin(cls, game: "AnyGame", rules: RulesT, seats: int, seed: bytes, version: int) -> Self:
        """Seat the sides and draw the first dealer, or raise a ValueError that says why not."""
        if not 1 <= version <= game.version:
            raise ValueError(
                f"this release has no version {version} of the rules of {game.name}:"
                f" its latest is {game.version}"
            )
        game.check_seats(rules, seats)
        dealer = number_below(seats, seed, "dealer")
        return cls(rules, version, seats, game.sides(rules, seats), dealer)

    @property
    def first_seat(self) -> int:
        """The seat after the dealer."""
        return (self.dealer + 1) % self.seats

    @property
    def in_teams(self) -> bool:
        return len(self.sides) < self.seats

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's points so far."""
        return self.finished[-1].totals if self.finished else (0,) * len(self.sides)

    @property
    def decided(self) -> bool:
        """Whether a decisive round has settled the game."""
        return bool(self.finished) and self.finished[-1].decisive

    @property
    def thrown_in_running(self) -> int:
        """How many deals in a row were thrown in just before this one."""
        count = 0
        while self.deal - count - 1 in self.thrown_in:
            count += 1
        return count

    def side_of(self, seat: int) -> int:
        # Partners sit alternately, so the sides repeat round the table.
        return seat % len(self.sides)

    def by_seat(self, by_side: tuple[int, ...]) -> tuple[int, ...]:
        """Give each seat its side's figure."""
        return tuple([by_side[self.side_of(seat)] for seat in range(self.seats)])

    def scored(self, game: "AnyGame", score: RoundScore[OutcomeT]) -> Self:
        """Add a finished round to the score sheet."""
        winners = score.winners
        if winners is None:
            places = places_of(score.points, lowest_wins=game.lowest_wins)
            winners = tuple([side for side, place in enumerate(places) if place == 1])
        totals = tuple(map(add, self.totals, score.points))
        line = FinishedRound(score.points, totals, winners, score.outcome, score.decisive)
        return replace(self, finished=(*self.finished, line))

    def next_deal(self, turns: int) -> Self:
        """Pass the deal on, after one that took so many turns."""
        return replace(
            self,
            dealer=self.first_seat,
            deal=self.deal + 1,
            round=len(self.finished) + 1,
            earlier_turns=self.earlier_turns + turns,
        )

    def redealt(self, redeal: Redeal, turns: int) -> Self:
        """Throw this deal in, after so many turns."""
        following = self.next_deal(turns)
        return replace(following, dealer=redeal.dealer, thrown_in=(*self.thrown_in, self.deal))

    def result(self, game: "AnyGame") -> Result:
        places = places_of(self.totals, lowest_wins=game.lowest_wins)
        if self.decided:
            lost = [side not in self.finished[-1].winners for side in range(len(self.sides))]
            places = places_of(tuple(lost), lowest_wins=True)
        return Result(
            totals=self.by_seat(self.totals),
            round_winners=tuple([self._seats_of(each.winners) for each in self.finished]),
            places=self.by_seat(places),
            feats=self.by_seat(tuple([game.feat(self, side) for side in range(len(self.sides))])),
            over=game.is_over(self),
        )

    def _seats_of(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted([seat for side in sides for seat in self.sides[side]]))


AnyMatch = Match[Any, Any]
