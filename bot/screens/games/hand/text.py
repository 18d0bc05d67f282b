"""Hand in words: the table, the latest throws, a seat's cards, and a round's result."""

from collections.abc import Iterable, Iterator, Sequence

from bot.screens.games.hand.arranging import BY_MELDS, grouped
from bot.screens.picture import Fan
from bot.screens.presenter import Stage
from bot.screens.shared.game_text import dotted, recent_turns, score_sheet, seat_lines, whose_turn
from bot.screens.shared.hands import hand_lines, spelled
from bot.screens.text import bold, unbroken
from bot.screens.words import Words
from games.cards import JOKER, Cards
from games.game import Events
from games.hand import distance
from games.hand.model import Public, View
from games.hand.options import HandRules
from games.hand.scoring import FEEDER_POINTS, JOKER_MULTIPLIER, Finish, purity_multiplier
from games.melds import Restocked, Took, without

_HEADINGS = {"meld": "hand-melds", "plain": "hand-close", "loose": "hand-loose", "new": "hand-new"}


def times(words: Words, multiplier: int) -> str:
    return words.in_order(f"×{multiplier}")


def in_groups(words: Words, groups: Iterable[Cards]) -> str:
    return words.in_order(" | ".join(unbroken(words.cards(group)) for group in groups))


def table_lines(stage: Stage, public: Public, events: Events) -> Iterator[str]:
    """List each seat's discards and score, and the stock."""
    words = stage.words

    def thrown(seat: int) -> list[str]:
        cards = public.discards[seat]
        return [words("hand-threw", cards=words.cards(cards))] if cards else []

    yield from seat_lines(stage, public.match, public.turn, about_seat=thrown)
    yield _stock_line(words, public)
    yield from _rare_events(stage, public, events)


def news(stage: Stage, public: Public, events: Events, viewer: int | None) -> Iterator[str]:
    """Tell the throws since the viewer's last, and warn when the round is about to run out."""
    assert public.turn is not None
    words, seats = stage.words, public.match.seats
    since = public.turn if viewer is None else viewer
    throwers = [(since + 1 + step) % seats for step in range((public.turn - since - 1) % seats)]
    # From the discards on show, and not from the events, which name a card that was taken.
    throws = [
        words("hand-seat-threw", name=stage.names[seat], card=words.card(thrown[-1]))
        for seat in throwers
        if (thrown := public.discards[seat])
    ]
    if throws:
        yield dotted(map(unbroken, throws))
    elif not throwers and public.discards[since]:
        yield words("hand-you-threw", card=words.card(public.discards[since][-1]))
    yield from _rare_events(stage, public, events)
    if public.stock <= 2 * seats and public.reshuffles == public.match.rules.reshuffles:
        yield _stock_line(words, public)


def _rare_events(stage: Stage, public: Public, events: Events) -> Iterator[str]:
    for event in (event for turn in recent_turns(events, public.match, None) for event in turn):
        if isinstance(event, Took):
            # Its name is left out: a discard is on show only until it is taken.
            yield stage.words("hand-took-first", name=stage.names[event.seat])
        elif isinstance(event, Restocked):
            yield stage.words("hand-reshuffled")


def _stock_line(words: Words, public: Public) -> str:
    if not public.stock:
        return words("hand-stock-out")
    final = public.reshuffles == public.match.rules.reshuffles
    return words("hand-stock-final" if final else "hand-stock", count=public.stock)


def held_lines(words: Words, fans: Sequence[Fan], arrangement: str) -> list[str]:
    if arrangement != BY_MELDS:
        return hand_lines(words, fans)
    kinds: dict[str, list[str]] = {kind: [] for kind in _HEADINGS}
    for fan in fans:
        kind = "new" if fan.new and fan.kind == "plain" else fan.kind
        kinds[kind].append(spelled(fan) if kind == "loose" else unbroken(spelled(fan)))
    return [
        words(
            _HEADINGS[kind], cards=words.in_order((" " if kind == "loose" else " | ").join(groups))
        )
        for kind, groups in kinds.items()
        if groups
    ]


def prompt(stage: Stage, view: View) -> str:
    """Say what to do now."""
    words = stage.words
    if view.phase == "idle":
        return whose_turn(stage, view.public.turn)
    if view.must_throw:
        to_do = bold(words("hand-do-finish" if view.finish else "hand-do-throw"))
        return f"{_new_card(words, view)}\n{to_do}".lstrip()
    if view.finish or view.may_take:
        key = "hand-do-take-to-finish" if view.finish else "hand-do-take"
        return bold(words(key, card=words.card(view.public.pile[-1])))
    return bold(words("hand-do-pass"))


def _new_card(words: Words, view: View) -> str:
    """Name the new card and those that it goes with, since it is shown apart from them."""
    if view.new is None:
        return ""
    told = words(f"hand-{view.phase}", card=words.card(view.new))
    had = grouped(without(view.cards, (view.new,)))
    for fan in () if view.finish else grouped(view.cards):
        if fan.kind != "loose" and view.new in fan.cards and len(fan.cards) > 1 and fan not in had:
            others = words.cards(card for card in fan.cards if card != view.new)
            return words("hand-goes-with", told=told, cards=others)
    return told


def result_lines(stage: Stage, public: Public, index: int, *, with_cards: bool) -> Iterator[str]:
    """Tell how a round ended, with each seat's score and how many cards it was short."""
    words, match = stage.words, public.match
    outcome = match.finished[index].outcome
    finish, winner = outcome.finish, outcome.winner

    def short(seat: int) -> list[str]:
        count = distance(outcome.hands[seat])
        return [] if seat == winner else [unbroken(words("hand-short", count=count))]

    def cards(seat: int) -> Iterator[str]:
        if with_cards and finish and seat == winner:
            yield in_groups(words, finish.melds)
            yield words("hand-last-throw", card=words.card(finish.discard))
        elif with_cards:
            yield in_groups(words, (fan.cards for fan in grouped(outcome.hands[seat])))

    if finish is None or winner is None:
        yield bold(words("hand-unscored", round=index + 1))
        yield words("hand-ran-out")
    else:
        yield bold(words("hand-won", round=index + 1, name=stage.names[winner]))
        yield _multiplier_line(words, finish, match.rules)
    if outcome.feeder is not None:
        key = "hand-fed-penalty" if match.rules.feeding else "hand-fed"
        penalty = words.number(FEEDER_POINTS, signed=True)
        yield words(key, name=stage.names[outcome.feeder], points=penalty)
    if with_cards:
        yield from ("", bold(words("hand-sheet")))
    yield from score_sheet(
        stage, match, index, lowest_wins=True, about_side=short, under_side=cards
    )


def _multiplier_line(words: Words, finish: Finish, rules: HandRules) -> str:
    """Explain a multiplier, as in "One colour ×2 · Joker thrown ×2 = ×4"."""
    parts = []
    if finish.purity != "mixed":
        worth = times(words, purity_multiplier(finish.purity, rules))
        parts.append(words(f"hand-for-{finish.purity}", times=worth))
    if finish.discard == JOKER:
        parts.append(words("hand-for-joker", times=times(words, JOKER_MULTIPLIER)))
    if len(parts) == 2:
        return f"{dotted(parts)} = {times(words, finish.multiplier)}"
    return parts[0] if parts else words("hand-for-plain", times=times(words, 1))
