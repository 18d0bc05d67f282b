"""Hand's buttons, and what a tap on one means."""

from collections.abc import Iterator

from bot.model.draft import Draft
from bot.screens.games.hand.arranging import Rows
from bot.screens.games.hand.text import times
from bot.screens.presenter import Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared.hands import card_choice, card_rows
from bot.screens.shared.questions import answers, question, read_answer
from games.cards import JOKER
from games.hand.model import DRAW, TAKE, THROW, Move, View, parse_move

KEEP = "keep"  # the payload that answers a question with no
_YES, _TWIN = "yes ", "2"


def move_groups(stage: Stage, view: View, rows: Rows) -> list[Group]:
    if view.phase == "idle":
        return []
    words, groups = stage.words, []
    top = "" if view.must_throw else words.card(view.public.pile[-1])
    if view.finish:
        key = "hand-label-finish" if view.must_throw else "hand-label-take-and-finish"
        label = words(key, times=times(words, view.finish.multiplier), card=top)
        groups.append(Group((Choice(label, stage.move(str(view.finishing_move)), "main"),)))
    if view.must_throw:
        throws, title = _throws(stage, rows), words("hand-throw-title")
        return [*groups, *(group for row in rows for group in card_rows(row, throws, title))]
    moves = (TAKE, DRAW) if view.may_take else (view.declining_move,)
    choices = (Choice(words(f"hand-label-{m.kind}", card=top), stage.move(str(m))) for m in moves)
    return [*groups, Group(tuple(choices))]


def _throws(stage: Stage, rows: Rows) -> Iterator[Choice]:
    """Make a button for each card. Melds' cards have one colour, and the new card another."""
    seen = set()
    for fan in (fan for row in rows for fan in row):
        for place, card in enumerate(fan.cards):
            payload = f"{THROW[card]}{_TWIN if card in seen else ''}"
            choice = card_choice(stage, card, payload, lit=fan.kind == "meld")
            yield choice._replace(tone="main") if place in fan.new else choice
            seen.add(card)


def asking(stage: Stage, view: View, move: Move) -> tuple[str, list[Choice]]:
    """Return the question about a costly move, and its answers."""
    words = stage.words
    card = "" if move.card is None else words.card(move.card)
    asked = words("hand-ask-joker")
    if view.finish:
        asked = words(
            f"hand-ask-{move.kind}", times=times(words, view.finish.multiplier), card=card
        )
    action = words(f"hand-label-{move.kind}", card=card)
    return question(asked), [*answers(stage, action, yes=f"{_YES}{move}", no=KEEP)]


def decide(view: View, draft: Draft, payload: str) -> Move | Draft:
    meant, confirmed = read_answer(draft, payload, _YES)
    move = parse_move(meant.removesuffix(_TWIN))
    return Draft(asking=str(move)) if _is_costly(view, move) and not confirmed else move


def _is_costly(view: View, move: Move) -> bool:
    """Tell whether a legal move passes up a finish or throws a joker."""
    if view.must_throw:
        return move.card in view.cards and (move.card == JOKER or view.finish is not None)
    return view.finish is not None and move == view.declining_move
