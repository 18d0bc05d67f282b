"""El-Shayeb's buttons: drawing, pushing a card forward, and faces."""

from dataclasses import replace

from bot.model.draft import Gesture
from bot.screens.presenter import Stage
from bot.screens.screen import Choice, Group
from bot.screens.words import CARD_FACES
from games.cards import Cards
from games.game import IllegalMove
from games.shayeb.model import Draw, Public, View

FACES = {"smirk": "😏", "scream": "😱", "laugh": "😂", "blank": ""}
TAKE_BACK = "back"
PER_ROW = 5


def panel_groups(stage: Stage, view: View, shown: Cards) -> list[Group]:
    """Lay out a seat's buttons. `shown` is its hand in the order of the picture."""
    # A player who draws is at once drawn from. The faces change sides with the cards, so
    # that a late tap meant for one kind of card lands on a face, and not on the other kind.
    if view.seat == view.public.turn:
        return [draws(stage, view.public), _faces_under_draws(stage, view)]
    if view.seat == view.public.giver:
        return [_faces(stage, view.seat), _pushes(stage, view, shown)]
    return [_faces(stage, view.seat)]


def draws(stage: Stage, public: Public) -> Group:
    pushed = stage.gestures[public.giver].mark
    choices = [
        Choice(
            f"🎴{place + 1}👀" if place == pushed else f"🎴{place + 1}",
            stage.move(str(Draw(place))),
            "danger" if place == pushed else "main",
        )
        for place in range(public.offered)
    ]
    return Group(tuple(choices), per_row=PER_ROW, title=stage.words("shayeb-draw-title"))


def _pushes(stage: Stage, view: View, shown: Cards) -> Group:
    pushed = stage.gestures[view.seat].mark
    choices = [
        Choice(
            ("👀" if view.hand.index(card) == pushed else "👆") + CARD_FACES[card],
            stage.pick(str(card)),
            "chosen" if view.hand.index(card) == pushed else "plain",
        )
        for card in shown
    ]
    return Group(tuple(choices), per_row=PER_ROW, title=stage.words("shayeb-push-title"))


def _faces_under_draws(stage: Stage, view: View) -> Group:
    """Spread the faces, when two players are left, over the rows that faces and pushes had.

    The turn then arrives straight after the push buttons, and a chat keeps the bottom rows in
    place. So a late tap on either draws nothing.
    """
    if sum(map(bool, view.public.counts)) > 2:
        return _faces(stage, view.seat)
    return _faces(stage, view.seat, per_row=2 if len(view.hand) < PER_ROW else 1)


def _faces(stage: Stage, seat: int, per_row: int = PER_ROW) -> Group:
    """Offer the faces, and Pull back, which is here so that a push moves no card's button."""
    gesture = stage.gestures[seat]
    choices = [
        Choice(
            face or "😶", stage.pick(name), "chosen" if face and face == gesture.face else "plain"
        )
        for name, face in FACES.items()
    ]
    if gesture.mark is not None:
        choices.append(Choice(stage.words("shayeb-take-back"), stage.pick(TAKE_BACK)))
    return Group(tuple(choices), per_row=per_row, title=stage.words("shayeb-face-title"))


def gesture_for(view: View, gesture: Gesture, payload: str) -> Gesture:
    """Apply a tap on a face or a card. The gesture's mark is the pushed card's place."""
    if payload in FACES:
        return replace(gesture, face=FACES[payload])
    if payload == TAKE_BACK:
        return replace(gesture, mark=None)
    if view.public.turn is None or view.public.giver != view.seat:
        raise IllegalMove("not-drawn-from")
    held = [str(card) for card in view.hand]
    if payload not in held:
        raise IllegalMove("not-held")
    return replace(gesture, mark=held.index(payload))
