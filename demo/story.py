"""Friends play one game, and the moments worth showing are kept."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from bot.model.chat import Language
from demo.phones import Phone, Phones
from demo.venue import PLATFORMS, Venue, open_venue
from demo.words import say
from tests.standins.base import Button, Message
from tests.standins.discord import DiscordStandIn
from tests.support.party import Friend, Party, button_for

Chapter = Literal["lobby", "play", "result", "after"]
Tap = tuple[Friend, Message, Button]

LONGEST_WAIT = 60  # seconds of the bot's time in which nobody can tap; more is a stuck table
INVITATION = "invitation"  # a story beside those named for games
PEOPLE = ("host", "guest", "third")


@dataclass(frozen=True, slots=True)
class Plan:
    """Buttons are named as `button_for` finds them."""

    people: int
    seed: str
    lobby: tuple[str, ...] = ()  # on the lobby's page of seats
    rules: tuple[str, ...] = ()  # on its page of house rules
    shown: int = 8  # moments of play, before skipping ahead


PLANS = {
    "shayeb": Plan(3, "shayeb 5", rules=("rule*-0-2", "rule*-0-0")),
    "hand": Plan(2, "hand 1", lobby=("bots*-1",), rules=("rule*-0-0",)),
    "brazillia": Plan(2, "brazillia 7", lobby=("teams",), rules=("preset",), shown=12),
    "tarneeb": Plan(2, "tarneeb 1", rules=("preset",), shown=14),
    "trix": Plan(2, "trix 1", rules=("preset",), shown=14),
    "hand51": Plan(2, "hand51 1", rules=("preset*quick",), shown=14),
    "baloot": Plan(2, "baloot 1", rules=("preset",), shown=14),
}


@dataclass(frozen=True, slots=True)
class Step:
    chapter: Chapter
    caption: str
    phones: tuple[Phone, ...]  # the host's and a guest's
    focus: Message | None = None  # the message to look at, if not the last
    tapper: str = ""
    button: Button | None = None  # about to be tapped


@dataclass(frozen=True, slots=True)
class Story:
    name: str
    platform: str
    language: Language
    steps: list[Step]


async def told(name: str, platform: str, language: Language) -> Story:
    """Play a game in a group, or El-Shayeb by invitation with a friend on the other app."""
    game = "shayeb" if name == INVITATION else name
    plan = PLANS[game]
    names = [say(language, key) for key in PEOPLE[: plan.people]]
    others = [each for each in PLATFORMS if each != platform and name == INVITATION]
    async with open_venue([platform, *others], plan.seed) as venue:
        if name == INVITATION:
            apps = [venue.apps[0], *venue.apps]
            users = [(app, app.user(who, language)) for app, who in zip(apps, names, strict=True)]
            party = Party([Friend(app, user, app.private(user)) for app, user in users], game)
        else:
            party = Party.in_group(venue.apps[0], game, names, language)
        evening = Evening(venue, party, language)
        await (evening.invite() if name == INVITATION else evening.gather())
        await evening.set_up(plan)
        await evening.play(plan.shown)
        await evening.look_around()
    return Story(name, platform, language, evening.steps)


class Evening:
    def __init__(self, venue: Venue, party: Party, language: Language) -> None:
        self.venue, self.party, self.language = venue, party, language
        self.host: Friend = party.host
        self.phones = Phones(list(venue.apps))
        self.steps: list[Step] = []

    async def gather(self) -> None:
        await self.open(f"/play {self.party.game}", "opened")
        for friend in self.party.friends[1:]:
            await self.on_table("joins", friend, "join")

    async def invite(self) -> None:
        await self.open(f"/invite {self.party.game}", "invites")
        lobby = self.host.table().text
        for friend in self.party.friends[1:]:
            if isinstance(friend.app, DiscordStandIn):
                await self.type(friend, re.findall(r"/link [\w-]+", lobby)[0])
            else:  # opening a link sends its end as /start
                await friend.type("/start " + re.findall(r"\?start=([\w-]+)", lobby)[0])
                await self.venue.settle()
            await self.switch_language(friend)
            await self.on_table("is-invited", friend, "sit")
            await self.switch_language(friend)

    async def open(self, command: str, caption: str) -> None:
        await self.type(self.host, command)
        self.steps.append(self.moment("lobby", caption, self.host))
        await self.switch_language(self.host)

    async def switch_language(self, friend: Friend) -> None:
        if button_for(friend.table(), f"lang*-{self.language}"):
            await self.on_table("language", friend, "lang")

    async def set_up(self, plan: Plan) -> None:
        for page, verbs in (("players", plan.lobby), ("rules", plan.rules)):
            if not verbs:
                continue
            if not button_for(self.host.table(), f"page*{page}"):
                await self.on_table("sets-up", self.host, "page*seats")
            for verb in (f"page*{page}", *verbs):
                await self.on_table("sets-up", self.host, verb)
        await self.on_table("starts", self.host, "start")

    async def play(self, shown: int) -> None:
        first_round: list[Step] = []
        was_late = False
        while not self.results():
            tap = self.party.next_tap()
            if tap and tap[0] is self.host and len(first_round) >= shown // 2 and not was_late:
                was_late = True
                late = await self.be_late()
                first_round += late
                shown += len(late)
            first_round.append(await self.next_move())
        self.steps += first_round[:shown]
        # One look at a table in full swing, and then the move that ends the round.
        later = first_round[shown:]
        own = [step for step in later[:-1] if step.tapper == self.host.user.name]
        for step in [*own[len(own) // 2 :][:1], *later[-1:]]:
            self.steps.append(self.after_a_gap(step))
        self.steps.append(self.moment("result", "result", focus=self.results()[0]))
        more_rounds = not self.party.over()
        while not self.party.over():
            await self.next_move()
        standings = self.moment("result", "standings")
        self.steps.append(self.after_a_gap(standings) if more_rounds else standings)

    async def be_late(self) -> list[Step]:
        """Let talk bury the host's panel on their turn, until they are nudged."""
        steps = []
        if not self.host.chat.owner:
            for number in range(6):
                friend = self.party.friends[(number + 1) % len(self.party.friends)]
                text = say(self.language, "talk", number=number)
                self.phones.note(friend, text)
                await friend.app.say(friend.user, friend.chat, text)
            steps.append(self.moment("play", "talks", self.host))
        before = self.lines()
        while not (new := [each for each in self.lines()[-1:] if each not in before]):
            await self.wait_for_a_change()
        button = button_for(new[0], "hand")
        steps.append(self.moment("play", "nudged", self.host, new[0], button))
        if button:
            await self.tap(self.host, new[0], button)
        return steps

    async def look_around(self) -> None:
        await self.on_table("checks", self.host, "check", "after")
        self.steps.append(self.moment("after", "checked"))
        for command in ("stats", "rules", "settings", "help"):
            await self.type(self.host, f"/{command}" + f" {self.party.game}" * (command == "rules"))
            self.steps.append(self.moment("after", command, self.host))

    async def next_move(self) -> Step:
        """Let someone move, and return the moment before."""
        tap: Tap | None = self.party.next_tap()
        if tap is None:
            step = self.moment("play", "computer")
            await self.wait_for_a_change()
            return step
        friend, panel, button = tap
        friend.spent = (panel.text, panel.rows)
        caption = "taps" if friend in self.party.friends[:2] else "plays"
        step = self.moment("play", caption, friend, panel, button)
        await self.tap(friend, panel, button)
        return step

    async def wait_for_a_change(self) -> None:
        before = self.venue.calls
        for _ in range(LONGEST_WAIT):
            await self.venue.wait(1)
            if self.venue.calls != before:
                return
        raise RuntimeError(f"the table is stuck at:\n{self.host.table().text}")

    async def on_table(
        self, caption: str, friend: Friend, verb: str, chapter: Chapter = "lobby"
    ) -> None:
        lines = self.lines(friend)
        offering = [each for each in lines if button_for(each, verb)]
        if not offering:
            raise RuntimeError(f"nothing offers {verb} in:\n{[each.text for each in lines]}")
        message = offering[-1]
        button = button_for(message, verb)
        self.steps.append(self.moment(chapter, caption, friend, message, button))
        await self.tap(friend, message, button)

    async def tap(self, friend: Friend, message: Message, button: Button) -> None:
        await friend.tap(message, button)
        await self.venue.settle()

    async def type(self, friend: Friend, command: str) -> None:
        self.phones.note(friend, command)
        await friend.type(command)
        await self.venue.settle()

    def lines(self, friend: Friend | None = None) -> list[Message]:
        friend = friend or self.host
        return list(friend.app.messages(friend.chat, friend.user))

    def results(self) -> list[Message]:
        return [message for message in self.lines() if not message.buttons]

    def moment(
        self,
        chapter: Chapter,
        caption: str,
        friend: Friend | None = None,
        focus: Message | None = None,
        button: Button | None = None,
    ) -> Step:
        name, label = friend.user.name if friend else "", button.label if button else ""
        text = say(self.language, caption, name=name, label=label)
        phones = tuple(self.phones.of(each) for each in self.party.friends[:2])
        return Step(chapter, text, phones, focus, name if button else "", button)

    def after_a_gap(self, step: Step) -> Step:
        return replace(step, caption=f"{say(self.language, 'skipped')}\n{step.caption}")
