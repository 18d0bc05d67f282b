from itertools import zip_longest
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.model.chat import LANGUAGES
from bot.model.draft import Draft, Gesture
from bot.screens.games.shayeb import PRESENTER
from bot.screens.presenter import Stage
from bot.screens.text import unmarked
from bot.screens.words import words_in
from games.cards import parse_card
from games.game import IllegalMove
from games.play import Play
from games.shayeb import GAME
from games.shayeb.model import Draw, Outcome
from games.shayeb.options import Rules
from tests.games.shayeb.tables import position, taking
from tests.players.shayeb import choose

KH = parse_card("KH")
HANDS = ("KH 2S 3S", "4S 5S", "2H 3H 4H 5H")


def stage(language="en", **gestures):
    names = ["Sara", "Ali", "Noor"]
    shown = [gestures.get(name, Gesture()) for name in names]
    return Stage(words_in(language), names, shown, "m:", "p:", "a:")


def panel(play, seat, **staged):
    return PRESENTER.panel(stage(**staged), play.view(seat), play.events(seat), Draft(), "")


def board(play, **staged):
    return PRESENTER.board(stage(**staged), play.public(), play.events(None))


def bare(text):
    return unmarked(text).replace("\ufe0e", "").replace("\ufe0f", "")


def text_of(body):
    return bare("\n".join(body.lines))


def choices(body):
    return [choice for group in body.groups for choice in group.choices]


def pick(play, seat, payload, **gesture):
    return PRESENTER.pick(play.view(seat), Draft(), Gesture(**gesture), payload)


def test_the_board_tells_the_seats_the_draws_and_whose_turn_it_is():
    play = taking(position(*HANDS, mix=True, outcomes=(Outcome(KH, (2,)),)), "KH", "4S")
    assert text_of(board(play)).splitlines() == [
        "The Shayeb is K♥",
        "Sara · 2 cards · score 0",
        "Ali · 2 cards · score 0",
        "Noor · 3 cards · last pair 4♠ 4♥ · score 1",
        "",
        "Ali drew from Sara: no pair",
        "Noor drew from Ali: paired 4♠ 4♥",
        "",
        "▶ Sara draws from Noor",
    ]
    assert PRESENTER.progress(words_in("en"), play.public()) == "Round 2 of 5"


def test_with_mixing_off_places_are_told_and_the_hand_is_in_its_true_order():
    play = taking(position(*HANDS), "KH", "4S")
    assert "Noor drew card 1 from Ali: paired with own card 3 (4♠ 4♥)" in text_of(board(play))
    assert "Your cards (3)\nK♥ 2♠ 3♠" in text_of(panel(position(*HANDS), 0))
    assert "Your cards (3)\n2♠ 3♠ K♥" in text_of(panel(position(*HANDS, mix=True), 0))


def test_the_board_and_the_panel_offer_the_same_one_tap_draws():
    play = position(*HANDS)
    assert board(play).groups[0] == panel(play, 1).groups[0]
    payloads = [choice.data.removeprefix("m:") for choice in choices(board(play))]
    moves = [PRESENTER.decide(play.view(1), Draft(), payload) for payload in payloads]
    assert moves == [Draw(0), Draw(1), Draw(2)]


def test_a_panel_recounts_everything_from_that_players_last_turn():
    play = taking(position(*HANDS, mix=True), "KH", "4S", "2H")
    assert text_of(panel(play, 1)).split("\n\n")[1].splitlines() == [
        "You drew K♥ from Sara: no pair",
        "😱 You drew the Shayeb!",
        "Noor took your 4♠: paired 4♠ 4♥",
        "Sara drew from Noor: paired 2♥ 2♠",
    ]
    assert bare("\n".join(panel(play, 1).caption)).splitlines() == [
        "You drew K♥: no pair",
        "😱 You drew the Shayeb!",
        "Noor took your 4♠: paired 4♠ 4♥",
        "Sara drew: paired 2♥ 2♠",
        "▶ Your turn: draw from Sara",
    ]
    assert "Ali drew" not in text_of(panel(play, 2))


def test_the_pairs_from_the_deal_are_shown_until_each_player_has_drawn():
    play = Play.start(GAME, Rules(), 3, b"deal")
    first, down = play.turn, [bare(words_in("en").card(card)) for card in play.public().down]
    play = play.after(Draw(0))
    assert all(card in text_of(panel(play, play.turn)) for card in down)
    assert "was dealt" not in text_of(panel(play, first))


def test_only_the_two_concerned_hear_that_the_shayeb_has_moved():
    caught, spared = (taking(position(*HANDS), card) for card in ("KH", "2S"))
    assert "You are rid of the Shayeb" in text_of(panel(caught, 0))
    assert "You drew the Shayeb" in text_of(panel(caught, 1))
    assert "the Shayeb!" not in text_of(panel(spared, 0)) + text_of(panel(spared, 1))
    swapped = taking(position("2S KH 3S", *HANDS[1:]), "2S")
    assert board(caught) == board(swapped)
    assert panel(caught, 2) == panel(swapped, 2)


@pytest.mark.parametrize(
    ("card", "note"),
    [
        ("KH", "😱 You drew the Shayeb!"),
        ("3S", "You drew 3♠: no pair."),
        ("2S", "A pair! 2♠ 2♥ go down. 🎉 You are safe!"),
    ],
)
def test_the_drawer_is_told_at_once_what_came(card, note):
    before = position("KH 2S 3S", "2H", "3H")
    play = taking(before, card)
    assert bare(PRESENTER.moved(stage(), play.view(1), play.events(1, since=before))) == note


@pytest.mark.parametrize("mix", [True, False])
def test_the_card_pushed_forward_is_the_card_that_its_button_draws(mix):
    play = position(*HANDS, mix=mix)
    offer = next(choice for choice in choices(panel(play, 0)) if "K♥" in choice.label)
    gesture = pick(play, 0, offer.data.removeprefix("p:"))
    assert "You have pushed K♥ forward" in text_of(panel(play, 0, Sara=gesture))
    for body in (panel(play, 1, Sara=gesture), board(play, Sara=gesture)):
        assert "Card 1 sticks out" in text_of(body)
        (marked,) = [choice for choice in choices(body) if "👀" in choice.label]
        assert KH in play.after(GAME.parse_move(marked.data.removeprefix("m:"))).view(1).hand
    data = [[each.data for each in choices(board(play, Sara=g))] for g in (gesture, Gesture())]
    assert data[0] == data[1]


def test_a_card_pushed_under_the_first_release_is_still_pushed():
    stored = TypeAdapter(Gesture)
    gesture = stored.validate_json('{"face": "", "pushed": 2}')
    assert gesture == stored.validate_json(stored.dump_json(gesture)) == Gesture(mark=2)


def test_gestures_name_their_result_so_a_second_tap_changes_nothing():
    play = position(*HANDS)
    assert pick(play, 0, "2S", face="😏", mark=1) == Gesture("😏", 1)
    assert pick(play, 0, "smirk", face="😏", mark=1) == Gesture("😏", 1)
    assert pick(play, 0, "back", face="😏", mark=1) == Gesture("😏")
    assert pick(play, 0, "blank", face="😏", mark=1) == Gesture("", 1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("seat", "payload", "reason"),
    [(2, "2H", "not-drawn-from"), (0, "2H", "not-held"), (0, "{ $x }", "not-held")],
)
def test_only_the_giver_may_push_and_only_a_card_held(seat, payload, reason, language):
    with pytest.raises(IllegalMove) as refused:
        pick(position(*HANDS), seat, payload)
    assert refused.value.reason == reason
    assert PRESENTER.refusal(words_in(language), refused.value)


def test_a_safe_player_can_still_pull_a_face():
    play = position("KH 2S", "2H", "")
    faces = [pick(play, 2, each.data.removeprefix("p:")).face for each in choices(panel(play, 2))]
    assert faces == ["😏", "😱", "😂", ""]


def test_a_late_tap_neither_pushes_after_a_draw_nor_draws_after_a_push():
    drawing = position("KH 2S", "2H", "")
    pushing = taking(drawing, "KH")
    before, after = (panel(play, 1).groups for play in (drawing, pushing))
    for groups in zip_longest(before, after):
        assert "p:smirk" in [group.choices[0].data for group in groups]
    assert {choice.label[0] for choice in before[0].choices} == {"🎴"}
    assert {choice.label[0] for choice in after[1].choices} == {"👆"}


@pytest.mark.parametrize("held", [2, 5, 6, 11])
def test_with_two_left_no_draw_arrives_in_a_row_that_held_a_face_or_a_push(held):
    def rows_from_the_bottom(play):
        return [
            group.choices[start].data
            for group in reversed(panel(play, 0).groups)
            for start in range(0, len(group.choices), group.per_row)
        ]

    ranks = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")[: held - 1]
    own, other = (" ".join(rank + suit for rank in ranks) for suit in "SH")
    pushing = position(f"KH {own}", other, "")
    before, after = map(rows_from_the_bottom, (pushing, taking(pushing, "KH")))
    assert after[-1].startswith("m:")
    assert not any(data.startswith("m:") for data in after[: len(before)])


def test_a_result_retells_the_journey_with_the_totals_of_that_round():
    outcomes = (Outcome(KH, (1,)), Outcome(KH, (0, 1, 2)), Outcome(KH, (0, 1) * 50))
    public = position(*HANDS, outcomes=outcomes).public()
    first, second, third = (text_of(PRESENTER.round_result(stage(), public, n)) for n in range(3))
    assert "The Shayeb was dealt to Ali, and never left." in first
    assert second.splitlines() == [
        "👴 Round 2: Noor is left with the Shayeb, K♥",
        "The Shayeb changed hands twice: Sara → Ali → Noor",
        "",
        "Penalty points (fewest wins)",
        "Sara: 0 · total 0",
        "Ali: 0 · total 1",
        "Noor: +1 · total 1",
    ]
    assert "99 times: Sara → Ali → Sara → Ali → … → Sara → Ali → Sara → Ali\n" in third


@pytest.mark.parametrize(
    ("losers", "title"),
    [((1, 1, 0), "Ali, caught twice"), ((0, 2, 1), "Ali, the last to be caught")],
)
def test_the_last_screen_names_one_shayeb_of_the_evening(losers, title):
    public = position(*HANDS).public()
    assert PRESENTER.last_words(stage(), public) == ()
    public = position(*HANDS, outcomes=[Outcome(KH, (loser,)) for loser in losers]).public()
    assert PRESENTER.last_words(stage(), public) == [f"👴 The Shayeb of the evening: {title}"]


@pytest.mark.parametrize(
    ("play", "reason"),
    [
        (position(*HANDS, mix=True), "pure chance"),
        (position(*HANDS), "Nothing that you have seen"),
        (position("2S", "2H 3H", "3S KH"), "the only one"),
        (taking(position(*HANDS), "KH", "KH"), "where the Shayeb went: it is card 5"),
        (taking(position(*HANDS), "2S"), "Card 3 is likelier to be the Shayeb"),
    ],
)
def test_a_hint_gives_its_reason(play, reason):
    move = play.choice_of(GAME.computers["expert"], Random(0))
    seen = (play.view(play.turn), play.events(play.turn), move)
    assert reason in PRESENTER.hint(stage(), *seen)
    assert str(move.place + 1) in PRESENTER.hint(stage("ar"), *seen)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_scripted_player_draws_on_its_turn_and_otherwise_waits(language):
    for seat in range(3):
        body = panel(position(*HANDS), seat, language=language)
        labels = [*(choice.label for choice in choices(body)), "⏸ Pause"]
        tapped = choose(text_of(body), labels, Random(0))
        assert choices(body)[tapped].data.startswith("m:") if seat == 1 else tapped is None
