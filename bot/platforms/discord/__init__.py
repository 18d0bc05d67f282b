"""Majlis on Discord, through discord.py."""

from bot.platforms.discord.adapter import Adapter
from bot.platforms.discord.doctor import diagnose

__all__ = ["Adapter", "diagnose"]
