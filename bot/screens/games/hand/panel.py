"""A seat's panel, and what its buttons mean."""

from bot.model.draft import Draft
from bot.screens.games.hand import pictures
from bot.screens.games.hand.holding import ARRANGEMENTS, fans_of, holding_lines
from bot.screens.games.hand.table import in_groups, table_lines, times, whose_turn
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Choice, Group
from bot.screens.text import bold
from bot.screens.words import Words
from games.cards import JOKER
from games.game import Events
from games.hand.model import DRAW, TAKE, THROW, Move, View, parse_move

KEEP = "keep"  # the payload that answers a question with no
_YES, _TWIN = "yes ", "2"


def panel(stage: Stage, view: View, events: Events, draft: Draft, arrangement: str) -> Body:
    words, public = stage.words, view.public
    fans = fans_of(view, arrangement)
    groups = _move_groups(stage, view, fans)
    # A question takes the place of one line and one row, so that no card moves under a finger.
    if draft.asking and view.phase != "idle":
        asked = parse_move(draft.asking)
        prompt = bold(_question(words, view, asked))
        groups.append(_answers(stage, asked))
    else:
        prompt = _prompt(stage, view)
        groups.append(_other_arrangements(stage, arrangement))
    held = holding_lines(words, view, fans, arrangement)
    lines = [*table_lines(stage, public, events), "", *held]
    alt = words("hand-alt-cards", cards=in_groups(words, tuple(fan.cards for fan in fans)))
    return Body([*lines, "", prompt], groups, pictures.panel(stage, view, fans), alt)


def decide(view: View, draft: Draft, payload: str) -> Move | Draft:
    move = parse_move(payload.removeprefix(_YES).removesuffix(_TWIN))
    confirmed = payload.startswith(_YES) and draft.asking == str(move)
    return Draft(asking=str(move)) if _is_costly(view, move) and not confirmed else move


def _is_costly(view: View, move: Move) -> bool:
    """Whether a legal move passes up a finish or throws a joker."""
    if view.must_throw:
        return move.card in view.cards and (move.card == JOKER or view.finish is not None)
    return view.finish is not None and move == view.declining_move


def _prompt(stage: Stage, view: View) -> str:
    words = stage.words
    if view.phase == "idle":
        return whose_turn(stage, view.public)
    if view.must_throw:
        parts = [] if view.new is None else [words(f"hand-{view.phase}", card=words.card(view.new))]
        parts.append(words("hand-do-finish" if view.finish else "hand-do-throw"))
    elif view.finish or view.may_take:
        key = "hand-do-take-to-finish" if view.finish else "hand-do-take"
        parts = [words(key, card=words.card(view.public.pile[-1]))]
    else:
        parts = [words("hand-do-pass")]
    return " ".join([bold(words("hand-your-turn")), *parts])


def _question(words: Words, view: View, move: Move) -> str:
    if view.finish is None:
        return words("hand-ask-joker")
    worth = times(words, view.finish.multiplier)
    if move.card is None:
        return words(f"hand-ask-{move.kind}", times=worth)
    return words("hand-ask-throw", times=worth, card=words.card(move.card))


def _answers(stage: Stage, move: Move) -> Group:
    words = stage.words
    card = "" if move.card is None else words.card(move.card)
    yes = Choice(words(f"hand-yes-{move.kind}", card=card), stage.move(f"{_YES}{move}"), "danger")
    return Group((yes, Choice(words("hand-no"), stage.pick(KEEP))))


def _move_groups(stage: Stage, view: View, fans: tuple[Fan, ...]) -> list[Group]:
    if view.phase == "idle":
        return []
    words, groups = stage.words, []
    top = "" if view.must_throw else words.card(view.public.pile[-1])
    if view.finish:
        key = "hand-label-finish" if view.must_throw else "hand-label-take-and-finish"
        label = words(key, times=times(words, view.finish.multiplier), card=top)
        groups.append(Group((Choice(label, stage.move(str(view.finishing_move)), "main"),)))
    if view.must_throw:
        return [*groups, Group(_card_choices(stage, fans), 5, words("hand-label-throw"))]
    moves = (TAKE, DRAW) if view.may_take else (view.declining_move,)
    choices = (Choice(words(f"hand-label-{m.kind}", card=top), stage.move(str(m))) for m in moves)
    return [*groups, Group(tuple(choices))]


def _card_choices(stage: Stage, fans: tuple[Fan, ...]) -> tuple[Choice, ...]:
    choices, seen = [], set()
    for fan in fans:
        for place, card in enumerate(fan.cards):
            data = stage.move(f"{THROW[card]}{_TWIN if card in seen else ''}")
            is_new = place in fan.new
            choices.append(Choice(stage.words.card(card), data, "chosen" if is_new else "plain"))
            seen.add(card)
    return tuple(choices)


def _other_arrangements(stage: Stage, current: str) -> Group:
    return Group(
        tuple(
            Choice(stage.words(f"hand-label-by-{name}"), stage.arrange(name))
            for name in ARRANGEMENTS
            if name != current
        )
    )
