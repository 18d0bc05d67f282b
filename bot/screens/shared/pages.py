"""Pages that belong to no table: the choice of games, help, rules and settings."""

from collections.abc import Sequence

from bot.model.chat import LANGUAGES
from bot.model.seat import Preferences
from bot.model.table import Table
from bot.screens.buttons import data
from bot.screens.commands import COMMANDS
from bot.screens.presenter import presenter_of
from bot.screens.screen import Choice, Group, PrivateScreen, PublicScreen
from bot.screens.shared.house_rules import rule_lines
from bot.screens.text import bold, code
from bot.screens.words import Words, words_in
from games.catalog import GAME_NAMES
from games.game import HouseRules


def game_label(words: Words, game: str) -> str:
    return f"{presenter_of(game).emblem} {words(f'{game}-name')}"


def _games(words: Words, verb: str) -> Group:
    return Group(tuple(Choice(game_label(words, game), data(verb, game)) for game in GAME_NAMES), 3)


def choice_of_games(words: Words, verb: str, *, unknown: bool, private: bool) -> PublicScreen:
    lines = [words("unknown-game")] if unknown else []
    lines.append(bold(words(f"choose-to-{verb}")))
    for game in GAME_NAMES:
        lines += ["", bold(game_label(words, game)), words(f"{game}-pitch")]
    groups = [_games(words, verb)]
    if private and verb == "play":
        lines += ["", words("choose-setup")]
        setups = (Choice(f"⚙️ {words(f'{game}-name')}", data("setup", game)) for game in GAME_NAMES)
        groups.append(Group(tuple(setups), 3))
    return PublicScreen(words.page(lines), tuple(groups))


def greeting(words: Words) -> PublicScreen:
    text = words.page([words("greeting", play=words.in_order(code("/play")))])
    return PublicScreen(text, (_games(words, "play"),))


def help_page(words: Words) -> PublicScreen:
    lines = [bold(words("help-title")), words("help-how"), ""]
    lines += [
        f"{words.in_order(code('/' + command.name))} · {words(f'command-{command.name}')}"
        for command in COMMANDS
    ]
    lines += ["", words("help-privacy")]
    return PublicScreen(words.page(lines), (_games(words, "play"),))


def lesson(words: Words, game: str, *, pictures: bool) -> PublicScreen:
    body = presenter_of(game).lesson(words)
    more = Choice(words("label-details"), data("details", game))
    picture, alt = (body.picture, body.alt) if pictures else (None, "")
    text = words.page([bold(game_label(words, game)), *body.lines])
    return PublicScreen(text, (Group((more,)),), picture, alt)


def details(words: Words, game: str, rules: HouseRules) -> PublicScreen:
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


def which_table(words: Words, tables: Sequence[Table]) -> PrivateScreen:
    choices = []
    for table in tables:
        names = table.rooms[0].name or ", ".join(person.name for person in table.people)
        label = f"{game_label(words, table.game)} · {names[:20]}"
        choices.append(Choice(label, data("hand", table.id)))
    title = words("which-table")
    return PrivateScreen(words.page([title]), (Group(tuple(choices), 1, title),))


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


def invitation(words: Words, invite: str, minutes: int) -> PrivateScreen:
    command = words.in_order(code(f"/link {invite}"))
    return PrivateScreen(words.page([words("invitation", command=command, minutes=minutes)]))
