"""Settings, from the environment or a `.env` file in the working folder."""

import os
from pathlib import Path
from string import whitespace
from typing import Annotated, Any

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import SetupError
from games.cards import ARABIC_DIGITS

ENV_FILE, ENV_ENCODING = Path(".env"), "utf-8-sig"
# `docker run --env-file` keeps quotes, and text copied from an Arabic app has direction marks.
_WRAPPING = whitespace + "\"'“”‘’\u00a0\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"


def _address(typed: str) -> str:
    try:
        return str(HttpUrl(typed)).rstrip("/")
    except ValidationError:
        raise ValueError("it should be an address like http://host:port") from None


def _file(typed: Path) -> Path:
    if min(str(typed)) < " ":  # such as the \t of "C:\tables"
        raise ValueError("write the path without double quotes, in which a backslash escapes")
    try:
        os.fsencode(typed)
        path = typed.expanduser()
    except UnicodeError:
        raise ValueError("this system's locale cannot spell the path; set LANG=C.UTF-8") from None
    except RuntimeError:
        raise ValueError(f"there is no home folder {typed.parts[0]}") from None
    if os.path.isdir(path):
        raise ValueError(f"it is a folder; name a file, such as {path / 'majlis.db'}")
    return path


_ARABIC_NUMBERS = ARABIC_DIGITS | str.maketrans("٫", ".")
_ANY_DIGITS = BeforeValidator(
    lambda typed: typed.translate(_ARABIC_NUMBERS) if isinstance(typed, str) else typed
)
Address = Annotated[str, AfterValidator(_address)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding=ENV_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    discord_api_url: Address = "https://discord.com"
    # To split a bot among processes: how many there are, and which this is, from 0.
    discord_shard_count: Annotated[int, _ANY_DIGITS] = Field(default=1, ge=1, le=16)
    discord_shard: Annotated[int, _ANY_DIGITS] = Field(default=0, ge=0)
    telegram_token: SecretStr | None = None
    telegram_api_url: Address = "https://api.telegram.org"
    # For all chats together. Telegram documents no such limit, but advises 30 for broadcasts.
    telegram_calls_per_second: Annotated[int, _ANY_DIGITS] = Field(default=24, ge=1, le=1000)
    majlis_db: Annotated[Path, AfterValidator(_file)] = Field(
        default_factory=lambda: user_data_path("majlis", appauthor=False) / "majlis.db"
    )
    # Seconds before a computer moves.
    majlis_pace: Annotated[float, _ANY_DIGITS] = Field(default=2.0, ge=0, le=30)
    majlis_flood_limits: bool = True  # off only for a server that has none
    majlis_metrics_port: Annotated[int | None, _ANY_DIGITS] = Field(default=None, ge=1, le=65535)
    majlis_metrics_host: str = "127.0.0.1"

    @model_validator(mode="before")
    @classmethod
    def _unwrapped(cls, given: dict[str, Any]) -> dict[str, Any]:
        bare = {
            name: value.strip(_WRAPPING) if isinstance(value, str) else value
            for name, value in given.items()
        }
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("discord_shard")
    @classmethod
    def _among_the_shards(cls, shard: int, checked: ValidationInfo) -> int:
        if shard >= checked.data.get("discord_shard_count", 1):
            raise ValueError("it counts from 0, and should be less than DISCORD_SHARD_COUNT")
        return shard

    @property
    def tokens(self) -> dict[str, SecretStr]:
        """By platform, for those that have one."""
        tokens = {"discord": self.discord_token, "telegram": self.telegram_token}
        return {platform: token for platform, token in tokens.items() if token}


def read_settings() -> Settings:
    try:
        names_in_file()  # the library would skip a broken line, and a default would stand in
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ").replace("Input", "it", 1)
        raise SetupError(f"{str(fault['loc'][0]).upper()}: {cause}") from None
    except UnicodeError:
        raise SetupError(".env is not UTF-8: save it again with that encoding") from None
    except OSError as error:
        raise SetupError(f"cannot read .env: {error.strerror}") from None


def names_in_file() -> list[str]:
    """What `.env` sets. A broken line is refused by its number, since it may hold a token."""
    if not ENV_FILE.is_file():
        return []
    with ENV_FILE.open(encoding=ENV_ENCODING) as file:
        entries = list(parse_stream(file))
    for entry in entries:
        if "\0" in entry.original.string:  # UTF-16 with no byte order mark decodes without error
            raise UnicodeError
        if entry.error or (entry.key and entry.value is None):
            text, first_line = entry.original  # with any blank lines before it
            line = first_line + text.removesuffix(text.lstrip()).count("\n")
            raise SetupError(f".env line {line} is not NAME=value, or leaves a quote open")
    return [entry.key.upper() for entry in entries if entry.key]
