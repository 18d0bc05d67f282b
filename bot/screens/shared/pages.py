"""Pages that belong to no table: the choice of games, help, rules and settings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.model.chat import LANGUAGES, Language
from bot.model.seat import Preferences
from bot.model.table import Table
from bot.screens.buttons import data
from bot.screens.commands import COMMANDS
from bot.screens.presenter import presenter_of
from bot.screens.screen import Choice, Group, PrivateScreen, PublicScreen, Screen
from bot.screens.shared.house_rules import rule_lines
from bot.screens.text import bold, code
from bot.screens.words import Words, words_in
from games.catalog import GAME_NAMES
from games.game import RuleValue


def game_label(words: Words, game: str) -> str:
    return f"{presenter_of(game).emblem} {words(f'{game}-name')}"


def _games(words: Words, verb: str) -> Group:
    return Group(tuple(Choice(game_label(words, game), data(verb, game)) for game in GAME_NAMES), 2)


def invite_friends(words: Words, *game: str) -> Choice:
    return Choice(words("label-friends"), data("friends", *game))


def choice_of_games(words: Words, verb: str, *, private: bool, above: str = "") -> PublicScreen:
    """Offer every game, on buttons that carry `verb`."""
    lines, more = [above, bold(words(f"choose-to-{verb}"))], []
    if verb == "play" and private:
        lines.append(words("choose-alone"))
        more = [invite_friends(words), Choice(words("label-setup"), data("setup"))]
    if verb == "play":
        more.append(Choice(words("label-rules"), data("rules")))
    groups = (_games(words, verb), Group(tuple(more), 2))
    return PublicScreen(words.page(lines), tuple(group for group in groups if group.choices))


def side_table_offer(
    words: Words, game: str | None, language: Language, *, threads: bool
) -> PublicScreen:
    """Answer a /play in a group whose board is in use."""
    lines = [words("side-offer"), words("side-offer-threads") if threads else ""]
    one = Group((Choice(words("label-side"), data("side", game, language), "main"),))
    return PublicScreen(words.page(lines), (one if game else _games(words, "side"),))


def greeting(words: Words) -> PublicScreen:
    text = words.page([words("greeting", play=words.in_order(code("/play")))])
    return PublicScreen(text, (_games(words, "play"),))


def help_page(words: Words, *, private: bool) -> PublicScreen:
    lines = [bold(words("help-title")), words("help-how"), ""]
    lines += [
        f"{words.in_order(code('/' + command.name))} · {words(f'command-{command.name}')}"
        for command in COMMANDS
    ]
    lines += ["", words("help-privacy")]
    friends = (Group((invite_friends(words),)),) if private else ()
    return PublicScreen(words.page(lines), (_games(words, "play"), *friends))


def lesson(words: Words, game: str, *, pictures: bool) -> PublicScreen:
    body = presenter_of(game).lesson(words)
    more = Choice(words("label-details"), data("details", game))
    picture, alt = (body.picture, body.alt) if pictures else (None, "")
    text = words.page([bold(game_label(words, game)), *body.lines])
    return PublicScreen(text, (Group((more,)),), picture, alt)


def details(words: Words, game: str, rules: Iterable[tuple[str, RuleValue]]) -> PublicScreen:
    lines = [bold(game_label(words, game)), words(f"{game}-details"), ""]
    lines += [bold(words("house-rules-here")), *rule_lines(words, game, rules)]
    return PublicScreen(words.page(lines))


def settings(words: Words, preferences: Preferences) -> PrivateScreen:
    def options(setting: str, now: object, labelled: Sequence[tuple[object, str]]) -> Group:
        choices = (
            Choice(f"✓ {label}", data("set", setting, value), "chosen")
            if value == now
            else Choice(label, data("set", setting, value))
            for value, label in labelled
        )
        return Group(tuple(choices), 2)

    def switch(setting: str, on: object, *more: str) -> Group:
        labelled = [(value, words(f"settings-{setting}-{value}")) for value in (0, 1, *more)]
        return options(setting, on, labelled)

    languages = [(language, words_in(language)("language-name")) for language in LANGUAGES]
    groups = (
        options(
            "language",
            preferences.language or "chat",
            [*languages, ("chat", words("settings-chat"))],
        ),
        switch("direct", preferences.direct),
        switch("pictures", preferences.pictures),
        switch("tell_turns", preferences.tell_turns, "never"),
    )
    return PrivateScreen(words.page([bold(words("settings-title")), words("settings-how")]), groups)


class Listed(NamedTuple):
    """A table that a command could be for."""

    table: Table
    progress: str
    awaits_asker: bool


def which_table(words: Words, verb: str, tables: Sequence[Listed], kind: type[Screen]) -> Screen:
    """Ask which table a command is for. They are numbered, since two may have the same players."""
    title = words(f"which-table-{verb}" if words.has(f"which-table-{verb}") else "which-table")
    only_shows = verb in ("hand", "table")
    lines, choices = [title], []
    for number, (table, progress, awaits_asker) in enumerate(tables, 1):
        label = f"{number}. {game_label(words, table.game)}{' 🔔' * awaits_asker}"
        people = [] if table.rooms[0].nameless else [each.name for each in table.people]
        names = words("list-comma").join(words.isolated(name) for name in people[:3] if name)
        chat = table.rooms[0].name and words.isolated(table.rooms[0].name)
        lines.append(" · ".join(filter(None, (bold(label), progress, chat, names))))
        pressed = data("hand" if only_shows else verb, table.id)
        choices.append(Choice(label, pressed, "plain" if only_shows else "danger"))
    return kind(words.page(lines), (Group(tuple(choices), 2, title),))


def stop_question(words: Words, table: Table) -> PublicScreen:
    choice = Choice(words("label-stop"), data("stop", table.id), "danger")
    return PublicScreen(words.page([words("stop-question")]), (Group((choice,)),))


def forget_question(words: Words) -> PrivateScreen:
    choices = (
        Choice(words("label-forget"), data("forget", "yes"), "danger"),
        Choice(words("label-keep"), data("forget", "no")),
    )
    return PrivateScreen(words.page([words("forget-question")]), (Group(choices),))


def private_lines(words: Words, *keys: str) -> PrivateScreen:
    return PrivateScreen(words.page([words(key) for key in keys]))


def chat_code(words: Words, invite: str, minutes: int) -> PrivateScreen:
    command = words.in_order(code(f"/link {invite}"))
    return PrivateScreen(words.page([words("chat-code", command=command, minutes=minutes)]))
