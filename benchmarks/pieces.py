"""Hand's solver, Brazillia's largest panel, and pictures, each of which also runs alone."""

from benchmarks import brazillia_panel, hand_solver, pictures
from benchmarks.rig.rows import Row, at_least, ms, under
from bot.screens.drawing import MAX_BYTES

HARD_HANDS = ("near_a_finish", "one_suit", "many_twins", "both_jokers")


def _us(microseconds: float) -> str:
    return f"{microseconds:,.1f} µs"


def _solver() -> list[Row]:
    us = hand_solver.measure()
    ours, plain = _us(us["ordinary_distance_us"]), f"plain search: {_us(us['ordinary_plain_us'])}"
    slowest = max(us[f"{kind}_slowest_call_us"] for kind in ("ordinary", *HARD_HANDS))
    return [
        at_least("Hand's distance, ordinary hands", ours, plain, us["speedup"], 5),
        *(
            Row(
                f"Hand's distance, {kind.replace('_', ' ')}",
                _us(us[f"{kind}_distance_us"]),
                f"plain search: {_us(us[f'{kind}_plain_us'])}",
                f"{us[f'{kind}_plain_us'] / us[f'{kind}_distance_us']:.2f}×",
            )
            for kind in HARD_HANDS
        ),
        Row("Saying that an ordinary hand does not finish", _us(us["ordinary_best_finish_us"])),
        Row("The solver's slowest call on any of these", _us(slowest)),
    ]


def _panel() -> list[Row]:
    times = brazillia_panel.measure()
    slowest = max(each for what, each in times.items() if "slowest" in what)
    return [under("Brazillia's panel for 70 cards, slowest", slowest / 1000, 10)]


def _pictures() -> list[Row]:
    found = pictures.measure()
    largest = found["largest_bytes"]
    return [
        *(
            at_least(
                f"Picture: {name.replace('_', ' ')}",
                ms(found[f"{size}_ms"] / 1000),
                f"default PNG: {ms(found[f'{size}_png_ms'] / 1000)}",
                found[f"{size}_speedup"],
                4,
            )
            for size, name in pictures.SHOWN.items()
        ),
        at_least(
            f"Picture: median of {found['played_pictures']} from real rounds",
            ms(found["played_median_ms"] / 1000),
            f"the worst of them: {found['played_worst_speedup']:.2f}×",
            found["played_median_speedup"],
            4,
        ),
        Row(
            "Largest picture",
            f"{largest / 1000:.1f} KB",
            target=f"at most {MAX_BYTES // 1000} KB",
            met=largest <= MAX_BYTES,
        ),
    ]


async def measure(scale: float) -> list[Row]:
    return [*_solver(), *_panel(), *_pictures()]
