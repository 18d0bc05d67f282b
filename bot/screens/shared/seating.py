"""Where the seats lie in a picture, for any game."""

from collections.abc import Sequence

from bot.screens.picture import Label, Part, Plate, Seats
from bot.screens.presenter import Stage


def plate_in_play(
    stage: Stage,
    seat: int,
    viewer: int | None,
    turn: int | None,
    *,
    held: int,
    score: int,
    shown: tuple[Part, ...] = (),
) -> Plate:
    name, computer = stage.players[seat]
    if seat == viewer:
        name = stage.words("picture-your-turn" if seat == turn else "picture-you")
    return Plate(seat, name, computer, held, score, lit=seat == turn, shown=shown)


def plate_in_result(stage: Stage, seat: int, *, score: int, lit: bool, gain: int = 0) -> Plate:
    name, computer = stage.players[seat]
    return Plate(
        seat, name, computer, score=score, lit=lit, shown=(gain_label(gain),) if gain else ()
    )


def gain_label(gain: int) -> Label:
    """What a round added to a score."""
    return Label(f"{gain:+}".replace("-", "−"))


def far_and_near(plates: Sequence[Plate], viewer: int | None) -> tuple[Seats, Seats]:
    """The table's two sides, with play running counter-clockwise. A viewer has the near one."""
    first, near = (0, len(plates) // 2) if viewer is None else (viewer, 1)
    in_turn = (*plates[first:], *plates[:first])
    return Seats(in_turn[near:][::-1]), Seats(in_turn[:near], near=True)
