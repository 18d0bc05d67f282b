"""Presses during a game, good and bad, and how a game ends."""

import asyncio

import pytest

from bot.delivery.platform import Budget
from bot.model.chat import Place
from bot.tables.limits import Limits
from bot.tables.request import Menu
from bot.tables.router import HANDLERS
from games.catalog import GAME_NAMES
from games.record import check, read_record
from tests.support.harness import GROUP, OTHER_GROUP, PACE, Shown

PEOPLE = ("Sara", "Omar", "Lina", "Noor")
every_game = pytest.mark.parametrize("game", GAME_NAMES)


@every_game
async def test_a_bad_press_changes_nothing_and_gets_a_private_reason(harness, game):
    live = await harness.game(game)
    who, data = harness.next_move(live)
    other = next(each for each in PEOPLE if each != who)
    head, before = "-".join(data.split("-")[:4]), (live.table, live.play)
    for presser, pressed, place, reason in (
        (other, data, GROUP, "not your turn"),
        ("Bystander", data, GROUP, "no seat"),
        ("Bystander", data, Place("app", "Bystander"), "no seat"),
        (who, data, OTHER_GROUP, "do not know that button"),
        (who, f"{head}-nonsense", GROUP, "do not know that button"),
        (who, data.replace(live.table.id, "0000000000"), GROUP, "no longer here"),
        (who, "x" * 65, GROUP, "do not know that button"),
        (who, "", GROUP, "do not know that button"),
    ):
        reply = await harness.press(presser, pressed, place)
        assert reply.must_show
        assert reason in reply.text
        assert (live.table, live.play) == before


@every_game
async def test_a_press_made_twice_at_once_counts_once(harness, game):
    live = await harness.game(game)
    who, data = harness.next_move(live)
    replies = await asyncio.gather(harness.press(who, data), harness.press(who, data))
    assert live.moves == 1 + (game == "brazillia")  # where the table drew first
    assert [reply.must_show for reply in replies] == [False, True]
    assert "earlier moment" in replies[1].text


async def test_coming_and_going_makes_no_button_stale(harness):
    live = await harness.game("shayeb", ["Sara", "Omar", "Lina"])
    await harness.move(live)
    while not live.mover:
        await harness.wait(PACE)
    who, data = harness.next_move(live)
    await harness.tap("Noor", "Join")
    await harness.tap_panel("Noor", "😏")
    await harness.type("Noor", "/leave")
    assert not (await harness.press(who, data)).must_show


@every_game
async def test_made_up_data_is_refused_without_an_error(harness, game):
    wanted = ["", "-", "0", "-1", "9" * 30, "٣", "1-1", "1-0-", "1-0-0-0", "x-y", "True", " 1"]
    verbs = HANDLERS.keys() - {"leave", "stop", "pause", "start"}
    live = await harness.lobby(game)
    for _ in ("lobby", "playing"):
        for verb in sorted(verbs):
            for each in wanted:
                reply = await harness.press("Sara", f"{verb}-{live.table.id}-{each}")
                assert isinstance(reply, Menu) or "went wrong" not in reply.text
        await harness.press("Sara", f"start-{live.table.id}")
    assert live.table.phase == "playing"


async def test_a_request_delivered_again_cannot_hit_the_next_game(harness):
    await harness.type("Sara", "/stop")
    refused = harness.last_request
    await harness.game()
    await harness.type("Sara", "/stop")
    obeyed = harness.last_request
    await harness.game()
    await harness.restart()
    for request in (refused, obeyed):
        assert (await harness.ask(request)).text == "That was already done."
    assert (await harness.live_table()).table.open


async def test_computers_move_at_a_pace_that_people_can_follow(harness):
    live = await harness.game("shayeb", ["Sara"])
    await harness.move(live)
    turns = live.play.turns_played
    await harness.wait(PACE - 0.1)
    assert live.play.turns_played == turns
    await harness.wait(0.1)
    assert live.play.turns_played == turns + 1


async def test_a_rounds_result_stays_and_the_next_board_comes_below_after_a_wait(harness):
    live = await harness.game()
    while live.mover:
        await harness.move(live)
    await harness.wait(4 * PACE - 0.1)
    (result,) = harness.chat()
    assert "is left with the Shayeb" in result.text
    assert result.text in harness.panel("Omar").text
    await harness.wait(0.1)
    assert harness.chat()[0] == result
    assert "Round 2 of 5" in harness.chat()[1].text


async def test_no_result_is_merged_away_however_far_the_board_lags(harness):
    live = await harness.game()
    route = harness.platform.route
    slow = (Budget(1, 100),)
    harness.platform.route = lambda *to: (
        at._replace(budgets=slow) if (at := route(*to)).lane == "group" else at
    )
    await harness.finish(live)
    await harness.restart()
    await harness.wait(700)
    *results, standings = harness.chat()
    assert [each.text.split(":")[0][-7:] for each in results] == [f"Round {n}" for n in range(1, 6)]
    assert "game over" in standings.text


async def test_a_hint_is_for_games_against_computers_unless_the_host_says(harness):
    live = await harness.game("hand", ["Sara", "Omar"])
    assert "Hints are off" in (await harness.press("Sara", f"hint-{live.table.id}")).text
    for people, rules in ((["Sara"], ()), (["Sara", "Omar"], ("Hints",))):
        await harness.type("Sara", "/stop")
        live = await harness.game("hand", people, *rules)
        await harness.wait(PACE)
        hints = {(await harness.tap_panel(live.mover.name, "Hint")).text for _ in range(3)}
        assert len(hints) == 1
        assert any(suit in hints.copy().pop() for suit in "♠♥♦♣")


async def test_a_choice_in_hand_changes_no_other_screen(harness):
    live = await harness.game("hand", ["Sara", "Omar", "Lina"])
    await harness.move(live)
    who = live.mover.name
    harness.platform.writes.clear()
    await harness.tap_panel(who, "Draw")
    assert [each.address.account.id for each in harness.platform.writes] == [who]


async def test_a_way_of_sorting_is_remembered_for_each_player(harness):
    await harness.game("hand", ["Sara", "Omar"])
    await harness.tap_panel("Omar", "Sort")
    await harness.type("Sara", "/stop")
    await harness.game("hand", ["Sara", "Omar"])
    offered = {who: harness.panel(who).data("Sort") for who in ("Sara", "Omar")}
    assert offered["Sara"].endswith("-suit")
    assert offered["Omar"].endswith("-rank")


async def test_the_secret_is_shown_only_once_the_game_has_ended(harness):
    live = await harness.game()
    for _ in range(40):
        await harness.move(live)
    assert (
        "once the game has ended" in (await harness.press("Sara", f"check-{live.table.id}-0")).text
    )
    assert not any(live.secret in str(each.screen) for each in harness.platform.writes)
    await harness.type("Sara", "/stop")
    assert live.secret not in harness.board().text
    reply = await harness.tap("Bystander", "Check the deal")
    record = read_record(reply.screen.file.content)
    assert reply.for_all
    assert (record.finished, len(record.moves)) == (False, 40)
    assert check(record).result == live.play.result
    assert record.digest in reply.screen.text
    assert live.secret in reply.screen.text
    assert "just been posted" in (await harness.tap("Omar", "Check the deal")).text


async def test_a_long_games_deals_come_in_pages_that_fit(harness):
    people = ["A" * 20, "B" * 20, "C" * 20, "D" * 20, "E" * 20]
    live = await harness.game("hand", people)
    await harness.manager.play_out(live.table.id)
    await harness.wait(0)
    data, text = harness.board().data("Check"), ""
    while data:
        page = Shown(None, (await harness.press(people[0], data)).screen)
        assert len(page.screen.text.encode("utf-16-le")) // 2 <= 3500
        text, data = text + page.text, page.choices and page.data("Later")
    assert all(f"Round {number}\n" in text for number in range(1, 10))


async def test_rematch_keeps_seats_rules_panels_and_the_tally_with_a_new_secret(harness):
    first = await harness.game("shayeb", ["Sara", "Omar", "Lina"], "Rounds", "Rounds")
    await harness.type("Lina", "/leave")
    await harness.finish(first)
    rematch, messages = harness.board().data("Rematch"), len(harness.platform.messages)
    assert "Only its players" in (await harness.press("Bystander", rematch)).text
    await asyncio.gather(
        harness.press("Omar", rematch, panel=False), harness.press("Sara", rematch, panel=False)
    )
    second = await harness.live_table()
    assert [seat.person and seat.person.name for seat in second.table.seats] == [
        "Sara",
        "Omar",
        None,
        None,
    ]
    assert (second.table.rules.rounds, second.table.seats[1].host) == (3, True)
    assert second.table.commitment != first.table.commitment
    assert len(harness.platform.messages) == messages + 1
    assert "a new table" in harness.panel("Sara").text
    await harness.tap("Omar", "Start")
    await harness.finish(second)
    wins = sum(0 in game.play.result.winners for game in (first, second))
    assert f"after 2 games: 🔴 Sara {wins}" in harness.board().text


async def test_someone_at_two_tables_is_asked_which_hand(harness):
    await harness.lobby("hand")
    other = await harness.lobby("shayeb", place=OTHER_GROUP)
    private = Place("app", "Omar")
    menu = Shown(None, (await harness.type("Omar", "/hand", private)).screen)
    assert (
        await harness.press("Omar", menu.data("El-Shayeb"), private)
    ).panel.table == other.table.id
    assert "want to leave" in (await harness.type("Omar", "/leave", private)).screen.text


async def test_limits_refuse_clearly(harness):
    harness.limits = Limits(presses=Budget(5, 1), tables_each=2, tables=3)
    await harness.restart()
    notes = [
        (await harness.type("Sara", "/play hand", Place("app", str(n)))).text for n in range(3)
    ]
    assert notes == ["", "", "You sit at too many tables. Finish or stop one first."]
    await harness.type("Omar", "/play hand")
    assert "too many tables" in (await harness.tap("Sara", "Join")).text
    assert "Every table is in use" in (await harness.type("Lina", "/play hand", OTHER_GROUP)).text
    assert "limit is 200" in (await harness.type("Sara", "/play " + "x" * 201)).text
    assert "too fast" in (await harness.type("Sara", "/help")).text
    await harness.wait(1)
    assert (await harness.type("Sara", "/help")).screen


async def test_a_link_can_open_a_screen_but_never_act(harness):
    live = await harness.game()
    (who, move), table = harness.next_move(live), live.table

    async def follow(data):
        return await harness.ask(harness.request(who, Place("app", who), data=data, by_link=True))

    for data in (move, "forget-yes", f"leave-{table.id}", "set-direct-1", "play-hand"):
        assert "do not know that button" in (await follow(data)).text
    assert live.table == table
    assert (await follow(f"hand-{table.id}")).panel.table == table.id
    assert "cannot be undone" in (await follow("forget")).screen.text


@pytest.mark.parametrize("restart", [False, True])
async def test_an_old_table_never_writes_over_the_panel_that_it_handed_on(harness, restart):
    first = await harness.game("shayeb", ["Sara", "Omar"])
    await harness.type("Sara", "/stop")
    await harness.tap("Sara", "Rematch")
    await harness.tap("Sara", "Start")
    if restart:
        await harness.restart()
    live = harness.panel("Omar").text
    for verb in ("pause", "check", "check"):
        await harness.press("Omar", f"{verb}-{first.table.id}-0")
    assert harness.panel("Omar").text == live


@pytest.mark.parametrize("why", ["a day later", "already followed"])
async def test_an_old_rematch_button_seats_only_its_presser(harness, why):
    await harness.game()
    await harness.type("Sara", "/stop")
    rematch = harness.board().data("Rematch")
    if why == "a day later":
        await harness.wait(86_400)
    else:
        await harness.press("Sara", rematch)
        await harness.type("Sara", "/stop")
    await harness.press("Omar", rematch)
    assert [person.name for person in (await harness.live_table()).table.people] == ["Omar"]


async def test_a_private_game_does_not_hide_the_hand_at_a_groups_table(harness):
    private = Place("app", "Omar")
    await harness.lobby("hand")
    await harness.type("Omar", "/play shayeb", private)
    assert len(Shown(None, (await harness.type("Omar", "/hand", private)).screen).choices) == 2


async def test_a_player_is_heard_even_if_their_app_does_not_name_the_topic(harness):
    topic = Place("app", GROUP.chat, "topic")
    live = await harness.lobby(people=["Sara"], place=topic)
    assert (await harness.press("Omar", harness.board(topic).data("Join"))).must_show
    await harness.press("Sara", harness.board(topic).data("Start"))
    assert (live.table.phase, len(live.table.people)) == ("playing", 1)
