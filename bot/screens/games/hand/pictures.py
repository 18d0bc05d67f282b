"""Hand's pictures: the table from a seat or from outside, a round's end, and the lesson."""

from dataclasses import replace

from bot.screens.games.hand.arranging import grouped
from bot.screens.picture import Badge, Fan, Middle, Part, Picture, Plate, Row, Single, Stack, Tray
from bot.screens.presenter import Stage
from bot.screens.shared.seating import far_and_near, plate_in_play, plate_in_result
from games.cards import Cards
from games.hand.model import Public, View
from games.melds import HAND_SIZE


def board(stage: Stage, public: Public) -> Picture:
    rows = _table(stage, public, None, may_take=False)
    return Picture(rows, aspect=0.75, right_to_left=stage.words.right_to_left)


def panel(stage: Stage, view: View, fans: tuple[Fan, ...]) -> Picture:
    may_take = view.may_take or (view.finish is not None and not view.must_throw)
    return Picture(
        _table(stage, view.public, view, may_take=may_take),
        fans,
        lit=view.seat == view.public.turn,
        right_to_left=stage.words.right_to_left,
    )


def round_result(stage: Stage, public: Public, index: int) -> Picture:
    finished, trays = public.match.finished[index], []
    finish, winner = finished.outcome.finish, finished.outcome.winner
    for seat, hand in enumerate(finished.outcome.hands):
        parts: tuple[Part, ...] = grouped(hand)
        if finish and seat == winner:
            parts = (*(Fan(meld, "meld") for meld in finish.melds), Single(finish.discard))
            parts += (Badge(f"×{finish.multiplier}"),) * (finish.multiplier > 1)
        plate = plate_in_result(stage, seat, score=finished.totals[seat], lit=seat == winner)
        trays.append(Tray((plate,), parts))
    return Picture(tuple(trays), aspect=0.75, right_to_left=stage.words.right_to_left)


def lesson(melds: tuple[Cards, ...], thrown: Cards) -> Picture:
    return Picture((Middle((*(Fan(meld, "meld") for meld in melds), Fan(thrown))),), aspect=0.65)


def _table(stage: Stage, public: Public, view: View | None, *, may_take: bool) -> tuple[Row, ...]:
    viewer = view.seat if view else None
    plates = [_plate(stage, public, view, seat) for seat in range(public.match.seats)]
    # The pile's top card lies beside the stock, and the others before those who threw them.
    discards = list(public.discards)
    middle: list[Part] = [Stack(public.stock)]
    if public.pile and public.turn is not None:
        thrower = (public.turn - 1) % len(plates)
        discards[thrower] = discards[thrower][:-1]
        if not (view and view.phase == "taken"):
            middle.append(Single(public.pile[-1], thrower, lit=may_take))

    if public.match.rules.discards == "all":
        trays = [Tray((plate,), (Fan(discards[plate.seat]),)) for plate in plates]
        own = 0 if viewer is None else viewer + 1
        return (Tray((), tuple(middle)), *trays[own:], *trays[:own])
    plates = [replace(plate, shown=(Fan(discards[plate.seat]),)) for plate in plates]
    far, near = far_and_near(plates, viewer)
    if view is None:
        return far, Middle(tuple(middle)), near
    return far, Middle((*near.plates, *middle))


def _plate(stage: Stage, public: Public, view: View | None, seat: int) -> Plate:
    """Others do not see a draw until the turn ends, since it could betray a choice."""
    held = HAND_SIZE + (seat == public.turn and not public.turns)
    if view and view.seat == seat:
        held = len(view.cards)
    viewer, score = view.seat if view else None, public.match.totals[seat]
    return plate_in_play(stage, seat, viewer, public.turn, held=held, score=score)
