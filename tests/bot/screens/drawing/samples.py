"""Pictures from the smallest to the most crowded that a game can ask for."""

from random import Random

from bot.screens.games.shayeb.art import Face, OldMan
from bot.screens.picture import (
    FACE_DOWN,
    Backs,
    Badge,
    Fan,
    Icon,
    Middle,
    Picture,
    Plate,
    Seats,
    Single,
    Stack,
    Tray,
)
from games.cards import DECK, card_of, parse_card, parse_cards

SHAYEB = parse_card("KH")
SHUFFLED = tuple(Random(1).sample(DECK * 2, 104))
LONG_NAMES = ("عبدالرحمن بن عبدالله", "Mohammed Al-Thani Jr")


def fan(text, kind="plain", **marks):
    return Fan(parse_cards(text), kind, **marks)


def plate(seat, *shown, held=14, score=-1280):
    return Plate(seat, LONG_NAMES[seat % 2], seat > 2, held, score, seat == 1, shown)


def sets_of_three(count):
    return tuple(
        Fan(tuple(card_of(3 + number % 11, (number + suit) % 4) for suit in range(3)), "meld")
        for number in range(count)
    )


def two_decks(melds, pile, hand, sides=2):
    """A table of four with so many melds, cards in the pile and cards in hand."""
    trays = [
        Tray(tuple(map(plate, range(side, 4, sides))), sets_of_three(melds)[side::sides])
        for side in range(sides)
    ]
    middle = Tray((), (Stack(sideways=True), Stack(9), Fan(SHUFFLED[:pile])))
    held = (Fan(tuple(sorted(SHUFFLED[pile : pile + hand])), new=(0,), picked=(1,)),)
    return Picture((*trays[1:], middle, trays[0]), held if hand else (), 0.95)


def with_backs(seats, backs):
    plates = [plate(seat, fan("10H 10C"), Icon(Face("laugh")), score=3) for seat in range(seats)]
    middle = Middle((Single(SHAYEB, portrait=OldMan(SHAYEB)), Backs(backs, backs - 1, 2)))
    hand = Fan(DECK[20:34], portraits=((5, OldMan(SHAYEB)),), picked=(2,))
    return Picture((Seats(tuple(plates[1:])), middle, Seats((plates[0],), near=True)), (hand,))


SAMPLES = {
    "face_down": FACE_DOWN,
    "hand_of_1": Picture((), (fan("QS", new=(0,)),), 0.5),
    "hand_of_15": Picture(
        (
            Seats(tuple(plate(seat, Fan(SHUFFLED[seat : seat + 1])) for seat in range(1, 5))),
            Middle((plate(0, fan("3C")), Stack(31), Single(SHAYEB, 4, lit=True))),
        ),
        (
            fan("9H 10H JH QH", "meld"),
            fan("4S 4D 4C", "meld", new=(1,)),
            fan("6C JK 8C", "meld", wild=1),
            fan("AS 10S 2D KD KC", "loose"),
        ),
    ),
    "table_of_6": with_backs(6, 9),
    "table_with_17_backs": with_backs(3, 17),
    "table_with_sevens": Picture(
        (
            Tray((plate(0),), (Fan(DECK[:13], "meld", badge=Badge("7")),)),
            Tray(
                (plate(1),), (fan("KS KH KH KD KC KC 2D", "meld", wild=6, badge=Badge("7", False)),)
            ),
        )
    ),
    "hand_of_70": two_decks(8, 6, 70),
    "pile_of_70": two_decks(8, 70, 6),
    "hand_of_44_with_16_melds": two_decks(16, 8, 44),
    "table_with_24_melds": two_decks(24, 16, 16),
    "table_of_4_sides": two_decks(20, 22, 22, sides=4),
}
