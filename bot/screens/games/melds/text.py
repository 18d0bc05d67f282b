"""Melds, lays and turns in words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from bot.screens.games.melds.model import Holding, Meld
from bot.screens.presenter import Stage
from bot.screens.words import CARD_FACES, Words
from games.cards import RANK_NAMES, Cards, card_of
from games.game import Event
from games.melds import Laid, Lay, Part, Restocked, Threw

MOST_LISTED = 5  # a longer meld is named by its ends, or counted
MOST_IN_A_NOTE = 15  # cards; a note to the mover is short, and counts any more
LONGEST_HINTED = 110  # characters of a lay's name


def meld_line(words: Words, meld: Meld) -> str:
    """Write every card, as in "9♠ 10♠ 2♥ Q♠ (2♥ stands for J)"."""
    if meld.wild is None:
        return words.cards(meld.cards)
    wild, rank = words.card(meld.cards[meld.wild]), RANK_NAMES[meld.rank_at(meld.wild)]
    return words("meld-wild", cards=words.cards(meld.cards), wild=wild, rank=words.in_order(rank))


def meld_name(words: Words, melds: Sequence[Meld], index: int) -> str:
    """Say just enough to tell a meld from the others, as in "9♠–K♠" or "kings"."""
    meld = melds[index]
    name = _span(words, meld)
    if sum(_span(words, other) == name for other in melds) == 1:
        return name
    detail = f"{len(meld.cards)}, {_wild(meld)}" if meld.wild is not None else len(meld.cards)
    return f"{name} {words.in_order(f'({detail})')}"


def part_name(words: Words, holding: Holding, part: Part, *, where: bool = True) -> str:
    """Name a part's cards and, if asked `where`, the meld that they join."""
    made = holding.meld_of(part)
    cards = _laid_name(words, part.cards, made, spends_wild=holding.spends_wild(part))
    if part.onto is None or not where:
        return cards
    return words("lay-onto", cards=cards, meld=meld_name(words, holding.melds, part.onto))


def lay_name(words: Words, holding: Holding, lay: Lay, *, where: bool = True) -> str:
    return " + ".join(part_name(words, holding, part, where=where) for part in lay.parts)


def hinted_name(words: Words, holding: Holding, lay: Lay) -> str:
    """Name a lay in a hint, or count its cards if that would be too long."""
    name = lay_name(words, holding, lay)
    return name if len(name) <= LONGEST_HINTED else words("game-cards", count=len(lay.cards))


def deeds_told(
    words: Words, events: Sequence[Event], others: Callable[[Event, str], str], *, own: bool
) -> str:
    """Tell a turn, as in "laid 7♦ 8♦ 9♦, threw 3♣". A plain draw goes without saying.

    `others` words the game's own events, given "you" or "they", or leaves them out.
    """
    told, who = [], "you" if own else "they"
    for _, alike in groupby(events, type):
        match list(alike):
            case [Laid(), *_] as lays:
                laid = [card for lay in lays if isinstance(lay, Laid) for card in lay.cards]
                named = words.cards(laid)
                if own and len(laid) > MOST_IN_A_NOTE:
                    named = words("game-cards", count=len(laid))
                told.append(words(f"lay-{who}-laid", cards=named))
            case [Threw(card=card)]:
                told.append(words(f"lay-{who}-threw", card=words.card(card)))
            case rest:
                told += [others(event, who) for event in rest]
    return words("list-comma").join(filter(None, told))


def turn_lines(
    stage: Stage,
    turns: Iterable[Sequence[Event]],
    viewer: int | None,
    tell: Callable[[Words, Sequence[Event]], str],
    new_stock: str,
) -> Iterator[str]:
    """Give a line to each turn but the viewer's own. `new_stock` is the key that announces one."""
    for turn in turns:
        if isinstance(turn[0], Restocked):
            yield stage.words(new_stock)
        if turn[0].seat != viewer and (told := tell(stage.words, turn)):
            yield f"{stage.names[turn[0].seat]}: {told}"


def _laid_name(words: Words, cards: Cards, made: Meld, *, spends_wild: bool) -> str:
    """Name cards that make a meld or join it. A wild that they spend shows as "2♥=J"."""
    if len(cards) <= MOST_LISTED:
        whole = len(cards) == len(made.cards)
        in_order = made.cards if whole else sorted(cards, key=made.cards.index)
        faces = [CARD_FACES[card] for card in in_order]
        if spends_wild and made.wild is not None:
            faces[made.wild if whole else in_order.index(made.cards[made.wild])] = _wild(made)
        return words.in_order(" ".join(faces))
    name = words("game-cards", count=len(cards))
    if len(cards) == len(made.cards):
        name = _span(words, made) + ("" if made.suit is not None else f" ({len(cards)})")
    return f"{name} {words.in_order(f'({_wild(made)})')}" if spends_wild else name


def _span(words: Words, meld: Meld) -> str:
    if meld.suit is None:
        return words("meld-set", rank=RANK_NAMES[meld.rank_at(0)])
    low, high = (card_of(meld.rank_at(place), meld.suit) for place in (0, len(meld.cards) - 1))
    return words.in_order(f"{CARD_FACES[low]}–{CARD_FACES[high]}")


def _wild(meld: Meld) -> str:
    assert meld.wild is not None
    return f"{CARD_FACES[meld.cards[meld.wild]]}={RANK_NAMES[meld.rank_at(meld.wild)]}"
