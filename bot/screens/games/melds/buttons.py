"""The panel's buttons for a turn: the draw, ready-made lays, throws and questions."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from bot.model.draft import Draft
from bot.screens.games.melds.model import Holding
from bot.screens.games.melds.payloads import Do, Want, card_code, lay_payload, read_card
from bot.screens.games.melds.text import lay_name
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared.hands import ROW, card_group
from bot.screens.shared.questions import answers, question
from bot.screens.text import PHONE_LABEL, bold, width
from bot.screens.words import CARD_FACES, Words
from games.cards import Card
from games.melds import Lay

LAY, FINISH, THROW = "⬇️", "🏁", "🗑"
MOST_OFFER_ROWS = 3


class Offer(NamedTuple):
    """A ready-made lay."""

    choice: Choice
    line: str = ""  # names its cards, if the label cannot


def signed_label(words: Words, sign: str, text: str) -> str:
    """Put a sign before a label, which must not take its direction from a card's letter."""
    return f"{sign} {words.page([text])}"


def draw_choice(stage: Stage) -> Choice:
    return Choice(stage.words("lay-draw"), stage.move(Do.DRAW), "main")


def offer(
    stage: Stage, holding: Holding, lay: Lay, *, sign: str, title: str, wild: str, note: str = ""
) -> Offer:
    """Label a lay with its cards, or else with its `title` alone.

    Without a `title`, such a label counts the cards, and adds `wild` if they include one.
    """
    words = stage.words
    name, spends_wild = lay_name(words, holding, lay), any(map(holding.spends_wild, lay.parts))
    choice = Choice("", stage.move(lay_payload(lay)), "plain" if spends_wild else "main")
    texts = [f"{title}: {name}"] if title else [name, lay_name(words, holding, lay, where=False)]
    for text in texts:
        if width(label := signed_label(words, sign, text + note)) <= PHONE_LABEL:
            return Offer(choice._replace(label=label))
    if not title:
        title = words("lay-all", cards=words("game-cards", count=len(lay.cards)))
        title += f" {wild}" * spends_wild
    return Offer(choice._replace(label=signed_label(words, sign, title + note)), f"{sign} {name}")


def offer_groups(words: Words, offers: Iterable[Offer], most: int) -> tuple[list[Group], list[str]]:
    """Fit offers, best first, into at `most` so many rows. Return those, and their lines."""

    def is_short(each: Offer) -> bool:
        return width(each.choice.label) <= PHONE_LABEL // 2

    rows: list[list[Offer]] = []
    for each in offers:
        half_empty = (row for row in rows if len(row) == 1 and is_short(row[0]))
        if is_short(each) and (row := next(half_empty, None)):
            row.append(each)
        elif len(rows) < most:
            rows.append([each])
    groups = [Group(tuple(each.choice for each in row), 2, words("lay-title")) for row in rows]
    return groups, [each.line for row in rows for each in row if each.line]


def lays_and_throws(
    stage: Stage, offers: Sequence[Offer], cards: Iterable[Card], rows: int, prompt: str = ""
) -> Body:
    """Offer lays, and these cards to throw. `prompt` is a key, in place of the usual one.

    The lays take what the cards leave of `rows`, and one row at least.
    """
    words = stage.words
    throws = [
        Choice(words.in_order(THROW + CARD_FACES[card]), stage.move(Do.THROW + card_code(card)))
        for card in dict.fromkeys(cards)
    ]
    room = min(rows - ceil(len(throws) / ROW), MOST_OFFER_ROWS)
    groups, lines = offer_groups(words, offers, max(1, room))
    if throws:
        groups.append(card_group(throws, words("lay-throw-title")))
    prompt = prompt or ("lay-or-throw" if offers else "lay-throw-only")
    return Body([*lines, bold(words(prompt))], groups)


def asking_page(stage: Stage, draft: Draft, asked: str, action: str) -> Body:
    choices = answers(stage, action, yes=Do.YES + draft.asking, no=Want.PAGE + draft.mode)
    return Body([question(asked)], [Group(choices)])


def asking_to_throw(stage: Stage, draft: Draft, key: str) -> Body:
    """Ask the question with this `key` about the throw that waits for a yes."""
    words = stage.words
    card = words.card(read_card(draft.asking.removeprefix(Do.THROW)))
    # A stored draft may ask what today's panel would not, and so have no key.
    asked = words(key or "lay-ask-layable", card=card)
    return asking_page(stage, draft, asked, words("lay-yes-throw", card=card))
