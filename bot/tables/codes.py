"""The codes that bring another chat, or a friend, to a table."""

import secrets
import unicodedata
from hashlib import sha256

_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is easily taken for another
CHAT_LENGTH = 10  # 49 bits
_FRIENDS_LENGTH = 14  # 68 bits, and then two letters that check them


def _random(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def _with_check(letters: str) -> str:
    return letters + "".join(
        _LETTERS[b % len(_LETTERS)] for b in sha256(letters.encode()).digest()[:2]
    )


def for_chat() -> str:
    letters = _random(CHAT_LENGTH)
    return f"{letters[:5]}-{letters[5:]}"


def for_friends() -> str:
    return _with_check(_random(_FRIENDS_LENGTH))


def is_for_friends(typed: str) -> bool:
    """Tell a whole invitation's code, live or not, from one that was mangled."""
    letters = cleaned(typed)
    return letters == _with_check(letters[:_FRIENDS_LENGTH]) and len(letters) > _FRIENDS_LENGTH


def cleaned(typed: str) -> str:
    """Read a code in any letter case, spacing and digits."""
    return "".join(str(unicodedata.digit(char, char)) for char in typed.upper() if char.isalnum())


def hashed(typed: str) -> str:
    return sha256(cleaned(typed).encode()).hexdigest()
