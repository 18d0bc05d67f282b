"""Games' names, as people type them."""

import unicodedata
from functools import cache

from bot.model.chat import LANGUAGES
from bot.screens.presenter import presenter_of
from bot.screens.words import words_in
from games.catalog import GAME_NAMES

_ALIKE = str.maketrans("ةىـ", "هي ")


def _folded(text: str) -> str:
    # Decomposing leaves hamzas, vowel signs and accents as marks, which are not letters.
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_ALIKE)
    return "".join(filter(str.isalpha, letters)).removeprefix("ال")


@cache
def _spellings() -> dict[str, str]:
    return {
        _folded(spelling): game
        for game in GAME_NAMES
        for spelling in (
            game,
            *presenter_of(game).aliases,
            *(words_in(language)(f"{game}-name") for language in LANGUAGES),
        )
    }


def game_typed(text: str) -> str | None:
    folded = _folded(text)
    return folded if folded in GAME_NAMES else _spellings().get(folded)


def is_arabic(text: str) -> bool:
    return any(char.isalpha() and unicodedata.bidirectional(char) == "AL" for char in text)
