import asyncio
import re

import pytest

from bot.delivery.platform import PlaceGone
from bot.model.chat import Place
from bot.screens.screen import PrivateScreen
from tests.support.lounge import OTHER_GROUP

THIRD_GROUP = Place("app", "third group")


async def invite(lounge):
    screen = (await lounge.tap("Sara", "Invite")).screen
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
async def test_a_code_puts_the_table_in_another_chat_in_its_own_language(lounge, as_typed):
    sitting = await lounge.lobby(people=["Sara"])
    code = await invite(lounge)
    await lounge.restart()
    await lounge.type("Omar", f"/link {as_typed(code)}", OTHER_GROUP, language="ar")
    assert (await lounge.sitting(OTHER_GROUP)).table.id == sitting.table.id
    assert "shared with another chat" in lounge.board().text
    assert "مشتركة" in lounge.board(OTHER_GROUP).text


async def test_only_the_host_invites(lounge):
    await lounge.lobby()
    assert "Only the host" in (await lounge.tap("Omar", "Invite")).note


async def test_a_code_works_once_and_expires(lounge):
    sitting = await lounge.lobby()
    code = await invite(lounge)
    await asyncio.gather(
        *(lounge.type("A", f"/link {code}", at) for at in (OTHER_GROUP, THIRD_GROUP))
    )
    assert len(sitting.table.rooms) == 2
    code = await invite(lounge)
    await lounge.wait(15 * 60)
    assert "expired" in (await lounge.type("B", f"/link {code}", Place("app", "late"))).note


async def test_a_chat_with_a_table_is_refused_and_the_code_is_not_spent(lounge):
    await lounge.lobby()
    await lounge.lobby("hand", place=OTHER_GROUP)
    code = await invite(lounge)
    assert "table of its own" in (await lounge.type("A", f"/link {code}", OTHER_GROUP)).note
    assert not (await lounge.type("A", f"/link {code}", THIRD_GROUP)).insist


async def test_repeated_wrong_codes_are_refused_for_the_person_and_for_the_chat(lounge):
    await lounge.lobby()
    code = await invite(lounge)
    for _ in range(5):
        assert "wrong" in (await lounge.type("A", "/link AAAAA-AAAAA", OTHER_GROUP)).note
    for who, place in (("A", THIRD_GROUP), ("B", OTHER_GROUP)):
        assert "Too many" in (await lounge.type(who, f"/link {code}", place)).note
    await lounge.wait(120)
    assert not (await lounge.type("A", f"/link {code}", OTHER_GROUP)).insist


async def test_losing_one_chat_does_not_end_the_game(lounge):
    sitting = await lounge.lobby(people=["Sara"])
    await lounge.type("Omar", f"/link {await invite(lounge)}", OTHER_GROUP)
    await lounge.tap("Omar", "Join", OTHER_GROUP)
    lounge.platform.failures["group"].append(PlaceGone())
    await lounge.tap("Sara", "Start")
    await lounge.finish(sitting)
    assert len(lounge.chat(OTHER_GROUP)) == 6
    await lounge.tap("Omar", "Rematch", OTHER_GROUP)
    assert [person.name for person in (await lounge.sitting(OTHER_GROUP)).table.people] == ["Omar"]


@pytest.mark.parametrize("omar_plays", [True, False])
async def test_a_linked_chat_can_free_itself_without_ending_the_game(lounge, omar_plays):
    sitting = await lounge.lobby(people=["Sara"])
    await lounge.type("Omar", f"/link {await invite(lounge)}", OTHER_GROUP)
    if omar_plays:
        await lounge.tap("Omar", "Join", OTHER_GROUP)
    await lounge.tap("Sara", "Start")
    join = lounge.board(OTHER_GROUP).data("Join")
    if omar_plays:
        assert "Only the host" in (await lounge.type("Lina", "/stop", OTHER_GROUP)).note
    await lounge.type("Lina", "/stop", OTHER_GROUP, admin=omar_plays)
    assert (await lounge.press("Lina", join, OTHER_GROUP)).insist
    assert [seat.present for seat in sitting.table.seats] == [True, False, False, False]
    assert (sitting.table.open, "shared" in lounge.board().text) == (True, False)
    assert await lounge.lobby("hand", ["Lina"], OTHER_GROUP) is not sitting
