"""A person's record at one game, over one period."""

from dataclasses import dataclass
from datetime import UTC, datetime

ALL_TIME = "all"
AGAINST_COMPUTERS = "computers"  # kept apart, like a period of its own


def month_of(unix_time: float) -> str:
    return f"{datetime.fromtimestamp(unix_time, UTC):%Y-%m}"


@dataclass(frozen=True, slots=True)
class Standing:
    name: str = ""
    games: int = 0
    wins: int = 0
    streak: int = 0
    feat_total: int = 0
    feat_best: int = 0
    mu: float = 25.0  # with sigma, an OpenSkill rating
    sigma: float = 25.0 / 3

    @property
    def rating(self) -> int:
        """OpenSkill's cautious estimate, scaled so that a newcomer has 1,000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))
