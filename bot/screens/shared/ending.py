"""The last screen of a table: the standings, or why it closed."""

from bot.screens.presenter import Body, presenter_of
from bot.screens.screen import Choice, Group, PublicScreen
from bot.screens.shared.audience import Audience
from bot.screens.shared.frames import Sight, result_body, stage_for
from bot.screens.shared.lobby import face_down
from bot.screens.shared.names import WINNER
from bot.screens.shared.pages import invite_friends
from bot.screens.text import bold
from games.match import Result


def closed_lobby(audience: Audience) -> PublicScreen:
    words = audience.words
    lines = [audience.title(words("closed-title")), words(f"lobby-{audience.table.phase}")]
    return audience.screen(PublicScreen, _above(audience), above=lines)


def standings(
    audience: Audience, sight: Sight, result: Result, *, in_group: bool = False
) -> PublicScreen:
    """Show how the game ended. A panel `in_group` has kept no result, even at a private table."""
    table, words, names = audience.table, audience.words, audience.names
    presenter, stage = presenter_of(table.game), stage_for(audience, sight, live=False)
    lines = [audience.title(words(f"{table.phase}-title"))]
    if result.over:
        winners = words.listed(names[seat] for seat in result.winners)
        shared = sum(result.places[side[0]] == 1 for side in table.sides) > 1
        key = "shared-win" if shared else "team-win" if table.in_teams else "win"
        lines.append(f"{WINNER} {bold(words(key, names=winners))}")
    elif table.stopped_by is not None and table.seats[table.stopped_by].present and not table.solo:
        lines.append(words("stopped-by", name=names[table.stopped_by]))
    lines.append("")
    for side in sorted(table.sides, key=lambda side: result.places[side[0]]):
        place = 1 + sum(result.places[other[0]] < result.places[side[0]] for other in table.sides)
        who, total = words.listed(names[seat] for seat in side), result.totals[side[0]]
        lines.append(words("standing", place=place, name=who, total=bold(words.number(total))))
    if result.over:
        lines += ["", *presenter.last_words(stage, sight.public)]
    if table.evening_games:
        tally = [
            f"{name} {words.number(seat.evening_wins + (result.over and number in result.winners))}"
            for number, (name, seat) in enumerate(zip(names, table.seats, strict=True))
        ]
        games = table.evening_games + result.over
        lines.append(words("evening", games=games, tally=" · ".join(tally)))
    choices: tuple[Choice, ...] = (
        audience.choice("rematch", main=True),
        audience.choice("check", 0),
    )
    if table.solo:
        choices += (invite_friends(words, table.game),)
    above = _above(audience, sight if result.over else None, in_group=in_group)
    return audience.screen(PublicScreen, above, (Group(choices, 2),), below=["", *lines])


def _above(audience: Audience, finished: Sight | None = None, *, in_group: bool = False) -> Body:
    """A chat has just been shown the last round's result; a panel away from it has not."""
    if audience.seat is None or (audience.table.private and not (in_group and finished)):
        return Body(())
    if finished is None:
        return face_down(audience.words)
    return result_body(audience, finished, finished.rounds - 1)
