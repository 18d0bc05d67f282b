"""El-Shayeb: pair off your cards, and do not be left with the old man."""

from games.shayeb.rules import Shayeb

GAME = Shayeb()
