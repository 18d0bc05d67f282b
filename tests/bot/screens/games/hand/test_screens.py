from random import Random

import pytest

from bot.model.draft import Draft, Gesture
from bot.screens.games.hand import PRESENTER
from bot.screens.presenter import MAX_PAYLOAD, Stage
from bot.screens.text import unmarked
from bot.screens.words import CARD_FACES, words_in
from games.cards import parse_card, parse_cards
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
    return (
        unmarked("\n".join(body.lines))
        .replace("\ufe0e", "")
        .replace("\ufe0f", "")
        .replace("\xa0", " ")
    )


def labels(group):
    return [choice.label for choice in group.choices]


def buttons(body):
    return [*(choice for group in body.groups for choice in group.choices), *body.extras]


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
    assert ends[0].events(None) == ends[1].events(None)
    assert all("nobody finished" in text(result) for result in results)


@pytest.mark.parametrize(("discards", "shown"), [("latest", False), ("all", True)])
def test_older_discards_show_only_under_the_house_rule(discards, shown):
    play = stacked(JUNK, OTHER_JUNK, stock="7D 2S KD", discards=discards)
    play = played(play, "throw 7D", "throw 2S", "throw KD")
    for body in (board(play), panel(play, 0), panel(play, 1)):
        assert ("7♦" in text(body)) == shown
        assert "K♦" in text(body)
    assert ("7D" in repr(board(play).picture)) == shown


def test_cards_are_nearly_a_meld_only_if_one_more_would_make_it():
    play = stacked("9S 9H 9D 2S 3S 4S 6S 6H 10H JC QC 5D 7D KD", JUNK, stock="AC", pile="10D 7D")
    assert "Nearly: 6♠ 6♥ | 5♦ 7♦ | J♣ Q♣\nLoose: 10♥ K♦\n" in text(panel(play))


def test_the_panel_reads():
    play = stacked("3H 4H 5H 9S 9D 9C JC QC 6S 7S 8S 2D KH 4C", JUNK, stock="AD", pile="10D 7D")
    body = panel(play)
    assert text(body).split("\n") == [
        "Sara · threw 10♦ · score 0",
        "Omar · threw 7♦ · score 0",
        "Stock: 76",
        "",
        "Melds: 6♠ 7♠ 8♠ | 9♠ 9♦ 9♣ | 3♥ 4♥ 5♥",
        "Nearly: J♣ Q♣",
        "Loose: K♥ 2♦ 4♣",
        "New: A♦✨",
        "",
        "You drew A♦. It goes with 2♦.",
        "▶ Your turn: tap a card to throw it.",
    ]
    assert text(body._replace(lines=body.caption)).split("\n") == [
        "Omar threw 7♦",
        "You drew A♦. It goes with 2♦.",
        "▶ Your turn: tap a card to throw it.",
    ]
    assert [len(group.choices) for group in body.groups] == [5, 5, 4, 1]


@pytest.mark.parametrize("arrangement", PRESENTER.arrangements)
def test_text_buttons_and_picture_agree_and_twins_differ(arrangement):
    body = panel(stacked(WAITING, JUNK, stock="2S"), arrangement=arrangement)
    *cards, sort = buttons(body)
    pictured = [CARD_FACES[card] for fan in body.picture.hand for card in fan.cards]
    assert [choice.label for choice in cards] == pictured
    assert len({choice.data for choice in cards}) == 15
    assert [choice.label for choice in cards if choice.tone == "main"] == [face("2S")]
    assert text(body).count("✨") == sum(len(fan.new) for fan in body.picture.hand) == 1
    assert sort.data == {"melds": "a:suit", "suit": "a:rank", "rank": "a:melds"}[arrangement]


def test_few_cards_change_buttons_between_turns_and_none_if_the_new_one_was_thrown():
    rng, moved, held = Random(0), 0, 0
    for seed in range(6):
        play, last = Play.start(GAME, HandRules(), 3, bytes([seed])), {}
        while (seat := play.turn) is not None:
            view, move = play.view(seat), play.choice_of(GAME.computers["normal"], rng)
            if view.must_throw and not view.finish:
                rows = enumerate(map(labels, panel(play).groups))
                now = {(row, *each) for row, faces in rows for each in enumerate(faces)}
                before, changed = last.get(seat, ((), {None}))
                kept = [each for each in before if each[2] not in changed]
                elsewhere = sum(each not in now for each in kept)
                assert not elsewhere or len(changed) > 1
                moved, held = moved + elsewhere, held + len(kept)
                last[seat] = now, {CARD_FACES[move.card], CARD_FACES.get(view.new)}
            play = play.after(move)
    assert 0 < moved < 0.2 * held


def test_the_quick_game_is_a_third_of_the_full_one():
    assert HandRules(**GAME.presets["quick"]).rounds * 3 == HandRules().rounds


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
        (at_last_running_out(WAITING, "5S"), "End round", "end the round?", "pass"),
    ],
)
def test_a_costly_move_asks_once_and_nothing_moves(play, label, question, move):
    draft = tap(play, label)
    assert tap(play, label, draft) == draft == Draft(asking=move)
    before, asking = panel(play), panel(play, draft=draft)
    assert question in text(asking)
    assert (asking.groups, asking.picture) == (before.groups, before.picture)
    assert str(tap(play, "❗", draft)) == move

    view = play.view(play.turn)
    no = asking.extras[0].data.removeprefix("p:")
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


def test_the_result_shows_the_multiplier_every_hand_and_how_far_short_each_was():
    red = "3H 4H 5H 9H 10H JH QH 2D 3D 4D 9D 10D JD JK"
    short = "2S 3S 4S 7S 8S 9S 5C 6C 7C KS KC KD 9C AH"
    play = played(stacked(short, red, stock="QD", feeding=True), "throw QD", "take and finish")
    result = PRESENTER.round_result(stage_of(play), play.public(), 0)
    assert text(result).split("\n") == [
        "Round 1: Omar finishes",
        "One colour ×2 · Joker thrown ×2 = ×4",
        "Winning card from Sara: +50",
        "",
        "Scores (lowest wins)",
        "Omar: −240 · total −240",
        "3♥ 4♥ 5♥ | 9♥ 10♥ J♥ Q♥ | 2♦ 3♦ 4♦ | 9♦ 10♦ J♦ Q♦",
        "Thrown: 🃏",
        "Sara: +850 · total 850 · 1 card short",
        "2♠ 3♠ 4♠ | 7♠ 8♠ 9♠ | K♠ K♦ K♣ | 5♣ 6♣ 7♣ | A♥ 9♣",
    ]
    assert "1 card short" in text(result._replace(lines=result.caption))
    pictured = [card for fan in result.picture.rows[0].parts for card in fan.cards]
    assert sorted(pictured) == sorted(parse_cards(short))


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
