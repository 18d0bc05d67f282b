import json
import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from demo import story
from demo.page import HERE, page
from demo.story import told
from games.catalog import GAME_NAMES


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
    assert chapters == ["lobby", "play", "result", "standings"]
    tapping = [step for step in played.steps if step.button]
    assert any(step.focus == step.panel for step in tapping)
    for step in tapping:
        assert step.focus in (*step.chat, step.panel)
        assert step.button in step.focus.buttons
    assert all(message.viewer is None for step in played.steps for message in step.chat)
    assert "🏆" in played.steps[-1].chat[-1].text


async def test_a_game_becomes_one_page_that_needs_no_network():
    stories = [await told("shayeb", "telegram", "en"), await told("shayeb", "discord", "ar")]
    html = page(stories)
    content = Page(html).content

    for played in stories:
        check_whole(played)
    assert (
        "انتهت اللعبة"
        in content["messages"][content["stories"][1]["steps"][-1]["chat"][-1]]["html"]
    )
    assert "Not from the live apps" in content["words"]["en"]["disclaimer"]
    assert not re.search(r"https?:|url\(|@import|<link|<\w+ [^>]*src=", html)
    assert len(set(content["pictures"])) == len(content["pictures"]) > 10
    # One seed is one game, so both stories end alike, each pictured in its language.
    english, arabic = (each.steps[-2].focus for each in stories)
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
    assert parsed.content["stories"][0]["host"] == name
    assert "&lt;img a&gt;" in parsed.content["messages"][0]["html"]


def test_the_page_has_its_words_in_both_languages():
    english, arabic = (
        re.findall(r"^[\w-]+(?= =)", (HERE / "locales" / file).read_text("utf-8"), re.MULTILINE)
        for file in ("en.ftl", "ar.ftl")
    )
    assert english == arabic


@pytest.mark.long
@pytest.mark.parametrize("platform", ["telegram", "discord"])
@pytest.mark.parametrize("game", GAME_NAMES)
async def test_every_game_has_a_whole_story(game, platform):

    check_whole(await told(game, platform, "ar"))
