"""The pages of Hand 51's panel, and what a tap on them means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from bot.model.draft import Draft
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared import lay_pages, laying
from bot.screens.shared.hands import ROW, cards_of
from bot.screens.shared.lay_drafts import Do, Picking, draft_after, move_meant
from bot.screens.shared.laying import Page, Place, part_code
from bot.screens.shared.questions import read_answer
from bot.screens.text import bold
from bot.screens.words import Words
from games.cards import JOKER, Card
from games.game import IllegalMove
from games.hand51.lays import Holding
from games.hand51.melds import LONGEST, held_points
from games.hand51.model import Move, View
from games.hand51.offers import best_melds, joker_wins, offers, readings, single_additions
from games.melds import Lay, Part, Throw

TAKE = "✋"
MOST_OFFER_ROWS = 3


def drawing_page(stage: Stage, view: View, holding: Holding) -> Body:
    """Offer the stock, and each way to take the discard."""
    words, draw = stage.words, lay_pages.draw_choice(stage)
    takes = [_offer(stage, holding, lay) for lay in offers(holding)]
    groups, lines = lay_pages.offer_groups(words, takes, MOST_OFFER_ROWS - 1)
    prompt = words("lay-draw-only")
    if view.public.draw_ends_round:
        prompt, draw = words("hand51-stock-out"), draw._replace(label=words("hand51-end-round"))
    elif takes and holding.taken:
        prompt = words("hand51-draw-or-take", card=words.card(holding.taken))
    extras = [laying.pick_choice(stage)] if takes else []
    return Body([*lines, bold(prompt)], [Group((draw,)), *groups], extras=extras)


def playing_page(stage: Stage, view: View, fans: Sequence[Fan], rows: int) -> Body:
    """Offer lays and throws. The lays take what the cards leave of `rows`, and one at least."""
    words, holding = stage.words, view.holding
    throws = lay_pages.throw_group(stage, dict.fromkeys(cards_of(fans)))
    lays = [_offer(stage, holding, lay) for lay in offers(holding)] if view.laying else []
    rows -= ceil(len(throws.choices) / ROW)
    groups, lines = lay_pages.offer_groups(words, lays, min(rows, MOST_OFFER_ROWS))
    prompt = "lay-or-throw" if lays else "lay-throw-only"
    if view.phase == "first" or len(holding.hand) == 1:
        prompt = "hand51-throw-first" if view.phase == "first" else "hand51-throw-last"
    extras = [laying.pick_choice(stage)] if lays else []
    return Body([*lines, bold(words(prompt))], [*groups, throws], extras=extras)


def _offer(stage: Stage, holding: Holding, lay: Lay) -> tuple[Choice, str]:
    words, after = stage.words, holding.after(lay)
    sign, title = TAKE if holding.taken else laying.LAY, ""
    if len(after.hand) == 1 < len(holding.hand):
        sign = TAKE * bool(holding.taken) + lay_pages.FINISH
        title = words("hand51-finish" if after.older is None else "hand51-whole-hand")
    elif holding.opening:
        title = words("lay-open-with", points=holding.points(lay))
    elif any(map(holding.wins_joker, lay.parts)):
        title = words("hand51-win-joker")
    wild = words("hand51-with-joker")
    return lay_pages.offer(stage, holding, lay, sign=sign, title=title, wild=wild)


def picking_page(
    stage: Stage, draft: Draft, picking: Picking[Holding], fans: Sequence[Fan]
) -> Body:
    holding, gathered, picked = picking.holding, picking.gathered, picking.picked
    parts = readings(picking.rest, picked) if picked else []
    if draft.mode == Page.GATHER and not picked:
        parts = list(dict.fromkeys(best_melds(picking.rest._replace(taken=None)).parts))
    places = _places(stage.words, picking, parts)
    # Only an opening counts a meld's value; after it, what matters is the points got rid of.
    points = held_points(gathered.cards), held_points(picked)
    if holding.opening:
        worths = [holding.points(Lay((part,))) for part in parts if picked]
        points = holding.points(gathered), max(worths, default=points[1])
    return lay_pages.picking_page(stage, draft, picking, fans, places, points)


def _places(words: Words, picking: Picking[Holding], parts: list[Part]) -> Iterator[Place]:
    for part in parts:
        label = lay_pages.part_name(words, picking.rest, part)
        yield Place(label, part_code(*part), lit=bool(picking.picked))
    if picking.picked and not parts:  # a tap says what is wrong with them
        yield Place(words("lay-new-meld"), part_code(picking.picked))


def asking_page(stage: Stage, draft: Draft) -> Body:
    words, card = stage.words, laying.read_card(draft.asking.removeprefix(Do.THROW))
    asked = words("hand51-ask-joker" if card == JOKER else "lay-ask-layable", card=words.card(card))
    return lay_pages.asking_page(stage, draft, asked, words("lay-yes-throw", card=words.card(card)))


def pick(view: View, draft: Draft, payload: str) -> Draft:
    if payload == laying.Want.PAGE + Page.MAIN and view.phase:
        return Draft()
    if view.laying is None:
        raise IllegalMove("throw-only" if view.phase else "not-now")
    return draft_after(view.laying, draft, payload, LONGEST)


def decide(view: View, draft: Draft, payload: str) -> Move | Draft:
    payload, confirmed = read_answer(draft, payload, Do.YES)
    holding = view.laying or view.holding
    move = move_meant(holding, draft, payload, lambda: offers(holding))
    if isinstance(move, Lay):
        return view.move_of(move)
    if confirmed or not isinstance(move, Throw) or view.phase == "draw":
        return move
    if draft.mode:
        # The picking page was asked for but had not yet replaced the discard buttons.
        return pick(view, draft, laying.pick_payload(move.card))
    return replace(draft, asking=payload) if _may_be_a_slip(holding, move.card) else move


def _may_be_a_slip(holding: Holding, card: Card) -> bool:
    """Tell whether a throw gives away a joker, or a card that has a place on the table."""
    if len(holding.hand) == 1 or card not in holding.hand:
        return False
    lays = (*single_additions(holding), *joker_wins(holding))
    return card == JOKER or any(card in lay.cards for lay in lays)
