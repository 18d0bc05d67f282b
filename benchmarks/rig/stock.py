"""A database with tables already in play, as a restart would find it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from pathlib import Path
from random import Random
from time import time

from benchmarks.rig.histories import SEATS, Moment, any_moment
from benchmarks.rig.processes import PLATFORMS
from bot.clock import Clock
from bot.model.chat import Account, Place
from bot.model.seat import Person, Preferences, Seat
from bot.model.table import Room, Setup, Table
from bot.store import tables
from bot.store.database import Statement, open_database
from bot.tables.timers import ABSENT_SECONDS
from games.catalog import GAME_NAMES, game_named
from games.history import Secret
from games.seed import commitment
from tests.standins.base import User

ELSEWHERE = 500_000_000  # no stand-in gives a chat or a user an id near this


def table_id(place: Place) -> str:
    return place.chat[-10:].rjust(10, "t").replace("-", "t")


def stored_table(
    place: Place, users: Sequence[User], moment: Moment, *, pictures: bool
) -> Iterator[Statement]:
    """Experts fill its spare seats. It has no clock or nudges, as it may wait for many others."""
    own = Preferences(tell_turns="never")
    people = [Person(Account(place.platform, str(u.id)), u.name, place, own) for u in users]
    seats = [Seat(one, host=one is people[0], has_moved=True) for one in people]
    table = Table(
        table_id(place),
        moment.game,
        commitment(moment.secret),
        rooms=(Room(place, "en", pictures, first_result=moment.deals - 1),),
        seats=(*seats, *[Seat(level="expert")] * (SEATS - len(seats))),
        setup=Setup(dict(game_named(moment.game).house_rules()), clock="off", hints=True),
        phase="playing",
        rules_version=game_named(moment.game).version,
    )
    secrets, progress = [Secret(moment.secret)], tables.Progress(moment.deals)
    yield tables.save(table, secrets, 1, progress, ABSENT_SECONDS, time(), time())
    yield tables.save_messages(table.id, 1, "[]")
    yield from tables.add_moves(table.id, 0, moment.moves)
    yield from tables.reindex(None, table)


def tables_elsewhere(count: int) -> Iterator[Statement]:
    """Open tables of every game, in chats where nobody will press."""
    rng = Random(3)
    for number, game, platform in zip(range(count), cycle(GAME_NAMES), cycle(PLATFORMS)):
        chat = ELSEWHERE + number
        users = [User(SEATS * chat + seat, f"Player {seat}") for seat in range(SEATS)]
        place = Place(platform, str(chat))
        yield from stored_table(place, users, any_moment(game, rng), pictures=True)


async def store(path: Path, *each: Iterable[Statement]) -> None:
    async with open_database(path, Clock()) as database:
        await database.commit([statement for statements in each for statement in statements])
