"""Friends play one game, and the moments worth showing are kept."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.model.chat import Language
from demo.venue import Venue, open_venue
from demo.words import say
from tests.standins.base import Button, Message
from tests.support.party import Friend, Party, button_for

Chapter = Literal["lobby", "play", "result", "standings"]
Tap = tuple[Friend, Message, Button]

LONGEST_WAIT = 60  # seconds of the bot's time in which nobody can tap; more is a stuck table


@dataclass(frozen=True, slots=True)
class Plan:
    """Buttons are named as `button_for` finds them."""

    people: int
    seed: str
    lobby: tuple[str, ...] = ()  # on the lobby's first page
    rules: tuple[str, ...] = ()  # on its page of house rules
    shown: int = 8  # moments of play, before skipping ahead


PLANS = {
    "shayeb": Plan(3, "shayeb 5", rules=("rule*-0-2", "rule*-0-0")),
    "hand": Plan(2, "hand 1", lobby=("bots*-1",), rules=("rule*-0-0",)),
    "brazillia": Plan(2, "brazillia 7", lobby=("teams", "preset"), shown=12),
    "tarneeb": Plan(2, "tarneeb 1", lobby=("preset",), shown=14),
    "trix": Plan(2, "trix 1", lobby=("preset",), shown=14),
    "hand51": Plan(2, "hand51 1", lobby=("preset*quick",), shown=14),
}


@dataclass(frozen=True, slots=True)
class Step:
    chapter: Chapter
    caption: str
    chat: tuple[Message, ...]
    panel: Message | None  # the host's
    focus: Message | None = None  # the message to look at, if not the last
    button: Button | None = None  # about to be tapped
    toast: str = ""  # the answer to the host's last tap


@dataclass(frozen=True, slots=True)
class Story:
    game: str
    platform: str
    language: Language
    host: str
    command: str
    steps: list[Step]


async def told(game: str, platform: str, language: Language) -> Story:
    plan = PLANS[game]
    names = [say(language, key) for key in ("host", "guest", "third")[: plan.people]]
    command = f"/play {game}"
    async with open_venue(platform, plan.seed) as venue:
        evening = Evening(venue, Party.in_group(venue.app, game, names, language), language)
        await evening.gather(command, plan)
        await evening.play(plan.shown)
    return Story(game, platform, language, names[0], command, evening.steps)


class Evening:
    def __init__(self, venue: Venue, party: Party, language: Language) -> None:
        self.venue, self.party, self.language = venue, party, language
        self.host: Friend = party.host
        self.steps: list[Step] = []
        self.toast = ""

    async def gather(self, command: str, plan: Plan) -> None:
        await self.host.type(command)
        await self.venue.settle()
        self.steps.append(self.moment("lobby", "opened", self.host))
        if button_for(self.host.board(), f"lang*-{self.language}"):
            await self.on_board("language", self.host, "lang")
        for friend in self.party.friends[1:]:
            await self.on_board("joins", friend, "join")
        for verb in plan.lobby:
            await self.on_board("sets-up", self.host, verb)
        if plan.rules:
            await self.on_board("sets-up", self.host, "page*rules")
        for verb in plan.rules:
            await self.on_board("shortens", self.host, verb)
        await self.on_board("starts", self.host, "start")

    async def on_board(self, caption: str, friend: Friend, verb: str) -> None:
        board = friend.board()
        button = button_for(board, verb)
        self.steps.append(self.moment("lobby", caption, friend, board, button))
        await self.tap(friend, board, button)

    async def play(self, shown: int) -> None:
        first_round = []
        while not self.results():
            first_round.append(await self.next_move())
        self.steps += first_round[:shown]
        # One look at a table in full swing, and then the move that ends the round.
        later = first_round[shown:]
        own = [step for step in later[:-1] if step.button]
        for step in [*own[len(own) // 2 :][:1], *later[-1:]]:
            self.steps.append(self.after_a_gap(step))
        self.steps.append(replace(self.moment("result", "result"), focus=self.results()[0]))
        more_rounds = not self.party.over()
        while not self.party.over():
            await self.next_move()
        standings = self.moment("standings", "standings")
        self.steps.append(self.after_a_gap(standings) if more_rounds else standings)

    async def next_move(self) -> Step:
        """Let someone move, and return the moment before."""
        tap: Tap | None = self.party.next_tap()
        if tap is None:
            step = self.moment("play", "computer")
            await self.wait_for_a_change()
            return step
        friend, panel, button = tap
        friend.spent = (panel.text, panel.rows)
        if friend is self.host:
            step = self.moment("play", "taps", friend, panel, button)
        else:
            step = self.moment("play", "plays", friend)
        await self.tap(friend, panel, button)
        return step

    async def wait_for_a_change(self) -> None:
        before, self.toast = self.host.public(), ""
        for _ in range(LONGEST_WAIT):
            await self.venue.wait(1)
            if self.host.public() != before:
                return
        raise RuntimeError(f"the table is stuck at:\n{before[-1].text}")

    async def tap(self, friend: Friend, message: Message, button: Button) -> None:
        answer = await friend.tap(message, button)
        self.toast = answer if friend is self.host else ""
        await self.venue.settle()

    def results(self) -> list[Message]:
        return [message for message in self.host.public() if not message.buttons]

    def moment(
        self,
        chapter: Chapter,
        caption: str,
        friend: Friend | None = None,
        message: Message | None = None,
        button: Button | None = None,
    ) -> Step:
        name, label = friend.user.name if friend else "", button.label if button else ""
        text = say(self.language, caption, name=name, label=label)
        chat = tuple(self.host.public())
        return Step(chapter, text, chat, self.host.panel(), message, button, self.toast)

    def after_a_gap(self, step: Step) -> Step:
        return replace(step, caption=f"{say(self.language, 'skipped')}\n{step.caption}")
