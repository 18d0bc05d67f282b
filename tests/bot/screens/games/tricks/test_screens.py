"""The panels and hints of Tarneeb and Trix."""

from collections import Counter
from random import Random

import pytest

from bot.model.chat import LANGUAGES
from bot.model.draft import Draft
from bot.screens.drawing import MAX_BYTES, draw
from bot.screens.picture import Ladders, Single
from bot.screens.presenter import presenter_of
from bot.screens.words import CARD_FACES, words_in
from games import tarneeb, trix
from games.cards import Suit, parse_cards
from games.game import IllegalMove
from games.tricks.model import PLAY
from tests.games.playouts import Setup, at_random, playout, sensibly
from tests.games.secrecy import after as outcome_of
from tests.games.secrecy import stage_of
from tests.games.tricks.referee import rank
from tests.games.tricks.tables import after, dealt
from tests.games.trix.test_rules import HANDS, NO_DOUBLES
from tests.players.tricks import seen

STAGE = stage_of(4)
TRICK_AND_A_LEAD = "bid 7, pass, pass, pass, trumps D, 2S, JS, 2D, 2C, 3D, 3C, 7H, 3H, 4D"


def panel(play, seat, stage=STAGE):
    return presenter_of(play.game.name).panel(
        stage, play.view(seat), play.events(seat), Draft(), ""
    )


def test_the_viewer_is_at_the_bottom_with_each_card_before_its_owner():
    play = after(dealt(tarneeb.GAME, HANDS), TRICK_AND_A_LEAD)
    (table,) = panel(play, 3).picture.rows
    assert [(plate.seat, plate.won) for plate in table.plates] == [(3, 0), (0, 0), (1, 0), (2, 2)]
    assert table.centre == (None, None, None, Single(*parse_cards("4D"), lit=True))


def test_the_last_trick_stays_with_its_taker_and_the_one_before_is_gone():
    body = panel(after(dealt(tarneeb.GAME, HANDS), TRICK_AND_A_LEAD), 3)
    last = [(str(it.card), it.owner, it.lit) for it in body.picture.rows[0].last[1:]]
    assert last == [("3D", 2, True), ("3C", 3, False), ("7H", 0, False), ("3H", 1, False)]
    assert "🟢 Player took 3♦ 3♣ 7♥ 3♥" in map(seen, body.caption)
    assert "Taken by 🟢 Player: 🟢 Player 3♦ · 🟡 Player 3♣" in seen("\n".join(body.lines))
    assert "J♠" not in seen("\n".join(body.lines))


def test_cards_that_may_be_played_stand_out_and_every_card_has_a_button():
    body = panel(after(dealt(trix.GAME, HANDS), f"contract complex, {NO_DOUBLES}, 2S"), 1)
    ((choices, *_),) = body.groups
    assert [seen(it.label) for it in choices if it.tone == "main"] == ["J♠", "K♠", "A♠"]
    assert len(choices) == 13
    assert [len(fan.dimmed) for fan in body.picture.hand] == [0, 10]


def test_a_prompt_tells_a_lead_from_a_throw_and_a_trick_of_ones_own_is_yours():
    play = after(dealt(tarneeb.GAME, HANDS), TRICK_AND_A_LEAD.removesuffix(", 4D"))
    assert [*map(seen, panel(play, 2).caption)] == [
        "You took 3♦ 3♣ 7♥ 3♥",
        "▶ Your turn: lead any card.",
    ]
    assert "you cannot follow suit" in panel(after(play, "4D"), 3).caption[-1]


def test_a_prompt_gives_the_rule_that_limits_the_cards():
    play = after(dealt(trix.GAME, HANDS, strict_king=True), f"contract complex, {NO_DOUBLES}")
    prompt, why = seen(panel(play, 0).caption[-1]).splitlines()
    assert prompt.startswith("▶ Your turn: play one of 2♠")
    assert "♥" not in prompt
    assert why.startswith("Strict king: until K♥ is played")


def test_a_round_of_trix_opens_with_its_kingdom_and_a_lone_card_is_simply_asked_for():
    body = panel(after(dealt(trix.GAME, HANDS), "contract trix"), 1)
    assert [*map(seen, body.caption)] == [
        "Kingdom of 🔴 Player · Trix: be the first to go out",
        "🔴 Player cannot play",
        "▶ Your turn: play one of J♠ J♥",
    ]
    body = panel(after(dealt(trix.GAME, HANDS), "contract trix, JS"), 2)
    assert seen(body.caption[-1]) == "▶ Your turn: play J♦"


def test_a_seat_that_is_passed_again_and_again_is_told_only_the_latest():
    start = after(dealt(trix.GAME, HANDS), "contract trix")
    plays = [play for play, move in playout(start, at_random, Random(0), rounds=1) if move]
    news = [line for play in plays for line in panel(play, 0).caption if "cannot play" in line]
    assert max(len(line.split(" · ")) for line in news) == 6


def test_a_result_of_trix_says_beside_its_picture_what_each_score_is_for():
    play = after(dealt(trix.GAME, HANDS, form="classic"), "contract king")
    play = after(play, "double KH, pass, pass, pass, KH, AH, 2D, 2C")
    caption = [*map(seen, presenter_of("trix").round_result(STAGE, play.public(), 0).caption)]
    assert caption[-2:] == ["🔵 Player: −150 · total −150", "↳ 1 trick · took K♥"]


def test_a_result_of_trix_says_who_was_paid_for_a_double():
    play = after(dealt(trix.GAME, HANDS, form="classic"), "contract king")
    play = after(play, "double KH, pass, pass, pass, KH, AH, 2D, 2C")
    lines = [*map(seen, presenter_of("trix").round_result(STAGE, play.public(), 0).lines)]
    assert [line for line in lines if "from a double" in line] == [
        "↳ 0 tricks · doubled K♥ · got 75 from a double"
    ]


def test_the_four_rows_are_on_the_table():
    body = panel(after(dealt(trix.GAME, HANDS), "contract trix, JS, JD, JC, 10S"), 0)
    centre = body.picture.rows[0].centre
    assert (type(centre), centre.cards) == (Ladders, parse_cards("10S JS JD JC"))
    assert centre.suits == tuple(Suit[name] for name in ("SPADES", "HEARTS", "CLUBS", "DIAMONDS"))
    assert "Rows: 10♠–J♠ · J♣ · J♦" in map(seen, body.lines)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_its_words(language):
    reasons = set()
    for setup in (
        Setup("tarneeb", 4, {"dealer_must_bid": True}),
        Setup("trix", 4, {"strict_king": True}),
    ):
        game, presenter = setup.game, presenter_of(setup.name)
        passes = after(setup.start(), "pass, pass, pass") if game is tarneeb.GAME else setup.start()
        for start in (setup.start(), passes):
            for play, move in playout(start, at_random, Random(1), rounds=4):
                tried = (
                    (*game.every_call, *PLAY.values())
                    if move and play.turns_played % 52 < 24
                    else ()
                )
                for attempt in tried:
                    if isinstance(refusal := outcome_of(play, attempt), IllegalMove):
                        reasons.add(refusal.reason)
                        assert presenter.refusal(words_in(language), refusal)
    for reason in ("throw-king", "no-heart-lead"):
        assert presenter_of("trix").refusal(words_in(language), IllegalMove(reason))
    assert len(reasons | {"throw-king", "no-heart-lead"}) == 15


def test_the_most_crowded_table_is_drawn_within_the_limit():
    hands = [
        "7H KH QH QS QD QC 2S 3S 4S 5S 6S 7S 8S",
        "2H 3H 4H 5H 6H 8H 9H 10H JH AH JS KS AS",
        "2D 3D 4D 5D 6D 7D 8D 9D 10D JD KD AD 9S",
        "2C 3C 4C 5C 6C 7C 8C 9C 10C JC KC AC 10S",
    ]
    play = after(dealt(trix.GAME, hands), "contract complex")
    assert len(panel(play, 0).groups[0].choices) == 32
    play = after(play, "double KH QS QH QD QC, pass, pass, pass, 2S, JS, 9S, 10S, 2H")
    assert all(len(draw(panel(play, seat).picture)) <= MAX_BYTES for seat in range(4))


def claims(play, card):
    """What each reason for a card says, judged on the real hands and on what then happens."""
    seat, trick, moved = play.turn, play.public().trick, play.after(PLAY[card])
    others = [it for each in range(4) if each != seat for it in play.view(each).cards]
    ranks = [rank(str(it)) - rank(str(card)) for it in others if it.suit == card.suit]

    def winner(position):
        public = position.public()
        return (public.trick or public.last[0]).winner if public.trick or public.last else None

    could = {winner(play.after(move)) == seat for move in play.view(seat).moves}
    trumps, wins = getattr(play.public().calls, "trumps", None), winner(moved) == seat
    follows = trick and trick.cards[0].suit == card.suit
    return {
        "tricks-why-only": len(play.view(seat).moves) == 1,
        "tricks-why-draws-trumps": not trick and card.suit == trumps and ranks,
        "tricks-why-top": max(ranks, default=0) <= 0,
        "tricks-why-partner-wins": winner(moved) == (seat + 2) % 4,
        "tricks-why-cannot-win": could == {False},
        "tricks-why-takes": wins and trick and len(trick.cards) == 3,
        "tricks-why-trumps": wins and card.suit == trumps and not follows,
        "tricks-why-beats": wins,
        "trix-why-lowest": ranks and min(ranks) > 0,
        "trix-why-no-duck": could == {True},
        "trix-why-gives": not wins
        and (str(card)[0] == "Q" or str(card)[1:] == "D" or str(card) in ("KH", "10D")),
        "trix-why-ducks": not wins and follows,
        "trix-why-throws": not wins and not follows,
    }


def test_a_hint_gives_only_true_reasons():
    given, words = Counter(), STAGE.words
    for name in ("tarneeb", "trix"):
        for play, move in playout(Setup(name, 4).start(), sensibly, Random(0), rounds=4):
            if move is None or move.kind != "play":
                continue
            view, (card,) = play.view(play.turn), move.cards
            hint = presenter_of(name).hint(STAGE, view, play.events(play.turn), move)
            assert CARD_FACES[card] in hint
            for key, holds in claims(play, card).items():
                if words(key) in hint:
                    given[key] += 1
                    assert holds, hint
    assert len(given) == 13


def test_a_hint_in_the_rows_names_the_cards_that_wait():
    play = after(dealt(trix.GAME, HANDS), "contract trix")
    hint = presenter_of("trix").hint(STAGE, play.view(1), play.events(1), play.view(1).moves[0])
    assert seen(hint) == "💡 Play J♠. It opens the way to your K♠ A♠."
