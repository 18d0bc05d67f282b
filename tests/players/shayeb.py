"""A person at El-Shayeb: any of the face-down cards will do."""

import re

FACE_DOWN = re.compile(r"🎴\d+")


def choose(text, labels, rng):
    cards = [index for index, label in enumerate(labels) if FACE_DOWN.search(label)]
    return rng.choice(cards) if cards else None
