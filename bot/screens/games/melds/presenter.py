"""What the presenters of the games that lay melds share. Each lays out its own panel."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.model.draft import Draft, Gesture
from bot.screens.games.melds.drafts import Page, draft_after, pick_payload
from bot.screens.games.melds.model import Holding
from bot.screens.games.melds.payloads import Do, Want
from bot.screens.picture import Picture
from bot.screens.presenter import Body, Presenter, Stage
from bot.screens.shared.game_text import whose_turn
from bot.screens.shared.questions import read_answer
from bot.screens.words import Words
from games.game import Event, Events, IllegalMove, MoveT, PublicT, ViewT
from games.melds import Received, Throw


class MeldPresenter(Presenter[MoveT, PublicT, ViewT]):
    """It reads NAME-alt-board, NAME-alt-sheet, and NAME-refuse-REASON or else lay-refuse-REASON."""

    game: str
    longest: int  # the most cards in a meld
    turn_seconds = 120

    @abstractmethod
    def table_lines(self, stage: Stage, public: PublicT) -> Iterable[str]:
        """The seats, their melds, the stock and the discards."""

    @abstractmethod
    def news(
        self, stage: Stage, public: PublicT, events: Events, viewer: int | None
    ) -> Iterable[str]:
        """A line for each turn since the viewer's last."""

    @abstractmethod
    def deeds_told(self, words: Words, events: Sequence[Event], *, own: bool) -> str:
        """What a seat did, told to that seat or to the others."""

    @abstractmethod
    def result_lines(
        self, stage: Stage, public: PublicT, index: int, *, with_cards: bool
    ) -> Sequence[str]:
        """How a round ended, and what was scored."""

    @abstractmethod
    def board_picture(self, stage: Stage, public: PublicT) -> Picture: ...

    @abstractmethod
    def result_picture(self, stage: Stage, public: PublicT, index: int) -> Picture: ...

    @abstractmethod
    def picks_from(self, view: ViewT) -> Holding:
        """The cards that the seat may pick now, or IllegalMove."""

    @abstractmethod
    def move_meant(self, view: ViewT, draft: Draft, payload: str) -> MoveT:
        """The move that a payload spells, or IllegalMove."""

    @abstractmethod
    def doubt(self, view: ViewT, move: MoveT) -> str:
        """The key of a question to ask first, if the move is legal and may be a slip."""

    def board(self, stage: Stage, public: PublicT, events: Events) -> Body:
        caption = [*self.news(stage, public, events, None), whose_turn(stage, public.turn)]
        return Body(
            [*self.table_lines(stage, public), "", *caption],
            picture=self.board_picture(stage, public),
            alt=stage.words(f"{self.game}-alt-board"),
            caption=caption,
        )

    def round_result(self, stage: Stage, public: PublicT, index: int) -> Body:
        return Body(
            self.result_lines(stage, public, index, with_cards=True),
            picture=self.result_picture(stage, public, index),
            alt=stage.words(f"{self.game}-alt-sheet"),
            caption=self.result_lines(stage, public, index, with_cards=False),
        )

    def decide(self, view: ViewT, draft: Draft, payload: str) -> MoveT | Draft:
        payload, confirmed = read_answer(draft, payload, Do.YES)
        move = self.move_meant(view, draft, payload)
        if confirmed:
            return move
        if isinstance(move, Throw) and draft.mode:
            # The picking page was asked for but had not yet replaced the discard buttons.
            return self.pick(view, draft, Gesture(), pick_payload(move.card))
        return replace(draft, asking=payload) if self.doubt(view, move) else move

    def pick(self, view: ViewT, draft: Draft, gesture: Gesture, payload: str) -> Draft:
        if payload == Want.PAGE + Page.MAIN:
            return Draft()
        return draft_after(self.picks_from(view), draft, payload, self.longest)

    def refusal(self, words: Words, error: IllegalMove) -> str:
        keys = (f"{self.game}-refuse-{error.reason}", f"lay-refuse-{error.reason}")
        key = next(filter(words.has, keys), "lay-refuse-not-now")
        return words(key, card=words.cards(error.cards[:1]), points=error.number)

    def moved(self, stage: Stage, view: ViewT, events: Events) -> str:
        words = stage.words
        match events:
            case (*_, Received(cards=(card,))):
                return words("lay-you-got", card=words.card(card))
        return words("lay-you-did", deeds=self.deeds_told(words, events, own=True))
