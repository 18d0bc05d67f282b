"""From /invite to Rematch in private chats, on each platform and across both, with a restart."""

from contextlib import AsyncExitStack

import pytest

from games.record import check
from tests.support.bots import bot_here
from tests.support.party import Friend, Party, button_for, code_in
from tests.whole_games.conftest import APPS
from tests.whole_games.test_evenings import long, record_of

PEOPLE = (("Sara", "en"), ("لينا", "ar"), ("Omar", "en"))
SHORTEST = {"shayeb": ("rule*-0-2", "rule*-0-0")}


@pytest.fixture
async def apps(request, clock):
    async with AsyncExitStack() as stack:
        apps = [await stack.enter_async_context(APPS[name](clock)) for name in request.param]
        yield apps
    assert [(app.floods, app.refused) for app in apps] == [(0, [])] * len(apps)


@pytest.mark.parametrize(
    ("apps", "game"),
    [
        (["telegram", "discord"], "shayeb"),
        pytest.param(["discord", "telegram"], "brazillia", marks=long),
        pytest.param(["discord"], "hand", marks=long),
        pytest.param(["telegram"], "tarneeb", marks=long),
    ],
    indirect=["apps"],
    ids=lambda value: value if isinstance(value, str) else " and ".join(value),
)
async def test_a_game_by_invitation_is_played_to_rematch(apps, clock, tmp_path, game):
    friends = []
    for number, (name, language) in enumerate(PEOPLE):
        app = apps[number % len(apps)]
        user = app.user(name, language)
        friends.append(Friend(app, user, app.private(user)))
    party, database = Party(friends, game), tmp_path / "majlis.db"
    sara, lina, omar = friends
    async with bot_here(apps, database, clock):
        await party.invite()
        assert [lina.taps, omar.taps] == [1, 1]
        lobby = await party.until(lambda: button_for(lina.panel(), "cut") and lina.panel())
        if arabic := button_for(lobby, "lang*ar"):  # Discord's apps have no Arabic to go by
            await lina.tap(lobby, arabic)
        invitation = sara.panel()
        await party.set_up(*SHORTEST.get(game, ["preset"]))
        await party.start()
        await party.play(taps=12)
        await party.until(party.next_tap)
    async with bot_here(apps, database, clock):
        await party.play()
        results = [[each.text for each in friend.own() if not each.buttons] for friend in friends]
        await party.on_board(omar, "rematch")
        rematch = await party.until(lambda: button_for(omar.panel(), "start") and omar.panel())
        await party.until(lambda: all(button_for(each.panel(), "join") for each in (sara, lina)))
        standings = next(each for each in sara.own() if button_for(each, "check"))
        record = await record_of(party, sara, standings)

    result = check(record).result
    assert result.over
    assert [seat.name for seat in record.seats if seat.name] == ["Sara", "لينا", "Omar"]
    for texts, word in zip(results, ("Round", "جولة", "Round"), strict=True):
        assert sum(word in text for text in texts) == result.rounds, texts
    assert code_in(rematch) != code_in(invitation)
    has_links = any("TELEGRAM_TOKEN" in app.environment() for app in apps)
    has_codes = any("DISCORD_TOKEN" in app.environment() for app in apps)
    assert ("t.me/" in invitation.text, "/link" in invitation.text) == (has_links, has_codes)
