"""A finished round's score sheet."""

from collections.abc import Iterable

from bot.screens.games.brazillia import pictures
from bot.screens.games.brazillia.names import melds_line
from bot.screens.presenter import SEAT_COLOURS, Body, Stage
from bot.screens.text import bold
from bot.screens.words import Words
from games.brazillia.model import BrazilliaMatch, Public
from games.brazillia.scoring import Score


def score_sheet(stage: Stage, public: Public, index: int) -> Body:
    words, match = stage.words, public.match
    finished = match.finished[index]
    sheet = finished.outcome
    if sheet.finisher is None:
        heading = words("brazillia-round-ran-out", round=index + 1)
    else:
        name = stage.names[sheet.finisher]
        heading = words("brazillia-round-finished", round=index + 1, name=name)
    lines = [bold(heading), ""]
    for side, melds in enumerate(sheet.melds):
        lines.append(words.listed(stage.names[seat] for seat in match.sides[side]))
        if melds:
            lines.append(melds_line(words, melds, match.rules.natural_two))
    lines.append("")
    for item, points in zip(Score._fields, zip(*sheet.scores, strict=True), strict=True):
        if item != "lucky_cut" or match.rules.lucky_cut:
            lines.append(_row(words, match, item, points))
    lines.append(bold(_row(words, match, "round", finished.scores)))
    lines.append(bold(_row(words, match, "total", finished.totals, signed=False)))
    picture = pictures.round_result(stage, public, index)
    return Body(lines, picture=picture, alt=words("brazillia-alt-sheet"))


def _row(
    words: Words, match: BrazilliaMatch, item: str, points: Iterable[int], *, signed: bool = True
) -> str:
    """One line of the scoring table, with each side's figure beside its colours."""
    figures = (
        "".join(SEAT_COLOURS[seat] for seat in match.sides[side])
        + f" {words.number(figure, signed=signed)}"
        for side, figure in enumerate(points)
    )
    return f"{words('brazillia-line-' + item.replace('_', '-'))}: {' · '.join(figures)}"
