"""The manual's examples run, its links lead somewhere, and it leaves out no setting."""

import doctest
import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from bot.hosting.settings import Settings
from tests.support.command import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks_of(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def links_of(page):
    for block in blocks_of(page):
        for token in (block, *(block.children or ())):
            if token.type in ("link_open", "image"):
                yield token.attrGet("href") or token.attrGet("src")
            elif token.type.startswith("html"):
                yield from re.findall(r'(?:href|src)="([^"]*)"', token.content)


def anchors_of(page):
    """As GitHub makes them from the headings."""
    blocks = blocks_of(page)
    headings = [blocks[at + 1] for at, block in enumerate(blocks) if block.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", each.content.lower()).replace(" ", "-") for each in headings}


@each_page
def test_the_examples_run(page, tmp_path, monkeypatch):
    """A page's blocks are one session, so each may use the names of those before it."""
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    for block in blocks_of(page):
        if block.type == "fence" and block.info.strip() in ("python", "pycon", "py"):
            line = block.map[0] + 1
            test = doctest.DocTestParser().get_doctest(block.content, names, "", str(page), line)
            assert test.examples, f"line {line}: write it as a session, with >>>"
            report = []
            result = runner.run(test, out=report.append, clear_globs=False)
            assert not result.failed, "".join(report)
            names = test.globs


@each_page
def test_the_links_lead_somewhere(page):
    for link in links_of(page):
        address = urlsplit(link)
        if not address.scheme:
            target = page.parent / unquote(address.path) if address.path else page
            assert target.exists(), link
            assert target.resolve().is_relative_to(ROOT.resolve()), link
            if address.fragment and target.suffix == ".md":
                assert unquote(address.fragment) in anchors_of(target), link


@pytest.mark.parametrize(
    ("file", "entry"),
    [(".env.example", r"^#?([A-Z_]+)="), ("docs/hosting.md", r"^\| `([A-Z_]+)` \|")],
)
def test_every_setting_is_listed_and_no_other(file, entry):
    listed = re.findall(entry, (ROOT / file).read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)
