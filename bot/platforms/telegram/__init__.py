"""Telegram, through python-telegram-bot and long polling."""

from bot.platforms.telegram.adapter import Adapter
from bot.platforms.telegram.doctor import diagnose

__all__ = ["Adapter", "diagnose"]
