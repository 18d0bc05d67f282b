"""How tall panels are on a phone. `python -m tests.bot.screens.phone` prints the figures."""

import asyncio
import textwrap
from collections import defaultdict
from importlib import import_module
from itertools import count, islice
from math import ceil
from random import Random

import regex
from discord import ui

from bot.model.chat import LANGUAGES, Account, Place
from bot.model.draft import Draft
from bot.model.seat import Person, Preferences, Seat
from bot.model.table import Room, Setup, Table
from bot.platforms.discord.render import Role, render
from bot.platforms.telegram.render import keyboard
from bot.screens.drawing import size_of
from bot.screens.picture import fingerprint
from bot.screens.presenter import presenter_of
from bot.screens.shared import frames
from bot.screens.shared.audience import Audience
from bot.screens.text import COUNTDOWN, unmarked
from games.catalog import GAME_NAMES, game_named
from games.play import Play
from games.turn import Turn

TALLEST, LINE = 660, 38
NAMES = {
    "en": ("Sara", "Mohammed", "Noura", "Abdulrahman", "Omar", "Maryam"),
    "ar": ("سارة", "محمد", "نورة", "عبدالرحمن", "عمر", "مريم"),
}
NO_WIDTH = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Mn}]")
PLACE = Place("app", "group")


def as_seen(text):
    return NO_WIDTH.sub("", unmarked(COUNTDOWN.sub("in 45 seconds", text)))


async def heights(screen):
    """A screen's height on each platform."""
    width, height = size_of(screen.picture)
    lines = sum(len(textwrap.wrap(line, LINE)) or 1 for line in as_seen(screen.text).split("\n"))
    content = render(screen, Role.PANEL, holding=fingerprint(screen.picture))
    rows = {
        "Discord": sum(isinstance(part, ui.ActionRow) for part in content.make_view().children),
        "Telegram": len(keyboard(screen.groups)["inline_keyboard"]),
    }
    return {name: 300 * height / width + 20 * lines + 42 * rows[name] + 20 for name in rows}


def table_of(name, seats, language):
    people = [
        Person(Account("app", each), each, PLACE, Preferences()) for each in NAMES[language][:seats]
    ]
    rooms = (Room(PLACE, language),)
    return Table("t", name, "", rooms, tuple(map(Seat, people)), Setup(hints=True), "playing")


def panel_of(table, turn, seat):
    sight = frames.Sight.of(turn.play, seat, may_undo=turn.may_undo and seat == turn.play.turn)
    return frames.panel(Audience.at_seat(table, seat), sight, ends_at=1)


def tapped(table, turn, rng):
    """Return the table and the turn after the scripted player's next tap."""
    seat, presenter = turn.play.turn, presenter_of(table.game)
    panel, own = panel_of(table, turn, seat), table.seats[seat]
    choices = [choice for group in panel.groups for choice in group.choices]
    choose = import_module(f"tests.players.{table.game}").choose
    data = choices[choose(panel.text, [each.label for each in choices], rng)].data
    sight = frames.Sight.of(turn.play, seat)
    stage = frames.stage_for(Audience.at_seat(table, seat), sight)
    if (payload := data.removeprefix(stage.pick_prefix)) != data:
        meant = presenter.pick(sight.view, own.draft, own.gesture, payload)
    else:
        meant = presenter.decide(sight.view, own.draft, data.removeprefix(stage.move_prefix))
    if isinstance(meant, Draft):
        return table.with_seat(seat, draft=meant), turn
    turn, is_final = turn.after(meant)
    table = table.with_seat(seat, draft=Draft(), has_moved=own.has_moved or is_final)
    return table, Turn.of(turn.play) if is_final else turn


def taps(name, seats, language):
    """Yield the table and the turn before each tap, and at each round's end, game after game."""
    rng = Random(seats)
    for number in count():
        table = table_of(name, seats, language)
        turn = Turn.of(Play.start(game_named(name), table.rules, seats, bytes([seats, number])))
        while turn.play.turn is not None or not turn.play.result.over:
            yield table, turn
            if turn.play.turn is None:
                turn = Turn.of(turn.play.dealt())
            else:
                table, turn = tapped(table, turn, rng)


def panels(name, language, taps_at_each_size):
    """Yield (is it the mover's, panel) for the mover and for one other seat, at each tap."""
    game = game_named(name)
    for seats in game.seat_counts(game.house_rules()):
        moments = islice(taps(name, seats, language), taps_at_each_size)
        for number, (table, turn) in enumerate(moments):
            if (mover := turn.play.turn) is not None:
                yield True, panel_of(table, turn, mover)
            other = (mover or 0) + 1 + number % (seats - 1)
            yield False, panel_of(table, turn, other % seats)


async def measure(name, language, taps_at_each_size):
    """Return the heights by platform and by whose panels they are, and every button's label."""
    found, labels = defaultdict(list), set()
    for is_mover, panel in panels(name, language, taps_at_each_size):
        labels |= {as_seen(choice.label) for group in panel.groups for choice in group.choices}
        for platform, height in (await heights(panel)).items():
            found[platform, "all"].append(height)
            if is_mover:
                found[platform, "to move"].append(height)
    return dict(sorted(found.items())), labels


def percentile_95(values):
    return sorted(values)[ceil(0.95 * len(values)) - 1]


async def report():
    for name in GAME_NAMES:
        for language in LANGUAGES:
            found, labels = await measure(name, language, 1000)
            for (platform, whose), values in found.items():
                print(
                    f"{name:<10}{language} {platform:<9}{whose:<8}{len(values):5} panels:"
                    f" 95% {percentile_95(values):.0f}, worst {max(values):.0f}"
                )
            print(f"{name:<10}{language} widest label {max(map(len, labels))}")


if __name__ == "__main__":
    asyncio.run(report())
