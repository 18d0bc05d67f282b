"""How a command fails: one line, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer


@contextmanager
def reported(*errors: type[Exception], status: int = 2) -> Iterator[None]:
    try:
        yield
    except errors as error:
        typer.echo(f"majlis: {error}", err=True)
        raise typer.Exit(status) from None
