"""The stories as one HTML file, which holds its style, script and pictures."""

import json
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any, get_args

from bot.screens.shared.pages import game_label
from bot.screens.words import words_in
from demo.story import Chapter, Step, Story
from demo.words import say
from tests.standins.base import Message

Json = dict[str, Any]

HERE = Path(__file__).parent
LABELS = (
    *("title", "tagline", "disclaimer", "keys", "back", "next"),
    *("group", "group-note", "panel", "panel-note", "no-panel", "panel-lags"),
    *(f"chapter-{chapter}" for chapter in get_args(Chapter)),
)


def page(stories: Sequence[Story]) -> str:
    album = Album()
    content = {
        "stories": [album.story(story) for story in stories],
        "words": _words(stories),
        "messages": album.messages,
        "pictures": [
            f"data:image/jpeg;base64,{b64encode(each).decode()}" for each in album.pictures
        ],
    }
    # With no "<" left in it, nobody's name can close the element that holds it.
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    html, style, script = (
        (HERE / f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js")
    )
    return Template(html).substitute(style=style, content=text, script=script)


def _words(stories: Sequence[Story]) -> dict[str, dict[str, str]]:
    words: dict[str, dict[str, str]] = {story.language: {} for story in stories}
    for story in stories:
        language, own = story.language, words[story.language]
        own |= {key: say(language, key, name=story.host) for key in (*LABELS, story.platform)}
        own[story.game] = game_label(words_in(language), story.game)
        own["language"] = words_in(language)("language-name")
    return words


class Album:
    """Steps name their messages by number, and messages their pictures."""

    def __init__(self) -> None:
        self.messages: list[Json] = []
        self.pictures: dict[bytes, int] = {}

    def story(self, story: Story) -> Json:
        return {
            "game": story.game,
            "platform": story.platform,
            "language": story.language,
            "host": story.host,
            "command": story.command,
            "steps": [self.step(step) for step in story.steps],
        }

    def step(self, step: Step) -> Json:
        return {
            "chapter": step.chapter,
            "caption": step.caption,
            "chat": [self.message(message) for message in step.chat],
            "panel": step.panel and self.message(step.panel),
            "focus": step.focus and self.message(step.focus),
            "tapped": step.button and step.button.data,
            "toast": step.toast,
        }

    def message(self, message: Message) -> int:
        picture = message.picture and self.pictures.setdefault(message.picture, len(self.pictures))
        rows = [[vars(button) for button in row] for row in message.rows]
        drawn = {"html": message.html, "picture": picture, "rows": rows}
        if drawn not in self.messages:
            self.messages.append(drawn)
        return self.messages.index(drawn)
