"""How a table's secret and the players' cuts become a game's seed. See docs/fairness.md."""

from collections.abc import Iterable
from hashlib import sha256
from secrets import token_hex
from unicodedata import normalize


def commitment(secret: str) -> str:
    """The SHA-256 of the secret's 64 hex digits, as text, so that any hash tool can check it."""
    return sha256(secret.encode()).hexdigest()


def seed_from(secret: str, cuts: Iterable[str]) -> bytes:
    """A cut holds no line break, so joining by one is unambiguous."""
    return sha256(normalize("NFC", "\n".join(("majlis seed", secret, *cuts))).encode()).digest()


def fresh_secret() -> str:
    return token_hex(32)
