"""Settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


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
