import asyncio
import itertools
from pathlib import Path

from bot.model.chat import LANGUAGES
from demo.page import page
from demo.story import Story, told
from demo.venue import PLATFORMS
from games.catalog import GAME_NAMES

PAGE = Path("build/demo.html")


async def all_stories() -> list[Story]:
    stories = []
    for game, platform, language in itertools.product(GAME_NAMES, PLATFORMS, LANGUAGES):
        print(f"Playing {game} on {platform} ({language})", flush=True)
        stories.append(await told(game, platform, language))
    return stories


if __name__ == "__main__":
    html = page(asyncio.run(all_stories()))
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_text(html, encoding="utf-8")
    print(f"Open {PAGE.resolve().as_uri()}")
