"""The data on the table's buttons: a verb, what it acts on, and the result wanted."""

LIVE_CHECK = "doctor"  # the verb of `majlis doctor --live`, which a serving bot ignores


def data(verb: str, *parts: object) -> str:
    return "-".join((verb, *map(str, parts)))


def button_parts(pressed: str) -> tuple[str, str, str]:
    """Split a button's data into its verb, its subject and the result wanted."""
    verb, _, rest = pressed.partition("-")
    subject, _, wanted = rest.partition("-")
    return verb, subject, wanted
