"""The board and the panel of every trick game. A game adds its calls, contract and score."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from bot.model.draft import Draft
from bot.screens.games.tricks.hints import card_facts, reason_to_win
from bot.screens.games.tricks.pictures import Centre, table_picture, trick_centre
from bot.screens.games.tricks.text import (
    listing_prompt,
    plain_prompt,
    since_last_move,
    taken_line,
    trick_lines,
)
from bot.screens.picture import Fan, Part, Picture
from bot.screens.presenter import Body, Presenter, Stage
from bot.screens.screen import Choice, Group
from bot.screens.shared.game_text import dotted, seat_lines, whose_turn
from bot.screens.shared.hands import card_group, cards_of, hand_lines, sorted_fans
from bot.screens.shared.seating import plate_in_play
from bot.screens.text import bold, width
from bot.screens.words import SUIT_SIGNS, Words
from games.cards import Card
from games.game import Event, Events, IllegalMove, ThrownIn
from games.tricks.card_play import Tricks
from games.tricks.memory import recalled
from games.tricks.model import (
    PLAY,
    Called,
    CallsT,
    FaceUpT,
    Move,
    Played,
    Public,
    TookTrick,
    View,
)
from games.tricks.rules import TrickGame

MOST_NEWS = 6  # facts; a seat that the table keeps passing would otherwise get a screenful


class TrickPresenter(Presenter[Move, Public[CallsT, FaceUpT], View[CallsT, FaceUpT]]):
    """A refusal's words are NAME-refused-REASON, or else tricks-refused-REASON."""

    game: TrickGame[Any, CallsT, FaceUpT]
    turn_seconds = 45

    @abstractmethod
    def contract_line(self, stage: Stage, public: Public[CallsT, FaceUpT]) -> str:
        """What the calls have settled so far."""

    @abstractmethod
    def contract_parts(self, words: Words, public: Public[CallsT, FaceUpT]) -> tuple[Part, ...]:
        """The same for the top of the picture, in a word or two."""

    @abstractmethod
    def call_prompt(self, words: Words, view: View[CallsT, FaceUpT]) -> str:
        """Tell the speaker what is asked."""

    @abstractmethod
    def call_label(self, words: Words, move: Move) -> str:
        """A call's button."""

    @abstractmethod
    def call_reason(self, words: Words, view: View[CallsT, FaceUpT], move: Move) -> str:
        """Why the expert would make this call."""

    @abstractmethod
    def news(self, stage: Stage, public: Public[CallsT, FaceUpT], event: Event) -> str:
        """A call or an event of the game's own in a few words, or nothing."""

    def card_reason(
        self, words: Words, view: View[CallsT, FaceUpT], events: Events, card: Card
    ) -> str:
        """Why the expert would play this card, of several. By default, tricks are wanted."""
        return words(f"tricks-why-{reason_to_win(card_facts(self.game, view, events, card))}")

    def counts_tricks(self, public: Public[CallsT, FaceUpT]) -> bool:
        """Whether tricks are being played."""
        return public.calls.speaker is None

    def about_seat(self, words: Words, public: Public[CallsT, FaceUpT], seat: int) -> Iterable[str]:
        """A seat's facts besides its tricks and its score."""
        return ()

    def table_lines(self, stage: Stage, public: Public[CallsT, FaceUpT]) -> Iterable[str]:
        """What lies in the middle of the table."""
        return trick_lines(stage, public.last, public.trick)

    def centre(self, words: Words, public: Public[CallsT, FaceUpT]) -> Centre:
        """The same for the picture."""
        return trick_centre(public.trick)

    def shown(self, words: Words, public: Public[CallsT, FaceUpT], seat: int) -> tuple[Part, ...]:
        """What lies beside a seat in the picture."""
        return ()

    def reminder(self, stage: Stage, public: Public[CallsT, FaceUpT]) -> str:
        """A line for beside the picture, while it is needed, such as the round's aim."""
        return ""

    def card_prompt(self, words: Words, view: View[CallsT, FaceUpT], events: Events) -> str:
        """Tell the seat to move which cards it may play, and why if the game has its own rule."""
        if prompt := plain_prompt(words, view):
            return bold(prompt)
        tricks = recalled(self.game, view, events).cards
        assert isinstance(tricks, Tricks)
        assert tricks.duty
        why = self.refusal(words, tricks.duty.refusal(tricks))
        return f"{bold(listing_prompt(words, view.playable))}\n{why}"

    def waiting(self, stage: Stage, public: Public[CallsT, FaceUpT]) -> str:
        """Say whom the table waits for."""
        return whose_turn(stage, public.turn)

    def board(self, stage: Stage, public: Public[CallsT, FaceUpT], events: Events) -> Body:
        return self._body(stage, public, events, None, (), self.waiting(stage, public))

    def panel(
        self,
        stage: Stage,
        view: View[CallsT, FaceUpT],
        events: Events,
        draft: Draft,
        arrangement: str,
    ) -> Body:
        words, public, playable = stage.words, view.public, view.playable
        # A view lists its cards weakest first, whatever the game's order.
        fans = sorted_fans(view.cards, height=view.cards.index)
        if not view.moves:
            return self._body(stage, public, events, view, fans, self.waiting(stage, public))
        if playable:
            prompt = self.card_prompt(words, view, events)
            group = _card_buttons(stage, fans, playable)
            fans = tuple(replace(fan, dimmed=_places_without(fan, playable)) for fan in fans)
        else:
            prompt = bold(self.call_prompt(words, view))
            group = self._call_buttons(stage, view.moves)
        return self._body(stage, public, events, view, fans, prompt)._replace(groups=[group])

    def _body(
        self,
        stage: Stage,
        public: Public[CallsT, FaceUpT],
        events: Events,
        view: View[CallsT, FaceUpT] | None,
        fans: tuple[Fan, ...],
        prompt: str,
    ) -> Body:
        words, viewer = stage.words, view.seat if view else None
        turn = viewer if view and view.moves else public.turn
        told = (
            words("tricks-thrown-in") if type(it) is ThrownIn else self.news(stage, public, it)
            for it in since_last_move(events, viewer)
        )
        news = dotted([*filter(None, told)][-MOST_NEWS:])

        def about_seat(seat: int) -> Iterable[str]:
            won = words("tricks-won", count=public.won[seat]) if self.counts_tricks(public) else ""
            return won, *self.about_seat(words, public, seat)

        contract = self.contract_line(stage, public)
        lines = [
            contract,
            *seat_lines(stage, public.match, turn, about_seat=about_seat),
            *self.table_lines(stage, public),
            news,
        ]
        hand = ["", *hand_lines(words, fans)] if fans else []
        caption = [
            self.reminder(stage, public),
            *(taken_line(stage, trick, viewer) for trick in public.last),
            news,
            prompt,
        ]
        return Body(
            [*filter(None, lines), *hand, "", prompt],
            picture=self._picture(stage, public, viewer, turn, fans),
            alt=words("tricks-alt-hand", cards=words.cards(cards_of(fans)))
            if fans
            else words("tricks-alt-table"),
            caption=[*filter(None, caption)],
        )

    def _picture(
        self,
        stage: Stage,
        public: Public[CallsT, FaceUpT],
        viewer: int | None,
        turn: int | None,
        fans: tuple[Fan, ...],
    ) -> Picture:
        words, plates, in_tricks = stage.words, [], self.counts_tricks(public)
        totals = public.match.by_seat(public.match.totals)
        for seat, (held, won) in enumerate(zip(public.held, public.won, strict=True)):
            shown = self.shown(words, public, seat)
            plate = plate_in_play(
                stage, seat, viewer, turn, held=held, score=totals[seat], shown=shown
            )
            plates.append(replace(plate, held=None, won=won) if in_tricks else plate)
        centre, caption = self.centre(words, public), self.contract_parts(words, public)
        last = public.last[-1] if public.last else None
        return table_picture(words, plates, centre, caption, last, viewer=viewer, hand=fans)

    def _call_buttons(self, stage: Stage, moves: Sequence[Move]) -> Group:
        labels = [self.call_label(stage.words, move) for move in moves]
        choices = tuple(map(Choice, labels, [stage.move(str(move)) for move in moves]))
        longest = max(map(width, labels))
        return Group(
            choices, 4 if longest <= 8 else 3 if longest <= 11 else 2, stage.words("tricks-calls")
        )

    def decide(self, view: View[CallsT, FaceUpT], draft: Draft, payload: str) -> Move:
        return self.game.parse_move(payload)

    def refusal(self, words: Words, error: IllegalMove) -> str:
        own = f"{self.game.name}-refused-{error.reason}"
        return words(
            own if words.has(own) else f"tricks-refused-{error.reason}",
            cards=words.cards(error.cards),
            suit="".join(SUIT_SIGNS[card.suit] for card in error.cards[:1]),
            number=error.number,
        )

    def moved(self, stage: Stage, view: View[CallsT, FaceUpT], events: Events) -> str:
        words = stage.words
        match events[:2]:
            case (Played(card=card), TookTrick(seat=view.seat)):
                return words("tricks-you-took", card=words.card(card))
            case (Played(card=card), *_):
                return words("tricks-you-played", card=words.card(card))
            case (Called(move=move), *_):
                return f"✓ {self.call_label(words, move)}"
        return words("tricks-thrown-in")

    def hint(self, stage: Stage, view: View[CallsT, FaceUpT], events: Events, move: Move) -> str:
        words = stage.words
        if move.kind != "play":
            label, why = self.call_label(words, move), self.call_reason(words, view, move)
            return words("tricks-hint-call", call=label, why=why)
        (card,) = move.cards
        why = words("tricks-why-only")
        if len(view.moves) > 1:
            why = self.card_reason(words, view, events, card)
        return words("tricks-hint-card", card=words.card(card), why=why)


def _card_buttons(stage: Stage, fans: Sequence[Fan], playable: Sequence[Card]) -> Group:
    """Every card has a button, so that tapping one that may not be played can say why."""
    choices = (
        Choice(
            stage.words.card(card),
            stage.move(str(PLAY[card])),
            "main" if card in playable else "plain",
        )
        for card in cards_of(fans)
    )
    return card_group(choices, stage.words("tricks-cards"))


def _places_without(fan: Fan, cards: Sequence[Card]) -> tuple[int, ...]:
    return tuple(place for place, card in enumerate(fan.cards) if card not in cards)
