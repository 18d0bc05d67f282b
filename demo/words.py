"""The page's own words. What the bot says comes from the bot."""

from functools import cache
from pathlib import Path

from fluent.runtime import FluentLocalization, FluentResourceLoader

from bot.model.chat import Language


@cache
def _localization(language: Language) -> FluentLocalization:
    loader = FluentResourceLoader(str(Path(__file__).parent / "locales"))
    return FluentLocalization([language], [f"{language}.ftl"], loader, use_isolating=True)


def say(language: Language, key: str, /, **values: str | int) -> str:
    return _localization(language).format_value(key, values)
