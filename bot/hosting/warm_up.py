"""What a serving process does once, so that no press pays for it."""

import gc

from bot.model.chat import LANGUAGES
from bot.screens.drawing import draw
from bot.screens.presenter import presenter_of
from bot.screens.words import words_in
from games.catalog import GAME_NAMES

# Python's search for cycles holds the event loop for as long as it has objects to visit. So it
# looks at the newer ones often, which keeps them few, and seldom at all the tables.
COLLECTION_THRESHOLDS = 2000, 1, 300


def warm_up() -> None:
    """Load each game, language and the art, and spare the collector all that is now loaded."""
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    for game in GAME_NAMES:
        lessons = [presenter_of(game).lesson(words_in(language)) for language in LANGUAGES]
        if picture := lessons[0].picture:
            draw(picture)
    gc.freeze()
