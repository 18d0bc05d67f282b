"""A game's house rules in words."""

from collections.abc import Iterable

from bot.screens.words import Words
from games.game import RuleValue


def value_words(words: Words, key: str, value: RuleValue) -> str:
    if isinstance(value, bool):
        own = f"{key}-{'on' if value else 'off'}"
        return words(own if words.has(own) else "on" if value else "off")
    own = f"{key}-{value}"
    return words.number(value) if isinstance(value, int) and not words.has(own) else words(own)


def rule_line(words: Words, game: str, rule: str, value: RuleValue) -> str:
    key = f"{game}-rule-{rule}"
    return f"{words(key)}: {value_words(words, key, value)}"


def rule_lines(words: Words, game: str, rules: Iterable[tuple[str, RuleValue]]) -> list[str]:
    return [rule_line(words, game, rule, value) for rule, value in rules]
