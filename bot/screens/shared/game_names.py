"""Games' names, as people type them."""

import unicodedata
from collections.abc import Mapping
from functools import cache

from bot.model.chat import LANGUAGES
from bot.screens.presenter import presenter_of
from bot.screens.words import words_in
from games.cards import ARABIC_DIGITS
from games.catalog import GAME_NAMES, game_named
from games.game import RuleValue

_ALIKE = ARABIC_DIGITS | str.maketrans("ةىـ", "هي ")


def _folded(text: str) -> str:
    # Decomposing leaves hamzas, vowel signs and accents as marks, which are not letters.
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_ALIKE)
    return "".join(filter(str.isalnum, letters)).removeprefix("ال")


@cache
def _spellings() -> dict[str, str]:
    return {
        _folded(spelling): game
        for game in GAME_NAMES
        for spelling in (
            game,
            *presenter_of(game).aliases,
            *presenter_of(game).preset_aliases,
            *(words_in(language)(f"{game}-name") for language in LANGUAGES),
        )
    }


def game_typed(text: str) -> str | None:
    folded = _folded(text)
    return folded if folded in GAME_NAMES else _spellings().get(folded)


def rules_typed(text: str) -> Mapping[str, RuleValue]:
    """Return the house rules that a name such as "saudi hand" asks for."""
    if game := game_typed(text):
        for spelling, preset in presenter_of(game).preset_aliases.items():
            if _folded(spelling) == _folded(text):
                return game_named(game).presets[preset]
    return {}


def name_for_button(text: str) -> str | None:
    """Spell a typed name in plain ASCII, so that it asks for the same game and house rules."""
    game, rules = game_typed(text), rules_typed(text)
    aliases = presenter_of(game).preset_aliases if game else ()
    same = (_folded(each) for each in aliases if each.isascii() and rules_typed(each) == rules)
    return next(same, game)


def is_arabic(text: str) -> bool:
    return any(char.isalpha() and unicodedata.bidirectional(char) == "AL" for char in text)
