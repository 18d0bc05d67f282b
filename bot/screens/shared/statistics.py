"""A person's record, and a chat's leaderboards."""

from collections.abc import Mapping, Sequence

from bot.model.standing import AGAINST_COMPUTERS, ALL_TIME, Standing
from bot.screens.buttons import data
from bot.screens.screen import Choice, Group, PublicScreen
from bot.screens.shared.pages import game_label
from bot.screens.text import bold, italic
from bot.screens.words import Words

LINES_A_PAGE = 20


def statistics(
    words: Words,
    name: str,
    games: Sequence[str],
    own: Mapping[tuple[str, str], Standing],
    leaders: Mapping[tuple[str, str], Sequence[Standing]],
) -> list[PublicScreen]:
    """Lay the games out on pages. Both mappings go by game and period."""
    pages: list[list[str]] = [[]]
    for game in games:
        section = [
            _record(words, game, words(key, name=_name(words, name)), own[game, period])
            for period, key in ((ALL_TIME, "stats-own"), (AGAINST_COMPUTERS, "stats-computers"))
            if (game, period) in own
        ]
        for (of_game, period), standings in leaders.items():
            # In a group's first month, the month's board would be the other one over again.
            is_repeat = period != ALL_TIME and standings == leaders.get((of_game, ALL_TIME))
            if of_game == game and standings and not is_repeat:
                section.append(italic(words("stats-all" if period == ALL_TIME else "stats-month")))
                section += [_leader(words, *ranked) for ranked in enumerate(standings, 1)]
        if section:
            if pages[-1] and len(pages[-1]) + len(section) > LINES_A_PAGE:
                pages.append([])
            pages[-1] += ["", bold(game_label(words, game)), *section]
    return [_page(words, lines, number, len(pages)) for number, lines in enumerate(pages)]


def _page(words: Words, lines: list[str], number: int, count: int) -> PublicScreen:
    title = bold(words("stats-title"))
    if count == 1:
        return PublicScreen(words.page([title, *(lines or [words("stats-none")])]))
    turns = tuple(
        Choice(words(key), data("stats", "", other))
        for key, other in (("label-earlier-page", number - 1), ("label-next-page", number + 1))
        if other in range(count)
    )
    title += " · " + words("stats-page", number=number + 1, count=count)
    return PublicScreen(words.page([title, *lines]), (Group(turns),))


def _name(words: Words, name: str) -> str:
    return words.isolated(name) if name else words("name-unnamed")


def _record(words: Words, game: str, heading: str, standing: Standing) -> str:
    record = words("stats-record", games=standing.games, wins=standing.wins, streak=standing.streak)
    feat = words(f"{game}-feat", total=standing.feat_total, best=standing.feat_best)
    return f"{heading}: {record}\n{feat}"


def _leader(words: Words, place: int, standing: Standing) -> str:
    return words(
        "stats-leader",
        place=place,
        name=_name(words, standing.name),
        rating=bold(words.number(standing.rating)),
        wins=standing.wins,
        games=standing.games,
    )
