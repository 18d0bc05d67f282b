"""A person at the panel of a game of melds, with no table or platform in between."""

import re

from bot.model.draft import Draft, Gesture
from bot.screens.presenter import SEAT_COLOURS, Stage, presenter_of
from bot.screens.text import unmarked
from bot.screens.words import words_in

NAMES = ("Sara", "Omar", "Computer 🤖", "Noura", "Lina")
UNSEEN = re.compile("[\ufe0e\ufe0f\u2066-\u2069\u200f\u2060]")


def stage(language="en"):
    words = words_in(language)
    names = [
        f"{colour} {words.isolated(name)}"
        for colour, name in zip(SEAT_COLOURS, NAMES, strict=False)
    ]
    return Stage(words, names, [Gesture()] * len(NAMES), "M", "P", "A")


def as_read(text):
    return UNSEEN.sub("", unmarked(text)).replace("\u00a0", " ")


class Sitting:
    """Always looks at the panel of the seat to move."""

    def __init__(self, play, language="en"):
        self.play, self.presenter = play, presenter_of(play.game.name)
        self.stage, self.draft = stage(language), Draft()
        self.arrangement = self.presenter.arrangements[0]
        self.moves = []

    @property
    def view(self):
        return self.play.view(self.play.turn)

    def panel(self):
        events = self.play.events(self.play.turn)
        return self.presenter.panel(self.stage, self.view, events, self.draft, self.arrangement)

    @property
    def text(self):
        return as_read("\n".join(self.panel().lines))

    @property
    def caption(self):
        return as_read("\n".join(self.panel().caption))

    @property
    def choices(self):
        panel = self.panel()
        return [*(choice for group in panel.groups for choice in group.choices), *panel.extras]

    @property
    def labels(self):
        return [as_read(choice.label) for choice in self.choices]

    def button(self, label):
        return self.choices[self.labels.index(as_read(label))].data

    def tap(self, *labels):
        for label in labels:
            self.press(self.button(label))
        return self

    def press(self, data):
        kind, payload = data[0], data[1:]
        if kind == "A":
            self.arrangement = payload
        elif kind == "P":
            self.draft = self.presenter.pick(self.view, self.draft, Gesture(), payload)
        elif isinstance(meant := self.presenter.decide(self.view, self.draft, payload), Draft):
            self.draft = meant
        else:
            self.play, self.draft = self.play.after(meant), Draft()
            self.moves.append(str(meant))
