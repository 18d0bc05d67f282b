"""Telling what has happened: the latest draws, and the Shayeb's journey."""

from collections.abc import Iterator

from bot.screens.presenter import SEAT_COLOURS, Stage
from bot.screens.text import bold, unbroken
from games.cards import Card
from games.game import Events
from games.shayeb.model import Drew, Kept, Opened, Public, Safe

JOURNEY_SHOWN = 8  # hands; a longer journey loses its middle


def recent(events: Events, public: Public, viewer: int | None) -> Events:
    """From the viewer's last draw on, and never more than once round the table."""
    draws = 0
    for index in range(len(events) - 1, -1, -1):
        event = events[index]
        if isinstance(event, Drew):
            draws += 1
            if event.seat == viewer or draws == len(public.counts):
                return events[index:]
    return events


def recap(stage: Stage, public: Public, events: Events, viewer: int | None) -> Iterator[str]:
    words = stage.words
    opened = [
        f"{SEAT_COLOURS[event.seat]} {words.cards(event.pairs)}"
        for event in events
        if isinstance(event, Opened) and event.pairs
    ]
    if opened:
        yield words("shayeb-opened")
        yield from opened
    for event, following in zip(events, (*events[1:], None), strict=False):
        match event:
            case Drew():
                card = following.card if isinstance(following, Kept) else None
                yield _draw(stage, public, event, card, viewer)
            case Kept() if event.card == public.shayeb:
                yield bold(words("shayeb-caught" if event.seat == viewer else "shayeb-rid"))
            case Safe() if event.seat == viewer:
                yield bold(words("shayeb-you-are-safe"))
            case Safe():
                yield words("shayeb-is-safe", name=stage.names[event.seat])


def _draw(stage: Stage, public: Public, drew: Drew, kept: Card | None, viewer: int | None) -> str:
    words = stage.words
    card = drew.pair[0] if drew.pair else kept
    drawer, giver = stage.names[drew.seat], stage.names[drew.giver]
    if card and viewer == drew.seat:
        draw = words("shayeb-you-drew", card=words.card(card), giver=giver)
    elif card and viewer == drew.giver:
        draw = words("shayeb-drew-yours", card=words.card(card), drawer=drawer)
    elif public.match.rules.mix:
        draw = words("shayeb-drew", drawer=drawer, giver=giver)
    else:
        draw = words("shayeb-drew-place", drawer=drawer, giver=giver, place=drew.place + 1)

    if not drew.pair:
        return words("shayeb-no-pair", draw=draw)
    if drew.mate_place is None or viewer == drew.seat:
        return words("shayeb-pair", draw=draw, pair=words.cards(drew.pair))
    return words(
        "shayeb-pair-place", draw=draw, pair=words.cards(drew.pair), place=drew.mate_place + 1
    )


def journey(stage: Stage, seats: tuple[int, ...]) -> str:
    words, names = stage.words, [unbroken(stage.names[seat]) for seat in seats]
    if len(names) == 1:
        return words("shayeb-never-moved", name=names[0])
    if len(names) > JOURNEY_SHOWN:
        names[JOURNEY_SHOWN // 2 : -JOURNEY_SHOWN // 2] = ["…"]
    return words("shayeb-journey", moves=len(seats) - 1, hands=words("shayeb-then").join(names))
