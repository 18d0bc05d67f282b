"""El-Shayeb's pictures: the table from a seat or from outside, a round's end, and the lesson."""

from collections.abc import Mapping

from bot.screens.games.shayeb.art import Face, OldMan
from bot.screens.games.shayeb.buttons import FACES
from bot.screens.picture import Backs, Fan, Icon, Middle, Part, Picture, Row, Single, Trail
from bot.screens.presenter import Stage
from bot.screens.shared.seating import far_and_near, plate_in_play, plate_in_result
from games.cards import Card, Cards, parse_cards
from games.game import Events
from games.shayeb.model import Kept, Public, View

_FACE_ART = {emoji: Face(name) for name, emoji in FACES.items() if emoji}


def board(stage: Stage, public: Public, pairs: Mapping[int, Fan]) -> Picture:
    rows = _table(stage, public, pairs, None)
    return Picture(rows, aspect=0.75, right_to_left=stage.words.right_to_left)


def panel(
    stage: Stage, view: View, pairs: Mapping[int, Fan], lately: Events, shown: Cards
) -> Picture:
    """`shown` is the hand in the order of its buttons."""
    public, pushed = view.public, stage.gestures[view.seat].mark
    drawn = [event.card for event in lately if isinstance(event, Kept) and event.card in shown]
    fan = Fan(
        shown,
        new=tuple(map(shown.index, drawn)),
        picked=() if pushed is None or not shown else (shown.index(view.hand[pushed]),),
        portraits=_portraits(shown, public.shayeb),
    )
    return Picture(
        _table(stage, public, pairs, view.seat),
        (fan,) if shown else (),
        lit=view.seat == public.turn,
        right_to_left=stage.words.right_to_left,
    )


def round_result(stage: Stage, public: Public, index: int) -> Picture:
    finished = public.match.finished[index]
    outcome = finished.outcome
    plates = [
        plate_in_result(stage, seat, score=total, gain=gain, lit=seat == outcome.loser)
        for seat, (total, gain) in enumerate(zip(finished.totals, finished.scores, strict=True))
    ]
    far, near = far_and_near(plates, None)
    card = Single(outcome.shayeb, outcome.loser, portrait=OldMan(outcome.shayeb), large=True)
    rows = (far, Middle((card,)), Middle((Trail(outcome.journey),)), near)
    return Picture(rows, right_to_left=stage.words.right_to_left)


def lesson(shayeb: Card) -> Picture:
    loose = (*parse_cards("3C 10D"), shayeb)
    hand = (
        Fan(parse_cards("7S 7D"), "meld", new=(1,)),
        Fan(loose, "loose", portraits=_portraits(loose, shayeb)),
    )
    return Picture((Middle((Backs(4),)),), hand, aspect=0.65)


def _portraits(cards: Cards, shayeb: Card) -> tuple[tuple[int, OldMan], ...]:
    return ((cards.index(shayeb), OldMan(shayeb)),) if shayeb in cards else ()


def _table(
    stage: Stage, public: Public, pairs: Mapping[int, Fan], viewer: int | None
) -> tuple[Row, ...]:
    plates = []
    for seat, (held, score) in enumerate(zip(public.counts, public.match.totals, strict=True)):
        shown: tuple[Part, ...] = (pairs[seat],) if seat in pairs else ()
        if face := _FACE_ART.get(stage.gestures[seat].face):
            shown += (Icon(face),)
        plates.append(
            plate_in_play(stage, seat, viewer, public.turn, held=held, score=score, shown=shown)
        )
    far, near = far_and_near(plates, viewer)
    shayeb = Single(public.shayeb, portrait=OldMan(public.shayeb))
    backs = Backs(public.offered, stage.gestures[public.giver].mark, public.giver)
    return far, Middle((shayeb, backs)), near
