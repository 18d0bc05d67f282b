"""The pages of Hand 51's panel, and what a tap on them means."""

from collections.abc import Iterator, Sequence

from bot.model.draft import Draft
from bot.screens.games.melds import buttons, drafts
from bot.screens.games.melds.drafts import Page, Picking
from bot.screens.games.melds.picking import Place, page_of_places, pick_choice
from bot.screens.games.melds.text import part_name
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Group
from bot.screens.shared.hands import cards_of
from bot.screens.text import bold
from bot.screens.words import Words
from games.cards import JOKER
from games.game import IllegalMove
from games.hand51.lays import Holding
from games.hand51.melds import held_points
from games.hand51.model import Move, View
from games.hand51.offers import best_melds, joker_wins, offers, readings, single_additions
from games.melds import Lay, Part, Throw

TAKE = "✋"
MOST_TAKE_ROWS = 2


def drawing_page(stage: Stage, view: View, holding: Holding) -> Body:
    """Offer the stock, and each way to take the discard. With none, the table has drawn."""
    words, draw = stage.words, buttons.draw_choice(stage)
    takes = [_offer(stage, holding, lay) for lay in offers(holding)]
    groups, lines = buttons.offer_groups(words, takes, MOST_TAKE_ROWS)
    if view.public.draw_ends_round:
        prompt, draw = words("hand51-stock-out"), draw._replace(label=words("hand51-end-round"))
    else:
        assert holding.taken is not None
        prompt = words("hand51-draw-or-take", card=words.card(holding.taken))
    extras = [pick_choice(stage)] if takes else []
    return Body([*lines, bold(prompt)], [Group((draw,)), *groups], extras=extras)


def playing_page(stage: Stage, view: View, fans: Sequence[Fan], rows: int) -> Body:
    """Offer lays and throws, in so many `rows` if they can be."""
    holding, prompt = view.holding, ""
    lays = [_offer(stage, holding, lay) for lay in offers(holding)] if view.laying else []
    if view.phase == "first" or len(holding.hand) == 1:
        prompt = "hand51-throw-first" if view.phase == "first" else "hand51-throw-last"
    elif not lays and not holding.opening and best_melds(holding, keep_one=False).parts:
        prompt = "hand51-throw-from-meld"
    page = buttons.lays_and_throws(stage, lays, cards_of(fans), rows, prompt)
    return page._replace(extras=[pick_choice(stage)] if lays else [])


def _offer(stage: Stage, holding: Holding, lay: Lay) -> buttons.Offer:
    words, after = stage.words, holding.after(lay)
    sign, title = TAKE if holding.taken else buttons.LAY, ""
    if len(after.hand) == 1 < len(holding.hand):
        sign = TAKE * bool(holding.taken) + buttons.FINISH
        title = words("hand51-finish" if after.older is None else "hand51-whole-hand")
    elif holding.opening:
        title = words("lay-open-with", points=holding.points(lay))
    elif any(map(holding.wins_joker, lay.parts)):
        title = words("hand51-win-joker")
    wild = words("hand51-with-joker")
    return buttons.offer(stage, holding, lay, sign=sign, title=title, wild=wild)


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
    return page_of_places(stage, draft, picking, fans, places, points)


def _places(words: Words, picking: Picking[Holding], parts: list[Part]) -> Iterator[Place]:
    for part in parts:
        label = part_name(words, picking.rest, part)
        yield Place(label, part, lit=bool(picking.picked))
    if picking.picked and not parts:  # a tap says what is wrong with them
        yield Place(words("lay-new-meld"), Part(picking.picked))


def asking_page(stage: Stage, view: View, draft: Draft) -> Body:
    return buttons.asking_to_throw(stage, draft, doubt(view, move_meant(view, draft, draft.asking)))


def picks_from(view: View) -> Holding:
    if view.laying is None:
        raise IllegalMove("throw-only" if view.phase else "not-now")
    return view.laying


def move_meant(view: View, draft: Draft, payload: str) -> Move:
    holding = view.laying or view.holding
    move = drafts.move_meant(holding, draft, payload, lambda: offers(holding))
    return view.move_of(move) if isinstance(move, Lay) else move


def doubt(view: View, move: Move) -> str:
    """Choose the question for a throw of a joker, or of a card that has a place on the table."""
    holding = view.holding
    if not isinstance(move, Throw) or view.phase == "draw":
        return ""
    if len(holding.hand) == 1 or move.card not in holding.hand:
        return ""
    if move.card == JOKER:
        return "hand51-ask-joker"
    lays = (*single_additions(holding), *joker_wins(holding))
    return "lay-ask-layable" if any(move.card in lay.cards for lay in lays) else ""
