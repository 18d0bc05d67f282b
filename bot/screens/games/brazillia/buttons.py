"""The pages of Brazillia's panel, each a prompt and its buttons: draw, play, pick and ask."""

from collections.abc import Iterator, Sequence

from bot.model.draft import Draft
from bot.screens.games.brazillia.drafts import doubt, lowering_part, move_meant
from bot.screens.games.brazillia.offers import bonus_change, likely_gatherings, offers
from bot.screens.games.melds import buttons
from bot.screens.games.melds.drafts import Page, Picking
from bot.screens.games.melds.payloads import Do
from bot.screens.games.melds.picking import Place, page_of_places, pick_choice
from bot.screens.games.melds.text import meld_name, part_name
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared.hands import cards_of
from bot.screens.text import bold
from bot.screens.words import Words
from games.brazillia.lays import Holding
from games.brazillia.melds import meld_or_none, points_of
from games.brazillia.model import Phase, View
from games.melds import Lay, Part


def drawing_page(stage: Stage, view: View) -> Body:
    """Offer the stock and the pile. Where the pile may not be taken, the table has drawn."""
    words, public = stage.words, view.public
    take = Choice(words("brazillia-take", count=len(public.pile)), stage.move(Do.TAKE))
    prompt = "brazillia-draw-or-take" if public.match.in_teams else "brazillia-draw-or-take-to-lay"
    return Body([bold(words(prompt))], [Group((buttons.draw_choice(stage), take), per_row=2)])


def playing_page(stage: Stage, view: View, fans: Sequence[Fan], rows: int) -> Body:
    """Offer lays and throws, in so many `rows` if they can be."""
    cards = [card for card in cards_of(fans) if card in view.throwable] if view.may_throw else []
    lays, prompt = [_offer(stage, view, lay) for lay in offers(view)], ""
    if not cards:
        owed = view.public.phase is Phase.OWES_LAY
        prompt = "brazillia-lay-owed" if owed else "brazillia-lay-last"
    rows -= any(lay.line for lay in lays)
    page = buttons.lays_and_throws(stage, lays, cards, rows, prompt)
    return page._replace(extras=[pick_choice(stage)])


def _offer(stage: Stage, view: View, lay: Lay) -> buttons.Offer:
    words, holding = stage.words, view.holding
    bonus = sum(bonus_change(view, part) for part in lay.parts)
    star = " ⭐" + words.number(bonus, signed=True) if bonus else ""
    sign, title = buttons.LAY, ""
    left = len(holding.hand) - len(lay.cards)
    if left == 0 or (left == 1 and view.public.match.rules.discard_last):
        sign = buttons.FINISH
        title = words("brazillia-empty-hand" if view.public.side_stacks else "brazillia-finish")
    elif holding.opening:
        title = words("lay-open-with", points=points_of(lay.cards))
    wild = words("brazillia-with-wild")
    return buttons.offer(stage, holding, lay, sign=sign, title=title, wild=wild, note=star)


def picking_page(
    stage: Stage, draft: Draft, picking: Picking[Holding], fans: Sequence[Fan]
) -> Body:
    places = _places(stage.words, draft, picking)
    points = points_of(picking.gathered.cards), points_of(picking.picked)
    return page_of_places(stage, draft, picking, fans, places, points)


def _places(words: Words, draft: Draft, picking: Picking[Holding]) -> Iterator[Place]:
    """List where the picked cards can go; or, while gathering with none picked, likely parts."""
    rest, picked = picking.rest, picking.picked
    if draft.mode == Page.GATHER and not picked:
        for part in likely_gatherings(rest):
            yield Place(part_name(words, rest, part), part)
        return
    yield Place(words("lay-new-meld"), Part(picked), bool(meld_or_none(picked)))
    for onto, meld in enumerate(rest.melds):
        if picked and meld_or_none(meld.cards + picked):
            label = words("lay-onto-meld", meld=meld_name(words, rest.melds, onto))
            yield Place(label, Part(picked, onto), lit=True)


def asking_page(stage: Stage, view: View, draft: Draft) -> Body:
    words, move = stage.words, move_meant(view, draft, draft.asking)
    if not isinstance(move, Lay):
        return buttons.asking_to_throw(stage, draft, doubt(view, move))
    part = lowering_part(view, move)
    assert part is not None
    name = part_name(words, view.holding, part)
    asked = words("brazillia-ask-bonus", lay=name, loss=-bonus_change(view, part))
    return buttons.asking_page(stage, draft, asked, words("brazillia-yes-lay"))
