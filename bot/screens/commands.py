"""The chat commands. Their descriptions are the messages command-NAME and argument-NAME."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    argument: str = ""
    required: bool = False


# The argument "game" is one of games.catalog.GAME_NAMES, labelled by the message NAME-name.
COMMANDS = (
    Command("play", "game"),
    Command("invite", "game"),
    Command("hand"),
    Command("table"),
    Command("leave"),
    Command("stop"),
    Command("rules", "game"),
    Command("stats", "game"),
    Command("settings"),
    Command("help"),
    Command("cut", "words"),
    Command("link", "code", required=True),
    Command("forget"),
)
