"""What must come true at a table while nobody touches it. Each check says what is still amiss."""

from benchmarks.soak.ledger import Ledger
from benchmarks.soak.people import Circle
from bot.screens.screen import Screen
from bot.screens.shared import ending, frames, lobby
from bot.screens.shared.audience import Audience
from bot.screens.shared.frames import Sight
from bot.screens.text import plain
from tests.standins.base import Message, User

NO_PANEL = "📭"


def awaits_a_person(ledger: Ledger) -> bool:
    table, play = ledger.table, ledger.play
    if table.phase != "playing" or table.paused or play.turn is None:
        return False
    return table.seats[play.turn].present


def behind(circle: Circle, ledger: Ledger) -> str:
    """Computers have played, and the board and the mover's panel show the stored game."""
    table, play = ledger.table, ledger.play
    if table.phase == "finished" and not play.result.over:
        return "it closed before its game was over"
    if table.phase == "playing" and not (table.paused or table.deserted or awaits_a_person(ledger)):
        return "a computer's turn, or a deal, has not come"
    public = [each for each in circle.app.messages(circle.chat) if each.viewer is None]
    if not table.private and not _among(public, _due(ledger, None)):
        return f"the board is behind: {[each.text for each in public[-1:]]}"
    if not (table.private or awaits_a_person(ledger)):
        return ""
    seat = 0 if table.private else play.turn
    user = next((user for user in circle.players if ledger.seat_of(user) == seat), None)
    if user is None or _among(_own(circle, user), _due(ledger, seat)):
        return ""
    lines = (line for each in public[-3:] for line in each.text.splitlines())
    if any(NO_PANEL in line and user.name in line for line in lines):
        return ""  # the bot cannot reach them, and the board tells them to tap My hand
    return f"{user.name}'s panel is behind: {[each.text for each in _own(circle, user)]}"


def _own(circle: Circle, user: User) -> list[Message]:
    chats = {circle.chat, circle.app.private(user)}
    return [each for chat in chats for each in circle.app.messages(chat, user) if each.viewer]


def _due(ledger: Ledger, seat: int | None) -> Screen:
    table, play = ledger.table, ledger.play
    in_room = seat is None or not table.seats
    audience = Audience.in_room(table, table.rooms[0]) if in_room else Audience.at_seat(table, seat)
    if play is None:
        return lobby.lobby(audience) if table.open else ending.closed_lobby(audience)
    if not table.open:
        return ending.standings(audience, Sight.of(play, None), play.result, ledger.secret)
    if seat is None:
        return frames.board(audience, Sight.of(play, None), ())
    return frames.panel(audience, Sight.of(play, seat))


def _among(messages: list[Message], screen: Screen) -> bool:
    """A message may add who has no panel, which is not stored."""
    lines = [plain(line) for line in screen.text.splitlines()]
    buttons = {choice.data for group in screen.groups for choice in group.choices}
    return any(
        buttons == {button.data for button in message.buttons}
        and all(line in plain(message.text) for line in lines)
        for message in messages
    )
