"""The experts against `normal`, with seats rotated, on every core. Brazillia has `league`."""

from math import sqrt

from benchmarks.rig.rows import Row, scaled
from bot.cli.series import Z95, mean, play_series, series_typed, share
from games.simulation import Tally

SEED = 8_675_001  # kept for this report: nothing is tuned on it


def _played(game: str, seats: str, games: int, *rules: str) -> Tally:
    return play_series(series_typed(game, seats, list(rules), SEED, rotate=True), games, None)[0]


def _duplicated(game: str, seats: str, deals: int, least: float) -> Row:
    """Play each game's cards again with the first player in each other place at the table."""
    players = seats.split(",")
    seatings = dict.fromkeys(",".join(players[-at:] + players[:-at]) for at in range(len(players)))
    wins = 0
    for seat, seating in enumerate(seatings):
        series = series_typed(game, seating, [], SEED, rotate=False)
        wins += play_series(series, deals, None)[0].scores[seat].wins
    return _share(f"{game}, {seats}: games", wins, deals * len(seatings), least)


def _share(what: str, count: int, out_of: int, least: float) -> Row:
    target = f"at least {least:.0%}"
    return Row(what, share(count, out_of), f"of {out_of:,}", "", target, count >= least * out_of)


def _score(what: str, tally: Tally) -> Row:
    """Low is good. It counts as met only if the expert's whole interval lies below the rest."""
    expert, *others = tally.scores
    ours = expert.points / tally.games
    theirs = sum(other.points for other in others) / len(others) / tally.games
    reach = Z95 * sqrt((expert.points_squared / tally.games - ours**2) / tally.games)
    beside = f"normal: {theirs:,.2f}, over {tally.games:,} games"
    return Row(what, mean(expert, tally.games), beside, "", "lower", ours + reach < theirs)


async def measure(scale: float) -> list[Row]:
    one_in_four = "expert,normal,normal,normal"
    pair = _played("hand", "expert,normal", scaled(480, scale, 2))
    rows = [
        _share("Hand, 2 seats: decided rounds", pair.scores[0].round_wins, pair.decided, 0.72),
        _score("Hand, 4 seats: mean score", _played("hand", one_in_four, scaled(160, scale, 4))),
        _duplicated("tarneeb", "normal,random,normal,random", scaled(150, scale), 0.98),
        _duplicated("tarneeb", "expert,normal,expert,normal", scaled(98, scale), 0.7),
        _duplicated("baloot", "expert,normal,expert,normal", scaled(100, scale), 0.7),
        _duplicated("trix", one_in_four, scaled(49, scale), 0.5),
    ]
    tally = _played("hand51", "expert,normal", scaled(1000, scale, 4))
    rows.append(_share("Hand 51, 2 seats: games", tally.scores[0].wins, tally.games, 0.67))
    unmixed = _played("shayeb", one_in_four, scaled(4000, scale, 4), "mix=off")
    return [*rows, _score("El-Shayeb, 4 seats, no mixing: penalties", unmixed)]
