"""The panel's page for making any lay at all, card by card. No button here throws a card."""

from collections.abc import Iterator

from bot.model.draft import Draft
from bot.screens.games.brazillia.drafts import Page, Picking, numbered
from bot.screens.games.brazillia.hand import arranged, card_groups
from bot.screens.games.brazillia.names import lay_name, meld_name, part_name, signed_label
from bot.screens.games.brazillia.offers import likely_gatherings
from bot.screens.games.brazillia.payloads import Do, Want, lay_code, part_code
from bot.screens.presenter import Body, Stage
from bot.screens.screen import GROUP_SIZE, Choice, Group
from bot.screens.text import bold
from bot.screens.words import Words
from games.brazillia.melds import meld_or_none, points_of
from games.brazillia.model import View
from games.brazillia.moves import Part
from games.cards import Card

# In a larger hand, a twin gets its button once the first of the two is picked.
EVERY_TWIN = 48


def picking_page(
    stage: Stage, view: View, draft: Draft, picking: Picking, arrangement: str
) -> Body:
    words = stage.words
    cards = _card_buttons(stage, draft, picking, arrangement)
    # The cards come first, so that they stay where they are while the rest changes.
    groups = [
        *card_groups(words, "brazillia-title-pick", cards),
        Group(tuple(_places(stage, draft, picking))[:GROUP_SIZE], 2, words("brazillia-title-lay")),
        Group(tuple(_controls(stage, view, draft, picking)), 2),
    ]
    lines = list(_lines(words, view, draft, picking))
    return Body(lines, [group for group in groups if group.choices])


def _lines(words: Words, view: View, draft: Draft, picking: Picking) -> Iterator[str]:
    holding, gathered = view.holding, picking.gathered
    if gathered.parts:
        yield words("brazillia-gathered", lay=lay_name(words, holding, gathered))
    if picking.picked:
        points = points_of(picking.picked)
        yield words("brazillia-picked", cards=words.cards(picking.picked), points=points)
    if holding.opening:
        yield words("brazillia-total", points=points_of(gathered.cards), needed=holding.opening)
    yield bold(words("brazillia-how-gather" if draft.mode == Page.GATHER else "brazillia-how-pick"))


def _card_buttons(
    stage: Stage, draft: Draft, picking: Picking, arrangement: str
) -> Iterator[tuple[Card, Choice]]:
    hand = picking.rest.hand
    for number, card in numbered(arranged(hand, arrangement)):
        face = stage.words.card(card)
        if number in draft.picked:
            yield card, Choice(f"✓{face}", stage.pick(f"{Want.UNPICKED}{number}"), "chosen")
        elif len(hand) <= EVERY_TWIN or number == 2 * card or 2 * card in draft.picked:
            yield card, Choice(face, stage.pick(f"{Want.PICKED}{number}"))


def _places(stage: Stage, draft: Draft, picking: Picking) -> Iterator[Choice]:
    """Where the picked cards can go; or, while gathering with none picked, the likely parts."""
    words, rest, picked = stage.words, picking.rest, picking.picked

    def data(part: Part) -> str:
        if draft.mode == Page.GATHER:
            return stage.pick(f"{Want.GATHERED}{len(draft.gathered)}.{part_code(part)}")
        return stage.move(Do.LAY_PICKED + part_code(part))

    if draft.mode == Page.GATHER and not picked:
        for part in likely_gatherings(rest):
            yield Choice(signed_label(words, "➕", part_name(words, rest, part)), data(part))
        return
    sign = "➕" if draft.mode == Page.GATHER else "⬇️"
    label = f"{sign} {words('brazillia-new-meld')}"
    yield Choice(label, data(Part(picked)), "main" if meld_or_none(picked) else "plain")
    for onto, meld in enumerate(rest.melds):
        if picked and meld_or_none(meld.cards + picked):
            label = words("brazillia-onto-meld", meld=meld_name(words, rest.melds, onto))
            yield Choice(f"{sign} {label}", data(Part(picked, onto)), "main")


def _controls(stage: Stage, view: View, draft: Draft, picking: Picking) -> Iterator[Choice]:
    words, gathered = stage.words, picking.gathered
    if gathered.parts:
        label = words("brazillia-lay-gathered", points=points_of(gathered.cards))
        data = stage.move(Do.LAY + lay_code(gathered))
        yield Choice(label, data, "main" if view.holding.allows(gathered) else "plain")
    elif draft.mode == Page.PICK:
        yield Choice(words("brazillia-several"), stage.pick(Want.PAGE + Page.GATHER))
    if picking.picked:
        yield Choice(words("brazillia-unpick"), stage.pick(Want.UNPICKED))
    elif gathered.parts:
        yield Choice(
            words("brazillia-undo"), stage.pick(f"{Want.GATHERED}{len(draft.gathered) - 1}")
        )
    yield Choice(words("brazillia-back"), stage.pick(Want.PAGE + Page.MAIN))
