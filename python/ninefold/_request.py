"""A question to the engine about one puzzle."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._options import to_json


class Request(NamedTuple):
    """Results keep theirs, and ask again when they are drawn."""

    command: str
    puzzle: str
    options: Mapping[str, object]

    def _json(self) -> str:
        return to_json({"puzzle": self.puzzle, **self.options})

    def ask(self) -> dict[str, Any]:
        return dict(json.loads(_native.answer(self.command, self._json())))

    def picture(self, step: int = 0) -> str:
        return _native.picture(self.command, self._json(), step)

    def puzzle_picture(self) -> str:
        return self._replace(command="convert").picture()


def grid(line: str) -> NDArray[np.uint8]:
    """A line of puzzle JSON's symbols as a square of digits; a samurai's stays flat."""
    digits = np.array([0 if symbol == "." else int(symbol, 36) for symbol in line], np.uint8)
    side = round(len(line) ** 0.5)
    return digits.reshape(side, side) if side * side == len(line) else digits
