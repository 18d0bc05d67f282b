"""What a tap on Brazillia's panel means: a change to the picked cards, a question, or a move."""

from dataclasses import replace

from bot.model.draft import Draft
from bot.screens.games.brazillia.offers import bonus_change, could_lay, offers
from bot.screens.shared import lay_drafts, laying
from bot.screens.shared.lay_drafts import Do
from bot.screens.shared.questions import read_answer
from games.brazillia.melds import LONGEST, TWOS
from games.brazillia.model import View
from games.brazillia.moves import TAKE, Move
from games.cards import JOKER
from games.game import IllegalMove
from games.melds import Lay, Part, Throw


def pick(view: View, draft: Draft, payload: str) -> Draft:
    if not view.may_lay:
        raise IllegalMove("draw-first" if view.public.turn == view.seat else "not-now")
    return lay_drafts.draft_after(view.holding, draft, payload, LONGEST)


def decide(view: View, draft: Draft, payload: str) -> Move | Draft:
    payload, confirmed = read_answer(draft, payload, Do.YES)
    move = move_meant(view, draft, payload)
    if confirmed:
        return move
    if isinstance(move, Throw) and draft.mode:
        # The picking page was asked for but had not yet replaced the discard buttons.
        return pick(view, draft, laying.pick_payload(move.card))
    return replace(draft, asking=payload) if doubt(view, move) else move


def move_meant(view: View, draft: Draft, payload: str) -> Move:
    if laying.card_code(JOKER) in payload:
        raise IllegalMove("unreadable")
    if payload == Do.TAKE:
        return TAKE
    return lay_drafts.move_meant(view.holding, draft, payload, lambda: offers(view))


def doubt(view: View, move: Move) -> str:
    """Say why to ask before this move, if it is legal and may be a slip."""
    holding = view.holding
    if isinstance(move, Throw) and view.may_throw and move.card in view.throwable:
        if len(holding.hand) == 1:
            return ""
        return "two" if move.card in TWOS else "layable" if could_lay(holding, move.card) else ""
    if isinstance(move, Lay) and view.may_lay and holding.allows(move):
        return "bonus" if lowering_part(view, move) else ""
    return ""


def lowering_part(view: View, lay: Lay) -> Part | None:
    """Find an addition in a legal lay that lowers its meld's bonus."""
    return next((part for part in lay.by_meld if bonus_change(view, part) < 0), None)
