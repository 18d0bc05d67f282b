"""What must hold for every game, at every table size and under every house rule."""

from collections import Counter
from dataclasses import replace
from itertools import product
from math import ceil
from pickle import dumps, loads
from random import Random

import pytest

from bot.model.chat import LANGUAGES
from bot.model.draft import Draft, Gesture
from bot.screens import screen
from bot.screens.presenter import MAX_PAYLOAD, presenter_of
from bot.screens.words import words_in
from games.catalog import GAME_NAMES, game_named
from games.game import Dealt, IllegalMove
from games.history import History, Secret
from games.house_rules import choices_of
from games.seed import seed_from
from tests.games.playouts import all_setups, at_random, playout, probe_of, quick_setups, sensibly
from tests.games.secrecy import after, check_events_name_only_seen_cards, check_secrecy, stage_of

every_table = pytest.mark.parametrize(
    "setup",
    [*quick_setups(), *(pytest.param(each, marks=pytest.mark.long) for each in all_setups())],
    ids=str,
)
FRAME_TEXT, FRAME_CHOICES = 400, 3  # what the table adds around a game's part of a screen
MAX_NOTE = 200


def sample(positions, setup, rng, count):
    """The first position, the last two, and others at random; more of them in the long run."""
    count = min(count * (8 if setup.number else 1), len(positions))
    return [positions[0], *rng.sample(positions, count), *positions[-2:]]


@every_table
def test_random_play_ends_keeps_its_cards_and_replays_from_storage(setup):
    game, rng, cards = setup.game, Random(1), probe_of(setup.game).cards
    secret = str(setup)
    positions = list(playout(setup.start(seed_from(secret, ())), at_random, rng))
    decks = {}
    for play, move in positions:
        deck = sorted(cards(play._state))
        assert deck == decks.setdefault(play.deals, deck)
        assert len(deck) == len(decks[1])
        assert move is None or game.parse_move(str(move)) == move

    for play, _ in sample(positions, setup, rng, 20):
        offered = game.moves(play._state)
        assert offered or play.turn is None
        for move in offered:
            assert str(move).isascii()
            assert str(move).isprintable()
            play.after(move)

    end, result = positions[-1][0], positions[-1][0].result
    assert result.over
    assert result.winners
    assert result.rounds == end.deals - len(end.match.thrown_in)
    assert isinstance(after(end, positions[-2][1]), IllegalMove)

    history = History(
        game=setup.name,
        version=game.version,
        rules=setup.rules,
        seats=setup.seats,
        secrets=(Secret(secret),),
        moves=tuple(str(move) for _, move in positions if move is not None),
        totals=end.round_totals,
    )
    assert list(history.replay()) == [play for play, _ in positions]
    decisions = [(play.turn_number, play.step) for play, move in positions if move is not None]
    assert len(set(decisions)) == len(decisions)


@every_table
def test_a_computer_chooses_alike_from_what_was_pickled(setup):
    """Computers think in other processes."""
    game, rng = setup.game, Random(4)
    positions = list(playout(setup.start(), sensibly, rng, rounds=2))
    for play, move in sample(positions, setup, rng, 2):
        seen = (play.view(play.turn or 0), play.events(play.turn or 0))
        assert loads(dumps((seen, move))) == (seen, move)
        for computer in (*game.computers.values(), game.caretaker) if move else ():
            there, arguments = loads(dumps((computer, (*seen, Random(0)))))
            assert loads(dumps(there(*arguments))) == play.choice_of(computer, Random(0))


@every_table
def test_nothing_shown_depends_on_the_seed_or_on_hidden_cards(setup):
    rng, presenter = Random(2), presenter_of(setup.name)
    positions = list(playout(setup.start(), sensibly, rng, rounds=2))
    moves = [move for _, move in positions if move is not None]
    for play, move in sample(positions, setup, rng, 6):
        check_secrecy(play, move, presenter, rng.choices(moves, k=10), rng)

    for play in (positions[0][0], next(play for play, _ in positions if play.deals == 2)):
        assert not any(isinstance(event, Dealt) for event in play.events(None))
        check_events_name_only_seen_cards(None, play, None)
        for seat in range(setup.seats):
            (dealt,) = [event for event in play.events(seat) if isinstance(event, Dealt)]
            assert dealt.seat == seat
            assert Counter(dealt.cards) <= Counter(probe_of(setup.game).cards(play._state))
            check_events_name_only_seen_cards(None, play, seat)


@every_table
def test_screens_keep_their_limits_in_both_languages(setup):
    rng, presenter = Random(3), presenter_of(setup.name)
    stages = [stage_of(setup.seats, language, name="ن" * 32) for language in LANGUAGES]
    # Random play makes the largest hands, and sensible play the fullest results.
    for choose in (at_random, sensibly):
        positions = list(playout(setup.start(), choose, rng, rounds=None if setup.number else 2))
        moves = [move for _, move in positions if move is not None]
        for (play, move), stage in product(sample(positions, setup, rng, 2), stages):
            public = play.public()
            check_note(presenter.progress(stage.words, public))
            if move is None:
                check_body(presenter.round_result(stage, public, play.result.rounds - 1))
                assert all(presenter.last_words(stage, public))
                continue
            check_body(presenter.board(stage, public, play.events(None)))
            check_notes(play, move, rng.choices(moves, k=5), presenter, stage)
            for seat in range(setup.seats):
                tap_around(play, seat, presenter, stage, rng)


def tap_around(play, seat, presenter, stage, rng):
    """Check a seat's panel, and those that a few taps which make no move lead to."""
    view, events, draft, gesture = play.view(seat), play.events(seat), Draft(), Gesture()
    for _ in range(4 if seat == play.turn else 2):
        gestures = [gesture if each == seat else Gesture() for each in range(len(stage.names))]
        arrangement = rng.choice(presenter.arrangements or [""])
        body = presenter.panel(replace(stage, gestures=gestures), view, events, draft, arrangement)
        taps = [data.split(":", 1) for data in check_body(body) if not data.startswith("a:")]
        assert seat == play.turn or all(kind == "p" for kind, _ in taps)
        assert seat != play.turn or taps
        if not taps:
            return
        kind, payload = rng.choice(taps)
        try:
            if kind == "m":
                meant = presenter.decide(view, draft, payload)
            else:
                meant = presenter.pick(view, draft, gesture, payload)
        except IllegalMove as refusal:
            check_note(presenter.refusal(stage.words, refusal))
            continue
        draft = meant if isinstance(meant, Draft) else draft
        gesture = meant if isinstance(meant, Gesture) else gesture


def check_notes(play, move, attempts, presenter, stage):
    seat, following = play.turn, play.after(move)
    advice = play.choice_of(play.game.computers["expert"], Random(0))
    play.after(advice)
    check_note(presenter.hint(stage, play.view(seat), play.events(seat), advice))
    told = presenter.moved(stage, following.view(seat), following.events(seat, since=play))
    assert units(told) < MAX_NOTE
    for outcome in (after(play, attempt) for attempt in attempts):
        if isinstance(outcome, IllegalMove):
            check_note(presenter.refusal(stage.words, outcome))


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_note(text):
    assert 0 < units(text) < MAX_NOTE, text


def check_body(body):
    """Returns its buttons' data."""
    choices = [*(choice for group in body.groups for choice in group.choices), *body.extras]
    data = [choice.data for choice in choices]
    groups = sum(ceil(len(group.choices) / screen.GROUP_SIZE) for group in body.groups)
    # A right-to-left page puts a mark before each line.
    assert 0 < units("\n\u200f".join(body.lines)) <= screen.MAX_TEXT - FRAME_TEXT
    assert len(choices) <= screen.MAX_CHOICES - FRAME_CHOICES
    assert groups <= screen.MAX_GROUPS - 1
    assert len(set(data)) == len(data)
    assert body.picture is None or body.alt
    for choice in choices:
        assert 0 < units(choice.label) <= screen.MAX_LABEL
        assert choice.data.isascii()
        assert len(choice.data) <= len("m:") + MAX_PAYLOAD
    return data


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_game_has_the_words_that_the_table_reads(name, language):
    game, words = game_named(name), words_in(language)
    keys = ["name", "pitch", "first-time", "details", *(f"preset-{each}" for each in game.presets)]
    for rule, values in choices_of(game).items():
        keys.append(f"rule-{rule}")
        keys += [f"rule-{rule}-{value}" for value in values if isinstance(value, str)]
    assert all(words(f"{name}-{key}") for key in keys)
    assert all(words(f"{name}-feat", total=count, best=count) for count in (0, 1, 2, 3, 11, 100))

    lesson = presenter_of(name).lesson(words)
    check_body(lesson)
    assert lesson.picture
    assert units("\n".join(lesson.lines)) < 900


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize("text", ["", " ", "x", "draw 99", "draw -1", "7H", "سحب", "a" * 99])
def test_text_that_is_no_move_is_unreadable(name, text):
    with pytest.raises(IllegalMove, match="unreadable"):
        game_named(name).parse_move(text)
