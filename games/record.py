"""A game's record, and checking one. The format is specified in docs/fairness.md."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any, Literal, Self
from unicodedata import normalize

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.dataclasses import dataclass as checked_dataclass

from games.cards import Cards
from games.catalog import game_named
from games.game import AnyGame, Dealt, Events, HouseRules, IllegalMove, Level, Result, RuleValue
from games.house_rules import spelled
from games.seed import commitment, seed_from

MAX_BYTES = 2_000_000
_CHANGED = "it does not match its digest, so it was changed or cut short"
Line = Annotated[str, Field(pattern=r"^[^\n]*$")]
Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class BadRecord(Exception):
    """Says where a record fails, on one line. Text from the record is quoted and cut short."""

    def __str__(self) -> str:
        return f"this record fails: {self.args[0]}"


@checked_dataclass(frozen=True, config=ConfigDict(extra="forbid"))
class RecordSeat:
    name: str
    computer: Level | None = None


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1]
    game: Line
    table: Line
    rules: dict[Line, RuleValue]
    seats: tuple[RecordSeat, ...] = Field(fail_fast=True)
    commitment: Hex
    secret: Hex
    cuts: tuple[Line, ...] = Field(fail_fast=True)
    moves: tuple[Line, ...] = Field(fail_fast=True)
    deals: int = Field(ge=1)
    finished: bool  # False for a game that was stopped
    digest: Hex

    @classmethod
    def of(
        cls,
        game: str,
        table: str,
        rules: HouseRules,
        seats: Iterable[RecordSeat],
        secret: str,
        cuts: Iterable[str],
        moves: Iterable[str],
        deals: int,
        finished: bool,
    ) -> Self:
        unsealed = cls(
            version=1,
            game=game,
            table=table,
            rules=rules.model_dump(),
            seats=tuple(seats),
            commitment=commitment(secret),
            secret=secret,
            cuts=tuple(cuts),
            moves=tuple(moves),
            deals=deals,
            finished=finished,
            digest="0" * 64,
        )
        return unsealed.model_copy(update={"digest": _digest_of(unsealed)})

    def to_json(self) -> bytes:
        """Pure ASCII, so that no editor's choice of encoding can change a cut."""
        return json.dumps(self.model_dump(), indent=1).encode() + b"\n"


def _digest_of(record: Record) -> str:
    """Of everything but the names, which their owners may have removed."""
    lines = [
        f"majlis record {record.version}",
        f"game {record.game}",
        f"table {record.table}",
        *(f"rule {name} {spelled(value)}" for name, value in sorted(record.rules.items())),
        *(f"seat {seat.computer or 'person'}" for seat in record.seats),
        f"secret {record.secret}",
        *(f"cut {cut}" for cut in record.cuts),
        *(f"move {move}" for move in record.moves),
        f"deals {record.deals}",
        "finished" if record.finished else "stopped",
    ]
    return sha256(normalize("NFC", "\n".join(lines)).encode()).hexdigest()


def read_record(content: bytes) -> Record:
    if len(content) > MAX_BYTES:
        raise BadRecord(f"it is too large: a record holds at most {MAX_BYTES:,} bytes")
    try:
        return Record.model_validate(json.loads(content))
    except ValidationError as error:
        raise BadRecord(_first_fault(error)) from None
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"it is cut short or is not JSON: {error}") from None


def _first_fault(error: ValidationError, *within: str) -> str:
    fault = error.errors()[0]
    path = [str(part + 1 if isinstance(part, int) else part) for part in (*within, *fault["loc"])]
    if path == ["version"] and fault["type"] != "missing":
        return "its version is not the number 1, the only one that this release reads"
    return f"{' '.join(path)!r:.80}: {fault['msg']}" if path else "it is not a Majlis record"


@dataclass(frozen=True, slots=True)
class Step:
    """A move, or a deal when `move` is None, and what came of it."""

    move: str | None
    state: Any
    events: Events


def steps(record: Record) -> Iterator[Step]:
    """Play a record from its seed, raising BadRecord where it breaks the rules."""
    game, rules = _game_of(record)
    state, events = game.start(rules, len(record.seats), seed_from(record.secret, record.cuts))
    moves = enumerate(record.moves, 1)
    for deal in range(1, record.deals + 1):
        if deal > 1:
            if game.turn(state) is not None:
                raise _cut_short(record, deal - 1)
            if game.result(state).over:
                raise BadRecord(f"it claims {record.deals} deals, but the game had {deal - 1}")
            state, events = game.deal(state)
        yield Step(None, state, events)
        while game.turn(state) is not None and (numbered := next(moves, None)):
            number, text = numbered
            try:
                state, events = game.apply(state, game.parse_move(text))
            except IllegalMove as error:
                where = f"move {number} ({text!r:.80}, in round {deal})"
                raise BadRecord(f"{where} breaks the rules: {error}") from None
            yield Step(text, state, events)
    if extra := next(moves, None):
        raise BadRecord(f"move {extra[0]} comes after the end of the last round dealt")
    if record.finished and not game.result(state).over:
        raise _cut_short(record, record.deals)


def _cut_short(record: Record, deal: int) -> BadRecord:
    return BadRecord(f"it is cut short: play ends at move {len(record.moves)}, in round {deal}")


def _game_of(record: Record) -> tuple[AnyGame, HouseRules]:
    try:
        game = game_named(record.game[:80])
        rules = game.house_rules.model_validate(record.rules)
    except ValidationError as error:
        raise BadRecord(_first_fault(error, "rules")) from None
    except ValueError as error:
        raise BadRecord(str(error)) from None
    if len(record.seats) not in game.seats:
        raise BadRecord(f"{game.name} is not played with {len(record.seats)} seats")
    return game, rules


@dataclass(frozen=True, slots=True)
class Checked:
    deals: tuple[tuple[Cards, ...], ...]  # for each round, each seat's starting hand
    result: Result


def check(record: Record) -> Checked:
    if commitment(record.secret) != record.commitment:
        raise BadRecord("the secret does not match the commitment")
    intact = _digest_of(record) == record.digest
    try:
        checked = _played_through(record)
    except BadRecord as fault:
        # A changed cut or rule shows up as some later move, which is not itself to blame.
        raise fault if intact else BadRecord(f"{fault.args[0]}; and {_CHANGED}") from None
    if not intact:
        raise BadRecord(_CHANGED)
    return checked


def _played_through(record: Record) -> Checked:
    deals = []
    for step in steps(record):
        if step.move is None:
            hands = {event.seat: event.cards for event in step.events if isinstance(event, Dealt)}
            deals.append(tuple(hands[seat] for seat in range(len(record.seats))))
    return Checked(tuple(deals), game_named(record.game).result(step.state))
