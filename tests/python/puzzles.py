import numpy as np

PROPER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CLASHING = "55" + PROPER[2:]
EMPTY = "." * 81
VARIANTS = [
    {"size": 4},
    {"size": 6, "variant": "killer"},
    {"size": 7, "variant": "jigsaw"},
    {"variant": ["x", "windoku"]},
    {"size": 12},
    {"variant": "samurai"},
]


def array(*lines):
    return np.array(
        [[0 if symbol == "." else int(symbol, 36) for symbol in line] for line in lines], np.uint8
    )
