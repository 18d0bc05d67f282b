"""A Bot API server on loopback, which refuses what the real one refuses."""

from tests.standins.telegram.errors import ApiError
from tests.standins.telegram.people import TelegramStandIn

__all__ = ["ApiError", "TelegramStandIn"]
