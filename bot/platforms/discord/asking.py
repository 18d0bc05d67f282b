"""An interaction as a request: who, where and what."""

from typing import cast

import discord

from bot.model.chat import Account, Place
from bot.platforms.discord.content import Role
from bot.platforms.discord.layout import Json
from bot.platforms.discord.messages import NAME
from bot.tables.request import Request

_MODERATING = discord.Permissions(administrator=True, manage_channels=True, manage_messages=True)


def place_of(channel: discord.abc.Snowflake) -> Place:
    if isinstance(channel, discord.Thread):
        return Place(NAME, str(channel.parent_id), str(channel.id))
    return Place(NAME, str(channel.id))


def request_of(interaction: discord.Interaction, channel: discord.abc.Snowflake) -> Request:
    """Its language is left open: Discord's apps have no Arabic, so theirs tells nothing."""
    data = cast(Json, interaction.data)
    options, values = data.get("options"), data.get("values")
    return Request(
        id=str(interaction.id),
        account=Account(NAME, str(interaction.user.id)),
        name=interaction.user.display_name,
        place=place_of(channel),
        private=interaction.guild_id is None,
        admin=bool(interaction.permissions.value & _MODERATING.value),
        command=data.get("name", ""),
        argument=str(options[0]["value"]) if options else "",
        data=values[0] if values else data.get("custom_id", ""),
    )


def role_of(pressed: discord.Message) -> Role:
    mark = getattr(pressed.components[0], "id", None) if pressed.components else None
    return Role(mark) if mark in (Role.BOARD, Role.PANEL) else Role.PAGE
