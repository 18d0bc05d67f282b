"""The buying's buttons, and the standing answers that save a player from being asked again.

A button's payload is a move, and after THEN the move that is to stand.
"""

from bot.model.draft import Draft
from bot.screens.games.baloot.names import call_name
from bot.screens.presenter import Stage
from bot.screens.screen import Choice, Group
from bot.screens.words import Words
from games.baloot import GAME
from games.baloot.calls import CONFIRM, HOKUM, Calls
from games.tricks.model import PASS, AnyView, Move, seats_from

THEN = "+"
ASK_ME = "ask"  # a pick that takes a standing answer back


def pass_ahead(view: AnyView) -> str:
    """The pick that passes before one's turn. It names its deal, so that it passes no other."""
    return f"{PASS} {view.public.match.deal}"


def standing_move(view: AnyView, draft: Draft) -> Move | None:
    """No answer stands for the doubling, which comes with new cards."""
    if not draft.standing or view.public.calls.bought:
        return None
    move = GAME.parse_move(draft.standing)
    return move if move in view.moves else None


def may_be_asked(view: AnyView) -> bool:
    """Tell whether a seat that is not the buyer could still be asked to buy."""
    calls: Calls = view.public.calls
    if calls.speaker is None or calls.question in ("confirm", "double") or view.seat == calls.buyer:
        return False
    place = seats_from(view.public.match.first_seat).index
    to_come = place(view.seat) >= place(calls.speaker)
    if calls.second_pass:
        return to_come
    earlier = calls.buyer is None or place(view.seat) < place(calls.buyer)
    return to_come and earlier if calls.question == "take-over" else to_come or earlier


def standing_line(words: Words, view: AnyView, draft: Draft) -> str:
    """Remind a player of an answer of theirs that is still to be played."""
    calls: Calls = view.public.calls
    if draft.standing == str(PASS):
        return words("baloot-standing-pass") if may_be_asked(view) else ""
    if not draft.standing or calls.bought or calls.buyer != view.seat:
        return ""
    return words("baloot-standing-hokum", call=call_name(words, GAME.parse_move(draft.standing)))


def waiting_choices(stage: Stage, view: AnyView, draft: Draft) -> list[Choice]:
    """Let a seat that is not being asked pass ahead of its turn, or take its answer back."""
    if standing_line(stage.words, view, draft):
        return [Choice(stage.words("baloot-ask-me"), stage.pick(ASK_ME))]
    if may_be_asked(view):
        return [Choice(stage.words("baloot-pass-throughout"), stage.pick(pass_ahead(view)))]
    return []


def speaker_groups(stage: Stage, view: AnyView) -> list[Group]:
    """The buttons of a pass: a Hokum is confirmed with the call, unless its caller asks not."""
    words, calls = stage.words, view.public.calls

    def choice(label: str, move: Move, then: Move | None = None) -> Choice:
        return Choice(label, stage.move(f"{move}{THEN}{then}" if then else str(move)))

    said = {
        move: choice(call_name(words, move, second_pass=calls.second_pass), move)
        for move in view.moves
    }
    passes = [said.pop(PASS)] if PASS in said else []
    if not calls.second_pass:
        passes.append(choice(words("baloot-pass-throughout"), PASS, PASS))
    hokums, later = [], []
    if said.pop(HOKUM, None):
        confirmations = [CONFIRM[suit] for suit in calls.hokum_suits]
        hokums = [choice(call_name(words, each), HOKUM, each) for each in confirmations]
        later = [choice(words("baloot-hokum-later"), HOKUM)]
    rows = [[*hokums, *said.values()], passes, later]
    if calls.second_pass:
        rows = [hokums, [*said.values(), *passes], later]
    return [Group(tuple(row), 3, words("tricks-calls")) for row in rows if row]
