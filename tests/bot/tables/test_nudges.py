"""Knowing that it is your turn, and that your panel is current."""

from random import Random

import pytest

from bot.delivery.address import Board, Nudge, Panel
from bot.screens.text import COUNTDOWN
from games.catalog import GAME_NAMES
from tests.bot.delivery.test_delivery import rerouted
from tests.support.harness import GROUP, PACE

TWO = ["Sara", "Omar"]


@pytest.fixture(autouse=True)
def panels_in_the_group(harness):
    harness.platform.direct = False


def nudges(harness):
    return [each.address for each in harness.platform.writes if isinstance(each.address, Nudge)]


def ends_at(harness, who):
    return int(COUNTDOWN.search(harness.panel(who).screen.text)[1])


async def play_turn(harness, live):
    turn = live.play.turn_number
    while live.play.turn_number == turn:
        await harness.move(live)


@pytest.mark.parametrize("clock", [(), ("Clock",)])
@pytest.mark.parametrize("direct", [False, True])
async def test_a_nudge_comes_where_the_panel_is_and_goes_with_the_move(harness, direct, clock):
    harness.platform.direct = direct
    live = await harness.game("hand", TWO, *clock)
    await harness.wait(15.1)
    assert [(each.name, each.in_chat) for each in nudges(harness)] == [
        (live.mover.name, not direct)
    ]
    await play_turn(harness, live)
    assert harness.shown(Nudge) == []


async def test_someone_who_is_tapping_along_gets_none(harness):
    live = await harness.game("brazillia")
    for _ in range(12):
        await harness.wait(14)
        await harness.move(live)
    await harness.press(live.mover.name, f"sort-{live.table.id}-rank")
    await harness.wait(50)
    assert nudges(harness) == []


async def test_it_comes_sooner_only_while_it_is_needed(harness):
    harness.platform.direct = True
    live = await harness.game("hand", TWO)
    slow, seen = live.mover.name, []
    for seconds in (20, 20, 8, 8):
        await harness.wait(6)
        seen.append(len(harness.shown(Nudge)))
        await harness.wait(seconds - 6)
        await play_turn(harness, live)
        await play_turn(harness, live)
        assert live.mover.name == slow
    assert seen == [0, 1, 1, 0]


async def test_only_the_nudged_player_chooses_always_or_never(harness):
    live = await harness.game("hand", TWO)
    slow, other = sorted(TWO, key=lambda name: name != live.mover.name)
    await harness.wait(16)
    (nudge,) = harness.shown(Nudge)
    assert "who was nudged" in (await harness.press(other, nudge.data("Never"))).text
    await harness.press(slow, nudge.data("Never"))
    assert harness.shown(Nudge) == []
    for _ in range(2):
        await play_turn(harness, live)
    await harness.wait(50)
    assert len(nudges(harness)) == 1
    await harness.press(slow, nudge.data("Always"))
    for _ in range(2):
        await play_turn(harness, live)
    assert [each.address.name for each in harness.shown(Nudge)] == [slow]


async def test_alone_with_computers_nobody_is_hurried(harness):
    live = await harness.game("hand", ["Sara"], "Clock")
    await harness.wait(500)
    assert (live.mover.name, nudges(harness)) == ("Sara", [])


async def test_slow_players_in_a_lively_chat_get_under_a_message_in_four_turns(harness):
    live, rng = await harness.game("shayeb"), Random(0)
    while live.table.open:
        harness.manager.delivery.chatter(GROUP, 3)
        await harness.wait(rng.uniform(2, 22))
        await harness.move(live)
    boards = max(int(ref) for ref in harness.platform.messages) + 1 - 4 - len(nudges(harness))
    assert len(nudges(harness)) > 5
    assert (boards + len(nudges(harness))) / live.play.turns_played < 0.25


async def test_a_countdown_needs_no_edit_and_shows_nobody_a_secret_choice(harness):
    live = await harness.game("brazillia", TWO)
    mover, other = sorted(TWO, key=lambda name: name != live.mover.name)
    assert ends_at(harness, mover) == ends_at(harness, other) == harness.clock.wall() + 120
    await harness.move(live)
    told = ends_at(harness, other)
    harness.platform.writes.clear()
    await harness.wait(10)
    assert harness.platform.writes == []
    await harness.tap_panel(mover, "Pick")
    assert [each.address.account.id for each in harness.platform.writes] == [mover]
    assert (ends_at(harness, mover), ends_at(harness, other)) == (harness.clock.wall() + 120, told)
    await harness.wait(119)
    assert live.mover.name == mover
    await harness.wait(1)
    assert live.mover.name == other


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_every_panel_follows_play_to_the_end(harness, game):
    live = await harness.game(game)
    for _ in range(30):
        await harness.move(live)
        assert all(
            each.screen == live.messages.screen(each.address) for each in harness.shown(Panel)
        )
    await harness.type("Sara", "/stop")
    assert [bool(each.data("Rematch")) for each in harness.shown(Panel)] == [True] * 4


async def test_a_panel_that_stops_following_says_so_and_still_shows_the_big_moments(harness):
    live = await harness.game()
    rerouted(harness, follows_play=False)
    await harness.move(live)
    waiting = [name for name in ("Sara", "Omar", "Lina", "Noor") if name != live.mover.name]
    assert all("no longer follows" in harness.panel(name).text for name in waiting)
    assert "no longer follows" not in harness.panel(live.mover.name).text
    while live.play.deals == 1:
        await (harness.move(live) if live.mover else harness.wait(PACE))
    assert all("Round 2" in each.text for each in harness.shown(Panel))


async def test_a_panel_says_so_before_it_can_no_longer_be_edited(harness):
    rerouted(harness, editable_until=harness.clock.wall() + 900)
    live = await harness.game("hand", TWO, "Clock")
    other = next(name for name in TWO if name != live.mover.name)
    await harness.wait(870)
    assert "no longer follows" not in harness.panel(other).text
    await harness.wait(20)
    assert harness.panel(other).data("Refresh")


@pytest.mark.parametrize("label", ["Hint", "Refresh"])
async def test_any_press_mends_an_edit_that_was_lost(harness, label):
    live = await harness.game("hand", TWO, "Hints")
    who = live.mover.name
    harness.platform.writes.clear()
    await harness.press(who, f"{label.lower()}-{live.table.id}")
    assert [type(each.address) for each in harness.platform.writes] == [Panel]


async def test_a_panel_in_a_private_chat_names_its_group(harness):
    harness.platform.direct = True
    await harness.type("Sara", "/play hand", chat_name="Thursday Majlis")
    await harness.tap("Sara", "Start")
    assert "Thursday Majlis" in harness.panel("Sara").text
    assert all("Thursday" not in each.text for each in harness.shown(Board))


@pytest.mark.parametrize("waited", [0, 20], ids=["before the nudge", "after it"])
async def test_after_a_restart_the_movers_countdown_is_soon_put_right(harness, waited):
    live = await harness.game("hand", TWO)
    who, turn = live.mover.name, live.play.turn_number
    await harness.wait(waited)
    await harness.restart(down_for=600)
    await harness.wait(15)
    assert ends_at(harness, who) == harness.clock.wall() + 45
    await harness.wait(45)
    assert (await harness.live_table()).play.turn_number > turn
