import json
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from demo import story
from demo.page import HERE, page
from demo.story import INVITATION, told
from games.catalog import GAME_NAMES
from tests.standins.base import Message


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes = [], {}
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes = dict(attributes)

    def handle_data(self, text):
        if self.attributes.pop("id", "") == "content":
            self.content = json.loads(text)


def check_whole(played):
    chapters = list(dict.fromkeys(step.chapter for step in played.steps))
    assert chapters == ["lobby", "play", "result", "after"]
    for step in played.steps:
        for phone in step.phones:
            from_bot = [line for line in phone.lines if isinstance(line, Message)]
            assert {message.viewer for message in from_bot} <= {None, phone.owner}
            if step.tapper == phone.owner.name:
                assert step.focus in phone.lines
                assert step.button in step.focus.buttons
    assert "🏆" in standings(played).text


def standings(played):
    return [step for step in played.steps if step.chapter == "result"][-1].phones[0].lines[-1]


async def test_a_game_becomes_one_page_that_needs_no_network():
    stories = [await told("shayeb", "telegram", "en"), await told("shayeb", "discord", "ar")]
    html = page(stories)
    content = Page(html).content

    for played in stories:
        check_whole(played)
    assert "خلصت اللعبة" in standings(stories[1]).text
    assert "Not from the live apps" in content["words"]["en"]["disclaimer"]
    assert not re.search(r"https?:|url\(|@import|<link|<\w+ [^>]*src=", html)
    assert len(set(content["pictures"])) == len(content["pictures"]) > 10
    # One seed is one game, so both stories end alike, each pictured in its language.
    english, arabic = (
        next(step.focus for step in each.steps if step.chapter == "result") for each in stories
    )
    assert re.findall("[🔴🔵🟢🟡]", english.text) == re.findall("[🔴🔵🟢🟡]", arabic.text)
    assert "K♥" in english.text
    assert "K♥" in arabic.text
    assert english.picture != arabic.picture


async def test_a_name_stays_text(monkeypatch):
    name, say = "</script><img a>", story.say
    monkeypatch.setattr(
        story,
        "say",
        lambda language, key, **values: say(language, key, **values).replace("Sara", name),
    )
    played = await told("shayeb", "telegram", "en")
    parsed = Page(page([replace(played, steps=played.steps[:1])]))

    assert (parsed.tags.count("script"), parsed.tags.count("img")) == (2, 0)
    typed, lobby = parsed.content["messages"][:2]
    assert typed["writer"] == name
    assert "&lt;img a&gt;" in lobby["html"]


def test_the_page_has_its_words_in_both_languages():
    english, arabic = (
        re.findall(r"^[\w-]+(?= =)", (HERE / "locales" / file).read_text("utf-8"), re.MULTILINE)
        for file in ("en.ftl", "ar.ftl")
    )
    assert english == arabic


@pytest.mark.long
@pytest.mark.parametrize("platform", ["telegram", "discord"])
@pytest.mark.parametrize("game", [*GAME_NAMES, INVITATION])
async def test_every_game_has_a_whole_story(game, platform):
    check_whole(await told(game, platform, "ar"))
