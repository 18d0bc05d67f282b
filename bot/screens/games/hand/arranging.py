"""A hand's groups and their places, the same in the text, the buttons and the picture.

One tap throws a card, so each keeps its row and its place in it for as long as it can.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, permutations
from operator import eq

from bot.screens.picture import Fan
from bot.screens.shared.hands import BY_RANK, BY_SUIT, ROW, cards_of, sorted_fans, with_new
from games.cards import Cards
from games.game import Dealt, Events
from games.hand.model import Kept, View
from games.hand.solver import groups_of
from games.melds import HAND_SIZE, Threw, without

BY_MELDS = "melds"
ARRANGEMENTS = (BY_MELDS, BY_SUIT, BY_RANK)
ROOM = (ROW, ROW, ROW, ROW - 1)  # for cards, in each row; the last place is the new card's

Rows = tuple[tuple[Fan, ...], ...]

_group = cache(Fan)  # there are few melds, parts of melds and cards, and all tables share them


@lru_cache(maxsize=256)  # the mover's prompt asks at each screen
def grouped(cards: Cards) -> tuple[Fan, ...]:
    """Put the melds first, then the groups that lack one card, and then the loose cards."""
    layout = groups_of(cards)
    fans = (
        *(_group(meld, "meld") for meld in layout.melds),
        *map(_group, layout.close),
        Fan(layout.loose, "loose"),
    )
    return tuple(fan for fan in fans if fan.cards)


def rows_of(view: View, events: Events, arrangement: str) -> Rows:
    """Arrange a seat's cards, each row to begin a row of buttons. The new card comes last."""
    new = () if view.new is None else (view.new,)
    if arrangement == BY_MELDS and view.finish and view.must_throw:
        melds = (Fan(meld, "meld") for meld in view.finish.melds)
        return (with_new((*melds, Fan((view.finish.discard,), "loose")), new),)
    kept = without(view.cards, new)
    rows: Rows = (sorted_fans(kept, arrangement),)
    if arrangement == BY_MELDS:
        earlier = tuple(_earlier_hands(events, view.seat))
        hands = earlier if earlier[-1:] == (kept,) else (*earlier, kept)
        rows = tuple(map(_loose_together, _rows_after(hands)))
    return (*rows[:-1], (*rows[-1], Fan(new, new=(0,)))) if new else rows


def _earlier_hands(events: Events, seat: int) -> Iterator[Cards]:
    """Yield the hand as dealt, and after each turn that changed it."""
    hand: Cards = ()
    for event in (event for event in events if event.seat == seat):
        if isinstance(event, Dealt):
            yield (hand := tuple(sorted(event.cards)))
        elif isinstance(event, Kept):
            hand = tuple(sorted((*hand, event.card)))
        elif isinstance(event, Threw) and len(hand) > HAND_SIZE:
            yield (hand := without(hand, (event.card,)))


@lru_cache(maxsize=4096)  # so that a turn arranges one hand, and not the whole round's
def _rows_after(hands: tuple[Cards, ...]) -> Rows:
    """Arrange the last of a seat's hands, each having been arranged like the one before."""
    return _rearranged(_rows_after(hands[:-1]), hands[-1]) if hands else ()


def _rearranged(before: Rows, hand: Cards) -> Rows:
    """Put each group in the row that most of its cards were in, or else wherever it fits."""
    old = [cards_of(row) for row in before] + [()] * (len(ROOM) - len(before))
    rows: list[list[Fan]] = [[] for _ in ROOM]

    def place(fan: Fan, choices: Iterable[int]) -> bool:
        for row in choices:
            if len(cards_of(rows[row])) + len(fan.cards) <= ROOM[row]:
                rows[row].append(fan)
                return True
        return False

    def homes(fan: Fan) -> list[int]:
        left = [Counter(old[row]) - Counter(cards_of(rows[row])) for row in range(len(ROOM))]
        staying = Counter(row for card in fan.cards for row, held in enumerate(left) if held[card])
        return [row for row, _ in staying.most_common()]

    fans = sorted(grouped(hand), key=lambda fan: -len(fan.cards))
    groups = [fan for fan in fans if fan.kind != "loose"]
    loose = [_group((card,), "loose") for fan in fans if fan.kind == "loose" for card in fan.cards]
    for alike in (groups, loose):
        for fan in [fan for fan in alike if not place(fan, homes(fan))]:
            if not place(fan, range(len(ROOM))):
                rows[-1].append(fan)  # the buttons begin another row for it
    return tuple(_as_before(row, cards) for row, cards in zip(rows, old, strict=True))


def _as_before(row: Sequence[Fan], before: Cards) -> tuple[Fan, ...]:
    """Order a row's groups so that the most cards stay where they were."""
    return max(permutations(row), key=lambda fans: sum(map(eq, cards_of(fans), before)))


def _loose_together(row: Sequence[Fan]) -> tuple[Fan, ...]:
    fans: list[Fan] = []
    for kind, group in groupby(row, lambda fan: fan.kind):
        alike = list(group)
        fans += [Fan(cards_of(alike), kind)] if kind == "loose" else alike
    return tuple(fans)
