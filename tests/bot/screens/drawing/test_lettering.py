import pytest

from bot.screens.drawing.bidi import runs_from_the_left
from bot.screens.drawing.lettering import drawable, ink, shaped, shortened


def glyphs(text):
    return [glyph for glyph, _, _ in shaped(text)[0]]


def test_an_arabic_letter_takes_four_forms_by_its_neighbours():
    last, middle, first = glyphs("ععع")
    assert len({first, middle, last, *glyphs("ع")}) == 4


def test_arabic_runs_from_the_right():
    assert glyphs("دار") == [*glyphs("ر"), *glyphs("ا"), *glyphs("د")]


def test_lam_and_alef_are_not_drawn_as_they_are_apart():
    assert not set(glyphs("لا")) & {*glyphs("ل"), *glyphs("ا"), *glyphs("لب")}


@pytest.mark.parametrize("letter", "پچگکیڤ")
def test_persian_letters_join(letter):
    assert drawable(letter) == letter
    assert glyphs(letter + "ا")[-1] not in (0, *glyphs(letter))


def test_the_non_joiner_parts_letters_and_takes_no_room():
    assert drawable("علی\u200cرضا") == "علی\u200cرضا"
    assert shaped("علی\u200cرضا")[1] == pytest.approx(shaped("علی")[1] + shaped("رضا")[1], rel=0.03)
    assert set(glyphs("علی")) < set(glyphs("علی\u200cرضا"))


def test_vowel_marks_sit_on_their_letters():
    assert shaped("مُحَمَّد")[1] == shaped("محمد")[1]
    assert ink("مُحَمَّد", 24, 200).getbbox()[1] < ink("محمد", 24, 200).getbbox()[1]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("Sara 2", ["Sara 2"]),
        ("نورة 99", ["99", "نورة "]),
        ("نورة ٩٩", ["٩٩", "نورة "]),
        ("Ali علي", ["Ali ", "علي"]),
        ("علي Ali", ["Ali", "علي "]),
        ("سارة (2)", [")", "2", "سارة ("]),
        ("Ali علي (2)", ["Ali ", ")", "2", "علي ("]),
        ("أبو Ali 7 خالد", [" خالد", "Ali 7", "أبو "]),
        ("−60", ["−60"]),
    ],
)
def test_mixed_text_is_ordered_as_it_is_read(text, runs):
    assert [run for run, _ in runs_from_the_left(text)] == runs


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Şahin", "Zoë Şahin"),
        ("Jose\u0301", "José"),
        ("🔥 Omar ❤️", "Omar"),
        ("👩\u200d👧 Noor", "Noor"),
        ("𝓢𝓪𝓻𝓪", "Sara"),
        ("🔥🔥", ""),
        ("...", ""),
        ("小明", ""),
        ("Ali 小明", ""),
        ("", ""),
    ],
)
def test_a_name_loses_its_emoji_but_never_a_letter(name, drawn):
    assert drawable(name) == drawn
    assert bool(ink(name, 24, 120).width) == bool(drawn)


@pytest.mark.parametrize("name", ["Mohammed Al-Thani Jr", "عبدالرحمن بن عبدالله", "W" * 20])
def test_a_long_name_keeps_its_start_and_fits(name):
    short = shortened(name, 24, 110)
    assert short.endswith("…")
    assert len(short) > 3
    assert name.startswith(short[:-1])
    assert 80 < ink(name, 24, 112).width <= 112


def test_a_number_is_never_cut_short():
    assert shortened("−12800", 22, 30) == "−12800"
    assert ink("−12800", 22, 30).width == 30
