"""What becomes of an open table in a restored backup, whose secret may since have been shown."""

from dataclasses import replace

from bot.delivery.address import Board, Panel, Posted, dump_posted
from bot.model.draft import Draft, Gesture
from bot.store import tables
from bot.store.tables import StoredTable
from bot.tables.live_table import Change
from games.history import Secret
from games.play import Play
from games.seed import commitment


def resealed(
    stored: StoredTable, play: Play | None, posted: list[Posted], secret: str, now: float
) -> tuple[Change, tuple[Secret, ...]]:
    """Return the change to a new secret, and all the table's secrets after it."""
    table = replace(stored.table, commitment=commitment(secret))
    # A new message, since the chat has moved on. Its count must be one never used since the backup.
    kind = Panel if table.private else Board
    posted = [
        replace(each, anew=True, posts=int(now)) if isinstance(each.address, kind) else each
        for each in posted
    ]
    statements = [tables.resealed(table.id), tables.save_messages(table.id, 0, dump_posted(posted))]
    if play is None:
        # A cut proves something only if it is made after the seal.
        seats = tuple(replace(seat, cut="") for seat in table.seats)
        lobby = replace(table, seats=seats, link=None, restored_in=0)
        return Change(lobby, statements=statements), (Secret(secret),)
    history, play = stored.history.with_new_secret(secret, play)
    table = replace(
        table,
        seats=tuple(
            replace(seat, draft=Draft(), gesture=Gesture(), missed=0, wants_stop=False)
            for seat in table.seats
        ),
        phase="finished" if play.result.over else table.phase,
        restored_in=play.match.round,
        held=(),
        nudged=False,
        absent=False,
        extensions=0,
        pauses=0,
    )
    statements.append(tables.drop_moves(table.id, len(history.moves)))
    return Change(table, play, statements=statements), history.secrets
