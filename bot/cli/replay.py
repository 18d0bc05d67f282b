"""A checked record in the terminal: as a report, or move by move."""

import sys
from collections.abc import Iterable, Iterator

from rich.console import Console

from bot.model.draft import Draft, Gesture
from bot.platforms.terminal.drawing import rich_text
from bot.screens.presenter import SEAT_COLOURS, Stage, presenter_of
from bot.screens.text import bold, plain
from bot.screens.words import words_in
from games.cards import format_cards
from games.house_rules import spelled
from games.play import Play
from games.record import Checked, Record, RecordSecret, history_of, round_numbers

LONGEST_TEXT = 200  # of a name or a cut, as printed


def print_report(record: Record, checked: Checked) -> None:
    names, lines = _names(record), _heading(record)
    numbers = round_numbers(len(checked.deals), checked.thrown_in)
    for number, hands in zip(numbers, checked.deals, strict=True):
        lines += ["", bold(f"Round {number}" if number else "A deal thrown in")]
        lines += [f"{name}: {format_cards(hand)}" for name, hand in zip(names, hands, strict=True)]
    _print(
        [
            *lines,
            "",
            *_scores(record, checked),
            "",
            *map(_commitment, record.secrets),
            f"Digest: {record.digest}",
            bold("The secret fits the commitment, and every move is legal."),
            "Compare the commitment and the digest with those shown in the chat.",
        ]
    )


def _commitment(secret: RecordSecret) -> str:
    since = f" from deal {secret.from_deal}" if secret.from_deal > 1 else ""
    return f"Commitment{since}: {secret.commitment}"


def step_through(record: Record, checked: Checked) -> None:
    _print([*_heading(record), "", "Press Enter for each step, or Ctrl-C to stop."])
    waiting = True
    for page in _pages(record):
        waiting = waiting and bool(sys.stdin.buffer.readline())
        _print(["", *page])
    _print(["", *_scores(record, checked)])


def _pages(record: Record) -> Iterator[list[str]]:
    presenter, names = presenter_of(record.game), _names(record)
    stage = Stage(words_in("en"), names, [Gesture()] * len(names), "", "", "")
    moves, mover = enumerate(record.moves, 1), ""
    for play in history_of(record).replay():
        title = "The deal"
        if play.moves_since_deal or play.match.thrown_in_running:
            number, move = next(moves)
            title = f"Move {number} of {len(record.moves)} · {mover}: {plain(move)}"
        public = play.public()
        if play.turn is None:
            lines = presenter.round_result(stage, public, play.result.rounds - 1).lines
        else:
            mover = names[play.turn]
            board = presenter.board(stage, public, play.events(None)).lines
            lines = [presenter.progress(stage.words, public), *board, "", *_hands(stage, play)]
        yield [bold(f"── {title}"), *lines]


def _hands(stage: Stage, play: Play) -> Iterator[str]:
    """Each seat's cards, as its own panel would picture them."""
    presenter = presenter_of(play.game.name)
    arrangement = next(iter(presenter.arrangements), "")
    for seat, name in enumerate(stage.names):
        panel = presenter.panel(stage, play.view(seat), play.events(seat), Draft(), arrangement)
        fans = panel.picture.hand if panel.picture else ()
        cards = " | ".join(stage.words.cards(fan.cards) for fan in fans)
        yield f"{name} holds {cards or 'nothing'}"


def _heading(record: Record) -> list[str]:
    title = words_in("en")(f"{record.game}-name")
    rules = ", ".join(f"{rule}={spelled(value)}" for rule, value in sorted(record.rules.items()))
    return [
        bold(f"{title}, table {_shown(record.table)}: {len(record.moves):,} moves"),
        f"Rules: {plain(rules)}",
        *(f"Cut: {_shown(cut)}" for cut in record.cuts),
    ]


def _scores(record: Record, checked: Checked) -> Iterator[str]:
    result = checked.result
    yield bold("Final scores" if result.over else "Scores when the game was stopped")
    for seat, name in enumerate(_names(record)):
        won = " (wins)" if result.over and seat in result.winners else ""
        yield f"{name}: {result.totals[seat]:,}{won}"


def _names(record: Record) -> list[str]:
    """Names are outside the digest, so whether a seat is a computer's is shown ahead of them."""
    names = []
    for number, seat in enumerate(record.seats):
        kind = f"[{seat.computer} computer]" if seat.computer else f"[seat {number + 1}]"
        names.append(f"{SEAT_COLOURS[number]} {kind} {_shown(seat.name)}".strip())
    return names


def _shown(text: str) -> str:
    return plain(text[:LONGEST_TEXT])


def _print(lines: Iterable[str]) -> None:
    Console(soft_wrap=True).print(rich_text("\n".join(lines)))
