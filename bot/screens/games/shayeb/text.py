"""El-Shayeb in words: the table, the latest draws, whose turn it is, and a round's result."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from bot.screens.picture import Fan
from bot.screens.presenter import Stage
from bot.screens.shared.game_text import seat_lines
from bot.screens.text import bold, unbroken
from games.cards import Card
from games.game import Events
from games.shayeb.model import Drew, Kept, Opened, Public, Safe, View

JOURNEY_SHOWN = 8  # hands; a longer journey loses its middle


def table_lines(stage: Stage, public: Public, pairs: Mapping[int, Fan]) -> Iterator[str]:
    words = stage.words

    def held(seat: int) -> Iterator[str]:
        count = public.counts[seat]
        yield words("game-cards", count=count) if count else words("shayeb-safe")
        if seat in pairs:
            yield words("shayeb-last-pair", pair=words.cards(pairs[seat].cards))

    yield words("shayeb-card", card=words.card(public.shayeb))
    if not public.match.rules.mix:
        yield words("shayeb-unmixed")
    yield from seat_lines(stage, public.match, public.turn, about_seat=held)


def latest_pairs(events: Events) -> dict[int, Fan]:
    """Find each seat's last pair. One that the very last draw made is marked as new."""
    pairs, drawer = {}, None
    for event in events:
        if isinstance(event, Drew):
            drawer = event.seat if event.pair else None
            if event.pair:
                pairs[event.seat] = event.pair
        elif isinstance(event, Opened) and event.pairs:
            pairs[event.seat] = event.pairs[-2:]
    return {seat: Fan(pair, new=(0, 1) if seat == drawer else ()) for seat, pair in pairs.items()}


def recent(events: Events, public: Public, viewer: int | None) -> Events:
    """Return the events from the viewer's last draw on, once round the table at most."""
    draws = 0
    for index in range(len(events) - 1, -1, -1):
        event = events[index]
        if isinstance(event, Drew):
            draws += 1
            if event.seat == viewer or draws == len(public.counts):
                return events[index:]
    return events


def news(
    stage: Stage, public: Public, lately: Events, viewer: int | None, *, brief: bool = False
) -> Iterator[str]:
    """Tell the recent events. A `brief` telling leaves out what the picture shows."""
    words = stage.words
    for event, following in pairwise((*lately, None)):
        match event:
            case Opened() if event.pairs and not brief:
                name = stage.names[event.seat]
                yield words("shayeb-opened", name=name, pairs=words.cards(event.pairs))
            case Drew():
                kept = following.card if isinstance(following, Kept) else None
                yield _draw(stage, public, event, kept, viewer, brief)
            case Kept() if event.card == public.shayeb:
                yield bold(words("shayeb-caught" if event.seat == viewer else "shayeb-rid"))
            case Safe() if event.seat == viewer:
                yield bold(words("shayeb-you-are-safe"))
            case Safe():
                yield words("shayeb-is-safe", name=stage.names[event.seat])


def _draw(
    stage: Stage, public: Public, drew: Drew, kept: Card | None, viewer: int | None, brief: bool
) -> str:
    words = stage.words
    card = drew.pair[0] if drew.pair else kept
    drawer = stage.names[drew.seat]
    if card and viewer == drew.seat:
        draw = words("shayeb-you-drew", card=words.card(card))
    elif card and viewer == drew.giver:
        draw = words("shayeb-drew-yours", card=words.card(card), drawer=drawer)
    elif public.match.rules.mix:
        draw = words("shayeb-drew", drawer=drawer)
    else:
        draw = words("shayeb-drew-place", drawer=drawer, place=drew.place + 1)
    if not brief and viewer != drew.giver:
        draw = words("shayeb-from", draw=draw, giver=stage.names[drew.giver])

    if not drew.pair:
        return words("shayeb-no-pair", draw=draw)
    if drew.mate_place is None or viewer == drew.seat:
        return words("shayeb-pair", draw=draw, pair=words.cards(drew.pair))
    return words(
        "shayeb-pair-place", draw=draw, pair=words.cards(drew.pair), place=drew.mate_place + 1
    )


def prompt(stage: Stage, public: Public, view: View | None = None) -> Iterator[str]:
    """Say who draws from whom, and which card is pushed forward."""
    assert public.turn is not None
    words, pushed = stage.words, stage.gestures[public.giver].mark
    drawer, giver = stage.names[public.turn], stage.names[public.giver]
    if view and view.seat == public.giver:
        yield bold(words("shayeb-drawn-from", drawer=drawer))
        if pushed is None:
            yield words("shayeb-may-push")
        else:
            yield words("shayeb-you-pushed", card=words.card(view.hand[pushed]))
        return
    if view and view.seat == public.turn:
        yield bold(words("shayeb-your-turn", giver=giver))
    else:
        yield bold(words("shayeb-turn", drawer=drawer, giver=giver))
    if pushed is not None:
        yield words("shayeb-pushed", place=pushed + 1)


def journey(stage: Stage, seats: tuple[int, ...]) -> str:
    """Tell how the Shayeb went from hand to hand."""
    words, names = stage.words, [unbroken(stage.names[seat]) for seat in seats]
    if len(names) == 1:
        return words("shayeb-never-moved", name=names[0])
    if len(names) > JOURNEY_SHOWN:
        names[JOURNEY_SHOWN // 2 : -JOURNEY_SHOWN // 2] = ["…"]
    return words("shayeb-journey", moves=len(seats) - 1, hands=words("shayeb-then").join(names))
