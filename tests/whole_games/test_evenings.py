"""From /play to Rematch through the real libraries, with flood limits on and a restart."""

from itertools import pairwise

import pytest

from games.record import check, history_of, read_record
from tests.support.bots import bot_here
from tests.support.party import Friend, Party, button_for

NAMES = ("Sara", "Omar", "Lina", "Hamad", "Noor")
long = pytest.mark.long
NO_CLOCK = "clock*off"


async def record_of(party, friend=None, standings=None):
    friend = friend or party.host
    await party.tap_on(friend, lambda: standings or friend.table(), "check")
    sent = await party.until(
        lambda: [each for each in friend.app.messages(friend.chat) if each.files]
    )
    (content,) = sent[-1].files.values()
    return read_record(content)


def turns_of_people(record):
    turns = 0
    for before, play in pairwise(history_of(record).replay()):
        turns += play.turns_played > before.turns_played and not record.seats[before.turn].computer
    return turns, play.turns_played


# The game, its people, what is tapped in the lobby and on its page of rules, and the taps a turn.
QUICK = {
    "shayeb": ("shayeb", 3, (), ("rule*-0-2", "rule*-0-0"), 1),
    "hand": ("hand", 3, (), ("rule*-0-0",), 1.1),
    "brazillia": ("brazillia", 2, ("teams", "preset"), (), 3),
    "tarneeb": ("tarneeb", 2, ("preset",), (), 1),
    "trix": ("trix", 2, ("preset",), (), 1),
    "hand51": ("hand51", 2, ("preset*quick",), (), 2),
    "baloot": ("baloot", 2, ("preset",), (), 1),
}


@long
@pytest.mark.parametrize(
    ("game", "people", "lobby", "rules", "most_taps"),
    [
        *QUICK.values(),
        ("tarneeb", 4, (), (), 1),
        ("trix", 4, (), (), 1),
        ("trix", 3, ("preset",), ("rule*-0-1",), 1),
        ("hand51", 5, ("preset*saudi",), (), 2),
        ("baloot", 4, (), (), 1),
        ("shayeb", 5, (), (), 1),
        ("hand", 5, (), (), 1.1),
        ("brazillia", 3, (), (), 3),
    ],
)
async def test_a_game_is_played_to_rematch(
    app, clock, tmp_path, game, people, lobby, rules, most_taps
):
    party = Party.in_group(app, game, NAMES[:people])
    host, database = party.host, tmp_path / "majlis.db"
    async with bot_here([app], database, clock):
        await party.gather()
        for verb in lobby:
            await party.on_board(host, verb)
        if "teams" in lobby:
            for friend in party.friends:
                await party.on_board(friend, "team*-0")
        await party.set_up(NO_CLOCK, *rules)
        await party.start()
        await party.play(taps=12)
        friend, panel, button = await party.until(party.next_tap)
    async with bot_here([app], database, clock):
        friend.spent, party.moves = (panel.text, panel.rows), party.moves + 1
        await friend.tap(panel, button)
        await party.play()
        posted, last = app.posted[host.chat], host.board()
        kept = [each for each in host.public() if not each.buttons]
        record = await record_of(party)
        await host.tap(last, button_for(last, "rematch"))
        # A long game's deals take several pages, so their message has a button too.
        (rematch,) = await party.until(lambda: [m for m in host.public() if button_for(m, "start")])

    result, (own_turns, turns) = check(record).result, turns_of_people(record)
    print(
        f"{party.moves / own_turns:.2f} taps, {posted / turns:.3f} messages a turn; {turns} turns"
    )
    assert result.over
    assert party.moves <= most_taps * own_turns
    assert posted <= 0.25 * turns
    assert app.floods == 0
    assert len(kept) == result.rounds
    assert all(f"Round {number}" in each.text for number, each in enumerate(kept, 1))
    assert all(name in rematch.text for name in NAMES[:people])
    assert record.secrets[0].commitment not in rematch.text
    if "teams" in lobby:
        assert [seat.computer for seat in record.seats] == [None, "normal", None, "normal"]


@pytest.mark.parametrize(
    ("app", "game"),
    [
        *(("discord", game) for game in ("shayeb", "brazillia", "tarneeb")),
        *(("telegram", game) for game in ("hand", "trix", "baloot")),
        ("telegram in private chats", "hand51"),
    ],
    indirect=["app"],
)
async def test_each_game_is_played_to_rematch_in_one_app(app, clock, tmp_path, game):
    await test_a_game_is_played_to_rematch(app, clock, tmp_path, *QUICK[game])


@pytest.mark.parametrize("app", ["discord", "telegram"], indirect=True)
async def test_a_private_chat_deals_at_once_against_computers(app, clock, tmp_path):
    user = app.user("Sara")
    party = Party([Friend(app, user, app.private(user))], "shayeb")
    async with bot_here([app], tmp_path / "majlis.db", clock):
        await party.host.type("/play shayeb")
        await party.play()
        results = [each for each in party.host.own() if not each.buttons]
        record = await record_of(party)
    assert [seat.computer for seat in record.seats] == [None, "normal", "normal", "normal"]
    assert len(results) == 5
    assert app.floods == 0


async def test_a_newcomer_moves_after_one_command_and_three_taps(app, clock, tmp_path):
    party = Party.in_group(app, "shayeb", ["Sara"])
    host = party.host

    async with bot_here([app], tmp_path / "majlis.db", clock, MAJLIS_PACE="0"):
        await host.type("/play")
        menu = await party.until(lambda: host.app.messages(host.chat, host.user))
        await host.tap(menu[-1], button_for(menu[-1], "play*shayeb"))
        await party.start()
        await party.play(taps=1)
        await party.until(
            lambda: "You drew" in host.panel().text or "You took" in host.panel().text
        )
    assert host.taps == 3
