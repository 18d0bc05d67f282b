"""What Tarneeb adds to the trick games' screens: the bidding, the trumps and the score."""

from collections.abc import Iterable

from bot.screens.games.tricks.pictures import (
    Centre,
    lesson_picture,
    result_picture,
    trick_centre,
)
from bot.screens.games.tricks.presenter import TrickPresenter
from bot.screens.games.tricks.text import race_progress, result_body
from bot.screens.picture import Badge, Label, Part, SuitSign
from bot.screens.presenter import Body, Stage
from bot.screens.shared.game_text import score_sheet
from bot.screens.words import SUIT_SIGNS, Words
from games.cards import ACE, KING, Suit, parse_cards
from games.game import Event
from games.tarneeb import GAME
from games.tarneeb.rules import ALL_TRICKS, ROUNDS, SUIT_NAMED, Auction, Outcome
from games.tricks import model
from games.tricks.model import PASS, SEATS, Called, Move, Trick

Public = model.Public[Auction, None]
View = model.View[Auction, None]


class TarneebPresenter(TrickPresenter[Auction, None]):
    game = GAME
    emblem = "🎯"
    aliases = ("tarnib", "tarneb", "طرنيب")

    def progress(self, words: Words, public: Public) -> str:
        return race_progress(words, public.match, public.match.rules.target, ROUNDS["short"])

    def contract_line(self, stage: Stage, public: Public) -> str:
        words, auction = stage.words, public.calls
        if auction.trumps is None:
            return words("tarneeb-bidding")
        return words(
            "tarneeb-contract",
            name=stage.names[auction.bidder],
            bid=auction.bid,
            suit=SUIT_SIGNS[auction.trumps],
            tricks=auction.taken(public.won),
        )

    def contract_parts(self, words: Words, public: Public) -> tuple[Part, ...]:
        auction = public.calls
        if auction.trumps is None:
            return (Label(words("tarneeb-bidding")),)
        return _contract_parts(words, auction.trumps, auction.bid, auction.taken(public.won))

    def about_seat(self, words: Words, public: Public, seat: int) -> Iterable[str]:
        auction = public.calls
        if auction.trumps is None and seat in auction.passed:
            yield words("tarneeb-pass")
        elif auction.trumps is None and auction.bids[seat]:
            yield words("tarneeb-bid", bid=auction.bids[seat])

    def centre(self, words: Words, public: Public) -> Centre:
        auction = public.calls
        if auction.trumps is not None:
            return trick_centre(public.trick)
        return tuple(
            Label(words("tarneeb-pass"))
            if seat in auction.passed
            else Badge(str(bid), gold=bid == auction.bid)
            if bid
            else None
            for seat, bid in enumerate(auction.bids)
        )

    def shown(self, words: Words, public: Public, seat: int) -> tuple[Part, ...]:
        auction = public.calls
        has_bid = auction.trumps is not None and seat == auction.bidder
        return (Badge(str(auction.bid)),) if has_bid else ()

    def call_prompt(self, words: Words, view: View) -> str:
        if view.public.calls.won:
            return words("tarneeb-ask-trumps")
        return words("tarneeb-ask-bid" if PASS in view.moves else "tarneeb-ask-forced")

    def call_label(self, words: Words, move: Move) -> str:
        if move in SUIT_NAMED:
            return f"{SUIT_SIGNS[SUIT_NAMED[move]]} {words(f'tricks-suit-{move.word}')}"
        return words("tarneeb-pass") if move == PASS else words("tarneeb-bid", bid=int(move.word))

    def call_reason(self, words: Words, view: View, move: Move) -> str:
        suits = [card.suit for card in view.cards]
        if move in SUIT_NAMED:
            return words("tarneeb-why-trumps", count=suits.count(SUIT_NAMED[move]))
        return words(
            "tarneeb-why-pass" if move == PASS else "tarneeb-why-bid",
            longest=max(map(suits.count, Suit)),
            high=sum(card.rank in (ACE, KING) for card in view.cards),
        )

    def news(self, stage: Stage, public: Public, event: Event) -> str:
        """The picture shows each seat's bid, so only the contract is news."""
        named = isinstance(event, Called) and event.move in SUIT_NAMED
        if not named or public.calls.trumps is None:
            return ""
        suit, name = SUIT_SIGNS[public.calls.trumps], stage.names[event.seat]
        return stage.words("tarneeb-named", name=name, bid=public.calls.bid, suit=suit)

    def round_result(self, stage: Stage, public: Public, index: int) -> Body:
        words, match = stage.words, public.match
        outcome: Outcome = match.finished[index].outcome
        bid, tricks = outcome.bid, outcome.tricks
        kind = "kaboot" if tricks == ALL_TRICKS else "made" if tricks >= bid else "failed"
        verdict = words(
            f"tarneeb-{kind}",
            name=stage.names[outcome.bidder],
            bid=bid,
            tricks=tricks,
            suit=SUIT_SIGNS[outcome.trumps],
        )
        caption = _contract_parts(words, outcome.trumps, bid, tricks)
        picture = result_picture(stage, match, index, caption, outcome.last)
        sheet = score_sheet(stage, match, index)
        return result_body(stage, index, verdict, outcome.last, sheet, picture)

    def lesson(self, words: Words) -> Body:
        trick = Trick(SEATS - 1, parse_cards("KS AS 5S 3H"), 2)
        picture = lesson_picture(
            words, trick, (SuitSign(Suit.HEARTS), Label(words("tarneeb-trumps")))
        )
        return Body(words("tarneeb-lesson").split("\n"), (), picture, words("tarneeb-alt-lesson"))


def _contract_parts(words: Words, trumps: Suit, bid: int, tricks: int) -> tuple[Part, ...]:
    return SuitSign(trumps), Label(words("tarneeb-picture-contract", tricks=tricks, bid=bid))
