"""Who plays what, where: every game and kind of table, on both platforms, in both languages."""

import traceback
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.soak.circles import AbsentHost, Greedy, Invited, Shared, Side, Takeover
from benchmarks.soak.people import SEATS, Circle, Evening, Player, table_of
from games.catalog import GAME_NAMES, game_named
from games.house_rules import choices_of
from tests.standins.base import Chat, Message, StandIn
from tests.standins.discord import DiscordStandIn, limits
from tests.standins.telegram import TelegramStandIn

NAMES = {
    "en": ("Sara", "Omar", "Lina", "Hamad", "Noor"),
    "ar": ("نورة", "خالد", "مريم", "جاسم", "فهد"),
}
FAST_CLOCK, NO_CLOCK, NO_PICTURES = ["clock*off", "clock*fast"], ["clock*off"], ["pictures*0"]
DISCORD, TELEGRAM, BOTH = (0,), (1,), (0, 1)
# Each circle's kind, its platforms and whether it has groups. A side table is beside the one
# before it. Every other time through, the platforms change places.
KINDS = (
    (Circle, DISCORD, True),
    (Side, DISCORD, True),
    (Greedy, TELEGRAM, True),
    (Side, TELEGRAM, True),
    (Shared, BOTH, True),
    (Invited, BOTH, False),
    (Invited, TELEGRAM, False),
    (AbsentHost, TELEGRAM, True),
    (Invited, DISCORD, False),
    (Circle, TELEGRAM, False),
    (Greedy, DISCORD, True),
    (Takeover, TELEGRAM, True),
)


def shortest(game: str) -> list[str]:
    """The buttons that make a game short. A rule's button names only its next value."""
    rules = game_named(game)
    if "quick" in rules.presets:
        return ["preset*quick"]
    length, values = next(iter(choices_of(rules).items()))
    usual = values.index(getattr(rules.house_rules(), length))
    return [f"rule*-0-{index}" for index in (*range(usual + 1, len(values)), 0)] if usual else []


def seat_everyone(
    evening: Evening, discord: DiscordStandIn, telegram: TelegramStandIn, tables: int, rng: Random
) -> list[Circle]:
    circles: list[Circle] = []
    for number in range(tables):
        lap, place = divmod(number, len(KINDS))
        kind, platforms, in_groups = KINDS[place]
        apps = [(discord, telegram)[(each + lap) % 2] for each in platforms]
        game, language = GAME_NAMES[number % len(GAME_NAMES)], rng.choice(("en", "en", "ar"))
        people = rng.randint(2, SEATS) if in_groups or kind is Invited else 1
        people = SEATS + 1 if kind is Takeover else people
        beside = circles[-1].players[0].chat if kind is Side else None
        players = _players(apps, language, people, in_groups, beside)
        wishes = shortest(game) + (
            NO_CLOCK if kind is AbsentHost or number % 5 == 4 else FAST_CLOCK
        )
        wishes += NO_PICTURES if rng.random() < 0.5 and place else []
        circle = kind(evening, players, game, [*wishes, f"lang*{language}"], Random(rng.random()))
        if kind is Side:
            circle.main = circles[-1]
        circles.append(circle)
        # In a group, every other person can be written to in private.
        for index, player in enumerate(players if in_groups else ()):
            if player.app is telegram and index % 2 == 0:
                telegram.rooms[player.user.id].barred = ""
            elif player.app is discord and index % 2:
                discord.close_dms(player.user)
    _watch(evening, discord, circles, partial(_alt_text, discord))
    _watch(evening, telegram, circles, lambda message: "")
    return circles


def _players(
    apps: list[StandIn], language: str, count: int, in_groups: bool, group: Chat | None
) -> list[Player]:
    players = []
    for first, app in enumerate(apps):
        users = [app.user(name, language) for name in NAMES[language][first : count : len(apps)]]
        chat = group or (in_groups and app.group(*users))
        players += [Player(app, user, chat or app.private(user)) for user in users]
    return players


def _watch(
    evening: Evening, app: StandIn, circles: list[Circle], alt_text: Callable[[Message], str]
) -> None:
    readers = defaultdict[object, list[Circle]](list)
    for circle in circles:
        for reader in {each for player in circle.players for each in (player.user, player.chat)}:
            readers[reader].append(circle)

    def show(message: Message) -> None:
        try:
            evening.find_tables()
            table, theirs = table_of(message), readers[message.viewer or message.chat]
            recent = [each for circle in theirs for each in circle.tables[-2:]]
            evening.auditor.shown(message, [table] if table else recent, alt_text(message))
            for circle in theirs:
                circle.see(message, table)
        except Exception:  # the stand-in would answer the bot with an error, and go on
            evening.report.find("unread", traceback.format_exc())

    app.watchers.append(show)


def _alt_text(discord: DiscordStandIn, message: Message) -> str:
    components = limits.walk(discord.world.posts[message.id].components)
    items = (item for component in components for item in component.get("items", ()))
    return "\n".join(item.get("description") or "" for item in items)
