"""What a seat has learnt of the other hands by watching the round."""

from collections import Counter

from games.brazillia.model import TookPile, View
from games.cards import DECK, Card, Cards
from games.game import Events
from games.melds import Drew, Laid, Threw

COPIES = 2


class Memory:
    def __init__(self, view: View, events: Events) -> None:
        public = view.public
        held: list[list[Card]] = [[] for _ in public.hand_sizes]
        self._piles_taken, self._piles_left = Counter[int](), Counter[int]()
        self.thrown_back = Counter[Card]()  # by this side, in the turn in which it took them
        self.taken: Cards = ()  # from the pile, in the turn now being played
        pile = 0
        for event in events:
            if isinstance(event, Drew):
                self._piles_left[event.seat] += pile > 1
            elif isinstance(event, TookPile):
                self._piles_taken[event.seat] += pile > 1
                held[event.seat] += event.cards
                self.taken, pile = event.cards, 0
            elif isinstance(event, Threw):
                _forget(held[event.seat], (event.card,))
                if event.card in self.taken and public.match.side_of(event.seat) == view.side:
                    self.thrown_back[event.card] += 1
                self.taken, pile = (), pile + 1
            elif isinstance(event, Laid):
                _forget(held[event.seat], event.cards)
        held[view.seat] = list(view.holding.hand)
        # By seat: the cards that it took from the pile and still holds, or all of one's own.
        self.known = tuple([tuple(sorted(cards)) for cards in held])
        melded = [meld.cards for melds in public.melds for meld in melds]
        seen = Counter([card for cards in (public.pile, *held, *melded) for card in cards])
        # By card: how many copies may still be anywhere.
        self.unseen = tuple([max(COPIES - seen.get(card, 0), 0) for card in DECK])

    def takes_piles(self, seat: int) -> float:
        """The chance that the seat takes a pile of two or more, by what it has done so far."""
        taken, left = self._piles_taken[seat], self._piles_left[seat]
        return (taken + 1) / (taken + left + 2)


def _forget(held: list[Card], played: Cards) -> None:
    for card in played:
        if card in held:
            held.remove(card)
