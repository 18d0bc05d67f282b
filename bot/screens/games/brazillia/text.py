"""Brazillia in words: the table, the latest turns, lays, and the score sheet."""

from collections.abc import Iterator, Sequence

from bot.screens.games.melds import text as meld_text
from bot.screens.games.melds.text import meld_line, turn_lines
from bot.screens.presenter import Stage
from bot.screens.shared.game_text import itemised, recent_turns, score_sheet, seat_lines
from bot.screens.text import bold
from bot.screens.words import CARD_FACES, Words
from games.brazillia.lays import Melds
from games.brazillia.model import LUCKY_CUT, Public, TookPile, TookSideStack
from games.brazillia.scoring import score_side
from games.game import Event, Events
from games.melds import Drew, Laid, Restocked, Threw

_PUBLIC_DEEDS = (Drew, TookPile, Laid, TookSideStack, Threw, Restocked)


def points_so_far(public: Public, side: int) -> int:
    """Add up a side's melds, their bonuses and its lucky cut, which all can see."""
    match = public.match
    lucky = public.cut == LUCKY_CUT and match.side_of(match.dealer) == side
    melds = public.melds[side]
    return sum(
        score_side(match.rules, melds, (), finished=False, took_side_stack=True, lucky=lucky)
    )


def table_lines(stage: Stage, public: Public) -> Iterator[str]:
    """List the sides with their melds, the stock and the pile."""
    words = stage.words

    def about_side(side: int) -> Iterator[str]:
        if points := points_so_far(public, side):
            yield words("brazillia-so-far", points=words.number(points, signed=True))
        if public.stacks_taken[side]:
            yield words("brazillia-stacks-taken", count=public.stacks_taken[side])
        if public.openings[side]:
            yield words("brazillia-must-open", points=public.openings[side])

    yield from seat_lines(
        stage,
        public.match,
        public.turn,
        about_seat=lambda seat: [words("game-cards", count=public.hand_sizes[seat])],
        about_side=about_side,
        under_side=lambda side: [*_meld_lines(words, public, public.melds[side]), ""],
    )
    yield words("brazillia-stock", stock=public.stock, stacks=public.side_stacks)
    if public.pile:
        *under, top = (CARD_FACES[card] for card in public.pile)
        cards = words.in_order(" ".join((*under, bold(top))))
        yield words("brazillia-pile", count=len(public.pile), cards=cards)
    else:
        yield words("brazillia-pile-empty")


def _meld_lines(words: Words, public: Public, melds: Melds) -> Iterator[str]:
    for meld in melds:
        bonus = meld.bonus_with(public.match.rules.natural_two)
        star = words("brazillia-bonus", points=bonus) if bonus else ""
        yield f"• {meld_line(words, meld)} {star}".rstrip()


def news(stage: Stage, public: Public, events: Events, viewer: int | None) -> Iterator[str]:
    """Tell each turn since the viewer's last; on the board, since that of the seat to move."""
    words, match = stage.words, public.match
    deeds = tuple(event for event in events if isinstance(event, _PUBLIC_DEEDS))
    turns = recent_turns(deeds, match, public.turn if viewer is None else viewer)
    if public.cut is not None and sum(map(len, turns)) == len(deeds):
        yield words("brazillia-cut", name=stage.names[match.dealer], count=public.cut)
    yield from turn_lines(stage, turns, viewer, deeds_told, "brazillia-restocked")


def deeds_told(words: Words, events: Sequence[Event], *, own: bool = False) -> str:
    def own_event(event: Event, who: str) -> str:
        match event:
            case TookPile(cards=cards):
                return words(f"brazillia-{who}-took-pile", count=len(cards))
            case TookSideStack():
                return words(f"brazillia-{who}-took-stack")
        return ""

    return meld_text.deeds_told(words, events, own_event, own=own)


def result_lines(stage: Stage, public: Public, index: int, *, with_cards: bool) -> list[str]:
    """Tell how a round ended, and what each side scored for."""
    words, sheet = stage.words, public.match.finished[index].outcome
    if sheet.finisher is None:
        heading = words("brazillia-round-ran-out", round=index + 1)
    else:
        name = stage.names[sheet.finisher]
        heading = words("brazillia-round-finished", round=index + 1, name=name)

    def details(side: int) -> Iterator[str]:
        items = sheet.scores[side]._asdict().items()
        yield itemised(words, ((words(f"brazillia-line-{key}"), points) for key, points in items))
        if with_cards:
            yield from _meld_lines(words, public, sheet.melds[side])

    return [bold(heading), *score_sheet(stage, public.match, index, under_side=details)]
