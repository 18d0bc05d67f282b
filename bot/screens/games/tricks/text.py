"""Tricks, and the state of a trick game's turn, in words."""

from collections.abc import Iterable, Iterator, Sequence

from bot.screens.picture import Picture
from bot.screens.presenter import Body, Stage
from bot.screens.shared.game_text import dotted
from bot.screens.text import bold
from bot.screens.words import SUIT_SIGNS, Words
from games.cards import Cards
from games.game import Events
from games.match import AnyMatch
from games.tricks.model import SEATS, AnyView, Called, Played, Trick


def race_progress(words: Words, match: AnyMatch, target: int, short_rounds: int) -> str:
    """The round and the target or, in a short game, how many rounds there are."""
    if match.rules.length == "short":
        return words("tricks-progress", round=match.round, rounds=short_rounds)
    return words("tricks-progress-to", round=match.round, target=target)


def since_last_move(events: Events, seat: int | None) -> Events:
    """What has happened since a seat last moved; for the whole chat, in the last four moves."""
    moves = [place for place, event in enumerate(events) if isinstance(event, Called | Played)]
    if seat is None:
        return events[moves[-SEATS] if len(moves) > SEATS else 0 :]
    own = [place for place in moves if events[place].seat == seat]
    return events[own[-1] + 1 if own else 0 :]


def taken_line(stage: Stage, trick: Trick, viewer: int | None) -> str:
    """A finished trick in one line, for beside a picture."""
    cards = stage.words.cards(trick.cards)
    if trick.winner == viewer:
        return stage.words("tricks-took-yours", cards=cards)
    return stage.words("tricks-took", name=stage.names[trick.winner], cards=cards)


def trick_lines(stage: Stage, last: Sequence[Trick], in_play: Trick | None) -> Iterator[str]:
    """The finished tricks that are on show, and the one in play, with each card's owner."""
    words = stage.words

    def plays(trick: Trick) -> str:
        return dotted(f"{stage.names[seat]} {words.card(card)}" for seat, card in trick.plays)

    for trick in last:
        yield words("tricks-last", name=stage.names[trick.winner], plays=plays(trick))
    if in_play:
        yield words("tricks-in-play", plays=plays(in_play))


def plain_prompt(words: Words, view: AnyView) -> str:
    """Tell the seat to move to lead, follow or throw. Empty if more than that limits its cards."""
    trick, playable = view.public.trick, view.playable
    if trick and playable == tuple(it for it in view.cards if it.suit == trick.cards[0].suit):
        return words("tricks-follow", suit=SUIT_SIGNS[trick.cards[0].suit])
    if playable != view.cards:
        return ""
    return words("tricks-play-any" if trick else "tricks-lead")


def listing_prompt(words: Words, playable: Cards) -> str:
    """Name the cards that the seat to move may play."""
    return words("tricks-play-one-of", count=len(playable), cards=words.cards(playable))


def result_body(
    stage: Stage,
    index: int,
    verdict: str,
    last: Sequence[Trick],
    sheet: Iterable[str],
    picture: Picture,
) -> Body:
    """A finished round. Its last tricks are told, since the table may have played the final one."""
    heading, sheet = f"{bold(stage.words('tricks-round', round=index + 1))} {verdict}", [*sheet]
    lines = [heading, *trick_lines(stage, last, None), "", *sheet]
    return Body(lines, (), picture, stage.words("tricks-alt-result"), [heading, *sheet])
