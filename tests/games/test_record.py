import json
from dataclasses import replace
from pathlib import Path
from random import Random
from unicodedata import normalize

import pytest

from games.catalog import GAME_NAMES
from games.record import MAX_BYTES, BadRecord, check, history_of, read_record, record_of
from tests.games import independent_checker
from tests.games.playouts import Setup, played, played_on, record_for, recorded, small_setup


@pytest.fixture(scope="module")
def record():
    return recorded(Setup("shayeb", 4, {"rounds": 3}))[0]


def secrets(secret, from_deal=1):
    return [{"from_deal": from_deal, "commitment": "0" * 64, "secret": secret}]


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
    ("fields", "fault"), [({"secrets": secrets("0" * 64)}, "commitment"), ({"cuts": []}, "digest")]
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
    history, end = next(
        stopped
        for stopped in (played(Setup("shayeb", 3), stop_after=moves) for moves in range(200))
        if stopped[1].turn is None
    )
    assert len(check(record_for(history, end.dealt())).deals) == 2


def test_a_record_is_refused_and_never_rescored_when_a_score_changes(monkeypatch):
    record, _ = recorded(Setup("hand", 2, {"rounds": 3}))
    monkeypatch.setattr("games.hand.scoring.LOSER_POINTS", 100)
    fault = refusal(record.to_json())
    assert f"its totals after round 1 are {list(record.totals[0])}, but the rules give" in fault
    assert "digest" not in fault


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_game_that_changed_its_secret_passes_both_checkers(name):
    history, play = played(small_setup(name), stop_after=3)
    for secret, moves in (("1", 0), ("2", 70), ("3", None)):
        history, play = played_on(*history.with_new_secret(secret * 64, play), Random(0), moves)
    content = record_for(history, play).to_json()
    checked = check(read_record(content))
    assert checked.result == play.result
    assert checked.result.over
    spelled = [[[str(card) for card in hand] for hand in deal] for deal in checked.deals]
    assert independent_checker.starting_hands(content) == spelled

    fewer = json.loads(content)
    del fewer["secrets"][1]  # it dealt nothing that was kept, but its commitment was shown
    assert refusal(json.dumps(fewer).encode()).endswith("changed or cut short")


def test_a_game_from_the_first_release_has_a_first_version_record_until_its_secret_changes():
    history, play = played(Setup("shayeb", 3), stop_after=50)
    history = replace(history, totals=None)
    old, new = record_for(history, play), record_for(*history.with_new_secret("1" * 64, play))
    assert (old.version, new.version) == (1, 2)
    assert check(old).result == check(new).result == play.result
    assert independent_checker.starting_hands(old.to_json())


@pytest.mark.parametrize("name", ["NAmhdiTpso", "hyJmM822yu"])
def test_a_house_rule_that_came_later_stays_out_of_an_older_games_record(name):
    content = (Path(__file__).parents[1] / "fixtures" / "version_1" / f"{name}.json").read_bytes()
    old = read_record(content)
    history = history_of(old)
    assert record_of(history, history.replayed(), old.table, old.seats) == old
    fields = json.loads(content)
    fields["rules"]["throw_back"] = False
    assert "version 1 of its rules has no rule throw_back" in refusal(json.dumps(fields).encode())


def each_with_a_surrogate(value):
    """Copies of some JSON, each with a lone surrogate in one text, key or value."""
    yield "\ud800"
    if isinstance(value, list):
        yield from ([changed, *value[1:]] for changed in each_with_a_surrogate(value[0]))
    if isinstance(value, dict):
        yield value | {"\udfff": 1}
        for key, inner in value.items():
            yield from (value | {key: changed} for changed in each_with_a_surrogate(inner))


@pytest.mark.parametrize("totals", [{}, {"totals": None}], ids=["version 2", "version 1"])
def test_a_lone_surrogate_is_refused_anywhere(totals):
    history, play = played(Setup("shayeb", 3))
    fields = json.loads(record_for(replace(history, **totals), play).to_json())
    assert len([refusal(json.dumps(each).encode()) for each in each_with_a_surrogate(fields)]) > 20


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
        ({"secrets": secrets("0" * 64)}, "the secret does not match the commitment"),
        ({"secrets": secrets("xyz")}, "'secrets 1 secret'"),
        ({"secrets": secrets("0" * 64, from_deal=0)}, "'secrets 1 from_deal'"),
        ({"secrets": []}, "'secrets'"),
        ({"rules_version": 2}, "no version 2 of the rules of shayeb: its latest is 1"),
        ({"rules_version": 0}, "'rules_version'"),
        ({"totals": []}, "no totals for round 1"),
        ({"totals": [[9] * 999]}, "its totals after round 1 are [9, 9"),
        ({"totals": [[10**999]]}, "'totals 1 1'"),
        ({"totals": None}, "'totals'"),
        ({"version": 1}, "'commitment': Field required"),
        ({"version": 3, "other": 1}, "version is not the number 1 or 2"),
        ({"game": "poker"}, "no game called 'poker'"),
        ({"rules": {"rounds": None}}, "'rules rounds': Value error, a rule is a whole number"),
        ({"table": "8"}, "digest"),
        ({"rules": {"rounds": 4}}, "'rules rounds': Input should be 3, 5 or 7"),
        ({"rules": {"\x1b[2J": 1}}, "Extra inputs"),
        ({"seats": [{"name": "Sara"}]}, "shayeb seats 3 to 6, not 1"),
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
