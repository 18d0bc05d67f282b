"""Check the deal: a closed table's record."""

from bot.screens.shared.audience import Audience
from bot.screens.shared.checked_deal import deal_pages
from bot.store import tables
from bot.tables.actions import asking
from bot.tables.caller import Caller
from bot.tables.change import Refusal, one_of
from bot.tables.lobby import stored_history
from bot.tables.request import Reply
from games.record import RecordSeat, check, record_of


async def check_deal(caller: Caller) -> Reply:
    place, table_id, wanted = caller.request.place, caller.subject, caller.wanted
    async with caller.hall.holding(table_id) as sitting:
        seat, table, play = asking(caller, sitting).seat, sitting.table, sitting.play
        if table.open or play is None:
            raise Refusal("check-after-game")
        if caller.guards.deal_checks.spent((table_id, place, wanted)):
            raise Refusal("check-just-sent")
        moves = await tables.moves_of(caller.hall.database, table_id)
    seats = [
        RecordSeat(name=each.person.name, computer=None)
        if each.person
        else RecordSeat(name="", computer=each.level)
        for each in table.seats
    ]
    history = stored_history(table, sitting.secret, moves, play.deals)
    record = record_of(history, play, table.id, seats)
    room = table.room_at(place)
    audience = Audience.in_room(table, room) if room else Audience.at_seat(table, seat or 0)
    pages = deal_pages(audience, record, check(record).deals)
    page = pages[one_of(range(len(pages)), wanted)]
    caller.guards.deal_checks.spend((table_id, place, wanted))
    return caller.page(page, for_all=True)
