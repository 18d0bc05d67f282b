"""Failures that the person running Majlis must mend."""

from dataclasses import dataclass


class SetupError(Exception):
    """Printed as one line, with no traceback. It names the cause, and never holds a token."""


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of `majlis doctor`. A finding with a `remedy` is a fault."""

    text: str
    remedy: str = ""
