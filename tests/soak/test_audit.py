"""Each way in which the audit can find a fault, on a table that is played in this process."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from benchmarks.soak.audit import Auditor
from benchmarks.soak.cards import in_data, in_text, labelled
from benchmarks.soak.coverage import CHECKED, CROWNED, FORCED, OUSTED, TAKEN_OVER, UNDONE
from benchmarks.soak.ledger import decision_of
from benchmarks.soak.process import DATABASE
from benchmarks.soak.report import Report
from bot.model.chat import Account, Place
from bot.screens.picture import Fan, Picture
from bot.screens.text import unmarked
from bot.screens.words import CARD_FACES
from games.cards import parse_card, parse_cards
from games.catalog import GAME_NAMES
from tests.standins.base import Button, Chat, Message, User
from tests.support.harness import Harness

USERS = {name: User(int(name), name) for name in ("1", "2", "3", "4")}


class Audited:
    def __init__(self, harness, live, auditor, report):
        self.harness, self.live, self.auditor, self.report = harness, live, auditor, report
        self.table = live.table.id

    def message(self, who=None):
        shown = self.harness.panel(who) if who else self.harness.board()
        buttons = tuple(Button(choice.label, choice.data) for choice in shown.choices)
        picture = labelled(b"", shown.screen.picture)
        return Message(0, Chat(0), USERS.get(who), unmarked(shown.text), "", (buttons,), picture)

    def show(self, message, alt=""):
        self.auditor.shown(message, [self.table], alt)

    async def move(self, *, noticed=True):
        """Tap until a move is final."""
        moves = self.live.moves
        while self.live.moves == moves:
            who, data = self.harness.next_move(self.live)
            reply = await self.press(who, data, noticed=noticed)
        return User(int(who), who), data, reply.text

    async def press(self, who, data, *, noticed=True):
        if noticed:
            self.auditor.pressing(User(int(who), who), self.table, data)
        return await self.harness.press(who, data, Place("app", who))

    async def hold_a_lay(self):
        """Return whose it is."""
        while not self.live.turn.may_undo:
            await self.press(*self.harness.next_move(self.live))
        self.auditor.ledger(self.table)
        return self.live.mover.account.id

    def hidden_card(self):
        """One of the second player's, which the first has not seen."""
        (known,) = self.auditor.ledger(self.table).rounds
        seats = [self.auditor.ledger(self.table).seat_of(user) for user in USERS.values()]
        return min(known[seats[1]] - known[seats[0]])

    async def forget_moves(self):
        await self.harness.manager.database.commit(
            [("DELETE FROM moves", ()), ("UPDATE tables SET version = 0", ())]
        )

    @property
    def found(self):
        return set(+self.report.found)


@pytest.fixture
async def audited(request, tmp_path):
    harness, report = Harness(tmp_path / DATABASE), Report()
    await harness.start()
    live = await harness.lobby(getattr(request, "param", "hand"), list(USERS))
    for _ in range(len(live.table.seats) - len(USERS)):
        await harness.tap("1", "− Computer")
    await harness.tap("1", "Start")
    with closing(Auditor(tmp_path, report)) as auditor:
        yield Audited(harness, live, auditor, report)
    await harness.stop()


@pytest.mark.parametrize("audited", GAME_NAMES, indirect=True)
async def test_honest_play_raises_nothing_and_a_panel_in_other_hands_does(audited):
    for _ in range(4):
        user, data, note = await audited.move()
        audited.auditor.answered(user, audited.table, data, note, 0)
        for who in (None, *USERS):
            audited.show(audited.message(who))
    did = audited.report.did
    assert (audited.found, did["moves by a press"] + did[FORCED]) == (set(), audited.live.moves)
    for viewer in (None, USERS["1"]):
        audited.show(replace(audited.message("2"), viewer=viewer))
    assert audited.report.found["leaked"] == 2


@pytest.mark.parametrize("viewer", [None, "1"])
@pytest.mark.parametrize("way", ["text", "label", "data", "picture", "alt", "secret", "pop-up"])
async def test_one_hidden_card_is_found_wherever_it_is(audited, viewer, way):
    card, honest = audited.hidden_card(), audited.message(viewer)
    face = CARD_FACES[card]
    changes = {
        "text": {"text": f"{honest.text} {face}"},
        "label": {"rows": (*honest.rows, (Button(f"👆{face}"),))},
        "data": {"rows": (*honest.rows, (Button("?", f"p-{audited.table}-{card}"),))},
        "picture": {"picture": labelled(b"", Picture((), (Fan((card,)),)))},
        "secret": {"text": f"{honest.text} {audited.live.secret}"},
    }
    if way == "pop-up":
        audited.auditor.answered(USERS.get(viewer), audited.table, "hint", f"Not {face}", 0)
    else:
        audited.show(replace(honest, **changes.get(way, {})), face if way == "alt" else "")
    assert audited.found == {"leaked"}


@pytest.mark.parametrize("audited", ["brazillia"], indirect=True)
async def test_the_cards_in_brazillias_buttons_are_read(audited):
    while not audited.live.turn.play.step:
        await audited.press(*audited.harness.next_move(audited.live))
    who = audited.live.mover.account.id
    ledger = audited.auditor.ledger(audited.table)
    (hand,) = ledger.moments[decision_of(ledger.turn.play)].hands
    throwing = audited.message(who)
    await audited.harness.tap_panel(who, "☝")
    for page in (throwing, audited.message(who)):
        assert set().union(*(in_data("brazillia", button.data) for button in page.buttons)) == hand


async def test_a_pop_up_from_a_button_of_no_table_may_name_no_card(audited):
    since = audited.auditor.pressing(USERS["1"], "CODE", "sit-CODE")
    for note, found in (("You are in.", set()), (CARD_FACES[audited.hidden_card()], {"leaked"})):
        audited.auditor.answered(USERS["1"], "CODE", "sit-CODE", note, since)
        assert audited.found == found


def test_a_runs_name_and_a_games_emblem_are_not_cards():
    run = f"{CARD_FACES[parse_card('7S')]}–\u2060{CARD_FACES[parse_card('10S')]}"
    assert in_text(f"🃏 Hand · {run} (2♠=10) 🃏") == set(parse_cards("2S JK"))


async def test_a_move_that_nobody_pressed_for_is_doubled(audited):
    await audited.move()
    await audited.move(noticed=False)
    audited.auditor.ledger(audited.table)
    assert +audited.report.found == {"doubled": 1}


@pytest.mark.parametrize("sign", ["a button", "a pop-up", "an earlier reading"])
async def test_a_move_that_the_file_lacks_is_lost(audited, sign):
    user, data, note = await audited.move()
    if sign == "an earlier reading":
        audited.auditor.ledger(audited.table)
    await audited.forget_moves()
    if sign == "a button":
        audited.show(audited.message(audited.live.mover.account.id))
    elif sign == "a pop-up":
        audited.auditor.answered(user, audited.table, data, note, 0)
    else:
        audited.auditor.ledger(audited.table)
    assert audited.found == {"lost"}


@pytest.mark.parametrize("audited", ["brazillia"], indirect=True)
async def test_a_held_lay_is_its_players_secret(audited):
    who = await audited.hold_a_lay()
    for each in (None, *USERS):
        audited.show(audited.message(each))
    assert audited.found == set()
    laid = audited.live.play.game.parse_move(audited.live.table.held[-1]).cards
    board = audited.message()
    audited.show(replace(board, text=" ".join(CARD_FACES[card] for card in laid)))
    audited.show(replace(board, text=CARD_FACES[laid[0]], viewer=USERS[who]))
    assert +audited.report.found == {"leaked": 1}


@pytest.mark.parametrize("audited", ["brazillia"], indirect=True)
@pytest.mark.parametrize("noticed", [True, False])
async def test_a_held_lay_that_goes_with_no_undo_is_lost(audited, noticed):
    who = await audited.hold_a_lay()
    await audited.press(who, audited.harness.panel(who).data("Undo"), noticed=noticed)
    audited.show(audited.message(who))
    assert (audited.found, audited.report.did[UNDONE]) == ((set(), 1) if noticed else ({"lost"}, 0))


@pytest.mark.parametrize("altered", [False, True])
async def test_a_closed_tables_record_must_be_its_stored_game(audited, altered):
    await audited.move()
    await audited.harness.type("1", "/stop", admin=True)
    page = (await audited.harness.tap("1", "Check")).screen
    record = json.loads(page.file.content)
    del record["moves"][: int(altered)]
    files = {page.file.name: json.dumps(record).encode()}
    audited.show(Message(0, Chat(0), None, unmarked(page.text), "", files=files))
    found, checked = audited.found, audited.report.did[CHECKED]
    assert (found, checked) == (({"lost"}, 0) if altered else (set(), 1))


async def test_a_silent_host_counts_only_when_passed_over_and_when_replaced(tmp_path):
    harness, report = Harness(tmp_path / DATABASE), Report()
    await harness.start()
    live = await harness.lobby("hand", list(USERS))
    with closing(Auditor(tmp_path, report)) as auditor:
        counts = []
        for label, wait in (("Clock", 0), ("Start", 300), ("Seat a computer", 900)):
            await harness.wait(wait)
            auditor.ledger(live.table.id)
            present = (who for who in "23" if not live.mover or live.mover.name != who)
            await harness.tap(next(present) if wait else "1", label)
            auditor.ledger(live.table.id)
            counts.append((report.did[CROWNED], report.did[OUSTED]))
    await harness.stop()
    assert counts == [(0, 0), (1, 0), (1, 1)]


async def test_someone_whose_seat_was_taken_over_may_see_no_more_of_it(audited):
    harness, old = audited.harness, audited.message("2")
    await harness.type("2", "/leave")
    await harness.tap("5", "Join")
    audited.auditor.ledger(audited.table)
    await harness.press("1", f"admit-{audited.table}-1-{Account('app', '5').tag}")
    audited.show(old)
    assert (audited.found, audited.report.did[TAKEN_OVER]) == (set(), 1)
    await harness.tap("5", "My hand")
    for _ in range(8):
        await audited.move()
    for viewer, found in ((User(5, "5"), set()), (USERS["2"], {"leaked"})):
        audited.show(replace(audited.message("5"), viewer=viewer))
        assert audited.found == found
