"""The order of a short line that mixes Arabic, Latin and digits, which HarfBuzz leaves to us.

This is Unicode's bidirectional algorithm (UAX 9) for one line with no direction controls, and
with a simpler rule for brackets: a closing one goes the way of its opening one.
"""

import re
from itertools import groupby
from unicodedata import bidirectional

# A letter for each class, so that the rules can be patterns. All others are neutral: n.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2"}
_CLASSES |= {"ES": "+", "ET": "%", "CS": ",", "NSM": "m", "BN": "m"}


def runs_from_the_left(text: str) -> list[tuple[str, bool]]:
    """The text in runs of one direction, each with whether it reads right to left."""
    runs = [
        (level, "".join(char for _, char in run))
        for level, run in groupby(zip(_levels(text), text, strict=True), lambda each: each[0])
    ]
    runs = _turned(_turned(runs, 2), 1)
    return [(run, level == 1) for level, run in runs]


def _turned(runs: list[tuple[int, str]], level: int) -> list[tuple[int, str]]:
    """Reverse each stretch of runs at this level or above."""
    stretches = groupby(runs, lambda run: run[0] >= level)
    return [run for above, stretch in stretches for run in list(stretch)[:: -1 if above else 1]]


def _levels(text: str) -> list[int]:
    kinds = "".join(_CLASSES.get(bidirectional(char), "n") for char in text)
    base = "R" if re.match("[^L]*?[RA]", kinds) else "L"
    kinds = _numbers_resolved(base + kinds)[1:]
    ways = base + re.sub("[12]", "R", kinds) + base
    ways = re.sub(r"(?<=([LR]))n+(?=\1)", lambda found: found[1] * len(found[0]), ways)
    sides = list(ways[1:-1].replace("n", base))
    for pair in re.finditer(r"\([^()]*\)|\[[^][]*\]", text):
        sides[pair.end() - 1] = sides[pair.start()]
    left = 0 if base == "L" else 2
    return [
        2 if kind in "12" else 1 if side == "R" else left
        for kind, side in zip(kinds, sides, strict=True)
    ]


def _numbers_resolved(kinds: str) -> str:
    """Rules W1 to W7, which leave only L, R, the two kinds of digit, and n."""
    kinds = re.sub("([^m])m+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("1", "2"), kinds).replace("A", "R")
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub("%+(?=1)|(?<=1)%+", lambda found: "1" * len(found[0]), kinds)
    return re.sub("L[^R]*", lambda found: found[0].replace("1", "L"), re.sub("[+%,]", "n", kinds))
