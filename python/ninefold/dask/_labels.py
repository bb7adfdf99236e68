"""Solutions, ratings and canonical forms for the puzzles of a frame."""

from collections.abc import Mapping, Sequence
from typing import Unpack

import dask.dataframe as dd
import pandas as pd

from .. import _native
from .._errors import InputError
from .._options import Reading, Teaching, to_json
from ._columns import RATINGS, TEXT, frame_of
from ._stage import Stage, check_frame


class Label(Stage):
    def __init__(self, name: str, column: str, columns: Sequence[str], options: Mapping[str, object]) -> None:
        super().__init__(name, {"column": column, "columns": columns, **options})
        self.column, self.columns, self.request = column, ["status", *columns], to_json(options)

    def __call__(self, part: pd.DataFrame) -> pd.DataFrame:
        (_, errors), lines = _native.records((part[self.column].tolist(), self.request, 1), self.columns)
        labels = frame_of(lines, self.columns)
        labels["message"] = pd.Series(errors, dtype=TEXT)
        return part.assign(**{name: labels[name].array for name in labels.columns})


def puzzle_column(frame: dd.DataFrame, column: str | None) -> str:
    """`puzzle` comes first, as a variant's `givens` do not say everything."""
    for name in [column] if column else ["puzzle", "givens"]:
        if name in frame.columns:
            if frame[name].dtype.kind in "iufb":
                raise TypeError(
                    f"column {name!r} holds numbers, which have lost their leading zeros; read it with dtype=str"
                )
            return name
    wanted = repr(column) if column else "'puzzle' or 'givens'"
    raise InputError(f"there is no column {wanted}; name one of {list(frame.columns)} as `column`")


def _labelled(
    name: str, frame: dd.DataFrame, column: str | None, columns: Sequence[str], options: Mapping[str, object]
) -> dd.DataFrame:
    check_frame(frame)
    stage = Label(name, puzzle_column(frame, column), columns, options)
    # This also refuses a wrong option at once.
    labelled: dd.DataFrame = frame.map_partitions(stage, meta=stage(frame._meta))
    return labelled


def solve(frame: dd.DataFrame, column: str | None = None, **options: Unpack[Reading]) -> dd.DataFrame:
    """Sets the columns status, solution and message, which has the cause for a row that cannot be read.

    The puzzles are in `column`, by default `puzzle` or else `givens`. Columns of those names are replaced.
    """
    return _labelled("solve", frame, column, ["solution"], options)


def rate(
    frame: dd.DataFrame,
    column: str | None = None,
    *,
    level_only: bool = False,
    steps: bool = False,
    **options: Unpack[Teaching],
) -> dd.DataFrame:
    """As `solve`, and also sets level, rating, pearl, diamond, effort, techniques, and steps on request."""
    columns = ["solution", *RATINGS[: 1 if level_only else None], *(["steps"] if steps else [])]
    return _labelled("rate", frame, column, columns, options)


def canon(frame: dd.DataFrame, column: str | None = None, **options: Unpack[Reading]) -> dd.DataFrame:
    """Sets the columns status, canon and message. Only a proper classic puzzle has a canonical form."""
    return _labelled("canon", frame, column, ["canon"], options)
