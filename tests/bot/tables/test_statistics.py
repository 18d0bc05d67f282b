"""Statistics, settings and /forget."""

import asyncio
import re

import pytest

from bot.model.chat import Place
from bot.tables.ratings import _rated
from games.match import Result, places_of
from games.record import check, read_record
from tests.support.lounge import GROUP, OTHER_GROUP, Shown

THREE_ROUNDS = ("Rounds", "Rounds")


async def stats(lounge, who, place=GROUP, game=""):
    return Shown(None, (await lounge.type(who, f"/stats {game}", place)).screen).text


async def behind_after_a_round(lounge, people):
    sitting = await lounge.game("hand", people)
    while not sitting.play.result.rounds:
        await lounge.move(sitting)
    return sitting, people[sitting.play.result.places.index(2)]


async def test_results_are_counted_for_the_month_and_for_all_time(lounge):
    people, results = ["Sara", "Omar", "Lina"], []
    for rules in (THREE_ROUNDS, ()):
        await lounge.restart(down_for=32 * 86_400)
        sitting = await lounge.game("shayeb", people, *rules)
        await lounge.finish(sitting)
        results.append(sitting.play.result)
    for seat, who in enumerate(people):
        won = [seat in result.winners for result in results]
        streak = sum(won) if won[1] else 0
        assert f"{who}: 2 games · won {sum(won)} · streak {streak}" in await stats(lounge, who)
    month, all_time = (await stats(lounge, "Sara")).split("This month")[1].split("All time")
    assert (month.count("of 1"), all_time.count("of 2")) == (3, 3)
    ratings = [int(each.replace(",", "")) for each in re.findall(r"rating ([\d,]+) ·", all_time)]
    assert ratings == sorted(ratings, reverse=True)
    assert ratings[0] > ratings[-1]
    assert "No game" in await stats(lounge, "Sara", OTHER_GROUP)
    assert "No game" in await stats(lounge, "Sara", game="هاند")
    assert "2 games" in await stats(lounge, "Sara", Place("app", "Sara"))


async def test_games_against_computers_alone_are_kept_apart(lounge):
    await lounge.finish(await lounge.game("shayeb", ["Sara"], *THREE_ROUNDS))
    text = await stats(lounge, "Sara")
    assert "Sara, against computers: 1 game" in text
    assert "All time" not in text


async def test_someone_who_leaves_still_gets_their_seats_result(lounge):
    sitting = await lounge.game("shayeb", ["Sara", "Omar"], *THREE_ROUNDS)
    await lounge.type("Omar", "/leave")
    await lounge.finish(sitting)
    assert "Omar: 1 game" in await stats(lounge, "Omar")


@pytest.mark.parametrize("way_out", ["/leave", "/stop"])
async def test_giving_up_a_lost_game_does_not_dodge_the_loss(lounge, way_out):
    sitting, loser = await behind_after_a_round(lounge, ["Sara", "Omar"])
    winner = ({"Sara", "Omar"} - {loser}).pop()
    if way_out == "/stop":
        await lounge.type(loser, "/stop", admin=True)
    else:
        await lounge.type(loser, "/leave")
        await lounge.type(winner, "/stop")
    assert not sitting.table.open
    assert f"{loser}: 1 game · won 0" in await stats(lounge, loser)
    assert f"{winner}:" not in await stats(lounge, winner)


async def test_stopping_a_lost_game_against_computers_does_not_dodge_it_either(lounge):
    sitting = await lounge.game("hand", ["Sara"])
    while sitting.play.result.places[0] == 1:
        await lounge.move(sitting)
    await lounge.type("Sara", "/stop")
    assert "against computers: 1 game · won 0" in await stats(lounge, "Sara")


async def test_a_players_own_language_and_pictures_change_only_their_panel(lounge):
    await lounge.game()
    page = Shown(None, (await lounge.type("Omar", "/settings")).screen)
    await lounge.press("Omar", page.data("Text only"))
    reply = await lounge.press("Omar", page.data("العربية"))
    assert (reply.replaces, "إعداداتك" in reply.screen.text) == (True, True)
    assert ("الشايب" in lounge.panel("Omar").text, lounge.panel("Omar").screen.picture) == (
        True,
        None,
    )
    for other in (lounge.board(), lounge.panel("Sara")):
        assert "El-Shayeb" in other.text
        assert other.screen.picture


async def test_a_chat_in_text_only_is_sent_no_picture(lounge):
    sitting = await lounge.game("shayeb", ["Sara"], "Pictures", *THREE_ROUNDS)
    lounge.platform.writes.clear()
    await lounge.finish(sitting)
    assert not any(each.screen.picture for each in lounge.platform.writes)
    assert (await lounge.type("Sara", "/rules hand")).screen.picture is None


async def test_rules_teach_this_tables_game_and_then_its_house_rules(lounge):
    await lounge.game("shayeb", ["Sara"], "Rounds")
    lesson = Shown(None, (await lounge.type("Omar", "/rules")).screen)
    assert lesson.screen.picture
    assert "Rounds: 7" in (await lounge.press("Omar", lesson.data("Details"))).screen.text


async def test_forget_asks_and_then_leaves_no_trace_but_keeps_the_others_whole(lounge):
    account, name = "4815162342", "Zubaydah"
    lounge.names[account] = name
    await lounge.press(account, "set-direct-1")
    finished = await lounge.game("shayeb", ["Sara", account], *THREE_ROUNDS)
    await lounge.finish(finished)
    running = await lounge.game("shayeb", [account, "Sara"])
    await lounge.lobby("hand", [account, "Sara"], OTHER_GROUP)
    await lounge.type(account, "/play hand", Place("app", account))
    saras = (await stats(lounge, "Sara")).split("This month")[0]
    question = Shown(None, (await lounge.type(account, "/forget")).screen)
    await lounge.press(account, question.data("No"))
    assert name in await stats(lounge, "Sara")
    await lounge.press(account, question.data("Yes"))
    assert (await stats(lounge, "Sara")).startswith(saras)
    assert name not in lounge.board().text + lounge.board(OTHER_GROUP).text
    await lounge.finish(running)
    record = read_record(
        (await lounge.press("Sara", f"check-{finished.table.id}-0")).screen.file.content
    )
    assert check(record).result == finished.play.result
    await lounge.stop()
    stored = b"".join(path.read_bytes() for path in lounge.path.parent.iterdir())
    assert [each.encode() in stored for each in (name, account, "Sara")] == [False, False, True]


@pytest.mark.parametrize("places", [(1, 1, 3, 4), (1, 1, 1, 4), (1, 2, 2, 4), (4, 3, 2, 1)])
async def test_among_equals_a_better_place_always_gains_more(lounge, places):
    table = (await lounge.lobby()).table
    ratings = [each.rating for each in _rated(table, Result((), (), places, (), True), {}).values()]
    assert places_of(ratings, lowest_wins=False) == places


async def test_someone_forgotten_is_not_seated_in_the_rematch(lounge):
    await lounge.finish(await lounge.game("shayeb", ["Sara", "Omar"], *THREE_ROUNDS))
    await lounge.press("Omar", "forget-yes")
    await lounge.tap("Sara", "Rematch")
    assert [person.name for person in (await lounge.sitting()).table.people] == ["Sara"]


async def test_forget_that_crosses_with_a_rematch_still_removes_the_person(lounge):
    await lounge.finish(await lounge.game("shayeb", ["Sara", "Omar"], *THREE_ROUNDS))
    await asyncio.gather(
        lounge.tap("Sara", "Rematch"), lounge.press("Omar", "forget-yes", Place("app", "Omar"))
    )
    assert [person.name for person in (await lounge.sitting()).table.people] == ["Sara"]


async def test_forget_is_no_way_to_a_second_seat(lounge):
    sitting = await lounge.game("shayeb", ["Sara", "Omar"])
    await lounge.press("Omar", "forget-yes")
    await lounge.tap("Omar", "Join")
    assert [seat.present for seat in sitting.table.seats] == [True, True, False, False]


async def test_a_forgotten_name_is_off_the_disk_at_once(lounge):
    lounge.names["Omar"] = "Zubaydah"
    await lounge.game("shayeb", ["Sara", "Omar"])
    await lounge.press("Omar", "forget-yes")
    assert not any(b"Zubaydah" in path.read_bytes() for path in lounge.path.parent.iterdir())


async def test_taking_over_a_computers_seat_earns_nothing(lounge):
    sitting = await lounge.game("shayeb", ["Sara"], *THREE_ROUNDS)
    await lounge.tap("Omar", "Join")
    await lounge.finish(sitting)
    assert "No game" in await stats(lounge, "Omar")
    assert "Sara, against computers: 1 game" in await stats(lounge, "Sara")


async def test_being_the_last_one_there_is_not_an_agreement_to_stop(lounge):
    _, loser = await behind_after_a_round(lounge, ["Sara", "Omar"])
    await lounge.type(({"Sara", "Omar"} - {loser}).pop(), "/leave")
    await lounge.type(loser, "/stop")
    assert f"{loser}: 1 game · won 0" in await stats(lounge, loser)


async def test_a_game_that_both_agree_to_stop_counts_for_nobody(lounge):
    await behind_after_a_round(lounge, ["Sara", "Omar"])
    for who in ("Omar", "Sara"):
        await lounge.type(who, "/stop")
    assert "No game" in await stats(lounge, "Sara")
