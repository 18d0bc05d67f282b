"""The answer to Check the deal: each round's starting hands, and the record."""

from collections.abc import Sequence

from bot.screens.screen import Attachment, Group, PublicScreen
from bot.screens.shared.audience import Audience
from bot.screens.shared.lobby import seal
from bot.screens.text import bold, code
from games.cards import Cards
from games.record import Record

CARDS_A_PAGE = 330
CARDS_A_NAME = 8  # about the room that one takes


def deal_pages(
    audience: Audience, record: Record, deals: Sequence[Sequence[Cards]]
) -> list[PublicScreen]:
    """A long game takes several pages. The first has the record's file."""
    words = audience.words
    rounds = [
        [
            "",
            bold(words("check-round", number=number)),
            *(
                f"{name}: {words.cards(hand)}"
                for name, hand in zip(audience.names, hands, strict=True)
            ),
        ]
        for number, hands in enumerate(deals, 1)
    ]
    step = CARDS_A_PAGE // sum(len(hand) + CARDS_A_NAME for hand in deals[0])
    head = [
        words("check-how", command=words.in_order(code("majlis verify"))),
        "",
        seal(audience),
        *(words("secret", secret=words.in_order(code(each.secret))) for each in record.secrets),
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
