"""Face-up cards that lie together."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.screens.drawing import deck, tokens
from bot.screens.drawing.layout import (
    Block,
    Placed,
    bar,
    layered,
    own_art,
    sprite,
    square,
)
from bot.screens.drawing.palette import CHALK, DIMMED, GOLD, PAPER, SILVER
from bot.screens.drawing.tokens import Mark
from bot.screens.picture import Fan
from bot.screens.rows import even_runs

UNDERLINE = 6  # with the gap above it


class CardSize(NamedTuple):
    """Whole cards `unit` pixels wide, or tiles with an index as large as theirs."""

    unit: int
    tiles: bool = False

    @property
    def width(self) -> int:
        return self.unit * deck.TILE_WIDTH // 100 + 1 if self.tiles else self.unit

    @property
    def height(self) -> int:
        return self.unit * (deck.TILE_HEIGHT if self.tiles else deck.CARD_HEIGHT) // 100 + 1

    @property
    def step(self) -> int:
        """From one card of a fan to the next."""
        return self.unit * deck.INDEX_WIDTH // 100 + 1

    def fitting(self, room: int) -> int:
        """How many cards a fan can hold in `room`."""
        return max(0, (room - self.width) // self.step + 1)


def fan_rows(
    fan: Fan, size: CardSize, room: int, lift: int = 0, spread: bool = False
) -> list[Block]:
    """A fan in as many rows as it needs. With `spread`, its cards lie as far apart as they can."""
    room -= (size.width - size.step) * len(fan.portraits)
    runs = even_runs(len(fan.cards), size.fitting(room))
    gaps = len(runs[0]) - 1 if runs and spread else 0
    steps = (size.width + 6, max(size.step, size.width * 3 // 5))
    step = next((step for step in steps if 0 < gaps * step <= room - size.width), size.step)
    return [fan_row(fan, run, size, lift, step) for run in runs]


def fan_row(fan: Fan, run: range, size: CardSize, lift: int = 0, step: int = 0) -> Block:
    """The cards at some places of a fan. Picked ones rise by `lift`."""
    step, width, foot = step or size.step, size.width, lift + size.height
    # A portrait fills its card, so no other card may lie on it.
    whole = [place for place, _ in fan.portraits if place in run[:-1] and step < width]
    right = step * (len(run) - 1) + (width - step) * len(whole) + width
    badge = fan.badge if run.stop == len(fan.cards) else None
    medal = size.unit * 58 // 100 if badge else 0
    # On a tile there is no room for a medal, so it lies beside them.
    full_width = right + medal * size.tiles

    def parts() -> Iterator[Placed]:
        x = 0
        for place in run:
            shown: int | None
            if place == run[-1] or step >= width:
                shown = width if badge else None
            elif place in fan.picked or place + 1 in fan.picked:
                shown = width  # a raised card shows its top, and uncovers its neighbour's foot
            else:
                shown = step + width // 9  # the next card's corner is rounded
            yield x, 0 if place in fan.picked else lift, _card(fan, place, size, shown)
            x += width if place in whole else step
        if fan.kind == "meld":
            colour = CHALK if fan.badge is None else GOLD if fan.badge.gold else SILVER
            yield 3, foot + 1, bar(right - 6, UNDERLINE - 2, colour)
        if badge:
            top = (foot - medal) // 2 if size.tiles else foot - medal
            yield full_width - medal, top, square(medal, tokens.medal, badge.text, badge.gold)

    return Block(full_width, foot + UNDERLINE, parts)


def _card(fan: Fan, place: int, size: CardSize, shown: int | None) -> Block:
    """`shown` is how much of a covered card needs painting."""
    marks = []
    if place == fan.wild:
        marks.append(Mark.WILD)
    if place in fan.new:
        marks.append(Mark.NEW)
    if place in fan.picked:
        marks.append(Mark.PICKED)
    card, paper = fan.cards[place], marks[-1].value[0] if marks else PAPER
    paper = DIMMED if place in fan.dimmed else paper
    width, height, unit = size.width, size.height, size.unit
    if size.tiles:
        block = sprite(width, height, unit, deck.tile, card, paper)
    elif portrait := dict(fan.portraits).get(place):
        block = sprite(width, height, unit, own_art, portrait)
    elif shown:
        block = sprite(shown, height, unit, deck.covered_face, card, paper)
    else:
        block = sprite(width, height, unit, deck.face, card, paper)
    if not marks:
        return block
    if size.tiles:
        stripe = bar(size.step - 4, unit // 11, marks[-1].value[1])
        return layered([(0, 0, block), (3, height - stripe.height - 1, stripe)])
    signs = [
        (
            unit * 9 // 100,
            unit * (104 - 20 * level) // 100,
            square(unit * 29 // 100, tokens.mark_sign, mark),
        )
        for level, mark in enumerate(marks)
    ]
    return layered([(0, 0, block), *signs])
