"""Hand's board, panel, results and advice."""

from bot.model.draft import Draft, Gesture
from bot.screens.games.hand import buttons, pictures, text
from bot.screens.games.hand.arranging import ARRANGEMENTS, rows_of
from bot.screens.games.hand.text import in_groups, times
from bot.screens.presenter import Body, Presenter, Stage
from bot.screens.shared.game_text import whose_turn
from bot.screens.shared.hands import sort_choice
from bot.screens.words import Words
from games.cards import Card, parse_cards
from games.game import Events, IllegalMove
from games.hand import distance
from games.hand.model import TAKE, Finished, Move, Passed, Public, View, parse_move
from games.hand.solver import spare_cards
from games.melds import Threw, without

_LESSON_SET, _LESSON_RUN = parse_cards("9S 9D 9C"), parse_cards("3H 4H 5H")
_LESSON_HAND = (_LESSON_RUN, _LESSON_SET, parse_cards("JC QC KC AC"), parse_cards("5S JK 7S 8S"))
_LESSON_THROW = parse_cards("2D")


class HandPresenter(Presenter[Move, Public, View]):
    emblem = "🃏"
    aliases = ("hand", "qatari hand", "هاند", "الهاند", "هند")
    turn_seconds = 60
    arrangements = ARRANGEMENTS

    def progress(self, words: Words, public: Public) -> str:
        return words("hand-progress", round=public.match.round, rounds=public.match.rules.rounds)

    def board(self, stage: Stage, public: Public, events: Events) -> Body:
        words, turn = stage.words, whose_turn(stage, public.turn)
        alt = words("hand-alt-table", stock=public.stock)
        if public.pile:
            alt += " " + words("hand-alt-top", card=words.card(public.pile[-1]))
        return Body(
            [*text.table_lines(stage, public, events), "", turn],
            picture=pictures.board(stage, public),
            alt=alt,
            caption=[*text.news(stage, public, events, None), turn],
        )

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        words, public, rows = stage.words, view.public, rows_of(view, events, arrangement)
        fans = tuple(fan for row in rows for fan in row)
        # A question takes the place of the prompt and of Sort, so no card moves under a finger.
        if draft.asking and view.phase != "idle":
            prompt, extras = buttons.asking(stage, view, parse_move(draft.asking))
        else:
            prompt = text.prompt(stage, view)
            extras = [sort_choice(stage, ARRANGEMENTS, arrangement)]
        held = text.held_lines(words, fans, arrangement)
        return Body(
            [*text.table_lines(stage, public, events), "", *held, "", prompt],
            buttons.move_groups(stage, view, rows),
            pictures.panel(stage, view, fans),
            words("hand-alt-cards", cards=in_groups(words, [fan.cards for fan in fans])),
            caption=[*text.news(stage, public, events, view.seat), prompt],
            extras=extras,
        )

    def round_result(self, stage: Stage, public: Public, index: int) -> Body:
        outcome = public.match.finished[index].outcome
        hands = in_groups(stage.words, outcome.hands)
        return Body(
            list(text.result_lines(stage, public, index, with_cards=True)),
            picture=pictures.round_result(stage, public, index),
            alt=stage.words("hand-alt-reveal", hands=hands),
            caption=list(text.result_lines(stage, public, index, with_cards=False)),
        )

    def decide(self, view: View, draft: Draft, payload: str) -> Move | Draft:
        return buttons.decide(view, draft, payload)

    def pick(self, view: View, draft: Draft, gesture: Gesture, payload: str) -> Draft:
        if payload != buttons.KEEP:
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
        """Give the advice, naming no older discard, which the house rules may hide."""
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
        lesson = words("hand-lesson", set=words.cards(_LESSON_SET), run=words.cards(_LESSON_RUN))
        alt = words(
            "hand-alt-lesson", melds=in_groups(words, _LESSON_HAND), card=words.cards(_LESSON_THROW)
        )
        return Body(
            lesson.split("\n"), picture=pictures.lesson(_LESSON_HAND, _LESSON_THROW), alt=alt
        )


def _throw_hint(words: Words, view: View, card: Card) -> str:
    kept = without(view.cards, (card,))
    key = "hand-hint-spare" if card in spare_cards(view.cards) else "hand-hint-rebuild"
    return f"{words(key, card=words.card(card))} {words('hand-hint-away', count=distance(kept))}"
