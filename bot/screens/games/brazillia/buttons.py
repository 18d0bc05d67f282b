"""The pages of Brazillia's panel, each a prompt and its buttons: draw, play, pick and ask."""

from collections.abc import Iterator, Sequence
from math import ceil

from bot.model.draft import Draft
from bot.screens.games.brazillia.drafts import (
    Do,
    Picking,
    doubt,
    lay_code,
    lowering_part,
    move_meant,
)
from bot.screens.games.brazillia.offers import bonus_change, likely_gatherings, offers, spends_wild
from bot.screens.games.brazillia.text import lay_name, part_name
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared import laying
from bot.screens.shared.hands import ROW, card_group, cards_of
from bot.screens.shared.laying import Page, Place, Want, part_code, signed_label
from bot.screens.shared.melds import meld_name
from bot.screens.shared.questions import answers, question
from bot.screens.text import PHONE_LABEL, bold, width
from bot.screens.words import CARD_FACES, Words
from games.brazillia.melds import meld_or_none, points_of
from games.brazillia.model import Phase, View
from games.brazillia.moves import Lay, Throw

EMPTY, THROW = "🏁", "🗑"
MOST_OFFER_ROWS = 3


def drawing_page(stage: Stage, view: View) -> Body:
    words, public = stage.words, view.public
    choices = [Choice(words("brazillia-draw"), stage.move(Do.DRAW), "main")]
    if view.may_take:
        choices.append(Choice(words("brazillia-take", count=len(public.pile)), stage.move(Do.TAKE)))
        free = public.match.in_teams
        lines = [bold(words("brazillia-draw-or-take" if free else "brazillia-draw-or-take-to-lay"))]
    else:
        lines = [bold(words("brazillia-draw-only"))]
        if public.pile:
            lines.append(words(f"brazillia-refuse-{view.pile_refusal}"))
    return Body(lines, [Group(tuple(choices), per_row=2)])


def playing_page(stage: Stage, view: View, fans: Sequence[Fan], rows: int) -> Body:
    """Offer lays and throws. The lays take what the cards leave of `rows`, and one at least."""
    words = stage.words
    cards = [card for card in dict.fromkeys(cards_of(fans)) if card in view.throwable]
    throws = [
        Choice(
            words.in_order(THROW + CARD_FACES[card]), stage.move(Do.THROW + laying.card_code(card))
        )
        for card in (cards if view.may_throw else ())
    ]
    details = dict(_offer(stage, view, lay) for lay in offers(view))
    rows -= ceil(len(throws) / ROW) + any(details.values())
    groups = laying.offer_rows(details, max(1, min(rows, MOST_OFFER_ROWS)), words("lay-title"))
    lines = [details[each] for group in groups for each in group.choices if details[each]]
    if throws:
        prompt = "lay-or-throw" if groups else "throw-only"
        groups.append(card_group(throws, words("brazillia-title-throw")))
    else:
        prompt = "lay-owed" if view.public.phase is Phase.OWES_LAY else "lay-last"
    lines.append(bold(words(f"brazillia-{prompt}")))
    return Body(lines, groups, extras=[laying.pick_choice(stage)])


def _offer(stage: Stage, view: View, lay: Lay) -> tuple[Choice, str]:
    """Make a ready-made lay's button, and a line that names its cards if the label cannot."""
    words, holding = stage.words, view.holding
    bonus = sum(bonus_change(view, part) for part in lay.parts)
    star = " ⭐" + words.number(bonus, signed=True) if bonus else ""
    sign, title = laying.LAY, ""
    left = len(holding.hand) - len(lay.cards)
    if left == 0 or (left == 1 and view.public.match.rules.discard_last):
        sign = EMPTY
        title = words("brazillia-empty-hand" if view.public.side_stacks else "brazillia-finish")
    elif holding.opening:
        title = words("brazillia-open-with", points=points_of(lay.cards))
    name, wild = lay_name(words, holding, lay), spends_wild(holding, lay)
    data = stage.move(Do.LAY + lay_code(lay))
    texts = [f"{title}: {name}"] if title else [name, lay_name(words, holding, lay, where=False)]
    for text in texts:
        if width(label := signed_label(words, sign, text + star)) <= PHONE_LABEL:
            return Choice(label, data, "plain" if wild else "main"), ""
    if not title:
        title = words("brazillia-lay-all", cards=words("game-cards", count=len(lay.cards)))
        title += f" {words('brazillia-with-wild')}" * wild
    label = signed_label(words, sign, title + star)
    return Choice(label, data, "plain" if wild else "main"), f"{sign} {name}"


def picking_page(
    stage: Stage, view: View, draft: Draft, picking: Picking, fans: Sequence[Fan]
) -> Body:
    words, holding, gathered = stage.words, view.holding, picking.gathered
    lines, together, points = [], None, points_of(gathered.cards)
    if gathered.parts:
        lines.append(words("lay-gathered", lay=lay_name(words, holding, gathered)))
        label, data = words("lay-together", points=points), stage.move(Do.LAY + lay_code(gathered))
        together = Choice(label, data, "main" if holding.allows(gathered) else "plain")
    if picked := picking.picked:
        lines.append(words("lay-picked", cards=words.cards(picked), points=points_of(picked)))
    if holding.opening:
        lines.append(words("lay-opening", points=points, needed=holding.opening))
    page = laying.picking_page(stage, draft, fans, _places(words, draft, picking), together)
    return page._replace(lines=[*lines, *page.lines])


def _places(words: Words, draft: Draft, picking: Picking) -> Iterator[Place]:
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
        asked = words(f"brazillia-ask-{doubt(view, move)}", card=words.card(move.card))
        action = words("brazillia-yes-throw", card=words.card(move.card))
    else:
        assert isinstance(move, Lay)
        part = lowering_part(view, move)
        assert part is not None
        name = part_name(words, view.holding, part)
        asked = words("brazillia-ask-bonus", lay=name, loss=-bonus_change(view, part))
        action = words("brazillia-yes-lay")
    choices = answers(stage, action, yes=Do.YES + draft.asking, no=Want.PAGE + draft.mode)
    return Body([question(asked)], [Group(choices)])
