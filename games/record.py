"""A game's record, and checking one. The format is specified in docs/fairness.md."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from typing import Annotated, Any, Literal
from unicodedata import normalize

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic.dataclasses import dataclass as checked_dataclass

from games.cards import Cards
from games.catalog import game_named
from games.game import Player
from games.history import BadHistory, History, Secret
from games.house_rules import spelled
from games.match import Result
from games.play import Play
from games.seed import commitment

MAX_BYTES = 2_000_000
MAX_SECRETS = 1000
_CHANGED = "it does not match its digest, so it was changed or cut short"
# A pattern also refuses a lone surrogate, which could be neither hashed nor printed.
Text = Annotated[str, Field(pattern="")]
Line = Annotated[str, Field(pattern=r"^[^\n]*$")]
Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Number = Annotated[int, Field(ge=-(2**53), le=2**53)]  # what any JSON reader keeps exact
Count = Annotated[Number, Field(ge=1)]


def _rule_value(value: object, read: ValidatorFunctionWrapHandler) -> object:
    """Give one fault for a rule's value, in place of one for each type that it is not."""
    try:
        return read(value)
    except ValidationError:
        raise ValueError("a rule is a whole number, a line of text, true or false") from None


class BadRecord(Exception):
    """Says where a record fails, on one line. Text from the record is quoted and cut short."""

    def __str__(self) -> str:
        return f"this record fails: {self.args[0]}"


@checked_dataclass(frozen=True, config=ConfigDict(extra="forbid"))
class RecordSeat:
    name: Text
    computer: Player | None = None


@checked_dataclass(frozen=True, config=ConfigDict(extra="forbid"))
class RecordSecret:
    from_deal: Count
    commitment: Hex
    secret: Hex


class _Record(BaseModel):
    """The fields that every version has."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    version: int
    game: Line
    table: Line
    rules: dict[Line, Annotated[bool | Number | Line, WrapValidator(_rule_value)]]
    seats: tuple[RecordSeat, ...] = Field(fail_fast=True)
    cuts: tuple[Line, ...] = Field(fail_fast=True)
    moves: tuple[Line, ...] = Field(fail_fast=True)
    deals: Count
    finished: bool  # False for a game that was stopped
    digest: Hex

    def to_json(self) -> bytes:
        """Write it in pure ASCII, so that no editor's choice of encoding can change a cut."""
        return json.dumps(self.model_dump(), indent=1).encode() + b"\n"


class RecordV1(_Record):
    version: Literal[1]
    commitment: Hex
    secret: Hex

    @property
    def rules_version(self) -> int:
        return 1

    @property
    def secrets(self) -> tuple[RecordSecret, ...]:
        return (RecordSecret(1, self.commitment, self.secret),)

    @property
    def totals(self) -> None:
        return None


class RecordV2(_Record):
    version: Literal[2]
    rules_version: Count
    secrets: tuple[RecordSecret, ...] = Field(min_length=1, max_length=MAX_SECRETS, fail_fast=True)
    totals: tuple[Annotated[tuple[Number, ...], Field(fail_fast=True)], ...] = Field(fail_fast=True)


Record = RecordV1 | RecordV2


def record_of(history: History, end: Play, table: str, seats: Iterable[RecordSeat]) -> Record:
    """Make a game's record, without replaying it. `end` is the game as it ended or was stopped.

    A game that the first release stored gets a version 1 record, so that its digest stays.
    """
    common: dict[str, Any] = {
        "game": history.game,
        "table": table,
        "rules": history.rules.model_dump(exclude=end.game.rules_after(history.version)),
        "seats": tuple(seats),
        "cuts": history.cuts,
        "moves": history.moves,
        "deals": end.deals,
        "finished": end.result.over,
        "digest": "0" * 64,
    }
    secrets = tuple(RecordSecret(deal, commitment(text), text) for text, deal in history.secrets)
    record: Record
    if history.totals is None and len(secrets) == 1 and history.version == 1:
        (only,) = secrets
        record = RecordV1(version=1, commitment=only.commitment, secret=only.secret, **common)
    else:
        totals = end.round_totals if history.totals is None else history.totals
        record = RecordV2(
            version=2, rules_version=history.version, secrets=secrets, totals=totals, **common
        )
    return record.model_copy(update={"digest": _digest_of(record)})


def _digest_of(record: Record) -> str:
    """Hash everything but the names, which their owners may have removed."""
    if isinstance(record, RecordV1):
        rules_version, secrets = [], [f"secret {record.secret}"]
    else:
        rules_version = [f"rules version {record.rules_version}"]
        secrets = [f"secret {it.from_deal} {it.commitment} {it.secret}" for it in record.secrets]
    lines = [
        f"majlis record {record.version}",
        f"game {record.game}",
        *rules_version,
        f"table {record.table}",
        *(f"rule {name} {spelled(value)}" for name, value in sorted(record.rules.items())),
        *(f"seat {seat.computer or 'person'}" for seat in record.seats),
        *secrets,
        *(f"cut {cut}" for cut in record.cuts),
        *(f"move {move}" for move in record.moves),
        *(" ".join(["totals", *map(str, totals)]) for totals in record.totals or ()),
        f"deals {record.deals}",
        "finished" if record.finished else "stopped",
    ]
    return sha256(normalize("NFC", "\n".join(lines)).encode()).hexdigest()


def read_record(content: bytes) -> Record:
    if len(content) > MAX_BYTES:
        raise BadRecord(f"it is too large: a record holds at most {MAX_BYTES:,} bytes")
    try:
        fields = json.loads(content)
        if isinstance(fields, dict) and fields.get("version") == 1:
            return RecordV1.model_validate(fields)
        return RecordV2.model_validate(fields)
    except ValidationError as error:
        raise BadRecord(_first_fault(error)) from None
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"it is cut short or is not JSON: {error}") from None


def _first_fault(error: ValidationError, *within: str) -> str:
    fault = error.errors()[0]
    path = [str(part + 1 if isinstance(part, int) else part) for part in (*within, *fault["loc"])]
    if path == ["version"] and fault["type"] != "missing":
        return "its version is not the number 1 or 2, the only ones that this release reads"
    return f"{' '.join(path)!r:.80}: {fault['msg']}" if path else "it is not a Majlis record"


def history_of(record: Record) -> History:
    """Read the game out of a record. Raises BadHistory for an unknown game or house rule."""
    try:
        game = game_named(record.game[:80])
        rules = game.house_rules.model_validate(record.rules)
    except ValidationError as error:
        raise BadHistory(_first_fault(error, "rules")) from None
    except ValueError as error:
        raise BadHistory(str(error)) from None
    if later := game.rules_after(record.rules_version).intersection(record.rules):
        raise BadHistory(f"version {record.rules_version} of its rules has no rule {min(later)}")
    return History(
        game=record.game,
        version=record.rules_version,
        rules=rules,
        seats=len(record.seats),
        secrets=tuple(Secret(each.secret, each.from_deal) for each in record.secrets),
        cuts=record.cuts,
        moves=record.moves,
        deals=record.deals,
        totals=record.totals,
    )


@dataclass(frozen=True, slots=True)
class Checked:
    deals: tuple[tuple[Cards, ...], ...]  # for each deal, all that each seat was dealt
    thrown_in: tuple[int, ...]  # the deals that were no round, from 1
    result: Result


def round_numbers(deals: int, thrown_in: Collection[int]) -> list[int | None]:
    """Each deal's round, from 1, or None for one that was thrown in."""
    rounds = count(1)
    return [None if deal in thrown_in else next(rounds) for deal in range(1, deals + 1)]


def check(record: Record) -> Checked:
    """Check a record's commitments, moves, totals and digest, or raise BadRecord."""
    for each in record.secrets:
        if commitment(each.secret) != each.commitment:
            raise BadRecord(f"the secret does not match the commitment, at deal {each.from_deal}")
    intact = _digest_of(record) == record.digest
    try:
        checked = _played_through(record)
    except BadHistory as fault:
        # A changed cut or rule shows up as some later move, which is not itself to blame.
        raise BadRecord(str(fault) if intact else f"{fault}; and {_CHANGED}") from None
    if not intact:
        raise BadRecord(_CHANGED)
    return checked


def _played_through(record: Record) -> Checked:
    history = history_of(record)
    # A deal's last step, since cards may be dealt in the middle of a round.
    ends = [*{step.deals: step for step in history.replay()}.values()]
    play = ends[-1]
    if record.finished and not play.result.over:
        raise history.cut_short(play)
    return Checked(tuple(map(Play.starting_hands, ends)), play.match.thrown_in, play.result)
