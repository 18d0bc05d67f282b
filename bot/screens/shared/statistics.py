"""A person's record, and a chat's leaderboards."""

from collections.abc import Mapping, Sequence

from bot.model.standing import AGAINST_COMPUTERS, ALL_TIME, Standing
from bot.screens.screen import PublicScreen
from bot.screens.shared.pages import game_label
from bot.screens.text import bold, italic
from bot.screens.words import Words


def statistics(
    words: Words,
    name: str,
    games: Sequence[str],
    own: Mapping[tuple[str, str], Standing],
    leaders: Mapping[tuple[str, str], Sequence[Standing]],
) -> PublicScreen:
    """Both mappings go by game and period."""
    lines: list[str] = []
    for game in games:
        section = [
            _record(words, game, words(key, name=_name(words, name)), own[game, period])
            for period, key in ((ALL_TIME, "stats-own"), (AGAINST_COMPUTERS, "stats-computers"))
            if (game, period) in own
        ]
        for (of_game, period), standings in leaders.items():
            if of_game == game and standings:
                section.append(italic(words("stats-all" if period == ALL_TIME else "stats-month")))
                section += [_leader(words, *ranked) for ranked in enumerate(standings, 1)]
        if section:
            lines += ["", bold(game_label(words, game)), *section]
    title = bold(words("stats-title"))
    return PublicScreen(words.page([title, *(lines or [words("stats-none")])]))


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
