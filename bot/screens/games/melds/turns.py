"""What the events say of a seat's present turn."""

from bot.model.draft import Draft
from games.cards import Cards
from games.game import Events
from games.melds import Drew, Gained, Threw


def new_cards(events: Events, seat: int) -> Cards:
    """Return what the seat last drew or took, until its next discard."""
    for event in reversed(events):
        if event.seat == seat and isinstance(event, Gained | Threw):
            return event.cards if isinstance(event, Gained) else ()
    return ()


def has_just_drawn(events: Events, draft: Draft) -> bool:
    """Tell whether the mover has done nothing since a draw, which the table may have made."""
    return len(events) > 1 and isinstance(events[-2], Drew) and draft == Draft()
