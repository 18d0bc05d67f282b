"""The stories as one HTML file, which holds its style, script and pictures."""

import json
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Any, get_args

from bot.model.chat import Language
from bot.screens.shared.pages import game_label
from bot.screens.words import words_in
from demo.phones import Phone, Typed
from demo.story import INVITATION, Chapter, Step, Story
from demo.words import say
from tests.standins.base import Message

Json = dict[str, Any]

HERE = Path(__file__).parent
LABELS = (
    *("title", "tagline", "disclaimer", "keys", "back", "next"),
    *("group", "private", "only-you"),
    *(f"chapter-{chapter}" for chapter in get_args(Chapter)),
)


def page(stories: Sequence[Story]) -> str:
    album = Album()
    content = {
        "stories": [album.story(story) for story in stories],
        "words": _words(stories),
        "messages": [json.loads(each) for each in album.messages],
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
        own |= {key: say(language, key) for key in (*LABELS, story.platform)}
        is_game = story.name != INVITATION
        own[story.name] = (
            game_label(words_in(language), story.name) if is_game else say(language, INVITATION)
        )
        own["language"] = words_in(language)("language-name")
    return words


class Album:
    """Steps name their messages by number, and messages their pictures."""

    def __init__(self) -> None:
        self.messages: dict[str, int] = {}  # by their JSON
        self.pictures: dict[bytes, int] = {}

    def story(self, story: Story) -> Json:
        return {
            "name": story.name,
            "platform": story.platform,
            "language": story.language,
            "steps": [self.step(step, story.language) for step in story.steps],
        }

    def step(self, step: Step, language: Language) -> Json:
        return {
            "chapter": step.chapter,
            "caption": step.caption,
            "phones": [self.phone(phone, step, language) for phone in step.phones],
        }

    def phone(self, phone: Phone, step: Step, language: Language) -> Json:
        is_tapper = step.tapper == phone.owner.name
        has_focus = step.focus in phone.lines and (is_tapper or not step.tapper)
        return {
            "title": say(language, "phone", name=phone.owner.name),
            "chat": "group" if phone.is_group else "private",
            "lines": [self.line(line, phone) for line in phone.lines],
            "focus": phone.lines.index(step.focus) if has_focus else None,
            "tapped": step.button.data if step.button and is_tapper else None,
        }

    def line(self, line: Message | Typed, phone: Phone) -> int:
        if isinstance(line, Typed):
            drawn: Json = {"writer": line.writer.name, "text": line.text}
            drawn["own"] = line.writer == phone.owner
        else:
            picture = line.picture and self.pictures.setdefault(line.picture, len(self.pictures))
            rows = [[vars(button) for button in row] for row in line.rows]
            drawn = {"html": line.html, "picture": picture, "rows": rows, "files": list(line.files)}
            drawn["secret"] = phone.is_group and line.viewer is not None
        return self.messages.setdefault(json.dumps(drawn), len(self.messages))
