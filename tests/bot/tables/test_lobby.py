from hashlib import sha256

import pytest

from bot.delivery.address import Panel
from bot.model.chat import Place
from games.play import Play
from games.seed import seed_from
from tests.support.lounge import GROUP, OTHER_GROUP


def seated(sitting):
    return [seat.person.name if seat.person else seat.level for seat in sitting.table.seats]


async def test_play_seats_the_caller_as_host_and_computers_fill_to_four(lounge):
    sitting = await lounge.lobby(people=["Sara"])
    assert seated(sitting) == ["Sara", "normal", "normal", "normal"]
    assert "🔴 Sara 👑\n🔵 🤖 Computer 2" in lounge.board().text
    assert "You are the host" in lounge.panel("Sara").text


async def test_people_take_the_place_of_computers_until_the_host_sets_their_number(lounge):
    sitting = await lounge.lobby(people=["Sara", "Omar"])
    await lounge.tap("Sara", "− Computer")
    await lounge.tap("Lina", "Join")
    await lounge.tap("Noor", "Join")
    assert seated(sitting) == ["Sara", "Omar", "Lina", "Noor", "normal"]


async def test_a_button_pressed_twice_names_the_same_result(lounge):
    sitting = await lounge.lobby(people=["Sara"])
    more = lounge.board().data("+ Computer")
    await lounge.press("Sara", more)
    await lounge.press("Sara", more)
    assert len(sitting.table.seats) == 5


async def test_a_full_table_refuses_another(lounge):
    await lounge.lobby(people=list("ABCDEF"))
    assert (await lounge.tap("G", "Join")).note == "The table is full."


async def test_too_few_seats_cannot_start(lounge):
    sitting = await lounge.lobby(people=["Sara"])
    for _ in range(2):
        await lounge.tap("Sara", "− Computer")
    assert "needs 3 seats" in (await lounge.tap("Sara", "Start")).note
    assert sitting.table.phase == "lobby"


@pytest.mark.parametrize("who", ["Omar", "Bystander"])
@pytest.mark.parametrize("label", ["Start", "+ Computer", "House rules", "العربية"])
async def test_only_the_host_starts_or_changes_it(lounge, who, label):
    sitting = await lounge.lobby()
    before = sitting.table
    reply = await lounge.tap(who, label)
    assert reply.insist
    assert "Only the host" in reply.note
    assert sitting.table == before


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
async def test_games_are_known_as_people_type_them(lounge, typed, game):
    await lounge.type("Sara", f"/play {typed}")
    assert (await lounge.sitting()).table.game == game


@pytest.mark.parametrize(("typed", "unknown"), [("", False), ("poker", True), ("!!", True)])
async def test_no_game_or_an_unknown_one_offers_the_choice(lounge, typed, unknown):
    screen = (await lounge.type("Sara", f"/play {typed}")).screen
    assert ("I do not know that game" in screen.text) == unknown
    reply = await lounge.press("Omar", screen.groups[0].choices[1].data)
    assert reply.replaces
    assert seated(await lounge.sitting())[0] == "Omar"


async def test_play_where_a_table_is_open_shows_that_table(lounge):
    sitting = await lounge.lobby()
    (before,) = (ref for ref, each in lounge.platform.messages.items() if each is lounge.board())
    assert "already open" in (await lounge.type("Hamad", "/play hand")).note
    assert await lounge.sitting() is sitting
    assert before not in lounge.platform.messages
    assert len(lounge.chat()) == 1


async def test_each_thread_has_a_table_of_its_own(lounge):
    first = await lounge.lobby()
    assert await lounge.lobby("hand", place=Place("app", GROUP.chat, "thread")) is not first


async def test_the_lobby_marks_anyone_without_a_panel(lounge):
    await lounge.lobby(people=["Sara"])
    await lounge.tap("Omar", "Join", panel=False)
    assert "Omar · 📭" in lounge.board().text
    await lounge.tap("Omar", "My hand")
    assert "📭" not in lounge.board().text


async def test_leaving_passes_on_the_crown_and_takes_the_panel_away(lounge):
    await lounge.lobby(people=["Sara", "Omar"])
    await lounge.tap("Sara", "Leave")
    assert "Omar 👑" in lounge.board().text
    assert [each.address.account.id for each in lounge.shown(Panel)] == ["Omar"]
    await lounge.type("Omar", "/leave")
    assert "closed" in lounge.board().text
    assert lounge.manager.hall.sittings == {}


async def test_a_chats_last_house_rules_are_its_next_lobbys(lounge):
    await lounge.game("shayeb", ["Sara"], "Rounds", "Clock")
    await lounge.type("Sara", "/stop")
    sitting = await lounge.lobby(people=["Omar"])
    assert (sitting.table.rules.rounds, sitting.table.setup.clock) == (7, "off")
    assert (await lounge.lobby(people=["Omar"], place=OTHER_GROUP)).table.rules.rounds == 5


async def test_each_computer_has_its_own_level(lounge):
    sitting = await lounge.game("shayeb", ["Sara"], "🟢 🤖", "🟡 🤖", "🟡 🤖")
    assert seated(sitting) == ["Sara", "normal", "expert", "easy"]


async def test_a_new_chat_takes_its_first_callers_language_and_the_lobby_can_change_it(lounge):
    await lounge.type("Sara", "/help", language="ar")
    await lounge.type("Omar", "/play hand", language="en")
    assert "طاولة جديدة" in lounge.board().text
    await lounge.tap("Omar", "English")
    assert "a new table" in lounge.board().text
    assert "Open a card table" in (await lounge.type("Sara", "/help", language="ar")).screen.text


async def test_two_people_choose_one_team_and_computers_fill_the_other(lounge):
    sitting = await lounge.lobby("brazillia", ["Sara", "Omar"])
    await lounge.tap("Sara", "Play in teams")
    for who in ("Sara", "Omar"):
        await lounge.tap(who, "Team 2")
    assert sorted(seated(sitting)[1::2]) == ["Omar", "Sara"]
    await lounge.tap("Lina", "Join")
    assert (await lounge.tap("Lina", "Team 2")).note == "That team is full."


async def test_four_who_have_all_chosen_can_still_swap(lounge):
    sitting = await lounge.lobby("brazillia")
    for who, team in (("Sara", 1), ("Omar", 1), ("Lina", 2), ("Noor", 2), ("Lina", 1)):
        await lounge.tap(who, f"Team {team}")
    assert seated(sitting) == ["Sara", "Noor", "Lina", "Omar"]


async def test_the_deal_comes_from_the_sealed_secret_and_every_cut(lounge):
    sitting = await lounge.lobby("hand", ["Sara", "Omar"])
    assert sha256(sitting.secret.encode()).hexdigest() in lounge.board().text
    await lounge.type("Omar", "/cut  بسم \n الله\u202e")
    await lounge.tap("Sara", "Cut")
    cuts = [lounge.last_request.id, "بسم الله"]
    assert all(cut in lounge.board().text for cut in cuts)
    assert "at most 40" in (await lounge.type("Omar", "/cut " + "x" * 41)).note
    assert "no seat" in (await lounge.type("Lina", "/cut mine")).note
    await lounge.tap("Sara", "Start")
    game, rules = sitting.play.game, sitting.table.rules
    assert sitting.play == Play.start(game, rules, 2, seed_from(sitting.secret, cuts))
    assert "already started" in (await lounge.type("Omar", "/cut late")).note


async def test_a_forgotten_lobby_expires_half_an_hour_after_its_last_change(lounge):
    sitting = await lounge.lobby(people=["Sara"])
    await lounge.wait(1700)
    await lounge.tap("Omar", "Join")
    await lounge.wait(1799)
    assert sitting.table.open
    await lounge.wait(1)
    assert "Nobody started" in lounge.board().text
    assert await lounge.lobby("hand") is not sitting
