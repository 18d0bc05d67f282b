"""Brazillia behind the protocol that every game's screens share."""

from bot.model.draft import Draft, Gesture
from bot.screens.games.brazillia import drafts, hints, pictures, table
from bot.screens.games.brazillia.hand import ARRANGEMENTS
from bot.screens.games.brazillia.panel import panel
from bot.screens.games.brazillia.sheet import score_sheet
from bot.screens.presenter import Body, Presenter, Stage
from bot.screens.words import Words
from games.brazillia.melds import read_meld
from games.brazillia.model import Public, Received, View
from games.brazillia.moves import Move
from games.cards import parse_cards
from games.game import Events, IllegalMove

_EXAMPLES = ("KS KH KD", "9S 10S 2H QS", "4C 5C 6C 7C 8C 9C 10C")


class BrazilliaPresenter(Presenter[Move, Public, View]):
    emblem = "🌴"
    aliases = (
        *("buraco", "burraco", "brazilia", "brasilia", "braziliya", "brazilian"),
        *("برازيلية", "البرازيلية", "برازيليه", "برازيليا", "بوراكو"),
    )
    turn_seconds = 120
    arrangements = ARRANGEMENTS

    def progress(self, words: Words, public: Public) -> str:
        target = words.number(public.match.rules.target)
        return words("brazillia-progress", round=public.match.round, target=target)

    def board(self, stage: Stage, public: Public, events: Events) -> Body:
        return table.board(stage, public, events)

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        return panel(stage, view, events, draft, arrangement)

    def round_result(self, stage: Stage, public: Public, index: int) -> Body:
        return score_sheet(stage, public, index)

    def decide(self, view: View, draft: Draft, payload: str) -> Move | Draft:
        return drafts.decide(view, draft, payload)

    def pick(self, view: View, draft: Draft, gesture: Gesture, payload: str) -> Draft:
        return drafts.pick(view, draft, payload)

    def refusal(self, words: Words, error: IllegalMove) -> str:
        key = f"brazillia-refuse-{error.reason}"
        if not words.has(key):
            key = "brazillia-refuse-not-now"
        return words(key, card=words.cards(error.cards[:1]), points=error.number)

    def moved(self, stage: Stage, view: View, events: Events) -> str:
        words = stage.words
        match events:
            case (_, Received(cards=(card,))):
                return words("brazillia-you-drew", card=words.card(card))
        return words("brazillia-you-did", deeds=table.deeds_told(words, events))

    def hint(self, stage: Stage, view: View, events: Events, move: Move) -> str:
        return hints.hint(stage.words, view, move)

    def lesson(self, words: Words) -> Body:
        melds = [read_meld(parse_cards(example)) for example in _EXAMPLES]
        set_, wild_run, seven = (words.cards(meld.cards) for meld in melds)
        text = words("brazillia-lesson", set=set_, run=wild_run, seven=seven)
        picture = pictures.lesson(melds)
        return Body(text.split("\n"), picture=picture, alt=words("brazillia-alt-lesson"))
