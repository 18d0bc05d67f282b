"""Asking before a move that may be a slip of the thumb."""

from bot.model.draft import Draft
from bot.screens.presenter import Stage
from bot.screens.screen import Choice
from bot.screens.text import bold


def question(text: str) -> str:
    return bold(f"⚠️ {text}")


def answers(stage: Stage, action: str, *, yes: str, no: str) -> tuple[Choice, Choice]:
    """Make the two answers. `yes` is a payload for `decide`, and `no` one for `pick`."""
    return (
        Choice(stage.words("game-no"), stage.pick(no), "main"),
        Choice(f"❗ {action}", stage.move(yes), "danger"),
    )


def read_answer(draft: Draft, payload: str, yes: str) -> tuple[str, bool]:
    """Strip the prefix `yes` from a payload, and say whether it answers the open question.

    So a second tap on the move's own button is no answer, and neither is an old Yes.
    """
    meant = payload.removeprefix(yes)
    return meant, meant != payload and meant == draft.asking
