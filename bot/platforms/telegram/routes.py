"""The flood limits, as lanes and budgets."""

from bot.delivery.platform import Budget, Route

NAME = "telegram"

# In any window, a budget lets through its burst and one more for each interval.
EACH_CHAT = Budget(burst=1, interval=1.0)
EACH_GROUP = Budget(burst=6, interval=4.3)  # under 20 a minute; the burst keeps a lobby quick
WHOLE_BOT = Budget(burst=4, interval=1 / 24)  # under 30 a second


class Routes:
    def __init__(self, *, flood_limits: bool) -> None:
        self._private = (EACH_CHAT,) if flood_limits else ()
        self._group = (EACH_CHAT, EACH_GROUP) if flood_limits else ()
        self._shared = WHOLE_BOT if flood_limits else None

    def chat(self, chat: int | str) -> Route:
        """A forum's topics all share their group's lane."""
        budgets = self._private if int(chat) > 0 else self._group
        return Route(f"{NAME}:{chat}", budgets, self._shared, str(chat), direct=int(chat) > 0)

    def whisper(self, chat: int, viewer: int, *, follows_play: bool = False) -> Route:
        return Route(f"{NAME}:{chat}:{viewer}", (), self._shared, str(chat), follows_play)
