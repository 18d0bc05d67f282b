"""Baloot's buying, sheet and hints, as a player sees them."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from benchmarks.baloot_buying import SHY, taps_in_game
from bot.model.chat import LANGUAGES
from bot.model.draft import Draft, Gesture
from bot.screens.games.baloot import PRESENTER, buying
from bot.screens.games.baloot.sheet import sheet_lines
from bot.screens.picture import Single
from games.baloot import GAME
from games.baloot.calls import HOKUM, SUN, Calls
from games.baloot.pack import PACK
from games.baloot.rules import FaceUp, Outcome
from games.baloot.scoring import Taken, sheet_of
from games.cards import Suit
from games.game import IllegalMove
from games.tricks.model import Trick
from tests.games.baloot.tables import dealt, in_hokum
from tests.games.baloot.test_rules import ALL_PASS, FOUR, HANDS, THREE
from tests.games.secrecy import stage_of
from tests.games.tricks.tables import after, refusal
from tests.players.tricks import seen

STAGE = stage_of(4)


def panel(play, seat=None, standing="", stage=STAGE):
    seat = play.turn if seat is None else seat
    return PRESENTER.panel(stage, play.view(seat), play.events(seat), Draft(standing=standing), "")


def buttons(body):
    return {seen(it.label): it.data[2:] for group in body.groups for it in group.choices}


def buyings(play):
    """Every position of a deal's buying and doubling, for one suit of each Hokum."""
    if play.deals == 1 and play.public().calls.speaker is not None:
        yield play
        for move in play.view(play.turn).moves:
            if move.word not in ("D", "C", "locked"):
                yield from buyings(play.after(move))


def test_the_first_pass_settles_what_it_can_with_one_tap():
    assert buttons(panel(dealt())) == {
        "Hokum ♥": "hokum+hokum H",
        "Sun": "sun",
        "Pass": "pass",
        "⏩ Keep passing": "pass+pass",
        "Hokum, and confirm it later": "hokum",
    }


def test_the_second_pass_names_its_suit_with_the_call_in_the_gulfs_words():
    offered = buttons(panel(after(dealt(), ALL_PASS), stage=stage_of(4, "ar")))
    assert [*offered][:5] == ["حكم سبيت ♠", "حكم ديمن ♦", "حكم شيريا ♣", "صن", "ولا"]
    assert offered["حكم ديمن ♦"] == "hokum+hokum D"


@pytest.mark.parametrize(
    ("said", "move", "note"),
    [
        ("pass, pass, pass", "pass", "✓ بس"),
        (ALL_PASS, "pass", "✓ ولا"),
        (ALL_PASS, "hokum", "✓ حكم ثاني"),
        (f"{ALL_PASS}, hokum, pass, pass", "pass", "✓ ولا"),
        (f"{ALL_PASS}, hokum, pass, pass, pass, hokum D", "pass", "✓ بس"),
    ],
)
def test_a_call_is_echoed_in_the_words_of_its_pass(said, move, note):
    before = after(dealt(), said)
    play, seat = after(before, move), before.turn
    assert PRESENTER.moved(stage_of(4, "ar"), play.view(seat), play.events(seat, before)) == note


def test_the_up_card_lies_beside_its_taker_until_it_is_played():
    play = after(dealt(), "sun")
    up = play.public().calls.up
    assert Single(up) in PRESENTER.shown(STAGE.words, play.public(), play.turn)
    assert Single(up) not in PRESENTER.shown(STAGE.words, after(play, str(up)).public(), play.turn)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_call_has_a_button_a_prompt_a_hint_and_a_reason_when_refused(language):
    stage, seen_before = stage_of(4, language), set()
    starts = dealt("7S 8S 9S 7H 8D", kawesh=True, totals=(101, 0)), dealt(thrown_in=5)
    forced = after(starts[1], f"{ALL_PASS}, pass, pass, pass")
    for play in (*buyings(starts[0]), forced):
        view = play.view(play.turn)
        if (kind := (view.public.calls.question, view.moves)) in seen_before:
            continue
        seen_before.add(kind)
        payloads = buttons(panel(play, stage=stage)).values()
        assert {PRESENTER.decide(view, Draft(), each) for each in payloads} == set(view.moves)
        for move in GAME.every_call:
            if move in view.moves:
                assert 0 < len(PRESENTER.hint(stage, view, (), move)) < 200
            else:
                assert PRESENTER.refusal(stage.words, IllegalMove(refusal(play, str(move))))
    assert len(seen_before) > 15


def test_passing_ahead_is_offered_exactly_while_the_seat_could_still_be_asked():
    def asked_later(play, seat):
        questions = ((each.turn, each.public().calls) for each in buyings(play))
        return any(turn == seat and not it.bought and it.buyer != seat for turn, it in questions)

    for rules, said in product(
        ({}, {"take_over": False}),
        ("pass", "pass, hokum", "pass, pass, hokum, pass, pass", f"{ALL_PASS}, pass, hokum"),
    ):
        play = after(dealt(**rules), said)
        for seat in {0, 1, 2, 3} - {play.turn, play.public().calls.buyer}:
            assert bool(buttons(panel(play, seat))) == asked_later(play, seat)


@pytest.mark.parametrize(
    ("said", "setup", "standing", "move"),
    [
        ("pass, sun", {}, "pass", "pass"),
        (ALL_PASS, {}, "pass", "pass"),
        ("hokum, pass, pass, pass", {}, "hokum H", "hokum H"),
        ("hokum, sun", {}, "hokum H", "None"),  # the Hokum's caller may want it as Sun
        ("hokum, pass, pass, pass, hokum H", {}, "pass", "None"),
        (f"{ALL_PASS}, pass, pass, pass", {"thrown_in": 5}, "pass", "None"),
    ],
)
def test_a_standing_answer_answers_only_its_own_question(said, setup, standing, move):
    play = after(dealt(**setup), said)
    assert str(PRESENTER.standing_move(play.view(play.turn), Draft(standing=standing))) == move
    assert ([*buttons(panel(play, standing=standing))] == ["↩ Ask me after all"]) == (
        move != "None"
    )


def test_a_forged_or_late_standing_answer_is_refused():
    with pytest.raises(IllegalMove, match="unreadable"):
        PRESENTER.standing_after("pass+sun")
    (ahead,) = buttons(panel(dealt(), 1)).values()
    assert PRESENTER.pick(dealt().view(1), Draft(), Gesture(), ahead) == Draft(standing="pass")
    for said in ("sun", f"{ALL_PASS}, {ALL_PASS}"):
        view = after(dealt(), said).view(1)
        with pytest.raises(IllegalMove, match="not asked"):
            PRESENTER.pick(view, Draft(), Gesture(), ahead)
    assert PRESENTER.pick(view, Draft(standing="pass"), Gesture(), buying.ASK_ME) == Draft()


def test_the_buying_takes_at_most_seven_taps_a_round():
    counts = [taps_in_game(bytes([number]), SHY) for number in range(3)]
    rounds, asked, taps = map(sum, zip(*counts, strict=True))
    assert taps <= 7 * rounds < asked


@pytest.mark.parametrize(
    ("trumps", "raises", "taken", "lines"),
    [
        (
            None,
            "",
            Taken((85, 45)),
            ["Cards + last trick: 75+10 = 85 | 45", "Rounded: 26−9 = 17 | 45÷5 = 9"],
        ),
        (
            Suit.HEARTS,
            "",
            Taken((80, 82)),
            [
                "Cards + last trick: 70+10 = 80 | 82",
                "Rounded: 16−8 = 8 | 80÷10 = 8",
                "Level, so unrounded: 80 | 82",
                "All to the defenders: 16",
            ],
        ),
        (
            Suit.HEARTS,
            THREE,
            Taken((102, 60), (2, 0), (2, 0)),
            [
                "Cards + last trick: 92+10 = 102 | 60",
                "Rounded: 16−6 = 10 | 60÷10 = 6",
                "Projects: 2 | 0",
                "Baloot: 2 | 0",
                "Sum: 14 | 6",
                "All to the buyers: 16×3 + 2×2 + 2 = 54",
            ],
        ),
        (
            None,
            "",
            Taken((130, 0), (4, 0), kaboot=0),
            [
                "Cards + last trick: 120+10 = 130 | 0",
                "Projects: 4 | 0",
                "🎉 Kaboot for the buyers: 44 + 4 = 48",
            ],
        ),
    ],
)
@pytest.mark.parametrize("buyer", [0, 1])
def test_the_sheet_shows_each_step_with_the_buyers_first(trumps, raises, taken, lines, buyer):
    said = tuple(GAME.parse_move(text) for text in raises.split(", ") if text)
    calls = Calls(None, PACK[0], "double", False, buyer, HOKUM if trumps else SUN, trumps, 1, said)
    if buyer:
        taken = Taken(*(pair[::-1] for pair in taken[:3]), None if taken.kaboot is None else 1)
    outcome = Outcome(calls, FaceUp(), sheet_of(calls, taken), (Trick(0, (), buyer),))
    assert [*map(seen, sheet_lines(STAGE, outcome))] == ["Buyers | Defenders", *lines]


def test_only_the_projects_that_count_are_shown_and_only_for_the_second_trick():
    def text(play):
        return seen("\n".join(PRESENTER.board(STAGE, play.public(), play.events(None)).lines))

    play = after(in_hokum(*HANDS), "AS, 7S, 7C")
    assert ("Ekka" in text(play), "QS" in text(play).replace("♠", "S")) == (True, False)
    play = after(play, "KH")
    assert "Hundred 8♠ 9♠ 10♠ J♠ Q♠" in text(play)
    assert not any(hidden in text(play) for hidden in ("Ekka", "J♦", "Q♣"))
    assert "Q♠" not in text(after(play, "AC, 7H, 8H, 8C"))


@pytest.mark.parametrize(
    ("play", "move", "why"),
    [
        (dealt("JH AH 7S 8S 7C"), "hokum", "With the up-card you have J♥ 9♥ A♥ in trumps."),
        (dealt("AS 10S AD 7H 7C", up="AC"), "sun", "you have A♣ A♦ A♠ 10♠."),
        (after(in_hokum(*HANDS), "AS, 7S"), "play 10C", "this adds 10 card points"),
        (after(in_hokum(*HANDS), "AS"), "play 7S", "no card gives fewer points away"),
    ],
)
def test_a_hint_gives_a_true_reason(play, move, why):
    view, events = play.view(play.turn), play.events(play.turn)
    assert why in seen(PRESENTER.hint(STAGE, view, events, GAME.parse_move(move)))


def test_a_hint_in_the_second_pass_uses_the_word_on_its_button():
    play, stage = after(dealt(), ALL_PASS), stage_of(4, "ar")
    assert PRESENTER.hint(stage, play.view(0), (), GAME.parse_move("pass")).startswith("💡 ولا.")


def test_an_ekka_follows_the_trick_before_it_and_a_duty_is_explained():
    took, news, prompt = map(seen, panel(after(in_hokum(*HANDS), "AS, 7S, 7C, KH, AC")).caption)
    assert took == "🟡 Player took A♠ 7♠ 7♣ K♥"
    assert news.endswith("🟡 Player: Ekka")
    assert prompt.splitlines() == [
        "▶ Your turn: play 7♥",
        "You cannot follow suit and an opponent is winning, so you must trump.",
    ]


def test_the_standings_say_when_qahwa_decided_them():
    play = in_hokum(*HANDS, doubling=f"{FOUR}, qahwa")
    while play.turn is not None:
        play = play.after(play.random_move(Random(0)))
    assert "Qahwa" in PRESENTER.last_words(STAGE, play.public())[0]
    assert not PRESENTER.last_words(STAGE, replace(play.public(), match=dealt().match))
