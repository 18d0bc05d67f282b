"""A round's sheet: each step of the sum, for the buyers and for the defenders."""

from collections.abc import Iterator

from bot.screens.games.baloot.names import announced
from bot.screens.presenter import Stage
from bot.screens.text import bold
from bot.screens.words import Words
from games.baloot.calls import Calls
from games.baloot.projects import Projects
from games.baloot.rules import Outcome
from games.baloot.scoring import LAST_TRICK, Sheet, project_multiplier, scale_of


def sheet_lines(stage: Stage, outcome: Outcome) -> Iterator[str]:
    words, calls, sheet = stage.words, outcome.calls, outcome.sheet
    assert calls.buyer is not None
    teams, taken, scale = (calls.buyer % 2, 1 - calls.buyer % 2), sheet.taken, scale_of(calls)

    def step(key: str, by_team: tuple[object, object]) -> str:
        buyers, defenders = (words.in_order(str(by_team[team])) for team in teams)
        return words("baloot-sheet-step", step=words(key), buyers=buyers, defenders=defenders)

    card_points = [str(points) for points in taken.card_points]
    last = outcome.last[-1].winner % 2
    card_points[last] = f"{taken.card_points[last] - LAST_TRICK}+{LAST_TRICK} = {card_points[last]}"
    yield bold(words("baloot-sheet-teams"))
    yield step("baloot-sheet-cards", (card_points[0], card_points[1]))
    if taken.kaboot is None:
        counted, rest = sheet.points[sheet.counter], sheet.points[1 - sheet.counter]
        own = f"{sheet.rounded}÷{scale.divisor} = {counted}"
        other = f"{scale.game}−{counted} = {rest}"
        yield step("baloot-sheet-rounded", (other, own) if sheet.counter else (own, other))
    if any(taken.projects):
        yield step("baloot-sheet-projects", taken.projects)
        yield from project_lines(stage, outcome.face_up.counted)
    if any(taken.baloot):
        yield step("baloot-said-baloot", taken.baloot)
    if taken.kaboot is None and sheet.sums != sheet.points:
        yield step("baloot-sheet-sums", sheet.sums)
    if taken.kaboot is None and sheet.sums[0] == sheet.sums[1]:
        yield step("baloot-sheet-level", sheet.unrounded)
    if sheet.award:
        key = "kaboot" if taken.kaboot is not None else "all"
        team = words("baloot-buyers" if sheet.winner == teams[0] else "baloot-defenders")
        yield words(f"baloot-sheet-{key}", team=team, sum=_award(words, calls, sheet))


def project_lines(stage: Stage, counted: tuple[Projects, ...]) -> Iterator[str]:
    """The projects that count, with their holders and their cards."""
    for seat, own in enumerate(counted):
        for project, name in zip(own, announced(stage.words, [it.kind for it in own]), strict=True):
            yield f"{stage.names[seat]}: {name} {stage.words.cards(project.cards)}"


def _award(words: Words, calls: Calls, sheet: Sheet) -> str:
    """As in "16×3 + 2×2 + 2 = 54": the game, the projects and Baloot."""
    assert sheet.award
    factors = (calls.multiplier, project_multiplier(calls), 1)
    terms = [
        f"{points}×{factor}" if factor > 1 else str(points)
        for points, factor in zip(sheet.award, factors, strict=True)
        if points
    ]
    worked, total = " + ".join(terms), str(sheet.scores[sheet.winner])
    return words.in_order(total if worked == total else f"{worked} = {total}")
