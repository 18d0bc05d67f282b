"""No request, person or chat holds up the others."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.store.trouble import NotSaved
from tests.bot.platforms.telegram.rig import Rig
from tests.standins.base import Button
from tests.standins.telegram.rooms import user_json
from tests.support.driver import until
from tests.support.party import button

WAITING = "telegram commands waiting for MajlisTestBot"
limited = pytest.mark.parametrize("options", [{"flood_limits": True}])


def hold_up(rig, verb):
    """Keep requests with this verb waiting, once carried out, until the event is set."""
    handle, go_on, handled = rig.manager.handle, asyncio.Event(), []

    async def held(request, reservation):
        reply = await handle(request, reservation)
        handled.append(request.verb)
        if request.verb == verb:
            await go_on.wait()
        return reply

    rig.manager.handle = held
    return go_on, handled


def tap(rig, user, message, choice):
    return asyncio.create_task(rig.app.press(user, message, choice))


def stored(rig):
    return rig.manager.recall(WAITING)


def on_disk(rig):
    return b"".join(file.read_bytes() for file in rig.path.parent.glob("majlis.db*"))


async def test_a_slow_request_holds_up_no_other_however_many_follow(rig):
    await rig.game()
    user, panel, _ = rig.choice()
    go_on, handled = hold_up(rig, "sort")
    sorting = tap(rig, user, panel, button(panel, "Sort"))
    chats = [rig.app.group(rig.omar) for _ in range(120)]  # more than one poll brings
    await asyncio.gather(*(rig.app.command(rig.omar, chat, "/stats") for chat in chats))
    await until(lambda: all(map(rig.app.messages, chats)) and "sort" in handled)
    assert not sorting.done()
    go_on.set()
    await sorting
    assert handled.count("sort") == 1


async def test_a_slow_request_that_cannot_be_stored_stays_unconfirmed_and_acts_once(rig):
    async def refuse(*_):
        raise NotSaved("locked")

    rig.manager.remember = refuse
    go_on, handled = hold_up(rig, "play")
    playing = asyncio.create_task(rig.app.command(rig.sara, rig.group, "/play hand"))
    await until(lambda: handled)
    other = rig.app.group(rig.omar)
    asking = asyncio.create_task(rig.app.command(rig.omar, other, "/stats"))
    await until(lambda: rig.app.messages(other))
    assert len(rig.app.updates.pending) == 2
    go_on.set()
    await asyncio.gather(playing, asking)
    assert handled == ["play", "stats"]


async def test_a_locked_database_holds_up_only_what_must_be_saved(rig):
    await rig.lobby()
    private = rig.app.private(rig.lina)
    with closing(sqlite3.connect(rig.path)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        starting = tap(rig, rig.sara, rig.board(), button(rig.board(), "Start"))
        await asyncio.sleep(0.05)
        asking = asyncio.create_task(rig.app.command(rig.lina, private, "/help"))
        await until(lambda: rig.private(rig.lina))
        assert "could not be saved" in await starting
    await rig.act(asking)
    await rig.tap(rig.sara, rig.board(), "Start")
    assert "Round 1" in rig.board().text


async def test_a_slow_press_that_was_carried_out_is_not_repeated_after_a_crash(server, path):
    rig = Rig(server, path)
    async with rig.running():
        await rig.game()
        hold_up(rig, "sort")
        panel = rig.panel(rig.omar)
        sorting = tap(rig, rig.omar, panel, button(panel, "Sort"))
        await until(lambda: server.last_update[1].get("data", "").startswith("sort"))
        await until(lambda: not server.updates.pending)
        assert "Omar" in await stored(rig)
        assert "Round 1" not in await stored(rig), "only what is needed to act on it"
    async with rig.running():
        await sorting
        assert (rig.manager.counts["requests"], rig.manager.counts["refusals"]) == (1, 1)
        assert await stored(rig) == "[]"
    async with rig.running():
        assert rig.manager.counts["requests"] == 0


async def test_a_slow_forget_is_never_stored_and_holds_up_no_other(rig):
    await rig.type(rig.lina, "/forget", rig.app.private(rig.lina))
    go_on, handled = hold_up(rig, "forget")
    forgetting = tap(rig, rig.lina, rig.private(rig.lina)[0], Button("", "forget-yes"))
    await until(lambda: handled)
    asking = asyncio.create_task(rig.app.command(rig.omar, rig.group, "/stats"))
    await until(lambda: rig.app.messages(rig.group))
    go_on.set()
    await rig.act(asyncio.gather(forgetting, asking))
    assert b"Lina" not in on_disk(rig)
    assert str(rig.lina.id).encode() not in on_disk(rig)


@limited
@pytest.mark.parametrize("old_app", [False, True])
async def test_a_bystanders_repeats_merge_and_the_board_keeps_its_pace(rig, old_app):
    await rig.game()
    await rig.wait(30)
    bystander, edits = rig.app.user("Bystander"), []

    def time_the_board(post):
        if post.viewer is None and "/forget" not in post.text:
            edits.append(rig.clock.now())

    rig.app.watchers.append(time_the_board)
    for _ in range(20):
        await rig.type(bystander, "/help", old_app=old_app)
        while await rig.move() == "":  # a pick, which changes no board
            pass
        await rig.wait(3)
    paced = edits.copy()
    await rig.wait(30)
    helps = [each for each in rig.shown if "/forget" in each.text]
    assert 2 <= len(helps) <= 3
    assert len(paced) >= 14
    assert max(map(float.__sub__, paced[1:], paced)) <= 9, "at most one other call's turn"
    assert rig.app.floods == 0


@pytest.mark.parametrize(
    "options", [{"flood_limits": True, "validate": False}], ids=["flood limits"]
)
async def test_twelve_restless_groups_do_not_keep_a_lobby_from_the_thirteenth(rig):
    sorters = []
    for number in range(12):
        user = rig.app.user(f"Sorter {number}")
        chat = rig.app.group(user)
        await rig.type(user, "/play hand", chat)
        await rig.wait(1)
        lobby, table = rig.board(chat), rig.board(chat).buttons[0].data.split("-")[1]
        for data in (f"pictures-{table}-0", f"bots-{table}-1", f"start-{table}"):
            await rig.act(rig.app.press(user, lobby, Button("", data)))
        await rig.wait(1)
        sorters.append((user, chat))
    await rig.tap(user, rig.board(chat), "My hand")
    wishes = [
        [
            (user, panel, Button("", f"{button(panel, 'Sort').data.rpartition('-')[0]}-{way}"))
            for way in ("rank", "suit")
        ]
        for user, chat in sorters
        for panel in rig.ephemeral(user, chat)[-1:]
    ]
    rig.app.calls_by_method.clear()
    for fifth in range(25):
        if fifth == 10:
            await rig.app.command(rig.sara, rig.group, "/play hand")
        await asyncio.gather(*(rig.app.press(*each[fifth % 2]) for each in wishes))
        await rig.wait(0.2)
    assert rig.board()
    edits = (count for name, count in rig.app.calls_by_method.items() if name.startswith("edit"))
    assert sum(edits) > 100, "the whole bot's budget was in use"
    assert rig.app.floods == 0


async def test_the_host_can_raise_the_whole_bots_rate(server, path):
    rig = Rig(server, path, majlis_flood_limits=True, telegram_calls_per_second=60)
    async with rig.running():
        chats = [server.group(rig.sara) for _ in range(80)]
        await asyncio.gather(*(server.command(rig.sara, chat, "/stats") for chat in chats))
        await rig.wait(0.99)
        assert 60 <= len(rig.shown) <= 70


async def test_a_stop_that_version_1_stored_is_carried_out(server, path):
    rig = Rig(server, path)
    async with rig.running():
        await rig.lobby()
        stop = server.written(user_json(rig.sara), rig.group, text="/stop")
        await rig.manager.remember(WAITING, json.dumps([stop]))
    async with rig.running():
        assert any("closed" in each.text for each in server.messages(rig.group))
        assert await stored(rig) == "[]"
