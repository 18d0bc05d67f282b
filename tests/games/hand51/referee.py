"""A slow, literal referee of Hand 51, from the rule book alone. It imports nothing of the game.

Cards and moves are text. A run's joker is written with its card, as in `JK=7H`, and a meld is
legal if it is in the list of all melds.
"""

from collections import Counter
from itertools import combinations

from tests.games.independent_checker import TWO_PACKS, shuffle

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class Refused(Exception):
    pass


def require(condition):
    if not condition:
        raise Refused


def worth(rank):
    return 11 if rank == "A" else 10 if rank in "JQK" else int(rank)


def every_meld():
    """Each meld, with its value when a low ace is 1, and whether it has a low ace."""
    for rank in RANKS:
        for size in (3, 4):
            for cards in combinations([*(rank + suit for suit in "SHDC"), "JK"], size):
                yield frozenset(cards), (size * worth(rank), False)
    line = [*RANKS, "A"]
    for suit in "SHDC":
        for size in range(3, 14):
            # All 13 come twice, and the later reading, with the ace high, is the one kept.
            for start in range(15 - size):
                ranks = line[start : start + size]
                value = sum(map(worth, ranks)) - (10 if start == 0 else 0)
                cards = frozenset(rank + suit for rank in ranks)
                yield cards, (value, start == 0)
                for card in cards:
                    yield cards - {card} | {f"JK={card}"}, (value, start == 0)


MELDS = dict(every_meld())


def meld_of(cards):
    require(len(set(cards)) == len(cards) and frozenset(cards) in MELDS)
    return frozenset(cards)


def value_of(meld, low_ace):
    value, has_low_ace = MELDS[meld]
    return value + (low_ace - 1) * has_low_ace


def plain(cards):
    return [card.split("=")[0] for card in cards]


def put_in_for_joker(meld, cards):
    """The cards, among those added, for which the meld gives up its joker."""
    if "JK" in meld:
        rank = min(meld - {"JK"})[:-1]
        missing = {rank + suit for suit in "SHDC"} - meld
        return missing if missing <= set(cards) else set()
    return {card for card in cards if f"JK={card}" in meld}


def lay(hand, table, parts, needed, rules, discard=None):
    """Judge one lay. Return the hand, the table, the new melds' value and the melds touched."""
    new, added = [], {}
    for part in parts.split(", "):
        cards, _, number = part.partition(" on ")
        if number:
            added.setdefault(int(number) - 1, []).extend(cards.split())
        else:
            new.append(meld_of(cards.split()))
    laid = plain(card for cards in (*new, *added.values()) for card in cards)
    held = Counter(hand + ([discard] if discard else []))
    require(Counter(laid) <= held)
    left, table = list((held - Counter(laid)).elements()), list(table)
    discard_used = any(discard in plain(meld) for meld in new)
    for index, cards in added.items():
        require(index < len(table))
        meld, paid = table[index], put_in_for_joker(table[index], cards)
        if paid:
            left.append("JK")
            meld = [card for card in meld if not card.startswith("JK")]
        table[index] = meld_of([*meld, *cards])
        if rules["take_to_add"] and discard in plain(cards) and discard not in paid:
            discard_used = True
    value = sum(value_of(meld, rules["low_ace"]) for meld in new)
    require(left and (discard_used or not discard))
    require(not needed or (not added and (value >= needed or len(laid) == 14)))
    return left, table + new, value, set(added)


class Round:
    def __init__(self, rules, seats, dealer, seed, number):
        self.rules, self.seats, self.seed, self.number = rules, seats, seed, number
        self.stock = shuffle([*TWO_PACKS, "JK", "JK"], seed, f"deal {number}")
        self.hands = [[] for _ in range(seats)]
        for place in range(14 * seats + 1):
            self.hands[(dealer + 1 + place) % seats].append(self.stock.pop(0))
        self.seat, self.first_turn, self.has_drawn = (dealer + 1) % seats, True, True
        self.pile, self.table, self.opened, self.openings = [], [], set(), []
        self.times_empty, self.scores = 0, None
        self.begin_turn()

    def begin_turn(self):
        self.opened_now, self.touched, self.melds_before = False, set(), len(self.table)

    def play(self, move):
        """Raise Refused, with nothing changed, unless the move is legal."""
        if move == "draw":
            require(not self.has_drawn)
            self.draw()
        elif move.startswith("take and lay "):
            require(not self.has_drawn)
            self.lay(move.removeprefix("take and lay "), self.pile[-1])
            self.pile.pop()
            self.has_drawn = True
        elif move.startswith("lay "):
            require(self.has_drawn and not self.first_turn)
            self.lay(move.removeprefix("lay "))
        else:
            self.discard(move.removeprefix("throw "))

    def draw(self):
        if not self.stock:
            self.times_empty += 1
            if self.times_empty == 3:
                self.scores = [0] * self.seats
                return
            label = f"reshuffle {self.number} {self.times_empty}"
            self.stock, self.pile = shuffle(self.pile[:-1], self.seed, label), self.pile[-1:]
        self.hands[self.seat].append(self.stock.pop(0))
        self.has_drawn = True

    def lay(self, parts, discard=None):
        needed = 0 if self.seat in self.opened else 51
        if needed and self.rules["saudi"] and self.openings:
            needed = self.openings[-1] + 1
        hand = self.hands[self.seat]
        hand[:], self.table, value, touched = lay(
            hand, self.table, parts, needed, self.rules, discard
        )
        self.touched |= touched
        if needed:
            self.opened.add(self.seat)
            self.openings.append(value)
            self.opened_now = True

    def discard(self, card):
        require(self.has_drawn and card in self.hands[self.seat])
        self.hands[self.seat].remove(card)
        self.pile.append(card)
        if not self.hands[self.seat]:
            self.scores = [self.score(seat) for seat in range(self.seats)]
        self.seat, self.first_turn, self.has_drawn = (self.seat + 1) % self.seats, False, False
        self.begin_turn()

    def score(self, seat):
        is_hand = self.opened_now and all(index >= self.melds_before for index in self.touched)
        if seat == self.seat:
            return -60 if is_hand else -30
        if self.rules["teams"] and self.seats == 4 and seat == (self.seat + 2) % 4:
            return 0
        if seat not in self.opened:
            return 200 if is_hand else 100
        held = sum(15 if card == "JK" else worth(card[:-1]) for card in self.hands[seat])
        return 2 * held if is_hand else held

    def points(self):
        """Each seat's score, with its partner's added."""
        if self.rules["teams"] and self.seats == 4:
            return [self.scores[seat] + self.scores[(seat + 2) % 4] for seat in range(4)]
        return self.scores
