import pytest

from games.catalog import GAME_NAMES, game_named
from games.house_rules import choices_of, rules_from, spelled


def test_choices_come_in_the_order_of_the_menu():
    assert choices_of(game_named("shayeb")) == {
        "rounds": (3, 5, 7),
        "shayeb": ("KH", "QS", "random"),
        "mix": (True, False),
    }


@pytest.mark.parametrize("name", GAME_NAMES)
def test_every_value_is_read_as_it_is_spelled(name):
    game = game_named(name)
    assert rules_from(game, {}) == game.house_rules()
    for rule, values in choices_of(game).items():
        for value in values:
            assert rules_from(game, {rule: spelled(value)}) == game.house_rules(**{rule: value})


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("shayeb", {" Rounds ": " ٧ "}, {"rounds": 7}),
        ("shayeb", {"MIX": "Off", "shayeb": "'qs'"}, {"mix": False, "shayeb": "QS"}),
        ("shayeb", {"mix": "False"}, {"mix": False}),
        ("shayeb", {"mix": "0"}, {"mix": False}),
        ("hand", {"feeding": "yes", "one-suit": "۸"}, {"feeding": True, "one_suit": 8}),
        ("brazillia", {"target": "1,000"}, {"target": 1000}),
        ("brazillia", {"target": "٣٬٠٠٠"}, {"target": 3000}),
    ],
)
def test_rules_are_read_as_people_type_them(name, typed, meant):
    game = game_named(name)
    assert rules_from(game, typed) == game.house_rules(**meant)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ({"round": "3"}, "no rule 'round': choose from rounds, shayeb, mix"),
        ({"rounds": "4"}, "rounds cannot be '4': choose from 3, 5, 7"),
        ({"rounds": "-3"}, "choose from 3, 5, 7"),
        ({"rounds": "on"}, "choose from 3, 5, 7"),
        ({"mix": ""}, "choose from on, off"),
    ],
)
def test_a_refusal_names_the_choices(typed, complaint):
    with pytest.raises(ValueError, match=complaint):
        rules_from(game_named("shayeb"), typed)
