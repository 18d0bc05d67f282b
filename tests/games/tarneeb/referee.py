"""A slow, literal referee of Tarneeb, from the rule book alone. It imports nothing from Majlis.

A game is a generator: it yields the seat that is asked with all that it may say, and is sent the
answer. `deal(dealer)` gives four lists of cards, and `totals` gains a line after each round.
"""

from tests.games.tricks.referee import play_trick, suit


def game(rules, dealer, deal, totals):
    score, rounds, thrown_in = [0, 0], 0, 0
    while True:
        hands = deal(dealer)
        forced = rules["dealer_must_bid"] or thrown_in >= 2
        bidder, bid = yield from bidding(dealer, forced)
        if bidder is None:
            thrown_in += 1
            continue
        trumps = (yield bidder, ["trumps S", "trumps H", "trumps D", "trumps C"])[-1]
        leader, taken = bidder, 0
        for _ in range(13):
            leader, _ = yield from play_trick(hands, leader, trumps, allowed)
            taken += leader in (bidder, (bidder + 2) % 4)
        if bid == 13 and taken == 13:
            bidders, defenders = 26, 0
        elif bid == 13:
            bidders, defenders = -16, 2 * (13 - taken)
        elif taken == 13:
            bidders, defenders = 16, 0
        elif taken >= bid:
            bidders, defenders = taken, 0
        else:
            bidders, defenders = -bid, 13 - taken
        score[bidder % 2] += bidders
        score[(bidder + 1) % 2] += defenders
        totals.append((*score, *score))
        rounds, thrown_in, dealer = rounds + 1, 0, (dealer + 1) % 4
        if max(score) >= rules["target"] or rounds == (3 if rules["length"] == "short" else 40):
            return


def bidding(dealer, forced):
    seat, passed, bidder, bid = dealer, [], None, 6
    while len(passed) < 4 and bid < 13 and not (bidder is not None and len(passed) == 3):
        seat = (seat + 1) % 4
        if seat in passed:
            continue
        offers = [f"bid {number}" for number in range(bid + 1, 14)]
        if not (forced and seat == dealer and bidder is None and len(passed) == 3):
            offers.append("pass")
        said = yield seat, offers
        if said == "pass":
            passed.append(seat)
        else:
            bidder, bid = seat, int(said.split()[1])
    return bidder, bid


def allowed(hand, trick):
    following = [card for card in hand if trick and suit(card) == suit(trick[0])]
    return following or hand
