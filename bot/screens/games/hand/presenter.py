"""Hand's presenter: the screens, and the short things that are said about a move."""

from bot.model.draft import Draft, Gesture
from bot.screens.games.hand import panel, pictures, table
from bot.screens.games.hand.holding import ARRANGEMENTS
from bot.screens.games.hand.table import in_groups, times
from bot.screens.presenter import Body, Presenter, Stage
from bot.screens.words import Words
from games.cards import Card, parse_cards
from games.game import Events, IllegalMove
from games.hand import distance
from games.hand.model import TAKE, Finished, Move, Passed, Public, Threw, View
from games.hand.solver import spare_cards

_LESSON_SET, _LESSON_RUN = parse_cards("9S 9D 9C"), parse_cards("3H 4H 5H")
_LESSON_HAND = (_LESSON_RUN, _LESSON_SET, parse_cards("JC QC KC AC"), parse_cards("5S JK 7S 8S"))
_LESSON_THROW = parse_cards("2D")


class HandPresenter(Presenter[Move, Public, View]):
    emblem = "🃏"
    aliases = ("hand", "qatari hand", "هاند", "الهاند", "هند")
    turn_seconds = 60
    arrangements = ARRANGEMENTS

    board = staticmethod(table.board)
    round_result = staticmethod(table.round_result)
    decide = staticmethod(panel.decide)

    def progress(self, words: Words, public: Public) -> str:
        return words("hand-progress", round=public.match.round, rounds=public.match.rules.rounds)

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        return panel.panel(stage, view, events, draft, arrangement)

    def pick(self, view: View, draft: Draft, gesture: Gesture, payload: str) -> Draft:
        if payload != panel.KEEP:
            raise IllegalMove("unreadable")
        return Draft()

    def refusal(self, words: Words, error: IllegalMove) -> str:
        return words(f"hand-refused-{error.reason}", card=words.cards(error.cards))

    def moved(self, stage: Stage, view: View, events: Events) -> str:
        words = stage.words
        for event in reversed(events):
            match event:
                case Finished(multiplier=multiplier):
                    return words("hand-you-finished", times=times(words, multiplier))
                case Threw(card=card):
                    return words("hand-you-threw", card=words.card(card))
                case Passed():
                    return words("hand-ran-out")
        return "" if view.new is None else words(f"hand-{view.phase}", card=words.card(view.new))

    def hint(self, stage: Stage, view: View, events: Events, move: Move) -> str:
        """It names no older discard, which the house rules may hide."""
        words = stage.words
        if view.finish:
            worth = times(words, view.finish.multiplier)
            if move.card is None:
                return words("hand-hint-finish", times=worth)
            return words("hand-hint-wait", times=worth, card=words.card(move.card))
        if move.card is not None:
            return _throw_hint(words, view, move.card)
        if view.phase == "last":
            return words("hand-do-pass")
        key = "hand-hint-take" if move == TAKE else "hand-hint-draw"
        return words(key, card=words.card(view.public.pile[-1]))

    def lesson(self, words: Words) -> Body:
        text = words("hand-lesson", set=words.cards(_LESSON_SET), run=words.cards(_LESSON_RUN))
        alt = words(
            "hand-alt-lesson", melds=in_groups(words, _LESSON_HAND), card=words.cards(_LESSON_THROW)
        )
        return Body(text.split("\n"), picture=pictures.lesson(_LESSON_HAND, _LESSON_THROW), alt=alt)


def _throw_hint(words: Words, view: View, card: Card) -> str:
    kept = list(view.cards)
    kept.remove(card)
    key = "hand-hint-spare" if card in spare_cards(view.cards) else "hand-hint-rebuild"
    return f"{words(key, card=words.card(card))} {words('hand-hint-away', count=distance(kept))}"
