import asyncio
import itertools
import sys
from pathlib import Path

from bot.model.chat import LANGUAGES
from demo.page import page
from demo.story import INVITATION, Story, told
from demo.venue import PLATFORMS
from games.catalog import GAME_NAMES

PAGE = Path("build/demo.html")


async def all_stories() -> list[Story]:
    stories = []
    names = sys.argv[1:] or [*GAME_NAMES, INVITATION]
    for name, platform, language in itertools.product(names, PLATFORMS, LANGUAGES):
        print(f"Playing {name} on {platform} ({language})", flush=True)
        stories.append(await told(name, platform, language))
    return stories


if __name__ == "__main__":
    html = page(asyncio.run(all_stories()))
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_text(html, encoding="utf-8")
    print(f"Open {PAGE.resolve().as_uri()}")
