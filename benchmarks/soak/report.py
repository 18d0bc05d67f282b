"""What a soak did, and what it found."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from benchmarks.soak.coverage import MUST_HAPPEN

COUNTERS = {
    "lost": "moves lost",
    "doubled": "moves doubled",
    "stuck": "tables stuck",
    "leaked": "private cards shown to others",
    "flooded": "429s that the bot brought on itself",
}
# Not among the five, but no soak is clean with any.
ALSO = {
    "malformed": "malformed calls",
    "logged": "errors in the bot's log",
    "unread": "messages that could not be audited",
}
EXAMPLES = 3


@dataclass
class Report:
    did: Counter[str] = field(default_factory=Counter)
    found: Counter[str] = field(default_factory=Counter)
    examples: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    memory: list[tuple[int, float]] = field(default_factory=list)  # games finished, megabytes
    excused: tuple[str, ...] = ()

    def find(self, counter: str, example: str, times: int = 1) -> None:
        self.found[counter] += times
        if times and len(self.examples[counter]) < EXAMPLES:
            self.examples[counter].append(example)

    @property
    def missing(self) -> list[str]:
        return [what for what in MUST_HAPPEN if not (self.did[what] or what in self.excused)]

    @property
    def clean(self) -> bool:
        return not (self.found.total() or self.missing)

    def __str__(self) -> str:
        lines = [f"{count:>9,}  {what}" for what, count in sorted(self.did.items())]
        lines += ["", "Resident memory of the last process, against games finished in it:"]
        lines += [f"{games:>9,}  {megabytes:.1f} MB" for games, megabytes in self.memory]
        for counters in (COUNTERS, ALSO):
            lines.append("")
            for counter, what in counters.items():
                lines.append(f"{self.found[counter]:>9,}  {what}")
                lines += [f"{'':11}- {example}" for example in self.examples[counter]]
        lines.append(f"{len(self.missing):>9,}  things that should have happened, and did not")
        lines += [f"{'':11}- {what}" for what in self.missing]
        return "\n".join(lines)
