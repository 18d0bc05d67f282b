"""Hand 51's pictures: the table from a seat or from outside, a round's end, and the lesson."""

from collections.abc import Iterable

from bot.screens.games.hand51.text import needed
from bot.screens.games.melds.pictures import meld_fan
from bot.screens.picture import Badge, Fan, Label, Middle, Part, Picture, Row, Single, Stack, Tray
from bot.screens.presenter import Stage
from bot.screens.shared.seating import far_and_near, gain_label, plate_in_play, plate_in_result
from games.hand51.melds import Meld
from games.hand51.model import Public, View


def board(stage: Stage, public: Public) -> Picture:
    return Picture(_table(stage, public, None), right_to_left=stage.words.right_to_left)


def panel(stage: Stage, view: View, fans: tuple[Fan, ...], *, may_take: bool) -> Picture:
    rows = _table(stage, view.public, view.seat, may_take=may_take)
    return Picture(rows, fans, 1.0, bool(view.phase), stage.words.right_to_left)


def round_result(stage: Stage, public: Public, index: int) -> Picture:
    match, trays = public.match, []
    outcome, totals = match.finished[index].outcome, match.by_seat(match.finished[index].totals)
    for seat in range(match.seats):
        parts: tuple[Part, ...] = ()
        if seat == outcome.finisher:
            parts = (*map(meld_fan, outcome.melds), *(Badge("×2"),) * outcome.is_hand)
        elif outcome.finisher is not None:
            held = outcome.held[seat]
            parts = (Label(stage.words("hand51-not-opened")) if held is None else Fan(held),)
        plate = plate_in_result(stage, seat, score=totals[seat], lit=seat == outcome.finisher)
        trays.append(Tray((plate,), (gain_label(outcome.points_of(seat)), *parts)))
    return Picture(tuple(trays), right_to_left=stage.words.right_to_left)


def lesson(melds: Iterable[Meld], points: int) -> Picture:
    return Picture((Middle((*map(meld_fan, melds), Badge(str(points)))),), aspect=0.5)


def _table(
    stage: Stage, public: Public, viewer: int | None, *, may_take: bool = False
) -> tuple[Row, ...]:
    """Lay all melds together, since anyone may add to any. A medal shows a seat's opening."""
    totals = public.match.by_seat(public.match.totals)
    plates = [
        plate_in_play(
            stage,
            seat,
            viewer,
            public.turn,
            held=public.hand_sizes[seat],
            score=totals[seat],
            shown=(Badge(str(points)),) if points else (),
        )
        for seat, points in enumerate(public.openings)
    ]
    far, near = far_and_near(plates, viewer)
    middle: list[Part] = [Stack(public.stock)]
    middle.append(Single(public.discard, lit=may_take) if public.discard else Stack(0))
    if label := needed(stage.words, public):
        middle.append(Label(label))
    melds = (Tray((), tuple(map(meld_fan, public.melds))),) if public.melds else ()
    if viewer is None:
        return far, *melds, Middle(tuple(middle)), near
    return far, *melds, Middle((*near.plates, *middle))
