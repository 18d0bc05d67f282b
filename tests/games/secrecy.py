"""The check that nothing shown to a seat, or to the group, depends on what it may not see."""

from collections import Counter
from dataclasses import fields, is_dataclass, replace
from random import Random

from bot.model.draft import Draft, Gesture
from bot.screens.presenter import SEAT_COLOURS, Stage
from bot.screens.words import words_in
from games.cards import Card
from games.game import IllegalMove, ThrownIn
from games.match import Match
from tests.games.playouts import probe_of


def stage_of(seats, language="en", name="Player"):
    names = [f"{colour} {name}" for colour in SEAT_COLOURS[:seats]]
    return Stage(words_in(language), names, [Gesture()] * seats, "m:", "p:", "a:")


def cards_in(value):
    """Every card that a view, event or move names, however deep.

    Earlier rounds' cards are left out: they have been dealt again, so they prove nothing.
    """
    if isinstance(value, Match):
        return []
    if isinstance(value, Card):
        return [value]
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, tuple | list | frozenset):
        return [card for part in value for card in cards_in(part)]
    return []


def sight(play, viewer):
    return play.public() if viewer is None else play.view(viewer)


def after(play, move):
    """The next position, or the refusal."""
    try:
        return play.after(move)
    except IllegalMove as refusal:
        return refusal


def shown(play, viewer, presenter, attempts):
    """All that the viewer is given in this position, by kind."""
    result, view, events = play.result, sight(play, viewer), play.events(viewer)
    stage = stage_of(len(result.totals))
    given = {"view": (view, play.turn, play.turns_played, result)}
    if play.turn is None:
        given["screen"] = presenter.round_result(stage, play.public(), result.rounds - 1)
    elif viewer is None:
        given["screen"] = presenter.board(stage, view, events)
    else:
        arrangement = next(iter(presenter.arrangements), "")
        given["screen"] = presenter.panel(stage, view, events, Draft(), arrangement)
    if viewer is not None and viewer == play.turn:
        outcomes = [after(play, move) for move in attempts]
        given["moves"] = list(play.game.moves(play._state))
        given["refusal"] = [isinstance(each, IllegalMove) and each.args for each in outcomes]
        computers = [*play.game.computers.values(), play.game.caretaker]
        given["choice"] = [play.choice_of(computer, Random(0)) for computer in computers]
    return given


def shown_by_move(play, move, viewer):
    """What a move tells the viewer, or None if it is refused or turns up a hidden card."""
    following = after(play, move)
    if isinstance(following, IllegalMove) or following.turn is None:
        return None
    gained = Counter(cards_in(sight(following, viewer))) - Counter(cards_in(sight(play, viewer)))
    if gained.keys() - cards_in(move):
        return None
    return following.events(viewer, since=play), following.public()


def check_events_name_only_seen_cards(before, play, viewer):
    """`before` is None for a deal. Whoever throws a deal in may show the hand that they held."""
    seen = cards_in([sight(play, viewer), before and sight(before, viewer)])
    for event in play.events(viewer, since=before):
        allowed = seen
        if isinstance(event, ThrownIn):
            if before is None:
                continue  # it belongs to the last move of the deal before
            allowed = cards_in(sight(before, before.turn))
        assert set(cards_in(event)) <= set(allowed), f"an event leaks to {viewer}"


def check_secrecy(play, move, presenter, attempts, rng):
    probe = probe_of(play.game)
    for viewer in (None, *range(len(play.result.totals))):
        twin = replace(play, _state=probe.disguise(play._state, viewer, rng))
        assert twin._state != play._state
        assert Counter(probe.cards(twin._state)) == Counter(probe.cards(play._state))
        real, disguised = (shown(each, viewer, presenter, attempts) for each in (play, twin))
        for kind in real:
            assert real[kind] == disguised[kind], f"a {kind} leaks to {viewer}"
        if move is None:
            continue
        check_events_name_only_seen_cards(play, play.after(move), viewer)
        # The earlier steps of a turn may be hidden, and are then rightly told at its end.
        if play.step == 0:
            real, disguised = (shown_by_move(each, move, viewer) for each in (play, twin))
            assert None in (real, disguised) or real == disguised, f"an event leaks to {viewer}"
