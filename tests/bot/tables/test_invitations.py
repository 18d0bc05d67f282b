"""Tables in private chats: by a link, and beside a group's table."""

import re
from dataclasses import astuple

import pytest

from bot.delivery.address import Board, Nudge, Panel
from bot.delivery.platform import Budget, NotAllowed, NoWayIn, PlaceGone
from bot.model.chat import Place
from bot.model.standing import Standing
from bot.screens.screen import MAX_TEXT
from bot.tables.codes import _with_check
from bot.tables.request import Menu
from games.catalog import GAME_NAMES
from tests.bot.tables.test_statistics import stats
from tests.support.harness import GROUP, Shown

DAY = 86_400


def dm(who):
    return Place("app", who)


def names(live):
    return [person.name for person in live.table.people]


async def invited(harness, game="shayeb", host="Sara"):
    reply = await harness.type(host, f"/invite {game}", dm(host))
    return harness.manager.registry.loaded[reply.panel.table], link_of(harness, host)


def link_of(harness, host):
    return re.search(r"https://app/([\w-]+)", harness.panel(host).text)[1]


async def follow(harness, who, link, **fields):
    reply = await harness.ask(harness.request(who, dm(who), data=link, by_link=True, **fields))
    return Shown(None, reply.screen) if isinstance(reply, Menu) else reply


async def sit(harness, who, link, **fields):
    join = (await follow(harness, who, link, **fields)).choices[0].data
    return await harness.ask(harness.request(who, dm(who), data=join, **fields))


async def test_friends_play_a_whole_game_in_their_own_chats_and_languages(harness):
    harness.names["Sara"] = "Sara Al Thani"
    live, link = await invited(harness)
    assert harness.panel("Sara").choices[0].link == f"https://app/share/{link}"
    assert len(harness.panel("Sara").choices) <= 6
    preview = await follow(harness, "Omar", link)
    assert ("Sara 👑" in preview.text, "Rounds: 5" in preview.text) == (True, True)
    assert ("Thani" in preview.text, len(live.table.people)) == (False, 1)
    for who in ("Omar", "Noor", "Hamad", "Ali"):
        await sit(harness, who, link)
    await sit(harness, "Lina", link, language="ar")
    assert "الشايب" in harness.panel("Lina").text
    assert link not in harness.panel("Omar").text
    assert "full" in (await follow(harness, "Late", link)).text
    await harness.tap_panel("Sara", "Start")
    assert "already started" in (await follow(harness, "Late", link)).text
    await harness.restart()
    await harness.finish(await harness.manager.registry.load(live.table.id))
    own = [each for each in harness.shown(Panel) if each.address.account.id == "Omar"]
    assert (len(own), harness.shown(Board)) == (6, [])
    assert "Omar: 1 game" in await stats(harness, "Omar", dm("Omar"))


@pytest.mark.parametrize(
    "as_typed", [str.lower, lambda code: f" {code[:4]}-{code[4:8]} {code[8:]} "]
)
async def test_the_same_invitation_is_a_code(harness, as_typed):
    live, link = await invited(harness)
    code = as_typed(link.removeprefix("open-"))
    assert "private chat" in (await harness.type("Omar", f"/link {code}")).text
    preview = Shown(None, (await harness.type("Omar", f"/link {code}", dm("Omar"))).screen)
    await harness.press("Omar", preview.data("Join"), dm("Omar"))
    assert names(live) == ["Sara", "Omar"]


async def test_a_link_seats_nobody_by_itself(harness):
    live, link = await invited(harness)
    assert (await follow(harness, "Omar", link.replace("open", "sit"))).must_show
    assert (await harness.press("Omar", f"join-{live.table.id}", dm("Omar"))).must_show
    assert names(live) == ["Sara"]


@pytest.mark.parametrize(
    "mangle", [lambda s: s[:-3], lambda s: s[:4], lambda s: s[:7] + s[8:] + "2"]
)
async def test_a_mangled_link_says_so_and_offers_a_game(harness, mangle):
    page = await follow(harness, "Omar", mangle("open-" + _with_check("ABCDEFGHJKMNPQ")))
    assert "not whole" in page.text
    assert page.data("Hand")


async def test_a_link_lapses_after_seven_days_across_restarts(harness):
    _, link = await invited(harness)
    await harness.restart(down_for=6 * DAY)
    await sit(harness, "Omar", link)
    assert len(harness.shown(Nudge)) == 1
    await harness.restart(down_for=DAY)
    assert "lapsed" in (await follow(harness, "Lina", link)).text


async def test_the_host_withdraws_a_link_and_removes_a_guest(harness):
    live, link = await invited(harness)
    await sit(harness, "Omar", link)
    join = (await follow(harness, "Lina", link)).data("Join")
    await harness.tap_panel("Sara", "Seats")
    remove = harness.panel("Sara").data("Remove Omar")
    assert (await harness.press("Omar", remove, dm("Omar"))).must_show
    await harness.press("Sara", remove, dm("Sara"))
    assert "Omar" not in repr(live.table)
    assert "removed you" in (await follow(harness, "Omar", link)).text
    assert "removed you" in (await harness.press("Omar", join, dm("Omar"))).screen.text
    await harness.tap_panel("Sara", "Withdraw")
    assert "withdrawn" in (await harness.press("Lina", join, dm("Lina"))).screen.text
    await harness.tap_panel("Sara", "new link")
    assert "withdrawn" in (await follow(harness, "Lina", link)).text
    await sit(harness, "Lina", link_of(harness, "Sara"))
    assert names(live) == ["Sara", "Lina"]


async def test_a_lobby_against_computers_becomes_an_invitation(harness):
    await harness.press("Sara", "setup-hand", dm("Sara"))
    live = await harness.live_table(dm("Sara"))
    await harness.tap_panel("Sara", "Invite friends")
    await sit(harness, "Omar", link_of(harness, "Sara"))
    assert names(live) == ["Sara", "Omar"]
    assert not (await harness.type("Sara", "/play shayeb", dm("Sara"))).must_show


async def test_a_guest_keeps_their_own_game_and_is_asked_which_to_leave(harness):
    await harness.type("Omar", "/play hand", dm("Omar"))
    own = await harness.live_table(dm("Omar"))
    live, link = await invited(harness)
    await sit(harness, "Omar", link)
    await harness.tap_panel("Sara", "Start")
    which = Shown(None, (await harness.type("Omar", "/hand", dm("Omar"))).screen)
    await harness.press("Omar", which.data("Hand"), dm("Omar"))
    assert harness.panel("Omar").address.table == own.table.id
    which = Shown(None, (await harness.type("Omar", "/leave", dm("Omar"))).screen)
    await harness.press("Omar", which.data("El-Shayeb"), dm("Omar"))
    assert (own.table.open, live.table.open, live.table.present) == (True, True, 1)


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("who", ["Sara", "Omar"])
async def test_forgetting_affects_one_seat_alone(harness, who, started):
    live, link = await invited(harness)
    await sit(harness, "Omar", link)
    if started:
        await harness.tap_panel("Sara", "Start")
    assert "are gone" in (await harness.press(who, "forget-yes", dm(who))).screen.text
    assert (live.table.open, live.table.present, who in repr(live.table)) == (True, 1, False)
    assert live.table.host.name == ({"Sara", "Omar"} - {who}).pop()


async def test_over_days_each_turn_notifies_its_player_under_their_panel(harness):
    live, link = await invited(harness, "hand")
    await sit(harness, "Omar", link)
    await harness.wait(3600)
    await harness.tap_panel("Sara", "Start")
    for _ in range(4):
        await harness.wait(5 * 3600)
        turn, who = live.play.turn_number, live.mover.name
        assert "Seat a computer" not in str(harness.platform.messages)
        while live.play.turn_number == turn:
            await harness.move(live)
        *_, panel, nudge = harness.platform.messages.values()
        assert (type(panel.address), type(nudge.address)) == (Panel, Nudge)
        assert panel.address.account == nudge.address.account == live.mover.account
        assert live.mover.name != who


async def test_a_rematch_calls_each_friend_in_their_own_chat(harness):
    live, link = await invited(harness)
    for who in ("Omar", "Lina"):
        await sit(harness, who, link)
    await harness.tap_panel("Sara", "Start")
    await harness.finish(live)
    await harness.wait(2 * DAY)
    rematch = harness.panel("Omar").data("Rematch")
    reply = await harness.press("Omar", rematch, dm("Omar"))
    calls = {each.address.account.id: each for each in harness.shown(Nudge)}
    assert calls.keys() == {"Sara", "Lina"}
    await harness.press("Sara", calls["Sara"].data("Join"), dm("Sara"))
    await harness.press("Lina", rematch, dm("Lina"))
    assert names(harness.manager.registry.loaded[reply.panel.table]) == ["Omar", "Sara", "Lina"]
    assert harness.shown(Nudge) == []


async def side_table(harness, host, *guests, game="shayeb"):
    offer = Shown(None, (await harness.type(host, f"/play {game}")).screen)
    reply = await harness.press(host, offer.choices[0].data)
    live = harness.manager.registry.loaded[reply.panel.table]
    for who in guests:
        await harness.press(who, f"join-{live.table.id}")
    return live


async def side_table_in_play(harness, game="shayeb", *guests):
    await harness.lobby("hand", ["Sara"])
    live = await side_table(harness, "Lina", *guests, game=game)
    await harness.tap_panel("Lina", "Start")
    return live


def boards_of(harness, live):
    return [each for each in harness.shown(Board) if each.address.table == live.table.id]


async def test_a_side_table_costs_the_group_an_invitation_and_a_result(harness):
    main = await harness.game("hand", ["Sara", "Omar"], "Clock")
    live = await side_table(harness, "Lina", "Noor")
    assert (await harness.press("Outsider", f"join-{live.table.id}", dm("Outsider"))).must_show
    await harness.tap_panel("Lina", "Start")
    harness.platform.writes.clear()
    await harness.finish(live)
    in_group = [each for each in harness.platform.writes if isinstance(each.address, Board)]
    assert in_group == boards_of(harness, live)
    assert "game over" in in_group[0].text
    assert "Noor · rating" in await stats(harness, "Sara")
    assert await harness.live_table() is main
    assert "game over" in harness.panel("Lina").text
    await harness.press("Noor", in_group[0].data("Rematch"))
    assert "a side table" in harness.board().text


async def test_a_side_tables_lobby_makes_way_for_the_groups_own_board(harness):
    main = await harness.game("shayeb", ["Sara", "Omar", "Ali", "Hamad"], "Clock")
    live = await side_table(harness, "Lina")
    harness.platform.budgets = (Budget(1, 4),)
    await harness.press("Noor", f"join-{live.table.id}")  # this one spends the group's budget
    harness.platform.writes.clear()
    await harness.press("Maha", f"join-{live.table.id}")
    await harness.move(main)
    await harness.wait(8)
    boards = [each.address for each in harness.platform.writes if isinstance(each.address, Board)]
    assert [board.table for board in boards] == [main.table.id, live.table.id]


async def test_a_side_players_commands_are_for_their_own_table(harness):
    main = await harness.game("hand", ["Sara", "Omar"])
    live = await side_table(harness, "Lina", "Noor")
    await harness.type("Lina", "/stop")
    assert (main.table.open, live.table.open) == (True, False)


@pytest.mark.parametrize("admin", ["Boss", "Sara", None], ids=["unseated", "seated", "anonymous"])
async def test_an_admin_chooses_which_of_the_chats_tables_to_stop(harness, admin):
    main = await harness.game("hand", ["Sara", "Omar"])
    side = await side_table(harness, "Lina", "Noor")
    reply = await harness.type(admin, "/stop", admin=True)
    assert (reply.for_all, "🔔" in reply.screen.text) == (True, False)
    stop = Shown(None, reply.screen).data("El-Shayeb")
    assert "Only the host" in (await harness.press("Ali", stop)).text
    await harness.ask(harness.request(admin or "Boss", data=stop, admin=True))
    assert (main.table.open, side.table.open) == (True, False)


async def test_a_side_table_that_is_the_chats_last_answers_anyones_commands(harness):
    live = await side_table_in_play(harness)
    await harness.type("Sara", "/stop")
    await harness.type("Ali", "/table")
    assert harness.board().address.table == live.table.id
    assert "Only the host" in (await harness.type("Ali", "/stop")).text
    await harness.type("Boss", "/stop", admin=True)
    assert live.table.phase == "stopped"


async def test_a_side_table_outlives_its_group(harness):
    await harness.lobby("hand", ["Sara"])
    live = await side_table(harness, "Lina", "Noor")
    harness.platform.failures["group"].append(PlaceGone())
    await harness.tap_panel("Lina", "Start")
    await harness.manager.place_gone(GROUP)
    await harness.finish(live)
    assert "game over" in harness.panel("Noor").text


async def test_the_offer_mentions_threads_only_where_there_are_any(harness):
    await harness.lobby()
    for threads in (False, True):
        reply = await harness.type("Lina", "/play", has_threads=threads)
        assert ("thread or topic" in reply.screen.text) == threads


async def test_a_chat_and_a_person_can_open_only_so_many(harness):
    await harness.lobby()
    for host in "ABCD":
        await side_table(harness, host)
    assert "at most 4" in (await harness.press("E", "side-hand")).text
    notes = [(await harness.type("Ali", "/invite hand", dm("Ali"))).text for _ in range(6)]
    assert [bool(note) for note in notes] == [False] * 5 + [True]


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_statistics_are_paged_and_every_page_fits(harness, language):
    await harness.type("Sara", "/help", language=language)
    rows = [
        ("app", "group", game, period, "app", who, *astuple(Standing("ع" * 20, games, 999)))
        for game in GAME_NAMES
        for period, games in (("all", 9999), ("2027-01", 8888), ("computers", 9999))
        for who in ("Sara", *"ABCDEFGHIJK")
    ]
    await harness.manager.database.commit(
        [(f"INSERT INTO standings VALUES ({'?,' * 13}?)", row) for row in rows]
    )
    pages = [Shown(None, (await harness.type("Sara", "/stats")).screen)]
    while more := [each.data for each in pages[-1].choices if "›" in each.label]:
        pages.append(Shown(None, (await harness.press("Sara", more[0])).screen))
    assert len(pages) == len(GAME_NAMES)
    assert max(len(page.screen.text) for page in pages) < MAX_TEXT / 2


async def test_a_guest_can_start_once_the_host_has_been_silent_for_a_day(harness):
    live, link = await invited(harness)
    await sit(harness, "Omar", link)
    assert "for a day, you can" in (await harness.tap_panel("Omar", "Start")).text
    await harness.wait(DAY)
    await harness.tap_panel("Omar", "Start")
    assert (live.table.phase, live.table.host.name) == ("playing", "Omar")


async def test_one_vote_does_not_stop_a_game_of_days_before_the_others_can_answer(harness):
    live, link = await invited(harness, "hand")
    for who in ("Omar", "Lina", "Noor"):
        await sit(harness, who, link)
    await harness.tap_panel("Sara", "Start")
    await harness.wait(DAY + 60)
    voter, other, *_ = (who for who in names(live)[1:] if who != live.mover.name)
    await harness.type(voter, "/stop", dm(voter))
    assert "stops if nobody plays for 2 days" in harness.panel(other).text
    await harness.wait(2 * DAY - 60)
    assert live.table.open
    await harness.wait(60)
    assert live.table.phase == "stopped"


async def test_someone_removed_is_not_sent_to_a_board(harness):
    _, link = await invited(harness)
    await sit(harness, "Omar", link)
    cut = harness.panel("Omar").data("Cut")
    await harness.tap_panel("Sara", "Seats")
    await harness.tap_panel("Sara", "Remove Omar")
    assert "Ask its host for a link" in (await harness.press("Omar", cut, dm("Omar"))).text


async def test_someone_removed_is_told_in_their_own_language(harness):
    _, link = await invited(harness)
    await sit(harness, "Omar", link, language="ar")
    await harness.tap_panel("Sara", "Seats")
    await harness.tap_panel("Sara", "Remove Omar")
    [told] = [
        each for each in harness.platform.messages.values() if each.address.place == dm("Omar")
    ]
    assert "ما عاد لك مقعد على طاولة الشايب" in told.text


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("joins_after", [3 * DAY, 6.5 * DAY])
async def test_a_lobby_stops_showing_a_link_that_has_lapsed(harness, joins_after, restarts):
    _, link = await invited(harness)
    await harness.wait(joins_after)
    await sit(harness, "Omar", link)
    if restarts:
        await harness.restart()
    await harness.wait(7 * DAY - joins_after - 1)
    assert link in harness.panel("Sara").text
    await harness.wait(1)
    assert "There is no link now" in harness.panel("Sara").text
    await harness.wait(joins_after)
    assert "the table closed" in harness.panel("Sara").text


async def test_the_nudge_that_a_friend_has_joined_goes_once_the_host_has_looked(harness):
    _, link = await invited(harness)
    await harness.wait(120)
    await sit(harness, "Omar", link)
    await harness.press("Sara", harness.shown(Nudge)[0].data("Show the table"), dm("Sara"))
    assert harness.shown(Nudge) == []


async def test_two_tables_of_the_same_friends_are_told_apart_and_a_cut_is_for_the_lobby(harness):
    for starts in (True, False):
        live, link = await invited(harness, "hand")
        await sit(harness, "Omar", link)
        if starts:
            await harness.tap_panel("Sara", "Start")
    which = Shown(None, (await harness.type("Omar", "/hand", dm("Omar"))).screen)
    assert which.text.replace(" 🔔", "").split("\n")[1:] == [
        "1. 🃏 Hand · Round 1 of 9 · Sara, Omar",
        "2. 🃏 Hand · a new table · Sara, Omar",
    ]
    assert which.data("2.") == f"hand-{live.table.id}"
    await harness.type("Omar", "/cut yalla", dm("Omar"))
    assert live.table.cuts == ["yalla"]


async def test_a_guests_rules_are_those_of_their_table(harness):
    _, link = await invited(harness, "hand")
    await sit(harness, "Omar", link)
    await harness.tap_panel("Sara", "House rules")
    await harness.tap_panel("Sara", "Quick game")
    lesson = Shown(None, (await harness.type("Omar", "/rules", dm("Omar"))).screen)
    details = await harness.press("Omar", lesson.data("Details"), dm("Omar"))
    assert "Rounds: 3" in details.screen.text


async def test_inviting_from_a_lobby_is_rationed_too(harness):
    for _ in range(5):
        await invited(harness)
    await harness.press("Sara", "setup-hand", dm("Sara"))
    assert "a lot of tables" in (await harness.tap_panel("Sara", "Invite friends")).text


async def test_a_side_table_without_its_group_still_closes_by_itself(harness):
    live = await side_table_in_play(harness)
    await harness.manager.place_gone(GROUP)
    await harness.tap_panel("Lina", "Pause")
    await harness.wait(7 * DAY)
    assert live.table.phase == "expired"


async def test_a_seat_left_at_a_side_table_can_be_taken_over(harness):
    live = await side_table_in_play(harness, "shayeb", "Noor", "Ali", "Dana", "Hamad", "Reem")
    assert [each.label for each in boards_of(harness, live)[0].choices] == ["🃏 My hand"]
    await harness.type("Noor", "/leave")
    await harness.press("Omar", boards_of(harness, live)[0].data("Join"))
    await harness.tap_panel("Lina", "Let them in")
    assert harness.panel("Omar").address.table == live.table.id
    assert not [each for each in harness.shown(Panel) if each.address.account.id == "Noor"]


@pytest.mark.parametrize("reachable", [True, False])
async def test_a_side_tables_secret_question_is_never_nudged_in_the_group(harness, reachable):
    live = await side_table_in_play(harness, "trix", "Noor", "Ali", "Dana")
    while not live.play.turn_is_secret:
        await harness.move(live)
    if not reachable:
        harness.platform.failures[live.mover.name].extend([NoWayIn()] * 5)
    await harness.wait(15)
    nudged = [(each.address.account, each.address.in_chat) for each in harness.shown(Nudge)]
    assert nudged == [(live.mover.account, False)] * reachable


@pytest.mark.parametrize("place", [GROUP, dm("Lina")], ids=["group", "private"])
async def test_table_brings_back_a_side_tables_board_once_it_is_allowed(harness, place):
    live = await side_table_in_play(harness, "shayeb", "Noor")
    await harness.type("Sara", "/stop")
    harness.platform.failures["group"].append(NotAllowed("Send Messages"))
    await harness.type("Noor", "/leave")
    assert "Send Messages" in (await harness.tap_panel("Lina", "Pause")).text
    await harness.type("Lina", "/table", place)
    assert "Computer for" in boards_of(harness, live)[0].text
    assert "Send Messages" not in harness.panel("Lina").text


@pytest.mark.parametrize("typed", ["هاند", "saudi hand", "hand51", "هاند سعودي"])
async def test_a_side_table_is_the_table_that_was_typed(harness, typed):
    await harness.type("Sara", "/help")  # the chat is English
    main = (await harness.lobby(typed, ["Sara"])).table
    side = (await side_table(harness, "Lina", game=typed)).table
    assert (side.game, side.setup, side.rooms) == (main.game, main.setup, main.rooms)


async def test_over_days_someone_told_of_every_turn_also_finds_their_panel_brought_down(harness):
    live, link = await invited(harness, "hand")
    await sit(harness, "Omar", link)
    for who in ("Sara", "Omar"):
        await harness.press(who, "set-tell_turns-1", dm(who))
    await harness.tap_panel("Sara", "Start")
    await harness.wait(3600)
    turn, before = live.play.turn_number, set(harness.platform.messages)
    while live.play.turn_number == turn:
        await harness.move(live)
    await harness.wait(1)
    assert live.mover.preferences.tell_turns is True
    new = [each.address for ref, each in harness.platform.messages.items() if ref not in before]
    assert {type(each) for each in new if each.account == live.mover.account} == {Panel, Nudge}
