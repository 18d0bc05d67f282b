import pytest

from bot.delivery.platform import NamesRefused
from bot.screens.shared.names import clean_name
from tests.support.harness import GROUP

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Sara \n Ali ", "Sara Ali"),
        ("\u3164\u200b\u2800 \ufe0f", ""),
        ("\u202eevil\u2069", "evil"),
        ("\x01bold\x02", "bold"),
        ("x" * 500, "x" * 19 + "…"),
        ("a" + "\u0336" * 50, "a\u0336\u0336"),
        ("مُحَمَّد", "مُحَمَّد"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d👩\u200d👧 ❤\ufe0f\u200d🔥", "👩\u200d👩\u200d👧 ❤\ufe0f\u200d🔥"),
        ("x" * 16 + "👩\u200d👩\u200d👧", "x" * 16 + "…"),
        (SCOTLAND, SCOTLAND),
        ("a\U000e0068\U000e0069", "a"),
        ("\u200d\u200cSa\u00adra\u200d \u200c", "Sara"),
        ("a" + "\u200d" * 9 + "b\u2060\u180e\U0001bca0", "ab"),
        ("🤖 Sara 👑", "Sara"),
        ("🔵 🤖 Computer 2", "👤 Computer 2"),
        ("ＣＯＭＰＵＴＥＲ", "👤 ＣＯＭＰＵＴＥＲ"),
        ("كمبيوتر ٣", "👤 كمبيوتر ٣"),
        ("**@everyone** <b>", "**@everyone** <b>"),
    ],
)
def test_a_name_is_short_visible_and_never_a_computers(typed, shown):
    assert clean_name(typed) == shown


def test_names_that_look_alike_are_numbered():
    assert clean_name("SARA ", ["Sara"]) == "SARA (2)"
    assert clean_name("Sára", ["Sara", "SARA (2)"]) == "Sára (3)"
    assert clean_name("🌙", ["⭐"]) == "🌙"


async def test_someone_with_no_name_is_known_by_their_seat(harness):
    harness.names["Omar"] = "\u200b"
    await harness.lobby(people=["Sara", "Omar"])
    assert "🔵 Player 2" in harness.board().text


async def test_a_right_to_left_name_cannot_reorder_its_line(harness):
    await harness.lobby(people=["Sara", "عمر"])
    assert "🔵 \u2068عمر\u2069" in harness.board().text


def pictured(shown):
    plates = [plate for row in shown.screen.picture.rows for plate in getattr(row, "plates", ())]
    return sorted((plate.seat, plate.name, plate.computer) for plate in plates)


async def test_a_picture_names_the_seats_until_the_chat_refuses_a_name(harness):
    live = await harness.game("shayeb", ["Sara", "عمر"])
    people, computers = pictured(harness.board())[:2], pictured(harness.board())[2:]
    assert people == [(0, "Sara", False), (1, "عمر", False)]
    assert computers
    assert all(name and computer for _, name, computer in computers)
    harness.platform.failures[GROUP.chat].append(NamesRefused())
    await harness.press("Sara", f"pause-{live.table.id}")
    await harness.wait(10)
    assert pictured(harness.board()) == [(0, "", False), (1, "", False), *computers]
