"""Whole games against simcord, a model of Discord that was written by other hands."""

from contextlib import AsyncExitStack, asynccontextmanager
from importlib import import_module
from random import Random

import discord
import pytest
import simcord
from yarl import URL

from bot.platforms.discord.adapter import Client
from bot.platforms.discord.incoming import NEEDED
from bot.tables.limits import Limits
from bot.tables.manager import open_manager
from tests.standins.discord import DiscordStandIn
from tests.standins.discord.markdown import render
from tests.support.bots import settings_for


@pytest.fixture(autouse=True)
def urls_as_aiohttp_sends_them(monkeypatch):
    """simcord takes a call before aiohttp has turned the library's %40original into @original."""
    path_of = simcord.http.client._path_of
    monkeypatch.setattr("simcord.http.client._path_of", lambda url: path_of(str(URL(url))))


def parts(components):
    for component in components:
        yield component
        yield from parts(getattr(component, "children", ()))


def text_of(message):
    texts = (part.content for part in message.components if hasattr(part, "content"))
    return render(message.content or "\n".join(texts))[0]


def choices_of(message):
    """Each button and option: its label, its component's id, and the value to select."""
    return [
        (option.label, part.custom_id, getattr(option, "value", None))
        for part in parts(message.components)
        if isinstance(part, discord.Button | discord.SelectMenu)
        for option in getattr(part, "options", [part])
    ]


def find(message, label):
    return next((choice for choice in choices_of(message) if label in choice[0]), None)


class Evening:
    def __init__(self, database, settings):
        self.database, self.settings = database, settings
        self.running = AsyncExitStack()

    async def new_bot(self):
        await self.running.aclose()
        secrets = (f"{number:064}" for number in range(9))
        self.manager = await self.running.enter_async_context(
            open_manager(
                self.database,
                pace=0,
                limits=Limits(presses=None),
                new_secret=secrets.__next__,
                rng=Random(1),
            )
        )
        client = Client(self.manager, self.settings)
        self.running.push_async_callback(client.close)
        return client

    def gather(self, env):
        self.env, self.guild = env, env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        names = ("Sara", "*Omar*", "نور")
        self.people = [self.guild.add_member(env.create_user(name)) for name in names]

    def move_to_a_channel_allowing(self, allowed):
        denied = discord.Permissions.all_channel() & ~allowed
        overwrites = {self.env.bot.user: discord.PermissionOverwrite.from_pair(allowed, denied)}
        self.channel = self.guild.create_text_channel("limited", overwrites=overwrites)

    def board(self):
        public = [shown for shown in self.channel.history() if not shown.flags.ephemeral]
        return [shown for shown in public if not shown.content][-1]  # a nudge has content

    def panel(self, person):
        seen = [*person.user.dm_channel.history(), *self.channel.history(viewer=person)]
        own = (shown for shown in seen if shown.flags.ephemeral or not shown.guild)
        return max(filter(choices_of, own), key=lambda shown: shown.id)

    async def pick(self, person, message, choice):
        _, custom_id, value = choice
        actor = person if message.guild else person.user
        result = await (
            actor.select(message, [value], custom_id=custom_id)
            if value
            else actor.click(message, custom_id=custom_id)
        )
        assert result.acknowledged
        return result

    async def tap(self, person, message, label):
        return await self.pick(person, message, find(message, label))

    async def open(self, game, rules=()):
        """Seat everyone, and step each house rule on to the label that is wanted."""
        host, *guests = self.people
        await host.slash(self.channel, "play", game=game)
        for guest in guests:
            await self.tap(guest, self.board(), "Join")
        await self.tap(host, self.board(), "House rules")
        for wanted in rules:
            for _ in range(3):
                if not find(self.board(), wanted):
                    await self.tap(host, self.board(), wanted.partition(":")[0])
            assert find(self.board(), wanted)
        await self.tap(host, self.board(), "Start")

    async def play(self, game, presses):
        """True if the game ended within so many presses."""
        choose, rng = import_module(f"tests.players.{game}").choose, Random(presses)
        for _ in range(presses):
            await self.env.settle()
            if find(self.board(), "Rematch"):
                return True
            for person in self.people:
                panel = self.panel(person)
                choices = choices_of(panel)
                index = choose(text_of(panel), [label for label, *_ in choices], rng)
                if index is not None:
                    await self.pick(person, panel, choices[index])
                    break
            else:
                pytest.fail(f"it is nobody's turn:\n{text_of(self.board())}")
        return False


@asynccontextmanager
async def an_evening(folder):
    """Not a fixture, since simcord must be entered and left in one task."""
    # The library is pointed at the loopback stand-in, to show that no call escapes simcord.
    async with DiscordStandIn(flood_limits=False) as spare:
        evening = Evening(folder / "majlis.db", settings_for(spare))
        async with evening.running, simcord.run(await evening.new_bot(), shard_count=1) as env:
            evening.gather(env)
            await env.settle()
            yield evening
        assert not spare.server.routes


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("shayeb", ["Rounds: 3"]),
        pytest.param("hand", ["Rounds: 3"], marks=pytest.mark.long),
        pytest.param("brazillia", ["Play to: 1,000"], marks=pytest.mark.long),
    ],
)
async def test_a_game_from_play_to_rematch_with_a_restart(tmp_path, game, rules):
    async with an_evening(tmp_path) as evening:
        await evening.open(game, rules)
        assert not await evening.play(game, 6)
        await evening.env.restart_bot(await evening.new_bot())
        assert await evening.play(game, 3000)
        public = [shown for shown in evening.channel.history() if not shown.flags.ephemeral]
        assert not any("Your cards" in text_of(shown) for shown in public)

        await evening.tap(evening.people[1], evening.board(), "Rematch")
        assert all(person.name in text_of(evening.board()) for person in evening.people)
        await evening.tap(evening.people[1], evening.board(), "Start")
        assert not await evening.play(game, 3)


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_player_who_asks_for_dms_can_play_whether_or_not_they_are_open(tmp_path, dms_open):
    async with an_evening(tmp_path) as evening:
        omar = evening.people[1]
        await omar.slash(evening.channel, "settings")
        await evening.tap(omar, evening.panel(omar), "Panel in private")
        if not dms_open:
            path = f"/channels/{omar.user.dm_channel.id}/messages"
            evening.env.inject_error("POST", path, status=403, code=50007, times=None)
        await evening.open("shayeb")
        await evening.play("shayeb", 4)
        panel = evening.panel(omar)
        assert (panel.flags.ephemeral, "You drew" in text_of(panel)) == (not dms_open, True)


async def test_cards_folded_into_a_menu_can_be_played(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.platforms.discord.render.MAX_COMPONENTS", 8)
    async with an_evening(tmp_path) as evening:
        await evening.open("shayeb")
        assert find(evening.board(), "🎴")[2], "it is an option of a menu"
        await evening.play("shayeb", 2)
        assert evening.manager.counts["moves"] >= 2


async def test_the_invite_links_permissions_are_enough(tmp_path):
    async with an_evening(tmp_path) as evening:
        evening.move_to_a_channel_allowing(NEEDED)
        await evening.open("shayeb")
        await evening.play("shayeb", 2)
        assert ("drew" in text_of(evening.board()), len(evening.board().attachments)) == (True, 1)


async def test_a_missing_permission_is_named(tmp_path):
    async with an_evening(tmp_path) as evening:
        evening.move_to_a_channel_allowing(discord.Permissions(view_channel=True))
        answer = (await evening.people[0].slash(evening.channel, "play", game="hand")).response
        assert (answer.ephemeral, "Send Messages" in answer.content) == (True, True)
