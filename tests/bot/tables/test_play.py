"""Presses during a game, good and bad, and how a game ends."""

import asyncio

import pytest

from bot.delivery.platform import Budget
from bot.model.chat import Place
from bot.tables.actions import ACTIONS
from bot.tables.limits import Limits
from games.catalog import GAME_NAMES
from games.record import check, read_record
from tests.support.lounge import GROUP, OTHER_GROUP, PACE, Shown

PEOPLE = ("Sara", "Omar", "Lina", "Noor")
every_game = pytest.mark.parametrize("game", GAME_NAMES)


@every_game
async def test_a_bad_press_changes_nothing_and_gets_a_private_reason(lounge, game):
    sitting = await lounge.game(game)
    who, data = lounge.next_move(sitting)
    other = next(each for each in PEOPLE if each != who)
    head, before = "-".join(data.split("-")[:4]), (sitting.table, sitting.play)
    for presser, pressed, place, reason in (
        (other, data, GROUP, "not your turn"),
        ("Bystander", data, GROUP, "no seat"),
        ("Bystander", data, Place("app", "Bystander"), "no seat"),
        (who, data, OTHER_GROUP, "do not know that button"),
        (who, f"{head}-nonsense", GROUP, "do not know that button"),
        (who, data.replace(sitting.table.id, "0000000000"), GROUP, "no longer here"),
        (who, "x" * 65, GROUP, "do not know that button"),
        (who, "", GROUP, "do not know that button"),
    ):
        reply = await lounge.press(presser, pressed, place)
        assert reply.insist
        assert reason in reply.note
        assert (sitting.table, sitting.play) == before


@every_game
async def test_a_press_made_twice_at_once_counts_once(lounge, game):
    sitting = await lounge.game(game)
    who, data = lounge.next_move(sitting)
    replies = await asyncio.gather(lounge.press(who, data), lounge.press(who, data))
    assert sitting.moves == 1
    assert [reply.insist for reply in replies] == [False, True]
    assert "earlier moment" in replies[1].note


async def test_coming_and_going_makes_no_button_stale(lounge):
    sitting = await lounge.game("shayeb", ["Sara", "Omar", "Lina"])
    await lounge.move(sitting)
    while not sitting.mover:
        await lounge.wait(PACE)
    who, data = lounge.next_move(sitting)
    await lounge.tap("Noor", "Join")
    await lounge.tap_panel("Noor", "😏")
    await lounge.type("Noor", "/leave")
    assert not (await lounge.press(who, data)).insist


@every_game
async def test_made_up_data_is_refused_without_an_error(lounge, game):
    wanted = ["", "-", "0", "-1", "9" * 30, "٣", "1-1", "1-0-", "1-0-0-0", "x-y", "True", " 1"]
    verbs = [*ACTIONS.keys() - {"leave", "stop", "pause", "start"}, "check", "rematch", "set"]
    sitting = await lounge.lobby(game)
    for _ in ("lobby", "playing"):
        for verb in sorted(verbs):
            for each in wanted:
                reply = await lounge.press("Sara", f"{verb}-{sitting.table.id}-{each}")
                assert "went wrong" not in reply.note
        await lounge.press("Sara", f"start-{sitting.table.id}")
    assert sitting.table.phase == "playing"


async def test_a_request_delivered_again_cannot_hit_the_next_game(lounge):
    await lounge.type("Sara", "/stop")
    refused = lounge.last_request
    await lounge.game()
    await lounge.type("Sara", "/stop")
    obeyed = lounge.last_request
    await lounge.game()
    await lounge.restart()
    for request in (refused, obeyed):
        assert (await lounge.ask(request)).note == "That was already done."
    assert (await lounge.sitting()).table.open


async def test_computers_move_at_a_pace_that_people_can_follow(lounge):
    sitting = await lounge.game("shayeb", ["Sara"])
    await lounge.move(sitting)
    turns = sitting.play.turns_played
    await lounge.wait(PACE - 0.1)
    assert sitting.play.turns_played == turns
    await lounge.wait(0.1)
    assert sitting.play.turns_played == turns + 1


async def test_a_rounds_result_stays_and_the_next_board_comes_below_after_a_wait(lounge):
    sitting = await lounge.game()
    while sitting.mover:
        await lounge.move(sitting)
    await lounge.wait(4 * PACE - 0.1)
    (result,) = lounge.chat()
    assert "is left with the Shayeb" in result.text
    assert result.text in lounge.panel("Omar").text
    await lounge.wait(0.1)
    assert lounge.chat()[0] == result
    assert "Round 2 of 5" in lounge.chat()[1].text


async def test_no_result_is_merged_away_however_far_the_board_lags(lounge):
    sitting = await lounge.game()
    route = lounge.platform.route
    slow = (Budget(1, 100),)
    lounge.platform.route = lambda *to: (
        at._replace(budgets=slow) if (at := route(*to)).lane == "group" else at
    )
    await lounge.finish(sitting)
    await lounge.restart()
    await lounge.wait(700)
    *results, standings = lounge.chat()
    assert [each.text.split(":")[0][-7:] for each in results] == [f"Round {n}" for n in range(1, 6)]
    assert "game over" in standings.text


async def test_a_hint_is_for_games_against_computers_unless_the_host_says(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar"])
    assert "Hints are off" in (await lounge.press("Sara", f"hint-{sitting.table.id}")).note
    for people, rules in ((["Sara"], ()), (["Sara", "Omar"], ("Hints",))):
        await lounge.type("Sara", "/stop")
        sitting = await lounge.game("hand", people, *rules)
        await lounge.wait(PACE)
        hints = {(await lounge.tap_panel(sitting.mover.name, "Hint")).note for _ in range(3)}
        assert len(hints) == 1
        assert any(suit in hints.copy().pop() for suit in "♠♥♦♣")


async def test_a_choice_in_hand_changes_no_other_screen(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar", "Lina"])
    await lounge.move(sitting)
    who = sitting.mover.name
    lounge.platform.writes.clear()
    await lounge.tap_panel(who, "Draw")
    assert [each.address.account.id for each in lounge.platform.writes] == [who]


async def test_a_way_of_sorting_is_remembered_for_each_player(lounge):
    await lounge.game("hand", ["Sara", "Omar"])
    await lounge.tap_panel("Omar", "by rank")
    await lounge.type("Sara", "/stop")
    await lounge.game("hand", ["Sara", "Omar"])
    offered = {who: str(lounge.panel(who).choices) for who in ("Sara", "Omar")}
    assert "by rank" in offered["Sara"]
    assert "by rank" not in offered["Omar"]


async def test_the_secret_is_shown_only_once_the_game_has_ended(lounge):
    sitting = await lounge.game()
    for _ in range(40):
        await lounge.move(sitting)
    assert (
        "once the game has ended"
        in (await lounge.press("Sara", f"check-{sitting.table.id}-0")).note
    )
    assert not any(sitting.secret in str(each.screen) for each in lounge.platform.writes)
    await lounge.type("Sara", "/stop")
    assert sitting.secret in lounge.board().text
    reply = await lounge.tap("Bystander", "Check the deal")
    record = read_record(reply.screen.file.content)
    assert reply.for_all
    assert (record.finished, len(record.moves)) == (False, 40)
    assert check(record).result == sitting.play.result
    assert record.digest in reply.screen.text
    assert "just been posted" in (await lounge.tap("Omar", "Check the deal")).note


async def test_a_long_games_deals_come_in_pages_that_fit(lounge):
    people = ["A" * 20, "B" * 20, "C" * 20, "D" * 20, "E" * 20]
    sitting = await lounge.game("hand", people)
    await lounge.manager.play_out(sitting.table.id)
    await lounge.wait(0)
    data, text = lounge.board().data("Check"), ""
    while data:
        page = Shown(None, (await lounge.press(people[0], data)).screen)
        assert len(page.screen.text.encode("utf-16-le")) // 2 <= 3500
        text, data = text + page.text, page.choices and page.data("Later")
    assert all(f"Round {number}\n" in text for number in range(1, 10))


async def test_rematch_keeps_seats_rules_panels_and_the_tally_with_a_new_secret(lounge):
    first = await lounge.game("shayeb", ["Sara", "Omar", "Lina"], "Rounds", "Rounds")
    await lounge.type("Lina", "/leave")
    await lounge.finish(first)
    rematch, messages = lounge.board().data("Rematch"), len(lounge.platform.messages)
    assert "Only its players" in (await lounge.press("Bystander", rematch)).note
    await asyncio.gather(
        lounge.press("Omar", rematch, panel=False), lounge.press("Sara", rematch, panel=False)
    )
    second = await lounge.sitting()
    assert [seat.person and seat.person.name for seat in second.table.seats] == [
        "Sara",
        "Omar",
        None,
        None,
    ]
    assert (second.table.rules.rounds, second.table.seats[1].host) == (3, True)
    assert second.table.commitment != first.table.commitment
    assert len(lounge.platform.messages) == messages + 1
    assert "a new table" in lounge.panel("Sara").text
    await lounge.tap("Omar", "Start")
    await lounge.finish(second)
    wins = sum(0 in game.play.result.winners for game in (first, second))
    assert f"after 2 games: 🔴 Sara {wins}" in lounge.board().text


async def test_someone_at_two_tables_is_asked_which_hand(lounge):
    await lounge.lobby("hand")
    other = await lounge.lobby("shayeb", place=OTHER_GROUP)
    private = Place("app", "Omar")
    menu = Shown(None, (await lounge.type("Omar", "/hand", private)).screen)
    assert (
        await lounge.press("Omar", menu.data("El-Shayeb"), private)
    ).panel.table == other.table.id
    assert "several tables" in (await lounge.type("Omar", "/leave", private)).note


async def test_limits_refuse_clearly(lounge):
    lounge.limits = Limits(presses=Budget(5, 1), tables_each=2, tables=3)
    await lounge.restart()
    notes = [(await lounge.type("Sara", "/play hand", Place("app", str(n)))).note for n in range(3)]
    assert notes == ["", "", "You sit at too many tables. Finish or stop one first."]
    await lounge.type("Omar", "/play hand")
    assert "too many tables" in (await lounge.tap("Sara", "Join")).note
    assert "Every table is in use" in (await lounge.type("Lina", "/play hand", OTHER_GROUP)).note
    assert "limit is 200" in (await lounge.type("Sara", "/play " + "x" * 201)).note
    assert "too fast" in (await lounge.type("Sara", "/help")).note
    await lounge.wait(1)
    assert (await lounge.type("Sara", "/help")).screen


async def test_a_link_can_open_a_screen_but_never_act(lounge):
    sitting = await lounge.game()
    (who, move), table = lounge.next_move(sitting), sitting.table

    async def follow(data):
        return await lounge.ask(lounge.request(who, Place("app", who), data=data, by_link=True))

    for data in (move, "forget-yes", f"leave-{table.id}", "set-direct-1", "play-hand"):
        assert "do not know that button" in (await follow(data)).note
    assert sitting.table == table
    assert (await follow(f"hand-{table.id}")).opens_panel
    assert "cannot be undone" in (await follow("forget")).screen.text


@pytest.mark.parametrize("restart", [False, True])
async def test_an_old_table_never_writes_over_the_panel_that_it_handed_on(lounge, restart):
    first = await lounge.game("shayeb", ["Sara", "Omar"])
    await lounge.type("Sara", "/stop")
    await lounge.tap("Sara", "Rematch")
    await lounge.tap("Sara", "Start")
    if restart:
        await lounge.restart()
    live = lounge.panel("Omar").text
    for verb in ("pause", "check", "check"):
        await lounge.press("Omar", f"{verb}-{first.table.id}-0")
    assert lounge.panel("Omar").text == live


@pytest.mark.parametrize("why", ["a day later", "already followed"])
async def test_an_old_rematch_button_seats_only_its_presser(lounge, why):
    await lounge.game()
    await lounge.type("Sara", "/stop")
    rematch = lounge.board().data("Rematch")
    if why == "a day later":
        await lounge.wait(86_400)
    else:
        await lounge.press("Sara", rematch)
        await lounge.type("Sara", "/stop")
    await lounge.press("Omar", rematch)
    assert [person.name for person in (await lounge.sitting()).table.people] == ["Omar"]


async def test_a_private_game_does_not_hide_the_hand_at_a_groups_table(lounge):
    private = Place("app", "Omar")
    await lounge.lobby("hand")
    await lounge.type("Omar", "/play shayeb", private)
    assert len(Shown(None, (await lounge.type("Omar", "/hand", private)).screen).choices) == 2


async def test_a_player_is_heard_even_if_their_app_does_not_name_the_topic(lounge):
    topic = Place("app", GROUP.chat, "topic")
    sitting = await lounge.lobby(people=["Sara"], place=topic)
    assert (await lounge.press("Omar", lounge.board(topic).data("Join"))).insist
    await lounge.press("Sara", lounge.board(topic).data("Start"))
    assert (sitting.table.phase, len(sitting.table.people)) == ("playing", 1)
