"""Baloot's calls, contracts and projects in words."""

from collections.abc import Iterable

from bot.screens.picture import Badge, Label, Part, SuitSign
from bot.screens.shared.game_text import dotted
from bot.screens.words import SUIT_SIGNS, Words
from games.baloot.calls import HOKUM, Calls
from games.tricks.model import PASS, Move


def call_name(words: Words, move: Move, *, second_pass: bool = False) -> str:
    """A call as it is said. Some have another word in the second pass."""
    ending = "second" if second_pass and move in (PASS, HOKUM) else move.word
    return words("-".join(filter(None, ("baloot-call", move.kind, ending))))


def contract_name(words: Words, calls: Calls) -> str:
    """What is played, with the last raise if there was one."""
    name = call_name(words, calls.bid, second_pass=calls.second_pass)
    if calls.trumps is not None:
        suit = words(f"baloot-suit-{calls.trumps.name[0]}")
        name = words("baloot-hokum-in", sign=SUIT_SIGNS[calls.trumps], suit=suit)
    if not calls.raises:
        return name
    return dotted((name, f"{call_name(words, calls.raises[-1])} {times(words, calls)}"))


def contract_parts(words: Words, calls: Calls) -> tuple[Part, ...]:
    """The same for the top of a picture."""
    parts: list[Part] = [] if calls.trumps is None else [SuitSign(calls.trumps)]
    if calls.raises:
        parts.append(Badge(f"×{calls.multiplier}"))
    name = "call-qahwa" if calls.qahwa else "locked" if calls.locked else ""
    name = name or ("call-sun" if calls.trumps is None else "call-hokum")
    return (*parts, Label(words(f"baloot-{name}")))


def times(words: Words, calls: Calls) -> str:
    return words.in_order(f"×{calls.multiplier}")


def announced(words: Words, said: Iterable[str]) -> list[str]:
    """Name projects, Baloot or Ekka."""
    return [words(f"baloot-said-{word}") for word in said]
