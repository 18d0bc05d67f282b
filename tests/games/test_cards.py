import pytest

from games.cards import DECK, JOKER, Suit, card_of, format_cards, parse_card, parse_cards


def test_every_card_is_spelled_as_it_is_read():
    cards = (*DECK, JOKER)
    assert len({str(card) for card in cards}) == 53
    assert parse_cards(format_cards(cards)) == cards
    assert [f"{card}" for card in parse_cards("7H 10S JK")] == ["7H", "10S", "JK"]


@pytest.mark.parametrize(
    ("name", "number", "rank", "suit"),
    [
        ("AS", 0, 1, Suit.SPADES),
        ("KH", 25, 13, Suit.HEARTS),
        ("10D", 35, 10, Suit.DIAMONDS),
        ("QC", 50, 12, Suit.CLUBS),
    ],
)
def test_a_card_is_the_number_that_records_rely_on(name, number, rank, suit):
    card = parse_card(name)
    assert (card, card.rank, card.suit) == (number, rank, suit)
    assert card_of(rank, suit) is card


def test_a_joker_has_no_rank_or_suit():
    assert (JOKER, JOKER.rank) == (52, 0)
    with pytest.raises(ValueError, match="Suit"):
        _ = JOKER.suit


def test_hearts_and_diamonds_are_red():
    assert [suit for suit in Suit if suit.red] == [Suit.HEARTS, Suit.DIAMONDS]


def test_the_ace_of_spades_does_not_pass_for_no_card():
    assert parse_card("AS")


@pytest.mark.parametrize(
    "typed",
    ["7h 10s", " 7H,10S\r\n", "7♥\ufe0f 10♠\ufe0e", "٧H، ١٠S", "۷h\u00a0۱۰s", "７Ｈ\t１０Ｓ"],
)
def test_cards_are_read_as_people_type_them(typed):
    assert format_cards(parse_cards(typed)) == "7H 10S"


@pytest.mark.parametrize("typed", ["1H", "11S", "7X", "H7", "7", "7H8H"])
def test_an_unknown_card_is_named(typed):
    with pytest.raises(ValueError, match=f"'{typed}' is not a card"):
        parse_cards(f"AS {typed}")


@pytest.mark.parametrize("typed", ["", "7H 8H"])
def test_one_card_means_one(typed):
    with pytest.raises(ValueError, match="not one card"):
        parse_card(typed)


def test_a_card_is_padded_as_its_name():
    assert f"{parse_cards('7H')[0]:>4}" == "  7H"
