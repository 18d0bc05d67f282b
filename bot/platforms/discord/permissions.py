"""What the bot needs in a channel, and what it was last known to have there."""

import discord
from cachetools import LRUCache

from bot.model.chat import Place

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application_id, permissions=NEEDED, scopes=scopes)


def to_post_in(place: Place) -> str:
    """Permissions go by their names in the app, which has no Arabic."""
    return "Send Messages in Threads" if place.thread else "Send Messages"


def missing(place: Place, granted: discord.Permissions) -> list[str]:
    """Those without which no table can be kept."""
    may_post = granted.send_messages_in_threads if place.thread else granted.send_messages
    needs = {"View Channel": granted.view_channel, to_post_in(place): may_post}
    return [name for name, is_met in needs.items() if not is_met]


class Uploads:
    """Channels that take no files, so that each edit there does not earn another 403."""

    def __init__(self) -> None:
        self._refused = LRUCache[int, bool](10_000)

    def allowed(self, channel: int) -> bool:
        return channel not in self._refused

    def note(self, channel: int, *, allowed: bool) -> None:
        if allowed:
            self._refused.pop(channel, None)
        else:
            self._refused[channel] = True
