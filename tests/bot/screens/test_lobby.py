from bot.screens.text import ITALIC


async def test_the_lobby_lists_the_length_the_clock_and_only_unusual_rules(lounge):
    await lounge.lobby("hand", people=["Sara"])
    assert "\nRounds: 9 · Clock: normal\n\n" in lounge.board().text
    await lounge.tap("Sara", "House rules")
    assert "Tap a rule to change it. Only 🔴 Sara can." in lounge.board().text
    await lounge.tap("Sara", "Discards shown")
    await lounge.tap("Sara", "Done")
    assert "\nRounds: 9 · Clock: normal\nDiscards shown: all\n\n" in lounge.board().text


async def test_arabic_is_never_slanted(lounge):
    await lounge.lobby(people=["Sara"])
    assert ITALIC in lounge.board().screen.text
    await lounge.tap("Sara", "العربية")
    assert ITALIC not in lounge.board().screen.text
