"""The lobby: who is seated, and the host's page of house rules."""

from collections.abc import Collection, Sequence
from typing import TypeVar, get_args

from bot.model.chat import Language
from bot.model.table import TurnClock
from bot.screens.picture import FACE_DOWN
from bot.screens.presenter import SEAT_COLOURS, Body
from bot.screens.screen import Choice, Group, PrivateScreen, PublicScreen
from bot.screens.shared.audience import Audience
from bot.screens.shared.house_rules import rule_line
from bot.screens.shared.invitation import Ways, link_lines, notice
from bot.screens.shared.names import COMPUTER, HOST
from bot.screens.text import bold, code, italic, small
from bot.screens.words import Words, words_in
from games.catalog import game_named
from games.game import Level
from games.house_rules import choices_of

T = TypeVar("T")


def lobby(
    audience: Audience, without_panel: Collection[int] = (), ways: Ways | None = None
) -> PublicScreen:
    """Show who is seated and the rules, with the host's present page of buttons."""
    table, words = audience.table, audience.words
    is_guest = audience.seat is not None and not table.seats[audience.seat].host
    lines = [_title(audience), italic(words(f"{table.game}-pitch")), ""]
    lines += _seat_lines(audience, without_panel)
    host = next(name for name, seat in zip(audience.names, table.seats, strict=True) if seat.host)
    if len(table.seats) < table.seat_counts[0]:
        lines.append(words("lobby-too-few", seats=table.seat_counts[0]))
    elif is_guest:
        lines += [
            "",
            words("lobby-called") if _confirm(audience) else words("lobby-guest", host=host),
        ]
    elif not audience.room.private:
        how = "lobby-how" if table.has_room or table.called else "lobby-how-full"
        lines += ["", words("lobby-how-rules" if table.page == "rules" else how, host=host)]
    if table.kind == "side":
        lines.append(words("side-how"))
    if ways and not is_guest:
        lines += ["", *link_lines(audience, ways)]
    if without_panel:
        lines.append(words("lobby-no-panel"))
    if table.shared:
        lines.append(words("linked-note"))
    if table.page != "rules" or is_guest:
        lines += ["", *_notable_rules(audience)]
    lines += ["", seal(audience)]
    if table.restored_in is not None:
        lines.append(words("restored-lobby"))
    groups = _guest_choices(audience) if is_guest else _PAGES[table.page](audience)
    if ways and ways.share and table.page == "seats" and not is_guest:
        groups.insert(0, Group((Choice(words("label-share"), link=ways.share, tone="main"),)))
    return PublicScreen(words.page(lines), tuple(group for group in groups if group.choices))


def rematch_call(audience: Audience) -> PublicScreen:
    """Call the last game's players. The platform puts their mentions in front."""
    return notice(audience, "rematch-call", audience.choice("join", main=True))


def face_down(words: Words) -> Body:
    """A panel with no cards to show keeps a picture, since some apps cannot add or drop one."""
    return Body((), picture=FACE_DOWN, alt=words("alt-face-down"))


def seal(audience: Audience) -> str:
    words = audience.words
    return small(words("seal", hash=words.in_order(code(audience.table.commitment))))


def waiting_panel(audience: Audience) -> PrivateScreen:
    table, words = audience.table, audience.words
    assert audience.seat is not None
    host = table.seats[audience.seat].host
    lines = [_title(audience), *_seat_lines(audience, ()), ""]
    waiting = "lobby-called" if _confirm(audience) else "panel-waiting"
    lines.append(words("panel-host-waiting" if host else waiting))
    if audience.room.missing:
        lines.append(words("missing-permission", permission=audience.room.missing))
    start = (audience.choice("start", main=True),) if host else _confirm(audience)
    choices = (*start, audience.choice("cut"), audience.choice("leave"))
    groups = tuple(Group(each) for each in (choices, _teams(audience)) if each)
    return audience.screen(PrivateScreen, face_down(words), groups, above=lines)


def _title(audience: Audience) -> str:
    is_side = audience.table.kind == "side"
    return audience.title(audience.words("side-title" if is_side else "lobby-title"))


def _seat_lines(audience: Audience, without_panel: Collection[int]) -> list[str]:
    table, words = audience.table, audience.words
    lines = []
    for number, (name, seat) in enumerate(zip(audience.names, table.seats, strict=True)):
        notes = [f"{name} {HOST}" if seat.host else name]
        if not seat.person:
            notes.append(words(f"level-{seat.level}"))
        if seat.evening_wins:
            notes.append(words("evening-wins", wins=seat.evening_wins))
        if seat.cut:
            cut = "…" if audience.room.nameless else seat.cut
            notes.append(f"✂️ {words.isolated(code(cut))}")
        if table.is_called(seat):
            notes.append(words("lobby-mark-called"))
        if number in without_panel:
            notes.append(words("lobby-mark-no-panel"))
        lines.append(" · ".join(notes))
    if not table.in_teams:
        return lines
    return [
        line
        for team, side in enumerate(table.sides, 1)
        for line in (bold(words("team", number=team)), *(lines[seat] for seat in side))
    ]


def _notable_rules(audience: Audience) -> list[str]:
    """The game's length, which is its first rule, the clock, and whatever is not as usual."""
    table = audience.table
    usual = dict(game_named(table.game).house_rules())
    lines = [
        rule_line(audience.words, table.game, rule, value)
        for number, (rule, value) in enumerate(table.rules)
        if number == 0 or value != usual[rule]
    ]
    return [" · ".join([*lines[:1], _clock(audience)]), *lines[1:]]


def _first_choices(audience: Audience) -> list[Group]:
    """Lay out the first page, which has at most six buttons."""
    words, choice = audience.words, audience.choice
    friends = (choice("link", 1, label=words("label-friends")),) if audience.table.solo else ()
    more = (
        choice("page", "players", label=words("label-players")),
        choice("page", "rules", label=words("label-house-rules")),
        _other_language(audience),
    )
    return [
        Group((*_join(audience), choice("start", main=True), choice("leave"), *friends), 3),
        Group(more, 3),
    ]


def _guest_choices(audience: Audience) -> list[Group]:
    """Lay out an invited friend's buttons. Start is how they take a silent host's crown."""
    choice = audience.choice
    first = _confirm(audience) or (choice("start"),)
    own = (*first, choice("cut"), choice("leave"), _other_language(audience))
    return [Group(own, 2), Group(_teams(audience))]


def _other_language(audience: Audience) -> Choice:
    other: Language = "ar" if audience.words.language == "en" else "en"
    return audience.choice("lang", other, label=words_in(other)("language-name"))


def _confirm(audience: Audience) -> tuple[Choice, ...]:
    """Offer Join to someone whose seat a rematch is only keeping."""
    table, seat = audience.table, audience.seat
    is_called = seat is not None and table.is_called(table.seats[seat])
    return (audience.choice("join", main=True),) if is_called else ()


def _player_choices(audience: Audience) -> list[Group]:
    """Lay out the page of who plays: computers, teams and other chats."""
    table, words, choice = audience.table, audience.words, audience.choice
    computers, seating = len(table.seats) - len(table.people), []
    if computers:
        seating.append(choice("bots", computers - 1, label=words("label-fewer-computers")))
    if len(table.seats) < table.seat_counts[-1]:
        seating.append(choice("bots", computers + 1, label=words("label-more-computers")))
    teams = _teams(audience)
    if not table.in_teams and game_named(table.game).seats_for_teams(table.rules):
        teams = (choice("teams"),)
    levels = [
        choice(
            "level",
            number,
            _after(get_args(Level), seat.level),
            label=f"{SEAT_COLOURS[number]} {COMPUTER} {words(f'level-{seat.level}')}",
        )
        for number, seat in enumerate(table.seats)
        if not seat.person
    ]
    own, guests = [choice("cut")], []
    if not table.private:
        own += [audience.my_hand(), choice("invite")]
    elif table.kind == "invited":
        label = words("label-withdraw" if table.link else "label-new-link")
        own.append(choice("link", int(not table.link), label=label))
        guests = [
            choice(
                "remove",
                seat.person.account.tag,
                label=words("label-remove", name=seat.person.name),
            )
            for seat in table.seats
            if seat.person and not seat.host
        ]
    rows = (tuple(seating), tuple(levels), teams, tuple(guests), tuple(own))
    return [*(Group(row, 2) for row in rows), _last_row(audience)]


def _teams(audience: Audience) -> tuple[Choice, ...]:
    table, words = audience.table, audience.words
    if not table.in_teams or len(table.people) < 2:
        return ()
    return tuple(audience.choice("team", n, label=words("team", number=n + 1)) for n in (0, 1))


def _join(audience: Audience) -> tuple[Choice, ...]:
    return () if audience.room.private else (audience.choice("join", main=True),)


def _last_row(audience: Audience) -> Group:
    done = audience.choice("page", "seats", label=audience.words("label-done"))
    return Group((done, *_join(audience), audience.choice("start", main=True)))


def _rule_choices(audience: Audience) -> list[Group]:
    """Each button shows a setting as it is, and names the next value in turn."""
    table, words, choice = audience.table, audience.words, audience.choice
    rules, current = [], dict(table.rules)
    for index, (rule, values) in enumerate(choices_of(game_named(table.game)).items()):
        wanted = values.index(_after(values, current[rule]))
        label = rule_line(words, table.game, rule, current[rule])
        rules.append(choice("rule", index, wanted, label=label))
    pictures = audience.pictures
    options = (
        choice("clock", _after(get_args(TurnClock), table.setup.clock), label=_clock(audience)),
        choice("hints", int(not table.hints), label=_switch(audience, "hints", table.hints)),
        choice("pictures", int(not pictures), label=_switch(audience, "pictures", pictures)),
    )
    presets = [
        choice("preset", name, label=words(f"{table.game}-preset-{name}"))
        for name, wanted in game_named(table.game).presets.items()
        if not wanted.items() <= table.setup.rules.items()
    ]
    return [
        Group(tuple(presets), 2),
        Group(tuple(rules), 1),
        Group(options, 2),
        _last_row(audience),
    ]


_PAGES = {"seats": _first_choices, "players": _player_choices, "rules": _rule_choices}


def _clock(audience: Audience) -> str:
    return audience.words("setting-clock", clock=audience.table.setup.clock)


def _switch(audience: Audience, name: str, on: bool) -> str:
    return f"{audience.words(f'setting-{name}')}: {audience.words('on' if on else 'off')}"


def _after(values: Sequence[T], value: T) -> T:
    return values[(values.index(value) + 1) % len(values)]
