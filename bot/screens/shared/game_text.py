"""What every game says about its table: the seats, the latest turns and the score sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from bot.screens.presenter import Stage
from bot.screens.text import bold, unbroken
from bot.screens.words import Words
from games.game import Event, Events
from games.match import AnyMatch

Facts = Callable[[int], Iterable[str]]  # what there is to say about a seat or a side


def _nothing(number: int) -> Iterable[str]:
    return ()


def dotted(facts: Iterable[str]) -> str:
    """Join short facts into one line, leaving out the empty ones."""
    return " · ".join(filter(None, facts))


def side_name(stage: Stage, match: AnyMatch, side: int) -> str:
    return stage.words.listed(stage.names[seat] for seat in match.sides[side])


def whose_turn(stage: Stage, turn: int | None) -> str:
    return "" if turn is None else bold(stage.words("game-turn-of", name=stage.names[turn]))


def seat_lines(
    stage: Stage,
    match: AnyMatch,
    turn: int | None,
    *,
    about_seat: Facts = _nothing,
    about_side: Facts = _nothing,
    under_side: Facts = _nothing,
) -> Iterator[str]:
    """List each seat with its facts and its side's score. The seat to move is in bold."""
    words = stage.words
    for side, seats in enumerate(match.sides):
        key = "game-team-score" if match.in_teams else "game-score"
        score = dotted((words(key, total=words.number(match.totals[side])), *about_side(side)))
        for seat in seats:
            name = bold(stage.names[seat]) if seat == turn else stage.names[seat]
            yield dotted((name, *about_seat(seat), "" if match.in_teams else score))
        if match.in_teams:
            yield score
        yield from under_side(side)


def recent_turns(events: Events, match: AnyMatch, seat: int | None) -> list[Sequence[Event]]:
    """Group the events since a seat's last turn by turn, oldest first, once round at most.

    The latest turn is always there, even if it is the seat's own.
    """
    turns: list[Sequence[Event]] = []
    for mover, turn in groupby(reversed(events), lambda event: event.seat):
        if turns and (mover == seat or len(turns) == match.seats):
            break
        turns.insert(0, list(turn)[::-1])
    return turns


def score_sheet(
    stage: Stage,
    match: AnyMatch,
    index: int,
    *,
    lowest_wins: bool = False,
    about_side: Facts = _nothing,
    under_side: Facts = _nothing,
) -> Iterator[str]:
    """List the sides by name, the leader first, with a finished round's points and the totals."""
    words, finished = stage.words, match.finished[index]
    sides = sorted(
        range(len(match.sides)), key=finished.totals.__getitem__, reverse=not lowest_wins
    )
    for side in sides:
        line = words(
            "game-sheet-line",
            name=side_name(stage, match, side),
            score=bold(words.number(finished.scores[side], signed=True)),
            total=words.number(finished.totals[side]),
        )
        yield dotted((line, *about_side(side)))
        yield from filter(None, under_side(side))


def itemised(words: Words, items: Iterable[tuple[str, int]]) -> str:
    """Say what makes up a score, as in "Finishing +100 · Cards in hand −25", without the zeros."""
    return dotted(
        unbroken(f"{name} {words.number(points, signed=True)}") for name, points in items if points
    )
