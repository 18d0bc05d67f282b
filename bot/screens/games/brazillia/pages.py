"""The panel's prompts and buttons for drawing, for laying or throwing, and for asking first."""

from bot.model.draft import Draft
from bot.screens.games.brazillia.drafts import Page, doubt, lowering_part, move_meant
from bot.screens.games.brazillia.hand import BY_RANK, BY_SUIT, arranged, card_groups
from bot.screens.games.brazillia.names import lay_name, part_name, signed_label
from bot.screens.games.brazillia.offers import bonus_change, offers, spends_wild
from bot.screens.games.brazillia.payloads import Do, Want, card_code, lay_code
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.text import bold
from bot.screens.words import CARD_FACES, Words
from games.brazillia.melds import points_of
from games.brazillia.model import Phase, View
from games.brazillia.moves import Lay, Throw
from games.cards import Card

LAY, EMPTY, THROW = "⬇️", "🏁", "🗑"
FITS_A_BUTTON = 48  # on a phone, counting the unseen marks after suits


def last_row(stage: Stage, arrangement: str, *first: Choice) -> Group:
    other = BY_SUIT if arrangement == BY_RANK else BY_RANK
    sort = Choice(stage.words(f"brazillia-sort-{other}"), stage.arrange(other))
    return Group((*first, sort), per_row=2)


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


def playing_page(stage: Stage, view: View, arrangement: str) -> Body:
    words = stage.words
    lines: list[str] = []
    choices, groups = [], []
    for lay in offers(view):
        label, details = _offer(words, view, lay)
        data = stage.move(Do.LAY + lay_code(lay))
        choices.append(Choice(label, data, "plain" if spends_wild(view.holding, lay) else "main"))
        lines += details
    if choices:
        groups.append(Group(tuple(choices), 1, words("brazillia-title-lay")))
    if view.may_throw:
        cards = dict.fromkeys(arranged(view.throwable, arrangement))
        throws = [(card, _throw_button(stage, card)) for card in cards]
        groups += card_groups(words, "brazillia-title-throw", throws)
        prompt = "lay-or-throw" if choices else "throw-only"
    else:
        prompt = "lay-owed" if view.public.phase is Phase.OWES_LAY else "lay-last"
    pick = Choice(words("brazillia-pick"), stage.pick(Want.PAGE + Page.PICK))
    groups.append(last_row(stage, arrangement, pick))
    return Body([*lines, bold(words(f"brazillia-{prompt}"))], groups)


def _throw_button(stage: Stage, card: Card) -> Choice:
    label = stage.words.in_order(THROW + CARD_FACES[card])
    return Choice(label, stage.move(Do.THROW + card_code(card)))


def _offer(words: Words, view: View, lay: Lay) -> tuple[str, list[str]]:
    """A ready-made lay's label, and lines for its parts if they did not fit in it."""
    holding = view.holding
    bonus = sum(bonus_change(view, part) for part in lay.parts)
    star = " ⭐" + words.number(bonus, signed=True) if bonus else ""
    sign, title = LAY, ""
    left = len(holding.hand) - len(lay.cards)
    if left == 0 or (left == 1 and view.public.match.rules.discard_last):
        sign = EMPTY
        title = words("brazillia-empty-hand" if view.public.side_stacks else "brazillia-finish")
    elif holding.opening:
        title = words("brazillia-open-with", points=points_of(lay.cards))
    whole = (f"{title}: " if title else "") + lay_name(words, holding, lay)
    if len(whole) <= FITS_A_BUTTON or (not title and len(lay.parts) == 1):
        return signed_label(words, sign, whole + star), []
    title = title or words("brazillia-lay-all", count=len(lay.cards))
    wild = " " + words("brazillia-with-wild") if spends_wild(holding, lay) else ""
    label = signed_label(words, sign, title + wild + star)
    return label, [label, *[f"• {part_name(words, holding, part)}" for part in lay.parts]]


def asking_page(stage: Stage, view: View, draft: Draft) -> Body:
    words = stage.words
    move = move_meant(view, draft, draft.asking)
    if isinstance(move, Throw):
        card = words.card(move.card)
        question = words(f"brazillia-ask-{doubt(view, move)}", card=card)
        yes = words("brazillia-yes-throw", card=card)
    else:
        assert isinstance(move, Lay)
        part = lowering_part(view, move)
        assert part is not None
        name = part_name(words, view.holding, part)
        question = words("brazillia-ask-bonus", lay=name, loss=-bonus_change(view, part))
        yes = words("brazillia-yes-lay")
    choices = (
        Choice(words("brazillia-no"), stage.pick(Want.PAGE + draft.mode), "main"),
        Choice(yes, stage.move(Do.YES + draft.asking), "danger"),
    )
    return Body([bold(question)], [Group(choices, per_row=2)])
