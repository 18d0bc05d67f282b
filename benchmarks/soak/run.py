"""Sets up the platforms, the people and the bot, and adds up what happened."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random

from benchmarks.soak.audit import Auditor
from benchmarks.soak.people import Evening
from benchmarks.soak.plan import Plan
from benchmarks.soak.process import DATABASE, LOG, Bot, SoakClock
from benchmarks.soak.report import Report
from benchmarks.soak.sabotage import SABOTAGES
from benchmarks.soak.seating import seat_everyone
from benchmarks.soak.stages import Stages
from tests.standins.base import Faults
from tests.standins.discord import DiscordStandIn
from tests.standins.discord.server import Mishap
from tests.standins.telegram import TelegramStandIn
from tests.support.bots import environment


async def soak(plan: Plan, folder: Path) -> Report:
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    clock, rng, began = SoakClock(plan.speed), Random(plan.seed), time.monotonic()
    report = Report(excused=plan.excused)
    discord = DiscordStandIn(clock, seed=plan.seed)
    telegram = TelegramStandIn(clock, seed=plan.seed, ephemeral=plan.ephemeral, validate=False)
    apps = {"Discord": discord, "Telegram": telegram}
    _count_faults(report, discord.server, "_mishap", lambda drawn: drawn != Mishap())
    _count_faults(report, telegram, "mishap_for", bool)

    def count_floods() -> None:
        floods = {name: app.floods for name, app in apps.items()}
        report.find("flooded", f"{floods}", sum(floods.values()) - report.found["flooded"])

    async with AsyncExitStack() as stack:
        auditor = stack.enter_context(closing(Auditor(folder, report)))
        for app in apps.values():
            await stack.enter_async_context(app)
        evening = Evening(clock, auditor, report)
        circles = seat_everyone(evening, discord, telegram, plan.tables, rng)
        bot = Bot(folder, environment(apps.values(), folder / DATABASE), plan.speed, plan.sabotage)
        stack.push_async_callback(bot.kill)
        await bot.start()
        for app in apps.values():
            await app.connected()
            app.faults = Faults(failing=plan.faults / 2, slow=plan.faults / 2)
        stages = asyncio.create_task(Stages(plan, evening, circles, bot, rng).go_through())
        while not stages.done():
            await asyncio.wait([stages], timeout=0.1)
            count_floods()
            if plan.sabotage and SABOTAGES[plan.sabotage].is_caught(report):
                stages.cancel()
        if not stages.cancelled():
            stages.result()
        await bot.kill()
        for ledger in map(auditor.ledger, list(auditor.ledgers)):
            report.did[
                "games still open" if ledger.table.open else f"games {ledger.table.phase}"
            ] += 1

    for name, app in apps.items():
        report.did[f"calls to {name}"] = app.calls
        report.did["presses and commands unanswered"] += app.unanswered
        for call in app.refused:
            report.find("malformed", call)
    for line in (folder / LOG).read_text(encoding="utf-8").splitlines():
        if " ERROR " in line or " CRITICAL " in line:
            report.find("logged", line)
    report.did["seconds"] = round(time.monotonic() - began)
    return report


def _count_faults(
    report: Report, server: object, method: str, is_fault: Callable[[object], bool]
) -> None:
    draw = getattr(server, method)

    def counted(*call: object) -> object:
        drawn = draw(*call)
        report.did["calls made to fail or crawl"] += is_fault(drawn)
        return drawn

    setattr(server, method, counted)
