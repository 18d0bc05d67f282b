from bot.screens.text import ITALIC


async def test_the_lobby_lists_the_length_the_clock_and_only_unusual_rules(harness):
    await harness.lobby("hand", people=["Sara"])
    assert "\nRounds: 9 · Clock: normal\n\n" in harness.board().text
    await harness.tap("Sara", "House rules")
    assert "Tap a rule to change it. Only 🔴 Sara can." in harness.board().text
    await harness.tap("Sara", "Discards shown")
    await harness.tap("Sara", "Done")
    assert "\nRounds: 9 · Clock: normal\nDiscards shown: all\n\n" in harness.board().text


async def test_arabic_is_never_slanted(harness):
    await harness.lobby(people=["Sara"])
    assert ITALIC in harness.board().screen.text
    await harness.tap("Sara", "العربية")
    assert ITALIC not in harness.board().screen.text
