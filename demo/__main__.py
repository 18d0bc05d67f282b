"""Play the stories named on the command line, or all of them, and write the page."""

import asyncio
import itertools
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bot.model.chat import LANGUAGES, Language
from demo.page import page
from demo.story import INVITATION, Story, told
from demo.venue import PLATFORMS
from games.catalog import GAME_NAMES

PAGE = Path("build/demo.html")


def played(wanted: tuple[str, str, Language]) -> Story:
    print("Playing {} on {} ({})".format(*wanted), flush=True)
    return asyncio.run(told(*wanted))


if __name__ == "__main__":
    names = sys.argv[1:] or [*GAME_NAMES, INVITATION]
    with ProcessPoolExecutor() as pool:
        stories = list(pool.map(played, itertools.product(names, PLATFORMS, LANGUAGES)))
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_text(page(stories), encoding="utf-8")
    print(f"Open {PAGE.resolve().as_uri()}")
