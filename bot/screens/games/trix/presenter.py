"""What Trix adds to the trick games' screens: contracts, doubles, penalties and the rows."""

from collections.abc import Iterable, Iterator

from bot.screens.games.tricks.pictures import Centre, lesson_picture, result_picture
from bot.screens.games.tricks.presenter import TrickPresenter
from bot.screens.games.tricks.text import listing_prompt, result_body
from bot.screens.games.trix import hints
from bot.screens.picture import Badge, Fan, Label, Ladders, Part, SuitSign
from bot.screens.presenter import Body, Stage
from bot.screens.shared.game_text import dotted, score_sheet
from bot.screens.shared.hands import SUIT_ORDER
from bot.screens.text import bold
from bot.screens.words import CARD_FACES, Words
from games.cards import Card, Cards, Suit, parse_cards
from games.game import Event, Events
from games.tricks import model
from games.tricks.masks import ACES_HIGH, PLAIN
from games.tricks.model import PASS, Move, Played, Trick
from games.trix import GAME
from games.trix.rows import Blocked, WentOut
from games.trix.rules import Calls, Doubled, FaceUp, Outcome
from games.trix.scoring import DIAMONDS, DOUBLES, PENALTIES, Contract

Public = model.Public[Calls, FaceUp]
View = model.View[Calls, FaceUp]


class TrixPresenter(TrickPresenter[Calls, FaceUp]):
    game = GAME
    emblem = "🏰"
    aliases = ("trex", "complex", "trix complex", "تركس", "تريكس", "كمبلكس", "تركس كمبلكس")

    def progress(self, words: Words, public: Public) -> str:
        return words("tricks-progress", round=public.match.round, rounds=public.match.rules.rounds)

    def contract_line(self, stage: Stage, public: Public) -> str:
        words, (_, owner, contract, _) = stage.words, public.calls
        kingdom = words("trix-kingdom", name=stage.names[owner])
        if contract is None:
            return kingdom
        name, aim = words(f"trix-contract-{contract}"), words(f"trix-aim-{contract}")
        return dotted((kingdom, f"{bold(name)}: {aim}"))

    def contract_parts(self, words: Words, public: Public) -> tuple[Part, ...]:
        return (Label(words(f"trix-contract-{public.calls.contract or 'none'}")),)

    def counts_tricks(self, public: Public) -> bool:
        return public.calls.contract not in (None, "trix")

    def about_seat(self, words: Words, public: Public, seat: int) -> Iterable[str]:
        face_up = public.face_up
        if public.calls.contract == "trix" and seat not in face_up.out:
            return (words("game-cards", count=public.held[seat]),)
        return _facts(words, public.calls.contract, face_up, face_up.doubled[seat], seat)

    def shown(self, words: Words, public: Public, seat: int) -> tuple[Part, ...]:
        """Penalty cards as they are, but the diamonds as a count."""
        face_up, contract = public.face_up, public.calls.contract
        if seat in face_up.out:
            return (Badge(str(face_up.out.index(seat) + 1)),)
        big, diamonds = _penalties(contract, face_up.penalties[seat])
        parts: list[Part] = [Fan(big)] if big else []
        if diamonds:
            parts.append(SuitSign(Suit.DIAMONDS, diamonds))
        if doubled := face_up.doubled[seat]:
            parts.append(Fan(doubled, badge=Badge("×2")))
        return tuple(parts)

    def table_lines(self, stage: Stage, public: Public) -> Iterable[str]:
        if public.calls.contract != "trix":
            return super().table_lines(stage, public)
        return (_rows_line(stage.words, public.face_up.rows),)

    def centre(self, words: Words, public: Public) -> Centre:
        if public.calls.contract != "trix":
            return super().centre(words, public)
        return Ladders(public.face_up.rows, ACES_HIGH, SUIT_ORDER)

    def waiting(self, stage: Stage, public: Public) -> str:
        if public.calls.doubling:
            return bold(stage.words("trix-doubling"))
        if public.calls.contract is None:
            return bold(stage.words("trix-choosing", name=stage.names[public.calls.owner]))
        return super().waiting(stage, public)

    def call_prompt(self, words: Words, view: View) -> str:
        if view.public.calls.contract is None:
            return words("trix-ask-contract")
        return words("trix-ask-double" if len(view.moves) > 1 else "trix-ask-nothing")

    def card_prompt(self, words: Words, view: View, events: Events) -> str:
        if view.public.calls.contract != "trix":
            return super().card_prompt(words, view, events)
        return bold(listing_prompt(words, view.playable))

    def call_label(self, words: Words, move: Move) -> str:
        if move.cards:
            return words.in_order("×2 " + " ".join(map(CARD_FACES.__getitem__, move.cards)))
        return words("trix-no-double" if move == PASS else f"trix-contract-{move.word}")

    def call_reason(self, words: Words, view: View, move: Move) -> str:
        return hints.call_reason(words, view, move)

    def card_reason(self, words: Words, view: View, events: Events, card: Card) -> str:
        return hints.card_reason(words, view, events, card)

    def news(self, stage: Stage, public: Public, event: Event) -> str:
        words, name = stage.words, stage.names[event.seat]
        match event:
            case Doubled(cards=cards):
                return words("trix-doubled", name=name, cards=words.cards(cards))
            case Played(card=card) if public.calls.contract == "trix":
                return f"{name} {words.card(card)}"
            case Blocked():
                return words("trix-blocked", name=name)
            case WentOut(place=place):
                return f"{name} {words('trix-out', place=place)}"
        return ""

    def reminder(self, stage: Stage, public: Public) -> str:
        begins = public.calls.contract and min(public.held) > 11
        return self.contract_line(stage, public) if begins else ""

    def round_result(self, stage: Stage, public: Public, index: int) -> Body:
        words, match = stage.words, public.match
        outcome: Outcome = match.finished[index].outcome
        contract, face_up = outcome.contract, outcome.face_up

        def under_side(side: int) -> Iterator[str]:
            for seat in match.sides[side]:
                won = words("tricks-won", count=outcome.won[seat]) if outcome.last else ""
                took = _facts(words, contract, face_up, outcome.doubled[seat], seat)
                paid = words("trix-paid", points=outcome.paid[seat]) if outcome.paid[seat] else ""
                facts = dotted((won, *took, paid))
                points = words.number(outcome.points[seat], signed=True)
                yield (
                    dotted((f"↳ {stage.names[seat]} {points}", facts))
                    if match.in_teams
                    else f"↳ {facts}"
                )

        name = words(f"trix-contract-{contract}")
        rows = None if outcome.last else Ladders(face_up.rows, ACES_HIGH, SUIT_ORDER)
        picture = result_picture(stage, match, index, (Label(name),), outcome.last, rows)
        verdict = dotted((name, words("trix-kingdom", name=stage.names[outcome.owner])))
        sheet = score_sheet(stage, match, index, under_side=under_side)
        return result_body(stage, index, verdict, outcome.last, sheet, picture)

    def lesson(self, words: Words) -> Body:
        trick = Trick(1, parse_cards("9C AC KH 4C"), 2)
        picture = lesson_picture(words, trick, (Label(words("trix-contract-complex")),))
        return Body(words("trix-lesson").split("\n"), (), picture, words("trix-alt-lesson"))


def _penalties(contract: Contract | None, cards: Cards) -> tuple[Cards, int]:
    """The king and queens among some penalty cards, and how many cost as diamonds."""
    if contract is None:
        return (), 0
    taken = PLAIN.mask(cards)
    diamonds = taken & DIAMONDS if DIAMONDS & PENALTIES[contract] == DIAMONDS else 0
    return PLAIN.cards(taken & DOUBLES[contract]), diamonds.bit_count()


def _facts(
    words: Words, contract: Contract | None, face_up: FaceUp, doubled: Cards, seat: int
) -> Iterator[str]:
    if seat in face_up.out:
        yield words("trix-out", place=face_up.out.index(seat) + 1)
    big, diamonds = _penalties(contract, face_up.penalties[seat])
    if big:
        yield words("trix-has-taken", cards=words.cards(big))
    if diamonds:
        yield words("trix-diamonds", count=diamonds)
    if doubled:
        yield words("trix-has-doubled", cards=words.cards(doubled))


def _rows_line(words: Words, cards: Cards) -> str:
    rows = [[CARD_FACES[card] for card in cards if card.suit == suit] for suit in SUIT_ORDER]
    spans = [words.in_order("–".join(dict.fromkeys((row[0], row[-1])))) for row in rows if row]
    return words("trix-rows", rows=dotted(spans)) if spans else words("trix-no-rows")
