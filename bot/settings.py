"""Settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import SetupError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = None
    discord_api_url: str = "https://discord.com"
    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    majlis_db: Path = Field(default_factory=lambda: user_data_path("majlis") / "majlis.db")
    majlis_pace: float = Field(default=2.0, ge=0, le=30)  # seconds before a computer moves
    majlis_flood_limits: bool = True  # off only for a server that has none

    @property
    def tokens(self) -> dict[str, SecretStr]:
        """By platform, for those that have one."""
        tokens = {"discord": self.discord_token, "telegram": self.telegram_token}
        return {platform: token for platform, token in tokens.items() if token}


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        raise SetupError(f"{str(fault['loc'][0]).upper()}: {fault['msg']}") from None
    except UnicodeError:
        raise SetupError(".env is not UTF-8: save it again with that encoding") from None
    except OSError as error:
        raise SetupError(f"cannot read .env: {error.strerror}") from None
