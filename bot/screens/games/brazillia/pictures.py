"""Brazillia's pictures: the table from a seat or from outside, a round's end, and the lesson."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.screens.drawing import deck
from bot.screens.drawing.palette import INK, WHITE
from bot.screens.drawing.pen import Pen
from bot.screens.games.brazillia.text import points_so_far
from bot.screens.games.melds.pictures import meld_fan
from bot.screens.picture import Art, Badge, Fan, Icon, Label, Middle, Part, Picture, Stack, Tray
from bot.screens.presenter import Stage
from bot.screens.shared.seating import gain_label, plate_in_play, plate_in_result
from games.brazillia.melds import Meld
from games.brazillia.model import Public, View

ASPECT = 0.95


@dataclass(frozen=True, slots=True)
class StackTaken(Art):
    """A side stack with a tick on it."""

    def draw(self, pen: Pen) -> None:
        deck.back(pen.at(0, 14, 0.7), deck.CARD_HEIGHT, 100)
        pen.line("M24 48 L43 68 L78 28", INK, 19)
        pen.line("M24 48 L43 68 L78 28", WHITE, 11)


def board(stage: Stage, public: Public) -> Picture:
    rows = _table(stage, public, None)
    return Picture(rows, aspect=0.85, right_to_left=stage.words.right_to_left)


def panel(stage: Stage, view: View, fans: tuple[Fan, ...]) -> Picture:
    rows, lit = _table(stage, view.public, view.seat), view.seat == view.public.turn
    return Picture(rows, fans, ASPECT, lit, stage.words.right_to_left)


def round_result(stage: Stage, public: Public, index: int) -> Picture:
    finished, trays = public.match.finished[index], []
    for side, seats in enumerate(public.match.sides):
        score, gain, won = finished.totals[side], finished.scores[side], side in finished.winners
        plates = (plate_in_result(stage, seat, score=score, lit=won) for seat in seats)
        trays.append(Tray(tuple(plates), (gain_label(gain), *_fans(finished.outcome.melds[side]))))
    return Picture(tuple(trays), right_to_left=stage.words.right_to_left)


def lesson(melds: Iterable[Meld]) -> Picture:
    return Picture((Middle(_fans(melds)),), aspect=0.65)


def _fans(melds: Iterable[Meld]) -> tuple[Fan, ...]:
    return tuple(
        meld_fan(meld, Badge("7", gold=meld.wild is None) if meld.is_seven else None)
        for meld in melds
    )


def _table(stage: Stage, public: Public, viewer: int | None) -> tuple[Tray, ...]:
    """Lay out the other sides in the order of play, the stock and pile, and the viewer's side."""
    trays = [_side(stage, public, viewer, side) for side in range(len(public.match.sides))]
    own = public.match.side_of(viewer or 0)
    side_stacks = (Stack(sideways=True),) * public.side_stacks
    pile = Fan(public.pile) if public.pile else Stack(0)
    middle = Tray((), (*side_stacks, Stack(public.stock), pile))
    return (*trays[own + 1 :], *trays[:own], middle, trays[own])


def _side(stage: Stage, public: Public, viewer: int | None, side: int) -> Tray:
    score = public.match.totals[side]
    plates = tuple(
        plate_in_play(stage, seat, viewer, public.turn, held=public.hand_sizes[seat], score=score)
        for seat in sorted(public.match.sides[side], key=lambda seat: seat == viewer)
    )
    parts: tuple[Part, ...] = _fans(public.melds[side])
    if so_far := points_so_far(public, side):
        parts = (gain_label(so_far), *parts)
    parts += (Icon(StackTaken()),) * public.stacks_taken[side]
    if points := public.openings[side]:
        parts += (Label(stage.words("brazillia-must-open", points=points)),)
    return Tray(plates, parts)
