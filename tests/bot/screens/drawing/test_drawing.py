from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.screens.drawing import compose, deck, draw, tokens
from bot.screens.drawing.felt import ROOM, TALLEST_SCENE, WIDTH
from bot.screens.drawing.jpeg import encode
from bot.screens.drawing.palette import SEATS
from bot.screens.drawing.scenes import arrange
from bot.screens.picture import Fan, HandPicture, RevealPicture, Spot, TablePicture
from bot.screens.presenter import SEAT_COLOURS
from games.cards import DECK, JOKER, parse_card, parse_cards
from tests.bot.screens.drawing.played import pictures_of_a_round
from tests.bot.screens.drawing.samples import SAMPLES, SHAYEB, SHUFFLED, fan, sets_of_three

LIMIT = 60_000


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


def assert_on_the_canvas(picture):
    scene = arrange(picture)
    assert scene.width <= ROOM, picture
    assert scene.height <= TALLEST_SCENE, picture
    for x, y, leaf in scene.leaves():
        assert 0 <= x <= scene.width - leaf.width, picture
        assert 0 <= y <= scene.height - leaf.height, picture


def assert_fit_to_send(picture):
    data = draw(picture)
    image = Image.open(BytesIO(data))
    assert len(data) <= LIMIT
    assert (image.format, image.width) == ("JPEG", WIDTH)
    assert 4 / 5 <= image.width / image.height <= 2
    assert_on_the_canvas(picture)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_picture_is_a_small_jpeg_that_a_chat_shows_whole(name):
    assert_fit_to_send(SAMPLES[name])


@pytest.mark.parametrize("name", SAMPLES)
def test_saving_keeps_a_picture_close_to_what_was_composed(name):
    error = ImageChops.difference(compose(SAMPLES[name]), opened(SAMPLES[name])).convert("L")
    assert ImageStat.Stat(error).mean[0] < 9


@pytest.mark.parametrize(
    ("game", "seats"),
    [("shayeb", 3), ("shayeb", 6), ("hand", 2), ("hand", 5)],
)
def test_the_pictures_of_a_real_round_are_fit_to_send(game, seats):
    pictures = pictures_of_a_round(game, seats)
    assert {type(picture) for picture in pictures} == {TablePicture, HandPicture, RevealPicture}
    for picture in [*pictures[:-1:9], pictures[-1]]:
        assert_fit_to_send(picture)


def test_even_noise_is_saved_within_the_limit():
    noise = Image.frombytes("RGB", (WIDTH, 896), Random(1).randbytes(WIDTH * 896 * 3))
    assert len(encode(noise)) <= LIMIT


def test_any_share_of_two_decks_between_melds_and_hand_or_pile_stays_on_the_canvas():
    for count in (0, 1, 7, 16, 24):
        melds = sets_of_three(count)
        for size in range(0, 105 - 3 * count, 4):
            cards = SHUFFLED[:size]
            assert_on_the_canvas(HandPicture((Fan(cards, picked=(0,)),), melds=melds))
            assert_on_the_canvas(TablePicture((Spot(70, True),) * 4, 9, 2, cards, melds))


def test_any_number_of_seats_and_backs_stays_on_the_canvas():
    for backs in range(18):
        giver = Spot(backs, drawn_from=True, pushed=backs - 1)
        assert_on_the_canvas(HandPicture((Fan(DECK[17 : 17 + backs]),), SHAYEB, giver))
        for others in range(6):
            spots = (giver, *[Spot(17, True, DECK[: backs % 3])] * others)
            assert_on_the_canvas(TablePicture(spots, shayeb=SHAYEB))


def test_an_endless_journey_stays_on_the_canvas_and_shows_its_end():
    pictures = [RevealPicture((), shayeb=SHAYEB, journey=(0, 1) * 200 + (end,)) for end in (2, 3)]
    assert_on_the_canvas(pictures[0])
    assert_told_apart(pictures)


def test_nothing_paints_outside_its_own_block():
    for name in ("hand_with_melds", "table_with_shayeb", "reveal_of_a_finish", "table_just_dealt"):
        for _, _, leaf in arrange(SAMPLES[name]).leaves():
            canvas = Image.new("RGB", (leaf.width + 20, leaf.height + 20))
            leaf.paint(canvas, 10, 10)
            left, top, right, bottom = canvas.getbbox()
            assert min(left, top) >= 10
            assert right <= leaf.width + 10
            assert bottom <= leaf.height + 10


@pytest.mark.parametrize("width", [48, 128])
def test_all_53_cards_differ_by_the_shape_of_their_index_alone(width):
    corner = (0, 0, round(width * deck.INDEX_SHARE), width)
    shapes = [
        deck.face(card, width).crop(corner).getchannel("G").point(lambda green: 255 * (green < 140))
        for card in (*DECK, JOKER)
    ]
    assert min(pixels_apart(*pair) for pair in combinations(shapes, 2)) >= width / 4


def test_seats_differ_by_emblem_as_well_as_by_colour():
    assert len(SEATS) == len(SEAT_COLOURS) == len({outline for outline, _ in tokens.EMBLEMS})
    greys = [tokens.seat_token(seat, 44).convert("L") for seat in range(len(SEATS))]
    assert min(pixels_apart(*pair) for pair in combinations(greys, 2)) > 100


def test_every_fact_about_a_fan_shows():
    plain = fan("5H 6H 2S 8H 9H 10H JH")
    changes = [
        {},
        {"cards": parse_cards("5D 6H 2S 8H 9H 10H JH")},
        *({"kind": kind} for kind in ("meld", "seven", "clean")),
        {"new": (2,)},
        {"new": (3,)},
        {"picked": (2,)},
        {"wild": 2},
        {"new": (2,), "picked": (2,)},
        {"seats": (0,)},
        {"seats": (1,)},
        {"seats": (0, 2)},
    ]
    assert_told_apart(HandPicture((replace(plain, **change),)) for change in changes)


def test_loose_cards_lie_apart():
    hands = [HandPicture((fan("4S 4D 4C"), fan("9H", kind))) for kind in ("plain", "loose")]
    assert arrange(hands[1]).width > arrange(hands[0]).width


def test_every_fact_about_a_seat_shows():
    spots = [
        Spot(13),
        Spot(14),
        Spot(0),
        Spot(13, to_move=True),
        Spot(13, face_up=parse_cards("7H")),
        Spot(13, face_up=parse_cards("7H 7S")),
        *(Spot(13, drawn_from=True, pushed=place) for place in (None, 0, 12)),
    ]
    assert_told_apart(TablePicture((Spot(5), spot)) for spot in spots)
    assert_told_apart(TablePicture((Spot(5), spot), side_stacks=1) for spot in spots)


@pytest.mark.parametrize(
    ("picture", "changes"),
    [
        (
            TablePicture((Spot(3), Spot(4))),
            {
                "stock": (0, 30, 31),
                "side_stacks": (1, 2),
                "pile": (DECK[:3], DECK[2::-1]),
                "melds": (sets_of_three(2),),
                "shayeb": (SHAYEB, parse_card("QS")),
            },
        ),
        (
            HandPicture((fan("KH 3S"),)),
            {
                "shayeb": (SHAYEB,),
                "offered": (Spot(3), Spot(4), Spot(4, pushed=0)),
                "melds": (sets_of_three(2),),
            },
        ),
        (
            RevealPicture((fan("KH KS KD"),)),
            {
                "thrown": (JOKER, DECK[0]),
                "multiplier": (2, 16),
                "shayeb": (SHAYEB,),
                "journey": ((0,), (0, 1), (1, 0)),
            },
        ),
    ],
    ids=["table", "hand", "reveal"],
)
def test_every_fact_about_a_picture_shows(picture, changes):
    changed = [replace(picture, **{name: value}) for name in changes for value in changes[name]]
    assert_told_apart([picture, *changed])


def test_picking_a_card_does_not_resize_the_picture():
    for size in (1, 11, 30, 70):
        held = Fan(SHUFFLED[:size])
        picked = replace(held, picked=(0,))
        assert opened(HandPicture((held,))).size == opened(HandPicture((picked,))).size


def test_drawing_leaves_the_shared_art_unmarked():
    first = [draw(picture) for picture in SAMPLES.values()]
    assert [draw(picture) for picture in SAMPLES.values()] == first
