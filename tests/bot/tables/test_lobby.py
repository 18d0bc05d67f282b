from hashlib import sha256

import pytest

from bot.delivery.address import Panel
from bot.model.chat import Place
from games.catalog import GAME_NAMES
from games.play import Play
from games.seed import seed_from
from tests.support.harness import GROUP, OTHER_GROUP


def seated(live):
    return [seat.person.name if seat.person else seat.level for seat in live.table.seats]


async def test_play_seats_the_caller_as_host_and_computers_fill_to_four(harness):
    live = await harness.lobby(people=["Sara"])
    assert seated(live) == ["Sara", "normal", "normal", "normal"]
    assert "🔴 Sara 👑\n🔵 🤖 Saqr" in harness.board().text
    assert "You are the host" in harness.panel("Sara").text


async def test_people_take_the_place_of_computers_until_the_host_sets_their_number(harness):
    live = await harness.lobby(people=["Sara", "Omar"])
    await harness.tap("Sara", "− Computer")
    await harness.tap("Lina", "Join")
    await harness.tap("Noor", "Join")
    assert seated(live) == ["Sara", "Omar", "Lina", "Noor", "normal"]


async def test_a_button_pressed_twice_names_the_same_result(harness):
    live = await harness.lobby(people=["Sara"])
    await harness.turn_to("+ Computer")
    more = harness.board().data("+ Computer")
    await harness.press("Sara", more)
    await harness.press("Sara", more)
    assert len(live.table.seats) == 5


async def test_a_full_table_refuses_another(harness):
    await harness.lobby(people=list("ABCDEF"))
    assert (await harness.tap("G", "Join")).text == "The table is full."


async def test_too_few_seats_cannot_start(harness):
    live = await harness.lobby(people=["Sara"])
    for _ in range(2):
        await harness.tap("Sara", "− Computer")
    assert "needs 3 seats" in (await harness.tap("Sara", "Start")).text
    assert live.table.phase == "lobby"


@pytest.mark.parametrize("who", ["Omar", "Bystander"])
@pytest.mark.parametrize("label", ["Start", "+ Computer", "House rules", "العربية"])
async def test_only_the_host_starts_or_changes_it(harness, who, label):
    live = await harness.lobby()
    await harness.turn_to(label)
    before = live.table
    reply = await harness.tap(who, label)
    assert reply.must_show
    assert "Only the host" in reply.text
    assert live.table == before


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("El-Shayeb", "shayeb"),
        ("  OLD   maid ", "shayeb"),
        ("الشايب", "shayeb"),
        ("شايب", "shayeb"),
        ('"Hand"', "hand"),
        ("هاند", "hand"),
        ("Buraco", "brazillia"),
        ("برازيليه", "brazillia"),
    ],
)
async def test_games_are_known_as_people_type_them(harness, typed, game):
    await harness.type("Sara", f"/play {typed}")
    assert (await harness.live_table()).table.game == game


@pytest.mark.parametrize(("typed", "unknown"), [("", False), ("poker", True), ("!!", True)])
async def test_no_game_or_an_unknown_one_offers_the_choice(harness, typed, unknown):
    screen = (await harness.type("Sara", f"/play {typed}")).screen
    assert ("I do not know that game" in screen.text) == unknown
    reply = await harness.press("Omar", screen.groups[0].choices[1].data)
    assert reply.closes_menu
    assert seated(await harness.live_table())[0] == "Omar"


async def test_play_where_a_table_is_open_shows_that_table(harness):
    live = await harness.lobby()
    (before,) = (ref for ref, each in harness.platform.messages.items() if each is harness.board())
    assert "already open" in (await harness.type("Hamad", "/play hand")).screen.text
    assert await harness.live_table() is live
    assert before not in harness.platform.messages
    assert len(harness.chat()) == 1


async def test_each_thread_has_a_table_of_its_own(harness):
    first = await harness.lobby()
    assert await harness.lobby("hand", place=Place("app", GROUP.chat, "thread")) is not first


async def test_the_lobby_marks_anyone_without_a_panel(harness):
    await harness.lobby(people=["Sara"])
    await harness.tap("Omar", "Join", panel=False)
    assert "Omar · 📭" in harness.board().text
    await harness.tap("Omar", "My hand")
    assert "📭" not in harness.board().text


async def test_leaving_passes_on_the_crown_and_takes_the_panel_away(harness):
    await harness.lobby(people=["Sara", "Omar"])
    await harness.tap("Sara", "Leave")
    assert "Omar 👑" in harness.board().text
    assert [each.address.account.id for each in harness.shown(Panel)] == ["Omar"]
    await harness.type("Omar", "/leave")
    assert "closed" in harness.board().text
    assert harness.manager.registry.loaded == {}


async def test_a_chats_last_house_rules_are_its_next_lobbys(harness):
    await harness.game("shayeb", ["Sara"], "Rounds", "Clock")
    await harness.type("Sara", "/stop")
    live = await harness.lobby(people=["Omar"])
    assert (live.table.rules.rounds, live.table.setup.clock) == (7, "off")
    assert (await harness.lobby(people=["Omar"], place=OTHER_GROUP)).table.rules.rounds == 5


async def test_each_computer_has_its_own_level(harness):
    live = await harness.game("shayeb", ["Sara"], "🟢 🤖", "🟡 🤖", "🟡 🤖")
    assert seated(live) == ["Sara", "normal", "expert", "easy"]


async def test_a_new_chat_takes_its_first_callers_language_and_the_lobby_can_change_it(harness):
    await harness.type("Sara", "/help", language="ar")
    await harness.type("Omar", "/play hand", language="en")
    assert "طاولة جديدة" in harness.board().text
    await harness.tap("Omar", "English")
    assert "a new table" in harness.board().text
    assert "Open a card table" in (await harness.type("Sara", "/help", language="ar")).screen.text


async def test_two_people_choose_one_team_and_computers_fill_the_other(harness):
    live = await harness.lobby("brazillia", ["Sara", "Omar"])
    await harness.tap("Sara", "Play in teams")
    for who in ("Sara", "Omar"):
        await harness.tap(who, "Team 2")
    assert sorted(seated(live)[1::2]) == ["Omar", "Sara"]
    await harness.tap("Lina", "Join")
    assert (await harness.tap("Lina", "Team 2")).text == "That team is full."


async def test_four_who_have_all_chosen_can_still_swap(harness):
    live = await harness.lobby("brazillia")
    for who, team in (("Sara", 1), ("Omar", 1), ("Lina", 2), ("Noor", 2), ("Lina", 1)):
        await harness.tap(who, f"Team {team}")
    assert seated(live) == ["Sara", "Omar", "Lina", "Noor"]  # Noor has not moved


async def test_the_deal_comes_from_the_sealed_secret_and_every_cut(harness):
    live = await harness.lobby("hand", ["Sara", "Omar"])
    assert sha256(live.secret.encode()).hexdigest() in harness.board().text
    await harness.type("Omar", "/cut  بسم \n الله\u202e")
    await harness.tap("Sara", "Cut")
    cuts = [sha256(harness.last_request.id.encode()).hexdigest()[:8], "بسم الله"]
    assert all(cut in harness.board().text for cut in cuts)
    assert "at most 40" in (await harness.type("Omar", "/cut " + "x" * 41)).text
    assert "no seat" in (await harness.type("Lina", "/cut mine")).text
    await harness.tap("Sara", "Start")
    game, rules = live.play.game, live.table.rules
    assert live.play == Play.start(game, rules, 2, seed_from(live.secret, cuts))
    assert "already started" in (await harness.type("Omar", "/cut late")).text


async def test_a_forgotten_lobby_expires_half_an_hour_after_its_last_change(harness):
    live = await harness.lobby(people=["Sara"])
    await harness.wait(1700)
    await harness.tap("Omar", "Join")
    await harness.wait(1799)
    assert live.table.open
    await harness.wait(1)
    assert "Nobody started" in harness.board().text
    assert await harness.lobby("hand") is not live


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_a_lobbys_first_page_has_at_most_six_buttons(harness, game):
    await harness.lobby(game)
    assert len(harness.board().choices) <= 6
    await harness.press("Sara", f"setup-{game}", Place("app", "Sara"))
    assert len(harness.panel("Sara").choices) <= 6


async def test_a_game_asked_for_in_arabic_opens_an_arabic_table(harness):
    await harness.type("Sara", "/play هاند", language="en")
    assert "طاولة" in harness.board().text
    assert (await harness.type("Omar", "/stats", language="en")).language == "ar"


def teams(live):
    seats = live.table.seats
    return [[seats[n].person.name for n in side if seats[n].person] for side in live.table.sides]


@pytest.mark.parametrize(("who", "team"), [("Omar", 0), ("Sara", 1)])
async def test_one_tap_joins_a_friends_team_and_they_stay_together(harness, who, team):
    live = await harness.lobby("tarneeb", ["Sara", "Omar"])
    await harness.press(who, f"team-{live.table.id}-{team}")
    assert teams(live)[team] == ["Sara", "Omar"]
    assert "Tap Join" in harness.board().text
    for late in ("Lina", "Noor"):
        await harness.tap(late, "Join")
    assert (teams(live)[team], teams(live)[1 - team]) == (["Sara", "Omar"], ["Lina", "Noor"])
    assert "The table is full" in harness.board().text


async def test_choosing_a_full_team_moves_only_its_last_player(harness):
    live = await harness.lobby("tarneeb")
    await harness.press("Omar", f"team-{live.table.id}-0")
    assert teams(live) == [["Sara", "Omar"], ["Lina", "Noor"]]
