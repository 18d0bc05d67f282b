import itertools

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.platforms.discord.api import Ref
from bot.platforms.discord.render import Role, render
from bot.screens.picture import Fan, Picture, fingerprint
from bot.screens.screen import (
    GROUP_SIZE,
    MAX_CHOICES,
    MAX_DATA,
    MAX_GROUPS,
    MAX_LABEL,
    MAX_TEXT,
    Attachment,
    Choice,
    Group,
    Screen,
)
from bot.screens.text import bold, code, italic
from games.cards import parse_cards
from tests.standins.discord import limits

MAX_LINKS = 8
PICTURE = Picture((), (Fan(tuple(parse_cards("7H"))),))
HOLDING_IT = Ref(1, 2, 0, picture=fingerprint(PICTURE), attachment="345")


def groups_of(*sizes, per_row=8):
    numbers = itertools.count()
    return tuple(
        Group(tuple(Choice(str(n), f"d{n}") for n in itertools.islice(numbers, size)), per_row, "T")
        for size in sizes
    )


def rendered(screen, holding=""):
    return render(screen, Role.PAGE, holding)


def shape(screen):
    rows = [row["components"] for row in rendered(screen).make_view().to_components()[1:]]
    return [
        f"menu of {len(row[0]['options'])}" if "options" in row[0] else len(row) for row in rows
    ]


def test_rows_hold_five_buttons_and_are_evenly_filled():
    assert shape(Screen("x", groups_of(15, 6, 2))) == [5, 5, 5, 3, 3, 2]
    assert shape(Screen("x", groups_of(13))) == [5, 4, 4]
    assert shape(Screen("x", groups_of(4, 7, per_row=3))) == [2, 2, 3, 2, 2]


def test_narrow_rows_stay_narrow_until_that_would_cost_a_menu():
    assert shape(Screen("x", groups_of(3, per_row=1))) == [1, 1, 1]
    assert shape(Screen("x", groups_of(20, per_row=1))) == [5, 5, 5, 5]


def test_only_the_largest_group_folds_and_only_when_it_must():
    assert shape(Screen("x", groups_of(10, 20, 2))) == [5] * 6 + [2]
    assert shape(Screen("x", groups_of(10, 21, 2))) == [5, 5, "menu of 21", 2]
    assert shape(Screen("x", groups_of(70, 2))) == ["menu of 24", "menu of 23", "menu of 23", 2]


def test_a_picture_that_the_message_holds_is_not_uploaded_again():
    screen = Screen("x", picture=PICTURE, alt="the seven of hearts")
    first, again = rendered(screen), rendered(screen, HOLDING_IT.picture)
    assert (len(first.uploads), again.uploads) == (1, ())
    assert "attachments" not in again.to_edit(), "an edit keeps what it does not list"
    assert again.make_view().to_components()[1]["items"][0]["description"] == "the seven of hearts"


def test_a_ref_survives_storage():
    for ref in (Ref(1, 2, 3), HOLDING_IT._replace(token="a-b_c", original=True)):
        assert Ref.parse(str(ref)) == ref


def filled(piece, most):
    return piece * (most // limits.length(piece))


@st.composite
def screens(draw):
    """Up to the limits of bot.screens.screen, and mostly right at them."""
    piece = draw(st.sampled_from(["a", "*", "🂡", "- \n", "♠", bold("*"), italic("a"), code("`")]))
    label = filled(draw(st.sampled_from("a🂡")), MAX_LABEL)
    groups, numbers, choices_left, groups_left = [], itertools.count(), MAX_CHOICES, MAX_GROUPS
    links = draw(st.sets(st.integers(0, MAX_CHOICES), max_size=MAX_LINKS))
    for wanted in draw(st.lists(st.integers(1, 30) | st.integers(1, 96), min_size=8, max_size=8)):
        if size := min(wanted, choices_left, groups_left * GROUP_SIZE):
            choices_left -= size
            groups_left -= -(-size // GROUP_SIZE)
            choices = tuple(
                Choice(label, link="https://example.com")
                if number in links
                else Choice(label, str(number).zfill(MAX_DATA))
                for number in itertools.islice(numbers, size)
            )
            title = draw(st.sampled_from(["", label * 3]))
            groups.append(Group(choices, draw(st.integers(1, 8)), title))
    text = filled(piece, draw(st.just(MAX_TEXT) | st.integers(0, MAX_TEXT)))
    file = draw(st.none() | st.just(Attachment("record.txt", b"")))
    return Screen(text, tuple(groups), draw(st.none() | st.just(PICTURE)), text, file)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(screens())
def test_any_screen_within_the_limits_fits_whole(screen):
    components = rendered(screen, HOLDING_IT.picture).make_view().to_components()
    limits.check_message("", components, limits.COMPONENTS_V2)
    parts = list(limits.walk(components))
    offered = [
        item.get("value") or item.get("custom_id")
        for part in parts
        if part["type"] in (limits.BUTTON, limits.SELECT)
        for item in part.get("options", [part])
    ]
    choices = [choice for group in screen.groups for choice in group.choices]
    assert [data for data in offered if data] == [choice.data for choice in choices if choice.data]
    assert len(offered) == len(choices)
