"""How hard and how long. Times are real seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Plan:
    tables: int
    kills: int
    speed: int  # of the clock that times turns, budgets and the platforms' flood limits
    mean_life: float  # of a process that is to be killed
    last_life: float  # of play after the last kill
    patience: float  # before a table is called stuck
    overtime: float  # of further play, at most, until all that must happen has
    excused: tuple[str, ...] = ()  # of what `coverage` says must happen
    quiet_every: int = 25  # kills
    faults: float = 0.05  # of the bot's calls: half of them fail, and half are slow
    ephemeral: str = "supports"  # what the Telegram server does about panels inside a group
    seed: int = 1  # of people, faults and kills; deals and timing are never the same twice
    sabotage: str | None = None  # the soak then ends as soon as this is caught


FULL = Plan(
    tables=200, kills=100, speed=10, mean_life=2.8, last_life=120, patience=90, overtime=300
)
SHORT = Plan(tables=12, kills=5, speed=25, mean_life=1.5, last_life=0, patience=40, overtime=180)
