"""Every place from which a command can come, and who is taken to have sent it."""

from dataclasses import replace

import pytest

from tests.bot.platforms.discord.rig import FACE_DOWN, has
from tests.support.driver import until
from tests.support.party import button


@pytest.fixture
def requests(rig, monkeypatch):
    seen, handle = [], rig.manager.handle

    def recording(request, *more):
        seen.append(request)
        return handle(request, *more)

    monkeypatch.setattr(rig.manager, "handle", recording)
    return seen


@pytest.mark.parametrize(
    ("kind", "thread"),
    [
        ("voice", None),
        ("stage", None),
        ("announcements", None),
        ("announcements", "announcement thread"),
        ("forum", "thread"),
    ],
)
async def test_a_table_is_kept_wherever_its_command_was_typed(rig, kind, thread):
    parent = rig.app.group(*rig.people, kind=kind)
    chat = rig.app.thread(parent, thread) if thread else parent
    rig.app.permit(chat, connect=True)
    await rig.deal(chat)
    before = rig.board(chat)
    await rig.draw(chat)
    assert [(shown.id, shown == before) for shown in rig.public(chat)] == [(before.id, False)]
    assert (bool(rig.public(parent)), rig.fallbacks()) == (not thread, {})


async def test_a_voice_channel_that_is_shut_to_the_bot_asks_for_connect(rig, requests):
    chat = rig.app.group(*rig.people, kind="voice")
    await rig.type(rig.sara, "/play hand", chat)
    assert (["Connect" in shown.text for shown in rig.ephemeral(rig.sara, chat)], requests) == (
        [True],
        [],
    )


async def test_a_locked_thread_asks_for_manage_threads(rig, requests):
    thread = rig.app.thread(rig.group)
    rig.app.archive(thread, locked=True)
    await rig.type(rig.sara, "/play hand", thread)
    [note] = rig.ephemeral(rig.sara, thread)
    assert ("Manage Threads" in note.text, requests) == (True, [])


@pytest.mark.parametrize("by", ["command", "button"])
async def test_a_private_thread_is_told_to_mention_the_bot_and_then_plays(rig, by):
    thread = rig.app.thread(rig.group, "private thread")
    if by == "command":
        await rig.type(rig.sara, "/play shayeb", thread)
    else:
        await rig.type(rig.sara, "/help", thread)
        help_page = rig.panel(rig.sara, thread)
        await rig.app.press(rig.sara, help_page, replace(help_page.buttons[0], data="play-hand"))
    note = rig.ephemeral(rig.sara, thread)[-1]
    assert ("Mention @Majlis" in note.text, "View Channel" in note.text) == (True, False)
    assert (rig.public(thread), rig.manager.registry.loaded) == ([], {})
    await rig.app.say(rig.sara, thread, "@Majlis")
    await rig.deal(thread)
    await rig.draw(thread)
    assert (has(rig.board(thread), FACE_DOWN), rig.fallbacks()) == (True, {})


@pytest.mark.parametrize("locked", [False, True])
async def test_manage_threads_opens_a_private_or_a_locked_thread(rig, locked):
    thread = rig.app.thread(rig.group, "thread" if locked else "private thread")
    if locked:
        rig.app.archive(thread, locked=True)
    rig.app.permit(rig.group, manage_threads=True)
    await rig.deal(thread)
    await rig.draw(thread)
    assert (has(rig.board(thread), FACE_DOWN), rig.fallbacks()) == (True, {})


async def test_the_echo_of_an_ephemeral_page_is_not_taken_for_a_direct_message(rig, requests):
    await rig.type(rig.sara, "/help")
    await rig.type(rig.sara, "/rules")  # by whose answer the echo has been heard
    assert [each.command for each in requests] == ["help", "rules"]


async def test_a_server_with_only_the_commands_is_given_the_invite_link(rig, requests):
    chat = rig.app.group(*rig.people, has_bot=False)
    await rig.type(rig.sara, "/play hand", chat)
    [note] = rig.app.messages(chat, rig.sara)
    assert ("but not me" in note.text, note.viewer, requests) == (True, rig.sara, [])
    assert "scope=bot+applications.commands" in button(note, "Add Majlis").url


async def test_a_group_dm_is_never_taken_for_a_private_chat(rig, requests):
    await rig.deal()
    requests.clear()
    chat = rig.app.group_dm()
    for text in ("/hand", "/play hand"):
        await rig.type(rig.sara, text, chat)
    assert ["cannot deal" in shown.text for shown in rig.ephemeral(rig.sara, chat)] == [True, True]
    assert (rig.public(chat), requests) == ([], [])


async def test_words_in_a_dm_get_the_games_once_and_are_not_passed_on(rig, requests):
    chat = rig.app.private(rig.sara)
    for word in ("marhaba", "marhaba again"):
        await rig.app.say(rig.sara, chat, word)
    await until(lambda: len(requests) == 2)
    await rig.wait(0)
    [games] = rig.private(rig.sara)
    assert ([each.command for each in requests], "marhaba" in str(requests)) == (
        ["games", "games"],
        False,
    )
    await rig.tap(rig.sara, games, "El-Shayeb")
    assert [has(shown, FACE_DOWN) for shown in rig.private(rig.sara)] == [True]


async def test_an_admin_is_known_by_button_as_by_command(rig, requests):
    chat = rig.app.group(*rig.people, admins=(rig.omar,))
    await rig.lobby(chat=chat)
    await rig.type(rig.omar, "/help", chat)
    seen = [(each.name, bool(each.command), each.admin) for each in requests]
    assert seen == [
        ("Sara", True, False),
        ("Omar", False, True),
        ("Lina", False, False),
        ("Omar", True, True),
    ]


async def test_a_request_has_the_name_of_the_moment(rig, requests):
    channel = await rig.platform.api.open_dm(rig.sara.id)  # the library now holds her as a user
    renamed = replace(rig.sara, name="Um Ali")
    for chat in (rig.group, rig.app.world.channels[channel].chat):
        await rig.type(rig.sara, "/help", chat)
        await rig.type(renamed, "/help", chat)
    assert [each.name for each in requests] == ["Sara", "Um Ali"] * 2
