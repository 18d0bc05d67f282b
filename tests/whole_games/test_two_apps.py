"""One table on both platforms, served by the real process, which is killed in the middle."""

import re
import subprocess
import sys

from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.support.bots import bot_process
from tests.support.command import ROOT
from tests.support.party import Party
from tests.whole_games.test_evenings import NO_CLOCK, record_of


async def test_a_team_on_each_platform_plays_brazillia(clock, tmp_path):
    async with DiscordStandIn(clock) as discord, TelegramStandIn(clock) as telegram:
        here = Party.in_group(discord, "brazillia", ["Sara", "Omar"])
        there = Party.in_group(telegram, "brazillia", ["لينا", "حمد"], "ar")
        party = Party([*here.friends, *there.friends], "brazillia")
        apps, database = [discord, telegram], tmp_path / "majlis.db"
        async with bot_process(apps, database, clock.speed):
            await here.gather()
            await party.on_board(here.host, "invite")
            (link,) = await party.until(
                lambda: re.findall(
                    r"/link \S+", str([m.text for m in here.host.own()]).replace("\\n", " ")
                )
            )
            await there.host.type(link.lower())
            for friend in there.friends:
                await party.on_board(friend, "join")
            for number, friend in enumerate(party.friends):
                await party.on_board(friend, f"team*-{number // 2}")
            await party.on_board(here.host, "preset")
            await party.set_up(NO_CLOCK)
            await party.start()
            await party.play(taps=30)
            await party.until(party.next_tap)
        assert "shared with another chat" in here.host.board().text
        assert "معاكم محادثة ثانية" in there.host.board().text
        async with bot_process(apps, database, clock.speed):
            await party.play()
            record = await record_of(party, there.host)
            for side in (here, there):
                await side.host.type("/stats")
                stats = await party.until(lambda: [m for m in side.host.public() if "📊" in m.text])  # noqa: B023
                assert all(friend.user.name in stats[0].text for friend in party.friends)
        assert (discord.floods, telegram.floods, discord.refused, telegram.refused) == (
            0,
            0,
            [],
            [],
        )

    assert [seat.name for seat in record.seats] == ["Sara", "لينا", "Omar", "حمد"]
    (tmp_path / "record.json").write_bytes(record.to_json())
    verify = [sys.executable, "-m", "bot", "verify", tmp_path / "record.json"]
    verified = subprocess.run(verify, cwd=ROOT, capture_output=True, text=True, check=True)  # noqa: ASYNC221
    assert record.digest in verified.stdout
