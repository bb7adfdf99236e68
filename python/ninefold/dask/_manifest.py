"""The file that says how a data set was made, so that no other job adds parts to it."""

from itertools import starmap, zip_longest
from typing import Any

import dask.dataframe as dd
from dask.tokenize import tokenize

from .._errors import InputError
from .._native import VERSION as RELEASE
from ._stage import Stage, recipe

NAME = "_ninefold.json"
_VERSION = 1


def _token(node: Any, known: dict[str, str]) -> str:
    """As Dask's own, but the same in every process: that of a Parquet reader has the process's id in it."""

    def stable(name: str | None, operand: object) -> object:
        if name == "_dataset_info_cache":
            return getattr(node, "checksum", None)
        if hasattr(operand, "operands"):
            return _token(operand, known)
        return operand.describe() if isinstance(operand, Stage) else operand

    if node._name not in known:
        operands = starmap(stable, zip_longest(node._parameters, node.operands))
        known[node._name] = tokenize(type(node).__name__, *operands)
    return known[node._name]


def describe(frame: dd.DataFrame, parts: int) -> dict[str, Any]:
    """The token covers the rest: the input files, and the user's own operations."""
    return {
        "version": _VERSION,
        "release": RELEASE,
        "recipe": recipe(frame),
        "parts": parts,
        "token": _token(frame.expr, {}),
    }


def check_version(manifest: object, path: str) -> None:
    if not isinstance(manifest, dict) or manifest.get("version") != _VERSION or "parts" not in manifest:
        raise InputError(f"{path}: {NAME} is not of version {_VERSION}; a later release may have written it")


def _options(manifest: dict[str, Any]) -> dict[str, object]:
    stages = manifest.get("recipe", [])
    options = {f"{stage['stage']}'s {name}": value for stage in stages for name, value in stage.items()}
    return options | {"Ninefold's release": manifest.get("release")}


def check_same(stored: dict[str, Any], wanted: dict[str, Any], path: str) -> None:
    if stored == wanted:
        return
    then, now = _options(stored), _options(wanted)
    changes = [
        f"{name} was {then.get(name)!r} and is now {now.get(name)!r}"
        for name in then | now
        if then.get(name) != now.get(name)
    ]
    cause = "; ".join(changes) or "its input, the operations on it or Dask's version have changed"
    raise InputError(
        f"{path} has parts of another job: {cause}\n  help: repeat that job, or write to a new folder"
    )
