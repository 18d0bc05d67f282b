"""The public part of the screens: the board, and a round's result."""

from bot.screens.games.hand import pictures
from bot.screens.presenter import Body, Stage
from bot.screens.text import bold
from bot.screens.words import Words
from games.cards import JOKER, Cards
from games.game import Events
from games.hand.model import Public, Reshuffled, Took
from games.hand.options import HandRules
from games.hand.scoring import FEEDER_POINTS, JOKER_MULTIPLIER, Finish, purity_multiplier


def board(stage: Stage, public: Public, events: Events) -> Body:
    words = stage.words
    lines = [*table_lines(stage, public, events), "", bold(whose_turn(stage, public))]
    alt = words("hand-alt-table", stock=public.stock)
    if public.pile:
        alt += " " + words("hand-alt-top", card=words.card(public.pile[-1]))
    return Body(lines, picture=pictures.board(stage, public), alt=alt)


def table_lines(stage: Stage, public: Public, events: Events) -> list[str]:
    """Each seat's score and discards, the stock, and the news of the last time round."""
    words, lines = stage.words, []
    for seat, thrown in enumerate(public.discards):
        points = words("hand-points", points=words.number(public.match.totals[seat]))
        line = f"{stage.names[seat]} · {points}"
        if thrown:
            line += " · " + words("hand-threw", cards=words.cards(thrown))
        lines.append(bold(line) if seat == public.turn else line)
    lines.append(_stock_line(words, public))
    for event in events[-public.match.seats - 1 :]:
        if isinstance(event, Took):
            # Its name is left out: a discard is on show only until it is taken.
            lines.append(words("hand-took-first", name=stage.names[event.seat]))
        elif isinstance(event, Reshuffled):
            lines.append(words("hand-reshuffled"))
    return lines


def whose_turn(stage: Stage, public: Public) -> str:
    if public.turn is None:
        return stage.words("hand-round-over")
    return stage.words("hand-turn-of", name=stage.names[public.turn])


def _stock_line(words: Words, public: Public) -> str:
    if not public.stock:
        return words("hand-stock-out")
    final = public.reshuffles == public.match.rules.reshuffles
    return words("hand-stock-final" if final else "hand-stock", count=public.stock)


def round_result(stage: Stage, public: Public, index: int) -> Body:
    words, finished = stage.words, public.match.finished[index]
    outcome, totals = finished.outcome, finished.totals
    sheet = [bold(words("hand-sheet"))]
    for seat in sorted(range(public.match.seats), key=totals.__getitem__):
        sheet.append(
            words(
                "hand-sheet-line",
                name=stage.names[seat],
                score=words.number(finished.scores[seat], signed=True),
                total=bold(words.number(totals[seat])),
            )
        )
    finish, winner = outcome.finish, outcome.winner
    picture = pictures.round_result(stage, public, index)
    if finish is None or winner is None:
        lines = [bold(words("hand-unscored", round=index + 1)), words("hand-ran-out"), "", *sheet]
        return Body(lines, picture=picture, alt=words("hand-ran-out"))

    lines = [
        bold(words("hand-won", round=index + 1, name=stage.names[winner])),
        *map(words.cards, finish.melds),
        words("hand-last-throw", card=words.card(finish.discard)),
        multiplier_line(words, finish, public.match.rules),
    ]
    if outcome.feeder is not None:
        key = "hand-fed-penalty" if public.match.rules.feeding else "hand-fed"
        penalty = words.number(FEEDER_POINTS, signed=True)
        lines.append(words(key, name=stage.names[outcome.feeder], points=penalty))
    return Body(
        [*lines, "", *sheet],
        picture=picture,
        alt=words("hand-alt-reveal", melds=in_groups(words, finish.melds)),
    )


def multiplier_line(words: Words, finish: Finish, rules: HandRules) -> str:
    """As in "One colour ×2 · Joker thrown ×2 = ×4"."""
    parts = []
    if finish.purity != "mixed":
        worth = times(words, purity_multiplier(finish.purity, rules))
        parts.append(words(f"hand-for-{finish.purity}", times=worth))
    if finish.discard == JOKER:
        parts.append(words("hand-for-joker", times=times(words, JOKER_MULTIPLIER)))
    if len(parts) == 2:
        return f"{' · '.join(parts)} = {times(words, finish.multiplier)}"
    return parts[0] if parts else words("hand-for-plain", times=times(words, 1))


def times(words: Words, multiplier: int) -> str:
    return words.in_order(f"×{multiplier}")


def in_groups(words: Words, groups: tuple[Cards, ...]) -> str:
    return words.in_order(" | ".join(map(words.cards, groups)))
