"""The lines of the report."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True, slots=True)
class Row:
    what: str
    figure: str
    beside: str = ""
    outcome: str = ""  # the number that the target is about, where it is not `figure` itself
    target: str = ""
    met: bool | None = None

    def cells(self) -> tuple[str, ...]:
        verdict = "" if self.met is None else "met" if self.met else "MISSED"
        return self.what, self.figure, self.beside, self.outcome, self.target, verdict


def at_least(what: str, figure: str, beside: str, ratio: float, least: float) -> Row:
    return Row(what, figure, beside, f"{ratio:.2f}×", f"at least {least:g}×", ratio >= least)


def at_most(what: str, figure: str, beside: str, ratio: float, most: float) -> Row:
    return Row(what, figure, beside, f"{ratio:.2f}×", f"at most {most:g}×", ratio <= most)


def under(what: str, seconds: float, most_ms: float, beside: str = "") -> Row:
    return Row(what, ms(seconds), beside, "", f"under {most_ms:g} ms", 1000 * seconds < most_ms)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"


def p99(samples: Iterable[float]) -> float:
    ordered = sorted(samples)
    return ordered[ceil(0.99 * len(ordered)) - 1]


def scaled(count: int, scale: float, least: int = 1) -> int:
    return max(least, round(count * scale))


def markdown(rows: list[Row], heads: tuple[str, str] = ("Majlis", "Beside")) -> str:
    """A table that lines up in a terminal, without its empty columns."""
    lines = [("What", *heads, "Result", "Target", "Verdict"), *(row.cells() for row in rows)]
    columns = [column for column in zip(*lines, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    head, *body = zip(*columns, strict=True)
    padded = (map(str.ljust, line, widths) for line in (head, ["-" * w for w in widths], *body))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)
