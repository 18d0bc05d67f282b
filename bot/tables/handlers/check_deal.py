"""Check the deal: a closed table's record."""

from dataclasses import replace

from bot.screens.shared.audience import Audience
from bot.screens.shared.checked_deal import deal_pages
from bot.store import tables
from bot.tables.context import Context, one_of
from bot.tables.registry import replay
from bot.tables.request import Refusal, Reply
from games.record import RecordSeat, record_of


async def check_deal(context: Context) -> Reply:
    place, table_id, wanted = context.request.place, context.request.subject, context.request.wanted
    async with context.at_table(table_id) as live:
        seat, table, play = context.seat, live.table, live.play
        if table.open or play is None:
            raise Refusal("check-after-game")
        if context.guards.deal_checks.spent((table_id, place, wanted)):
            raise Refusal("check-just-sent")
        stored = await tables.load(context.database, table_id)
    if stored is None:
        raise Refusal("unknown-table")
    seats = [
        RecordSeat(name=each.person.name, computer=None)
        if each.person
        else RecordSeat(name="", computer=each.level)
        for each in table.seats
    ]
    history = stored.history
    recorded = replace(history, totals=None) if stored.record_version == 1 else history
    record = record_of(recorded, play, table.id, seats)
    ends = {step.deals: step async for step in replay(history)}
    deals = [end.starting_hands() for end in ends.values()]
    room = table.room_at(place)
    audience = Audience.in_room(table, room) if room else Audience.at_seat(table, seat or 0)
    pages = deal_pages(audience, record, deals, play.match.thrown_in)
    page = pages[one_of(range(len(pages)), wanted)]
    context.guards.deal_checks.spend((table_id, place, wanted))
    return context.menu(page, for_all=True)
