"""A checker of records that follows docs/fairness.md, and imports nothing from Majlis."""

import json
from hashlib import sha256, shake_256
from itertools import islice
from unicodedata import normalize

PACK = [rank + suit for suit in "SHDC" for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"]]
TWO_PACKS = [card for card in PACK for _ in range(2)]
BALOOT_PACK = [card for card in PACK if card[:-1] not in ("2", "3", "4", "5", "6")]


def hashed(lines):
    return sha256(normalize("NFC", "\n".join(lines)).encode("utf-8"))


def shuffle(items, seed, label):
    stream = shake_256(seed + label.encode()).digest(8 * len(items))
    keys = [int.from_bytes(stream[at : at + 8], "big") for at in range(0, len(stream), 8)]
    return [item for _, _, item in sorted(zip(keys, range(len(items)), items, strict=True))]


def secrets_of(record):
    """Version 1 has one secret, which holds from the first deal."""
    return record["secrets"] if record["version"] == 2 else [record | {"from_deal": 1}]


def digest(record):
    second = record["version"] == 2
    lines = [f"majlis record {record['version']}", "game " + record["game"]]
    if second:
        lines.append(f"rules version {record['rules_version']}")
    lines.append("table " + record["table"])
    for name, value in sorted(record["rules"].items()):
        lines.append(f"rule {name} {'on' if value is True else 'off' if value is False else value}")
    lines += ["seat " + (seat["computer"] or "person") for seat in record["seats"]]
    for each in secrets_of(record):
        before = f"{each['from_deal']} {each['commitment']} " if second else ""
        lines.append(f"secret {before}{each['secret']}")
    lines += ["cut " + cut for cut in record["cuts"]]
    lines += ["move " + move for move in record["moves"]]
    if second:
        lines += ["totals " + " ".join(map(str, totals)) for totals in record["totals"]]
    lines += [f"deals {record['deals']}", "finished" if record["finished"] else "stopped"]
    return hashed(lines).hexdigest()


def deck_and_count(record, seed, number):
    seats = len(record["seats"])
    if record["game"] in ("hand", "hand51"):
        return [*TWO_PACKS, "JK", "JK"], 14 * seats + 1
    if record["game"] == "brazillia":
        return TWO_PACKS, 11 * seats
    if record["game"] in ("tarneeb", "trix"):
        return PACK, 52
    if record["game"] == "baloot":
        return BALOOT_PACK, 20
    shayeb = record["rules"]["shayeb"]
    if shayeb == "random":
        shayeb = shuffle(PACK, seed, "shayeb")[number - 1]
    return [card for card in PACK if card == shayeb or card[:-1] != shayeb[:-1]], 49


def dealt_again(record):
    """The deals of Tarneeb that began with four passes. Any other ends with its 48th card."""
    deals, number, moves = [], 1, []
    for move in record["moves"] if record["game"] == "tarneeb" else ():
        moves.append(move.split()[0])
        if moves == ["pass"] * 4:
            deals.append(number)
        if moves == ["pass"] * 4 or moves.count("play") == 48:
            number, moves = number + 1, []
    return deals


def up_card_taker(moves, take_over):
    """Read one buying of Baloot. Returns who gets the up-card, counted from the first seat."""
    for first_pass in (True, False):
        buyer = said = None
        for place in range(4):
            if (move := next(moves)) == "kawesh":
                return None
            if move != "pass":
                buyer, said = place, move
            if move in ("sun", "ashkal"):
                break
        if said is None:
            continue
        for place in range(buyer if first_pass and (said == "hokum" or take_over) else 0):
            if next(moves) == "sun":
                return place
        if said == "hokum":
            next(moves)
        return (buyer + 2) % 4 if said == "ashkal" else buyer
    return None


def after_the_buying(record, moves, rest):
    """Read one deal of Baloot. Returns the cards that each seat, from the first, gets late."""
    try:
        taker = up_card_taker(moves, record["rules"]["take_over"])
    except StopIteration:  # the game was stopped first
        taker = None
    if taker is None:
        return []
    list(islice((move for move in moves if move.startswith("play")), 28))
    rest.insert(3 * taker, rest.pop(0))
    return [rest[at : at + 3] for at in range(0, 12, 3)]


def starting_hands(content):
    """For each deal, each seat's cards in the order dealt."""
    record = json.loads(content)
    assert record["version"] in (1, 2)
    seeds = []
    for each in secrets_of(record):
        assert hashed([each["secret"]]).hexdigest() == each["commitment"], "commitment"
        seed = hashed(["majlis seed", each["secret"], *record["cuts"]]).digest()
        seeds.append((each["from_deal"], seed))
    assert digest(record) == record["digest"], "digest"

    seats, rounds, moves = len(record["seats"]), [], iter(record["moves"])
    dealer = int.from_bytes(shake_256(seeds[0][1] + b"dealer").digest(32), "big") % seats
    for number in range(1, record["deals"] + 1):
        seed = [seed for from_deal, seed in seeds if from_deal <= number][-1]
        deck, count = deck_and_count(record, seed, number)
        hands = [[] for _ in range(seats)]
        deck = shuffle(deck, seed, f"deal {number}")
        for place, card in enumerate(deck[:count]):
            hands[(dealer + 1 + place) % seats].append(card)
        if record["game"] == "baloot":
            for place, cards in enumerate(after_the_buying(record, moves, deck[count:])):
                hands[(dealer + 1 + place) % seats] += cards
        rounds.append(hands)
        if number not in dealt_again(record):
            dealer = (dealer + 1) % seats
    return rounds
