"""Brazillia's board, panel, results and advice."""

from bot.model.draft import Draft
from bot.screens.games.brazillia import buttons, drafts, pictures, text
from bot.screens.games.brazillia.offers import bonus_change
from bot.screens.games.melds.drafts import picking_of, with_picked
from bot.screens.games.melds.presenter import MeldPresenter
from bot.screens.games.melds.text import hinted_name
from bot.screens.games.melds.turns import has_just_drawn, new_cards
from bot.screens.presenter import Body, Stage
from bot.screens.shared.game_text import whose_turn
from bot.screens.shared.hands import (
    BY_RANK,
    BY_SUIT,
    hand_lines,
    sort_choice,
    sorted_fans,
    with_new,
)
from bot.screens.words import Words
from games.brazillia.computers import connection
from games.brazillia.melds import LONGEST, read_meld
from games.brazillia.model import Phase, Public, View
from games.brazillia.moves import Move, Take
from games.cards import Card, parse_cards
from games.game import Events
from games.melds import Draw, Lay

_EXAMPLES = ("KS KH KD", "9S 10S 2H QS", "4C 5C 6C 7C 8C 9C 10C")
ROWS = 6  # of buttons, that fit a phone with the picture and one line of text


class BrazilliaPresenter(MeldPresenter[Move, Public, View]):
    game = "brazillia"
    emblem = "🌴"
    aliases = (
        *("buraco", "burraco", "brazilia", "brasilia", "braziliya", "brazilian"),
        *("برازيلية", "البرازيلية", "برازيليه", "برازيليا", "بوراكو"),
    )
    arrangements = (BY_SUIT, BY_RANK)
    longest = LONGEST

    table_lines = staticmethod(text.table_lines)
    news = staticmethod(text.news)
    deeds_told = staticmethod(text.deeds_told)
    result_lines = staticmethod(text.result_lines)
    board_picture = staticmethod(pictures.board)
    result_picture = staticmethod(pictures.round_result)
    picks_from = staticmethod(drafts.picks_from)
    move_meant = staticmethod(drafts.move_meant)
    doubt = staticmethod(drafts.doubt)

    def progress(self, words: Words, public: Public) -> str:
        target = words.number(public.match.rules.target)
        return words("brazillia-progress", round=public.match.round, target=target)

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        words, public = stage.words, view.public
        draft = draft if view.may_lay else Draft()
        picking = picking_of(view.holding, draft)
        fans = sorted_fans(picking.rest.hand, arrangement)
        fans = with_picked(with_new(fans, new_cards(events, view.seat)), draft)
        news = list(text.news(stage, public, events, view.seat))
        # In teams the table seldom draws, so the news was read while choosing to draw.
        is_unread = not public.match.in_teams and has_just_drawn(events, draft)
        unread = news if is_unread or not view.may_lay else []
        sort = sort_choice(stage, self.arrangements, arrangement)
        if public.turn != view.seat:
            page = Body([whose_turn(stage, public.turn)], extras=[sort])
        elif not view.may_lay:
            page = buttons.drawing_page(stage, view)._replace(extras=[sort])
        elif draft.asking:
            page = buttons.asking_page(stage, view, draft)
        elif draft.mode:
            page = buttons.picking_page(stage, draft, picking, fans)
            page = page._replace(extras=[*page.extras, sort])
        else:
            page = buttons.playing_page(stage, view, fans, ROWS - len(unread))
        held = hand_lines(words, fans)
        return page._replace(
            lines=[*text.table_lines(stage, public), "", *news, "", *held, "", *page.lines],
            picture=pictures.panel(stage, view, fans),
            alt=words("brazillia-alt-panel", cards=words.cards(picking.rest.hand)),
            caption=[*unread, *page.lines],
        )

    def hint(self, stage: Stage, view: View, events: Events, move: Move) -> str:
        words = stage.words
        if isinstance(move, Draw):
            return words("brazillia-hint-draw")
        if isinstance(move, Take):
            if view.public.match.rules.discard_last:
                return words("brazillia-hint-take-race")
            return words("brazillia-hint-take", count=len(view.public.pile))
        if isinstance(move, Lay):
            name = hinted_name(words, view.holding, move)
            return words(f"brazillia-hint-lay-{_why_lay(view, move)}", lay=name)
        why = _why_throw(view, move.card)
        return words(f"brazillia-hint-throw-{why}", card=words.card(move.card))

    def lesson(self, words: Words) -> Body:
        melds = [read_meld(parse_cards(example)) for example in _EXAMPLES]
        set_, wild_run, seven = (words.cards(meld.cards) for meld in melds)
        lesson = words("brazillia-lesson", set=set_, run=wild_run, seven=seven)
        picture = pictures.lesson(melds)
        return Body(lesson.split("\n"), picture=picture, alt=words("brazillia-alt-lesson"))


def _why_lay(view: View, lay: Lay) -> str:
    holding = view.holding
    if len(holding.hand) - len(lay.cards) < 2:
        return "stack" if view.public.side_stacks else "finish"
    if holding.opening:
        return "opening"
    if sum(bonus_change(view, part) for part in lay.parts) > 0:
        return "bonus"
    return "owed" if view.public.phase is Phase.OWES_LAY else "points"


def _why_throw(view: View, card: Card) -> str:
    hand = view.holding.hand
    if len(hand) == 1:
        return "last"
    fits = any(card in meld.takes for meld in view.holding.melds)
    return "spare" if fits or connection(card, hand) else "loose"
