"""Following cards from hand to hand with mixing off, from what one seat has seen."""

from dataclasses import dataclass

from games.cards import DECK, Card
from games.game import Events
from games.shayeb.model import Drew, Kept, Opened, View

_SURE = 1e9  # suspicion stops here, so that a long round cannot overflow it


@dataclass(slots=True)
class Trace:
    """One face-down card, wherever it goes."""

    card: Card | None = None  # known once it has passed through the watcher's hand
    suspicion: float = 1.0  # grows each time that it is drawn and does not pair


@dataclass(frozen=True, slots=True)
class Prospect:
    """What drawing one of the offered cards would bring."""

    card: Card | None
    shayeb: float  # the chance that it is the Shayeb
    pairs: float  # roughly, the chance that it pairs


def follow(events: Events) -> dict[int, list[Trace]]:
    """Each seat's hand, in its true order."""
    hands: dict[int, list[Trace]] = {}
    for event in events:
        match event:
            case Opened():
                hands[event.seat] = [Trace() for _ in range(event.kept)]
            case Drew(mate_place=int(mate_place)):
                del hands[event.giver][event.place], hands[event.seat][mate_place]
            case Drew():
                # Any other card has a mate outside the giver's hand, which this draw has missed.
                outside = sum(map(len, hands.values())) - len(hands[event.giver])
                miss = max(1 - len(hands[event.seat]) / outside, 1 / _SURE)
                trace = hands[event.giver].pop(event.place)
                trace.suspicion = min(trace.suspicion / miss, _SURE)
                hands[event.seat].append(trace)
            case Kept():
                hands[event.seat][-1].card = event.card
    return hands


def prospects(view: View, events: Events) -> list[Prospect]:
    """One for each place in the giver's hand."""
    public, hands = view.public, follow(events)
    others = [trace for seat, hand in hands.items() if seat != view.seat for trace in hand]
    located = {*view.hand, *(trace.card for trace in others)}
    all_suspicion = sum(trace.suspicion for trace in others if trace.card is None)

    offered = hands[public.giver]
    wanted = {card.rank for card in view.hand}
    ruled_out = {public.shayeb.rank, *(trace.card.rank for trace in offered if trace.card)}
    seen = located.union(public.down)
    unseen = [card for card in DECK if card not in seen and card.rank not in ruled_out]
    mates = sum(card.rank in wanted for card in unseen) / max(len(unseen), 1)

    def prospect(trace: Trace) -> Prospect:
        if trace.card:
            return Prospect(trace.card, trace.card == public.shayeb, trace.card.rank in wanted)
        risk = 0 if public.shayeb in located else trace.suspicion / all_suspicion
        return Prospect(None, risk, (1 - risk) * mates)

    return [prospect(trace) for trace in offered]
