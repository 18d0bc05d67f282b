"""What a game that has ended adds to people's statistics."""

from dataclasses import replace

import aiosqlite
from openskill.models import BradleyTerryFull

from bot.model.seat import Person, Seat
from bot.model.standing import AGAINST_COMPUTERS, ALL_TIME, Standing, month_of
from bot.model.table import Table
from bot.store import standings
from bot.store.standings import EVERYWHERE, League
from games.match import Result

# Under the library's default model, a shared first place can gain less than a third.
_MODEL = BradleyTerryFull()


def players_of(table: Table) -> dict[int, Person]:
    """Return, by seat, those who were dealt in and had joined or went on to play."""
    dealt = {number: seat.dealt_to for number, seat in enumerate(table.seats)}
    return {n: each for n, each in dealt.items() if each and not table.call_of(each.account)}


def counted_seats(table: Table, result: Result) -> list[int]:
    """List the players of a finished game, or else those who gave it up while behind."""
    return [
        number
        for number, person in players_of(table).items()
        if not person.forgotten
        and (result.over or (result.places[number] > 1 and _gave_up(table, number)))
    ]


def _gave_up(table: Table, number: int) -> bool:
    seat = table.seats[number]
    return seat.away or bool(seat.former) or table.stopped_by == number


async def record(table: Table, result: Result, now: float, db: aiosqlite.Connection) -> None:
    """Add a game that has ended to its players' standings."""
    counted, people = counted_seats(table, result), players_of(table)
    if not counted:
        return
    table = replace(table, seats=tuple(Seat(people.get(n)) for n in range(len(table.seats))))
    periods = (AGAINST_COMPUTERS,) if table.against_computers else (ALL_TIME, month_of(now))
    chats = {replace(room.place, thread="") for room in table.rooms if not room.private}
    leagues = [League(chat, table.game, period) for chat in chats for period in periods]
    for league in (*leagues, League(EVERYWHERE, table.game, periods[0])):
        before = {
            seat: await standings.read(db, league, person.account)
            for seat, person in people.items()
        }
        after = _rated(table, result, before)
        rows = [
            (people[seat].account, _tallied(after[seat], people[seat].name, result, seat))
            for seat in counted
        ]
        await standings.write(db, league, rows)


def _rated(table: Table, result: Result, before: dict[int, Standing]) -> dict[int, Standing]:
    """A computer counts as a newcomer, and keeps no rating."""
    known = [before.get(seat, Standing()) for seat in range(len(table.seats))]
    sides = [[_MODEL.rating(known[s].mu, known[s].sigma) for s in side] for side in table.sides]
    rated = _MODEL.rate(sides, ranks=[result.places[side[0]] for side in table.sides])
    return {
        seat: replace(known[seat], mu=rating.mu, sigma=rating.sigma)
        for side, ratings in zip(table.sides, rated, strict=True)
        for seat, rating in zip(side, ratings, strict=True)
    }


def _tallied(standing: Standing, name: str, result: Result, seat: int) -> Standing:
    won, feat = result.over and seat in result.winners, result.feats[seat]
    return replace(
        standing,
        name=name,
        games=standing.games + 1,
        wins=standing.wins + won,
        streak=standing.streak + 1 if won else 0,
        feat_total=standing.feat_total + feat,
        feat_best=max(standing.feat_best, feat) if standing.games else feat,
    )
