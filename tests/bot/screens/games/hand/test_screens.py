from random import Random

import pytest

from bot.model.draft import Draft, Gesture
from bot.screens.games.hand import PRESENTER
from bot.screens.presenter import MAX_PAYLOAD, Stage
from bot.screens.text import unmarked
from bot.screens.words import CARD_FACES, words_in
from games.cards import parse_card
from games.game import IllegalMove
from games.hand import GAME
from games.hand.options import HandRules
from games.play import Play
from tests.games.hand.scripted import (
    JUNK,
    OTHER_JUNK,
    WAITING,
    at_last_running_out,
    played,
    stacked,
)
from tests.players.hand import choose

NAMES = ("Sara", "Omar", "Noor", "Hamad", "Lina")
LANGUAGES = ("en", "ar")
NO_DRAFT = Draft()


def stage_of(play, language="en"):
    prefix = f"m{play.turns_played}.{play.step}:"
    return Stage(words_in(language), NAMES, [Gesture()] * 5, prefix, "p:", "a:")


def panel(play, seat=None, draft=NO_DRAFT, arrangement="melds", language="en"):
    seat = play.turn if seat is None else seat
    stage = stage_of(play, language)
    return PRESENTER.panel(stage, play.view(seat), play.events(seat), draft, arrangement)


def board(play, language="en"):
    return PRESENTER.board(stage_of(play, language), play.public(), play.events(None))


def text(body):
    return unmarked("\n".join(body.lines)).replace("\ufe0e", "").replace("\ufe0f", "")


def labels(group):
    return [choice.label for choice in group.choices]


def buttons(body):
    return [choice for group in body.groups for choice in group.choices]


def tap(play, label, draft=NO_DRAFT):
    choice = next(each for each in buttons(panel(play, draft=draft)) if label in each.label)
    return PRESENTER.decide(play.view(play.turn), draft, choice.data.partition(":")[2])


def face(name):
    return CARD_FACES[parse_card(name)]


def seen_by_others(play):
    """All that reaches anyone but seat 1."""
    others = (0, 2)[: play.public().match.seats - 1]
    return (
        (play.turn, play.turns_played, play.result, play.public(), play.events(None)),
        [board(play, language) for language in LANGUAGES],
        [(play.view(seat), play.events(seat), panel(play, seat)) for seat in others],
    )


@pytest.mark.parametrize("discards", ["latest", "all"])
@pytest.mark.parametrize("stock_size", [None, 2], ids=["stock", "last card"])
def test_nobody_sees_that_a_finish_was_offered_or_declined(discards, stock_size):
    def turn_of(hand, other):
        play = stacked(JUNK, hand, other, stock="5S 10S", stock_size=stock_size, discards=discards)
        # The same discards lie on the table, whatever cards the stacking left over.
        return played(Play(GAME, play._state._replace(pile=play._state.pile[-3:]), ()), "throw 5S")

    choosing = turn_of(WAITING, OTHER_JUNK)
    plain = turn_of(WAITING.replace("3H 4H", "6D 7D"), OTHER_JUNK)
    drawn = played(choosing, "draw")
    assert choosing.view(1).finish
    assert drawn.view(1).finish
    assert not plain.view(1).finish
    assert seen_by_others(choosing) == seen_by_others(drawn) == seen_by_others(plain)
    ends = [played(play, "throw 2S") for play in (drawn, plain)]
    assert ends[0].public() == ends[1].public()
    assert board(ends[0]) == board(ends[1])


def test_a_reshuffle_does_not_wait_for_the_choice():
    def turn_of(hand):
        return played(stacked(JUNK, hand, stock="5S", stock_size=1), "throw 5S")

    choosing, plain = turn_of(WAITING), turn_of(OTHER_JUNK)
    assert choosing.view(1).phase == "offered"
    assert seen_by_others(choosing) == seen_by_others(plain)
    assert seen_by_others(played(choosing, "draw")) == seen_by_others(plain)
    assert "shuffled into a new stock" in text(board(plain))


def test_taking_the_first_discard_shows_only_when_the_turn_ends():
    play = played(stacked(JUNK + " KD", WAITING, OTHER_JUNK, turns=0), "throw KD")
    taken = played(play, "take")
    assert seen_by_others(play) == seen_by_others(taken) == seen_by_others(played(play, "draw"))
    after = text(board(played(taken, "throw 2S")))
    assert "Omar took the first discard" in after
    assert "K♦" not in after


def test_the_last_running_out_looks_the_same_with_a_finish_declined():
    hands = (WAITING, WAITING.replace("3H 4H", "6D 7D"))
    can, cannot = (at_last_running_out(hand, "5S") for hand in hands)
    assert seen_by_others(can) == seen_by_others(cannot)
    ends = [played(play, "pass") for play in (can, cannot)]
    results = [PRESENTER.round_result(stage_of(end), end.public(), 0) for end in ends]
    assert results[0] == results[1]
    assert "nobody finished" in text(results[0])


@pytest.mark.parametrize(("discards", "shown"), [("latest", False), ("all", True)])
def test_older_discards_show_only_under_the_house_rule(discards, shown):
    play = stacked(JUNK, OTHER_JUNK, stock="7D 2S KD", discards=discards)
    play = played(play, "throw 7D", "throw 2S", "throw KD")
    for body in (board(play), panel(play, 0), panel(play, 1)):
        assert ("7♦" in text(body)) == shown
        assert "K♦" in text(body)
    assert ("7D" in repr(board(play).picture)) == shown


def test_a_card_that_is_nearly_a_meld_by_itself_names_its_partners():
    hand = "9S 9H 9D QS KS AS JS JH JD 6C 7C 8C 4H 3D"
    play = stacked(hand, JUNK, stock="10C", pile="10D 7D")
    assert "Nearly: 10♣✨ (+6♣ 7♣ 8♣)" in text(panel(play)).replace("\N{NO-BREAK SPACE}", " ")


def test_the_panel_reads():
    play = stacked("3H 4H 5H 9S 9D 9C JC QC 6S 7S 8S 2D KH 4C", JUNK, stock="AD", pile="10D 7D")
    assert text(panel(play)).replace("\N{NO-BREAK SPACE}", "_").split("\n") == [
        "Sara · 0 pts · threw 10♦",
        "Omar · 0 pts · threw 7♦",
        "Stock: 76",
        "",
        "Melds: 6♠_7♠_8♠ | 9♠_9♦_9♣ | 3♥_4♥_5♥",
        "Nearly: J♣_Q♣ | A♦✨_2♦",
        "Loose: K♥ 4♣",
        "",
        "▶ Your turn. You drew A♦. Tap a card to throw it.",
    ]


@pytest.mark.parametrize("arrangement", PRESENTER.arrangements)
def test_text_buttons_and_picture_agree_and_twins_differ(arrangement):
    body = panel(stacked(WAITING, JUNK, stock="2S"), arrangement=arrangement)
    cards, sorts = body.groups
    assert labels(cards) == [CARD_FACES[card] for fan in body.picture.hand for card in fan.cards]
    assert len({choice.data for choice in cards.choices}) == 15
    assert [choice.label for choice in cards.choices if choice.tone == "chosen"] == [face("2S")]
    assert text(body).count("✨") == sum(len(fan.new) for fan in body.picture.hand) == 1
    assert {choice.data for choice in sorts.choices} == {
        f"a:{name}" for name in PRESENTER.arrangements if name != arrangement
    }


def test_either_twin_throws_the_card():
    play = stacked(WAITING, JUNK, stock="2S")
    twins = [
        each.data.partition(":")[2] for each in buttons(panel(play)) if each.label == face("2S")
    ]
    assert [str(PRESENTER.decide(play.view(0), NO_DRAFT, data)) for data in twins] == [
        "throw 2S"
    ] * 2


def test_finish_sits_alone_on_the_top_row_with_its_multiplier():
    play = stacked(WAITING.replace("2S", "JK"), JUNK, stock="5S")
    assert labels(panel(play).groups[0]) == ["🏁 Finish ×2"]
    assert str(tap(play, "Finish")) == "finish"
    fed = played(stacked(JUNK, WAITING, stock="5S"), "throw 5S")
    assert [*map(labels, panel(fed).groups[:2])] == [[f"🏁 Finish ×1 with {face('5S')}"], ["Draw"]]


@pytest.mark.parametrize(
    ("play", "label", "question", "move"),
    [
        (stacked(WAITING, JUNK, stock="5S"), face("2S"), "×1 finish and throw 2♠?", "throw 2S"),
        (stacked(JUNK, WAITING, stock="JK"), face("JK"), "Throw your joker?", "throw JK"),
        (played(stacked(JUNK, WAITING, stock="5S"), "throw 5S"), "Draw", "and draw?", "draw"),
        (at_last_running_out(WAITING, "5S"), "End the round", "end the round?", "pass"),
    ],
)
def test_a_costly_move_asks_once_and_nothing_moves(play, label, question, move):
    draft = tap(play, label)
    assert tap(play, label, draft) == draft == Draft(asking=move)
    before, asking = panel(play), panel(play, draft=draft)
    assert question in text(asking)
    assert (asking.groups[:-1], asking.picture) == (before.groups[:-1], before.picture)
    assert (len(asking.groups), len(asking.lines)) == (len(before.groups), len(before.lines))
    assert str(tap(play, "Yes", draft)) == move

    view = play.view(play.turn)
    no = asking.groups[-1].choices[1].data.removeprefix("p:")
    assert PRESENTER.pick(view, draft, Gesture(), no) == NO_DRAFT
    assert PRESENTER.decide(view, NO_DRAFT, f"yes {move}") == draft


@pytest.mark.parametrize("payload", ["", "yes ", "throw", "throw 7H22", "yes yes draw", "\x00"])
def test_data_that_was_never_issued_is_unreadable(payload):
    view = stacked(WAITING, JUNK, stock="5S").view(0)
    with pytest.raises(IllegalMove, match="unreadable"):
        PRESENTER.decide(view, NO_DRAFT, payload)
    with pytest.raises(IllegalMove, match="unreadable"):
        PRESENTER.pick(view, NO_DRAFT, Gesture(), payload)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_refusal_has_its_own_reason(language):
    drawn = stacked(JUNK, WAITING, stock="5S")
    fed, last = played(drawn, "throw 5S"), at_last_running_out(OTHER_JUNK, "5S")
    attempts = [(drawn, "throw JK"), (drawn, "finish"), (drawn, "draw"), (fed, "throw 2S")]
    attempts += [(fed, "take"), (last, "draw"), (played(last, "pass"), "pass")]
    reasons = set()
    for play, payload in attempts:
        with pytest.raises(IllegalMove) as refused:
            play.after(PRESENTER.decide(play.view(play.turn or 0), NO_DRAFT, payload))
        reasons.add(PRESENTER.refusal(words_in(language), refused.value))
    assert len(reasons) == len(attempts)


def test_the_result_shows_the_melds_the_multiplier_and_the_sheet():
    red = "3H 4H 5H 9H 10H JH QH 2D 3D 4D 9D 10D JD JK"
    play = played(stacked(JUNK, red, stock="QD", feeding=True), "throw QD", "take and finish")
    assert text(PRESENTER.round_result(stage_of(play), play.public(), 0)).split("\n") == [
        "Round 1: Omar finishes",
        "3♥ 4♥ 5♥",
        "9♥ 10♥ J♥ Q♥",
        "2♦ 3♦ 4♦",
        "9♦ 10♦ J♦ Q♦",
        "Thrown: 🃏",
        "One colour ×2 · Joker thrown ×2 = ×4",
        "Winning card from Sara: +50",
        "",
        "Scores (lowest wins)",
        "Omar: −240 · total −240",
        "Sara: +850 · total 850",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_is_short_and_its_picture_is_a_finish(language):
    lesson = PRESENTER.lesson(words_in(language))
    assert len("\n".join(lesson.lines)) < 900
    hand = [card for fan in lesson.picture.rows[0].parts for card in fan.cards]
    assert GAME.view(stacked(" ".join(map(str, hand)), JUNK, turns=0)._state, 0).finish


@pytest.mark.parametrize(("language", "seats"), [("en", 2), ("ar", 5)])
def test_a_person_plays_a_game_from_the_panel_at_about_one_tap_a_turn(language, seats):
    play, rng, taps = (
        Play.start(GAME, HandRules(rounds=3, discards="all"), seats, b"s"),
        Random(0),
        0,
    )
    while not play.result.over:
        play = play.dealt() if play.turn is None else play
        seat, stage = play.turn, stage_of(play, language)
        waiting = buttons(panel(play, (seat + 1) % seats, language=language))
        assert choose("", [choice.label for choice in waiting], rng) is None

        view, events, body = play.view(seat), play.events(seat), panel(play, language=language)
        assert len(text(body)) < 900
        assert len(buttons(body)) <= 18
        advice = play.choice_of(GAME.computers["expert"], rng)
        assert 0 < len(PRESENTER.hint(stage, view, events, advice)) < 200
        choice = buttons(body)[choose(text(body), [each.label for each in buttons(body)], rng)]
        payload = choice.data.removeprefix(stage.move_prefix)
        assert len(payload) <= MAX_PAYLOAD
        before, play, taps = play, play.after(PRESENTER.decide(view, NO_DRAFT, payload)), taps + 1
        assert 0 < len(PRESENTER.moved(stage, play.view(seat), play.events(seat, before))) < 200
    assert taps - play.turns_played == 3  # each round's first discard is a choice
    assert sum(map(len, play.result.round_winners)) == 3
