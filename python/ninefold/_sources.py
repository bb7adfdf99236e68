"""What counts as a puzzle, and as a batch of them, on the way to the engine."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError
from ._options import to_json

if TYPE_CHECKING:
    from ._puzzle import Puzzle

Source: TypeAlias = "str | Puzzle | Mapping[str, Any] | Sequence[Any] | ArrayLike"
Sources: TypeAlias = "Iterable[Source | None] | ArrayLike"
Rows: TypeAlias = NDArray[np.uint8] | list[object]


def text(puzzle: object) -> str:
    """In one of the formats that the engine reads."""
    if isinstance(puzzle, str):
        return puzzle
    if hasattr(puzzle, "to_json") and not hasattr(puzzle, "__array__"):
        return str(puzzle.to_json())
    if isinstance(puzzle, Mapping):
        return to_json(dict(puzzle))
    if isinstance(puzzle, list | tuple):
        return to_json(puzzle)
    if not hasattr(puzzle, "__array__"):
        raise TypeError(f"a puzzle is a string, a list, an array or a dict, not a {type(puzzle).__name__}")
    array = np.asarray(puzzle)
    _check_dtype(array, "iuUO")
    if array.ndim not in (1, 2) or (array.ndim == 2 and len(array) not in (1, array.shape[1])):
        raise InputError(
            f"one puzzle has a shape such as (9, 9) or (81,), not {array.shape}\n"
            "  help: the functions that end in _many take a batch"
        )
    return to_json(array[0] if array.ndim == 2 and len(array) == 1 else array)


def row_text(puzzle: object, row: int) -> str:
    """For a row that is no string. A missing value reads as empty text, which is an error of that row."""
    if (
        puzzle is None
        or type(puzzle).__name__ == "NAType"
        or (isinstance(puzzle, float) and np.isnan(puzzle))
    ):
        return ""
    try:
        return text(puzzle)
    except (TypeError, InputError) as error:
        raise type(error)(f"row {row}: {error}") from None


def rows(puzzles: Sources) -> Rows:
    """An array of bytes with a row for each puzzle, or a list."""
    if isinstance(puzzles, list):
        return puzzles
    if hasattr(puzzles, "__array__"):
        return _array_rows(np.asarray(puzzles))
    if isinstance(puzzles, str | bytes | Mapping) or not isinstance(puzzles, Iterable):
        raise TypeError(f"a batch is a list or an array of puzzles, not a {type(puzzles).__name__}")
    return list(puzzles)


def _array_rows(array: NDArray[Any]) -> Rows:
    if array.ndim == 1 and array.dtype.kind in "OSTU":
        return list((array.astype(str) if array.dtype.kind == "S" else array).tolist())
    _check_dtype(array, "iu")
    is_square = array.ndim == 3 and array.shape[1] == array.shape[2]
    if not (array.ndim == 2 or is_square) or array.shape[1] == 0:
        raise InputError(f"a batch has a shape such as (N, 81) or (N, 9, 9), not {array.shape}")
    array = array.reshape(len(array), array.shape[1] ** (array.ndim - 1))
    if array.dtype != np.uint8 and array.size and not 0 <= array.min() <= array.max() <= 255:
        row, cell = np.argwhere((array < 0) | (array > 255))[0]
        raise InputError(
            f"row {row} has {array[row, cell]} at index {cell}, which is no digit; 0 is an empty cell"
        )
    return np.ascontiguousarray(array, np.uint8)


def _check_dtype(array: NDArray[Any], kinds: str) -> None:
    if array.dtype.kind not in kinds:
        raise TypeError(
            f"the array's dtype is {array.dtype}, but digits are integers, with 0 for an empty cell"
        )
