"""Arguments that several commands take."""

from typing import Annotated

import typer

from games.catalog import GAME_NAMES

GameName = Annotated[str, typer.Argument(help=f"One of {', '.join(GAME_NAMES)}.")]
RulesSet = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="RULE=VALUE", help="A house rule. May be repeated."),
]
