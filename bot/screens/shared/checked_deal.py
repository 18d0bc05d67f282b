"""The answer to Check the deal: each round's starting hands, and the record."""

from collections.abc import Sequence

from bot.screens.screen import Attachment, Group, PublicScreen
from bot.screens.shared.audience import Audience
from bot.screens.text import bold, code
from bot.screens.words import Words
from games.cards import Cards
from games.record import Record, round_numbers

CARDS_A_PAGE = 330
CARDS_A_NAME = 8  # about the room that one takes


def _seals(words: Words, record: Record) -> list[str]:
    """List the first seal and the last, with their secrets. The file has any between them."""
    first, *later = record.secrets
    lines = []
    for each in (first, *later[-1:]):
        if each is not first:
            lines.append(words("check-restored", number=each.from_deal))
        lines.append(words("seal", hash=words.in_order(code(each.commitment))))
        lines.append(words("secret", secret=words.in_order(code(each.secret))))
    return lines


def deal_pages(
    audience: Audience, record: Record, deals: Sequence[Sequence[Cards]], thrown_in: Sequence[int]
) -> list[PublicScreen]:
    """A long game takes several pages. The first has the record's file."""
    words = audience.words
    rounds = [
        [
            "",
            bold(words("check-round", number=number) if number else words("check-thrown-in")),
            *(
                f"{name}: {words.cards(hand)}"
                for name, hand in zip(audience.names, hands, strict=True)
            ),
        ]
        for number, hands in zip(round_numbers(len(deals), thrown_in), deals, strict=True)
    ]
    longest = max(deals, key=lambda hands: sum(map(len, hands)))
    step = CARDS_A_PAGE // sum(len(hand) + CARDS_A_NAME for hand in longest)
    head = [
        words("check-how", command=words.in_order(code("majlis verify"))),
        "",
        *_seals(words, record),
        words("check-digest", digest=words.in_order(code(record.digest))),
    ]
    file = Attachment(f"majlis-{audience.table.game}-{audience.table.id}.json", record.to_json())
    pages = []
    for page, first in enumerate(range(0, len(rounds), step)):
        lines = [audience.title(words("label-check")), *(() if page else head)]
        lines += [line for each in rounds[first : first + step] for line in each]
        more = audience.choice("check", page + 1, label=words("label-more-rounds"))
        groups = (Group((more,)),) if first + step < len(rounds) else ()
        pages.append(PublicScreen(words.page(lines), groups, file=None if page else file))
    return pages
