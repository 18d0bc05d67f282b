"""The wheel, built and then installed far from the checkout. `make test-wheel` runs this."""

import re
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from games.catalog import GAME_NAMES
from tests.standins.discord import DiscordStandIn
from tests.support.command import ROOT, Majlis, until

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")

    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], cwd=folder, check=True)

    python("pip", "wheel", "--quiet", "--no-deps", ROOT)
    [wheel] = folder.glob("majlis-*.whl")
    python("venv", "--without-pip", "venv")
    options = ("--quiet", "--no-compile", "--constraint", ROOT / "constraints.txt")
    python("pip", "--python", "venv", "install", *options, wheel)
    return folder / "venv" / "bin" / "majlis"


@pytest.fixture
def majlis(installed, tmp_path):
    return Majlis(tmp_path, installed)


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize(
    ("language", "won"), [("en", r"🏆 [^!]* wins?!"), ("ar", "🏆 .*(مبروك|فاز)")]
)
async def test_it_plays(majlis, game, language, won):
    run = await majlis("play", game, "--language", language, "--seed", "1")
    assert (run.status, run.err) == (0, "")
    assert re.search(won, run.out)


async def test_with_no_token_it_plays_and_says_how_to_go_live(majlis):
    run = await majlis()
    assert (run.status, "🏆" in run.out, "TELEGRAM_TOKEN" in run.out) == (0, True, True)


async def test_it_draws_and_keeps_its_data_in_the_users_folder(majlis, tmp_path):
    async with DiscordStandIn() as app, majlis.started("run", **app.environment()):
        await app.connected()
        sara, shown = app.user("Sara"), []
        app.watchers.append(shown.append)
        await app.command(sara, app.group(sara), "/rules hand")
        await until(lambda: any(message.picture for message in shown))
    assert Image.open(BytesIO(shown[-1].picture)).format == "JPEG"
    data = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    assert list(tmp_path.rglob("*.db")) == [tmp_path / data / "majlis" / "majlis.db"]
