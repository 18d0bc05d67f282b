"""Who plays what, where: each game on both platforms, in both languages, timed or not."""

import traceback
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.soak.people import Circle, Evening
from benchmarks.soak.report import Report
from games.catalog import GAME_NAMES
from tests.standins.base import Message, StandIn
from tests.standins.discord import DiscordStandIn, limits
from tests.standins.telegram import TelegramStandIn

NAMES = {"en": ("Sara", "Omar", "Lina", "Hamad"), "ar": ("نورة", "خالد", "مريم", "جاسم")}
# Each button names the next value in turn, so some settings take two taps.
SHORTEST = {
    "shayeb": ["rule*-0-2", "rule*-0-0"],
    "hand": ["rule*-0-0"],
    "brazillia": ["preset"],
    "tarneeb": ["preset"],
    "trix": ["preset"],
    "hand51": ["preset*quick"],
}
FAST_CLOCK, NO_CLOCK, NO_PICTURES = ["clock*off", "clock*fast"], ["clock*off"], ["pictures*0"]


def seat_everyone(
    evening: Evening, discord: DiscordStandIn, telegram: TelegramStandIn, tables: int, rng: Random
) -> list[Circle]:
    circles = []
    for number in range(tables):
        app, game = (discord, telegram)[number % 2], GAME_NAMES[number // 2 % len(GAME_NAMES)]
        language, alone = rng.choice(("en", "en", "ar")), number % 11 == 10
        users = [app.user(name, language) for name in NAMES[language]]
        del users[1 if alone else rng.randint(2, 4) :]
        chat = app.private(users[0]) if alone else app.group(*users)
        wishes = SHORTEST[game] + (NO_CLOCK if number % 5 == 4 else FAST_CLOCK)
        wishes += NO_PICTURES if number % 7 > 2 else []
        wishes += [f"lang*{language}"]
        circles.append(Circle(evening, app, chat, users, game, wishes, Random(rng.random())))
        # Every other person can be written to in private.
        if app is telegram:
            for user in users[::2]:
                telegram.rooms[user.id].barred = ""
        else:
            for user in users[1::2]:
                discord.close_dms(user)
    _watch(evening.report, discord, circles, partial(_alt_text, discord))
    _watch(evening.report, telegram, circles, lambda message: "")
    return circles


def _watch(
    report: Report, app: StandIn, circles: list[Circle], alt_text: Callable[[Message], str]
) -> None:
    readers = {
        reader: circle
        for circle in circles
        if circle.app is app
        for reader in (circle.chat, *circle.players)
    }

    def show(message: Message) -> None:
        try:
            readers[message.viewer or message.chat].see(message, alt_text(message))
        except Exception:  # the stand-in would answer the bot with an error, and go on
            report.find("unread", traceback.format_exc())

    app.watchers.append(show)


def _alt_text(discord: DiscordStandIn, message: Message) -> str:
    components = limits.walk(discord.world.posts[message.id].components)
    items = (item for component in components for item in component.get("items", ()))
    return "\n".join(item.get("description") or "" for item in items)
