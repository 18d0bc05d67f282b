"""Sentences, cards and numbers in one language. The words are in locales/LANGUAGE/*.ftl."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.model.chat import LANGUAGES, Language
from bot.screens.text import END_ITALIC, ITALIC
from games.cards import DECK, JOKER, RANK_NAMES, Card

# Black suits ask for the text's own colour, since their emoji vanish in dark mode.
SUIT_SIGNS = ("♠\ufe0e", "♥\ufe0f", "♦\ufe0f", "♣\ufe0e")
CARD_FACES = {card: RANK_NAMES[card.rank] + SUIT_SIGNS[card.suit] for card in DECK} | {JOKER: "🃏"}
LEFT_TO_RIGHT, OWN_DIRECTION, END_ISOLATE = "\u2066", "\u2068", "\u2069"
LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_BEGINS_WITH_A_NAME = re.compile(f"^(?=[^a-zA-Z\n]*{OWN_DIRECTION})", re.MULTILINE)


@cache
def bundle(language: Language) -> FluentBundle:
    # Fluent would isolate every placeable; `Words` isolates only those that need it.
    loaded = FluentBundle([language], use_isolating=False)
    for file in (files("bot.screens") / "locales" / language).iterdir():
        loaded.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return loaded


@lru_cache(maxsize=8192)
def _say(language: Language, key: str, /, **values: str | int) -> str:
    pattern = bundle(language).get_message(key).value
    assert pattern is not None
    text, errors = bundle(language).format_pattern(pattern, dict(values))
    if errors:
        raise errors[0]
    return str(text)


class Words:
    """Call it with a message's key and values: `words("turn-of", name=name)`."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.right_to_left = language == "ar"

    def __call__(self, key: str, /, **values: str | int) -> str:
        return _say(self.language, key, **values)

    def has(self, key: str) -> bool:
        return bundle(self.language).has_message(key)

    def in_order(self, text: str) -> str:
        """Keep cards, signs and ranges left to right inside right-to-left text."""
        return f"{LEFT_TO_RIGHT}{text}{END_ISOLATE}" if self.right_to_left else text

    def isolated(self, text: str) -> str:
        """Mark a user's text, so that it neither reorders its neighbours nor acts as a link."""
        if text.isascii() and text.replace(" ", "").isalnum() and not self.right_to_left:
            return text
        return f"{OWN_DIRECTION}{text}{END_ISOLATE}"

    def card(self, card: Card) -> str:
        return self.in_order(CARD_FACES[card])

    def cards(self, cards: Iterable[Card]) -> str:
        return self.in_order(" ".join([CARD_FACES[card] for card in cards]))

    def number(self, value: int, *, signed: bool = False) -> str:
        sign = "−" if value < 0 else "+" if signed and value else ""
        return self.in_order(f"{sign}{abs(value):,}")

    def listed(self, items: Iterable[str]) -> str:
        """As in "A, B and C"."""
        *most, last = items
        if not most:
            return last
        return self("list-and", first=self("list-comma").join(most), last=last)

    def page(self, lines: Iterable[str]) -> str:
        """Join lines, giving each the language's direction whatever it starts with."""
        text = "\n".join(lines).strip("\n")
        if not self.right_to_left:
            if OWN_DIRECTION not in text:
                return text
            # A line is aligned by its first letter, even one inside an isolated name.
            return _BEGINS_WITH_A_NAME.sub(LEFT_TO_RIGHT_MARK, text)
        # Arabic has no italics, and the apps' slanted letters are hard to read.
        text = text.replace(ITALIC, "").replace(END_ITALIC, "")
        return "\n".join(line and RIGHT_TO_LEFT_MARK + line for line in text.split("\n"))


@cache
def words_in(language: Language) -> Words:
    return Words(language)


def bilingual(key: str, /, **values: str | int) -> str:
    """Give a message in each language, for a reader whose own is not known."""
    return "\n".join(words.page([words(key, **values)]) for words in map(words_in, LANGUAGES))


def bilingual_label(key: str) -> str:
    return " · ".join(words_in(language)(key) for language in LANGUAGES)
