"""The buttons and pages of a game that lays melds, and its lays and turns in words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from bot.model.draft import Draft
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared import laying
from bot.screens.shared.hands import card_group
from bot.screens.shared.lay_drafts import Do, Holding, HoldingT, Picking, lay_payload
from bot.screens.shared.laying import Place, Want, signed_label
from bot.screens.shared.melds import laid_name, meld_name
from bot.screens.shared.questions import answers, question
from bot.screens.text import PHONE_LABEL, width
from bot.screens.words import CARD_FACES, Words
from games.cards import Card
from games.game import Event, IllegalMove
from games.melds import Drew, Laid, Lay, Part, Threw

FINISH, THROW = "🏁", "🗑"
MOST_IN_A_NOTE = 15  # cards; a note to the mover is short, and counts any more
LONGEST_HINTED = 110  # characters of a lay's name


def part_name(words: Words, holding: Holding, part: Part, *, where: bool = True) -> str:
    """Name a part's cards and, if asked `where`, the meld that they join."""
    made = holding.meld_of(part)
    cards = laid_name(words, part.cards, made, spends_wild=holding.spends_wild(part))
    if part.onto is None or not where:
        return cards
    return words("lay-onto", cards=cards, meld=meld_name(words, holding.melds, part.onto))


def lay_name(words: Words, holding: Holding, lay: Lay, *, where: bool = True) -> str:
    return " + ".join(part_name(words, holding, part, where=where) for part in lay.parts)


def hinted_name(words: Words, holding: Holding, lay: Lay) -> str:
    """Name a lay in a hint, or count its cards if that would be too long."""
    name = lay_name(words, holding, lay)
    return name if len(name) <= LONGEST_HINTED else words("game-cards", count=len(lay.cards))


def deeds_told(
    words: Words, events: Sequence[Event], others: Callable[[Event, str], str], *, own: bool
) -> str:
    """Tell a turn, as in "drew, laid 7♦ 8♦ 9♦, threw 3♣". Lays in a row are told as one.

    `others` words the game's own events, given "you" or "they", or leaves them out.
    """
    told, who = [], "you" if own else "they"
    for _, alike in groupby(events, type):
        match list(alike):
            case [Drew()]:
                told.append(words(f"lay-{who}-drew"))
            case [Laid(), *_] as lays:
                laid = [card for lay in lays if isinstance(lay, Laid) for card in lay.cards]
                named = words.cards(laid)
                if own and len(laid) > MOST_IN_A_NOTE:
                    named = words("game-cards", count=len(laid))
                told.append(words(f"lay-{who}-laid", cards=named))
            case [Threw(card=card)]:
                told.append(words(f"lay-{who}-threw", card=words.card(card)))
            case rest:
                told += [others(event, who) for event in rest]
    return words("list-comma").join(filter(None, told))


def refusal(words: Words, game: str, error: IllegalMove) -> str:
    """Say why not, in the game's own words if it has any for this."""
    keys = (f"{game}-refuse-{error.reason}", f"lay-refuse-{error.reason}", "lay-refuse-not-now")
    key = next(filter(words.has, keys))
    return words(key, card=words.cards(error.cards[:1]), points=error.number)


def draw_choice(stage: Stage) -> Choice:
    return Choice(stage.words("lay-draw"), stage.move(Do.DRAW), "main")


def throw_group(stage: Stage, cards: Iterable[Card]) -> Group:
    def choice(card: Card) -> Choice:
        label = stage.words.in_order(THROW + CARD_FACES[card])
        return Choice(label, stage.move(Do.THROW + laying.card_code(card)))

    return card_group(map(choice, cards), stage.words("lay-throw-title"))


def offer(
    stage: Stage, holding: Holding, lay: Lay, *, sign: str, title: str, wild: str, note: str = ""
) -> tuple[Choice, str]:
    """Make a ready-made lay's button, and a line that names its cards if the label cannot.

    Without a `title`, such a label counts the cards, and adds `wild` if they include one.
    """
    words, data = stage.words, stage.move(lay_payload(lay))
    name, spends_wild = lay_name(words, holding, lay), any(map(holding.spends_wild, lay.parts))
    texts = [f"{title}: {name}"] if title else [name, lay_name(words, holding, lay, where=False)]
    for text in texts:
        if width(label := signed_label(words, sign, text + note)) <= PHONE_LABEL:
            return Choice(label, data, "plain" if spends_wild else "main"), ""
    if not title:
        title = words("lay-all", cards=words("game-cards", count=len(lay.cards)))
        title += f" {wild}" * spends_wild
    label = signed_label(words, sign, title + note)
    return Choice(label, data, "plain" if spends_wild else "main"), f"{sign} {name}"


def offer_groups(
    words: Words, offers: Iterable[tuple[Choice, str]], rows: int
) -> tuple[list[Group], list[str]]:
    """Fit offers into so many rows, and at least one. Return those, and the offers' lines."""
    details = dict(offers)
    groups = laying.offer_rows(details, max(1, rows), words("lay-title"))
    return groups, [details[each] for group in groups for each in group.choices if details[each]]


def picking_page(
    stage: Stage,
    draft: Draft,
    picking: Picking[HoldingT],
    fans: Sequence[Fan],
    places: Iterable[Place],
    points: tuple[int, int],
) -> Body:
    """Make the picking page, under what is set aside and picked, which are worth these `points`."""
    words, holding, gathered = stage.words, picking.holding, picking.gathered
    lines, together = [], None
    if gathered.parts:
        lines.append(words("lay-gathered", lay=lay_name(words, holding, gathered)))
        label, data = words("lay-together", points=points[0]), stage.move(lay_payload(gathered))
        together = Choice(label, data, "main" if holding.allows(gathered) else "plain")
    if picking.picked:
        lines.append(words("lay-picked", cards=words.cards(picking.picked), points=points[1]))
    if holding.opening:
        lines.append(words("lay-opening", points=points[0], needed=holding.opening))
    page = laying.picking_page(stage, draft, fans, places, together)
    return page._replace(lines=[*lines, *page.lines])


def asking_page(stage: Stage, draft: Draft, asked: str, action: str) -> Body:
    choices = answers(stage, action, yes=Do.YES + draft.asking, no=Want.PAGE + draft.mode)
    return Body([question(asked)], [Group(choices)])
