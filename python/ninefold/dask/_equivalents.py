"""Dropping equivalent puzzles, and keeping them on one side of a split."""

import hashlib
from typing import Any

import dask.dataframe as dd
import numpy as np
import pandas as pd

from .._errors import InputError
from .._options import whole
from ._columns import TEXT
from ._labels import Label, puzzle_column
from ._stage import Stage, check_frame

_KEY, _PART, _ROW, _IS_TEST = "_ninefold_key", "_ninefold_part", "_ninefold_row", "_ninefold_is_test"


class _ByKey(Stage):
    def keys(self, part: pd.DataFrame) -> "pd.Series[str]":
        """Equal for rows that count as the same."""
        if (by := str(self.options["by"])) != "canon":
            return part[by].astype(TEXT).fillna("")
        if "canon" in part and not self.options.get("is_named") and not part["canon"].hasnans:
            return part["canon"].astype(TEXT)
        column = self.options["column"]
        forms = Label("canon", column, ["canon"], {})(part[[column]])
        if len(formless := forms[forms["canon"].isna()]):
            status, message = formless.iloc[0][["status", "message"]]
            cause = {"unique": "it is no classic 9×9", "error": message}.get(
                status, f"its status is {status}"
            )
            raise InputError(
                f"the row at index {formless.index[0]} has no canonical form to tell its equivalents by: {cause}\n"
                f"  help: drop such rows with canon(frame).dropna(subset='canon'), or by={column!r} compares"
                " puzzles as they are written"
            )
        return forms["canon"]


class _Number(_ByKey):
    def __call__(self, part: pd.DataFrame, partition_info: dict[str, Any] | None = None) -> pd.DataFrame:
        number = partition_info["number"] if partition_info else 0
        return part.assign(**{_KEY: self.keys(part), _PART: number, _ROW: np.arange(len(part))})


class _Side(_ByKey):
    def __call__(self, part: pd.DataFrame) -> pd.DataFrame:
        # A hash with a specification, so that a puzzle's side outlives every library's version.
        salt = self.options["seed"].to_bytes(8, "big")
        hashes = (hashlib.blake2b(key.encode(), digest_size=8, salt=salt).digest() for key in self.keys(part))
        shares = (np.frombuffer(b"".join(hashes), ">u8") >> 11) / 2**53
        return part.assign(**{_IS_TEST: shares < self.options["test"]})


def _firsts(part: pd.DataFrame) -> pd.DataFrame:
    return part.sort_values([_PART, _ROW]).drop_duplicates(_KEY).drop(columns=[_KEY, _PART, _ROW])


def _key_options(frame: dd.DataFrame, column: str | None, by: str) -> dict[str, object]:
    check_frame(frame)
    if by == "canon":
        return {"by": by, "column": puzzle_column(frame, column), "is_named": column is not None}
    if by not in frame.columns:
        raise InputError(f"there is no column {by!r}; there are {list(frame.columns)}")
    return {"by": by}


def deduplicate(frame: dd.DataFrame, column: str | None = None, *, by: str = "canon") -> dd.DataFrame:
    """Keeps the first row of each class of equivalent puzzles. The rows come in another order.

    It uses the frame's `canon` column, or works it out from `column` as `canon` does. Only a proper classic
    puzzle has one. Any other row raises `InputError` when it is computed: `by` names a column to compare instead.
    """
    options = _key_options(frame, column, by)
    stage, meta = _Number("deduplicate", options), frame._meta
    # Shuffling loses the order of the rows, so each carries its place.
    numbered = frame.map_partitions(stage, meta=stage(meta))
    firsts: dd.DataFrame = numbered.shuffle(on=_KEY).map_partitions(_firsts, meta=meta)
    return firsts


def split(
    frame: dd.DataFrame, test: float = 0.1, seed: int = 0, *, column: str | None = None, by: str = "canon"
) -> tuple[dd.DataFrame, dd.DataFrame]:
    """Returns a training set and a test set with about the share `test`, and no equivalent puzzles across them.

    A puzzle's side depends on its canonical form, `test` and `seed` alone, so it is the same in every data
    set. `column` and `by` are as for `deduplicate`.
    """
    if not 0 <= test <= 1:
        raise InputError(f"test must be a share from 0 to 1, not {test}")
    options = _key_options(frame, column, by)
    stage = _Side("split", {**options, "test": test, "seed": whole("seed", seed)})
    sided = frame.map_partitions(stage, meta=stage(frame._meta))
    return sided[~sided[_IS_TEST]].drop(columns=_IS_TEST), sided[sided[_IS_TEST]].drop(columns=_IS_TEST)
