"""Statistics, settings and /forget."""

import asyncio
import re

import pytest

from bot.model.chat import Place
from bot.tables.ratings import _rated
from games.match import Result, places_of
from games.record import check, read_record
from tests.support.harness import GROUP, OTHER_GROUP, Shown

THREE_ROUNDS = ("Rounds", "Rounds")


async def stats(harness, who, place=GROUP, game=""):
    return Shown(None, (await harness.type(who, f"/stats {game}", place)).screen).text


async def behind_after_a_round(harness, people):
    live = await harness.game("hand", people)
    while not live.play.result.rounds:
        await harness.move(live)
    return live, people[live.play.result.places.index(2)]


async def test_results_are_counted_for_the_month_and_for_all_time(harness):
    people, results = ["Sara", "Omar", "Lina"], []
    for rules in (THREE_ROUNDS, ()):
        await harness.restart(down_for=32 * 86_400)
        live = await harness.game("shayeb", people, *rules)
        await harness.finish(live)
        results.append(live.play.result)
    for seat, who in enumerate(people):
        won = [seat in result.winners for result in results]
        streak = sum(won) if won[1] else 0
        assert f"{who}: 2 games · won {sum(won)} · streak {streak}" in await stats(harness, who)
    month, all_time = (await stats(harness, "Sara")).split("This month")[1].split("All time")
    assert (month.count("of 1"), all_time.count("of 2")) == (3, 3)
    ratings = [int(each.replace(",", "")) for each in re.findall(r"rating ([\d,]+) ·", all_time)]
    assert ratings == sorted(ratings, reverse=True)
    assert ratings[0] > ratings[-1]
    assert "No game" in await stats(harness, "Sara", OTHER_GROUP)
    assert "No game" in await stats(harness, "Sara", game="هاند")
    assert "2 games" in await stats(harness, "Sara", Place("app", "Sara"))


async def test_games_against_computers_alone_are_kept_apart(harness):
    await harness.finish(await harness.game("shayeb", ["Sara"], *THREE_ROUNDS))
    text = await stats(harness, "Sara")
    assert "Sara, against computers: 1 game" in text
    assert "All time" not in text


async def test_someone_who_leaves_still_gets_their_seats_result(harness):
    live = await harness.game("shayeb", ["Sara", "Omar"], *THREE_ROUNDS)
    await harness.type("Omar", "/leave")
    await harness.finish(live)
    assert "Omar: 1 game" in await stats(harness, "Omar")


@pytest.mark.parametrize("way_out", ["/leave", "/stop"])
async def test_giving_up_a_lost_game_does_not_dodge_the_loss(harness, way_out):
    live, loser = await behind_after_a_round(harness, ["Sara", "Omar"])
    winner = ({"Sara", "Omar"} - {loser}).pop()
    if way_out == "/stop":
        await harness.type(loser, "/stop", admin=True)
    else:
        await harness.type(loser, "/leave")
        await harness.type(winner, "/stop")
    assert not live.table.open
    assert f"{loser}: 1 game · won 0" in await stats(harness, loser)
    assert f"{winner}:" not in await stats(harness, winner)


async def test_stopping_a_lost_game_against_computers_does_not_dodge_it_either(harness):
    live = await harness.game("hand", ["Sara"])
    while live.play.result.places[0] == 1:
        await harness.move(live)
    await harness.type("Sara", "/stop")
    assert "against computers: 1 game · won 0" in await stats(harness, "Sara")


async def test_a_players_own_language_and_pictures_change_only_their_panel(harness):
    await harness.game()
    page = Shown(None, (await harness.type("Omar", "/settings")).screen)
    await harness.press("Omar", page.data("Text only"))
    reply = await harness.press("Omar", page.data("العربية"))
    assert (reply.replaces, "إعداداتك" in reply.screen.text) == (True, True)
    assert ("الشايب" in harness.panel("Omar").text, harness.panel("Omar").screen.picture) == (
        True,
        None,
    )
    for other in (harness.board(), harness.panel("Sara")):
        assert "El-Shayeb" in other.text
        assert other.screen.picture


async def test_a_chat_in_text_only_is_sent_no_picture(harness):
    live = await harness.game("shayeb", ["Sara"], "Pictures", *THREE_ROUNDS)
    harness.platform.writes.clear()
    await harness.finish(live)
    assert not any(each.screen.picture for each in harness.platform.writes)
    assert (await harness.type("Sara", "/rules hand")).screen.picture is None


async def test_rules_teach_this_tables_game_and_then_its_house_rules(harness):
    await harness.game("shayeb", ["Sara"], "Rounds")
    lesson = Shown(None, (await harness.type("Omar", "/rules")).screen)
    assert lesson.screen.picture
    assert "Rounds: 7" in (await harness.press("Omar", lesson.data("Details"))).screen.text


async def test_forget_asks_and_then_leaves_no_trace_but_keeps_the_others_whole(harness):
    account, name = "4815162342", "Zubaydah"
    harness.names[account] = name
    await harness.press(account, "set-direct-1")
    finished = await harness.game("shayeb", ["Sara", account], *THREE_ROUNDS)
    await harness.finish(finished)
    running = await harness.game("shayeb", [account, "Sara"])
    await harness.lobby("hand", [account, "Sara"], OTHER_GROUP)
    await harness.type(account, "/play hand", Place("app", account))
    saras, _ = (await stats(harness, "Sara")).split("All time")
    assert "This month" not in saras  # it would be the same board
    question = Shown(None, (await harness.type(account, "/forget")).screen)
    await harness.press(account, question.data("No"))
    assert name in await stats(harness, "Sara")
    await harness.press(account, question.data("Yes"))
    assert (await stats(harness, "Sara")).startswith(saras)
    assert name not in harness.board().text + harness.board(OTHER_GROUP).text
    await harness.finish(running)
    record = read_record(
        (await harness.press("Sara", f"check-{finished.table.id}-0")).screen.file.content
    )
    assert check(record).result == finished.play.result
    await harness.stop()
    stored = b"".join(path.read_bytes() for path in harness.path.parent.iterdir())
    assert [each.encode() in stored for each in (name, account, "Sara")] == [False, False, True]


@pytest.mark.parametrize("places", [(1, 1, 3, 4), (1, 1, 1, 4), (1, 2, 2, 4), (4, 3, 2, 1)])
async def test_among_equals_a_better_place_always_gains_more(harness, places):
    table = (await harness.lobby()).table
    ratings = [each.rating for each in _rated(table, Result((), (), places, (), True), {}).values()]
    assert places_of(ratings, lowest_wins=False) == places


async def test_someone_forgotten_is_not_seated_in_the_rematch(harness):
    await harness.finish(await harness.game("shayeb", ["Sara", "Omar"], *THREE_ROUNDS))
    await harness.press("Omar", "forget-yes")
    await harness.tap("Sara", "Rematch")
    assert [person.name for person in (await harness.live_table()).table.people] == ["Sara"]


async def test_forget_that_crosses_with_a_rematch_still_removes_the_person(harness):
    await harness.finish(await harness.game("shayeb", ["Sara", "Omar"], *THREE_ROUNDS))
    await asyncio.gather(
        harness.tap("Sara", "Rematch"), harness.press("Omar", "forget-yes", Place("app", "Omar"))
    )
    assert [person.name for person in (await harness.live_table()).table.people] == ["Sara"]


async def test_forget_is_no_way_to_a_second_seat(harness):
    live = await harness.game("shayeb", ["Sara", "Omar"])
    await harness.press("Omar", "forget-yes")
    await harness.tap("Omar", "Join")
    assert [seat.present for seat in live.table.seats] == [True, True, False, False]


async def test_a_forgotten_name_is_off_the_disk_at_once(harness):
    harness.names["Omar"] = "Zubaydah"
    await harness.game("shayeb", ["Sara", "Omar"])
    await harness.press("Omar", "forget-yes")
    assert not any(b"Zubaydah" in path.read_bytes() for path in harness.path.parent.iterdir())


async def test_taking_over_a_computers_seat_earns_nothing(harness):
    live = await harness.game("shayeb", ["Sara"], *THREE_ROUNDS)
    await harness.tap("Omar", "Join")
    await harness.finish(live)
    assert "No game" in await stats(harness, "Omar")
    assert "Sara, against computers: 1 game" in await stats(harness, "Sara")


async def test_being_the_last_one_there_is_not_an_agreement_to_stop(harness):
    _, loser = await behind_after_a_round(harness, ["Sara", "Omar"])
    await harness.type(({"Sara", "Omar"} - {loser}).pop(), "/leave")
    await harness.type(loser, "/stop")
    assert f"{loser}: 1 game · won 0" in await stats(harness, loser)


async def test_a_game_that_both_agree_to_stop_counts_for_nobody(harness):
    await behind_after_a_round(harness, ["Sara", "Omar"])
    for who in ("Omar", "Sara"):
        await harness.type(who, "/stop")
    assert "No game" in await stats(harness, "Sara")
