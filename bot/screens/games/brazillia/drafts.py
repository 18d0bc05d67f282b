"""What a tap on Brazillia's panel means, and which moves it asks about first."""

from bot.model.draft import Draft
from bot.screens.games.brazillia.offers import bonus_change, could_lay, offers
from bot.screens.games.melds import drafts
from bot.screens.games.melds.payloads import Do, card_code
from games.brazillia.lays import Holding
from games.brazillia.melds import TWOS
from games.brazillia.model import View
from games.brazillia.moves import TAKE, Move
from games.cards import JOKER
from games.game import IllegalMove
from games.melds import Lay, Part, Throw


def picks_from(view: View) -> Holding:
    if not view.may_lay:
        raise IllegalMove("draw-first" if view.public.turn == view.seat else "not-now")
    return view.holding


def move_meant(view: View, draft: Draft, payload: str) -> Move:
    if card_code(JOKER) in payload:
        raise IllegalMove("unreadable")
    if payload == Do.TAKE:
        return TAKE
    return drafts.move_meant(view.holding, draft, payload, lambda: offers(view))


def doubt(view: View, move: Move) -> str:
    """Choose the question to ask before this move, if it is legal and may be a slip."""
    holding = view.holding
    if isinstance(move, Throw) and view.may_throw and move.card in view.throwable:
        if len(holding.hand) == 1:
            return ""
        if move.card in TWOS:
            return "brazillia-ask-two"
        return "lay-ask-layable" if could_lay(holding, move.card) else ""
    if isinstance(move, Lay) and view.may_lay and holding.allows(move):
        return "brazillia-ask-bonus" if lowering_part(view, move) else ""
    return ""


def lowering_part(view: View, lay: Lay) -> Part | None:
    """Find an addition in a legal lay that lowers its meld's bonus."""
    return next((part for part in lay.by_meld if bonus_change(view, part) < 0), None)
