"""The page for picking any lay card by card. No button on it throws a card."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.model.draft import Draft
from bot.screens.games.melds.buttons import LAY, signed_label
from bot.screens.games.melds.drafts import Page, Picking, numbered
from bot.screens.games.melds.model import HoldingT
from bot.screens.games.melds.payloads import Do, Want, lay_payload, part_code
from bot.screens.games.melds.text import lay_name
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import GROUP_SIZE, Choice, Group
from bot.screens.shared.hands import card_group, cards_of
from bot.screens.text import bold
from games.cards import Cards
from games.melds import Part

GATHER = "➕"
EVERY_TWIN = 48  # in a larger hand, a twin gets its button once the first of the two is picked


class Place(NamedTuple):
    """A part that the page offers."""

    label: str
    part: Part
    lit: bool = False


def pick_choice(stage: Stage) -> Choice:
    """Make the button that opens the picking page, for `Body.extras`."""
    return Choice(stage.words("lay-pick"), stage.pick(Want.PAGE + Page.PICK))


def page_of_places(
    stage: Stage,
    draft: Draft,
    picking: Picking[HoldingT],
    fans: Sequence[Fan],
    places: Iterable[Place],
    points: tuple[int, int],
) -> Body:
    """Offer the cards, and `places` for them. What is set aside and picked has these `points`."""
    words, holding, gathered = stage.words, picking.holding, picking.gathered
    gathering = draft.mode == Page.GATHER

    def offered(place: Place) -> Choice:
        code = part_code(*place.part)
        data = stage.move(Do.LAY_PICKED + code)
        if gathering:
            data = stage.pick(f"{Want.GATHERED}{len(draft.gathered)}.{code}")
        label = signed_label(words, GATHER if gathering else LAY, place.label)
        return Choice(label, data, "main" if place.lit else "plain")

    lines, together = [], None
    if gathered.parts:
        lines.append(words("lay-gathered", lay=lay_name(words, holding, gathered)))
        label, data = words("lay-together", points=points[0]), stage.move(lay_payload(gathered))
        together = Choice(label, data, "main" if holding.allows(gathered) else "plain")
    if picking.picked:
        lines.append(words("lay-picked", cards=words.cards(picking.picked), points=points[1]))
    if holding.opening:
        lines.append(words("lay-opening", points=points[0], needed=holding.opening))
    # The cards come first, so that they stay where they are while the rest changes.
    groups = [
        card_group(_card_choices(stage, draft, cards_of(fans)), words("lay-pick-title")),
        Group(tuple(map(offered, places))[:GROUP_SIZE], 2, words("lay-title")),
        Group(tuple(_controls(stage, draft, together)), 2),
    ]
    return Body(
        [*lines, bold(words("lay-how-gather" if gathering else "lay-how-pick"))],
        [group for group in groups if group.choices],
        extras=[Choice(words("lay-back"), stage.pick(Want.PAGE + Page.MAIN))],
    )


def _card_choices(stage: Stage, draft: Draft, hand: Cards) -> Iterator[Choice]:
    for number, card in numbered(hand):
        face = stage.words.card(card)
        if number in draft.picked:
            yield Choice(f"✓{face}", stage.pick(f"{Want.UNPICKED}{number}"), "chosen")
        elif len(hand) <= EVERY_TWIN or number == 2 * card or 2 * card in draft.picked:
            yield Choice(face, stage.pick(f"{Want.PICKED}{number}"))


def _controls(stage: Stage, draft: Draft, together: Choice | None) -> Iterator[Choice]:
    words = stage.words
    if together:
        yield together
    elif draft.mode == Page.PICK:
        yield Choice(words("lay-several"), stage.pick(Want.PAGE + Page.GATHER))
    if draft.picked:
        yield Choice(words("lay-unpick"), stage.pick(Want.UNPICKED))
    elif draft.gathered:
        yield Choice(words("lay-put-back"), stage.pick(f"{Want.GATHERED}{len(draft.gathered) - 1}"))
