"""A player's panel: the table, the hand, and the buttons for this moment of the turn."""

from bot.model.draft import Draft
from bot.screens.games.brazillia import pages, pictures
from bot.screens.games.brazillia.drafts import Picking
from bot.screens.games.brazillia.hand import fan_line, hand_fans, new_cards
from bot.screens.games.brazillia.picking import picking_page
from bot.screens.games.brazillia.table import latest_turns, table_lines, whose_turn
from bot.screens.presenter import Body, Stage
from bot.screens.text import bold
from games.brazillia.model import View
from games.game import Events

# About the most that a chat shows under a picture, less the table's title and notes.
UNDER_A_PICTURE = 950


def panel(stage: Stage, view: View, events: Events, draft: Draft, arrangement: str) -> Body:
    words, public = stage.words, view.public
    if not view.may_lay:
        draft = Draft()
    picking = Picking.of(view.holding, draft)
    if public.turn != view.seat:
        page = Body([whose_turn(stage, public)], [pages.last_row(stage, arrangement)])
    elif not view.may_lay:
        page = pages.drawing_page(stage, view)
    elif draft.asking:
        page = pages.asking_page(stage, view, draft)
    elif draft.mode:
        page = picking_page(stage, view, draft, picking, arrangement)
    else:
        page = pages.playing_page(stage, view, arrangement)

    hand, new = picking.rest.hand, new_cards(events, view.seat)
    fans = hand_fans(hand, arrangement, new, draft.picked)
    heading = bold(words("brazillia-your-hand", count=len(hand)))
    if len(new) == 1 and new[0] in hand:
        heading += " · " + words("brazillia-new-card", card=words.card(new[0]))
    lines = _fitted(
        table_lines(stage, public, view.seat),
        list(latest_turns(stage, public, events, view.seat)),
        ["", heading, *[fan_line(words, fan) for fan in fans], "", *page.lines],
    )
    picture = pictures.panel(stage, view, fans)
    return Body(lines, page.groups, picture, words("brazillia-alt-panel"))


def _fitted(above: list[str], recap: list[str], below: list[str]) -> list[str]:
    """The recap loses its oldest lines if that keeps the panel under its picture."""
    for dropped in range(len(recap) + 1):
        lines = [*above, *recap[dropped:], *below]
        # Each line has an end, and may get a mark of its direction.
        if sum(map(len, lines)) + 2 * len(lines) <= UNDER_A_PICTURE:
            return lines
    return [*above, *recap, *below]
