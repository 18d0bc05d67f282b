"""A finished round's score sheet."""

from bot.screens.brazillia.names import melds_line
from bot.screens.brazillia.table import meld_fans
from bot.screens.picture import RevealPicture
from bot.screens.presenter import Body, Stage
from bot.screens.text import bold
from games.brazillia.state import Public


def score_sheet(stage: Stage, public: Public, index: int) -> Body:
    words, round_, sheet = stage.words, public.round, public.sheets[index]
    if sheet.finisher is None:
        heading = words("brazillia-round-ran-out", round=index + 1)
    else:
        name = stage.names[sheet.finisher]
        heading = words("brazillia-round-finished", round=index + 1, name=name)
    lines = [bold(heading)]
    for side, score in enumerate(sheet.scores):
        lines += ["", bold(words.listed(stage.names[seat] for seat in round_.seats_of(side)))]
        if sheet.melds[side]:
            lines.append(melds_line(words, sheet.melds[side], round_.rules.natural_two))
        for item, points in score._asdict().items():
            if points:
                key = "brazillia-line-" + item.replace("_", "-")
                lines.append(f"{words(key)}: {words.number(points, signed=True)}")
        gained, total = words.number(sum(score), signed=True), words.number(sheet.totals[side])
        lines.append(bold(words("brazillia-round-total", round=gained, total=total)))
    fans = meld_fans(round_, sheet.melds)
    return Body(
        lines, picture=RevealPicture(fans) if fans else None, alt=words("brazillia-alt-sheet")
    )
