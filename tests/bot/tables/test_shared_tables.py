import asyncio
import re

import pytest

from bot.delivery.platform import PlaceGone
from bot.model.chat import Place
from bot.screens.screen import PrivateScreen
from tests.support.harness import OTHER_GROUP

THIRD_GROUP = Place("app", "third group")


async def invite(harness):
    screen = (await harness.tap("Sara", "Invite")).screen
    assert isinstance(screen, PrivateScreen)
    return re.search(r"/link ([\w-]+)", screen.text)[1]


@pytest.mark.parametrize(
    "as_typed",
    [
        str,
        str.lower,
        lambda code: f' "{code.replace("-", " ")}" ',
        lambda code: code.translate(str.maketrans("23456789", "٢٣٤٥٦٧٨٩")),
    ],
)
async def test_a_code_puts_the_table_in_another_chat_in_its_own_language(harness, as_typed):
    live = await harness.lobby(people=["Sara"])
    code = await invite(harness)
    await harness.restart()
    await harness.type("Omar", f"/link {as_typed(code)}", OTHER_GROUP, language="ar")
    assert (await harness.live_table(OTHER_GROUP)).table.id == live.table.id
    assert "shared with another chat" in harness.board().text
    assert "معاكم محادثة ثانية" in harness.board(OTHER_GROUP).text


async def test_only_the_host_invites(harness):
    await harness.lobby()
    assert "Only the host" in (await harness.tap("Omar", "Invite")).text


async def test_a_code_works_once_and_expires(harness):
    live = await harness.lobby()
    code = await invite(harness)
    await asyncio.gather(
        *(harness.type("A", f"/link {code}", at) for at in (OTHER_GROUP, THIRD_GROUP))
    )
    assert len(live.table.rooms) == 2
    code = await invite(harness)
    await harness.wait(15 * 60)
    assert "expired" in (await harness.type("B", f"/link {code}", Place("app", "late"))).text


async def test_a_chat_with_a_table_is_refused_and_the_code_is_not_spent(harness):
    await harness.lobby()
    await harness.lobby("hand", place=OTHER_GROUP)
    code = await invite(harness)
    assert "table of its own" in (await harness.type("A", f"/link {code}", OTHER_GROUP)).text
    assert not (await harness.type("A", f"/link {code}", THIRD_GROUP)).must_show


async def test_repeated_wrong_codes_are_refused_for_the_person_and_for_the_chat(harness):
    await harness.lobby()
    code = await invite(harness)
    for _ in range(5):
        assert "wrong" in (await harness.type("A", "/link AAAAA-AAAAA", OTHER_GROUP)).text
    for who, place in (("A", THIRD_GROUP), ("B", OTHER_GROUP)):
        assert "Too many" in (await harness.type(who, f"/link {code}", place)).text
    await harness.wait(120)
    assert not (await harness.type("A", f"/link {code}", OTHER_GROUP)).must_show


async def test_losing_one_chat_does_not_end_the_game(harness):
    live = await harness.lobby(people=["Sara"])
    await harness.type("Omar", f"/link {await invite(harness)}", OTHER_GROUP)
    await harness.tap("Omar", "Join", OTHER_GROUP)
    harness.platform.failures["group"].append(PlaceGone())
    await harness.tap("Sara", "Start")
    await harness.finish(live)
    assert len(harness.chat(OTHER_GROUP)) == 6
    await harness.tap("Omar", "Rematch", OTHER_GROUP)
    assert [person.name for person in (await harness.live_table(OTHER_GROUP)).table.people] == [
        "Omar"
    ]


@pytest.mark.parametrize("omar_plays", [True, False])
async def test_a_linked_chat_can_free_itself_without_ending_the_game(harness, omar_plays):
    live = await harness.lobby(people=["Sara"])
    await harness.type("Omar", f"/link {await invite(harness)}", OTHER_GROUP)
    if omar_plays:
        await harness.tap("Omar", "Join", OTHER_GROUP)
    await harness.tap("Sara", "Start")
    join = harness.board(OTHER_GROUP).data("Join")
    if omar_plays:
        assert "Only the host" in (await harness.type("Lina", "/stop", OTHER_GROUP)).text
    await harness.type("Lina", "/stop", OTHER_GROUP, admin=omar_plays)
    assert (await harness.press("Lina", join, OTHER_GROUP)).must_show
    assert [seat.present for seat in live.table.seats] == [True, False, False, False]
    assert (live.table.open, "shared" in harness.board().text) == (True, False)
    assert await harness.lobby("hand", ["Lina"], OTHER_GROUP) is not live
