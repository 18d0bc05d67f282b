"""What must come true at a table while nobody touches it. Each check says what is still amiss."""

from benchmarks.soak.ledger import Ledger
from benchmarks.soak.people import Circle
from bot.model.table import Room
from bot.screens.screen import Screen
from bot.screens.shared import ending, frames, invitation, lobby
from bot.screens.shared.audience import Audience
from bot.screens.shared.frames import Sight
from bot.screens.text import plain
from tests.standins.base import Message

NO_PANEL = "📭"


def awaits_a_person(ledger: Ledger) -> bool:
    table, play = ledger.table, ledger.play
    if table.phase != "playing" or table.paused or play.turn is None:
        return False
    return table.seats[play.turn].present


def behind(circle: Circle, ledger: Ledger) -> str:
    """Computers have played, and the boards and the panels that can be reached show the game."""
    table, play = ledger.table, ledger.play
    if table.phase == "finished" and not play.result.over:
        return "it closed before its game was over"
    if table.phase == "playing" and not (table.paused or table.deserted or awaits_a_person(ledger)):
        return "a computer's turn, or a deal, has not come"
    for room in (room for room in table.rooms if not room.private):
        reader = next(each for each in circle.players if str(each.chat.id) == room.place.chat)
        if not _among(reader.public(), _board(ledger, room)):
            return f"the board is behind: {[each.text for each in reader.public()[-2:]]}"
    for player in circle.players:
        seat = ledger.seat_of(player.user)
        # A panel inside a group can lapse, so there only the mover's is owed.
        is_owed = table.rooms[0].private or (awaits_a_person(ledger) and seat == play.turn)
        if seat is None or not is_owed or _among(player.own(), _panel(ledger, seat)):
            continue
        lines = (line for each in player.public() if each.buttons for line in each.text.split("\n"))
        # If the bot cannot reach them, the board tells them to tap My hand.
        if not any(NO_PANEL in line and player.user.name in line for line in lines):
            shown = [each.text for each in player.own()[-3:]]
            return f"{player.user.name}'s panel is behind: {shown}"
    return ""


def _board(ledger: Ledger, room: Room) -> Screen:
    table, play, audience = ledger.table, ledger.play, Audience.in_room(ledger.table, room)
    if not table.open:
        return _ending(ledger, audience)
    if play is None:
        return lobby.lobby(audience)
    if table.kind == "side":
        return invitation.side_board(audience, ())
    return frames.board(audience, Sight.of(play, None), ())


def _panel(ledger: Ledger, seat: int) -> Screen:
    play, turn, audience = ledger.play, ledger.turn, Audience.at_seat(ledger.table, seat)
    if not ledger.table.open:
        return _ending(ledger, audience)
    if play is None:
        return lobby.lobby(audience)
    if seat == play.turn:
        return frames.panel(audience, Sight.of(turn.play, seat, may_undo=turn.may_undo))
    return frames.panel(audience, Sight.of(play, seat))


def _ending(ledger: Ledger, audience: Audience) -> Screen:
    if ledger.play is None:
        return ending.closed_lobby(audience)
    return ending.standings(audience, Sight.of(ledger.play, None), ledger.play.result)


def _among(messages: list[Message], screen: Screen) -> bool:
    """A message may add what is not stored: who has no panel, a countdown or a link."""
    texts = {screen.text, screen.without_picture().text}
    buttons = {choice.data for group in screen.groups for choice in group.choices}
    return any(
        buttons == {button.data for button in message.buttons if not button.url}
        and all(plain(line) in plain(message.text) for line in text.splitlines())
        for message in messages
        for text in texts
    )
