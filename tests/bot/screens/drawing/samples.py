"""Pictures of every kind, from the smallest to the largest that a game can ask for."""

from random import Random

from bot.screens.picture import Fan, HandPicture, RevealPicture, Spot, TablePicture
from games.cards import DECK, card_of, parse_card, parse_cards

SHAYEB = parse_card("KH")
SHUFFLED = tuple(Random(1).sample(DECK * 2, 104))


def fan(text, kind="plain", **marks):
    return Fan(parse_cards(text), kind, **marks)


def sets_of_three(count):
    return tuple(
        Fan(
            tuple(card_of(3 + number % 11, (number + suit) % 4) for suit in range(3)),
            "meld",
            seats=(0, 2) if number < count // 2 else (1, 3),
        )
        for number in range(count)
    )


MELDS = (
    fan("2S 3S 4S 5S 6S 7S 8S", "clean", seats=(0, 2)),
    fan("4D 5D 6D", "meld", seats=(0, 2)),
    fan("9C 10C 2H QC", "meld", wild=2, seats=(0, 2)),
    fan("KS KH KH KD KC KC 2D", "seven", wild=6, seats=(1, 3)),
    fan("AS AH AD", "meld", new=(2,), seats=(1, 3)),
)
FOUR_SEATS = (Spot(11), Spot(7, to_move=True), Spot(23), Spot(2))
FINISH = (
    fan("9H 10H JH QH KH", "meld"),
    fan("AD 2D 3D", "meld"),
    fan("5H JK 7H", "meld", wild=1),
    fan("JD QD KD", "meld"),
)

SAMPLES = {
    "hand_of_1": HandPicture((fan("QS", new=(0,)),)),
    "hand_of_15": HandPicture(
        (
            fan("9H 10H JH QH", "meld"),
            fan("4S 4D 4C", "meld", new=(1,)),
            fan("6C JK 8C", "meld", wild=1),
            fan("AS 10S 2D KD KC", "loose"),
        )
    ),
    "hand_of_70": HandPicture((Fan(tuple(sorted(SHUFFLED[:70])), picked=(3, 4, 30), new=(50,)),)),
    "hand_with_melds": HandPicture(
        (Fan(tuple(sorted(SHUFFLED[:12])), picked=(3, 4, 6), new=(6,)),), melds=MELDS
    ),
    "hand_with_everything": HandPicture((Fan(SHUFFLED[:32]),), melds=sets_of_three(24)),
    "hand_with_shayeb": HandPicture(
        (fan("3S 7D KH JC 10H", new=(2,)),), SHAYEB, offered=Spot(6, pushed=3)
    ),
    "hand_offered_17": HandPicture((Fan(DECK[13:26]),), SHAYEB, offered=Spot(17, pushed=11)),
    "table_of_2": TablePicture((Spot(14, True), Spot(14, face_up=parse_cards("JK"))), stock=77),
    "table_of_5": TablePicture(
        tuple(Spot(14, seat == 3, SHUFFLED[seat : seat + 1]) for seat in range(5)), stock=31
    ),
    "table_with_all_discards": TablePicture(
        tuple(Spot(14, seat == 0, SHUFFLED[seat : seat + 1]) for seat in range(2)),
        1,
        pile=SHUFFLED[:77],
    ),
    "table_with_shayeb": TablePicture(
        (
            Spot(5, drawn_from=True, pushed=1),
            Spot(4, to_move=True),
            Spot(0, face_up=parse_cards("QS QD")),
            Spot(7, face_up=parse_cards("10H 10C")),
        ),
        shayeb=SHAYEB,
    ),
    "table_of_6": TablePicture(
        (
            Spot(17, drawn_from=True, pushed=12),
            *(Spot(seat, seat == 1, DECK[seat:26:13]) for seat in range(1, 6)),
        ),
        shayeb=SHAYEB,
    ),
    "table_just_dealt": TablePicture((Spot(11, True), Spot(11)), stock=60, side_stacks=2),
    "table_with_melds": TablePicture(FOUR_SEATS, 34, 1, SHUFFLED[:6], MELDS),
    "table_with_pile_of_70": TablePicture(FOUR_SEATS, 0, 2, SHUFFLED[:70], MELDS),
    "table_with_24_melds": TablePicture(FOUR_SEATS, 2, 0, SHUFFLED[:28], sets_of_three(24)),
    "reveal_of_a_finish": RevealPicture(FINISH, thrown=parse_card("JK"), multiplier=4),
    "reveal_of_the_shayeb": RevealPicture(
        (Fan((SHAYEB,), seats=(4,)),), shayeb=SHAYEB, journey=(0, 1, 2, 3, 5, 4)
    ),
    "reveal_of_24_melds": RevealPicture(sets_of_three(24)),
}
