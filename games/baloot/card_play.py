"""Baloot's tricks: the duties of Hokum, and what the table announces."""

from dataclasses import dataclass
from typing import Literal

from games.baloot.projects import Kind, Projects, counted, projects_in
from games.cards import Card
from games.game import Event, Events, IllegalMove
from games.tricks.card_play import Tricks
from games.tricks.masks import SUIT_OF, Mask, lowest
from games.tricks.model import SEATS, partner_of

Word = Kind | Literal["ekka", "baloot"]
_KING_AND_QUEEN = 0b1100  # among the trumps' bits


@dataclass(frozen=True, slots=True)
class Announced(Event):
    """Said with a card, as the seat plays it."""

    word: Word
    card: Card


@dataclass(frozen=True, slots=True)
class HokumDuty:
    locked: bool
    third_is_free: bool

    def allowed(self, tricks: Tricks, cards: Mask) -> Mask:
        led, trumps = tricks.led, tricks.order.trumps
        if not led:
            return (self.locked and cards & ~trumps) or cards
        if cards & led & ~trumps:
            return cards
        if tricks.turn != partner_of(tricks.winner):
            return cards & tricks.better or cards
        if len(tricks.trick) > 2 or self.third_is_free or is_ekka(tricks, tricks.trick[0]):
            return cards
        return cards & trumps or cards

    def refusal(self, tricks: Tricks) -> IllegalMove:
        if not tricks.led:
            return IllegalMove("locked")
        if tricks.turn == partner_of(tricks.winner):
            return IllegalMove("trump-third")
        return IllegalMove("trump-higher" if sum(tricks.trick) & tricks.order.trumps else "trump")


def is_ekka(tricks: Tricks, lead: Mask) -> bool:
    order = tricks.order
    higher = SUIT_OF[lead.bit_length()] & order.pack & -2 * lead
    return bool(order.trumps) and not lead & order.trumps and not higher & ~tricks.gone


@dataclass(slots=True)
class BalootTricks(Tricks):
    def play_aloud(self, card: Mask) -> Events:
        seat, said = self.turn, list[Word]()
        assert seat is not None
        if not self.finished:
            projects = projects_in(self.order, self.hands[seat])
            said = [project.kind for project in projects]
        if not self.trick and is_ekka(self, card):
            said.append("ekka")
        pair = self.king_and_queen
        if card & pair and self.gone & pair and self.declarations()[2] == seat:
            said.append("baloot")
        played, *then = Tricks.play_aloud(self, card)
        return (played, *[Announced(seat, word, self.order.card(card)) for word in said], *then)

    @property
    def king_and_queen(self) -> Mask:
        return lowest(self.order.trumps) * _KING_AND_QUEEN

    def as_dealt(self) -> list[Mask]:
        """Each seat's eight cards."""
        hands = self.hands[:]
        in_play = ((self.turn or 0) - len(self.trick), self.trick, self.winner)
        for leader, cards, _ in (*self.finished, in_play):
            for seat, card in enumerate(cards, leader):
                hands[seat % SEATS] |= card
        return hands

    def declarations(self) -> tuple[list[Projects], tuple[Projects, ...], int | None]:
        """Each seat's projects, those that count, and the seat whose Baloot counts, if any.

        Which count is settled only when the first trick is over.
        """
        hands, pair = self.as_dealt(), self.king_and_queen
        declared = [projects_in(self.order, hand) for hand in hands]
        if not self.finished:
            return declared, ((),) * SEATS, None
        counting = counted(declared, self.finished[0][0])
        for seat, hand in enumerate(hands):
            if pair and hand & pair == pair:
                hundreds = [it.cards for it in counting[seat] if it.kind == "hundred"]
                if not any(self.order.mask(cards) & pair for cards in hundreds):
                    return declared, counting, seat
        return declared, counting, None
