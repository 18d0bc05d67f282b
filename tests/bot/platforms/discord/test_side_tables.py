"""Someone whose DMs are closed plays at a side table from a panel in the channel."""

from bot.screens.buttons import button_parts, data
from tests.bot.platforms.discord.rig import FACE_DOWN, has
from tests.standins.base import Button
from tests.support.party import button_for

NO_PANEL = "📭"


async def side_table(rig):
    """Deal El-Shayeb to three newcomers, and return them with the table's message."""
    await rig.deal(pictures=False)
    rig.manager.timers.pace = 1  # so that a result stands for a while
    players = host, *guests = [rig.app.user(name) for name in ("Noor", "Hamad", "Maha")]
    await rig.type(host, "/play shayeb")
    await rig.tap(host, rig.panel(host), "side table")
    lobby = rig.board()
    for guest in guests:
        await rig.tap(guest, lobby, "Join")
    table = button_parts(button_for(lobby, "start").data)[1]
    for verb in ("bots", "pictures", "start"):
        await rig.act(rig.app.press(host, lobby, Button("", data(verb, table, 0))))
    return players, lambda: next(each for each in rig.public() if each.id == lobby.id)


def own(rig, user):
    return [each for each in (*rig.private(user), *rig.ephemeral(user)) if each.buttons]


async def play_a_round(rig, players):
    while turns := [(user, p) for user in players for p in own(rig, user) if has(p, FACE_DOWN)]:
        await rig.tap(*turns[-1], FACE_DOWN)


async def test_a_panel_in_the_channel_shows_the_result_and_then_the_next_round(rig):
    players, message = await side_table(rig)
    guest = players[1]
    rig.app.close_dms(guest)
    await rig.tap(guest, message(), "My hand")
    panel = rig.panel(guest)
    await play_a_round(rig, players)
    [result] = (each for each in rig.ephemeral(guest) if each.id == panel.id)
    assert ("Round 1" in result.text, result.buttons) == (True, [])
    await rig.wait(10)
    assert (rig.panel(guest).id, "Round 2" in rig.panel(guest).text) == (panel.id, True)
    assert NO_PANEL not in message().text
    for _ in range(4):
        await play_a_round(rig, players)
        await rig.wait(10)
    here, by_dm = rig.panel(guest), rig.private(players[0])[-1]
    assert (has(here, "Rematch"), "Round 5" in here.text) == (True, True)
    assert (has(by_dm, "Rematch"), "Round 5" in by_dm.text) == (True, False)  # it is just above


async def test_the_group_is_told_when_the_next_rounds_panel_cannot_be_sent(rig):
    players, message = await side_table(rig)
    guest = players[1]
    await play_a_round(rig, players)
    rig.app.close_dms(guest)
    assert NO_PANEL not in message().text
    await rig.wait(10)
    [line] = (line for line in message().text.splitlines() if NO_PANEL in line)
    assert [each.name in line for each in players] == [False, True, False]
    await rig.tap(guest, message(), "My hand")
    assert ("Round 2" in rig.panel(guest).text, NO_PANEL in message().text) == (True, False)
