"""Which cards a message names, and which cards an audience can see in a game's raw state.

Views and events are not used, since they are part of what is being checked.
"""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from bot.screens.buttons import button_parts
from bot.screens.games.melds.payloads import read_card
from bot.screens.picture import Picture
from games.cards import JOKER, Card, format_cards, parse_card, parse_cards
from games.tricks.rules import State as TrickState
from tests.standins.base import Message

_RANK = "(?:10|[2-9JQKA])"
_IN_TEXT = re.compile(rf"(?<![0-9A-Za-z]){_RANK}[♠♥♦♣]|🃏")
_IN_DATA = re.compile(rf"{_RANK}[SHDC]|JK")
# The joker's face is also Hand's emblem, the sign on My hand, and a new panel's placeholder.
_NOT_A_JOKER = "🃏 (?:Hand|هاند|My hand|ورقي|…)"
# A run is named by the places at its ends, and a wild may stand in either.
_RUN = rf"{_RANK}[♠♥♦♣]–{_RANK}[♠♥♦♣]"
# Trix's rules name the king of hearts, whoever holds it.
_RULES = "(?:take|until|throw) K♥"
_NOT_CARDS = re.compile(f"{_NOT_A_JOKER}|{_RUN}|{_RULES}")
# The laying panel's buttons have a letter for each card, or a number for each of two decks' cards.
_LETTERED = re.compile(r"(?:\d+-\d+-y?[tlk]|g\d+\.)([A-Za-z0-9._=]+)")
_NUMBERED = re.compile(r"[pu](\d+)")
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\u2066\u2067\u2068\u2069\ufe0e\ufe0f"))
_LABEL = b"\ncards drawn: "


def labelled(jpeg: bytes, picture: Picture) -> bytes:
    """The same image, followed by the names of the cards that it was drawn from."""
    return jpeg + _LABEL + format_cards(cards_within(picture)).encode()


def cards_within(thing: object) -> Iterator[Card]:
    if isinstance(thing, Card):
        yield thing
    elif isinstance(thing, tuple):
        for part in thing:
            yield from cards_within(part)
    elif is_dataclass(thing):
        for field in fields(thing):
            yield from cards_within(getattr(thing, field.name))


def in_text(text: str) -> set[Card]:
    faces = _IN_TEXT.findall(_NOT_CARDS.sub("", text.translate(_UNSEEN)))
    return {JOKER if face == "🃏" else parse_card(face) for face in faces}


def in_data(game: str, data: str) -> set[Card]:
    verb, _, wanted = button_parts(data)
    if verb not in ("m", "p"):
        return set()
    if game not in ("brazillia", "hand51"):
        return set(map(parse_card, _IN_DATA.findall(wanted)))
    if lettered := _LETTERED.fullmatch(wanted):
        # After "=" comes the card that a joker stands for.
        return set(map(read_card, re.findall(r"(?<!=)[A-Za-z_]", lettered[1])))
    numbered = _NUMBERED.fullmatch(wanted)
    return {Card(int(numbered[1]) // 2)} if numbered else set()


def in_message(game: str, message: Message) -> set[Card]:
    cards = in_text(message.text)
    for button in message.buttons:
        cards |= in_text(f"{button.label}\n{button.menu}") | in_data(game, button.data)
    if message.picture:
        _, names = message.picture.split(_LABEL)
        cards.update(parse_cards(names.decode()))
    return cards


def face_up(game: str, state: Any) -> set[Card]:
    match game:
        case "shayeb":
            return {state.shayeb, *state.down}
        case "hand":
            hands = state.hands if state.outcome else ()  # all are shown once the round is over
            return {*state.pile, *cards_within(hands)}
        case "brazillia":
            return {*state.pile, *cards_within(state.melds)}
        case "hand51":
            return {*state.pile, *cards_within((state.melds, state.outcome))}
        case "tarneeb":
            return set(state.cards.order.cards(state.cards.gone))
        case "trix":
            doubled = 0 if state.calls.doubling else sum(state.calls.doubled)
            return set(state.cards.order.cards(state.cards.gone | doubled))
        case "baloot":
            play = state.cards
            counted = play.declarations()[1] if state.calls.speaker is None else ()
            return {state.calls.up, *play.order.cards(play.gone), *cards_within(counted)}
    raise ValueError(f"the soak does not know what lies face up in {game}")


def held(game: str, state: Any, seat: int) -> set[Card]:
    if isinstance(state, TrickState):
        return set(state.cards.order.cards(state.cards.hands[seat]))
    just_drawn = state.new_card if game == "hand" and state.seat == seat else None
    return {*state.hands[seat], *cards_within(just_drawn)}
