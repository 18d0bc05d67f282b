"""A trick, as the rule book tells it, for the literal referees. Cards are text, such as "10H"."""

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def suit(card):
    return card[-1]


def rank(card):
    return RANKS.index(card[:-1])


def play_trick(hands, leader, trumps, allowed):
    """Ask each seat for its card, but for the last trick. Returns the winner and the cards."""
    trick = []
    for step in range(4):
        seat = (leader + step) % 4
        hand = hands[seat]
        if len(hand) == 1:
            card = hand[0]
        else:
            card = (yield seat, [f"play {card}" for card in allowed(hand, trick)]).split()[1]
        hand.remove(card)
        trick.append(card)
    rivals = [card for card in trick if suit(card) == trumps]
    rivals = rivals or [card for card in trick if suit(card) == suit(trick[0])]
    return (leader + trick.index(max(rivals, key=rank))) % 4, trick
