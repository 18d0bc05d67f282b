import subprocess
import sys
from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from benchmarks.soak.cards import cards_within
from bot.model.draft import Gesture
from bot.screens.drawing import compose, deck, draw, size_of, tokens
from bot.screens.drawing.layout import Sprite, own_art, rendered
from bot.screens.drawing.lettering import ink
from bot.screens.drawing.palette import PAPER, SEATS
from bot.screens.drawing.scenes import arrange
from bot.screens.games.shayeb.art import OldMan
from bot.screens.games.shayeb.buttons import FACES
from bot.screens.picture import (
    Backs,
    Badge,
    Fan,
    Label,
    Middle,
    Picture,
    Plate,
    Seats,
    Single,
    Stack,
    Trail,
    Tray,
    fingerprint,
)
from bot.screens.presenter import SEAT_COLOURS
from games.cards import DECK, JOKER, parse_cards
from games.catalog import GAME_NAMES
from tests.bot.screens.drawing.played import picture_of, pictures_of_a_round, positions, stage_of
from tests.bot.screens.drawing.samples import SAMPLES, SHAYEB, SHUFFLED, fan, two_decks, with_backs

TABLES = [
    ("shayeb", 3),
    ("shayeb", 6),
    ("hand", 2),
    ("hand", 5),
    ("brazillia", 3),
    ("brazillia", 4),
]


def opened(picture):
    return Image.open(BytesIO(draw(picture)))


def pixels_apart(one, other):
    """How many pixels differ by more than JPEG noise could explain."""
    return sum(ImageChops.difference(one, other).convert("L").histogram()[24:])


def assert_told_apart(pictures):
    images = [(picture, opened(picture)) for picture in pictures]
    for (one, image), (other, other_image) in combinations(images, 2):
        same_size = image.size == other_image.size
        assert not same_size or pixels_apart(image, other_image) > 40, (one, other)


def leaves(block, x=0, y=0):
    """All that is painted in a block, lowest first, with its place."""
    if block.paint:
        yield x, y, block.paint
    for left, top, part in block.parts():
        yield from leaves(part, x + left, y + top)


def as_rgba(sprite):
    return rendered(sprite).convert("RGBA")


def faces_in(picture):
    """Each face-up card that is painted, with its place."""
    for x, y, paint in leaves(arrange(picture)):
        if isinstance(paint, Sprite):
            if paint.art in (deck.face, deck.covered_face, deck.tile):
                yield x, y, paint, paint.facts[0]
            elif paint.art is own_art and isinstance(art := paint.facts[0], OldMan):
                yield x, y, paint, art.card


def assert_every_card_can_be_read(picture):
    """Each card's index is on the canvas, uncovered, and at least 8 pixels tall on a phone."""
    image, painted = compose(picture), Counter()
    for x, y, sprite, card in faces_in(picture):
        # A portrait's description names its card a second time.
        painted[card] += 2 if sprite.art is own_art else 1
        left, top, right, bottom = (sprite.unit * edge // 100 for edge in (7, 7, 40, 82))
        index = as_rgba(sprite).crop((left, top, right, bottom)).convert("RGB")
        seen = image.crop((x + left, y + top, x + right, y + bottom))
        assert pixels_apart(index, seen) == 0, (card, picture)
        assert sprite.unit * 0.33 * 330 / image.width >= 8
    assert painted == Counter(cards_within(picture))


def assert_fit_to_send(picture):
    data = draw(picture)
    image = Image.open(BytesIO(data))
    assert len(data) <= 80_000
    assert (image.format, image.size) == ("JPEG", size_of(picture))
    assert 4 / 5 <= image.width / image.height <= 2  # chats crop what is wider or taller
    assert_every_card_can_be_read(picture)


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("name", SAMPLES)
def test_a_picture_is_a_small_jpeg_that_shows_every_card(name, backwards):
    picture = replace(SAMPLES[name], right_to_left=backwards)
    assert_fit_to_send(picture)
    error = ImageChops.difference(compose(picture), opened(picture)).convert("L")
    assert ImageStat.Stat(error).mean[0] < 9


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_the_pictures_of_a_real_round_are_fit_to_send(game, seats):
    pictures = pictures_of_a_round(game, seats)
    for picture in [*pictures[:-1:19], pictures[-1]]:
        assert_fit_to_send(picture)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_panel_keeps_one_height_that_leaves_room_for_its_buttons(game, seats):
    stage = stage_of(seats)
    sizes = Counter(
        size_of(picture_of(play, stage, play.turn))
        for play in positions(game, seats)
        if play.turn is not None
    )
    [((width, height), times)] = sizes.most_common(1)
    assert times >= 0.95 * sizes.total()
    assert height / width <= (0.95 if game == "brazillia" else 0.85)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_a_panel_shows_all_that_the_board_does_and_the_board_no_hand(game, seats):
    stage = stage_of(seats)
    for play in list(positions(game, seats))[:-1:7]:
        board, panel = (picture_of(play, stage, seat) for seat in (None, play.turn))
        assert board.hand == ()
        assert panel.hand
        assert not Counter(cards_within(board)) - Counter(cards_within(panel))
        assert not Counter(cards_within(panel.rows)) - Counter(cards_within(board))


def test_with_all_discards_on_show_each_is_drawn_once():
    *_, play, _ = positions("hand", 5, discards="all")
    board = picture_of(play, stage_of(5), None)
    assert sorted(cards_within(board)) == sorted(play.public().pile)
    assert_fit_to_send(picture_of(play, stage_of(5), 0))


def test_only_the_mover_sees_that_a_discard_may_be_taken():
    play = list(positions("hand", 3))[1]
    lit = [
        seat
        for seat in (None, 0, 1, 2)
        for part in picture_of(play, stage_of(3), seat).rows[1].parts
        if isinstance(part, Single) and part.lit
    ]
    assert lit == [play.turn]


def test_faces_and_the_pushed_card_show_to_everyone():
    play = next(positions("shayeb", 3))
    gestures = [Gesture(), Gesture(mark=0), *(Gesture(face) for face in FACES.values() if face)]
    for seat in (None, play.turn):
        assert_told_apart(
            picture_of(play, stage_of(3, "en", [each] * 3), seat) for each in gestures
        )


@pytest.mark.parametrize("sides", [2, 4])
def test_any_share_of_two_decks_between_melds_pile_and_hand_can_be_read(sides):
    for melds in (0, 11, 24):
        rest = 104 - 3 * melds
        for pile in (0, rest // 2, rest):
            assert_fit_to_send(two_decks(melds, pile, rest - pile, sides))


def test_every_back_to_draw_from_is_numbered_and_on_the_canvas():
    for seats, backs in ((3, 1), (3, 10), (3, 11), (3, 17), (4, 13), (6, 9)):
        picture = with_backs(seats, backs)
        width, height = size_of(picture)
        sprites = [each for each in leaves(arrange(picture)) if isinstance(each[2], Sprite)]
        numbers = [sprite.facts[0] for _, _, sprite in sprites if sprite.art is tokens.number]
        assert numbers == list(range(1, backs + 1))
        for x, y, sprite in sprites:
            assert 0 <= x <= width - sprite.width
            assert 0 <= y <= height - sprite.height


def test_an_endless_trail_shows_its_end():
    assert_told_apart(Picture((Middle((Trail((0, 1) * 200 + (end,)),)),)) for end in (2, 3))


@pytest.mark.parametrize("unit", [48, 108])
def test_all_53_cards_differ_by_the_shape_of_their_index_alone(unit):
    tiles = [
        Sprite(unit * 43 // 100, unit, unit, deck.tile, (card, PAPER)) for card in (*DECK, JOKER)
    ]
    shapes = [rendered(tile).getchannel("G").point(lambda g: 255 * (g < 140)) for tile in tiles]
    assert min(pixels_apart(*pair) for pair in combinations(shapes, 2)) >= unit / 4


def test_seats_differ_by_emblem_as_well_as_by_colour():
    assert len(SEATS) == len(SEAT_COLOURS) == len({outline for outline, _ in tokens.EMBLEMS})
    sprites = [Sprite(44, 44, 44, tokens.seat_token, (seat,)) for seat in range(len(SEATS))]
    greys = [as_rgba(sprite).convert("L") for sprite in sprites]
    assert min(pixels_apart(*pair) for pair in combinations(greys, 2)) > 100


@pytest.mark.parametrize("aspect", [0.85, 0.2], ids=["cards", "tiles"])
def test_every_fact_about_a_fan_shows(aspect):
    plain = fan("5H 6H 2S 8H 9H 10H JH")
    changes = [
        {},
        {"cards": parse_cards("5D 6H 2S 8H 9H 10H JH")},
        *({"kind": "meld", "badge": badge} for badge in (None, Badge("7"), Badge("7", False))),
        {"new": (2,)},
        {"new": (3,)},
        {"picked": (2,)},
        {"wild": 2},
    ]
    assert_told_apart(Picture((), (replace(plain, **change),), aspect) for change in changes)


@pytest.mark.parametrize("others", [0, 2, 4])
def test_every_fact_about_a_seat_shows(others):
    plain = Plate(0, "Sara", held=13, score=20)
    changes = [
        {},
        {"seat": 1},
        {"name": "سارة"},
        {"name": ""},
        {"computer": True},
        {"held": 7},
        {"score": -20},
        {"lit": True},
        {"shown": (fan("7H"),)},
    ]
    rest = (Plate(5),) * others
    assert_told_apart(Picture((Seats((replace(plain, **each), *rest)),)) for each in changes)


def test_every_fact_about_the_table_shows():
    parts = [
        *(Stack(count) for count in (None, 0, 30, 31)),
        Stack(sideways=True),
        *(Backs(3), Backs(4), Backs(4, 0), Backs(4, 3), Backs(4, owner=1)),
        *(Single(SHAYEB), Single(SHAYEB, 1), Single(SHAYEB, lit=True)),
        Single(SHAYEB, portrait=OldMan(SHAYEB)),
        *(Badge("×2"), Badge("×16"), Label("+200"), Trail((0, 1)), Trail((1, 0))),
    ]
    assert_told_apart(Picture((Middle((part,)),), aspect=0.3) for part in parts)


@pytest.mark.parametrize("name", ["小明", "🔥🔥"])
def test_a_name_that_cannot_be_drawn_leaves_the_token_alone(name):
    named, nameless = (Picture((Tray((Plate(0, each),), ()),)) for each in (name, ""))
    assert draw(named) == draw(nameless)


def test_picking_a_card_does_not_resize_the_picture():
    for size in (1, 11, 30, 70):
        held = Fan(SHUFFLED[:size])
        picked = replace(held, picked=(0,))
        assert size_of(Picture((), (held,), 0.1)) == size_of(Picture((), (picked,), 0.1))


def test_a_picture_is_the_same_whatever_was_drawn_before_it():
    pictures = [*SAMPLES.values(), *pictures_of_a_round("tarneeb", 4)[:20]]
    forwards = [compose(picture).tobytes() for picture in pictures]
    rendered.cache_clear()
    ink.cache_clear()
    assert [compose(picture).tobytes() for picture in reversed(pictures)] == forwards[::-1]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_same_table_again_draws_no_art_anew(game):
    def arts():
        pictures = pictures_of_a_round(game, 4)[:6]
        painted = (paint for picture in pictures for *_, paint in leaves(arrange(picture)))
        return {paint for paint in painted if isinstance(paint, Sprite)}

    assert arts() == arts() != set()


def test_a_fingerprint_is_the_same_in_another_process():
    code = (
        "from bot.screens.picture import fingerprint;"
        "from tests.bot.screens.drawing.samples import SAMPLES;"
        "print(*map(fingerprint, SAMPLES.values()))"
    )
    root = Path(__file__).parents[4]
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert printed == [fingerprint(picture) for picture in SAMPLES.values()]
    assert len(set(printed)) == len(SAMPLES)
