import re
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import mean, median

import pytest

from benchmarks.brazillia_panel import crowded_table
from bot.screens import screen
from bot.screens.games import brazillia
from bot.screens.games.brazillia import PRESENTER
from bot.screens.games.melds import drafts, payloads
from bot.screens.presenter import MAX_PAYLOAD
from bot.screens.words import CARD_FACES, words_in
from games import brazillia as rules
from games import melds
from games.brazillia import GAME
from games.brazillia.model import Phase
from games.brazillia.moves import TAKE
from games.brazillia.options import Rules
from games.cards import parse_cards
from games.game import IllegalMove
from games.melds import Drew, Laid, Threw
from games.turn import Turn
from tests.bot.screens.games.brazillia.sitting import sitting_at
from tests.bot.screens.games.melds.sitting import as_read
from tests.games.brazillia.tables import (
    first_deal,
    melds_of,
    table,
    under_opening,
)
from tests.players.brazillia import choose

LANGUAGES = ("en", "ar")
TABLE_CHOICES, TABLE_TEXT = 3, 400  # what the table adds to a panel


def units(text):
    return len(text.encode("utf-16-le")) // 2


def assert_fits(sitting):
    panel = sitting.panel()
    choices = sitting.choices
    assert units(sitting.stage.words.page(panel.lines)) <= screen.MAX_TEXT - TABLE_TEXT
    assert len({choice.data for choice in choices}) == len(choices)
    assert len(choices) <= screen.MAX_CHOICES - TABLE_CHOICES
    assert sum(-(-len(g.choices) // screen.GROUP_SIZE) for g in panel.groups) < screen.MAX_GROUPS
    for choice in choices:
        assert choice.data.isascii()
        assert len(choice.data[1:]) <= MAX_PAYLOAD
        assert units(choice.label) <= screen.MAX_LABEL
    return choices


@pytest.mark.parametrize(("seats", "language"), [(2, "en"), (3, "ar"), (4, "ar")])
def test_a_typical_turn_is_three_taps_or_fewer_on_a_panel_that_fits_a_caption(seats, language):
    rng, taps, lengths = Random(0), [0], []
    sitting = sitting_at(*first_deal(Rules(), seats, bytes([seats])), language=language)
    while sitting.play.turn is not None:
        sitting.play = Turn.of(sitting.play).play
        choices = assert_fits(sitting)
        assert len(choices) <= 24
        lengths.append(units(sitting.stage.words.page(sitting.panel().caption)))
        sitting.press(choices[choose(sitting.text, sitting.labels, rng)].data)
        taps[-1] += 1
        taps += [0] * (sitting.play.step == 0 and not sitting.draft.asking)
    assert max(mean(taps[:-1]), median(taps[:-1])) <= 3
    assert max(lengths) < 400


def test_a_full_arabic_team_panel_tells_every_turn_within_a_caption():
    hand = "10S KS 2H 4H 5H 5D 6D 7D 2C 3C KC"
    ours = (
        "QS QS QH QH QD QD QC QC 2H, 9S 9S 9H 9H 9D 9C 2D, JS JS JH JH JD JD JC 2D, 3H 4H 5H,"
        "KH KD KD, 8S 8H 8H 8D 8C 8C, 3C 4C 5C, 7S 7H 7H 7C, AS AS AH AH AD AD AC,"
        "10H 10H 10D 10C 10C, 3S 3D 3D, 5S 5S 5C"
    )
    theirs = "4S 4D 4D 4C, 3S 2S 5S 6S 7S 8S 9S 10S JS, 6S 6H 6H 6C 6C, 8D 9D 10D, KS KH KC"
    state = table(hand, seats=4)._replace(melds=(melds_of(ours), melds_of(theirs)))
    laid, thrown = parse_cards("KH KD KD"), parse_cards("AC 3H 7D 7C")
    events = [
        event
        for seat in (1, 2, 3)
        for event in (Drew(seat), Laid(seat, laid), Threw(seat, thrown[seat]))
    ]
    sitting = sitting_at(state._replace(phase=Phase.DRAW), tuple(events), "ar")
    assert units(sitting.stage.words.page(sitting.panel().caption)) < 400
    assert all(f"رمية {card}" in sitting.caption for card in ("3♥", "7♦", "7♣"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("melds", "cards"), [(12, 70), (0, 70), (0, 90), (12, 48)])
def test_a_huge_hand_fits_and_every_card_has_its_button(language, melds, cards):
    rng = Random(cards)
    state = crowded_table(rng, melds, cards)
    faces = {as_read(CARD_FACES[card]) for card in state.hands[0]}
    sitting = sitting_at(state._replace(phase=Phase.PLAY), language=language)
    assert {label[1:] for label in sitting.labels if "🗑" in label} == faces
    assert len(re.findall("[♠♥♦♣]", sitting.text)) >= cards
    for ready in [choice for choice in assert_fits(sitting) if "⬇" in choice.label]:
        trial = sitting_at(state)
        trial.press(ready.data)
        assert len(trial.view.holding.hand) < cards
    sitting.press(sitting.choices[-1].data)
    assert faces <= set(sitting.labels)
    for _ in range(25):
        choices = assert_fits(sitting)
        with suppress(IllegalMove):
            sitting.press(rng.choice(choices[:-2]).data)


def test_a_gathered_lay_too_long_for_a_button_goes_by_its_checksum():
    sitting = sitting_at(crowded_table(Random(1), 0))
    sitting.tap("☝ Pick")
    for _ in range(6):
        sitting.tap(next(label for label in sitting.labels if "➕" in label))
    together = next(choice for choice in assert_fits(sitting) if "Lay all" in choice.label)
    sitting.tap("Put the last back")
    with pytest.raises(IllegalMove, match="picks changed"):
        sitting.press(together.data)
    sitting.tap(next(label for label in sitting.labels if "➕" in label))
    sitting.press(together.data)
    assert len(sitting.view.holding.hand) < 70 - MAX_PAYLOAD + 6


@pytest.mark.parametrize(("seats", "language"), [(2, "ar"), (4, "en")])
def test_someone_who_taps_anything_always_has_a_panel_a_hint_and_short_answers(seats, language):
    rng = Random(seats)
    state, events = first_deal(Rules(discard_last=seats == 2, lucky_cut=True), seats, b"taps")
    sitting = sitting_at(under_opening(state), events, language)
    stage, play = sitting.stage, sitting.play
    while play.turn is not None:
        seat, seen = play.turn, play.events(play.turn)
        said = [
            PRESENTER.hint(stage, sitting.view, seen, play.choice_of(GAME.computers["expert"], rng))
        ]
        try:
            sitting.press(rng.choice(assert_fits(sitting)).data)
        except IllegalMove as error:
            said.append(PRESENTER.refusal(stage.words, error))
        if sitting.play is not play:
            said.append(
                PRESENTER.moved(stage, sitting.play.view(seat), sitting.play.events(seat, play))
            )
        assert all(0 < units(line) < 200 for line in said)
        play = sitting.play
    assert play.result.rounds == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_has_its_own_words_and_the_lesson_is_short(language):
    words = words_in(language)
    files = [
        *Path(rules.__file__).parent.glob("*.py"),
        *Path(brazillia.__file__).parent.glob("*.py"),
        *(Path(module.__file__) for module in (drafts, payloads, melds)),
    ]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    reasons = set(re.findall(r'IllegalMove\("([a-z-]+)"', source)) - {"unreadable"}
    assert len(reasons) > 10
    for reason in reasons:
        assert words.has(f"brazillia-refuse-{reason}") or words.has(f"lay-refuse-{reason}")
    assert units(words.page(PRESENTER.lesson(words).lines)) < 900


@pytest.mark.parametrize("race", [False, True])
def test_the_hint_to_take_the_pile_speaks_of_sevens_only_where_there_is_time_for_them(race):
    state = table("KS KH 4D 9H", pile="5S KD", phase=Phase.DRAW, rules={"discard_last": race})
    sitting = sitting_at(state, (), "en")
    assert ("melds of 7" in PRESENTER.hint(sitting.stage, sitting.view, (), TAKE)) != race
