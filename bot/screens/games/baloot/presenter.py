"""What Baloot adds to the trick games' screens: the buying, the projects and the sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.model.draft import Draft, Gesture
from bot.screens.games.baloot import buying, hints
from bot.screens.games.baloot.names import announced, call_name, contract_name, contract_parts
from bot.screens.games.baloot.sheet import project_lines, sheet_lines
from bot.screens.games.tricks.hints import card_facts
from bot.screens.games.tricks.pictures import Centre, lesson_picture, result_picture, trick_centre
from bot.screens.games.tricks.presenter import TrickPresenter
from bot.screens.games.tricks.text import race_progress, result_body
from bot.screens.picture import Fan, Label, Part, Single, SuitSign
from bot.screens.presenter import Body, Stage
from bot.screens.screen import Group
from bot.screens.shared.game_text import dotted, score_sheet
from bot.screens.words import Words
from games.baloot import GAME
from games.baloot.calls import CONFIRM, Calls
from games.baloot.card_play import Announced
from games.baloot.pack import SIDE_POINTS, TRUMP_POINTS
from games.baloot.rules import ROUNDS, TARGET, FaceUp, Kawesh, Outcome
from games.cards import RANK_NAMES, Card, Suit, parse_cards
from games.game import Event, Events, IllegalMove
from games.tricks import model
from games.tricks.model import PASS, SEATS, Called, Move, Trick

Public = model.Public[Calls, FaceUp]
View = model.View[Calls, FaceUp]


class BalootPresenter(TrickPresenter[Calls, FaceUp]):
    game = GAME
    emblem = "☕"
    aliases = ("balot", "balout", "بلوت", "صكة")

    def progress(self, words: Words, public: Public) -> str:
        return race_progress(words, public.match, TARGET, ROUNDS["short"])

    def contract_line(self, stage: Stage, public: Public) -> str:
        words, calls = stage.words, public.calls
        up = words.card(calls.up)
        if calls.buyer is None or calls.taker is None:
            dealer = stage.names[public.match.dealer]
            return dotted((_pass_name(words, calls), words("baloot-up", card=up, name=dealer)))
        taken = words("baloot-up-taken", card=up, name=stage.names[calls.taker])
        return dotted((_bought(stage, calls), taken))

    def contract_parts(self, words: Words, public: Public) -> tuple[Part, ...]:
        calls = public.calls
        return contract_parts(words, calls) if calls.bought else (Label(_pass_name(words, calls)),)

    def about_seat(self, words: Words, public: Public, seat: int) -> list[str]:
        calls, face_up = public.calls, public.face_up
        if not calls.bought:
            said = calls.said[seat]
            return [call_name(words, said, second_pass=calls.second_pass)] if said else []
        kinds = [it.kind for it in face_up.counted[seat]] if public.last else face_up.named[seat]
        return announced(words, [*kinds, *["baloot"] * (face_up.baloot == seat)])

    def table_lines(self, stage: Stage, public: Public) -> Iterable[str]:
        yield from super().table_lines(stage, public)
        yield from project_lines(stage, public.face_up.counted) if _shows_projects(public) else ()

    def centre(self, words: Words, public: Public) -> Centre:
        return trick_centre(public.trick) if public.calls.bought else Single(public.calls.up)

    def shown(self, words: Words, public: Public, seat: int) -> tuple[Part, ...]:
        calls, counted = public.calls, public.face_up.counted[seat]
        if counted and _shows_projects(public):
            return tuple(Fan(project.cards) for project in counted)
        parts: list[Part] = [*map(Label, self.about_seat(words, public, seat))]
        if calls.bought and seat == calls.buyer:
            parts.insert(0, Label(words("baloot-buyer")))
        if not calls.bought and not parts and seat == public.match.dealer:
            parts.append(Label(words("baloot-dealer")))
        is_played = public.trick is not None and calls.up in public.trick.cards
        if seat == calls.taker and not (public.last or is_played):
            parts.append(Single(calls.up))
        return tuple(parts[:2])  # one on each side of the plate; the text tells of any more

    def news(self, stage: Stage, public: Public, event: Event) -> str:
        words, name, calls = stage.words, stage.names[event.seat], public.calls
        trick = public.trick
        match event:
            case Kawesh(cards=cards):
                return words("baloot-kawesh", name=name, cards=words.cards(cards))
            case Announced(word="ekka", card=card) if not (trick and card in trick.cards):
                return ""  # it matters only to its own trick
            case Announced(word=word):
                return f"{name}: {words(f'baloot-said-{word}')}"
            case Called(move=move) if calls.raises[-1:] == (move,):
                return f"{name}: {call_name(words, move)}"
        return ""

    def reminder(self, stage: Stage, public: Public) -> str:
        """The order of the cards is Baloot's own, so the first trick of a game recalls it."""
        calls = public.calls
        if public.match.round > 1 or not calls.bought or public.last:
            return ""
        key = "baloot-order-sun" if calls.trumps is None else "baloot-order-hokum"
        return stage.words(key, **_orders(stage.words))

    def panel(
        self, stage: Stage, view: View, events: Events, draft: Draft, arrangement: str
    ) -> Body:
        if self.standing_move(view, draft):
            view = replace(view, moves=())
        body = super().panel(stage, view, events, draft, arrangement)
        if view.moves:
            in_a_pass = view.public.calls.question in ("first", "second")
            return body._replace(groups=buying.speaker_groups(stage, view)) if in_a_pass else body
        lines = [*filter(None, [buying.standing_line(stage.words, view, draft)])]
        choices = tuple(buying.waiting_choices(stage, view, draft))
        return body._replace(
            lines=[*body.lines, *lines],
            caption=[*body.caption, *lines],
            groups=[Group(choices)] if choices else [],
        )

    def decide(self, view: View, draft: Draft, payload: str) -> Move:
        return GAME.parse_move(payload.partition(buying.THEN)[0])

    def standing_after(self, payload: str) -> str:
        standing = payload.partition(buying.THEN)[2]
        if standing not in ("", str(PASS), *map(str, CONFIRM.values())):
            raise IllegalMove("unreadable")
        return standing

    def standing_move(self, view: View, draft: Draft) -> Move | None:
        return buying.standing_move(view, draft)

    def pick(self, view: View, draft: Draft, gesture: Gesture, payload: str) -> Draft:
        if payload == buying.ASK_ME:
            return Draft()
        if payload != buying.pass_ahead(view) or not buying.may_be_asked(view):
            raise IllegalMove("not-asked")
        return Draft(standing=str(PASS))

    def call_prompt(self, words: Words, view: View) -> str:
        calls = view.public.calls
        question: str = calls.question
        if calls.bought:
            question = view.moves[-1].kind + ("-sun" if calls.trumps is None else "")
        elif question in ("first", "second") and calls.buyer is not None:
            question = "over-hokum"
        elif question == "second" and PASS not in view.moves:
            question = "forced"
        return words(f"baloot-ask-{question}")

    def call_label(self, words: Words, move: Move) -> str:
        return call_name(words, move)

    def call_reason(self, words: Words, view: View, move: Move) -> str:
        return hints.call_reason(words, view, move)

    def hint(self, stage: Stage, view: View, events: Events, move: Move) -> str:
        """Advise the second pass in its own words, as its buttons have them."""
        if view.public.calls.question != "second":
            return super().hint(stage, view, events, move)
        words = stage.words
        call, why = call_name(words, move, second_pass=True), self.call_reason(words, view, move)
        return words("tricks-hint-call", call=call, why=why)

    def moved(self, stage: Stage, view: View, events: Events) -> str:
        """Echo a call of the second pass in that pass's words."""
        calls = view.public.calls
        if calls.second_pass and not calls.bought and (said := calls.said[view.seat]):
            return f"✓ {call_name(stage.words, said, second_pass=True)}"
        return super().moved(stage, view, events)

    def card_reason(self, words: Words, view: View, events: Events, card: Card) -> str:
        return hints.card_reason(words, view, card_facts(GAME, view, events, card), card)

    def round_result(self, stage: Stage, public: Public, index: int) -> Body:
        words, match = stage.words, public.match
        outcome: Outcome = match.finished[index].outcome
        calls, sheet = outcome.calls, outcome.sheet
        assert calls.buyer is not None
        key = "baloot-made" if sheet.winner == calls.buyer % 2 else "baloot-failed"
        lines = [*sheet_lines(stage, outcome), *score_sheet(stage, match, index)]
        picture = result_picture(stage, match, index, contract_parts(words, calls), outcome.last)
        verdict = words(key, bought=_bought(stage, calls))
        return result_body(stage, index, verdict, outcome.last, lines, picture)

    def last_words(self, stage: Stage, public: Public) -> Sequence[str]:
        return [stage.words("baloot-by-qahwa")] if public.match.decided else []

    def lesson(self, words: Words) -> Body:
        trick = Trick(SEATS - 1, parse_cards("AH 9H 10H JH"), 2)
        caption = (SuitSign(Suit.HEARTS), Label(words("baloot-call-hokum")))
        picture = lesson_picture(words, trick, caption)
        text = words("baloot-lesson", **_orders(words))
        return Body(text.split("\n"), (), picture, words("baloot-alt-lesson"))


def _orders(words: Words) -> dict[str, str]:
    """The ranks from the highest down, in a side suit and in trumps."""
    return {
        name: words.in_order(" ".join(RANK_NAMES[rank] for rank in reversed(points)))
        for name, points in (("side", SIDE_POINTS), ("trumps", TRUMP_POINTS))
    }


def _pass_name(words: Words, calls: Calls) -> str:
    return words("baloot-second-pass" if calls.second_pass else "baloot-first-pass")


def _bought(stage: Stage, calls: Calls) -> str:
    assert calls.buyer is not None
    contract = contract_name(stage.words, calls)
    return stage.words("baloot-bought", name=stage.names[calls.buyer], contract=contract)


def _shows_projects(public: Public) -> bool:
    """Their cards are on show during the second trick, when every seat has a turn to see them."""
    return sum(public.won) == 1
