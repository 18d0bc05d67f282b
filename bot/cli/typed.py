"""Games, levels and house rules as typed on the command line. Errors name the choices."""

from collections.abc import Sequence
from typing import TypeVar

from bot.screens.shared.game_names import game_typed, rules_typed
from games.catalog import game_named
from games.game import AnyGame, HouseRules
from games.house_rules import rules_from, spelled

LevelT = TypeVar("LevelT", bound=str)


def game_from(typed: str) -> AnyGame:
    return game_named(game_typed(typed) or typed)


def levels_from(
    game: AnyGame, rules: HouseRules, typed: str, levels: Sequence[LevelT], people: int = 0
) -> tuple[LevelT, ...]:
    """A level for each seat that is not one of the `people`'s."""
    by_name: dict[str, LevelT] = {level: level for level in levels}
    names = typed.lower().replace("،", " ").replace(",", " ").split()
    names = names or ["normal"] * (game.fill_to - people)
    for name in names:
        if name not in by_name:
            raise ValueError(f"there is no level {name!r}: choose from {', '.join(levels)}")
    game.check_seats(rules, len(names) + people)
    return tuple(by_name[name] for name in names)


def rules_set(typed_game: str, settings: Sequence[str]) -> HouseRules:
    """Read `--set` options, over any rules that the game's name asks for."""
    named = {rule: spelled(value) for rule, value in rules_typed(typed_game).items()}
    pairs = (setting.partition("=") for setting in settings)
    return rules_from(game_from(typed_game), named | {rule: value for rule, _, value in pairs})
