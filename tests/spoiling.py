"""Seeded damage, for the fuzz tests. FUZZ=n in the environment tries n times as many inputs."""

import os

FUZZ = int(os.environ.get("FUZZ", "1"))


def spoil(data, chance, pieces, most=6):
    data = bytearray(data)
    for _ in range(chance.randint(1, most)):
        at = chance.randint(0, min(len(data), chance.choice([12, 300, len(data)])))
        piece = chance.choice([b"", chance.randbytes(1), chance.choice(pieces), data[at : at + 40]])
        data[at : at + chance.choice([0, 1, len(piece), 50])] = piece
    return bytes(data)
