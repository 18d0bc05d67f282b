"""What Discord accepts, from its documentation and written apart from the adapter's limits."""

import re

from tests.standins.discord.errors import Malformed

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
ROW, BUTTON, SELECT, TEXT, GALLERY, FILE, SEPARATOR, CONTAINER = 1, 2, 3, 10, 12, 13, 14, 17
NO_EMBEDS, SILENT = 1 << 2, 1 << 12
SENDABLE = NO_EMBEDS | SILENT | COMPONENTS_V2  # the flags of a new message in a channel
LINK_STYLE = 5
KINDS = {
    "text": 0, "voice": 2, "announcements": 5, "stage": 13, "forum": 15,
    "announcement thread": 10, "thread": 11, "private thread": 12,
}  # fmt: skip
VOICES = ("voice", "stage")

_MESSAGE_FIELDS = {
    *("content", "components", "attachments", "embeds", "flags", "tts"),
    *("allowed_mentions", "nonce", "enforce_nonce"),
}
_COMPONENT_FIELDS = {
    kind: {"type", "id", *fields.split()}
    for kind, fields in {
        ROW: "components",
        BUTTON: "style label emoji custom_id url disabled",
        SELECT: "custom_id options placeholder min_values max_values disabled required",
        TEXT: "content",
        GALLERY: "items",
        FILE: "file spoiler",
        SEPARATOR: "divider spacing",
        CONTAINER: "components accent_color spoiler",
    }.items()
}


def require(condition, reason):
    if not condition:
        raise Malformed(reason)


def length(text):
    """In UTF-16 units, the strictest way that Discord might count."""
    return len(text.encode("utf-16-le")) // 2


def check_text(text, most, what):
    require(isinstance(text, str) and text.strip(), f"{what} is empty")
    require(length(text) <= most, f"{what} is over {most} characters")


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def media_of(components):
    for component in walk(components):
        if component["type"] == FILE:
            yield component["file"]
        elif component["type"] == GALLERY:
            yield from (item["media"] for item in component["items"])


def check_fields(body):
    require(body.keys() <= _MESSAGE_FIELDS, f"unknown fields {body.keys() - _MESSAGE_FIELDS}")
    require(len(str(body.get("nonce", ""))) <= 25, "the nonce is over 25 characters")


def check_message(content, components, flags):
    """Check a message as it would be after a call."""
    every = list(walk(components))
    if flags & COMPONENTS_V2:
        require(not content, "a V2 message has no content")
        require(1 <= len(every) <= 40, f"{len(every)} components")
        texts = [component["content"] for component in every if component["type"] == TEXT]
        require(sum(map(length, texts)) <= 4000, "over 4000 characters")
        require(all(top["type"] not in (BUTTON, SELECT) for top in components), "a row is needed")
    else:
        require(content or components, "the message is empty")
        require(length(content) <= 2000, "content is over 2000 characters")
        require(len(components) <= 5, "over 5 rows")
        require(all(top["type"] == ROW for top in components), "the V2 flag is needed")
    for component in every:
        _check_component(component)
    for key in ("custom_id", "id"):
        values = [component[key] for component in every if key in component]
        require(len(values) == len(set(values)), f"a {key} is used twice")


def _check_component(component):
    kind = component["type"]
    require(component.keys() <= _COMPONENT_FIELDS.get(kind, set()), f"unknown fields in {kind}")
    if kind == BUTTON:
        check_text(component.get("label"), 80, "a label")
        require(component.get("style") in (1, 2, 3, 4, LINK_STYLE), "a button's style")
        if component["style"] == LINK_STYLE:
            require("custom_id" not in component, "a link has no custom_id")
            require(re.fullmatch(r"https?://\S{1,504}", component.get("url", "")), "a bad url")
        else:
            check_text(component.get("custom_id"), 100, "a custom_id")
    elif kind == ROW:
        kinds = [child["type"] for child in component["components"]]
        require(kinds == [SELECT] or (set(kinds) == {BUTTON} and len(kinds) <= 5), "a bad row")
    elif kind == SELECT:
        options = component["options"]
        check_text(component.get("custom_id"), 100, "a custom_id")
        require(length(component.get("placeholder", "")) <= 150, "a long placeholder")
        require(1 <= len(options) <= 25, f"{len(options)} options")
        require(len({option["value"] for option in options}) == len(options), "a repeated option")
        for option in options:
            check_text(option["label"], 100, "an option's label")
            check_text(option["value"], 100, "an option's value")
    elif kind == TEXT:
        check_text(component["content"], 4000, "a text")
    elif kind == GALLERY:
        require(1 <= len(component["items"]) <= 10, "a gallery holds 1 to 10 items")
        for item in component["items"]:
            require(length(item.get("description") or "") <= 1024, "a long description")


def check_commands(commands):
    require(len({command["name"] for command in commands}) == len(commands), "a repeated command")
    for command in commands:
        options = command.get("options", [])
        for named in (command, *options):
            require(re.fullmatch(r"[-_a-z0-9]{1,32}", named["name"]), "a command's name")
            check_text(named.get("description"), 100, "a description")
        for option in options:
            require(len(option.get("choices", ())) <= 25, "over 25 choices")
            for choice in option.get("choices", ()):
                check_text(choice["name"], 100, "a choice")


class Windows:
    """Counts calls in fixed windows, each of which opens with its first call."""

    def __init__(self, clock):
        self.clock = clock
        self.open = {}

    def take(self, key, limit, seconds):
        """The calls left after this one (negative if it is one too many), and for how long."""
        now = self.clock.now()
        ends, left = self.open.get(key, (now, 0))
        if now >= ends:
            ends, left = now + seconds, limit
        self.open[key] = ends, left - 1
        return left - 1, ends - now
