"""The table's frame around a game's own screens, while it is played."""

from collections.abc import Collection
from typing import Any, NamedTuple, Self

from bot.model.table import Table
from bot.screens.buttons import data
from bot.screens.presenter import SEAT_COLOURS, Body, Stage, presenter_of
from bot.screens.screen import Choice, Group, PrivateScreen, PublicScreen
from bot.screens.shared.audience import Audience
from bot.screens.shared.lobby import face_down, seal
from bot.screens.shared.names import LATE, seat_players
from bot.screens.text import bold, countdown, italic
from bot.screens.words import Words
from games.game import Events
from games.play import Play


class Sight(NamedTuple):
    """All that an audience may know of a game."""

    public: Any
    view: Any  # None for a room
    events: Events
    turn: int | None
    rounds: int
    decision: tuple[int, int]
    may_undo: bool = False
    secret_turn: bool = False  # no screen but the mover's may show whose `turn` it is

    @classmethod
    def of(cls, play: Play, seat: int | None, *, may_undo: bool = False) -> Self:
        turn = play.turn
        # How many moves this turn has taken could betray a choice, so only the mover is told.
        step = play.step if seat == turn else 0
        view = None if seat is None else play.view(seat)
        decision = (play.turn_number, step)
        public = play.public() if view is None else view.public
        events, secret = play.events(seat), play.turn_is_secret
        return cls(public, view, events, turn, play.rounds_over, decision, may_undo, secret)


def clock_seconds(table: Table) -> float | None:
    """Return the length of a turn, or None with no clock."""
    if table.setup.clock == "off":
        return None
    return presenter_of(table.game).turn_seconds / (2 if table.setup.clock == "fast" else 1)


def stage_for(audience: Audience, sight: Sight, *, live: bool = True) -> Stage:
    """Faces and marks belong to the moment, so a screen that stays is not `live`."""
    table = audience.table
    names = [
        f"{name} {seat.gesture.face}".rstrip()
        + (f" {LATE}" if seat.missed and seat.present else "")
        for name, seat in zip(audience.names, table.seats, strict=True)
    ]
    return Stage(
        audience.words,
        names if live else audience.names,
        [seat.gesture for seat in table.seats],
        move_prefix=data("m", table.id, *sight.decision, ""),
        pick_prefix=data("p", table.id, ""),
        arrange_prefix=data("sort", table.id, ""),
        players=seat_players(table, audience.words, nameless=audience.room.nameless),
    )


def board(audience: Audience, sight: Sight, without_panel: Collection[int]) -> PublicScreen:
    table, words = audience.table, audience.words
    presenter = presenter_of(table.game)
    stage = stage_for(audience, sight)
    body = Body(()) if sight.turn is None else presenter.board(stage, sight.public, sight.events)
    notes, choices = _halt(audience, sight)
    if waiting := [audience.names[seat] for seat in without_panel if table.seats[seat].present]:
        notes.append(words("board-no-panel", names=words.listed(waiting)))
    if table.shared:
        notes.append(words("linked-note"))
    if table.present < len(table.seats):
        choices.append(audience.choice("join"))
    playable = not (table.paused or table.deserted)
    groups = (
        *(body.groups if playable else ()),
        Group((audience.my_hand(main=True), *choices), 3),
    )
    return audience.screen(PublicScreen, body, groups, above=[_title(audience, sight)], below=notes)


def panel(
    audience: Audience,
    sight: Sight,
    ends_at: float | None = None,
    *,
    follows: bool = True,
    names_chat: bool = False,
) -> PrivateScreen:
    """Frame a seat's panel. It counts down to `ends_at`, and says so if it no longer `follows`."""
    table, words = audience.table, audience.words
    assert audience.seat is not None
    seat, presenter = table.seats[audience.seat], presenter_of(table.game)
    assert seat.person
    if seat.away and not table.plays_on:
        lines = [audience.title(presenter.progress(words, sight.public)), words("panel-away")]
        back = audience.choice("join", label=words("label-come-back"), main=True)
        return audience.screen(PrivateScreen, face_down(words), (Group((back,)),), above=lines)
    if sight.turn is None:
        body = result_body(audience, sight, sight.rounds - 1)
    else:
        chosen = seat.person.preferences.arrangements.get(table.game, "")
        if chosen not in presenter.arrangements:
            chosen = next(iter(presenter.arrangements), "")
        stage = stage_for(audience, sight)
        body = presenter.panel(stage, sight.view, sight.events, seat.draft, chosen)
    notes, choices = _halt(audience, sight)
    if sight.turn is None:
        notes.append(italic(words("next-round-soon")))
    elif seat.missed and seat.present:
        notes.append(words("panel-timed-out"))
    elif not seat.has_moved and seat.present and not table.paused:
        is_late = seat.latecomer or seat.former
        notes.append(italic(words("panel-late" if is_late else f"{table.game}-first-time")))
    if table.private and sight.decision[0] <= len(table.seats) and not seat.has_moved:
        notes.append(seal(audience))
    if table.hints and sight.turn == audience.seat and not table.paused:
        choices.insert(0, audience.choice("hint"))
    if sight.may_undo and not table.paused:
        choices.insert(0, audience.choice("undo", *sight.decision))
    if not follows and sight.turn != audience.seat:
        notes.append(words("panel-stopped"))
        choices.insert(0, audience.choice("refresh", main=True))
    asides = [words.isolated(audience.room.name)] if names_chat and audience.room.name else []
    if ends_at:
        seconds = words("seconds", count=int(clock_seconds(table) or 0))
        asides.append(f"{LATE} {countdown(ends_at, seconds)}")
    groups: tuple[Group, ...] = (Group(tuple(choices), 3),)
    if not table.paused:
        groups = (*body.groups, Group((*body.extras, *choices), 3 + bool(body.extras)))
    return audience.screen(
        PrivateScreen, body, groups, above=[_title(audience, sight, *asides)], below=notes
    )


def round_result(audience: Audience, sight: Sight, index: int) -> PublicScreen:
    return audience.screen(PublicScreen, result_body(audience, sight, index))


def nudge(audience: Audience) -> PublicScreen:
    """Say that it is someone's turn, with the way to their panel and a choice about nudges."""
    table, words, choice = audience.table, audience.words, audience.choice
    text = words.page([words("nudge", game=bold(words(f"{table.game}-name")))])
    wishes = [
        choice("tell", audience.seat, wish, label=words(f"label-tell-{wish}"))
        for wish in (1, "never")
    ]
    return PublicScreen(text, (Group((audience.my_hand(main=True), *wishes), 3),))


def nudge_for_all(audience: Audience) -> PublicScreen:
    """Say that someone's secret answer is awaited, without saying whose."""
    words = audience.words
    line = words("nudge-secret", game=bold(words(f"{audience.table.game}-name")))
    return PublicScreen(words.page([line]), (Group((audience.my_hand(main=True),)),))


def result_body(audience: Audience, sight: Sight, index: int) -> Body:
    stage = stage_for(audience, sight, live=False)
    return presenter_of(audience.table.game).round_result(stage, sight.public, index)


def _halt(audience: Audience, sight: Sight) -> tuple[list[str], list[Choice]]:
    """What holds the game up, if anything, and what can be done about it."""
    table, words, choice = audience.table, audience.words, audience.choice
    notes, choices = [], [choice("pause")]
    if table.deserted:
        notes, choices = [bold(words("deserted"))], []
    elif table.paused:
        notes, choices = [bold(words("paused"))], [choice("resume", main=True), choice("stop")]
        choices += [choice("leave")] if audience.seat is not None and not table.solo else []
    elif table.absent and sight.turn is not None and sight.turn != audience.seat:
        name = audience.names[sight.turn]
        notes.append(words("absent-secret") if sight.secret_turn else words("absent", name=name))
        choices.append(choice("oust", sight.decision[0]))
    if (applicant := table.applicant) and (free := table.free_seat) is not None:
        name = words("name-unnamed") if audience.room.nameless else words.isolated(applicant.name)
        notes.append(words("applicant", name=name, seat=SEAT_COLOURS[free]))
        if audience.seat is None or table.seats[audience.seat].host:
            yes = choice("admit", 1, applicant.account.tag, main=True)
            choices += [
                yes,
                choice("admit", 0, applicant.account.tag, label=words("label-turn-down")),
            ]
    if table.restored_in == sight.rounds + 1:
        notes += [words("restored-round"), seal(audience)]
    if audience.room.missing:
        notes.append(words("missing-permission", permission=audience.room.missing))
    if table.stop_votes:
        notes.append(votes_line(words, table, sight.turn))
    return notes, choices


def votes_line(words: Words, table: Table, turn: int | None) -> str:
    """Count the votes to stop, and warn if they will carry by themselves."""
    line = words("stop-votes", votes=table.stop_votes, needed=table.majority)
    if table.stops_unopposed(turn):
        line += " " + words("stops-in-days" if table.takes_days else "stops-in-minutes")
    return line


def _title(audience: Audience, sight: Sight, *asides: str) -> str:
    progress = presenter_of(audience.table.game).progress(audience.words, sight.public)
    return audience.title(" · ".join((progress, *asides)))
