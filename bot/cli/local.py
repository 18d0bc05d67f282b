"""`majlis play`: a table in the terminal."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli.failing import reported
from bot.cli.hosting import settings
from bot.cli.options import GameName, RulesSet

if TYPE_CHECKING:
    from bot.platforms.terminal.session import LocalGame

GO_LIVE = (
    "No token is set, so this table is in your terminal. To go live, put DISCORD_TOKEN or"
    " TELEGRAM_TOKEN in a file called .env, and run this again (see docs/hosting.md)."
)


def play(
    game: GameName,
    against: Annotated[
        str,
        typer.Option(
            help="A level for each computer, such as expert,easy: easy, normal or expert.",
            show_default="the usual table, all normal",
        ),
    ] = "",
    rules: RulesSet = None,
    language: Annotated[Literal["en", "ar"], typer.Option(case_sensitive=False)] = "en",
    name: Annotated[str, typer.Option(help="Your name at the table.")] = "",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deals.")] = None,
) -> None:
    """Play against computers. When the input ends, a computer plays your seat out."""
    import asyncio

    from bot.platforms.terminal import session

    with reported(ValueError):
        wanted = _local_game(game, against, rules or [])
    pace = settings().majlis_pace
    asyncio.run(session.play(wanted, language=language, name=name, pace=pace, seed=seed))


def play_without_token() -> None:
    import asyncio

    from bot.platforms.terminal import session

    asyncio.run(session.play(None, pace=settings().majlis_pace, notice=GO_LIVE))


def _local_game(typed: str, against: str, settings: list[str]) -> "LocalGame":
    from bot.cli.typed import game_from, levels_from, rules_set
    from bot.platforms.terminal.session import LocalGame

    game = game_from(typed)
    rules = rules_set(typed, settings)
    levels = levels_from(game, rules, against, list(game.computers), people=1)
    return LocalGame(game.name, rules, levels)
