"""The questions of bench/odds.js, put to Icepool. Prints the answer, and the time it took without start-up."""

import json
import sys
import time
from fractions import Fraction
from itertools import product

from icepool import Die, Vector, coin, d6


def check(modifier):
    """One item check, as a count of (workings, Bad Mojo)."""

    def outcome(face):
        if face == 1 and face + modifier <= 2:
            return Vector((0, 1))
        return Vector((int(face + modifier >= 5), 0))

    return d6.map(outcome)


def uses():
    joint = 120 @ check(0)
    return {f"{works},{bad}": str(Fraction(ways, joint.denominator())) for (works, bad), ways in joint.items()}


def checks():
    works = bad = count = 0
    for level, spell, wits, race, armour in product(range(1, 15), range(1, 10), range(-3, 4), (0, 2, -2, 0), range(4)):
        modifier = level - 2 * spell + wits + race - armour
        # Plain numbers, which Icepool handles faster than vectors: 1 works, -1 is Bad Mojo.
        die = d6.map(lambda face: -1 if face == 1 and face + modifier <= 2 else int(face + modifier >= 5))
        works += die.probability(1)
        bad += die.probability(-1)
        count += 1
    return [str(works / count), str(bad / count)]


def growth():
    return str(Die([16]).map(lambda magic: magic + coin(max(0, 30 - magic), 100), repeat=200).mean())


start = time.perf_counter()
answer = {"uses": uses, "checks": checks, "growth": growth}[sys.argv[1]]()
print(json.dumps({"ms": (time.perf_counter() - start) * 1000, "answer": answer}))
