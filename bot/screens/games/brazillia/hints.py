"""The expert's move, with a reason that the player can check on the panel."""

from bot.screens.games.brazillia.names import lay_name, some_cards
from bot.screens.games.brazillia.offers import bonus_change
from bot.screens.words import Words
from games.brazillia.computers import connection
from games.brazillia.model import Phase, View
from games.brazillia.moves import Draw, Lay, Move, Take
from games.cards import Card

LONGEST_NAME = 110


def hint(words: Words, view: View, move: Move) -> str:
    if isinstance(move, Draw):
        return words("brazillia-hint-draw" if view.may_take else "brazillia-hint-draw-only")
    if isinstance(move, Take):
        if view.public.match.rules.discard_last:
            return words("brazillia-hint-take-race")
        return words("brazillia-hint-take", count=len(view.public.pile))
    if isinstance(move, Lay):
        name = lay_name(words, view.holding, move)
        if len(name) > LONGEST_NAME:
            name = some_cards(words, move.cards)
        return words(f"brazillia-hint-lay-{_why_lay(view, move)}", lay=name)
    return words(f"brazillia-hint-throw-{_why_throw(view, move.card)}", card=words.card(move.card))


def _why_lay(view: View, lay: Lay) -> str:
    holding = view.holding
    if len(holding.hand) - len(lay.cards) < 2:
        return "stack" if view.public.side_stacks else "finish"
    if holding.opening:
        return "opening"
    if sum(bonus_change(view, part) for part in lay.parts) > 0:
        return "bonus"
    return "owed" if view.public.phase is Phase.OWES_LAY else "points"


def _why_throw(view: View, card: Card) -> str:
    hand = view.holding.hand
    if len(hand) == 1:
        return "last"
    fits = any(card in meld.takes for meld in view.holding.melds)
    return "spare" if fits or connection(card, hand) else "loose"
