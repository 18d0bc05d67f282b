"""The pages of Brazillia's panel, each a prompt and its buttons: draw, play, pick and ask."""

from collections.abc import Iterator, Sequence
from math import ceil

from bot.model.draft import Draft
from bot.screens.games.brazillia.drafts import doubt, lowering_part, move_meant
from bot.screens.games.brazillia.offers import bonus_change, likely_gatherings, offers
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared import lay_pages, laying
from bot.screens.shared.hands import ROW, cards_of
from bot.screens.shared.lay_drafts import Do, Picking
from bot.screens.shared.lay_pages import part_name
from bot.screens.shared.laying import Page, Place, part_code
from bot.screens.shared.melds import meld_name
from bot.screens.text import bold
from bot.screens.words import Words
from games.brazillia.lays import Holding
from games.brazillia.melds import meld_or_none, points_of
from games.brazillia.model import Phase, View
from games.melds import Lay, Throw

MOST_OFFER_ROWS = 3


def drawing_page(stage: Stage, view: View) -> Body:
    words, public = stage.words, view.public
    choices = [lay_pages.draw_choice(stage)]
    if view.may_take:
        choices.append(Choice(words("brazillia-take", count=len(public.pile)), stage.move(Do.TAKE)))
        free = public.match.in_teams
        lines = [bold(words("brazillia-draw-or-take" if free else "brazillia-draw-or-take-to-lay"))]
    else:
        lines = [bold(words("lay-draw-only"))]
        if public.pile:
            lines.append(words(f"brazillia-refuse-{view.pile_refusal}"))
    return Body(lines, [Group(tuple(choices), per_row=2)])


def playing_page(stage: Stage, view: View, fans: Sequence[Fan], rows: int) -> Body:
    """Offer lays and throws. The lays take what the cards leave of `rows`, and one at least."""
    words = stage.words
    cards = [card for card in dict.fromkeys(cards_of(fans)) if card in view.throwable]
    throws = lay_pages.throw_group(stage, cards if view.may_throw else ())
    lays = [_offer(stage, view, lay) for lay in offers(view)]
    rows -= ceil(len(throws.choices) / ROW) + any(line for _, line in lays)
    groups, lines = lay_pages.offer_groups(words, lays, min(rows, MOST_OFFER_ROWS))
    if throws.choices:
        prompt = "lay-or-throw" if groups else "lay-throw-only"
        groups.append(throws)
    else:
        prompt = (
            "brazillia-lay-owed" if view.public.phase is Phase.OWES_LAY else "brazillia-lay-last"
        )
    lines.append(bold(words(prompt)))
    return Body(lines, groups, extras=[laying.pick_choice(stage)])


def _offer(stage: Stage, view: View, lay: Lay) -> tuple[Choice, str]:
    words, holding = stage.words, view.holding
    bonus = sum(bonus_change(view, part) for part in lay.parts)
    star = " ⭐" + words.number(bonus, signed=True) if bonus else ""
    sign, title = laying.LAY, ""
    left = len(holding.hand) - len(lay.cards)
    if left == 0 or (left == 1 and view.public.match.rules.discard_last):
        sign = lay_pages.FINISH
        title = words("brazillia-empty-hand" if view.public.side_stacks else "brazillia-finish")
    elif holding.opening:
        title = words("lay-open-with", points=points_of(lay.cards))
    wild = words("brazillia-with-wild")
    return lay_pages.offer(stage, holding, lay, sign=sign, title=title, wild=wild, note=star)


def picking_page(
    stage: Stage, draft: Draft, picking: Picking[Holding], fans: Sequence[Fan]
) -> Body:
    places = _places(stage.words, draft, picking)
    points = points_of(picking.gathered.cards), points_of(picking.picked)
    return lay_pages.picking_page(stage, draft, picking, fans, places, points)


def _places(words: Words, draft: Draft, picking: Picking[Holding]) -> Iterator[Place]:
    """List where the picked cards can go; or, while gathering with none picked, likely parts."""
    rest, picked = picking.rest, picking.picked
    if draft.mode == Page.GATHER and not picked:
        for part in likely_gatherings(rest):
            yield Place(part_name(words, rest, part), part_code(*part))
        return
    yield Place(words("lay-new-meld"), part_code(picked), bool(meld_or_none(picked)))
    for onto, meld in enumerate(rest.melds):
        if picked and meld_or_none(meld.cards + picked):
            label = words("lay-onto-meld", meld=meld_name(words, rest.melds, onto))
            yield Place(label, part_code(picked, onto), lit=True)


def asking_page(stage: Stage, view: View, draft: Draft) -> Body:
    words = stage.words
    move = move_meant(view, draft, draft.asking)
    if isinstance(move, Throw):
        key = "brazillia-ask-two" if doubt(view, move) == "two" else "lay-ask-layable"
        asked = words(key, card=words.card(move.card))
        action = words("lay-yes-throw", card=words.card(move.card))
    else:
        assert isinstance(move, Lay)
        part = lowering_part(view, move)
        assert part is not None
        name = part_name(words, view.holding, part)
        asked = words("brazillia-ask-bonus", lay=name, loss=-bonus_change(view, part))
        action = words("brazillia-yes-lay")
    return lay_pages.asking_page(stage, draft, asked, action)
