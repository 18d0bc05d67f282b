"""A slow, literal referee of Baloot, from the rule book alone. It imports nothing from Majlis.

A game is a generator: it yields the seat that is asked with all that it may say, and is sent the
answer. `shuffle()` gives the next deck. `log` gains the totals after each round, and all that the
table announces. It returns the winning teams. Cards are text, such as "10H".
"""

from itertools import combinations

SEQUENCE = ["7", "8", "9", "10", "J", "Q", "K", "A"]
TRUMPS = {"J": 20, "9": 14, "A": 11, "10": 10, "K": 4, "Q": 3, "8": 0, "7": 0}  # high to low
OTHERS = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}
WORTH = {"sira": (4, 2), "fifty": (10, 5), "hundred": (20, 10), "four-hundred": (40, None)}


def game(rules, dealer, shuffle, log):
    totals, rounds, thrown_in = [0, 0], 0, 0
    while True:
        deck, order = shuffle(), [(dealer + step) % 4 for step in (1, 2, 3, 4)]
        hands = {seat: deck[place:20:4] for place, seat in enumerate(order)}
        up, rest, dealer = deck[20], deck[21:], order[0]
        bought = yield from buying(rules, order, hands, up, thrown_in)
        if bought is None:
            thrown_in += 1
            continue
        buyer, said, trumps = bought
        for seat in order:
            if seat == ((buyer + 2) % 4 if said == "ashkal" else buyer):
                hands[seat].append(up)
            while len(hands[seat]) < 8:
                hands[seat].append(rest.pop(0))
        calls = yield from doubling(buyer, trumps, totals)
        taken = yield from tricks(rules, order, hands, trumps, calls, log)
        winners, points = score(buyer % 2, trumps, calls, *taken)
        totals, rounds, thrown_in = [totals[0] + points[0], totals[1] + points[1]], rounds + 1, 0
        log.append(("totals", *totals))
        if "qahwa" in calls:
            return [winners]
        leaders = [team for team in (0, 1) if totals[team] == max(totals)]
        if len(leaders) == 1 and max(totals) >= 152:
            return leaders
        if rounds == (3 if rules["length"] == "short" else 30):
            return leaders


def buying(rules, order, hands, up, thrown_in):
    for first_pass in (True, False):
        buyer = standing = None
        for seat in order:
            offers = ["sun"]
            if first_pass or thrown_in < 5 or seat != order[3] or standing:
                offers.append("pass")
            if not standing:
                offers.append("hokum")
            if seat in order[2:] and up[:-1] != "A":
                offers.append("ashkal")
            small = all(card[:-1] in "789" for card in hands[seat])
            if rules["kawesh"] and first_pass and small and thrown_in < 5:
                offers.append("kawesh")
            said = yield seat, offers
            if said == "kawesh":
                return None
            if said != "pass":
                buyer, standing = seat, said
            if said in ("sun", "ashkal"):
                break
        if not standing:
            continue
        if first_pass and (standing == "hokum" or rules["take_over"]):
            for seat in order[: order.index(buyer)]:
                if (yield seat, ["sun", "pass"]) == "sun":
                    return seat, "sun", None
        if standing != "hokum":
            return buyer, standing, None
        suits = [up[-1]] if first_pass else [suit for suit in "SHDC" if suit != up[-1]]
        said = yield buyer, ["sun", *(f"hokum {suit}" for suit in suits)]
        return (buyer, "sun", None) if said == "sun" else (buyer, "hokum", said[-1])
    return None


def doubling(buyer, trumps, totals):
    if not trumps and not (totals[buyer % 2] > 100 and totals[(buyer + 1) % 2] <= 100):
        return []
    for doubler in ((buyer + 1) % 4, (buyer + 3) % 4):
        said = yield (
            doubler,
            ["pass", *(["double open", "double locked"] if trumps else ["double"])],
        )
        if said != "pass":
            break
    else:
        return []
    calls = [said]
    answers = [(buyer, ["three"]), (doubler, ["four open", "four locked"]), (buyer, ["qahwa"])]
    for seat, offers in answers if trumps else []:
        if (said := (yield seat, ["pass", *offers])) == "pass":
            break
        calls.append(said)
    return calls


def table_for(card, trumps):
    return TRUMPS if card[-1] == trumps else OTHERS


def best_card(trick, trumps):
    rivals = [card for card in trick if card[-1] == trumps]
    rivals = rivals or [card for card in trick if card[-1] == trick[0][-1]]
    return min(rivals, key=lambda card: list(table_for(card, trumps)).index(card[:-1]))


def allowed(hand, trick, trumps, locked, third_is_free):
    own_trumps = [card for card in hand if card[-1] == trumps]
    if not trick:
        if locked and own_trumps != hand:
            return [card for card in hand if card[-1] != trumps]
        return hand
    following = [card for card in hand if card[-1] == trick[0][-1]]
    if not trumps:
        return following or hand
    partner_winning = len(trick) >= 2 and best_card(trick, trumps) == trick[-2]
    winning_trumps = [card for card in own_trumps if best_card([*trick, card], trumps) == card]
    if trick[0][-1] == trumps:
        if not partner_winning and winning_trumps:
            return winning_trumps
    elif not following and not partner_winning:
        return winning_trumps or hand
    elif not following and len(trick) == 2 and not third_is_free:
        return own_trumps or hand
    return following or hand


def project_of(cards, trumps):
    """(worth, is a sequence, top card, name, cards), if these very cards are a project."""
    heights = sorted(SEQUENCE.index(card[:-1]) for card in cards)
    sequence = heights == list(range(heights[0], heights[0] + len(cards)))
    if sequence and len({card[-1] for card in cards}) == 1:
        name = {3: "sira", 4: "fifty", 5: "hundred"}[len(cards)]
    elif len(cards) == 4 and len(set(heights)) == 1 and cards[0][:-1] not in "789":
        name = "four-hundred" if cards[0][:-1] == "A" and not trumps else "hundred"
    else:
        return None
    return WORTH[name][bool(trumps)], sequence, heights[-1], name, set(cards)


def declared(hand, trumps):
    subsets = [cards for size in (3, 4, 5) for cards in combinations(hand, size)]
    projects = [project for cards in subsets if (project := project_of(cards, trumps))]
    choices = [
        sorted(choice, key=lambda project: project[:3], reverse=True)
        for size in range(4)
        for choice in combinations(projects, size)
        if all(not one[4] & other[4] for one, other in combinations(choice, 2))
    ]
    return max(choices, key=lambda each: (sum(it[0] for it in each), [it[:3] for it in each]))


def tricks(rules, order, hands, trumps, calls, log):
    own = {seat: declared(hands[seat], trumps) for seat in order}
    best, projects, baloot, holder = None, [0, 0], [0, 0], None
    for seat in order:
        if own[seat] and (best is None or own[seat][0][:3] > own[best][0][:3]):
            best = seat
    pair = {f"K{trumps}", f"Q{trumps}"}
    for seat in order:
        counting = own[seat] if best is not None and seat % 2 == best % 2 else []
        projects[seat % 2] += sum(project[0] for project in counting)
        in_hundred = any(it[3] == "hundred" and it[4] & pair for it in counting)
        if pair <= set(hands[seat]) and not in_hundred:
            holder, baloot[seat % 2] = seat, 2
    locked = bool(calls) and calls[-1].endswith("locked")
    leader, played, card_points, won = order[0], [], [0, 0], [0, 0]
    for number in range(1, 9):
        trick, ekka = [], False
        for seat in [(leader + step) % 4 for step in range(4)]:
            free = ekka or rules["free_third"] == "always"
            cards = allowed(hands[seat], trick, trumps, locked, free)
            card = cards[0]
            if number < 8:
                card = (yield seat, [f"play {card}" for card in cards]).split()[1]
            if number == 1:
                log += [(seat, project[3]) for project in own[seat]]
            if trumps and not trick and card[-1] != trumps:
                higher = list(OTHERS)[: list(OTHERS).index(card[:-1])]
                if ekka := all(rank + card[-1] in played for rank in higher):
                    log.append((seat, "ekka"))
            hands[seat].remove(card)
            trick.append(card)
            played.append(card)
            if seat == holder and card in pair and pair <= set(played):
                log.append((seat, "baloot"))
        leader = (leader + trick.index(best_card(trick, trumps))) % 4
        card_points[leader % 2] += sum(table_for(card, trumps)[card[:-1]] for card in trick)
        won[leader % 2] += 1
    card_points[leader % 2] += 10
    assert sum(card_points) == (162 if trumps else 130)
    return card_points, won, projects, baloot


def score(buyers, trumps, calls, card_points, won, projects, baloot):
    defenders, last = 1 - buyers, calls[-1].split()[0] if calls else None
    multiplier = {None: 1, "double": 2, "three": 3, "four": 4, "qahwa": 4}[last]
    twice, points = 2 if calls else 1, [0, 0]
    if 8 in won:
        team = won.index(8)
        points[team] = (25 if trumps else 44) * multiplier + projects[team] * twice + baloot[team]
        return team, points
    counts = buyers if last in ("double", "four") else defenders
    tens, units = divmod(card_points[counts], 10)
    if trumps:
        own = tens + (units > 5)
    else:
        own = card_points[counts] // 5 if units == 5 else 2 * (tens + (units > 5))
    whole, sums, exact = 16 if trumps else 26, [], []
    for team in (0, 1):
        extra = projects[team] + baloot[team]
        sums.append((own if team == counts else whole - own) + extra)
        exact.append(card_points[team] + extra * (10 if trumps else 5))
    compared = sums if sums[0] != sums[1] else exact
    winners = defenders if compared[defenders] > compared[buyers] else buyers
    if winners == buyers and not calls:
        return winners, sums
    points[winners] = whole * multiplier + sum(projects) * twice + sum(baloot)
    return winners, points
