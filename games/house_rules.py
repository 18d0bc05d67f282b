"""A game's house rules: the choices that each offers, and reading them as people type them."""

from collections.abc import Mapping
from typing import get_args

from games.cards import ARABIC_DIGITS
from games.game import AnyGame, HouseRules, RuleValue

_SWITCH = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}
_AS_TYPED = ARABIC_DIGITS | str.maketrans("", "", " \u00a0_-,٬'\"")


def choices_of(game: AnyGame) -> dict[str, tuple[RuleValue, ...]]:
    """Each rule's values, in the order of the menu."""
    return {
        name: (True, False) if field.annotation is bool else get_args(field.annotation)
        for name, field in game.house_rules.model_fields.items()
    }


def spelled(value: RuleValue) -> str:
    """A value as people type it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def rules_from(game: AnyGame, typed: Mapping[str, str]) -> HouseRules:
    """The default rules, but for those typed. Raises a ValueError that names the choices."""
    choices = choices_of(game)
    names = {_folded(name): name for name in choices}
    chosen = {}
    for rule, text in typed.items():
        name = names.get(_folded(rule))
        if name is None:
            raise ValueError(f"{game.name} has no rule {rule!r}: choose from {', '.join(choices)}")
        chosen[name] = _value(name, choices[name], text)
    rules: HouseRules = game.house_rules(**chosen)
    return rules


def _value(name: str, values: tuple[RuleValue, ...], text: str) -> RuleValue:
    by_spelling = {_folded(spelled(value)): value for value in values}
    wanted = _folded(text)
    for spelling in (wanted, _SWITCH.get(wanted)):
        if spelling in by_spelling:
            return by_spelling[spelling]
    raise ValueError(f"{name} cannot be {text!r}: choose from {', '.join(map(spelled, values))}")


def _folded(text: str) -> str:
    # A leading minus is part of a number, and not a separator.
    text = text.strip().casefold()
    return "-" * text.startswith("-") + text.translate(_AS_TYPED)
