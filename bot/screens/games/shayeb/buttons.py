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


def pushes(stage: Stage, view: View, shown: Cards) -> Group:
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


def faces_under_draws(stage: Stage, view: View) -> Group:
    """With two players left, the turn arrives straight after the push buttons.

    A chat keeps the bottom rows in place, so the faces spread over all the rows that faces and
    pushes had, and a late tap on either draws nothing.
    """
    if sum(map(bool, view.public.counts)) > 2:
        return faces(stage, view.seat)
    return faces(stage, view.seat, per_row=2 if len(view.hand) < PER_ROW else 1)


def faces(stage: Stage, seat: int, per_row: int = PER_ROW) -> Group:
    """Taking a card back is here too, so that the cards' buttons stay put when one is pushed."""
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
