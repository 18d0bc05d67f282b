"""What comes from Discord: its slash commands, and who asks what, where."""

import json
from hashlib import sha256
from typing import Any, cast

import discord
from discord import app_commands

from bot.delivery.platform import NotAllowed, Undelivered
from bot.model.chat import LANGUAGES, Account, Place
from bot.platforms.discord.api import NAME, Api
from bot.platforms.discord.render import Content, Role, parts_of, render_note, render_plain
from bot.screens.commands import COMMANDS, Command
from bot.screens.screen import Choice, Group, Screen
from bot.screens.words import bilingual, bilingual_label, words_in
from bot.tables.manager import Manager
from bot.tables.request import Request
from games.catalog import GAME_NAMES

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)
_MODERATING = discord.Permissions(administrator=True, manage_channels=True, manage_messages=True)
_POST_A_BOARD = ("play", "setup", "side", "rematch", "link", "table")  # as commands or as buttons
_MAX_DESCRIPTION = 100


def invite_link(application_id: int) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application_id, permissions=NEEDED, scopes=scopes)


def place_of(channel: discord.abc.Snowflake) -> Place:
    if isinstance(channel, discord.Thread):
        return Place(NAME, str(channel.parent_id), str(channel.id))
    return Place(NAME, str(channel.id))


def request_of(interaction: discord.Interaction, channel: discord.abc.Snowflake) -> Request:
    """Read a command or a press. Discord's apps have no Arabic, so their language tells nothing."""
    data = cast(dict[str, Any], interaction.data)
    options, values = data.get("options"), data.get("values")
    return Request(
        id=str(interaction.id),
        account=Account(NAME, str(interaction.user.id)),
        name=interaction.user.display_name,
        place=place_of(channel),
        private=interaction.guild_id is None,
        admin=bool(interaction.permissions & _MODERATING),
        has_threads=isinstance(channel, discord.TextChannel | discord.Thread),
        chat_name=getattr(channel, "name", None) or "",
        command=data.get("name", ""),
        argument=str(options[0]["value"]) if options else "",
        data=values[0] if values else data.get("custom_id", ""),
    )


def request_for_games(message: discord.Message) -> Request:
    """Take any direct message as asking for the games. Its text is never looked at."""
    author, place = message.author, place_of(message.channel)
    account = Account(NAME, str(author.id))
    return Request(
        str(message.id), account, author.display_name, place, private=True, command="games"
    )


def role_of(pressed: discord.Message) -> Role:
    if pressed.content:
        return Role.NUDGE
    mark = next((getattr(part, "id", None) for part in parts_of(pressed)), None)
    return Role(mark) if mark in (Role.BOARD, Role.PANEL) else Role.PAGE


def permission_to_post(place: Place) -> str:
    """Name the permission as the app does, which has no Arabic."""
    return "Send Messages in Threads" if place.thread else "Send Messages"


async def obstacle(interaction: discord.Interaction, request: Request, api: Api) -> Content | None:
    """Say, in each language, why a request cannot be served where it was made, if it cannot."""
    if interaction.context.private_channel:  # a DM with others in it, who would see the cards
        return render_note(bilingual("discord-other-chat"))
    if interaction.guild_id is None or request.verb not in _POST_A_BOARD:
        return None
    if interaction.client.get_guild(interaction.guild_id) is None:
        link = Choice(_described("discord-add-bot"), link=invite_link(interaction.application_id))
        return render_plain(Screen(bilingual("discord-no-bot"), (Group((link,)),)))
    channel = interaction.channel
    if missing := missing_permissions(channel, request.place, interaction.app_permissions):
        both = map(words_in, LANGUAGES)
        return render_note(
            "\n".join(w("discord-permission", names=w.listed(missing)) for w in both)
        )
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await api.look_at(channel.id)  # an interaction does not tell if the bot is a member
        except NotAllowed:
            assert interaction.guild
            name = interaction.guild.me.display_name
            return render_note(bilingual("discord-private-thread", name=name))
        except Undelivered as error:
            api.failure(request.place.chat, error)
    return None


def missing_permissions(channel: object, place: Place, granted: discord.Permissions) -> list[str]:
    """List the permissions without which no table can be kept in a channel."""
    may_post = granted.send_messages_in_threads if place.thread else granted.send_messages
    needs = {"View Channel": granted.view_channel, permission_to_post(place): may_post}
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needs["Connect"] = granted.connect
    elif isinstance(channel, discord.Thread) and channel.locked:
        needs["Manage Threads"] = granted.manage_threads
    return [name for name, is_met in needs.items() if not is_met]


class Commands(app_commands.CommandTree):
    """The slash commands, as Discord lists them. They are answered in `on_interaction`."""

    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._listed = [_slash_command(command) for command in COMMANDS]
        for command in self._listed:
            self.add_command(command)

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return False

    async def sync_if_changed(self, manager: Manager) -> None:
        """Send Discord the list only when it has changed, since that is rationed."""
        listed = [
            [each.name, each.description]
            + [
                (p.display_name, p.description, p.required, repr(p.choices))
                for p in each.parameters
            ]
            for each in self._listed
        ]
        key = f"discord commands of {self.client.application_id}"
        digest = sha256(json.dumps(listed).encode()).hexdigest()
        if await manager.recall(key) != digest:
            await self.sync()
            await manager.remember(key, digest)


def _slash_command(command: Command) -> app_commands.Command[Any, ..., None]:
    # The library reads a command's options from its callback's signature.
    async def bare(_: discord.Interaction) -> None: ...
    async def optional(_: discord.Interaction, argument: str | None = None) -> None: ...
    async def required(_: discord.Interaction, argument: str) -> None: ...

    callback: Any = (required if command.required else optional) if command.argument else bare
    if command.argument:
        app_commands.rename(argument=command.argument)(callback)
        app_commands.describe(argument=_described(f"argument-{command.argument}"))(callback)
    if command.argument == "game":
        games = [app_commands.Choice(name=_described(f"{g}-name"), value=g) for g in GAME_NAMES]
        app_commands.choices(argument=games)(callback)
    description = _described(f"command-{command.name}")
    return app_commands.Command(name=command.name, description=description, callback=callback)


def _described(key: str) -> str:
    """Give both languages, since Discord has no Arabic locale. Typing either finds a choice."""
    both = bilingual_label(key)
    return both if len(both) <= _MAX_DESCRIPTION else words_in(LANGUAGES[0])(key)
