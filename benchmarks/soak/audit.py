"""Checks each thing that anyone is shown against the stored game, at the moment it is shown.

lost     A button or a pop-up tells of a point in the game that the file does not hold, a move
         that the file once held has gone though its player pressed no Undo, or the record that
         Check the deal sends is not the stored game.
doubled  A stored move was neither forced, nor pressed for that very decision by that seat's person,
         nor thought of for it by a computer. So one press can account for one move at most.
leaked   A text, button, pop-up or picture names a card that its audience has not seen in that
         round, or gives away an open table's secret. Only its player has seen a held move.
"""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from benchmarks.soak import cards, coverage
from benchmarks.soak.ledger import Decision, Ledger, Offer, Rewritten, decision_of, offer_in
from benchmarks.soak.process import DATABASE, THOUGHTS
from benchmarks.soak.report import Report
from bot.model.draft import Draft, Gesture
from bot.screens.buttons import button_parts
from bot.screens.presenter import presenter_of
from bot.screens.shared.audience import Audience
from bot.screens.shared.frames import Sight, stage_for
from bot.screens.text import unmarked
from games.cards import Card, format_cards
from games.game import IllegalMove
from games.play import Play
from games.record import BadRecord, check, history_of, read_record
from tests.standins.base import Message, User

_SECRET = re.compile("[0-9a-f]{64}")


class Auditor:
    def __init__(self, folder: Path, report: Report) -> None:
        self.ledgers: dict[str, Ledger] = {}
        self.pressed_moves = Counter[str]()  # by table
        self._folder, self._report = folder, report
        self._presses = defaultdict[tuple[str, Decision], list[tuple[User, str]]](list)
        self._undos: set[tuple[str, Decision]] = set()
        self._by_secret: dict[str, str] = {}
        self._last_row = 0
        self._ahead = defaultdict[tuple[str, int, int | None], set[str]](set)  # by deal and seat
        self._thoughts: dict[tuple[str, Decision, str], bool] = {}  # whether it ends a time-out
        self._thoughts_file = (folder / THOUGHTS).open("a+b")
        self._unread = b""

    @cached_property
    def _file(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{(self._folder / DATABASE).as_uri()}?mode=ro", uri=True)

    def close(self) -> None:
        self._thoughts_file.close()
        if "_file" in vars(self):
            self._file.close()

    def ledger(self, table: str) -> Ledger:
        """As the file is now, with each new move accounted for."""
        ledger = self.ledgers.get(table) or Ledger(self._file, table)
        try:
            news = ledger.read()
        except Rewritten:
            self._report.find("lost", f"{table}: stored moves have gone")
            news = ledger.read()
        if news is None:
            return ledger
        self.ledgers[table], self._by_secret[ledger.secret] = ledger, table
        self._report.did.update(coverage.of_change(news.before, ledger.table))
        if news.played:
            self._read_thoughts()
        for decision in news.taken_back:
            self._account_for_undo(ledger, decision)
        for before, move in news.played:
            self._account_for(ledger, before, move)
        return ledger

    def new_tables(self) -> list[Ledger]:
        """Those stored since the last call, oldest first, shown to anyone or not."""
        query = "SELECT rowid, id FROM tables WHERE rowid > ? ORDER BY rowid"
        rows = self._file.execute(query, (self._last_row,)).fetchall()
        self._last_row = rows[-1][0] if rows else self._last_row
        return [self.ledger(table) for _, table in rows]

    def shown(self, message: Message, tables: Sequence[str], alt: str = "") -> None:
        """`tables` are those that it may be about."""
        ledgers = [self.ledger(table) for table in tables]
        if not all(ledger.exists for ledger in ledgers):
            return self._report.find("lost", f"{tables}: shown, and not stored")
        self._report.did["screens checked"] += 1
        self._report.did["pictures checked"] += bool(message.picture)
        if self._opens_a_deal(message):
            return None
        game = ledgers[0].table.game if ledgers else ""
        viewer, named = message.viewer, cards.in_message(game, message) | cards.in_text(alt)
        offer = next(filter(None, (offer_in(button.data) for button in message.buttons)), None)
        if offer is None:
            # A result has no buttons, and may come long after its round.
            rounds = slice(-2 if message.buttons else 0, None)
        elif moment := ledgers[0].moments.get(offer.decision):
            rounds = slice(moment.round, moment.round + 1)
            if viewer and not any(hand <= named for hand in moment.hands):
                self._report.find("lost", f"{offer}: not the stored hand: {message.text!r}")
        else:
            return self._report.find("lost", f"{offer}: shown before it was stored")
        return self._keep_secret(named, viewer, ledgers, rounds, message.text)

    def _opens_a_deal(self, message: Message) -> bool:
        """Audit a message with a table's secret or its record. A closed table hides nothing."""
        told = _SECRET.findall(f"{message.text} {message.files}")
        opened = [self.ledger(self._by_secret[each]) for each in told if each in self._by_secret]
        if any(ledger.table.open for ledger in opened):
            self._report.find("leaked", f"an open table's secret, in {message.text!r}")
        for name, content in message.files.items():
            if opened and _is_record_of(opened[0], content):
                self._report.did[coverage.CHECKED] += 1
            else:
                self._report.find("lost", f"{name} is not the record of a stored game")
        return bool(opened)

    def pressing(self, user: User, table: str, data: str) -> int:
        """Call it before the press is sent. Returns the round, for `answered`."""
        ledger = self.ledger(table)
        if offer := offer_in(data):
            self._presses[table, offer.decision].append((user, offer.payload))
        verb, _, wanted = button_parts(data)
        if verb == "undo":
            turn, step = map(int, wanted.split("-"))
            self._undos.add((table, (turn, step)))
        if ledger.play and (seat := ledger.seat_of(user)) is not None:
            self._ahead[table, ledger.play.deals, seat].add(_standing_of(ledger.play, seat, data))
        return max(0, len(ledger.rounds) - 1)

    def answered(self, user: User, table: str, data: str, note: str, since_round: int) -> None:
        ledger, offer = self.ledger(table), offer_in(data)
        self._report.did["pop-ups checked"] += 1
        if offer and ledger.play and _tells_of_unstored(ledger, user, offer, note):
            self._report.find("lost", f"{offer}: told {note!r} of a move that is not stored")
        else:
            ledgers = [ledger] if ledger.exists else []  # some buttons name no table
            self._keep_secret(cards.in_text(note), user, ledgers, slice(since_round, None), note)

    def _keep_secret(
        self,
        named: set[Card],
        viewer: User | None,
        ledgers: Iterable[Ledger],
        rounds: slice,
        text: str,
    ) -> None:
        """One round of one table must explain every card."""
        known = (seen for ledger in ledgers for seen in ledger.seen_by(viewer)[rounds])
        if unseen := min((named - seen for seen in known), key=len, default=named):
            who = viewer.name if viewer else "the group"
            self._report.find("leaked", f"{format_cards(unseen)} to {who}, in {text!r}")

    def _account_for(self, ledger: Ledger, before: Play, move: str) -> None:
        table, decision, did = ledger.table.id, decision_of(before), self._report.did
        did["moves"] += 1
        presses = self._presses.pop((table, decision), ())
        own = (payload for user, payload in presses if ledger.has_held(user, before.turn))
        timed_out = self._thoughts.pop((table, decision, move), None)
        if any(_may_mean(before, payload, move) for payload in own):
            did["moves by a press"] += 1
            did.update(coverage.of_pressed_move(ledger.table))
            self.pressed_moves[table] += 1
        elif not before.step and str(before.game.forced(before.view(before.turn))) == move:
            did[coverage.FORCED] += 1
        elif timed_out is None and move in self._ahead[table, before.deals, before.turn]:
            did["moves answered ahead"] += 1
        elif timed_out is None:
            self._report.find("doubled", f"{table}: nobody asked for {move!r} at {decision}")
        else:
            did["time-outs"] += timed_out

    def _account_for_undo(self, ledger: Ledger, decision: Decision) -> None:
        table = ledger.table.id
        if (table, decision) in self._undos:
            self._report.did[coverage.UNDONE] += 1
        else:
            self._report.find("lost", f"{table}: the move held at {decision} has gone")

    def _read_thoughts(self) -> None:
        *lines, self._unread = (self._unread + self._thoughts_file.read()).split(b"\n")
        for table, turn, first, moves, timed_out, in_worker in map(json.loads, lines):
            self._report.did[coverage.THOUGHT] += in_worker
            for step, move in enumerate(moves, first):
                self._thoughts[table, (turn, step), move] = timed_out and step == first


def _is_record_of(ledger: Ledger, content: bytes) -> bool:
    try:
        record = read_record(content)
        check(record)
    except BadRecord:
        return False
    return list(history_of(record).moves) == ledger.moves


def _standing_of(play: Play, seat: int, data: str) -> str:
    """The answer that a button gives ahead of its question, if any."""
    presenter, (verb, _, wanted) = presenter_of(play.game.name), button_parts(data)
    if offer := offer_in(data):
        return presenter.standing_after(offer.payload)
    with suppress(IllegalMove):
        picked = verb == "p" and presenter.pick(play.view(seat), Draft(), Gesture(), wanted)
        return picked.standing if isinstance(picked, Draft) else ""
    return ""


def _may_mean(play: Play, payload: str, move: str) -> bool:
    """A button whose meaning rests on what was picked before it may mean any lay."""
    decide = partial(presenter_of(play.game.name).decide, play.view(play.turn))
    try:
        meant = decide(Draft(), payload)
        # If it is the yes to a question, this has asked that question.
        return str(decide(meant, payload) if isinstance(meant, Draft) else meant) == move
    except IllegalMove:
        return move.startswith("lay ")


def _tells_of_unstored(ledger: Ledger, user: User, offer: Offer, note: str) -> bool:
    """Whether the stored game still waits for this decision, yet the note says it was made."""
    table, play, seat = ledger.table, ledger.turn.play, ledger.seat_of(user)
    if seat is None or seat != play.turn or offer.decision != decision_of(play):
        return False
    presenter = presenter_of(table.game)
    try:
        move = presenter.decide(play.view(seat), table.seats[seat].draft, offer.payload)
        if isinstance(move, Draft):
            return False
        after = play.after(move)
    except IllegalMove:
        return False
    stage = stage_for(Audience.at_seat(table, seat), Sight.of(after, seat), live=False)
    said = presenter.moved(stage, after.view(seat), after.events(seat, since=play))
    return note == unmarked(said).strip()
