"""The parts of a trick game's picture."""

from collections.abc import Sequence

from bot.screens.picture import Fan, Label, Ladders, Part, Picture, Plate, Single, Square
from bot.screens.presenter import Stage
from bot.screens.shared.seating import plate_in_result
from bot.screens.words import Words
from games.match import AnyMatch
from games.tricks.model import SEATS, Trick

Centre = tuple[Part | None, ...] | Ladders | Single  # a tuple goes by seat
PANEL_ASPECT, BOARD_ASPECT = 1.0, 0.8


def trick_centre(trick: Trick | None) -> Centre:
    """Each card before its owner, with the winning one lit."""
    if trick is None:
        return (None,) * SEATS
    cards = {seat: Single(card, lit=seat == trick.winner) for seat, card in trick.plays}
    return tuple(map(cards.get, range(SEATS)))


def table_picture(
    words: Words,
    plates: Sequence[Plate],
    centre: Centre,
    caption: tuple[Part, ...],
    last: Trick | None = None,
    *,
    viewer: int | None = None,
    hand: tuple[Fan, ...] = (),
) -> Picture:
    """Turn the table, whose plates go by seat, so that the viewer is at the bottom."""
    near = viewer or 0
    if isinstance(centre, tuple):
        centre = centre[near:] + centre[:near]
    earlier: tuple[Part, ...] = ()
    if last:
        cards = (Single(card, seat, lit=seat == last.winner) for seat, card in last.plays)
        earlier = (Label(words("tricks-picture-last")), *cards)
    table = Square((*plates[near:], *plates[:near]), centre, caption, earlier)
    aspect, lit = PANEL_ASPECT if hand else BOARD_ASPECT, bool(hand) and plates[near].lit
    return Picture((table,), hand, aspect, lit, words.right_to_left)


def result_picture(
    stage: Stage,
    match: AnyMatch,
    index: int,
    caption: tuple[Part, ...],
    last: Sequence[Trick],
    centre: Centre | None = None,
) -> Picture:
    """A finished round: its final trick in the middle, and each seat's gain and total."""
    finished, plates = match.finished[index], []
    for seat in range(SEATS):
        side = match.side_of(seat)
        total, gain, lit = finished.totals[side], finished.scores[side], side in finished.winners
        plates.append(plate_in_result(stage, seat, score=total, lit=lit, gain=gain))
    before = last[0] if len(last) > 1 else None
    return table_picture(stage.words, plates, centre or trick_centre(last[-1]), caption, before)


def lesson_picture(words: Words, trick: Trick, caption: tuple[Part, ...]) -> Picture:
    """A finished trick, with its leader and its winner marked."""
    names = {
        trick.leader: words("tricks-picture-leads"),
        trick.winner: words("tricks-picture-takes"),
    }
    plates = [Plate(seat, names.get(seat, ""), lit=seat == trick.winner) for seat in range(SEATS)]
    return table_picture(words, plates, trick_centre(trick), caption)
