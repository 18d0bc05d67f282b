"""A checker of records that follows docs/fairness.md, and imports nothing from Majlis."""

import json
from hashlib import sha256, shake_256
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

    seats, rounds = len(record["seats"]), []
    dealer = int.from_bytes(shake_256(seeds[0][1] + b"dealer").digest(32), "big") % seats
    for number in range(1, record["deals"] + 1):
        seed = [seed for from_deal, seed in seeds if from_deal <= number][-1]
        deck, count = deck_and_count(record, seed, number)
        hands = [[] for _ in range(seats)]
        for place, card in enumerate(shuffle(deck, seed, f"deal {number}")[:count]):
            hands[(dealer + 1 + place) % seats].append(card)
        rounds.append(hands)
        if number not in dealt_again(record):
            dealer = (dealer + 1) % seats
    return rounds
