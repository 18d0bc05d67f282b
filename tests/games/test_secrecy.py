"""The secrecy check can fail: each game here is El-Shayeb or Baloot with one leak."""

from dataclasses import dataclass, replace
from random import Random
from types import MappingProxyType

import pytest

from bot.screens.games import baloot
from bot.screens.games.shayeb.presenter import ShayebPresenter
from bot.screens.screen import Choice, Group
from games.baloot.calls import KAWESH
from games.baloot.rules import Baloot, Kawesh
from games.game import Event, IllegalMove
from games.play import Play
from games.shayeb.model import Draw
from games.shayeb.options import Rules
from games.shayeb.rules import Shayeb
from tests.games.baloot.tables import dealt
from tests.games.playouts import at_random, playout
from tests.games.secrecy import check_events_name_only_seen_cards, check_secrecy


@dataclass(frozen=True)
class Aside(Event):
    told: object


class ViewShowsTheNextHand(Shayeb):
    def view(self, state, seat):
        return replace(super().view(state, seat), hand=state.hands[seat - 1])


class PublicDependsOnTheSeed(Shayeb):
    def public(self, state):
        return replace(super().public(state), down=state.down[: state.seed[0] % 4])


class EventNamesTheCard(Shayeb):
    def apply(self, state, move):
        following, events = super().apply(state, move)
        return following, (*events, Aside(state.turn, state.hands[state.giver][move.place]))


class EventHintsAtTheCard(Shayeb):
    def apply(self, state, move):
        following, events = super().apply(state, move)
        red = state.hands[state.giver][move.place].suit.red
        return following, (*events, Aside(state.turn, red))


class RefusalNamesACard(Shayeb):
    def apply(self, state, move):
        if move.place >= len(state.hands[state.giver]):
            raise IllegalMove("no-such-card", state.hands[state.giver][:1])
        return super().apply(state, move)


class Peeked(Shayeb):
    """Leaves the giver's cards where a cheat can find them."""

    def public(self, state):
        self.offered = state.hands[state.giver]
        return super().public(state)


class ComputerPeeks(Peeked):
    def caretaker(self, view, events, rng):
        return Draw(self.offered.index(min(self.offered)))


class ButtonsCarryTheCards(ShayebPresenter):
    def __init__(self, game):
        self.game = game

    def board(self, stage, public, events):
        choices = tuple(Choice("🎴", stage.move(str(card))) for card in self.game.offered)
        return super().board(stage, public, events)._replace(groups=[Group(choices)])


class KaweshShowsThePartnersHand(Baloot):
    computers = MappingProxyType({})

    def call(self, state, move):
        following, _ = super().call(state, move)
        return following, (Kawesh(0, self.order.cards(state.cards.hands[2])),)


def check_a_round(game, presenter):
    rng = Random(0)
    for play, move in playout(Play.start(game, Rules(), 4, b"leaks"), at_random, rng, rounds=1):
        check_secrecy(play, move, presenter, [Draw(12)], rng)


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        (ViewShowsTheNextHand, "view"),
        (PublicDependsOnTheSeed, "view"),
        (EventNamesTheCard, "event"),
        (EventHintsAtTheCard, "event"),
        (RefusalNamesACard, "refusal"),
        (ComputerPeeks, "choice"),
    ],
)
def test_a_leak_in_the_rules_is_caught(game, kind):
    with pytest.raises(AssertionError, match=f"{kind} leaks"):
        check_a_round(game(), ShayebPresenter())


def test_a_leak_in_button_data_is_caught():
    game = Peeked()
    check_a_round(game, ShayebPresenter())
    with pytest.raises(AssertionError, match="screen leaks to None"):
        check_a_round(game, ButtonsCarryTheCards(game))


def test_kawesh_may_show_the_hand_that_is_thrown_in_and_no_other():
    play, rng = dealt("7S 8S 9S 7H 8D", kawesh=True), Random(0)
    check_secrecy(play, KAWESH, baloot.PRESENTER, [KAWESH], rng)
    check_secrecy(play.after(KAWESH), None, baloot.PRESENTER, [KAWESH], rng)
    check_events_name_only_seen_cards(None, play.after(KAWESH), None)
    leaky = replace(play, game=KaweshShowsThePartnersHand())
    with pytest.raises(AssertionError, match="event leaks to None"):
        check_secrecy(leaky, KAWESH, baloot.PRESENTER, [], rng)
