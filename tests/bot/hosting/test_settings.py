import pytest
from platformdirs import user_data_path

from bot.errors import SetupError
from bot.hosting.settings import Settings, read_settings
from tests.support.command import ROOT

CLEAN = "TELEGRAM_TOKEN=12:secret\nTELEGRAM_API_URL=http://127.0.0.1:81\nMAJLIS_METRICS_PORT=90\n"


def read(folder, text, encoding="utf-8"):
    (folder / ".env").write_bytes(text.encode(encoding))
    return read_settings()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n").rstrip(),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("=", '="').replace("\n", '"\n'),
        CLEAN.replace("=", "=' ").replace("\n", " '\n"),
        CLEAN.replace("=", "=“").replace("\n", "”\n"),
        CLEAN.replace("=", "=\u200f").replace("\n", "\u00a0\u200e\n"),
        CLEAN.replace("=", " = ").replace("\n", "  # ملاحظة\n\n\t"),
        CLEAN.lower(),
        CLEAN.replace("TELEGRAM", "export TELEGRAM"),
        CLEAN.replace(":81", ":81/").replace("http", "HTTP"),
        CLEAN.replace("=90", "=٩٠"),
        CLEAN + "DISCORD_TOKEN=\nMAJLIS_DB=' '\nOTHER=1\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(folder, text):
    assert read(folder, text) == Settings(
        _env_file=None,
        telegram_token="12:secret",
        telegram_api_url="http://127.0.0.1:81",
        majlis_metrics_port=90,
    )


def test_the_example_changes_nothing_until_it_is_filled_in(folder):
    defaults = read_settings()
    example = (ROOT / ".env.example").read_text()
    assert read(folder, example) == defaults
    assert read(folder, example.replace("#MAJLIS", "MAJLIS")).majlis_metrics_port == 9464


def test_by_default_the_port_is_off_and_the_data_is_the_users():
    settings = read_settings()
    assert (settings.majlis_metrics_port, settings.majlis_metrics_host) == (None, "127.0.0.1")
    assert settings.majlis_db.parent == user_data_path("majlis", appauthor=False)
    assert settings.tokens == {}


def test_the_environment_comes_before_the_file(folder, configure):
    configure(MAJLIS_PACE='"3"', MAJLIS_METRICS_PORT="")
    settings = read(folder, "MAJLIS_PACE=1\nMAJLIS_METRICS_PORT=90")
    assert (settings.majlis_pace, settings.majlis_metrics_port) == (3, 90)


def test_a_tilde_is_the_home_folder(folder):
    assert read(folder, "MAJLIS_DB=~/مجلس ١/a.db").majlis_db == folder / "مجلس ١" / "a.db"


def test_a_path_that_the_system_cannot_spell_is_refused():
    with pytest.raises(ValueError, match="locale cannot spell"):
        Settings(majlis_db="\ud800.db")


def test_a_folder_called_env_is_not_the_file(folder):
    (folder / ".env").mkdir()
    assert read_settings().tokens == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("MAJLIS_PACE=soon", "MAJLIS_PACE: it should be a valid number"),
        ("DISCORD_SHARD=1", "DISCORD_SHARD: .* less than DISCORD_SHARD_COUNT"),
        ("DISCORD_SHARD_COUNT=17\nDISCORD_SHARD=3", "DISCORD_SHARD_COUNT: .* 16"),
        ("MAJLIS_PACE=nan", "MAJLIS_PACE"),
        ("MAJLIS_METRICS_PORT=65536", "MAJLIS_METRICS_PORT: .* 65535"),
        ("MAJLIS_FLOOD_LIMITS=12:secret", "MAJLIS_FLOOD_LIMITS"),
        ("TELEGRAM_API_URL=127.0.0.1:81", "TELEGRAM_API_URL: .* like http://host:port"),
        ("DISCORD_API_URL=12:secret", "DISCORD_API_URL"),
        (r'MAJLIS_DB="C:\tables\new.db"', "MAJLIS_DB: .* without double quotes"),
        ("MAJLIS_DB=~nobody-at-all/a.db", "MAJLIS_DB: there is no home folder"),
        ('# a\n\n\nTELEGRAM_TOKEN="12:secret', "line 4 "),
        ("A=1\r\n\r\nTELEGRAM_TOKEN: 12:secret", "line 3 "),
        ("TELEGRAM_TOKEN=\n12:secret", "line 2 "),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(folder, text, cause):
    with pytest.raises(SetupError, match=cause) as raised:
        read(folder, text)
    assert "secret" not in str(raised.value)
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1256"])
def test_another_encoding_is_refused(folder, encoding):
    with pytest.raises(SetupError, match="not UTF-8"):
        read(folder, CLEAN + "# ملاحظة" * (encoding == "cp1256"), encoding)
