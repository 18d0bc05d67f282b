"""What a serving process does once, so that no press pays for it."""

import gc

from bot.model.chat import LANGUAGES
from bot.screens.drawing import draw
from bot.screens.presenter import presenter_of
from bot.screens.words import words_in
from games.catalog import GAME_NAMES

# By default Python looks for cycles after 700 new objects, fewer than the presses in hand hold.
# It then takes those for long-lived, and spends a fifth of the process's time on them.
OBJECTS_BETWEEN_COLLECTIONS = 30_000


def warm_up() -> None:
    """Load each game, language and the art, and spare the collector all that is now loaded."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for game in GAME_NAMES:
        lessons = [presenter_of(game).lesson(words_in(language)) for language in LANGUAGES]
        if picture := lessons[0].picture:
            draw(picture)
    gc.freeze()
