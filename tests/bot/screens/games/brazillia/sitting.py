"""A person at a Brazillia panel, with no table or platform in between."""

import re

from bot.model.draft import Draft, Gesture
from bot.screens.games.brazillia import PRESENTER
from bot.screens.presenter import SEAT_COLOURS, Stage
from bot.screens.text import unmarked
from bot.screens.words import words_in
from games.brazillia import GAME
from games.play import Play

NAMES = ("Sara", "Omar", "Computer 🤖", "Noura")
UNSEEN = re.compile("[\ufe0e\ufe0f\u2066-\u2069\u200f\u2060]")


def stage(language="en"):
    words = words_in(language)
    names = [
        f"{colour} {words.isolated(name)}"
        for colour, name in zip(SEAT_COLOURS, NAMES, strict=False)
    ]
    return Stage(words, names, [Gesture()] * 4, "M", "P", "A")


def as_read(text):
    return UNSEEN.sub("", unmarked(text)).replace("\u00a0", " ")


class Sitting:
    """Always looks at the panel of the seat to move."""

    def __init__(self, state, events=(), language="en"):
        self.play = Play(GAME, state, events)
        self.stage, self.draft, self.arrangement = stage(language), Draft(), "suit"
        self.moves = []

    @property
    def view(self):
        return self.play.view(self.play.turn)

    def panel(self):
        events = self.play.events(self.play.turn)
        return PRESENTER.panel(self.stage, self.view, events, self.draft, self.arrangement)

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

    def press(self, data):
        kind, payload = data[0], data[1:]
        if kind == "A":
            self.arrangement = payload
        elif kind == "P":
            self.draft = PRESENTER.pick(self.view, self.draft, Gesture(), payload)
        elif isinstance(meant := PRESENTER.decide(self.view, self.draft, payload), Draft):
            self.draft = meant
        else:
            self.play, self.draft = self.play.after(meant), Draft()
            self.moves.append(str(meant))
