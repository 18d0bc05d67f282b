"""A slow, literal referee of Trix, from the rule book alone. It is driven as Tarneeb's is."""

from itertools import combinations

from tests.games.tricks.referee import play_trick, rank, suit

QUEENS = ["QS", "QH", "QD", "QC"]


def game(rules, dealer, deal, totals):
    score, owner = [0, 0, 0, 0], None
    for _ in range(1 if rules["length"] == "short" else 4):
        left = ["king", "queens", "diamonds", "tricks", "trix"]
        if rules["form"] == "complex":
            left = ["complex", "trix"]
        while left:
            hands = deal(dealer)
            dealer = (dealer + 1) % 4
            if owner is None:
                (owner,) = [seat for seat in range(4) if "7H" in hands[seat]]
            contract = left[0]
            if len(left) > 1:
                contract = (yield owner, [f"contract {each}" for each in left]).split()[1]
            left.remove(contract)
            if contract == "trix":
                points = yield from rows(hands, owner)
            else:
                points = yield from tricks(rules, contract, hands, owner)
            for seat in range(4):
                score[seat] += points[seat]
                if rules["sides"] == "teams":
                    score[(seat + 2) % 4] += points[seat]
            totals.append(tuple(score))
        assert sum(score) == 0, "every kingdom adds up to 0"
        owner = (owner + 1) % 4


def rows(hands, seat):
    table, points, prizes = [], [50, 50, 50, 50], [200, 150, 100]
    while prizes:
        fits = [
            card
            for card in hands[seat]
            if card[0] == "J"
            or any(suit(down) == suit(card) and abs(rank(down) - rank(card)) == 1 for down in table)
        ]
        if fits:
            card = (yield seat, [f"play {card}" for card in fits]).split()[1]
            hands[seat].remove(card)
            table.append(card)
            if not hands[seat]:
                points[seat] = prizes.pop(0)
        seat = (seat + 1) % 4
    return points


def tricks(rules, contract, hands, leader):
    king, queens, diamonds, each_trick = (
        contract in (name, "complex") for name in ("king", "queens", "diamonds", "tricks")
    )
    value = ({"KH": 75} if king else {}) | (dict.fromkeys(QUEENS, 25) if queens else {})
    doubler = {}
    if rules["doubling"] and value:
        for seat in [(leader + step) % 4 for step in range(4)]:
            own = [card for card in value if card in hands[seat]]
            some = [cards for count in range(1, 6) for cards in combinations(own, count)]
            said = yield seat, ["pass", *("double " + " ".join(cards) for cards in some)]
            doubler |= dict.fromkeys(said.split()[1:], seat)

    def allowed(hand, trick):
        strict = rules["strict_king"] and king and any("KH" in each for each in hands)
        if not trick:
            others = [card for card in hand if suit(card) != "H"]
            return others if strict and others else hand
        following = [card for card in hand if suit(card) == suit(trick[0])]
        if not following and strict and "KH" in hand:
            return ["KH"]
        return following or hand

    def goes_on():
        held = [card for hand in hands for card in hand]
        return any(each_trick or card in value or (diamonds and suit(card) == "D") for card in held)

    points = [0, 0, 0, 0]
    while goes_on():
        taker, trick = yield from play_trick(hands, leader, None, allowed)
        if each_trick:
            points[taker] -= 15
        for card in trick:
            if diamonds and suit(card) == "D":
                points[taker] -= 10
            if card in doubler:
                points[taker] -= 2 * value[card]
                points[leader if doubler[card] == taker else doubler[card]] += value[card]
            elif card in value:
                points[taker] -= value[card]
        leader = taker
    return points
