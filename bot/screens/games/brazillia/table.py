"""What everyone can see: the sides and their melds, the pile, and the latest turns."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.screens.games.brazillia import pictures
from bot.screens.games.brazillia.names import melds_line, some_cards
from bot.screens.presenter import Body, Stage
from bot.screens.text import bold
from bot.screens.words import CARD_FACES, Words
from games.brazillia.model import (
    LUCKY_CUT,
    Drew,
    Laid,
    Public,
    Restocked,
    Threw,
    TookPile,
    TookSideStack,
)
from games.game import Event, Events

_PUBLIC_DEEDS = (Drew, TookPile, Laid, TookSideStack, Threw, Restocked)


def board(stage: Stage, public: Public, events: Events) -> Body:
    picture = pictures.board(stage, public)
    recap = latest_turns(stage, public, events, None)
    lines = [*table_lines(stage, public), *recap, "", whose_turn(stage, public)]
    return Body(lines, picture=picture, alt=stage.words("brazillia-alt-board"))


def whose_turn(stage: Stage, public: Public) -> str:
    if public.turn is None:
        return ""
    return bold(stage.words("brazillia-turn-of", name=stage.names[public.turn]))


def table_lines(stage: Stage, public: Public, viewer: int | None = None) -> list[str]:
    """A viewer's own side comes last, nearest to the hand."""
    words, match = stage.words, public.match
    own = None if viewer is None else match.side_of(viewer)
    lines: list[str] = []
    for side in sorted(range(len(match.sides)), key=lambda side: side == own):
        lines += _side_lines(stage, public, side)
    lines.append(words("brazillia-stock", stock=public.stock, stacks=public.side_stacks))
    lines.append(_pile_line(words, public))
    return lines


def _side_lines(stage: Stage, public: Public, side: int) -> Iterator[str]:
    words, match = stage.words, public.match
    players = [_player_line(stage, public, seat) for seat in match.sides[side]]
    score = "brazillia-score" if len(players) == 1 else "brazillia-team-score"
    facts = [words(score, total=words.number(public.match.totals[side]))]
    if public.stacks_taken[side]:
        facts.append(words("brazillia-stacks-taken", count=public.stacks_taken[side]))
    if public.openings[side]:
        facts.append(words("brazillia-must-open", points=public.openings[side]))
    if public.cut == LUCKY_CUT and match.side_of(match.dealer) == side:
        facts.append(words("brazillia-lucky"))
    if len(players) == 1:
        yield " · ".join(players + facts)
    else:
        yield from (*players, " · ".join(facts))
    if public.melds[side]:
        yield melds_line(words, public.melds[side], match.rules.natural_two)
    yield ""


def _player_line(stage: Stage, public: Public, seat: int) -> str:
    name = bold(stage.names[seat]) if seat == public.turn else stage.names[seat]
    return f"{name} · {stage.words('brazillia-cards', count=public.hand_sizes[seat])}"


def _pile_line(words: Words, public: Public) -> str:
    if not public.pile:
        return words("brazillia-pile-empty")
    *under, top = (CARD_FACES[card] for card in public.pile)
    cards = words.in_order(" ".join((*under, bold(top))))
    return words("brazillia-pile", count=len(public.pile), cards=cards)


def latest_turns(stage: Stage, public: Public, events: Events, viewer: int | None) -> Iterator[str]:
    """A line for each turn since the player to move last played, and for the one in play."""
    words, match = stage.words, public.match
    turns: list[tuple[int, Sequence[Event]]] = []
    deeds = (event for event in reversed(events) if isinstance(event, _PUBLIC_DEEDS))
    for seat, turn in groupby(deeds, lambda event: event.seat):
        if turns and seat == public.turn:
            break
        turns.append((seat, list(turn)[::-1]))
    else:
        if public.cut is not None:
            yield words("brazillia-cut", name=stage.names[match.dealer], count=public.cut)
    for seat, done in reversed(turns):
        if isinstance(done[0], Restocked):
            yield words("brazillia-restocked")
        if seat != viewer and (told := deeds_told(words, done)):
            yield f"{stage.names[seat]}: {told}"


def deeds_told(words: Words, events: Sequence[Event]) -> str:
    """As in "drew, laid 7♦ 8♦ 9♦, threw 3♣". Lays in a row are told as one."""
    told = []
    for _, alike in groupby(events, type):
        match list(alike):
            case [Drew()]:
                told.append(words("brazillia-drew"))
            case [TookPile(cards=cards)]:
                told.append(words("brazillia-took-pile", count=len(cards)))
            case [Laid(), *_] as lays:
                laid = tuple(card for lay in lays if isinstance(lay, Laid) for card in lay.cards)
                told.append(words("brazillia-laid", cards=some_cards(words, laid)))
            case [TookSideStack()]:
                told.append(words("brazillia-took-stack"))
            case [Threw(card=card)]:
                told.append(words("brazillia-threw", card=words.card(card)))
    return words("list-comma").join(told)
