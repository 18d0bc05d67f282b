"""`majlis doctor --live`, on stand-ins that behave each way."""

import asyncio
import re
import signal
from contextlib import asynccontextmanager
from math import inf

import pytest

from bot.clock import Clock
from bot.errors import SetupError
from bot.hosting.live.check import LiveCheck
from bot.hosting.live.report import as_markdown
from bot.hosting.settings import Settings, read_settings
from bot.platforms.discord import live as discord_live
from bot.platforms.telegram import live as telegram_live
from bot.store.database import open_database
from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.standins.telegram.errors import ApiError, BadRequest, TooManyRequests
from tests.standins.telegram.updates import OTHER_POLLER
from tests.support.bots import bot_here
from tests.support.clocks import JumpingClock, ManualClock
from tests.support.command import ROOT, Majlis, ended, until
from tests.support.owner import Owner


class Trial:
    """A check on one stand-in, with the platform's real limits, and its owner."""

    def __init__(self, app, clock):
        self.app, self.clock, self.sara = app, clock, app.user("Sara")
        self.group = app.group(self.sara)
        self.owner = Owner(app, self.sara, self.group)
        self.printed = []

    def say(self, text):
        self.printed.append(text)
        self.owner.terminal.put_nowait(text)

    @asynccontextmanager
    async def running(self):
        given = {name.lower(): value for name, value in self.app.environment().items()}
        self.settings = Settings(**given)
        self.check = LiveCheck(self.settings, self.say)
        self.task = asyncio.create_task(self.check.run(self.clock))
        try:
            yield
            await asyncio.wait([self.task])
        finally:
            self.task.cancel()
            await asyncio.wait([self.task])
        assert self.task.cancelled() or self.task.result() is None
        [self.report] = self.check.reports

    async def run(self):
        async with self.running():
            attending = asyncio.create_task(self.owner.attend())
            done, _ = await asyncio.wait([self.task, attending], return_when="FIRST_COMPLETED")
            attending.cancel()
            done.pop().result()

    def notes(self, result):
        outcomes = self.report.outcomes.items()
        return {assumption: each.note for assumption, each in outcomes if each.result == result}

    def outcome(self, words):
        [found] = [each for assumption, each in self.report.outcomes.items() if words in assumption]
        return found

    @property
    def left(self):
        chats = {self.group, self.owner.chat}
        return [message for chat in chats for message in self.app.messages(chat, self.sara)]


@asynccontextmanager
async def trial_on(kind, **ways):
    clock = JumpingClock()
    async with kind(clock, **ways) as app:
        yield Trial(app, clock)
        assert app.refused == []


@pytest.fixture
async def on_telegram():
    async with trial_on(TelegramStandIn) as trial:
        yield trial


@pytest.fixture
async def on_discord():
    async with trial_on(DiscordStandIn) as trial:
        yield trial


@pytest.fixture(params=[DiscordStandIn, TelegramStandIn])
async def on_either(request):
    async with trial_on(request.param) as trial:
        yield trial


@pytest.fixture
def only(monkeypatch):
    """Keep only the probes whose assumptions have these words."""

    def only(*words):
        for live in (discord_live, telegram_live):
            kept = {key: each for key, each in live.PROBES.items() if any(w in key for w in words)}
            monkeypatch.setattr(live, "PROBES", kept)

    return only


def test_the_manual_lists_just_what_is_tried():
    section = (ROOT / "docs/platforms.md").read_text("utf-8").partition("## Not confirmed")[2]
    rows = re.findall(r"^\| (\w+) \| (.+?)\. \|", section, re.MULTILINE)
    for name, live in (("Discord", discord_live), ("Telegram", telegram_live)):
        assert {said for platform, said in rows if platform in (name, "Both")} == set(live.PROBES)


# What it finds.


async def test_all_holds_in_a_telegram_topic(on_telegram):
    trial, app = on_telegram, on_telegram.app
    trial.owner.chat = app.topic(trial.group)
    await trial.run()
    assert list(trial.notes("held")) == list(telegram_live.PROBES)
    assert trial.outcome("20 a minute").note == "60 edits in 60 s"
    assert (trial.report.is_well, trial.left, app.floods, app.unanswered) == (True, [], 0, 0)
    assert not app.updates.pending


async def test_all_holds_in_a_private_discord_thread(on_discord):
    trial, app = on_discord, on_discord.app
    trial.owner.chat = app.thread(trial.group, "private thread")
    await trial.run()
    assert set(discord_live.PROBES) - set(trial.notes("held")) == set(trial.notes("not tried"))
    [note] = trial.notes("not tried").values()
    assert "voice channel" in note
    assert (trial.report.is_well, trial.left, app.floods, app.unanswered) == (True, [], 0, 0)


async def test_a_bot_that_manages_threads_cannot_try_a_private_one(on_discord, only):
    only("private thread")
    on_discord.owner.chat = on_discord.app.thread(on_discord.group, "private thread")
    on_discord.app.permit(on_discord.group, manage_threads=True)
    await on_discord.run()
    assert "Manage Threads" in on_discord.notes("not tried").popitem()[1]


@pytest.mark.parametrize(
    ("way", "failures", "floods"),
    [
        ("ignores", {"ephemeral panel": "no ephemeral messages"}, 0),
        ("shows", {"ephemeral panel": "no ephemeral messages"}, 0),
        ("strays", {"ephemeral panel": "No", "in the topic": "No"}, 0),
        ("counts", {"20 a minute": "a 429 after"}, 1),
        ("slows", {"20 a minute": "no 429, but"}, 0),
    ],
)
async def test_telegram_treats_panels_another_way(way, failures, floods):
    async with trial_on(TelegramStandIn, ephemeral=way) as trial:
        trial.owner.chat = trial.app.topic(trial.group)
        await trial.run()
        assert len(trial.notes("FAILED")) == len(failures)
        for words, note in failures.items():
            assert note in trial.outcome(words).note
        assert (trial.report.is_well, trial.report.troubles) == (False, [])
        assert (trial.left, trial.app.floods) == ([], floods)


async def test_only_eyes_can_tell_that_an_edit_was_lost(on_telegram, only):
    only("ephemeral panel")
    on_telegram.app.lose_edits = 2
    await on_telegram.run()
    assert on_telegram.outcome("ephemeral panel") == ("FAILED", "you answered No")


@pytest.mark.parametrize("method", ["editMessageCaption", "editMessageText", "editMessageMedia"])
async def test_telegram_rewords_an_error(on_telegram, only, method):
    only("Errors")
    on_telegram.app.fail(method, BadRequest("that will | not\ndo"))
    await on_telegram.run()
    row = f"| FAILED | {method} answered: That will / not do |"
    assert row in as_markdown([on_telegram.report], on_telegram.settings)
    assert on_telegram.left == []


async def test_an_error_that_never_came_is_not_said_to_hold(on_telegram, only):
    only("Errors")
    on_telegram.app.schema, on_telegram.app.known["editmessagetext"] = None, lambda given: True
    await on_telegram.run()
    assert on_telegram.outcome("Errors").result == "not tried"


async def test_the_rate_is_not_tried_unless_the_owner_agrees(on_telegram, only):
    only("20 a minute")
    on_telegram.owner.skips = ["over Telegram's limit"]
    await on_telegram.run()
    assert on_telegram.outcome("20 a minute") == ("not tried", "skipped")
    assert on_telegram.app.calls_by_method["editephemeralmessagetext"] == 0
    assert (on_telegram.report.is_well, on_telegram.left) == (True, [])


@pytest.mark.parametrize(
    ("way", "failed"),
    [
        ("edits_keep_files", ["keeps the picture"]),
        ("edits_take_uploads", ["replace the picture", "takes a new picture"]),
        ("private_threads_are_shut", ["private thread"]),
    ],
)
async def test_discord_behaves_the_other_way(on_discord, way, failed):
    setattr(on_discord.app.world, way, False)
    on_discord.owner.chat = on_discord.app.thread(on_discord.group, "private thread")
    await on_discord.run()
    assert [on_discord.outcome(words).result for words in failed] == ["FAILED"] * len(failed)
    assert (len(on_discord.notes("FAILED")), on_discord.left) == (len(failed), [])


@pytest.mark.parametrize(
    ("limit", "stated", "words"),
    [("channel_limit", (5, 10), "A channel"), ("token_limit", (4, 1), "5 edits in 2 s")],
)
async def test_discord_states_a_tighter_limit(on_discord, only, limit, stated, words):
    only("picture", "5 edits")
    setattr(on_discord.app.server, limit, stated)
    await on_discord.run()
    [(assumption, note)] = on_discord.notes("FAILED").items()
    assert (words in assumption, f"states {stated[0]} calls" in note) == (True, True)
    assert on_discord.app.floods == 0


@pytest.mark.parametrize(("needed", "result"), [(True, "held"), (False, "FAILED")])
async def test_a_voice_channel_without_connect(on_discord, needed, result):
    app = on_discord.app
    app.world.voice_needs_connect = needed
    on_discord.owner.chat = app.group(on_discord.sara, kind="voice")
    await on_discord.run()
    assert on_discord.outcome("Connect").result == result
    assert (len(on_discord.notes("FAILED")), on_discord.left) == (not needed, [])


async def test_a_missing_permission_is_no_verdict(on_either, only):
    only("An edit")
    if isinstance(on_either.app, DiscordStandIn):
        on_either.app.permit(on_either.group, attach_files=False)
    else:
        on_either.app.rooms[on_either.group.id].allows_photos = False
    await on_either.run()
    assert ["PictureRefused" in note for note in on_either.notes("not tried").values()] == [
        True
    ] * 2


async def test_an_outage_or_a_429_is_no_verdict_and_is_waited_out(on_telegram, only):
    only("An edit", "nudge")
    app = on_telegram.app
    app.fail("editMessageMedia", ApiError(502, "Bad Gateway"))
    app.fail("editMessageCaption", TooManyRequests(50))
    app.fail("deleteMessage", TooManyRequests(5))
    await on_telegram.run()
    assert [each.result for each in on_telegram.report.outcomes.values()] == [
        *("not tried", "not tried", "held")
    ]
    assert (on_telegram.clock.now() > 65, on_telegram.left) == (True, [])


# Whom it listens to, and for how long.


async def test_only_the_owners_command_and_taps_count(on_telegram, only):
    only("replace")
    trial, app, owner = on_telegram, on_telegram.app, on_telegram.owner
    omar = app.user("Omar")
    async with trial.running():
        command = await owner.command()
        await owner.type(f"{command}0", omar)
        await owner.type(command, omar, app.private(omar))
        await app.command_anonymously(trial.group, command)
        await owner.type(command)
        await owner.type(command, omar)
        question = await owner.questions.get()
        await owner.tap(question, "Yes", omar)
        await owner.tap(question, "No")
    assert trial.outcome("replace").result == "FAILED"
    assert [line[:16] for line in trial.printed[1:3]] == ["That was not a g", "That was anonymo"]


async def test_on_discord_only_the_code_in_a_server_begins_it(on_discord, only):
    only("replace")
    trial, app, owner = on_discord, on_discord.app, on_discord.owner
    omar = app.user("Omar")
    async with trial.running():
        command = await owner.command()
        await owner.type("/play", omar)
        await owner.type("/link doctor-1", omar)
        await owner.type(f"{command}0", omar)
        await owner.type(command, omar, app.private(omar))
        await owner.type(command)
        await owner.type(command, omar)
        question = await owner.questions.get()
        await owner.tap(question, "Yes")
    assert (question.viewer, trial.outcome("replace").result) == (trial.sara, "held")
    assert app.messages(trial.group, omar) == []


async def test_a_second_tap_does_not_answer_the_next_question(on_either, only):
    only("An edit")
    owner = on_either.owner
    async with on_either.running():
        await owner.type(await owner.command())
        await owner.tap(first := await owner.questions.get(), "Yes")
        second = await owner.questions.get()
        await owner.tap(first, "Yes")
        await owner.tap(second, "No")
    assert [each.result for each in on_either.report.outcomes.values()] == ["held", "FAILED"]


@pytest.mark.parametrize("wait", ["COMMAND_SECONDS", "TAP_SECONDS"])
async def test_it_does_not_wait_for_ever(on_either, monkeypatch, wait):
    monkeypatch.setattr(f"bot.hosting.live.chat.{wait}", 0.05)
    async with on_either.running():
        command = await on_either.owner.command()
        if wait == "TAP_SECONDS":
            await on_either.owner.type(command)
    [trouble] = on_either.report.troubles
    assert ("no tap" if wait == "TAP_SECONDS" else "command did not come") in trouble
    assert (on_either.notes("held"), on_either.left) == ({}, [])


# Cleaning up.


async def test_ctrl_c_in_the_middle_of_a_send_leaves_nothing(on_discord):
    on_discord.app.delay_next("send", 0.2)
    async with on_discord.running():
        await on_discord.owner.type(await on_discord.owner.command())
        await until(lambda: on_discord.app.server.routes["send"])
        on_discord.task.cancel()
    assert (on_discord.app.posted[on_discord.group], on_discord.left) == (1, [])
    assert on_discord.report.troubles == ["The check was interrupted."]


async def test_what_it_cannot_delete_it_owns_up_to(on_telegram, only):
    only("replace")
    on_telegram.app.fail("deleteMessage", ApiError(500, "Internal Server Error"), times=inf)
    await on_telegram.run()
    assert on_telegram.report.troubles == ["Messages that may be left in the chat: 2."]
    assert len(on_telegram.left) == 2


async def test_a_second_ctrl_c_leaves_at_once_and_says_what_is_left(on_discord, only):
    only("replace")
    app, owner = on_discord.app, on_discord.owner
    async with on_discord.running():
        await owner.type(await owner.command())
        await owner.questions.get()
        app.delay_next("token_delete", 30)
        on_discord.task.cancel()
        await until(lambda: app.server.routes["token_delete"])
        on_discord.task.cancel()
    assert on_discord.report.troubles[1] == "Messages that may be left in the chat: 3."
    assert len(on_discord.left) == 3


# The bot, and its players.


async def test_players_updates_wait_for_the_bot_which_ignores_the_checks(on_telegram, only):
    only("link in")
    trial, app, owner = on_telegram, on_telegram.app, on_telegram.owner
    omar = app.user("Omar")
    early, late = app.group(omar), app.group(omar)
    await owner.type("/play shayeb", omar, early)
    async with trial.running():
        await owner.type(await owner.command())
        await owner.type("/play hand", omar, late)
        app.patience = 0.7  # the link's /start is not confirmed
        for _ in range(2):
            await owner.answer(await owner.questions.get())
    assert trial.outcome("link in").result == "held"
    assert len(app.updates.pending) == 6
    answered = app.calls_by_method["answercallbackquery"]
    async with bot_here([app], "bot.db", ManualClock(), MAJLIS_FLOOD_LIMITS="false"):
        await until(lambda: app.messages(early) and app.messages(late))
    assert trial.left + app.messages(app.private(trial.sara)) == []
    assert app.calls_by_method["answercallbackquery"] == answered


async def test_a_players_update_in_mid_check_is_not_passed(on_telegram, only):
    only("replace")
    trial, app, owner = on_telegram, on_telegram.app, on_telegram.owner
    async with trial.running():
        await owner.type(await owner.command())
        question = await owner.questions.get()
        await owner.type("/play")
        await owner.tap(question, "Yes")
    assert trial.outcome("replace").result == "held"
    assert app.updates.pending[0].update["message"]["text"] == "/play"


@pytest.mark.parametrize(("before", "during"), [(71, 0), (70, 30)])
async def test_it_stops_rather_than_pass_a_crowd_of_updates(on_telegram, before, during):
    app, sara = on_telegram.app, on_telegram.sara
    app.patience = 0
    for _ in range(before):
        await app.command(sara, on_telegram.group, "/help")
    async with on_telegram.running():
        if during:
            await on_telegram.owner.command()
        for _ in range(during):
            await app.command(sara, on_telegram.group, "/help")
    assert "too many players' updates" in on_telegram.report.troubles[0]
    assert len(app.updates.pending) == before + during


async def test_it_gives_way_to_a_bot_that_serves_from_elsewhere(on_either):
    if isinstance(on_either.app, DiscordStandIn):
        on_either.app.fail_next("respond", 40060)
    else:
        on_either.app.fail("getUpdates", ApiError(409, OTHER_POLLER))
    await on_either.run()
    assert re.search("another process|go elsewhere", on_either.report.troubles[0])
    assert sum(on_either.app.posted.values()) == 0


async def test_the_bot_cannot_start_beside_it(on_telegram):
    async with on_telegram.running():
        await on_telegram.owner.command()
        with pytest.raises(SetupError, match="already using"):
            async with open_database(on_telegram.settings.majlis_db, Clock()):
                pass
        on_telegram.task.cancel()
    assert not on_telegram.settings.majlis_db.exists()


# The command itself.


async def test_the_command_does_not_run_beside_the_bot(folder, telegram):
    async with open_database(read_settings().majlis_db, Clock()):
        run = await Majlis(folder)("doctor", "--live", **telegram.environment())
    assert (run.status, "stop the bot first" in run.err) == (2, True)
    assert telegram.calls_by_method["getupdates"] == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_stopped_command_cleans_up_and_prints_its_table(folder, discord, stop):
    sara = discord.user("Sara")
    owner = Owner(discord, sara, discord.group(sara))
    async with Majlis(folder).started("doctor", "--live", **discord.environment()) as process:
        while b"/link" not in (line := await process.stdout.readline()):
            assert line
        await owner.type(line.decode().strip())
        await owner.answer(await owner.questions.get())
        await owner.questions.get()
        process.send_signal(stop)
        run = await ended(process)
    assert (run.status, run.err, discord.messages(owner.chat, sara)) == (130, "", [])
    assert re.search(r"\| An edit can replace the picture +\| held +\|", run.out)
    assert re.search(r"\| An edit with no upload keeps the picture +\| not tried \|", run.out)


@pytest.mark.long
@pytest.mark.parametrize(("holds", "status"), [(True, 0), (False, 1)])
async def test_the_command_exits_1_only_if_something_failed(folder, discord, holds, status):
    discord.world.edits_take_uploads = holds
    sara = discord.user("Sara")
    owner = Owner(discord, sara, discord.group(sara))
    attending = asyncio.create_task(owner.attend())
    async with Majlis(folder).started("doctor", "--live", **discord.environment()) as process:
        async for line in process.stdout:
            owner.terminal.put_nowait(line.decode())
        assert await process.wait() == status
    attending.cancel()


async def test_the_table_names_no_token_person_or_chat(on_telegram, only):
    only("replace")
    app = on_telegram.app
    app.fail("editMessageMedia", BadRequest(f"no such bot: {app.token.replace(':', '%3A')}"))
    await on_telegram.run()
    table = as_markdown([on_telegram.report], on_telegram.settings).replace(" ", "_")
    assert "no_such_bot" in table
    for private in (app.token[-20:], "Sara", str(on_telegram.sara.id), str(on_telegram.group.id)):
        assert private not in table
