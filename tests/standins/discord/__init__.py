"""A stand-in for Discord on loopback: its REST API, its gateway, and the people using it."""

from tests.standins.discord.app import DiscordStandIn

__all__ = ["DiscordStandIn"]
