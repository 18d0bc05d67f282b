import json
from unicodedata import normalize

import pytest

from games.record import MAX_BYTES, BadRecord, check, read_record
from tests.games import independent_checker
from tests.games.playouts import Setup, recorded


@pytest.fixture(scope="module")
def record():
    return recorded(Setup("shayeb", 4, {"rounds": 3}))[0]


def edited(record, **fields):
    return json.dumps(record.model_dump() | fields).encode()


def refusal(content):
    with pytest.raises(BadRecord) as refused:
        check(read_record(content))
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 300
    return str(refused.value)


@pytest.mark.parametrize(
    "setup",
    [
        Setup("shayeb", 3),
        Setup("shayeb", 6, {"shayeb": "random", "mix": False}),
        Setup("hand", 2, {"rounds": 3}),
        Setup("hand", 5, {"rounds": 3}),
        Setup("brazillia", 3, {"target": 1000, "lucky_cut": True}),
        Setup("brazillia", 4, {"target": 2000, "discard_last": True}),
    ],
    ids=str,
)
def test_a_game_passes_with_the_deals_that_a_separate_checker_works_out(setup):
    record, end = recorded(setup)
    content = record.to_json()
    checked = check(read_record(content))
    assert checked.result == end.result
    assert len(checked.deals) == end.deals > 1
    spelled = [[[str(card) for card in hand] for hand in deal] for deal in checked.deals]
    assert independent_checker.starting_hands(content) == spelled


@pytest.mark.parametrize(
    ("fields", "fault"), [({"secret": "0" * 64}, "commitment"), ({"cuts": []}, "digest")]
)
def test_the_separate_checker_can_fail(record, fields, fault):
    with pytest.raises(AssertionError, match=fault):
        independent_checker.starting_hands(edited(record, **fields))


def test_a_game_may_be_stopped_after_any_move():
    for moves in range(45):
        record, end = recorded(Setup("shayeb", 3), stop_after=moves)
        checked = check(read_record(record.to_json()))
        assert not record.finished
        assert (checked.result, len(checked.deals)) == (end.result, end.deals)
    assert end.deals > 1


def test_a_game_may_be_stopped_just_after_a_deal():
    record, end = next(
        stopped
        for stopped in (recorded(Setup("shayeb", 3), stop_after=moves) for moves in range(200))
        if stopped[1].turn is None
    )
    parts = (record.seats, record.secret, record.cuts, record.moves, end.deals + 1, False)
    assert len(check(record.of("shayeb", "id", Setup("shayeb", 3).rules, *parts)).deals) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_saved_again_by_an_editor_passes(record, encoding):
    text = json.dumps(record.model_dump(), indent="\t", sort_keys=True, ensure_ascii=False)
    assert read_record((text + "\n\n").replace("\n", "\r\n").encode(encoding)) == record


def test_a_record_whose_accents_were_decomposed_passes():
    record, _ = recorded(Setup("shayeb", 3), cuts=["olé", "أهلًا"])
    content = edited(record, cuts=[normalize("NFD", cut) for cut in record.cuts])
    assert read_record(content).cuts != record.cuts
    assert check(read_record(content)) == check(record)
    assert independent_checker.starting_hands(content)


def test_a_changed_cut_is_not_blamed_on_a_move_alone(record):
    assert "does not match its digest" in refusal(edited(record, cuts=["another"]))


def test_a_record_is_ascii_so_that_any_code_page_keeps_it(record):
    assert record.to_json().isascii()


def test_forgetting_the_names_leaves_the_digest(record):
    seats = [{"name": "", "computer": seat.computer} for seat in record.seats]
    assert check(read_record(edited(record, seats=seats))) == check(record)


def test_a_record_that_lost_its_last_moves_is_not_taken_for_a_stopped_game(record):
    short, end = record.moves[:-1], len(record.moves) - 1
    assert f"cut short: play ends at move {end}, in round 3" in refusal(edited(record, moves=short))
    assert "play ends at move 2, in round 1" in refusal(edited(record, moves=short[:2]))
    assert "changed or cut short" in refusal(edited(record, moves=short, finished=False))


def test_a_file_cut_short_anywhere_is_refused(record):
    content = record.to_json().rstrip()
    for length in range(0, len(content), 37):
        assert "cut short or is not JSON" in refusal(content[:length])


def test_a_move_that_breaks_the_rules_is_named(record):
    for move, reason in [("draw 13", "no such card"), ("\x1b[2Jpeek" * 99, "unreadable")]:
        fault = refusal(edited(record, moves=[*record.moves[:4], move]))
        assert "move 5 (" in fault
        assert f"in round 1) breaks the rules: {reason}" in fault
    extra = edited(record, moves=[*record.moves, "draw 1"])
    assert f"move {len(record.moves) + 1} comes after the end" in refusal(extra)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"secret": "0" * 64}, "the secret does not match the commitment"),
        ({"secret": "xyz"}, "'secret'"),
        ({"version": 2, "other": 1}, "version is not the number 1"),
        ({"game": "poker"}, "no game called 'poker'"),
        ({"table": "8"}, "digest"),
        ({"rules": {"rounds": 4}}, "'rules rounds': Input should be 3, 5 or 7"),
        ({"rules": {"\x1b[2J": 1}}, "Extra inputs"),
        ({"seats": [{"name": "Sara"}]}, "not played with 1 seats"),
        ({"seats": [{"name": "Sara"}] * 4}, "digest"),
        ({"seats": [{"name": "Sara", "computer": "genius"}]}, "'seats 1 computer'"),
        ({"cuts": ["two\nlines"]}, "'cuts 1'"),
        ({"cuts": ["\ud800"]}, "'cuts 1'"),
        ({"moves": ["draw 1", None]}, "'moves 2'"),
        ({"deals": 0}, "'deals'"),
        ({"deals": 2}, "after the end of the last round dealt"),
        ({"deals": 10**12}, "but the game had 3"),
        ({"winner": "Sara"}, "'winner'"),
    ],
)
def test_a_changed_record_is_refused_with_the_place(record, fields, fault):
    assert fault in refusal(edited(record, **fields))


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"[]", "not a Majlis record"),
        (b"{}", "'version': Field required"),
        (b"\x89PNG\r\n\x1a\n", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"9" * 100_000, "not JSON"),
        (b" " * (MAX_BYTES + 1), "too large"),
    ],
    ids=["list", "empty", "picture", "deep", "long number", "large"],
)
def test_other_files_are_refused(content, fault):
    assert fault in refusal(content)
