"""Hand 51 in words: the table, the latest turns, the score sheet and hints."""

from collections.abc import Iterator, Sequence

from bot.screens.games.melds import text as meld_text
from bot.screens.games.melds.text import meld_line, turn_lines
from bot.screens.presenter import Stage
from bot.screens.shared.game_text import dotted, recent_turns, score_sheet, seat_lines
from bot.screens.text import bold
from bot.screens.words import Words
from games.cards import Card
from games.game import Dealt, Event, Events
from games.hand51.expert import threatened, way_out
from games.hand51.lays import Holding
from games.hand51.model import RESHUFFLES, Move, Opened, Public, Take, View, WonJoker
from games.hand51.offers import best_lay, best_melds
from games.hand51.search import completions
from games.melds import Draw, Lay, Received, Throw, Took


def table_lines(stage: Stage, public: Public) -> Iterator[str]:
    """List the seats with their melds, the stock, the discard and the opening now needed."""
    words, match = stage.words, public.match

    def about_seat(seat: int) -> Iterator[str]:
        yield words("game-cards", count=public.hand_sizes[seat])
        points = public.openings[seat]
        yield words("hand51-opened", points=points) if points else words("hand51-not-opened")

    def melds(side: int) -> Iterator[str]:
        for meld, owner in zip(public.melds, public.owners, strict=True):
            if match.side_of(owner) == side:
                yield f"• {meld_line(words, meld)}"

    yield from seat_lines(stage, match, public.turn, about_seat=about_seat, under_side=melds)
    stock = "hand51-stock-last" if public.reshuffles == RESHUFFLES else "hand51-stock"
    discard = words("hand51-discard", card=words.card(public.discard)) if public.discard else ""
    yield dotted((words(stock, count=public.stock), discard, needed(words, public)))


def needed(words: Words, public: Public) -> str:
    """Say what an opening takes, while anyone has yet to open."""
    return "" if all(public.openings) else words("hand51-needed", points=public.opening)


def opening_line(words: Words, holding: Holding, *, keep_one: bool) -> str:
    """Say what the hand's best melds are worth, and how far short of an opening that is."""
    points = holding.points(best_melds(holding, keep_one=keep_one))
    key = "hand51-enough" if points >= holding.opening else "hand51-short"
    return words(key, points=points, needed=holding.opening, short=holding.opening - points)


def news(stage: Stage, public: Public, events: Events, viewer: int | None) -> Iterator[str]:
    """Tell each turn since the viewer's last; on the board, since that of the seat to move."""
    deeds = tuple(event for event in events if not isinstance(event, Dealt | Received))
    turns = recent_turns(deeds, public.match, public.turn if viewer is None else viewer)
    return turn_lines(stage, turns, viewer, deeds_told, "hand51-reshuffled")


def deeds_told(words: Words, events: Sequence[Event], *, own: bool = False) -> str:
    def own_event(event: Event, who: str) -> str:
        match event:
            case Took(card=card):
                return words(f"hand51-{who}-took", card=words.card(card))
            case Opened(points=points):
                return words(f"hand51-{who}-opened", points=points)
            case WonJoker():
                return words(f"hand51-{who}-won-joker")
        return ""

    return meld_text.deeds_told(words, events, own_event, own=own)


def result_lines(stage: Stage, public: Public, index: int, *, with_cards: bool) -> list[str]:
    """Tell how a round ended, and what each seat scored for."""
    words, match = stage.words, public.match
    outcome = match.finished[index].outcome
    if outcome.finisher is None:
        heading = words("hand51-round-ran-out", round=index + 1)
        return [bold(heading), *score_sheet(stage, match, index, lowest_wins=True)]

    def why(seat: int) -> str:
        held = outcome.held[seat]
        if held is None:
            return words("hand51-not-opened")
        if held:
            return words.cards(held)
        return words("hand51-line-finisher" if seat == outcome.finisher else "hand51-line-partner")

    def details(side: int) -> Iterator[str]:
        for seat in match.sides[side] if with_cards else ():
            points = words.number(outcome.points_of(seat), signed=True)
            facts = (stage.names[seat], why(seat), points) if match.in_teams else (why(seat),)
            yield f"• {dotted(facts)}"

    key = "hand51-round-hand" if outcome.is_hand else "hand51-round-finished"
    heading = words(key, round=index + 1, name=stage.names[outcome.finisher])
    return [bold(heading), *score_sheet(stage, match, index, lowest_wins=True, under_side=details)]


def hint(words: Words, view: View, move: Move) -> str:
    """Give the expert's move with its reason."""
    if isinstance(move, Throw):
        return _throw_hint(words, view, move.card)
    holding = view.laying
    assert holding is not None
    card = words.cards([holding.taken] if holding.taken else [])
    if isinstance(move, Draw):
        if view.public.draw_ends_round:
            return words("hand51-hint-end")
        return words("hand51-hint-draw", card=card)
    lay = move.lay if isinstance(move, Take) else move
    return words(
        "hand51-hint-take" if holding.taken else "hand51-hint-lay",
        card=card,
        lay=meld_text.hinted_name(words, holding, lay),
        why=words(f"hand51-why-{_why_lay(view, holding, lay)}"),
    )


def _why_lay(view: View, holding: Holding, lay: Lay) -> str:
    after = holding.after(lay)
    if len(after.hand) == 1 and after.older is not None:
        return "hand"
    if way_out(holding) == lay:
        return "finish"
    if any(map(holding.wins_joker, lay.parts)):
        return "joker"
    if holding.opening and threatened(view):
        return "open"
    return "helps" if holding.taken else "open-for-joker" if holding.opening else "shed"


def _throw_hint(words: Words, view: View, card: Card) -> str:
    holding = view.holding
    fits = any(card in (*meld.takes, *meld.joker_price) for meld in holding.melds)
    paired = any(completions(card, other) for other in holding.hand)
    why = "last" if len(holding.hand) == 1 else "spare" if fits or paired else "loose"
    advice = words(f"hand51-hint-throw-{why}", card=words.card(card))
    lay = best_lay(holding) if view.laying else None
    if not lay or threatened(view):
        return advice
    held = "melds" if any(part.onto is None for part in lay.parts) else "additions"
    return f"{advice} {words(f'hand51-hint-hold-{held}')}"
