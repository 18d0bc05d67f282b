"""Hand 51's board, panel, results and advice."""

from bot.model.draft import Draft
from bot.screens.games.hand51 import buttons, pictures, text
from bot.screens.games.melds.drafts import picking_of, with_picked
from bot.screens.games.melds.presenter import MeldPresenter
from bot.screens.games.melds.turns import has_just_drawn, new_cards
from bot.screens.picture import Fan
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
from games.cards import parse_cards
from games.game import Events
from games.hand51.lays import Holding
from games.hand51.melds import LONGEST, read_meld
from games.hand51.model import OPENING, Move, Public, View
from games.hand51.offers import best_melds
from games.melds import without

BY_MELDS = "melds"
ROWS = 5  # of lays and cards, that fit a phone with the picture and two lines of text
NEWS_ABOVE_CARDS = 2  # turns; the earlier ones were told while the player waited
_EXAMPLES = ("10S JS QS", "7H 7D 7C")


class Hand51Presenter(MeldPresenter[Move, Public, View]):
    game = "hand51"
    emblem = "🧮"
    aliases = ("51", "هند 51", "هاند واحد وخمسين")
    preset_aliases = dict.fromkeys(
        ("saudi hand", "hand saudi", "هاند سعودي", "الهاند السعودي"), "saudi"
    )
    arrangements = (BY_MELDS, BY_SUIT, BY_RANK)
    longest = LONGEST

    table_lines = staticmethod(text.table_lines)
    news = staticmethod(text.news)
    deeds_told = staticmethod(text.deeds_told)
    result_lines = staticmethod(text.result_lines)
    board_picture = staticmethod(pictures.board)
    result_picture = staticmethod(pictures.round_result)
    picks_from = staticmethod(buttons.picks_from)
    move_meant = staticmethod(buttons.move_meant)
    doubt = staticmethod(buttons.doubt)

    def progress(self, words: Words, public: Public) -> str:
        return words("hand51-progress", round=public.match.round, rounds=public.match.rules.rounds)

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        words, public, holding = stage.words, view.public, view.holding
        laying, throwing = view.laying, view.phase not in (None, "draw")
        new, may_take = new_cards(events, view.seat), False
        news = list(text.news(stage, public, events, view.seat))
        unread = [] if throwing or draft.mode else news
        if throwing and has_just_drawn(events, draft):
            unread = news[-NEWS_ABOVE_CARDS:]
        if laying and draft.mode and not draft.asking:
            picking = picking_of(laying, draft)
            fans = sorted_fans(picking.rest.hand, arrangement)
            fans = with_picked(with_new(fans, (laying.taken,) if laying.taken else new), draft)
            page = buttons.picking_page(stage, draft, picking, fans)
        else:
            fans = with_new(_arranged(holding, arrangement, keep_one=throwing), new)
            if throwing and draft.asking:
                page = buttons.asking_page(stage, view, draft)
            elif throwing:
                page = buttons.playing_page(stage, view, fans, ROWS - bool(unread))
            elif laying:
                page = buttons.drawing_page(stage, view, laying)
                may_take = bool(page.extras)
            else:
                page = Body([whose_turn(stage, public.turn)])
            # An offer to open says its own value.
            if not page.extras and not draft.asking:
                line = holding.opening and text.opening_line(words, holding, keep_one=throwing)
                page = page._replace(
                    lines=[line, *page.lines] if line else page.lines,
                    extras=[sort_choice(stage, self.arrangements, arrangement)],
                )
        held = hand_lines(words, fans)
        return page._replace(
            lines=[*text.table_lines(stage, public), *news, "", *held, "", *page.lines],
            picture=pictures.panel(stage, view, fans, may_take=may_take),
            alt=words("hand51-alt-panel", cards=words.cards(holding.hand)),
            caption=[*unread, *page.lines],
        )

    def moved(self, stage: Stage, view: View, events: Events) -> str:
        # Only the draw that ends a round has no events.
        return super().moved(stage, view, events) if events else stage.words("hand51-you-ended")

    def hint(self, stage: Stage, view: View, events: Events, move: Move) -> str:
        return text.hint(stage.words, view, move)

    def lesson(self, words: Words) -> Body:
        run, set_ = melds = [read_meld(parse_cards(example)) for example in _EXAMPLES]
        lesson = words("hand51-lesson", set=words.cards(set_.cards), run=words.cards(run.cards))
        picture = pictures.lesson(melds, OPENING)
        return Body(lesson.split("\n"), picture=picture, alt=words("hand51-alt-lesson"))


def _arranged(holding: Holding, arrangement: str, *, keep_one: bool) -> tuple[Fan, ...]:
    """Sort a hand. By melds, its dearest ones come first, and then the rest by rank."""
    if arrangement != BY_MELDS:
        return sorted_fans(holding.hand, arrangement)
    lay = best_melds(holding, keep_one=keep_one)
    rest = sorted_fans(without(holding.hand, lay.cards), BY_RANK)
    return (*(Fan(part.cards, "meld") for part in lay.parts), *rest)
